## The input and its errors.

side = the side L
knight-count = the number of knights N
order-count = the number of orders Q
cell = a cell (0 empty, 1 trap, 2 wall)
row = the row r
column = the column c
height = the height h
width = the width w
health = the health k
knight-number = the number i of a knight
direction = the direction d (0 up, 1 right, 2 down, 3 left)
knight = knight { $number }
knight-of = knight { $number } of { $count }
order-of = order { $number } of { $count }
knight-sticks-out = knight { $number } sticks out: it reaches { $last } on a board of side { $side }
knights-overlap = knight { $number } overlaps knight { $rival } at { $pos }; knights start apart
knight-on-wall = knight { $number } stands on the wall at { $pos }; knights start off walls
knight-off-board = knight { $number } is not a rectangle of cells on the board
not-square = the board is { $rows } by { $cols }; expected a square
order-to-nobody = order { $number } goes to a knight that does not exist
