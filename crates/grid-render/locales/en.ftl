causes = { $all }

## Whether an input is legal.

legal = legal
not-legal = not legal
and-more = and { $count } more
odd-layout = note: it is not laid out as a judge would; your program may misread it

## Traces.

answer = Answer: { $answer }
steps-not-shown = The steps after step { $last } are not shown.
no-steps = the trace has no steps
steps-past-end = --steps starts at { $first }, but the last step is { $last }
board-too-large = a page draws boards up to { $side } cells a side; use --format text with --steps
page-too-large =
    the page would be larger than { $mib } MiB; pick fewer steps, as in --steps { $first }..{ $last }

## The report.

accepted = Accepted
compile-error = Compile error
wrong-answer = Wrong answer
runtime-error = Runtime error
time-limit = Time limit
memory-limit = Memory limit
output-limit = Output limit
passed = { $program } passed { $cases } { $cases ->
        [one] case
       *[other] cases
    }.
fails-by-habit = A judge would fail { $program } for a habit.
passed-without-habits = With its habits set aside, it passed { $cases } { $cases ->
        [one] case
       *[other] cases
    }.
used = Slowest run: { $slowest } s of { $seconds } s. Peak memory: { $peak } of { $memory }.
used-little =
    Slowest run: { $slowest } s of { $seconds } s. Peak memory: too little to measure, out of
    { $memory }.
wrong-output = { $program } did not print the expected output.
out-of-time = { $program } ran for more than { $seconds } s.
out-of-memory = { $program } ran out of its { $size }.
too-much-output = { $program } printed more than { $size }.
found = Found in case { $case } ({ $origin }).
found-in = Found in { $origin }.
found-and-shrunk =
    Found in case { $case } ({ $origin }), and cut from { $before } lines to { $after } in
    { $runs } { $runs ->
        [one] run
       *[other] runs
    }.
best-so-far = Interrupted: this is the best so far.
reproduce = To reproduce it: { $command }
fixed = Counterexample { $number } is fixed.
not-fixed = Counterexample { $number } still fails.
input-heading = Input
numbered-heading = Input (counterexample { $number })
expected-heading = Expected
output-heading = Your output
answer-heading = Your answer, without the other output
prints-heading = All that it printed
stderr-heading = Standard error
trace-heading = What should happen
habits-heading = Habits
why-heading = Why
yours-heading = Your grid
right-heading = The right one (* differs)
notes-heading = About the problem's own files
next-heading = Next
nothing = (nothing)
more-lines = ({ $count } more lines)
second-counterexample =
    It also fails this input, with a slash for each line end: { $input } (expected: { $expected })
next-habits = Change that before you submit, and judge it again.
next-save-long = Add --save DIR to get the whole input as a file, and run your program on it.
next-saved = Fix it and judge again. The counterexample is saved in { $paths }
