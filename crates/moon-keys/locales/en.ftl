## The input and its errors.

row-count = the number of rows N
column-count = the number of columns M
alphabet = `.`, `#`, `0`, `1`, a key a..z or a door A..Z
no-start = the maze has no start; expected exactly one `0`
second-start = a second start `0`, after the one at { $first }; expected exactly one
letter-o-help = this is the letter O: did you mean the digit `0`?
late-letter = `{ $letter }` is at { $pos }; the contest has only a..{ $key } and A..{ $door }
no-exit = there is no exit `1`; the contest has at least one
over-budget = the search would pass its memory budget of { $budget }
