## Help. Each line is shown after a command's or an option's name.

sizes-heading = Sizes
limits-heading = Limits
examples-heading = Examples:
about = { $title }: solve inputs, watch them step by step, and judge your own program
about-check = Say whether inputs are legal under the contest's limits
about-trace = Show what happens, step by step
about-gen = Generate inputs
about-judge = Find a small input that breaks your program, and explain it
about-shrink = Cut down an input of your own that breaks your program
about-mistakes = List known misreadings of the rules, each with an input that shows it
about-completions = Print a completion script for a shell

example-solve = print the answer
example-judge = find an input that breaks my.py, and say why
example-trace = show each step
example-check = is this a fair test?
example-trace-steps = show steps 3, 4 and 5
example-trace-page = write a page that plays the steps
example-gen = print one input
example-gen-folder = write 50 inputs with their answers
example-judge-watch = judge again each time that you save
example-judge-save = also keep the counterexample and its replay
example-judge-command = judge any command
example-judge-folder = judge on your own cases
example-shrink = cut big.in down while my.py still fails

help-solve-files = Inputs to solve; `-` or none means standard input
help-check-files = Inputs to check; `-` or none means standard input
help-cases = Use the exam format: a count T and T instances in, `#1 answer` and so on out
help-lang = The language of messages [default: the system's]
help-max-memory = The most memory that the search may use [default: { $default }]
help-shell = The shell that will read the script
help-trace-file = The input; `-` means standard input
help-format = What to write [default: by the extension of -o, or text]
help-format-text = Boards and sentences
help-format-jsonl = One JSON object a step
help-format-html = A page that plays the steps, and works offline
help-output = Write to this file, which is replaced only if the trace succeeds
help-steps = Show only these steps, both ends included; the start is step 0
help-case = Show only this case of an input in the exam format, counted from 1
help-suite = Write the fixed suite that the judge always runs; without --dir, in the exam format
help-gen-seed = The same seed and options always give the same bytes
help-style = The kind of input [default: a mix, as the judge uses]
help-count = How many inputs to write [default: 1]
help-gen-dir = Write NAME.in and NAME.out pairs here, never over an existing file
help-size = Fix { $name } ({ $min }..{ $max }; the contest allows up to { $contest })
help-judge-dir =
    Judge on this folder's NAME.in files, with NAME.ans or NAME.out, instead of generated cases
help-runs =
    How many generated cases to try before the fixed suite [default: { $native } for C, C++ and
    Rust, { $java } for Java, else { $other }]
help-shrink-file = An input on which the program fails; `-` means standard input
help-shrink-stdin = Take this text for standard input
help-source =
    Your program: a .py, .cpp, .c, .java or .rs file. It runs with your rights, in no sandbox
help-command = Run this command instead of a source file
help-judge-seed = The same seed gives the same cases and the same report
help-jobs = How many runs at once [default: one a core, up to { $most }]
help-shrink-runs = The most runs to spend on shrinking; 0 turns it off
help-no-diagnosis = Do not look for the cause of a failure
help-cold = Start a new process for every case, which is slower in Python and Java
help-watch = Judge again at each save, earlier counterexamples first, until Ctrl-C
help-save =
    Write the counterexample, its answer and its replay page here, never over an existing file
help-json = Print the report as one JSON object
help-time-limit =
    Time for one run [default: { $native } for C, C++ and Rust, { $java } for Java, else { $other }]
help-memory-limit =
    Memory for one run [default: { $native } for C, C++ and Rust, { $python } for Python, else
    { $other }]
help-output-limit = Output of one run [default: { $default }]

## Bad usage.

error-label = error:
expected-seconds = expected seconds in { $min }..{ $max }
expected-steps = expected step numbers, as in 3..7, 3.., ..7 or 3
backward-range = the range ends before it starts
no-solve-command = solving needs no command: use `{ $binary } FILE`
mistyped-command = there is no file `{ $word }`; did you mean `{ $binary } { $command } ...`?
stdin-needs-dash = --stdin gives the input, so the file must be `-`
judge-instead = to test a program, use `{ $binary } judge { $file }`

## Files and standard input.

double-click = This program finds an input that breaks your solution to: { $title }
use-a-terminal =
    It is used from a terminal. Open PowerShell or Command Prompt, and type one of these, with the
    path of your own source file for my.py:
press-enter = Press Enter to close this window.
cannot-read = cannot read { $path }
cannot-create = cannot create { $path }
cannot-write = cannot write { $path }
output-is-input = cannot write { $path }: it is the input
no-free-name = no file name is free
no-temporary-folder = cannot create a temporary folder

## Solving, `check`, `gen` and `mistakes`.

progress = { $doing }, { $seconds } s
solving = Solving case { $case }
gen-would-overwrite = { $path } exists, so nothing was written; use another seed or folder
gen-wrote = Wrote { $count } { $count ->
        [one] pair
       *[other] pairs
    } to { $folder }.
suite-is-fixed = the suite is fixed, so --suite takes no sizes
size-does-not-fit =
    --{ $flag } { $wanted } does not fit the other sizes in the style { $style }, which reached
    { $reached }
mistake-example = It gives `{ $wrong }` instead of `{ $right }` on:

## Traces.

case-heading = Case { $number }
no-such-case = --case is { $wanted }, but the last case is { $last }
page-needs-case = a page shows one case, and the input has { $count }; pick one, as in --case 1

## Getting a program ready, and running it.

no-compiler =
    cannot find { $tool } on the PATH. Install it, for instance with `{ $install }`, and open a new
    terminal. Or build the program yourself and use -c
compiler-stopped = { $tool } took too much time or memory, and was stopped
broken-tool =
    { $tool } fails even on a trivial program, so yours was not judged. Install it anew, for instance
    with `{ $install }`, or build and run the program yourself with -c. It said:{ $said }
compiler-path =
    { $path } fails even on a trivial program, so yours was not judged. GCC often cannot link if its
    own path has Hangul or a space in it. Uninstall it, and install it again with `{ $install }`. It
    said:{ $said }
machine-limit = your program was not judged, because this machine could not compile it: { $cause }
cannot-keep-output = cannot keep the program's output in the temporary folder: { $cause }
no-main = no class has `public static void main(String[] args)`
empty-command = the command is empty
unclosed-quote = the command has an unclosed quote, or only a comment
cannot-run = cannot run { $program }: { $cause }
no-inputs = { $folder } has no .in file
no-fair-test = { $file } is no fair test, since a program may rely on the limits: { $violation }
case-past-limits = warning: { $file } is past the contest's limits, so a right program may fail it
case-without-answer = warning: { $file } has no .ans or .out file, so this solver's answer is expected
case-disagrees = warning: { $file } has an answer file that disagrees with this solver's `{ $ours }`
nothing-to-watch = --watch needs a source file, or a command that names its file
watching = Waiting for the next save. Ctrl-C ends this.
interrupted = Interrupted before any failure was found.
