## The engine's messages that advise an option of the command line, which the page lacks.

uncounted-cases-help = this looks like several cases: put their count on the first line
use-cases-help = this is a count and then that many cases: check that the count is right
drop-cases-help = this is one case with no count above it
raise-budget = { $error }. The installed commands may use more.
board-too-large = This page draws boards up to { $side } cells a side. The installed commands show larger ones as text.
page-too-large = The replay would be larger than { $mib } MiB. The installed commands can show a part of it.
hint-passes-again =
    Your program is not repeatable: it failed this input, and then passed it when run again. Look for
    random numbers, or a set whose order matters.

## Those that quote a line, with backticks so that the page shows it as code.

quoted-line = Line { $line }: `{ $code }`
fix-changes = Change it to: `{ $code }`
fix-adds = Add above it: `{ $code }`
last-written = Line { $line } last wrote the wrong value: `{ $code }`
