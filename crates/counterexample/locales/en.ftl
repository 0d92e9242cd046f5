## Help.

about = Find a small input that breaks your program, for any problem that has a reference solution
double-click = This program finds an input that breaks your solution to a programming problem.
examples-heading = Examples:
example-folder = a problem folder from testcase.ac
example-own = a problem of your own
example-cases = only your own cases
help-problem =
    A problem folder in the format of testcase.ac. Once --repository is known: an id such as
    boj/14503, or a part of the title. Its programs run with your rights too
help-repository = Remember that the testcase-ac repository is in this folder
help-reference = A right solution, which gives the answers. Any others check it
help-generator = A program that takes a seed as its argument, and prints an input
help-validator = A program that reads an input, and exits with 0 if it is legal. Shrinking needs one
help-checker =
    A program that takes the files of the input, your output and the answer, and exits with 0 for
    right or 1 for wrong
help-dir = Judge on this folder's NAME.in files first, with NAME.ans or NAME.out
help-runs = How many inputs to generate [default: { $default }]
help-save = Write the counterexample and its answer here, never over an existing file
help-time-limit = Time for one run [default: the problem's, with Baekjoon's extra time for Python and Java]
help-memory-limit = Memory for one run [default: the problem's, with more for Python and Java]
help-output-limit = Output of one run [default: { $default }]

## Finding and reading a problem.

cannot-read = cannot read { $path }
cannot-write = cannot write { $path }
repository-remembered = The problems in { $path } can now be named by their number or title.
not-the-repository = { $path } is not the testcase-ac repository, which has a folder called `testcase`
no-repository =
    there is no folder `{ $wanted }`. To name a problem by its number or title, download the
    repository testcase-ac/testcase-ac from GitHub, and run `counterexample --repository ITS_FOLDER` once
repository-moved =
    the testcase-ac repository is no longer in { $path }; give its new place with --repository
no-such-problem = `{ $wanted }` is no folder, and no problem has that number or such a title
several-problems = { $count } problems have `{ $wanted }` in their title. Give --problem one id, such as:{ $list }
bad-metadata = { $path } is not valid: { $cause }
needs-inputs =
    there is nothing to judge on. Give --problem, or --reference with --generator, or -d with a
    folder of cases
needs-reference =
    the inputs have no answers. Give a right solution with --reference, or use only -d, with a
    NAME.out beside each NAME.in
folder-lacks = the problem in { $folder } cannot be run. { $all }
lacks-reference =
    It has no reference solution (correct_*) in Python, C, C++, Java or Rust; --reference can add one.
lacks-inputs = It has no generator and no fixed case; --generator or -d can add them.
lacks-checker =
    Several answers can be right, but it has no checker.cpp to tell which; --checker can add one.

## Building and running the problem's programs. $what and $trouble are whole sentences.

compiling = Getting the problem's programs ready
interrupted = interrupted
not-judged = your program was not judged, because the problem's own programs do not work.{ "\u000A  " }{ $all }
no-usable-case = no case could be used, so your program was not judged.{ "\u000A  " }{ $all }
unchecked-output =
    there is no verdict. The checker works on the expected answers, but failed on some of your
    output, so check its form on this case.{ "\u000A  " }{ $all }
cannot-build = Cannot build { $file }: { $trouble }
lacks-testlib =
    { $file } needs testlib.h. Put that file beside it, or say with --repository where the testcase-ac
    repository is.
reference-failed = The reference solution failed: { $what }
generator-failed = The generator failed: { $what }
validator-failed = The validator failed: { $what }
checker-failed = The checker failed: { $what }
does-not-compile = { $file } does not compile.{ $said }
cannot-run = cannot run { $file }: { $cause }
and-said = { $what } It said: "{ $said }".
prints-nothing = { $file } printed nothing.
reads-nothing = { $file } never read standard input. Remove any line that opens a file such as input.txt.
other-answer = { $file } printed `{ $answer }` where `{ $expected }` is expected.
fails-sample = { $what } That was on { $sample }, whose answer is given.
disputes-answer = { $what } One of the two answers is wrong.
refuses-right-answer = { $file } refuses the expected answer itself. It said: "{ $said }".
illegal-input = An input from { $file } is not legal. The validator said: "{ $said }".
no-answer = { $file } has no .ans or .out file, and there is no reference solution to answer it.

## Notes in the report.

file-left-out = { $what } That file was left out.
cases-left-out = { $what } { $count ->
        [one] That case was left out:
       *[other] { $count } cases were left out, such as:
    } { $case }
validator-is-lax = { $file } accepts even an empty input and `? ?`, so it was not used as a validator.
smallest-generated =
    This is the smallest failing input among those that were tried. It was not cut down, because
    without a usable --validator there is no way to know that a cut input is legal.
ignores-seed = { $file } made only one new input. It should draw its input from the seed that is its argument.
checker-refuses = Other answers than the expected one may be right too, but the checker refuses yours.
