## The replay page's markup. These go in as HTML, and most of them between double quotes.

page-replay = Replay
page-no-script = This page needs JavaScript. Without it, use <code>trace --format text</code>.
page-answer = Answer
page-stage = Board and controls
page-board-view = Board. Shift and the arrow keys move around it when it is zoomed in.
page-playback = Playback
page-previous = Previous
page-play = Play
page-play-tip = Play or pause (space)
page-next = Next
page-step = Step
page-speed = Speed
page-zoom = Zoom
page-zoom-tip = Zoom in. Shift + arrow keys move around
page-story = This step
page-state = State
page-legend = Legend
page-keys-step = step
page-keys-jump = jump
page-keys-play = play
page-input = Input
page-expected = Expected
page-stderr = Standard error
page-why = Why
page-yours = Yours
page-right = Should be

## What its scripts show. They fill in the variables, so none can choose a plural.

page-pause = Pause
page-position = Step { $step } of { $range }
page-part = { page-position }, part { $part } of { $count }
page-board = The board, { $rows } by { $cols }. { $title }
page-no-step = This page has no step { $step }. This is the nearest.
page-more = More below ↓
page-link = Copy link
page-link-tip = Copy a link to this step
page-copied = The link to this step is copied.
page-not-copied = Copy the link to this step from the address bar.
page-save = Save to share
page-save-tip = Save a copy of this page that opens at this step
page-saved =
    A link to this computer would not open for others. Send them the saved file: it opens at this step.
page-came-from = where it came from
page-attempt = a move that is blocked
page-turned = a quarter turn clockwise
page-changed = a cell that just changed
page-nothing = (nothing)
page-wrong-here = Your program first goes wrong here
page-likely-here = Your program probably goes wrong here
page-go-to-wrong = Go to step { $step }, which is marked
page-on-board = Your code counts from 0, and the board from 1. On the board, yours is { $yours } and it should be { $right }.
page-written-on = Last written on line { $line }:

## The report on a counterexample's page.

page-replayed = The replay shows what should happen on this input.
page-replayed-case = The replay shows what should happen in case { $number } of { $count }.
page-second-bug =
    The cause of the first counterexample does not explain this one: there is likely a second bug.
# It stands for the program's name in a sentence about a crash.
page-program = Your program
