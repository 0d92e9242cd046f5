list = { $rest } and { $last }
bytes = { $count } bytes
up = up
right = right
down = down
left = left

## Limits. $name is a quantity, such as "the side L".

past-contest-limit = { $name } is { $value }; the contest allows { $min }..{ $max }
past-solver-limit = { $name } is { $value }; expected { $min }..{ $max }
said-of = { $owner }: { $fault }

## The parts of an input, as errors call them.

case-count = the number of cases T
header = the header
row = row { $row } of { $rows }
first-row = the first row

## What a line should hold.

a-grid = a grid
cells = { $count } { $count ->
        [one] cell
       *[other] cells
    }
numbers = { $count } { $count ->
        [one] number
       *[other] numbers
    }
named-numbers = { numbers }: { $names }

## Errors. $part is a part of the input, and $word is quoted from it.

help = help: { $help }
located = line { $line }, column { $column }: { $fault }
not-text = this is binary data, not text
not-text-help = expected plain text in UTF-8, UTF-16 or CP949
empty-input = the input is empty; expected { $expected }
no-data-in-reach = the next { $size } hold only comments and punctuation; delete them
cut-short = the input ends before { $part }; expected { $expected }
wrong-number-count = { $part } has { numbers }; expected { $expected }
wrong-cell-count = { $part } has { cells }; expected { $expected }
line-too-long = { $part } is on a line that is far too long; expected { $expected }
no-spaces-help = put spaces between the numbers
empty-cell = a cell is empty here
empty-cell-help = fill in every cell, or delete the empty row or column
line-numbers = lines { $first } to { $last } start with line numbers
line-numbers-help = delete the numbers in the margin, or copy the input without them

expected-number = expected { $name }, in { $min }..{ $max }
far-too-large = { $part }: { $word } is far too large; { expected-number }
out-of-range = { $part }: { $word } is out of range; { expected-number }
negative = { $part }: { $word } is negative; { expected-number }
not-whole = { $part }: { $word } is not a whole number; { expected-number }
not-a-number = { $part }: { $word } is not a number; { expected-number }
invisible-gap = an invisible character splits these digits: one number or two?
invisible-gap-help = delete it, or put an ordinary space there
thousands = this comma may group thousands: one number or two?
thousands-help = write numbers without thousands separators, with spaces between them

not-a-cell = { $part }: { $word } is not a cell; expected { $alphabet }
hash-help = `#` starts no comment in a drawn grid: use `//`
grid-too-large = the grid is too large; { $name } may be { $max } at most
title-or-row = this line could be a title or the first row
row-in-title = these cells are on the line of a title, but they could be the first row
output-or-row = this line could be the title of a pasted output, or a row
number-or-cell = this could be a line number or a cell
list-or-line = some rows end with a list and some with a line, so this could be a row or part of one
list-or-line-help = put each row on a line of its own
read-without-sizes =
    no line gives the sizes, so the grid was read as { $rows } by { $cols }, from { $top } on line
    { $first } to { $bottom } on line { $last }
add-sizes-help = put a line with the two sizes above the first row

left-over = data is left over; expected the end of the input
pasted-output-help = this looks like the expected output, pasted with the input: delete it
pasted-note-help = this looks like a note, pasted with the input: delete it
small-header-help = the counts in the header may be too small
uncounted-cases-help = this looks like several cases: put their count on the first line and use --cases
more-cases-help = this looks like several cases: raise the count on the first line
use-cases-help = this is a count and then that many cases: use --cases
drop-cases-help = this is one case with no count above it: leave out --cases
