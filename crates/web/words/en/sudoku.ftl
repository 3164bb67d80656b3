## Sudoku

sudoku-grid = Sudoku grid, { $side } by { $side }
cell-place = row { $row }, column { $column }
cell-empty = empty
cell-given = given { $digit }
cell-notes = notes { $notes }
cell-wrong = clash or mistake
cell-hinted = part of the hint
erase = Erase
notes = Notes
enlarge = Enlarge
make-step = Make this step
ask-cell = What goes in the selected cell?
its-lesson = The lesson on this technique
back-to-correct = Back to the last correct position
all-right = Everything so far is right.
went-back = { $count ->
        [one] 1 move was
       *[other] { $count } moves were
    } taken back. Everything here is right; Undo returns.
wrong-erased = The wrong digits are erased. Everything here is right.
notes-count = Hints take a cell's notes as all that can go there.
put-notes-back = Fill in the notes of these cells
notes-put-back = Your digits are right. Some cells lacked a note, and now have every digit that fits.
full-but-wrong = The grid is full, but something is wrong. A hint will show what.
choose-cell = Choose an empty cell first.
sudoku-solved = Solved. Well done!
notes-task = Write every candidate of each empty cell in row { $row }, and nothing else. Right so far: { $count } of { $total }.
notes-done = All the notes of this row are right. Well done!
another-puzzle = Another one
new-puzzle = New puzzle
practice = Practice
fill-notes = Fill in all notes
show-steps = Step by step
enter-puzzle = Enter your own puzzle
techniques = Techniques
settings = Settings and keys
highlights = Highlight the row, column, box and digit
clashes = Mark clashes
cleans-notes = Clean notes automatically
timer = Show the time
cell-names = Names of cells
sudoku-keys = Arrows move, and with Shift select more cells. Digits write, and with Shift make notes. N switches notes on and off, Delete erases, Ctrl+Z and Ctrl+Y undo and redo, H gives a hint, and ? asks about the selected cell.
letter-keys = The keys A to { $last } write those letters.
layer = What to enter
layer-digits = Digits
layer-digits-help = Type the printed digits row by row; 0 skips a cell. If one is mistyped, hamle finds it.
layer-regions = Regions (jigsaw)
layer-regions-help = Give each region a number, and type every cell's number row by row. The walls appear as you type.
layer-parity = Even and odd cells
layer-parity-help = Select the marked cells, then say what they are.
layer-bars = Bars (consecutive)
layer-bars-help = Select a cell, then put a bar to its right or below it. Pressing again takes it away.
layer-cages = Cages (killer)
layer-cages-help = Select the cells of one cage, type its sum, and make it. To change a cage, make it again; Erase removes it. With the keyboard, hold Shift to select several.
has-diagonals = The diagonals count
has-bars = Neighbours without a bar are not consecutive
choose-cells = Select cells on the grid first.
mark-even = Even
mark-odd = Odd
bar-right = Bar to the right
bar-below = Bar below
cage-sum = Sum
make-cage = Make cage
cage-overlap = { $cells } { $count ->
        [one] is
       *[other] are
    } in another cage already.
take-cells = Move to the new cage
remove-cage = { $count ->
        [one] Remove the other cage
       *[other] Remove the other cages
    }
cage-too-large = A cage has at most { $most } cells.
cage-range = Cells selected: { $count }. Their sum can only be from { $least } to { $most }.
regions-unfinished = The regions are not finished: { $count ->
        [one] the marked cell has
       *[other] the { $count } marked cells have
    } no number yet. If this is no jigsaw, press Clear.
variant = Variant
classic = Classic
jigsaw = Jigsaw
diagonal = Diagonal
odd-even = Odd-even
consecutive = Consecutive
killer = Killer
blank = Blank
new-grid = New empty grid
check-and-play = Check, play
paste-here = Or paste it, in any layout
read-text = Read the text
or-file = Or open a file
read-as-classic = Read it as a classic Sudoku
read-as-diagonal = Read it as a diagonal Sudoku
read-as-hex = Read its digits as 0 to F
read-as-16 = Read it as one 16×16
marked-differ = Two of the solutions differ in the marked cells.
step = Step
skip-singles = Skip the easy steps
back-to-puzzle = Back to the puzzle
steps-from-start = Your position has a mistake, so these steps start from the printed digits.
techniques-help = From the easiest on. Each has a short lesson, an example, and puzzles that need it.
short-path = A shorter way, with harder steps
easy-path = The way with the easiest steps
first-steps = First steps
further-steps = For hard puzzles
expert-steps = For experts
practised = practised
example = In this example
how-to-find = How to find it
the-rules = The rules
practise = Practise it
all-techniques = All techniques
