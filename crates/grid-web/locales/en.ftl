## The site's frame. Reports, errors and replays are worded by the other crates.

name = Counterexample Finder
tagline = It passes the sample and fails the hidden tests? See where, and why.
no-script = This page needs JavaScript.
other-language = 한국어
puzzles = Puzzles
views = What to do
view-judge = Judge my code
view-solve = Solve an input
view-rules = Rules
watch-example = Watch an example, step by step
elsewhere = C++, C or Java?
elsewhere-text =
    This page judges only Python. Installed on your computer, the same judge takes C++, C and Java too.
how-to-install = How to install them
no-package = This site has no ready-made package for your system, so it has to be built from source.
install-zip = Unpack this file, put your code in its folder, and run this in a terminal there:
install-wheel-instead = Or, if you have Python, install this one, and the commands work in any folder:
install-wheel = Download this file, and run these in its folder:
from-source = From source, on any system
install-source = Install Rust from rustup.rs, unpack this file, and run these in its folder:
install-checkout =
    Install Rust from rustup.rs, ask whoever runs this site for the project's source, and run these in
    its folder:
any-problem =
    For any other problem there is `counterexample`. Give it a solution that is known to be right and a
    program that prints random inputs:
footer = Everything runs in your browser. This is not an official judge.
notices = Licences

## Both views.

open-file = Open a file
example = Example
result = Result
copy = Copy
copied = Copied
copy-by-hand = Copy this:
copy-link = Copy link
copy-link-tip = The link holds this input and this step, and none of your code.
refused = This cannot be used
file-too-large = { $name } is larger than { $mib } MiB, the most that this page opens. The installed commands read more.
file-unreadable = { $name } could not be read.
download-failed = Part of this page did not load
download-failed-text = Check your connection and reload the page. Your work is kept.
browser-limit = A limit of this browser
browser-limit-memory = The browser ran out of memory. The installed commands have more.

## Solving.

input = Input
generate = Generate one
small = Small
medium = Medium
large = Large
input-placeholder = Paste an input here.
linked = This input came from a link. Your own is kept.
own-input = Show mine
set-aside = Your earlier input is kept.
restore-input = Bring it back
fault-at = This cannot be read, at line { $line }, column { $column }
no-input = Paste an input, and its answer and its replay appear at once.
solving = Solving… Changing the input stops this.
answer = Answer
limits = Under the contest's limits, it is
case-to-replay = Case to replay, of { $count }
replay = Step by step
no-replay = There is no replay of this input
link-damaged = This link is damaged
link-damaged-text = It may have been cut short on its way. Ask for it again, or for the input itself.

## Judging.

code = Your Python
code-placeholder = Paste your solution here, just as it is. Debug prints and input.txt are no trouble.
code-stays-here = Your code stays in this browser. It is never sent anywhere.
unsaved = This browser does not let the page save your work. Keep a copy before you leave.
replace-code = This erases the code that is in the editor. Go on?
example-code = Example code
edited = The code has changed since this result.
judge = Judge
stop = Stop
welcome = Find the input that breaks your code
welcome-paste = Paste your Python solution, and press Judge.
welcome-counterexample = It runs on hundreds of inputs. One that it fails is cut down to a few lines.
welcome-cause = See the step at which a variable first goes wrong, and the line that wrote it.
try-example = Try it on a program with a bug
no-code = There is no code yet
no-code-text = Paste your solution into the editor, or open its file.
python-only = This does not look like Python
python-only-text = This page judges only Python. To judge C++, C or Java, install the judge on your computer.
python-downloading = Downloading Python, for the first judging
python-starting = Starting Python
go-to-line = Go to line { $line }
what-should-happen = What should happen on this input
times-differ = Times in a browser are not contest times: Python is slower here.
left-out =
    To save time, { $count } of the large cases were left out, so this does not show that your program is fast
    enough. Every small one was run. The installed commands run them all.
left-out-of-suite = They were random ones, except for these from the fixed suite: { $names }.
slow-here = It did not finish in this browser
slow-here-text =
    That may be a limit of the browser, and no bug of yours. The installed commands can tell.
module-not-here =
    Python in a browser has no module `{ $name }`, so your program was not judged. If you do not use
    it, remove its import. The installed commands use your own Python.
python-gave-out =
    The browser's Python stopped working, or could not be interrupted, on the input below. That is
    no verdict on your code. Very deep recursion or one huge operation can do it. The installed
    commands can judge such a program.
stopped = Stopped
stopped-before-verdict = It had not reached a verdict.
stopped-before-cause = This counterexample is certain, but its cause was not found yet.
