# One message for each cause that a reader reports, with its fields as variables.

not-text = this is not text; expected a text file or an xlsx workbook, or for a Sudoku a JPEG, PNG or WebP picture
line-too-long = the line is longer than the limit of { $most } bytes
too-deep = nested deeper than the limit of { $most } levels
workbook-too-large = the workbook unpacks to more than the limit of { $most_megabytes } MB; save it as CSV
broken-workbook = this is not a readable xlsx workbook; save it as xlsx or CSV
broken-xml = the XML is broken or cut short here
foreign-xml = expected an OpenSudoku file, but this XML starts with <{ $root }>
unclosed = the list or object that starts here is broken or cut short; a bracket or a quote may be missing
nothing-found = found no puzzle in this input
formula-without-value = this row has a formula whose value is not stored, and such cells are read as empty; open the workbook in a spreadsheet program and save it again
columns-skipped = cells past column { $most } are not read
not-rows = only the rows of CSV and of JSON Lines can be kept, with a whole puzzle in each; save the file as one of those
row-too-wide = this row has more fields than the table has columns, so its results stand further right
quote-not-closed = a quoted field starts in this row and never ends, so the row is read by itself
line-skipped = this line is taken for a title or a rule, and not read
other-game = this saved game is of another puzzle, or is cut short
other-format = this is not in the format “{ $format }” that --from names

## Sudoku

cell-count = found { $found } { $found ->
        [one] cell
       *[other] cells
    }, expected { $expected }
row-length = this row has { $found } { $found ->
        [one] cell
       *[other] cells
    }, expected { $expected }
row-count = the grid that starts here has { $found } rows, expected { $expected }
symbol = found “{ $found }”, expected a digit from 1 to { $highest ->
        [12] C
        [16] G
       *[other] { $highest }
    } or a blank such as “.”
rounded-number = a spreadsheet has rounded this puzzle as if it were a number; format the column as text, or write the blanks as “.”
unclear-edges = empty rows or columns leave it unclear where this grid starts; write 0 in its empty cells
unclear-size = these lines could be one 16×16 puzzle or sixteen 4×4 puzzles; decide with --size 16 or --size 4
unclear-zero = 0 could be a blank here or a digit; { $side ->
        [16] if the digits are 0 to F add --hex
       *[other] if the digits count from 0, add 1 to each
    }, and otherwise use one mark for all blanks
variant-name = { $variant ->
        [killer] killer Sudoku
        [jigsaw] jigsaw Sudoku
        [diagonal] diagonal Sudoku (Sudoku X)
        [hyper] hyper Sudoku (Windoku)
       *[other] { $variant } Sudoku
    }
variant = this is { variant-name }, { $variant ->
        [killer] but its cages are not given in a form that hamle reads
        [jigsaw] but its regions are not given in a form that hamle reads
        [odd-even] but its marks are not given in a form that hamle reads
        [consecutive] but its bars are not given in a form that hamle reads
        [diagonal] but it does not say that both diagonals count; if they do, add --diagonals
       *[other] whose rule hamle lacks
    }
variant-title = the text with this puzzle says { variant-name }; { $variant ->
        [diagonal] if it is one, add --diagonals, and
       *[other] hamle will not solve it without that rule, but
    } if this puzzle is classic, add --classic
box-shape = boxes that are { $rows } high and { $columns } wide are not supported; expected 2×2, 2×3, 3×3, 3×4 or 4×4
solo-seed = this is a random seed of Solo, not a puzzle; copy the id under Game > Specific instead
candidate = found “{ $found }”, expected a candidate as digit, row and column, such as 537
no-such-field = --pick asks for puzzle { $wanted }, but this line has fewer
several-puzzles = this line holds more than one puzzle and only the first is read; choose with --pick
solution-as-puzzle = this looks like the solution of the puzzle before it, but is read as a puzzle; skip such solutions with --with-solutions
puzzle-in-comment = this comment holds a puzzle, which is not read
section-skipped = only the [Puzzle] section is read; this one is skipped
unsupported-size = this looks like { $side }×{ $side } Sudoku; hamle plays 4×4, 6×6, 9×9, 12×12 and 16×16
no-puzzle-in-record = unlike the records beside it, this one holds no puzzle that can be read
no-puzzle-in-link = this link holds no puzzle in a form that hamle reads
left-over = “{ $name }” on line { $at } is not read, and without it hamle finds no single solution. It may be a rule, such as the cages of a killer; if it is none, add --classic
left-over-unneeded = “{ $name }” is not read; the puzzle has exactly one solution without it
late-field = “{ $name }” may be a rule, but comes after so many puzzles that they were read without it; move it before them, or add --classic
told-rule = “{ $name }” states a rule that hamle does not read; if this puzzle is classic, add --classic
wrong-solution = the solution that is stored with this puzzle does not solve it

## Lambada

expected-size = expected the board's width and height, such as “9 9”
board-size = a board's width and height must be from 1 to { $most }
expected-cell = expected a cell as two numbers, “x y”
not-a-number = found “{ $found }”, expected a whole number
off-board = the cell { $x } { $y } is off the board; x runs from 1 to { $width } and y from 1 to { $height }
missing-target = the target is missing; expected a last line with 1 (all on) or 0 (all off)
bad-target = found only “{ $found }”; expected a cell as “x y”, or the target: 1 (all on) or 0 (all off)
after-target = the lone number on line { $target_line } is the target, so nothing may follow it; a lamp needs both x and y
lamp-symbol = found “{ $found }”, expected “#” for a lit lamp or “.” for a dark one
broken-image = this PBM image is broken or cut short
image-size = the image is { $width }×{ $height }, which is not the size of the board
lamp-twice = the lamp { $x } { $y } is listed twice; it counts as lit
target-assumed = the file gives no target, so all lamps are to be off; choose with --target
title-skipped = this line is taken for a title, not for the board's size
expected-count = expected the number of presses, or -1
count-differs = the count is { $stated }, but { $listed } { $listed ->
        [one] press follows
       *[other] presses follow
    }
far-too-many-presses = the count is { $stated }, but far more presses follow
unclear-lamp = “{ $found }” could be a lit lamp here or a dark one; write “#” for lit and “.” for dark
several-boards = a second board starts here, but only one can be used; put it in a file of its own
size-differs = the picture under this line is { $width }×{ $height }, not this size
empty-cells-dark = empty cells are read as dark lamps, which gives a { $width }×{ $height } board; if that is wrong, write 0 in them
gap-in-board = the rows from here on are read as more of the same board; if they are another, put a title above them
gap-between-boards = the rows from here on are read as another board; if they are more of the same, remove the gap
row-as-square = this row is read as a { $side }×{ $side } board; if it is a board of one row add --from grid, and otherwise --from line
rows-may-be-boards = each line here is read as one row, but could be a whole { $side }×{ $side } board; if so add --from line, and otherwise --from grid
side-by-side = these rows could be one board, or { $count } boards side by side; for one add --from grid, and otherwise put the boards under one another
stacked = the rows under this number could be one board, or { $count } boards of { $width }×{ $height }; for one add --from grid, and otherwise --size { $width }x{ $height }
solution-skipped = the rows under this title are taken for a solution, and not read
lambada-left-over = “{ $name }” could be more lamps or another rule, and hamle cannot read it as either; if it is neither, remove it
sheet-skipped = only the first sheet is read, and not “{ $name }”
broken-flip = this is not a whole game id of Flip; copy the one under Game > Specific
flip-shapes = in this game of Flip the presses flip random shapes; hamle plays only crosses

## Nim

expected-heaps = expected the heaps of one position, such as 3 5 7
too-many-heaps = the file has more than the limit of { $most } heaps
count-skipped = this lone number is taken for a count of what follows, not for a position; if it is one, add --from line
leading-counts = the first number on each line is taken for the count of its heaps; if it is a heap add --from line, and otherwise --from counted
leading-heaps = the first number on each line is read as a heap, but could be the count of the others; if so add --from counted, and otherwise --from line
leading-ids = the first number on each line is read as a heap, but could number the lines; if so write it as “1)”, and otherwise add --from line
count-as-heap = this lone number is read as a position of one heap, but could count what follows, though that does not add up; if it is a count, check the file, and otherwise add --from line
column-numbers = this line is taken for the numbers of the columns, and not read; if it is a position, add --from line
nim-left-over = “{ $name }” could be more heaps or another rule, and hamle cannot read it as either; if it is neither, remove it
nim-rule = “{ $name }” states other rules than this command's; give the same ones with --misere, --limit or --takes

other-rule = this puzzle has “{ $name }”, which stands for a rule that hamle lacks; without it, it would be another puzzle
one-diagonal = only one diagonal counts in this puzzle, and hamle plays only those in which both do
broken-rule = “{ $key }” cannot be read; expected { $key ->
        [cages] a list such as {"[{\"sum\":9,\"cells\":[\"r1c1\",\"r2c1\"]}]"}
        [consecutive] pairs of cells such as {"[[\"r1c1\",\"r1c2\"]]"}
        [diagonals] true or false
        [marks] a list of digits for each cell
        [difference] two cells for each dot
       *[grid] as many rows and columns as “size” says
    }
rule-cells = “{ $key }” has { $found } cells, but the puzzle has { $expected }
no-such-cell = “{ $found }” is not a cell of this grid; expected a row and a column, such as r1c2
region-size = the region at { $cell } has { $found } cells, expected { $expected }
regions-alone = these look like the regions of a jigsaw; put them right after its clues
parity-mark = “parity” has “{ $found }” for { $cell }; expected e for even, o for odd, or a dot
even-and-odd = { $cell } is marked as both even and odd
not-neighbours = a bar joins { $one } and { $other }, which are not neighbours
cages-overlap = { $cell } is in two cages, or twice in one
cage-size = the cage at { $cell } has { $found } cells, but there are only { $most } different digits
cage-sum = the cage at { $cell } has the sum { $sum }, but its cells can only make { $least } to { $most }
cage-without-sum = the cage at { $cell } has no sum, and hamle plays only cages with one
broken-fpuzzles = no whole puzzle of f-puzzles is in this; it may be cut short, or in SudokuPad's own format, which hamle does not read
short-link = a short link does not hold its puzzle, which only that site's server has; use the long link, with ?load= or fpuzzles in it
broken-solo = the regions or cages of this Solo id are missing or cut short

## Class lists

no-names = there are no names here; write one pupil on each line
name-column-unclear = more than one column could hold the names; put “Name”, or “Name” and “Surname”, over the right ones
not-a-name = “{ $text }” looks like a title or a total, and gets no sheet
doubtful-name = “{ $text }” gets a sheet, but looks unlike the other names; remove the line if it is no pupil
list-in-web-page = this file is a web page, whatever its name says; open it in a spreadsheet program, and save it as xlsx or CSV
class-list-too-long = a class list can have at most { $most_rows } rows and { $most_megabytes } MB

## Pictures of a Sudoku

not-picture = this is not a JPEG, PNG or WebP picture
heic = HEIC and AVIF pictures cannot be read here; save it as JPEG, or choose it in the web app with a browser that shows it
damaged-picture = the picture is damaged or incomplete; copy it again, or take another
picture-too-long = the picture is larger than the limit of { $most_megabytes } MB
too-many-pixels = the picture has { $width }×{ $height } pixels, and the limit is { $most_megapixels } million; make it smaller
no-grid = no Sudoku of 4×4, 6×6 or 9×9 was found in the picture; take it again from above, with the whole grid in view
blurred = the picture is too blurred to read; take it again in better light, and hold the camera still
doubtful-picture = this grid cannot be read with certainty; “hamle sudoku scan” shows what was read and what is in doubt
variant-picture = this grid has cages, marks or regions of its own, and only classic Sudoku is read from a picture; “hamle sudoku scan” shows its digits
no-such-grid = there is no grid number { $wanted } in the picture, which has { $found }
