## The input and its errors.

side = 체스판의 크기 L
knight-count = 기사의 수 N
order-count = 명령의 수 Q
cell = 칸(0 빈칸, 1 함정, 2 벽)
row = 행 r
column = 열 c
height = 세로 길이 h
width = 가로 길이 w
health = 체력 k
knight-number = 기사 번호 i
direction = 방향 d(0 위, 1 오른쪽, 2 아래, 3 왼쪽)
knight = { $number }번 기사
knight-of = 기사 { $count }명 중 { $number }번 기사의 정보
order-of = { $number }번 명령(총 { $count }개)
knight-sticks-out =
    { $number }번 기사가 체스판을 벗어납니다. 체스판의 크기는 { $side }인데 기사는 { $last } 칸까지 차지합니다.
knights-overlap =
    { $number }번 기사가 { $pos } 칸에서 { $rival }번 기사와 겹칩니다. 처음 위치는 서로 겹칠 수 없습니다.
knight-on-wall = { $number }번 기사가 { $pos } 칸의 벽과 겹칩니다. 처음 위치는 벽과 겹칠 수 없습니다.
knight-off-board = { $number }번 기사의 영역이 체스판 안의 직사각형이 아닙니다.
not-square = 체스판이 { $rows }행 { $cols }열입니다. 정사각형이어야 합니다.
order-to-nobody = { $number }번 명령을 받을 기사가 존재하지 않습니다.

## The puzzle and its rules, numbered as in the manual.

title = 왕실의 기사 대결
rule-1 = 규칙 1: 이미 사라진 기사에게 명령하면 아무 일도 일어나지 않습니다.
rule-2-contact = 규칙 2: 이동할 자리와 한 칸이라도 겹치는 기사는 모두 밀려납니다.
rule-2-push = 규칙 2: 이동할 자리와 겹치는 기사만 밀려나고, 밀려나는 기사는 저마다 한 번, 한 칸만 움직입니다.
rule-2-once = 규칙 2, 4: 여러 칸이 맞닿거나 여러 기사에게 밀려도 이동과 대미지는 한 번뿐입니다.
rule-3 = 규칙 3: 함께 움직일 기사 중 누구든 한 칸이라도 벽에 걸리면, 아무도 움직이지 않고 대미지도 없습니다.
rule-3-edge = 규칙 3: 행과 열 모두 1부터 L까지가 체스판이고, 그 바깥은 전부 벽입니다.
rule-4 = 규칙 4: 밀려난 기사는 새 위치의 직사각형 전체에 있는 함정 수만큼 체력을 잃습니다.
rule-4-ordered = 규칙 4: 명령을 받은 기사는 대미지를 입지 않습니다.
rule-5 = 규칙 5: 체력이 0 이하가 된 기사는 사라지고, 더는 길을 막지 않습니다.
rule-6 = 규칙 6: 정답은 끝까지 살아남은 기사들이 받은 대미지의 합입니다.

## What to check when a situation goes with failures.

advice-chain = 규칙 2: 밀려난 기사도 연쇄적으로 다른 기사를 밀고, 모두 함께 움직입니다.
advice-records = 명령이 끝난 뒤에도 남는 값을 확인하세요. 위치, 비운 칸, 방문 표시, 리스트 같은 것들입니다.
advice-direction = 방향은 0이 위, 1이 오른쪽, 2가 아래, 3이 왼쪽입니다. 이 방향을 처리하는 코드를 확인하세요.
advice-shape = 기사는 (r, c)부터 세로 h칸, 가로 w칸을 차지합니다. 이 칸들을 도는 반복문을 확인하세요.
advice-sizes = L, N, Q가 최대일 때도 배열 크기가 충분한지 확인하세요.
advice-falls = 규칙 5, 6: 사라진 기사는 체스판에서 빠지고, 받은 대미지도 정답에 더하지 않습니다.

## Situations, each a noun phrase that ends in 경우.

when-order-to-fallen = 이미 사라진 기사에게 명령한 경우
when-enters-fallen-cells = 다른 기사가 사라진 자리로 기사를 보낸 경우
when-fall = 기사가 사라진 경우
when-fall-at-exactly-zero = 체력이 정확히 0이 되어 기사가 사라진 경우
when-fall-below-zero = 기사의 체력이 음수가 된 경우
when-chain = 밀려난 기사가 또 다른 기사를 민 경우
when-diamond = 두 기사가 같은 기사를 민 경우
when-wide-contact = 두 칸 이상 맞닿은 기사를 민 경우
when-contact-in-the-middle = 기사가 변의 양 끝이 아닌 가운데에만 맞닿은 다른 기사를 미는 경우
when-contact-with-wider = 밀려난 기사가 민 기사보다 양쪽으로 더 튀어나온 경우
when-contact-past-first-cell = 미는 기사의 변에서 첫 칸(맨 위나 맨 왼쪽)이 아닌 곳만 맞닿은 경우
when-blocked-by-wall = 벽에 막혀 명령이 취소된 경우
when-blocked-by-edge = 체스판 끝에 막혀 명령이 취소된 경우
when-blocked-push = 밀리는 기사가 움직일 수 없는 경우
when-blocked-fork = 여러 갈래로 밀 때 한쪽은 뚫려 있고 다른 쪽은 막힌 경우
when-blocked-on-trap = 함정 위나 함정 바로 앞에 있는 기사를 밀다가 막힌 경우
when-wall-past-first-cell = 기사의 진행 방향 쪽 변에서 첫 칸(맨 위나 맨 왼쪽)이 아닌 칸이 벽에 걸린 경우
when-ordered-onto-trap = 명령을 받은 기사가 함정 위로 이동한 경우
when-stays-on-trap = 밀려난 기사가 원래 밟고 있던 함정을 계속 밟는 경우
when-several-traps = 밀려난 기사가 함정을 두 개 이상 밟은 경우
when-hurt-down-the-chain = 연쇄적으로 밀려난 뒤쪽 기사가 대미지를 입은 경우
when-enters-vacated-cells = 다른 기사가 있다가 떠난 칸으로 기사가 들어간 경우
when-last-row-or-column = 기사가 마지막 행이나 열로 들어가거나 그곳을 따라 움직인 경우
when-move-up = 기사를 위로 보낸 경우
when-move-right = 기사를 오른쪽으로 보낸 경우
when-move-down = 기사를 아래로 보낸 경우
when-move-left = 기사를 왼쪽으로 보낸 경우
when-oblong-knight = 가로와 세로 길이가 다른 기사를 움직이려 한 경우
when-big-knight = 두 칸 이상을 차지하는 기사를 움직이려 한 경우
when-largest-board = 체스판의 크기가 최대인 경우
when-most-knights = 기사의 수가 최대인 경우

## What a program with a known mistake does.

mistake-fallen-knight-obeys = 사라진 기사도 명령을 받으면 움직입니다.
mistake-fallen-knight-blocks = 사라진 기사가 체스판에 남아 길을 막습니다.
mistake-moved-per-contact-cell = 맞닿은 칸의 수만큼 기사를 여러 번 움직입니다.
mistake-hurt-per-contact-cell = 맞닿은 칸의 수만큼 대미지를 여러 번 줍니다.
mistake-moved-per-pusher = 두 기사에게 밀린 기사를 두 번 움직입니다.
mistake-hurt-per-pusher = 두 기사에게 밀린 기사에게 대미지를 두 번 줍니다.
mistake-free-branch-moves = 한 갈래가 벽에 막혔는데도 다른 갈래의 기사를 움직입니다.
mistake-contact-by-first-cell = 미는 쪽 변의 첫 칸(맨 위나 맨 왼쪽)만 보고 밀릴 기사를 찾습니다.
mistake-contact-by-corners = 기사의 꼭짓점 칸만 보고 밀릴 기사를 찾습니다.
mistake-contact-by-wrong-width = 겹치는지 판단할 때 두 기사 모두에 미는 기사의 가로 길이를 씁니다.
mistake-fallen-damage-counted = 사라진 기사가 받은 대미지까지 정답에 더합니다.
mistake-falls-below-zero = 체력이 음수가 되어야만 기사가 사라집니다.
mistake-ordered-knight-hurt = 명령을 받은 기사에게도 함정 대미지를 줍니다.
mistake-only-touched-knights-hurt = 명령을 받은 기사가 직접 민 기사에게만 대미지를 줍니다.
mistake-only-new-traps-hurt = 원래 밟고 있던 함정은 대미지로 세지 않습니다.
mistake-one-damage-a-push = 함정을 여러 개 밟아도 체력을 1만 깎습니다.
mistake-last-row-and-column-outside = 마지막 행과 열을 체스판 바깥으로 취급합니다.

## The styles of `gen`.

style-dense = 빽빽하게 모인 기사들이 많은 함정 위로 길게 밀리는 입력
style-bricks = 기사를 벽돌처럼 쌓아, 연쇄가 갈라지고 다시 만나는 입력
style-deaths = 약한 기사들이 사라진 뒤에도 명령을 받는 입력
style-walls = 밀다가 벽에 막히는 입력. 한 갈래만 막히는 때가 많음
style-tiny = 기사 하나, 명령 하나까지 줄인 가장 작은 입력
style-shapes = 길쭉한 기사 몇 명이 온갖 모양으로 맞닿는 입력
style-edges = 가장자리 쪽으로, 또 가장자리를 따라 미는 입력
style-melee = 중간 크기의 체스판에서 튼튼한 기사들이 오래 겨루는 입력
style-scrum = 같은 조건에 기사는 빽빽하고 함정은 적은 입력
style-massacre = 같은 조건에 약한 기사가 많아 여럿이 한꺼번에 사라지는 입력
style-limits = 모든 크기가 최대이고 한쪽 구석에서 겨루는 입력
style-planks = 넓은 기사를 겹겹이 쌓아, 방문 표시가 없으면 느려지는 입력
style-bond = 벽돌담 모양이라 밀 때마다 연쇄가 갈라졌다 합쳐지는 입력
style-train = 작은 기사들이 한 줄로 길게 늘어선 입력
style-giants = 기사도 크고 대미지도 큰 입력
style-uniform = 모든 값이 무작위인 입력

## The legend of a trace.

legend-still = 기사(숫자는 번호)
legend-active = 명령을 받은 기사
legend-carried = 밀려난 기사
legend-blocked = 움직일 수 없는 기사
legend-gone = 사라지는 기사
legend-hazard = 함정(기사가 밟은 것 포함)
legend-wall = 벽
legend-obstacle = 이동을 막은 벽

## The trace.

start = 처음 상태
order = { $number }번 명령: { $knight }번 기사를 { $dir }
status-unhurt = { $number }번 기사: 체력 { $health }
status-hurt = { $number }번 기사: 체력 { $health }, 대미지 { $damage }
status-fallen = { $number }번 기사: 사라짐
duel = 기사는 { $knights }명, 명령은 { $orders }개입니다.
ignored = { $knight }번 기사는 이미 사라졌으므로 아무 일도 일어나지 않습니다.
would-push = { $count ->
        [1] { $knight }번 기사가 { $pushed }번 기사를 밀려고 합니다.
       *[other] { $knight }번 기사가 { $pushed }번 기사를 한꺼번에 밀려고 합니다.
    }
stopped-by-wall =
    { $knight }번 기사가 { $wall } 칸의 벽에 막히므로, 아무도 움직이지 않고 대미지도 없습니다.
stopped-by-edge =
    { $knight }번 기사가 체스판을 벗어나게 되므로, 아무도 움직이지 않고 대미지도 없습니다.
pushes = { $count ->
        [1] { $knight }번 기사가 { $pushed }번 기사를 밀어냅니다.
       *[other] { $knight }번 기사가 { $pushed }번 기사를 한꺼번에 밀어냅니다.
    }
moves-alone = { $knight }번 기사가 아무도 밀지 않고 { $dir } 한 칸 이동합니다.
move-together = { $knights }번 기사가 함께 { $dir } 한 칸 이동합니다.
spared = { $knight }번 기사는 함정을 밟았지만, 명령을 받은 기사라서 대미지를 입지 않습니다.
hurt = { $knight }번 기사가 함정 { $traps }개를 밟아 체력이 줄어듭니다({ $before } → { $health }).
falls =
    { $knight }번 기사가 함정 { $traps }개를 밟아 체력을 모두 잃고({ $before } → { $health }) 체스판에서
    사라집니다.
no-damage = 살아남은 기사 중에는 대미지를 입은 기사가 없습니다.
damage-of = { $damage }({ $number }번 기사)
standing-damage = 살아남은 기사들이 받은 대미지는 { $sum }입니다.
fallen-damage = 사라진 기사가 받은 대미지는 { $list }이지만, 정답에는 더하지 않습니다.

## The facts of a state, which a program's variables are held against. Each fact is a noun phrase.

at-start = 첫 명령을 수행하기 전
after-order = { $order }번 명령을 수행한 뒤
fact-position = { $knight }번 기사의 좌상단 좌표
fact-health = { $knight }번 기사의 체력
fact-damage = { $knight }번 기사가 받은 대미지
fact-board = { $pos } 칸에 있는 기사의 번호
rival-missed-contact = 내 코드의 상태는 { $pusher }번 기사가 { $pushed }번 기사를 밀지 않았을 때의 결과와 같습니다.
