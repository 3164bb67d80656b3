## Fields. A door names them in its own way, as “limit” or --limit.

missing-field = { $field } is missing
unknown-field = there is no field { $field } here, only { $known }
bad-value = { $value } does not suit { $field }; expected { $expected }
bad-kind = { $value } does not suit { $field }
bad-bytes = { $field } cannot be read: { $reason }
conflict = { $field } cannot be used with { $other }
needs = { $field } needs { $other }
at-most = { $field } may be at most { $most }
too-much-work = that is too much for one request: { $field } may be at most { $most }. The command line has no such limit
too-many-solutions = a { $width }×{ $height } board has too many solutions for the shortest to be found here. The command line has no such limit
on-line = Line { $line }: { $text }

## Operations

several-puzzles = that is more than one puzzle; send one at a time
misfit = { $field } do not fit this puzzle
count-stopped = counting stopped at { $limit } solutions; raise that with { $field }
other-size = { $field } cannot be used with { $file }, which is { $width }×{ $height }
nothing-to-take = a move must take at least one stone
review-21 = to review the 21 game, add { $field } 3
illegal-move = move { $ply } ({ $chosen }) is not allowed. { $reason }
cell-outside = a { $size } grid has no cell { $cell }
cell-filled = { $cell } is filled already, and its digit is right.
press-outside = one of those presses is not on the board
damaged-set = the saved puzzles of these sheets are damaged
no-key = a lesson alone has no answer key
no-puzzles = { $field } 0 is only for a lesson as a hand-out: add { $lesson } to a worksheet, or ask for 1 or more
only-contest = { $field } is only for a contest: set { $layout } to contest
only-book = { $field } is only for a book: choose book for { $layout }
only-tournament = { $field } is only for a Nim tournament: choose tournament for { $layout }
not-in-tournament = { $field } does not go with a tournament, in which each match has a card of its own
nothing-to-mark = { $field } is for worksheets with puzzles, and for contests
one-book = a book is made once, so leave { $field } out
empty-name = { $field } needs at least one pupil, and a name for each
draw-not-unique = only a puzzle with exactly one solution can be drawn solved
one-value = { $field } takes a list only for sheets
list-for-new-boards = { $field } takes a list or a range only where several new boards are made
sheet-not-unique = { $file }:{ $line }: only a puzzle with exactly one solution can be printed
play-not-unique = only a puzzle with exactly one solution can be played
too-few-boards = only { $made } of { $count } boards were made; no more different ones could be found
stopped = the time ran out before the result was ready
boards-stopped = the time ran out after { $made } of { $count } boards
format-lacks-rules = the { $format } format cannot hold this puzzle's rules, and without them it is another puzzle; record and fpuzzles hold them all
one-variant = { $field } takes a list only for sheets; join the rules of one puzzle with +, as in jigsaw+diagonal
format-lacks-size = the { $format } format holds only 9×9 puzzles, and this one is { $size }
format-drops-progress = the { $format } format holds only the givens; hodoku and opensudoku keep entries and pencil marks too
too-large-for-svg = an SVG holds at most { $most } cells; write a .pbm image instead
setup-no-move = with these settings nobody can move
setup-too-large = this position is too large for the bots and the hints; choose smaller heaps
setup-count = counting takes one target and a limit, not several heaps or a list of amounts
not-a-move = That is not a move that I can read.

## What a value should be

expect-one-of = one of { $names }
expect-language = tr or en
expect-number = a whole number from 0 to 10^19
expect-positive = a whole number from 1 to 10^19
expect-sudoku-size = 4, 6, 9, 12 or 16
expect-board-size = a width and a height from 1 to 20000, such as 9x8
expect-technique = a technique; “hamle sudoku techniques --list” names them
expect-unit = the number of a unit; “hamle course” lists them
expect-variant = jigsaw, diagonal, odd-even, consecutive, killer or classic, or several joined by +
expect-level = easy, medium, hard, expert or extreme
expect-ratings = a rating or a range with the lower end first, such as 4.2, 3..4.4 or 8..
expect-takes = amounts from 1 with commas between them, such as 2,3,7
expect-move = a heap and an amount, such as 2:3
expect-bot = easy, medium or hard
expect-per-page = 1, 2, 4 or 6
expect-paper = a4, letter, a5 or 6x9
expect-clues = a number or a range with the lower end first, such as 28 or 24..30
expect-presses = a whole number, or a range with the lower end first, such as 4 or 2..6
expect-depth = 1, 2, 3 or 4
expect-cells = r4c2 or b4
expect-cell = a cell, such as r4c2 or b4
expect-target = on or off
expect-corners = x and y of each of the four corners, such as 20,30,410,25,420,400,15,410
expect-grid = the cells of a grid on one line
only-nine = only a 9×9 has a canonical form, and this is a { $side }×{ $side }
only-classic = only the givens of a classic puzzle can be rearranged; this one has further rules or clues

## Why a grid of a picture was not simply read

scan-cells = Some cells cannot be read with certainty.
scan-blurred = The picture is too blurred to read. Take it again in better light, and hold the camera still.
scan-cut-off = A part of the grid is outside the picture.
scan-marks = The grid seems to have cages, lines or other marks, and only classic Sudoku is read from a picture.
scan-regions = The grid seems to have regions of its own, and only classic Sudoku is read from a picture.
scan-no-solution = As they were read, the printed digits have no solution.
scan-several-solutions = As they were read, the printed digits have more than one solution. One may have been missed, or the puzzle may have a rule of its own.
scan-no-grid = No Sudoku of 4×4, 6×6 or 9×9 was found. Take the picture from above, with the whole grid in view.
scan-check = { $why } Check { $cells }.
