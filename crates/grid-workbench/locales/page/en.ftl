## The replay page's markup. These go in as HTML, and most of them between double quotes.

page-replay = Replay
page-no-script = This page needs JavaScript. Without it, use <code>trace --format text</code>.
page-answer = Answer
page-stage = Board and controls
page-playback = Playback
page-previous = Previous
page-play = Play
page-play-tip = Play or pause (space)
page-next = Next
page-step = Step
page-speed = Speed
page-zoom = Zoom
page-zoom-tip = Zoom in on what happens
page-story = This step
page-link = Copy link
page-link-tip = Copy a link to this step
page-state = State
page-legend = Legend
page-keys-step = step
page-keys-jump = jump
page-keys-play = play

## What its scripts show. They fill in the variables, so none can choose a plural.

page-pause = Pause
page-position = Step { $step } of { $range }
page-part = { page-position }, part { $part } of { $count }
page-board = The board, { $rows } by { $cols }. { $title }
page-no-step = This page has no step { $step }. This is the nearest.
page-copied = The link to this step is copied.
page-not-copied = Copy the link to this step from the address bar.
page-came-from = where it came from
page-changed = a cell that just changed
