## The input and its errors.

row-count = 세로 크기 N
column-count = 가로 크기 M
key-kinds = 열쇠 종류 수
alphabet = `.`, `#`, `0`, `1`, 열쇠 a..z, 문 A..Z
no-start = 미로에 시작 위치가 없습니다. `0`이 정확히 하나 있어야 합니다.
second-start = 시작 위치 `0`이 { $first } 칸에 이미 있습니다. 시작 위치는 하나여야 합니다.
letter-o-help = 이 문자는 알파벳 O입니다. 숫자 `0`을 쓰려던 것은 아닌지 확인하세요.
late-letter =
    { $pos } 칸에 `{ $letter }` 문자가 있습니다. 문제에서 열쇠는 a..{ $key }, 문은 A..{ $door }뿐입니다.
no-exit = 출구 `1`이 없습니다. 문제에서는 출구가 적어도 하나 있습니다.
over-budget = 탐색에 필요한 메모리가 한도({ $budget })를 넘거나, 시스템의 메모리가 부족합니다.

## The puzzle and its rules, numbered as in the manual.

title = 달이 차오른다, 가자.
rule-1 = 규칙 1: 한 번 집은 열쇠는 없어지지 않고 몇 번이든 쓸 수 있습니다. 같은 열쇠를 또 집어도 달라지는 것은 없습니다.
rule-2 = 규칙 2: 문은 지금까지 온 경로에서 같은 알파벳의 열쇠를 집었을 때만 열립니다.
rule-3 = 규칙 3: 시작 위치를 포함해 어느 칸이든 다시 지날 수 있으므로, 같은 칸이라도 가진 열쇠가 다르면 방문 여부를 따로 따집니다.
rule-3-order = 규칙 3: 열쇠로 가는 길은 하나가 아닙니다. 열쇠를 집는 순서는 정해져 있지 않고, 최단 경로에서는 집지 않는 열쇠가 있을 수도 있습니다.
rule-4 = 규칙 4: 정답은 어느 출구로든 나가는 최소 이동 횟수이고, 나갈 수 없으면 -1입니다.

## What to check when a situation goes with failures.

advice-letters = 첫 알파벳과 마지막 알파벳도 처리하는지, 배열에 모든 열쇠 조합이 들어가는지 확인하세요.
advice-edges = 미로 바깥은 전부 벽입니다. 네 방향의 범위 검사를 모두 확인하세요.
advice-direction = 방향 배열을 확인하세요.
advice-shape = 미로는 N행 M열입니다. 둘을 바꿔 쓰지 않았는지 확인하세요.
advice-long = 이동 횟수는 수천 번이 될 수도 있습니다. 거리의 자료형과 무한대로 쓰는 값을 확인하세요.
advice-sizes = 상태는 칸마다 열쇠 조합의 수만큼 있습니다. 배열과 큐의 크기를 확인하세요.
advice-breadth-first = 너비 우선 탐색(BFS)을 쓰고, 방문 표시는 큐에 넣을 때 하세요.

## Situations, each a noun phrase that ends in 경우.

when-backtrack = 지나온 칸을 다시 지나는 경우
when-through-start = 시작 위치를 다시 지나는 경우
when-exit-not-first = 가장 빨리 닿는 출구가 입력에서 처음 나오는 출구가 아닌 경우
when-exit-not-last = 가장 빨리 닿는 출구가 입력에서 마지막에 나오는 출구가 아닌 경우
when-unreachable = 어느 출구에도 갈 수 없는 경우
when-door-without-key = 열쇠를 구할 수 없는 문이 있는 경우
when-key-reused = 열쇠 하나로 문을 두 번 여는 경우
when-key-taken-twice = 이미 가진 열쇠를 또 밟는 경우
when-several-keys = 열쇠를 두 종류 이상 모으는 경우
when-nearest-key-not-first = 가장 가까운 열쇠부터 집지 않는 경우
when-locked-shortcut = 잠긴 문이 지름길을 막고 있는 경우
when-key-f = 열쇠 f나 문 F를 만나는 경우
when-several-routes = 미로에 순환하는 길이나 트인 공간이 있는 경우
when-wrap-around = 미로의 한쪽 끝으로 나가 반대쪽으로 들어올 수 있다면 더 빨라지는 경우
when-last-row-or-column = 마지막 행이나 열을 지나는 경우
when-first-row-or-column = 첫 행이나 열을 지나는 경우
when-move-up = 위로 움직이는 경우
when-move-right = 오른쪽으로 움직이는 경우
when-move-down = 아래로 움직이는 경우
when-move-left = 왼쪽으로 움직이는 경우
when-taller-than-wide = 미로가 세로로 더 긴 경우
when-wider-than-tall = 미로가 가로로 더 긴 경우
when-long-route = 이동 횟수가 127을 넘는 경우
when-largest-maze = 미로의 세로나 가로 크기가 최대인 경우
when-many-states = 갈 수 있는 칸의 수와 열쇠 조합의 수를 곱한 값이 2,000을 넘는 경우

## What a program with a known mistake does.

mistake-keys-shared-by-branches = 탐색의 한 갈래에서 집은 열쇠로 다른 갈래에서도 문을 엽니다.
mistake-visited-ignores-keys = 가진 열쇠가 달라도 한 번 지난 칸은 방문한 것으로 칩니다.
mistake-restarts-at-each-key = 새 열쇠를 찾을 때마다 그 자리에서 탐색을 새로 시작합니다.
mistake-only-first-exit = 입력에서 처음 나오는 출구만 출구로 칩니다.
mistake-only-last-exit = 입력에서 마지막에 나오는 출구만 출구로 칩니다.
mistake-door-uses-up-key = 문을 열면 열쇠가 없어집니다.
mistake-start-not-reentered = 시작 위치를 다시 지나가지 못합니다.
mistake-second-key-cancels = 이미 가진 열쇠를 또 집으면 그 열쇠가 없어집니다.
mistake-doors-always-open = 열쇠가 없어도 문을 지나갑니다.

## The styles of `gen`.

style-corridors = 통로에는 문이, 샛길에는 열쇠가 있는 미로
style-doors = 문 때문에 정답이 달라지는 트인 미로
style-choices = 출구가 여럿이고, 중복된 열쇠와 집으면 손해인 열쇠가 있는 미로
style-line = 한 행이나 한 열을 왔다 갔다 하는 미로
style-tiny = 무작위로 채운 몇 칸짜리 미로
style-locked = 출구 앞에 문이 있고, 그 열쇠를 못 구할 수도 있는 미로
style-dungeon = 순환하는 통로가 있고 열쇠가 대부분 필요한 중간 크기의 미로
style-errands = 열쇠를 집는 순서가 중요한 중간 크기의 트인 미로
style-limits = 모든 열쇠가 나오는 가장 큰 통로형 미로
style-sealed = 열쇠는 모두 있고 출구는 막혀 있어 상태 수가 가장 많은 미로
style-longest = 구불구불한 통로를 열쇠마다 한 번씩 오가는 미로
style-field = 모든 열쇠가 있어야 나갈 수 있는 트인 미로
style-thin = 한 변은 최대이고 다른 변은 아주 짧은 미로
style-scatter = 곳곳에 문이 있고 같은 열쇠도 많은 미로
style-checkerboard = 한 칸 건너 하나씩 문이 있는 미로

## The legend of a trace.

legend-start = 시작 위치
legend-goal = 출구
legend-item = 열쇠
legend-taken = 이미 가진 열쇠
legend-gate = 문
legend-open-gate = 열 수 있는 문
legend-wall = 벽
legend-route = 이번 구간의 경로
legend-active = 이번 구간의 끝
legend-reached = 갈 수 있는 칸
legend-found = 이번 탐색에서 찾은 열쇠
legend-obstacle = 열쇠가 없어 열 수 없는 문

## The trace.

start = 처음 상태
leg-to-key = { $number }번 구간: 열쇠 { $key }까지
leg-to-exit = { $number }번 구간: 출구까지
round = { $number }번 탐색: 갈 수 있는 곳
status-no-keys = 가진 열쇠 없음
status-keys = 가진 열쇠 { $keys }
status-found = 찾은 열쇠 { $keys }
status-moves = 지금까지 { $moves }번 이동
route-starts = 열쇠 없이 { $pos } 칸에서 출발합니다.
reaches-key = { $from } 칸에서 { $moves }번 이동해 { $to } 칸의 { $key } 열쇠를 집습니다.
reaches-exit = { $from } 칸에서 { $moves }번 이동해 { $to } 칸의 출구에 도착합니다.
opens = 가는 길에 여는 문은 { $doors }입니다.
still-shut = 이번 탐색에서 열 수 없는 문은 { $doors }입니다.
door-at = { $pos } 칸의 { $door }
more-doors = 그 밖에 { $count }개
within-reach = { $count ->
        [0] 열쇠 없이
       *[other] { $keys } 열쇠를 가지고
    } 갈 수 있는 곳은 { $cells }칸이고, 그중에 출구는 없습니다.
gains = { $count ->
        [0] 새로 찾은 열쇠는 없습니다.
       *[other] 새로 찾은 { $keys } 열쇠는 다음 탐색부터 가지고 다닙니다.
    }
shortest = 구간을 모두 합치면 이동 횟수는 { $moves }번이고, 이보다 짧은 경로는 없습니다.
maze-without-exit = 미로에 출구가 없습니다.
walled-in = 출구로 가는 길이 모두 벽에 막혀 있어, 문을 전부 열어도 나갈 수 없습니다.
no-way-out = { $count ->
        [0] 얻을 수 있는 열쇠가 없는데, 출구로 가는 길은 모두 문에 막혀 있습니다.
       *[other] 얻을 수 있는 열쇠는 { $keys }뿐인데, 출구로 가는 길은 모두 다른 열쇠가 필요한 문에 막혀 있습니다.
    }

## What a wrong answer shows: the fact first, and then what to check.

remark-keys = { $count ->
        [0] 열쇠 없이
       *[other] { $keys } 열쇠를 가지고
    }
remark-too-few = 벽과 문이 없어도 가장 가까운 출구까지 { $least }번은 이동해야 하므로, 출력한 { $printed }번은 잘못 센 값입니다. 거리의 초깃값, 이동할 때 더하는 값, 방향 배열을 확인하세요.

## A route that breaks a rule. `$passes` is one of the first two sentences.

remark-door-must = 벽을 넘지 않고 { $moves }번 만에 나가려면 { $pos } 칸의 { $door } 문을 { $key } 열쇠 없이 지나야만 하는데, 이는 규칙 2에 어긋납니다.
remark-door-may = { $moves }번 만에 나가려면, 예를 들어 { $pos } 칸의 { $door } 문을 { $key } 열쇠 없이 지나는 식으로 규칙을 어겨야 합니다(규칙 2).
remark-key-elsewhere = { $passes } { $pos } 칸의 { $key } 열쇠는 다른 경로로 가면 집을 수 있습니다. 탐색의 한 갈래에서 집은 열쇠가 다른 갈래로 넘어가고 있지는 않은지 확인하세요. 열쇠 집합을 공유하거나, 네 방향에서 같은 변수를 쓰거나, 미로 배열을 직접 바꾸면 그렇게 될 수 있습니다.
remark-key-other = { $passes } { $key } 열쇠는 구할 수 없지만, { $held } 그 문 앞에 갈 수는 있습니다. 문을 지날 때 그 알파벳의 비트를 검사하는지, 열쇠를 집을 때 그 열쇠의 비트만 켜는지 확인하세요.
remark-key-out-of-reach = { $passes } { $key } 열쇠는 { $pos } 칸에 있지만 그 칸에는 갈 수 없습니다. 직접 밟은 열쇠만 가진 것으로 치는지 확인하세요.
remark-key-absent = { $passes } 이 미로에는 { $key } 열쇠가 아예 없습니다. 문을 검사하는 조건이 항상 참은 아닌지 연산자, 괄호, 알파벳 범위를 확인하세요.
