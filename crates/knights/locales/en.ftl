## The input and its errors.

side = the side L
knight-count = the number of knights N
order-count = the number of orders Q
cell = a cell (0 empty, 1 trap, 2 wall)
row = the row r
column = the column c
height = the height h
width = the width w
health = the health k
knight-number = the number i of a knight
direction = the direction d (0 up, 1 right, 2 down, 3 left)
knight = knight { $number }
knight-of = knight { $number } of { $count }
order-of = order { $number } of { $count }
knight-sticks-out = knight { $number } sticks out: it reaches { $last } on a board of side { $side }
knights-overlap = knight { $number } overlaps knight { $rival } at { $pos }; knights start apart
knight-on-wall = knight { $number } stands on the wall at { $pos }; knights start off walls
knight-off-board = knight { $number } is not a rectangle of cells on the board
not-square = the board is { $rows } by { $cols }; expected a square
order-to-nobody = order { $number } goes to a knight that does not exist

## The puzzle and its rules, numbered as in the manual.

title = Royal Knights' Duel (왕실의 기사 대결)
rule-1 = Rule 1: an order to a fallen knight does nothing.
rule-2-contact = Rule 2: a knight pushes every knight that its new rectangle would overlap, by even one cell.
rule-2-push = Rule 2: a knight pushes just those that its new rectangle would overlap, and each of them moves one cell, once.
rule-2-once = Rules 2 and 4: each knight moves and is hurt once, however many cells or knights push it.
rule-3 = Rule 3: if any cell of any knight in the push would land on a wall, nobody moves or is hurt.
rule-3-edge = Rule 3: rows and columns 1 to L are the board, and everything outside them is wall.
rule-4 = Rule 4: each pushed knight loses one health for every trap under its whole new rectangle.
rule-4-ordered = Rule 4: the ordered knight loses nothing.
rule-5 = Rule 5: at 0 health or less a knight falls, and then blocks nobody.
rule-6 = Rule 6: the answer is all the damage of the knights still standing.

## What to check when a situation goes with failures.

advice-chain = Rule 2: pushed knights push others in turn, and all move together.
advice-records = Check what you keep between orders: places, cleared cells, marks and lists.
advice-direction = Directions are 0 up, 1 right, 2 down and 3 left: check the code for this one.
advice-shape = A knight has h rows and w columns from (r, c): check the loops over its cells.
advice-sizes = Check the sizes of your arrays: they must hold the largest L, N and Q.
advice-falls = Rules 5 and 6: it leaves the board, and its damage no longer counts.

## Situations, each a clause that stands alone.

when-order-to-fallen = an order went to a fallen knight
when-enters-fallen-cells = a knight was sent onto cells where another had fallen
when-fall = a knight fell
when-fall-at-exactly-zero = a knight fell at exactly 0 health
when-fall-below-zero = a knight's health dropped below 0
when-chain = a pushed knight pushed another
when-diamond = two knights pushed the same knight
when-wide-contact = a knight pushed another along two or more cells
when-contact-in-the-middle = a knight pushed with only the middle of its side
when-contact-with-wider = a pushed knight stuck out past both ends of its pusher
when-contact-past-first-cell = a knight pushed, but not with the top or left cell of its side
when-blocked-by-wall = a wall stopped an order
when-blocked-by-edge = the edge of the board stopped an order
when-blocked-push = a pushed knight could not move
when-blocked-fork = one branch of a push was free while another was stopped
when-blocked-on-trap = a push was stopped with one of its knights on or before a trap
when-wall-past-first-cell = a wall met a knight's side, but not at its top or left cell
when-ordered-onto-trap = the ordered knight ended on a trap
when-stays-on-trap = a pushed knight stayed on a trap that it already covered
when-several-traps = a pushed knight ended on two or more traps
when-hurt-down-the-chain = a knight further down a chain was hurt
when-enters-vacated-cells = a knight was sent onto cells that had been left earlier
when-last-row-or-column = a knight moved into or along the last row or column
when-move-up = a knight was sent up
when-move-right = a knight was sent right
when-move-down = a knight was sent down
when-move-left = a knight was sent left
when-oblong-knight = a knight whose height and width differ was set in motion
when-big-knight = a knight of more than one cell was set in motion
when-largest-board = the board had the largest side
when-most-knights = there were as many knights as the contest allows

## What a program with a known mistake does.

mistake-fallen-knight-obeys = A fallen knight still obeys orders.
mistake-fallen-knight-blocks = A fallen knight stays in the way.
mistake-moved-per-contact-cell = A knight moves once for each cell along which it is touched.
mistake-hurt-per-contact-cell = A knight is hurt once for each cell along which it is touched.
mistake-moved-per-pusher = A knight that two knights push moves twice.
mistake-hurt-per-pusher = A knight that two knights push is hurt twice.
mistake-free-branch-moves = One branch of a push moves though another hits a wall.
mistake-contact-by-first-cell = Only the top or left cell of a knight's front pushes.
mistake-contact-by-corners = Only the corners of a knight push.
mistake-contact-by-wrong-width = Contact is judged with the pusher's width for both knights.
mistake-fallen-damage-counted = The answer counts the damage of fallen knights.
mistake-falls-below-zero = A knight falls only below 0 health.
mistake-ordered-knight-hurt = Traps hurt the ordered knight too.
mistake-only-touched-knights-hurt = Only knights that the ordered one touches are hurt.
mistake-only-new-traps-hurt = Traps that a knight already covered do not hurt it.
mistake-one-damage-a-push = A knight on several traps loses only one health.
mistake-last-row-and-column-outside = The last row and column count as outside.

## The styles of `gen`.

style-dense = A huddle with long pushes over many traps
style-bricks = Courses of bricks, for forks and diamonds
style-deaths = Weak knights fall, and get orders all the same
style-walls = Pushes that a wall stops, often on one branch only
style-tiny = The smallest boards, down to one knight and one order
style-shapes = A few long knights that touch in every way
style-edges = Pushes into, along and against the edges
style-melee = A long duel of sturdy knights on a middling board
style-scrum = The same with knights packed tight, and few traps to thin them out
style-massacre = The same with a weak crowd, of which several fall at once
style-limits = Every size at its largest, with the action in a corner
style-planks = A stack of wide knights: slow without a visited mark
style-bond = A brick wall, in which every push forks and joins
style-train = One long line of small knights
style-giants = Large knights and heavy damage
style-uniform = Everything at random

## The legend of a trace.

legend-still = a knight, by number
legend-active = the ordered knight
legend-carried = a pushed knight
legend-blocked = a knight that cannot move
legend-gone = a knight that falls
legend-hazard = a trap, also under a knight
legend-wall = a wall
legend-obstacle = the wall that stops a push

## The trace.

start = Start
order = Order { $number }: knight { $knight } { $dir }
status-unhurt = knight { $number }: health { $health }
status-hurt = knight { $number }: health { $health }, damage { $damage }
status-fallen = knight { $number }: fallen
duel = A duel of { $knights } { $knights ->
        [one] knight
       *[other] knights
    } and { $orders } { $orders ->
        [one] order
       *[other] orders
    }.
ignored = Knight { $knight } has fallen, so nothing happens.
would-push = { $count ->
        [one] Knight { $knight } would push knight { $pushed }.
       *[other] Knight { $knight } would push knights { $pushed }.
    }
stopped-by-wall =
    Knight { $knight } would hit the wall at { $wall }, so nobody moves and nobody is hurt.
stopped-by-edge = Knight { $knight } would leave the board, so nobody moves and nobody is hurt.
pushes = { $count ->
        [one] Knight { $knight } pushes knight { $pushed }.
       *[other] Knight { $knight } pushes knights { $pushed }.
    }
moves-alone = Knight { $knight } moves { $dir } and pushes nobody.
move-together = Knights { $knights } move one cell { $dir }.
spared = Knight { $knight } is on a trap, but the ordered knight loses nothing.
hurt = Knight { $knight } is on { $traps } { $traps ->
        [one] trap
       *[other] traps
    }: its health drops from { $before } to { $health }.
falls = Knight { $knight } is on { $traps } { $traps ->
        [one] trap
       *[other] traps
    }: its health drops from { $before } to { $health }, so it falls and leaves the board.
no-damage = No knight still standing has taken damage.
damage-of = { $damage } (knight { $number })
standing-damage = Damage of the knights still standing: { $sum }.
fallen-damage = The damage of the fallen does not count: { $list }.

## The facts of a state, which a program's variables are held against. Each fact is a noun phrase.

at-start = Before the first order
after-order = After order { $order }
fact-position = the top left cell of knight { $knight }
fact-health = the health of knight { $knight }
fact-damage = the damage of knight { $knight }
fact-board = the knight on { $pos }
rival-missed-contact = Your state is what this order would leave if knight { $pusher } did not push knight { $pushed }.
