## The input and its errors.

side = the side N
runner-count = the number of runners M
second-count = the number of seconds K
cell = a cell (0 empty, or a wall's strength)
row = the row r
column = the column c
exit = the exit
runner-of = runner { $number } of { $count }
runner-on-wall = runner { $number } is on the wall at { $pos }; expected an empty cell
runner-on-exit = runner { $number } starts on the exit at { $exit }; no runner may
runner-outside = runner { $number } is outside the maze
exit-on-wall = the exit is on the wall at { $exit }; expected an empty cell
exit-outside = the exit is outside the maze
not-square = the maze is { $rows } by { $cols }; expected a square
wall-too-strong = the wall at { $pos } is stronger than { $most }

## The puzzle and its rules, numbered as in the manual.

title = Maze Runner (메이즈 러너)
rule-1 = Rule 1: a runner steps to an empty neighbour that is nearer the exit, whatever lies further on.
rule-1-vertical = Rule 1: a vertical step beats a horizontal one.
rule-1-sharing = Rules 1 and 4: runners may share a cell, and each of them steps, counts and turns.
rule-2 = Rule 2: when the last runner leaves, the game ends with no turn.
rule-3 = Rule 3: the square may lie anywhere inside the maze, and may be the whole of it.
rule-3-ties = Rule 3: of the smallest squares, take the smallest top row, then the smallest left column.
rule-4 = Rule 4: the square turns 90 degrees clockwise, once, with its walls, its runners and the exit.
rule-4-walls = Rule 4: each wall in the square loses 1 strength, and at 0 is an empty cell.
rule-1-count = Rule 1: each runner that can get nearer the exit makes one step a second, and each step counts once.
rule-3-smallest = Rule 3: once all have stepped, take the smallest square in the maze that holds both the exit and a runner, and of equals the topmost, then the leftmost.
rule-4-after-3 = Rules 3 and 4: the chosen square turns clockwise, once, with its walls, each of its runners and the exit.

## What to check when a situation goes with failures.

advice-at-once = Rule 1: all runners step at once, and each only once.
advice-leaves = Rule 2: a runner who reaches the exit leaves, and the others go on as before.
advice-smallest = Rule 3: the square is the smallest that holds the exit and any one runner.
advice-only-inside = Rule 4: only what is inside the square turns.
advice-direction = Check the code for this direction.
advice-sizes = Check the sizes of your arrays and loops: they must reach the largest N, M and K.
advice-offsets = Check the turn's offsets: rows and columns are easily swapped.

## Situations, each a clause that stands alone.

when-both-steps-open = a runner could step both vertically and horizontally
when-sidestep = a wall barred a runner's vertical step, so it stepped sideways
when-wall-further-on = a runner stepped though walls barred its way further on
when-step-up = a runner stepped up, or tried to
when-step-right = a runner stepped right, or tried to
when-step-down = a runner stepped down, or tried to
when-step-left = a runner stepped left, or tried to
when-follows-runner = a runner stepped onto a cell where another had stood
when-runners-stacked = two runners shared a cell
when-stack-turned = runners on one cell were turned
when-stacked-start = two runners started on one cell
when-all-escape-early = the last runner left
when-runner-escapes = a runner left while others were in the maze
when-several-escape = two runners left in the same second
when-square-tie = several squares were the smallest
when-tie-row-against-column = the topmost of the smallest squares was not the leftmost
when-tie-between-runners = two runners each gave a smallest square
when-nearest-runner-not-chosen = the square left out a runner who was the fewest steps from the exit
when-square-at-last-row-or-column = the square touched the last row or column
when-whole-board-square = the square was the whole maze
when-square-off-diagonal = the square's top row and left column differed
when-turned-onto-runner = a runner was turned onto a cell where another had stood
when-runner-turned-forward = a runner was turned onto a cell later in reading order
when-exit-turned-forward = the exit was turned onto a cell later in reading order
when-runner-beside-square = a runner stood just outside the square
when-wall-crumbles = a wall's strength dropped to 0
when-largest-maze = the maze had the largest side

## What a program with a known mistake does.

mistake-stacked-runners-merge = Runners on one cell become one runner.
mistake-one-of-a-stack-turns = Of the runners on one cell, only one is turned.
mistake-runners-block = A runner cannot step onto another's cell.
mistake-last-row-and-column-skipped = Squares that touch the last row or column are never tried.
mistake-whole-maze-skipped = The whole maze is never tried as the square.
mistake-column-before-row = Of equal squares, the smallest column wins before the smallest row.
mistake-row-and-column-apart = The top row and the left column are minimised apart.
mistake-last-tie-wins = Of equal squares, the last one found wins.
mistake-turns-after-last-runner = The previous square turns again after the last runner has left.
mistake-runner-turned-twice = A scan of the square meets a turned runner and turns it again.
mistake-exit-turned-twice = A scan of the square meets the turned exit and turns it again.
mistake-whole-way-must-be-clear = A runner steps only if its whole way to the exit is clear.
mistake-horizontal-first = A horizontal step beats a vertical one.
mistake-anticlockwise = The square turns anticlockwise.
mistake-walls-never-weaken = Walls keep their strength.

## The styles of `gen`.

style-walls = Many weak walls, which hold runners up and crumble
style-ties = Runners equally far from the exit, so that squares tie
style-stacks = Runners that share cells, and turn together
style-far = The exit in a corner and runners far off, for the largest squares
style-escape = Few walls and enough time, so that everyone leaves
style-tiny = The smallest maze, down to one runner and one second
style-uniform = Everything at random
style-jam = Many runners among strong walls, for a long game in a small maze
style-limits = Every size at its largest
style-longest = Walls so strong that the game lasts to its last second
style-open = The largest maze with no walls, so that every runner moves

## The legend of a trace.

legend-still = runner 1 (Rx2: two on one cell)
legend-active = a runner that steps
legend-blocked = a runner that is stuck
legend-carried = a runner that is turned
legend-gone = a runner that leaves
legend-goal = the exit
legend-wall = a wall's strength
legend-rubble = a wall that just crumbled
legend-outline = the square that turns

## The trace.

start = Start
runners-step = Second { $number }: the runners step
square-turns = Second { $number }: a square turns
status-steps = steps { $steps }
status-exit = exit { $pos }
status-runner = R{ $number } { $pos }
status-out = R{ $number } out
game = A game of { $runners } { $runners ->
        [one] runner
       *[other] runners
    } and at most { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }.
stays = Runner { $number } stays at { $from }: each nearer cell is a wall.
steps = Runner { $number } steps { $dir } to { $to }.
steps-out = Runner { $number } steps { $dir } to { $to }, the exit, and leaves.
steps-below-wall = Runner { $number } steps { $dir } to { $to }, since a wall is above it.
steps-above-wall = Runner { $number } steps { $dir } to { $to }, since a wall is below it.
steps-vertically = Runner { $number } steps { $dir } to { $to }, since vertical beats { $other }.
nobody-left = No runner is left, so the game ends here, with no turn.
only-square =
    The smallest square with the exit and a runner is { $side }x{ $side }, and the only one is at
    { $corner }.
top-square =
    The smallest square with the exit and a runner is { $side }x{ $side }. Of { $count } such
    squares, the one at { $corner } has the smallest top row.
top-left-square =
    The smallest square with the exit and a runner is { $side }x{ $side }. Of { $count } such
    squares, the one at { $corner } has the smallest top row, and then the smallest left column.
turns = It turns clockwise, which takes { $carried }.
exit-to = the exit to { $pos }
runner-to = runner { $number } to { $pos }
walls-weaken = Each wall in it loses 1 strength.
walls-crumble = Each wall in it loses 1 strength, which removes { $walls } { $walls ->
        [one] wall
       *[other] walls
    }.
all-left = Every runner has left after { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }.
time-up = Time is up after { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }, with { $runners } { $runners ->
        [one] runner
       *[other] runners
    } inside.
total = The runners took { $steps } { $steps ->
        [one] step
       *[other] steps
    } in all, and the exit ends at { $exit }.

## The facts of a state, which a program's variables are held against. Each fact is a noun phrase.

at-start = Before the first second
after-second = After second { $second }
fact-steps = the total of steps
fact-side = the side of the square
fact-corner = the top left cell of the square
fact-exit = the exit
fact-wall = the wall strength on { $pos }
fact-runner = the place of runner { $runner }
fact-runners = the places of the runners
fact-crowd = the number of runners on { $pos }
rival-square = Your state is what turning the square of side { $side } at { $corner } would leave.
rival-no-turn = Your state is what this second would leave if nothing turned.
rival-turns =
    Your state is what the right square would leave with { $exit_turns } quarter turns for the exit and
    { $runner_turns } for its runners, in place of one each.
rival-stays = Your state is what this second would leave if the runner on { $from } did not step.
rival-steps = Your state is what this second would leave if the runner on { $from } stepped to { $to }.
