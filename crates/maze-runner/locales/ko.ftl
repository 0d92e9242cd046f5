## The input and its errors.

side = 미로의 크기 N
runner-count = 참가자 수 M
second-count = 게임 시간 K
cell = 칸(0 빈칸, 그 외는 벽의 내구도)
row = 행 r
column = 열 c
exit = 출구
runner-of = 참가자 { $count }명 중 { $number }번 참가자의 좌표
runner-on-wall = { $number }번 참가자가 있는 { $pos } 칸은 벽입니다. 빈칸에서 시작해야 합니다.
runner-on-exit = { $number }번 참가자가 있는 { $exit } 칸은 출구입니다. 출구에서는 시작할 수 없습니다.
runner-outside = { $number }번 참가자가 미로 밖에 있습니다.
exit-on-wall = 출구가 있는 { $exit } 칸은 벽입니다. 출구는 빈칸에 있어야 합니다.
exit-outside = 출구가 미로 밖에 있습니다.
not-square = 미로가 { $rows }행 { $cols }열입니다. 정사각형이어야 합니다.
wall-too-strong = { $pos } 칸에 있는 벽의 내구도가 { $most }보다 큽니다.

## The puzzle and its rules, numbered as in the manual.

title = 메이즈 러너
rule-1 = 규칙 1: 참가자는 출구에 더 가까워지는 인접한 빈칸으로 움직입니다. 그 뒤의 길이 막혀 있어도 상관없습니다.
rule-1-vertical = 규칙 1: 상하 이동이 좌우 이동보다 우선입니다.
rule-1-sharing = 규칙 1, 4: 한 칸에 여러 참가자가 있을 수 있습니다. 이때도 각자 움직이고 회전하며, 이동 거리도 따로 셉니다.
rule-2 = 규칙 2: 마지막 참가자가 탈출하면 회전 없이 바로 게임이 끝납니다.
rule-3 = 규칙 3: 정사각형은 미로 안 어디에나 잡을 수 있고, 미로 전체일 수도 있습니다.
rule-3-ties = 규칙 3: 가장 작은 정사각형이 여럿이면 좌상단의 행이 작은 것을, 행도 같으면 열이 작은 것을 고릅니다.
rule-4 = 규칙 4: 정사각형은 그 안의 벽, 참가자, 출구와 함께 시계 방향으로 90도, 한 번만 회전합니다.
rule-4-walls = 규칙 4: 정사각형 안의 벽은 내구도가 1씩 깎이고, 0이 되면 빈칸이 됩니다.
rule-1-count = 규칙 1: 출구에 가까워질 수 있는 참가자는 1초에 한 칸씩만 움직이고, 움직인 참가자마다 이동 거리가 1씩 늘어납니다.
rule-3-smallest = 규칙 3: 모두 움직인 뒤, 출구와 참가자를 함께 포함하는 가장 작은 정사각형을 고릅니다. 여럿이면 좌상단의 행, 열 순으로 작은 것입니다.
rule-4-after-3 = 규칙 3, 4: 고른 정사각형은 그 안의 벽, 모든 참가자, 출구와 함께 시계 방향으로 한 번만 회전합니다.

## What to check when a situation goes with failures.

advice-at-once = 규칙 1: 모든 참가자는 동시에, 한 번씩만 움직입니다.
advice-leaves = 규칙 2: 출구에 도착한 참가자는 탈출하고, 나머지는 게임을 계속합니다.
advice-smallest = 규칙 3: 출구와 참가자 한 명 이상을 포함하는 가장 작은 정사각형을 고릅니다.
advice-only-inside = 규칙 4: 정사각형 안에 있는 것만 회전합니다.
advice-direction = 이 방향을 처리하는 코드를 확인하세요.
advice-sizes = N, M, K가 최대일 때도 배열 크기와 반복문의 범위가 충분한지 확인하세요.
advice-offsets = 회전할 때의 좌표 계산을 확인하세요. 행과 열을 바꿔 쓰기 쉽습니다.

## Situations, each a noun phrase that ends in 경우.

when-both-steps-open = 참가자가 상하로도 좌우로도 움직일 수 있는 경우
when-sidestep = 상하 이동이 벽에 막혀 참가자가 좌우로 움직인 경우
when-wall-further-on = 뒤의 길이 벽에 막혀 있는데도 참가자가 움직인 경우
when-step-up = 참가자가 위로 움직였거나 움직이려 한 경우
when-step-right = 참가자가 오른쪽으로 움직였거나 움직이려 한 경우
when-step-down = 참가자가 아래로 움직였거나 움직이려 한 경우
when-step-left = 참가자가 왼쪽으로 움직였거나 움직이려 한 경우
when-follows-runner = 다른 참가자가 있던 칸으로 움직인 경우
when-runners-stacked = 두 참가자가 같은 칸에 있는 경우
when-stack-turned = 같은 칸에 있는 참가자들이 회전한 경우
when-stacked-start = 두 참가자가 같은 칸에서 시작한 경우
when-all-escape-early = 마지막 참가자까지 탈출한 경우
when-runner-escapes = 다른 참가자가 남아 있을 때 한 참가자가 탈출한 경우
when-several-escape = 두 참가자가 동시에 탈출한 경우
when-square-tie = 가장 작은 정사각형이 여러 개인 경우
when-tie-row-against-column = 가장 작은 정사각형 중 맨 위의 것과 맨 왼쪽의 것이 서로 다른 경우
when-tie-between-runners = 두 참가자가 각각 가장 작은 정사각형을 만드는 경우
when-nearest-runner-not-chosen = 출구까지의 거리가 가장 짧은 참가자가 정사각형에 들어가지 않은 경우
when-square-at-last-row-or-column = 정사각형이 마지막 행이나 열에 닿은 경우
when-whole-board-square = 정사각형이 미로 전체인 경우
when-square-off-diagonal = 정사각형 좌상단의 행 번호와 열 번호가 다른 경우
when-turned-onto-runner = 참가자가 회전해서 다른 참가자가 있던 칸으로 간 경우
when-runner-turned-forward = 참가자가 회전해서, 행 순서로 훑을 때 더 나중에 나오는 칸으로 간 경우
when-exit-turned-forward = 출구가 회전해서, 행 순서로 훑을 때 더 나중에 나오는 칸으로 간 경우
when-runner-beside-square = 정사각형 바로 바깥에 참가자가 있는 경우
when-wall-crumbles = 벽의 내구도가 0이 된 경우
when-largest-maze = 미로의 크기가 최대인 경우

## What a program with a known mistake does.

mistake-stacked-runners-merge = 같은 칸에 있는 참가자들을 한 명으로 합쳐 버립니다.
mistake-one-of-a-stack-turns = 같은 칸에 있는 참가자 중 한 명만 회전시킵니다.
mistake-runners-block = 다른 참가자가 있는 칸으로는 움직이지 못하게 합니다.
mistake-last-row-and-column-skipped = 마지막 행이나 열에 닿는 정사각형을 후보에서 빠뜨립니다.
mistake-whole-maze-skipped = 미로 전체 크기의 정사각형을 후보에서 빠뜨립니다.
mistake-column-before-row = 크기가 같은 정사각형 중에서 고를 때 행보다 열을 먼저 비교합니다.
mistake-row-and-column-apart = 좌상단의 행과 열을 따로따로 최솟값으로 고릅니다.
mistake-last-tie-wins = 크기가 같은 정사각형 중 마지막에 찾은 것을 고릅니다.
mistake-turns-after-last-runner = 마지막 참가자가 탈출한 뒤에도 직전의 정사각형을 한 번 더 회전시킵니다.
mistake-runner-turned-twice = 정사각형을 훑다가 이미 회전한 참가자를 만나 또 회전시킵니다.
mistake-exit-turned-twice = 정사각형을 훑다가 이미 회전한 출구를 만나 또 회전시킵니다.
mistake-whole-way-must-be-clear = 출구까지 가는 길이 모두 뚫려 있을 때만 참가자를 움직입니다.
mistake-horizontal-first = 상하 이동보다 좌우 이동을 우선합니다.
mistake-anticlockwise = 정사각형을 반시계 방향으로 회전시킵니다.
mistake-walls-never-weaken = 벽의 내구도를 깎지 않습니다.

## The styles of `gen`.

style-walls = 약한 벽이 많아 참가자를 막다가 무너지는 입력
style-ties = 출구까지의 거리가 같은 참가자들 때문에 정사각형 후보가 여럿인 입력
style-stacks = 참가자들이 같은 칸에 모여 함께 회전하는 입력
style-far = 출구는 구석에, 참가자는 멀리 있어 정사각형이 가장 커지는 입력
style-escape = 벽이 적고 시간이 넉넉해 모두 탈출하는 입력
style-tiny = 참가자 한 명, 1초까지 줄인 가장 작은 입력
style-uniform = 모든 값이 무작위인 입력
style-jam = 작은 미로에 단단한 벽과 참가자가 많아 게임이 길어지는 입력
style-limits = 모든 크기가 최대인 입력
style-longest = 벽이 단단해 마지막 1초까지 게임이 이어지는 입력
style-open = 벽이 없는 가장 큰 미로에서 모든 참가자가 움직이는 입력

## The legend of a trace.

legend-still = 1번 참가자(Rx2: 한 칸에 두 명)
legend-active = 이동하는 참가자
legend-blocked = 움직일 수 없는 참가자
legend-carried = 회전하는 참가자
legend-gone = 탈출하는 참가자
legend-goal = 출구
legend-wall = 벽의 내구도
legend-rubble = 방금 무너진 벽
legend-outline = 회전하는 정사각형

## The trace.

start = 처음 상태
runners-step = { $number }초: 참가자 이동
square-turns = { $number }초: 정사각형 회전
status-steps = 이동 거리 합 { $steps }
status-exit = 출구 { $pos }
status-runner = R{ $number } { $pos }
status-out = R{ $number } 탈출
game = 참가자는 { $runners }명이고, 게임은 최대 { $seconds }초 동안 진행됩니다.
stays = { $number }번 참가자는 출구에 가까워지는 칸이 모두 벽이라 { $from } 칸에 머뭅니다.
steps = { $number }번 참가자가 { $dir } 움직여 { $to } 칸으로 갑니다.
steps-out = { $number }번 참가자가 { $dir } 움직여 { $to } 칸의 출구로 탈출합니다.
steps-below-wall = { $number }번 참가자는 위쪽이 벽이라 { $dir } 움직여 { $to } 칸으로 갑니다.
steps-above-wall = { $number }번 참가자는 아래쪽이 벽이라 { $dir } 움직여 { $to } 칸으로 갑니다.
steps-vertically =
    { $number }번 참가자는 { $other } 갈 수도 있지만, 상하 이동이 우선이라 { $dir } 움직여 { $to } 칸으로
    갑니다.
nobody-left = 남은 참가자가 없으므로 회전 없이 게임이 끝납니다.
only-square =
    출구와 참가자를 포함하는 가장 작은 정사각형은 { $side }x{ $side } 크기이고, 좌상단이 { $corner } 칸인 것
    하나뿐입니다.
top-square =
    출구와 참가자를 포함하는 가장 작은 정사각형은 { $side }x{ $side } 크기입니다. 후보 { $count }개 중 가장
    위에 있는 것을 고르면 좌상단은 { $corner } 칸입니다.
top-left-square =
    출구와 참가자를 포함하는 가장 작은 정사각형은 { $side }x{ $side } 크기입니다. 후보 { $count }개 중 가장
    위에 있는 것, 그중에서도 가장 왼쪽에 있는 것을 고르면 좌상단은 { $corner } 칸입니다.
turns = 시계 방향으로 회전하면 { $carried } 옮겨집니다.
exit-to = 출구는 { $pos } 칸으로
runner-to = { $number }번 참가자는 { $pos } 칸으로
walls-weaken = 정사각형 안의 벽은 내구도가 1씩 깎입니다.
walls-crumble = 정사각형 안의 벽은 내구도가 1씩 깎이고, 그중 { $walls }개는 빈칸이 됩니다.
all-left = { $seconds }초 만에 모든 참가자가 탈출했습니다.
time-up = { $seconds }초가 지나 게임이 끝났고, 미로에는 참가자 { $runners }명이 남았습니다.
total = 참가자들의 이동 거리 합은 { $steps }이고, 출구의 최종 좌표는 { $exit }입니다.

## The facts of a state, which a program's variables are held against. Each fact is a noun phrase.

at-start = 게임을 시작하기 전
after-second = { $second }초가 지난 뒤
fact-steps = 이동 거리의 합
fact-side = 정사각형 한 변의 길이
fact-corner = 정사각형의 좌상단 좌표
fact-exit = 출구의 좌표
fact-wall = { $pos } 칸의 내구도
fact-runner = { $runner }번 참가자의 좌표
fact-runners = 참가자들의 좌표
fact-crowd = { $pos } 칸에 있는 참가자 수
rival-square = 내 코드의 변수 값은 좌상단이 { $corner } 칸이고 한 변이 { $side }칸인 정사각형을 회전시킨 결과와 같습니다.
rival-no-turn = 내 코드의 변수 값은 이번에 아무것도 회전시키지 않은 결과와 같습니다.
rival-turns =
    내 코드의 상태는 정사각형은 맞게 골랐지만, 한 번씩만 회전해야 할 출구를 { $exit_turns }번, 참가자를
    { $runner_turns }번 회전했을 때의 결과와 같습니다.
rival-stays = 내 코드의 변수 값은 { $from } 칸의 참가자가 움직이지 않았을 때와 같습니다.
rival-steps = 내 코드의 변수 값은 { $from } 칸의 참가자가 { $to } 칸으로 움직였을 때와 같습니다.
