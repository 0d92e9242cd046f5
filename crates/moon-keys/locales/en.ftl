## The input and its errors.

row-count = the number of rows N
column-count = the number of columns M
key-kinds = the kinds of key
alphabet = `.`, `#`, `0`, `1`, a key a..z or a door A..Z
no-start = the maze has no start; expected exactly one `0`
second-start = a second start `0`, after the one at { $first }; expected exactly one
letter-o-help = this is the letter O: did you mean the digit `0`?
late-letter = `{ $letter }` is at { $pos }; the contest has only a..{ $key } and A..{ $door }
no-exit = there is no exit `1`; the contest has at least one
over-budget = the search needs more memory than the system gives, or than its budget of { $budget }

## The puzzle and its rules, numbered as in the manual.

title = The Moon Is Rising, Let's Go (달이 차오른다, 가자.)
rule-1 = Rule 1: a key is kept for good and opens any number of doors; a second copy changes nothing.
rule-2 = Rule 2: a door opens only for a route that has itself picked up the key of that letter.
rule-3 = Rule 3: any cell, the start too, may be entered again, so a visit is a cell and the keys held.
rule-3-order = Rule 3: there is no only route to a key. The best route may take keys in any order, or skip them.
rule-4 = Rule 4: the answer is the fewest moves to any exit, or -1.

## What to check when a situation goes with failures.

advice-letters = Check the first and the last letter, and that your arrays have a place for every set of keys.
advice-edges = Everything outside the maze is wall: check the bounds on all four sides.
advice-direction = Check the table of directions.
advice-shape = The maze has N rows and M columns: check that they are not swapped.
advice-long = A route can be thousands of moves long: check the type of a distance, and your infinity.
advice-sizes = Check the sizes of your arrays and queue: there is a state for each cell with each set of keys.
advice-breadth-first = Search breadth first, and mark a state when you queue it.

## Situations, each a clause that stands alone.

when-backtrack = the route entered a cell again
when-through-start = the route came back through the start
when-exit-not-first = the best exit was not the first in reading order
when-exit-not-last = the best exit was not the last in reading order
when-unreachable = no exit could be reached
when-door-without-key = there was a door whose key could not be had
when-key-reused = one key opened doors twice
when-key-taken-twice = the route stepped on a key that it already held
when-several-keys = the route held two kinds of key
when-nearest-key-not-first = the route did not go to the nearest key first
when-locked-shortcut = a shut door barred a shorter way
when-key-f = key f or door F was met
when-several-routes = the maze had a loop or open ground
when-wrap-around = leaving the maze on one side to enter on the other would have been a shortcut
when-last-row-or-column = the route used the last row or column
when-first-row-or-column = the route used the first row or column
when-move-up = the route moved up
when-move-right = the route moved right
when-move-down = the route moved down
when-move-left = the route moved left
when-taller-than-wide = the maze had more rows than columns
when-wider-than-tall = the maze had more columns than rows
when-long-route = the route had more than 127 moves
when-largest-maze = the maze had as many rows or columns as the contest allows
when-many-states = the cells within reach times the sets of keys passed 2,000

## What a program with a known mistake does.

mistake-keys-shared-by-branches = A key found on one branch of the search opens doors on all.
mistake-visited-ignores-keys = A cell counts as visited whatever keys are held.
mistake-restarts-at-each-key = The search starts afresh from each new key that it finds.
mistake-only-first-exit = Only the first exit in reading order counts.
mistake-only-last-exit = Only the last exit in reading order counts.
mistake-door-uses-up-key = A door uses up its key.
mistake-start-not-reentered = The start cannot be entered again.
mistake-second-key-cancels = Picking up a key that is held drops it.
mistake-doors-always-open = Doors open without their keys.

## The styles of `gen`.

style-corridors = Corridors with doors on the way and keys up side passages
style-doors = Open ground where the doors change the answer
style-choices = Several exits, copies of keys, and keys that are not worth fetching
style-line = A single row or column, walked to and fro
style-tiny = A few cells at random
style-locked = A door before the exit whose key may be out of reach
style-dungeon = Middling corridors with loops, where most keys are needed
style-errands = Middling open ground, where the order of the keys matters
style-limits = The largest corridors, with every key
style-sealed = An open field with every key and a sealed exit: the most states
style-longest = A winding corridor that is walked once for each key
style-field = Open ground whose exit needs every key
style-thin = The longest side by a very short one
style-scatter = Doors everywhere, and many copies of each key
style-checkerboard = A door on every other cell

## The legend of a trace.

legend-start = the start
legend-goal = an exit
legend-item = a key
legend-taken = a key that is held
legend-gate = a door
legend-open-gate = a door whose key is held
legend-wall = a wall
legend-route = this leg of the route
legend-active = where the leg ends
legend-reached = within reach
legend-found = a key found in this round
legend-obstacle = a door whose key is not held

## The trace.

start = Start
leg-to-key = Leg { $number }: to key { $key }
leg-to-exit = Leg { $number }: to the exit
round = Round { $number }: what can be reached
status-no-keys = no keys held
status-keys = holding { $keys }
status-found = found { $keys }
status-moves = { $moves } { $moves ->
        [one] move
       *[other] moves
    } so far
route-starts = The route starts at { $pos }, with no keys.
reaches-key = From { $from } it takes { $moves } { $moves ->
        [one] move
       *[other] moves
    } to reach key { $key } at { $to }.
reaches-exit = From { $from } it takes { $moves } { $moves ->
        [one] move
       *[other] moves
    } to reach the exit at { $to }.
opens = On the way it opens { $doors }.
still-shut = Shut in this round: { $doors }.
door-at = door { $door } at { $pos }
more-doors = { $count } more
within-reach = With { $count ->
        [0] no keys
        [one] key { $keys }
       *[other] keys { $keys }
    }, { $cells } { $cells ->
        [one] cell
       *[other] cells
    } can be reached, but no exit.
gains = { $count ->
        [0] There is no new key.
        [one] Key { $keys } is found, and is held from the next round on.
       *[other] Keys { $keys } are found, and are held from the next round on.
    }
shortest = The legs add up to { $moves } { $moves ->
        [one] move
       *[other] moves
    }, and no route is shorter.
maze-without-exit = The maze has no exit.
walled-in = Walls cut off every exit: none could be reached even with every door open.
no-way-out = { $count ->
        [0] No key can be had, and every way to an exit has a door.
        [one] Only key { $keys } can be had, and every way to an exit has a door that it does not open.
       *[other] Only keys { $keys } can be had, and every way to an exit has a door that they do not open.
    }

## What a wrong answer shows: the fact first, and then what to check.

remark-keys = { $count ->
        [0] no keys
        [one] key { $keys }
       *[other] keys { $keys }
    }
remark-too-few = Even with no walls or doors the nearest exit is at distance { $least }, so { $printed } is a miscount. Check the first distance, what each move adds to it, and the table of directions.

## A route that breaks a rule. `$passes` is one of the first two sentences.

remark-door-must = To get out in { $moves } { $moves ->
        [one] move
       *[other] moves
    } without crossing a wall, a route must pass door { $door } at { $pos } without key { $key }, against rule 2.
remark-door-may = To get out in { $moves } { $moves ->
        [one] move
       *[other] moves
    }, a route has to break a rule, for example by passing door { $door } at { $pos } without key { $key } (rule 2).
remark-key-elsewhere = { $passes } Another route can pick up key { $key } at { $pos }. Check that a key found on one branch reaches no other: through a shared key set, a variable reused for all four directions, or a change to the maze.
remark-key-other = { $passes } Key { $key } cannot be had, but a route can come to that door with { $held }. Check that a door tests the bit of its own letter, and that a key sets only its own.
remark-key-out-of-reach = { $passes } Key { $key } lies at { $pos }, where no route can get to it. Check that a key counts only once it has been stepped on.
remark-key-absent = { $passes } The maze has no key { $key } at all. Check that your test at a door can fail: its operator, its brackets and its range of letters.
