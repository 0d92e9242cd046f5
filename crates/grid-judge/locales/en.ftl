case = case { $number }
raise-budget = { $error }; raise it with --max-memory, as in --max-memory 8GiB
miscounted-batch = the program's runs do not match the inputs that it was given
solver-disagrees =
    your program was not judged, because our own two solvers disagree. That is a bug of ours: please
    report this input, which has a slash for each line end: { $input }
unknown-language =
    { $path }: expected a .py, .cpp, .c, .java or .rs file; use -c to judge any command

## The stages of a judging.

preparing = Getting the program ready
judging = Judging: case { $runs } of { $total }
shrinking = Shrinking: run { $runs }
inspecting = Examining the counterexample
diagnosing = Looking for the cause: run { $runs }

## How a program crashed.

crash-status = { $program } exited with status { $status }.
crash-signal = { $program } was ended by signal { $signal }.
crash-illegal-instruction =
    { $program } crashed with an illegal instruction: perhaps a function that ends without `return`.
crash-abort =
    { $program } crashed with an abort: a failed assertion, an uncaught exception or a damaged heap.
crash-stack-overflow =
    { $program } crashed with a stack overflow: recursion too deep, or a local array too large.
crash-exception = { $program } crashed with the Windows error { $code }.
crash-division = { $program } crashed with a division by zero.
crash-segmentation =
    { $program } crashed with a segmentation fault: an index out of range, or recursion too deep.

## Hints: causes outside the puzzle's rules.

hint-input-not-read =
    Your program never read standard input: does it open a file, such as input.txt, or hold a copy
    of the sample? A judge gives the input on standard input.
hint-never-ends =
    Your program does not finish even on the simplest input. Look for a loop that cannot end, such
    as a search that does not mark where it has been.
hint-too-slow =
    Your program finishes a smaller input like this one, but slowly, so it is probably too slow
    rather than stuck. Look for work that it repeats: mark a thing as visited when it is queued, and
    never handle it twice.
hint-case-labels =
    In the exam format, each case gets one line that starts with its number: `#1`, `#2` and so on.
    Your program's labels differ, or some are missing.
hint-state-not-reset =
    The last case is answered correctly on its own, and fails only after another: some state is not
    reset between cases.
hint-two-answers =
    Your program prints two answers where one is expected. Check that it stops once it has printed
    the first: a `break` leaves only its own loop.
hint-passes-again =
    Your program is not repeatable: it failed this input, and then passed it when run on its own.
    Look for a variable with no initial value, an index out of range, or a set whose order matters.
    If it is a command that writes files, as a compiler does, runs at the same time may have
    clashed: build it first, or use -j1.
hint-answers-vary =
    Your program is not repeatable: it gave two different answers for one input. Look for a variable
    with no initial value, an index out of range, or a set whose order matters.
hint-unclear-answer =
    More than one line of your output could be its answer, and which is meant cannot be told. An
    earlier one is right, but the last was judged. Remove the debug prints, and judge it again.
hint-prints-nothing =
    Your program printed nothing for any input. If it writes to a buffer, such as a `BufferedWriter`
    or a `PrintWriter`, flush that before it ends. Check too that the line that prints is reached.
hint-not-an-answer =
    What your program printed never had the form of an answer. Compare it with the expected output:
    how many numbers there are, and any brackets, commas or decimal points.
hint-debug-dialog =
    This is a Debug build of Visual Studio's. When one crashes, it waits in a dialog, which looks like a
    time-out. Judge a Release build, or the source file itself.
hint-stray-status =
    Your program printed the right answer here, but then ended with status { $status }, which a judge
    counts as a crash. In C, declare `int main` and end it with `return 0`. Elsewhere, exit with 0.
hint-deep-recursion =
    Your program recursed until it ran out of stack. Look for endless recursion, such as a search
    that does not mark where it has been. If the depth is meant, use a loop, or in Python call
    `sys.setrecursionlimit`.
hint-missing-module =
    Your program imports the module `{ $name }`, which is neither installed nor beside your file. A
    judge offers only the standard library.

## Habits, which the judge works around. Each is followed by its lines of the source.

habit-line = line { $line }: { $code }
habit-input-file = It reads its input from a file. A judge gives the input on standard input.
habit-output-file = It writes its answer to a file. A judge reads only standard output.
habit-debug-prints =
    It prints more than the answer. Remove the debug prints, or send them to standard error.
habit-output-bom =
    Its output starts with an invisible byte order mark (BOM). Write plain UTF-8, not `utf-8-sig`.
habit-source-bom =
    The file starts with a byte order mark (BOM), which javac refuses. Pasting the code drops it;
    to upload the file, save it as UTF-8 without a BOM.
habit-odd-spaces =
    It has characters that only look like spaces, such as U+00A0, as code copied from a blog often
    does. Select one in your editor, and replace all of them with a plain space.
habit-void-main = Its `main` is `void`. Declare `int main`, and end it with `return 0`.
habit-visual-studio-function =
    It calls a function of Visual Studio's, which a judge's GCC lacks. Use the standard one, such as
    `scanf` for `scanf_s`.
habit-visual-studio-header =
    It includes a header of Windows or of your Visual Studio project, which a judge lacks. Remove
    it, and any call such as `_getch` that needs it.
habit-answer-label =
    It prints `{ $label }` on the line of its answer. A judge expects the answer alone, so take that part
    out of the print.
habit-java-package =
    It has a `package` line, which Baekjoon and SW Expert Academy refuse. Remove it when you submit.
habit-java-class-name =
    Baekjoon needs `main` in a class called `Main`, and SW Expert Academy in one called `Solution`. No
    other class may be `public`. Rename yours when you submit.
habit-imports-sys =
    It imports `sys`. SW Expert Academy, which uses this exam format, refuses that. Use `input()` there.
habit-second-file =
    It needs another of your files, but Baekjoon and SW Expert Academy take only one. Copy that code
    into this file when you submit.
habit-exam-format =
    It reads a count of cases first, so it was judged in the exam format. Codetree
    and Baekjoon give one case with no count, and expect no `#1`.

## What happens on a line of the source. Each follows `quoted-line`.

quoted-line = Line { $line }: { $code }
fault-out-of-range = On this input, that line uses an element that is out of range.
fault-missing-return =
    On this input, that function ends without `return`, and then an optimised build may do anything.
    If it should have found something, see why it did not. If it returns nothing, declare it `void`.
fault-deep-recursion =
    On this input, the stack overflows on that line, which usually means endless recursion.
fault-division = On this input, that line divides by zero.
fault-exception = On this input, your program stops on that line with `{ $error }`.
fault-other = On this input, that line crashes or uses memory that is not its own.

## A tested fix. $code is the new line.

fix-changes = Change it to: { $code }
fix-removes = Remove it, or put `{ $code }` in its place.
fix-adds = Add above it: { $code }
fixes-all = Then your program passes this input, and all { $cases } others that were tried.
fixes-some =
    Then your program passes this input, and { $fixed } of the { $failed } others that it failed. Another
    bug remains.
lead =
    An edit of this line made { $fixed } of { $failed } failing inputs pass, but was no true fix. The bug may be here, or in
    what leads here.

## Where the time goes. $state is the code for a state, such as `row, col`.

slow-line = That line took { $percent }% of the time before we stopped it, in only { $count } runs.
searches-list =
    It goes through a list from the start each time. Use a set, or an array with a place for each state.
busy-line =
    That line had run { $count } times when we stopped it, after under a second. See what should end this
    loop or recursion, and whether it handles the same thing again and again.
queues-again =
    That line added a state { $count } times before we stopped it, but `{ $state }` had only { $different }
    different values. The same states are handled again and again, so see what should keep a state
    from being added twice.
on-tiny-input = It shows even on this input, with a slash for each line end: { $input }.

## The diagnosis. $when is a clause that stands alone. $advice, $text and $rule are sentences.

known-mistake =
    In all { $runs } runs your program printed what the known mistake `{ $id }` gives. { $text }
    { $rule }
finding = Check this situation: { $when }. On fresh inputs your program failed in { $passed_with ->
        [0] all { $runs_with }
       *[other] { $failed_with } of the { $runs_with }
    } that had it, and in { $failed_without ->
        [0] none
       *[other] { $failed_without }
    } of the { $runs_without } others. { $advice }
second-bug = There is likely a second bug. { $finding }
right-to-the-end =
    The values in your { $variables } that could be compared stayed right after every step. So look first at
    how the answer is added up and printed at the end: what it counts, and what it leaves out.
fails-everywhere =
    No pattern was found: your program fails on nearly every input, or prints the same for all.
    Check how it reads the input and prints the answer.
fails-example = It fails even the example in this puzzle's rules.
another-puzzle =
    Your program fails even the example in this puzzle's rules, and nearly every other input. Check
    that it was written for “{ $title }”, and how it reads the input and prints the answer.
stuck-or-slow =
    The runs do not show whether your program is stuck or only slow. Look for a loop that cannot
    end, and for work that it repeats, such as a search that does not mark where it has been.
stuck =
    This input is too small for that to be mere slowness. Look for a loop or a search that never
    ends: one that does not mark every state it has reached, or that can lose such a mark.
memory-grows =
    Look for a queue or a list that takes the same thing again and again: mark a thing as visited when
    it is queued, not when it is taken out. Check the sizes of your arrays too.
only-slow = All { $answers } answers that your program gave in time were right.
output-differs =
    Your output first differs on line { $line }, word { $word }: it has `{ $yours }` where `{ $right }`
    is expected.
output-ends-early =
    Your output ends too soon. The expected one goes on with `{ $right }`, on its line { $line }, word
    { $word }.
output-goes-on =
    Your output is right up to where it should end, but goes on with `{ $yours }`, on line { $line },
    word { $word }.
no-pattern = No pattern was found in the failures.
diagnosis-interrupted = Interrupted before a cause was found.

## The first difference. $when opens a sentence, $name is a variable, and $subject a noun phrase.

difference = { $when }, your { $name } is { $yours }, but { $subject } should be { $right }.
difference-missing = { $when }, there is no { $name } in your program, but { $subject } should be { $right }.
local = `{ $variable }` in `{ $function }()`
counted-from-zero = (Both count from 0, as your code does.)
untouched = Your program left it as it was before this step.
step-skipped = Nothing that was compared changed, as if your program had skipped this whole step.
not-compared = Your program's variables could not be compared with the correct run.
check-the-reading = Check how your program reads and stores the input.
last-written = Line { $line } last wrote the wrong value: { $code }
cited-rule = { $rule }
sentences = { $all }
