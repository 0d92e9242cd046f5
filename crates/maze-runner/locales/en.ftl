## The input and its errors.

side = the side N
runner-count = the number of runners M
second-count = the number of seconds K
cell = a cell (0 empty, or a wall's strength)
row = the row r
column = the column c
exit = the exit
runner-of = runner { $number } of { $count }
runner-on-wall = runner { $number } is on the wall at { $pos }; expected an empty cell
runner-on-exit = runner { $number } starts on the exit at { $exit }; no runner may
runner-outside = runner { $number } is outside the maze
exit-on-wall = the exit is on the wall at { $exit }; expected an empty cell
exit-outside = the exit is outside the maze
not-square = the maze is { $rows } by { $cols }; expected a square
wall-too-strong = the wall at { $pos } is stronger than { $most }
