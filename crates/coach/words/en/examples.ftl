# The teacher's own sentences in the worked examples of Sudoku.

## The rules

rule-rows = Every row holds the digits 1 to { $last }, each exactly once.
rule-columns = Every column holds the digits 1 to { $last } too.
rule-boxes = A box is a group of cells inside thick lines. Every box holds the digits 1 to { $last } too.
unit-is-full = { $unit } is finished: no digit is missing, and none comes twice.
cell-name = The marked cell lies in { $row } and { $column }, so it is called { $cell }.

## Singles

count-through = Go through the digits in order, and look for each of them there. Which can you not find?
two-empty = Only two cells of { $unit } are empty: { $cells }.
which-goes-where = One goes in each cell, but which goes where?
look-across = Look along the lines that cross the two cells.
other-cell = That leaves the { $digit } for { $cell }, and both are placed.
take-digit = Start with a digit that is on the board many times. Here we take the { $digit }.
which-cell = Which of its empty cells can take it?
follow-lines = Follow those lines with your finger, and leave out every empty cell that they cross.
choose-cell = This time start from a cell, and not from a digit. Choose one whose row and column have many digits.
every-digit = At first any digit might go there.
cross-them-out = None of these can go there, so cross them out.
one-digit-left = Just one digit is not crossed out.

## Writing candidates

one-cell-first = Let us work one cell through.
write-what-is-left = The candidates of { $cell } are { $digits }: write them small in the cell.
same-for-line = Do the same for the other empty cells of { $unit }. What do you notice in the notes?
lone-note = { $cell } has a single candidate, so write { $digit } there.
clean-notes = Whenever you write a digit, erase it from the notes in its row, its column and its box.

## Lines and boxes

no-need-to-know = We cannot tell yet which of these cells it is, and we do not need to.
helps-elsewhere = Now use that somewhere else.

## Pairs

write-the-unit = Write the candidates of every empty cell in { $unit }.
ask-naked-pair = Then ask yourself: do two cells have the same two candidates, and no others?
ask-hidden-pair = Then count the cells in which each digit is written, and ask yourself: are there two digits that have only the same two cells?
written-only-in = Yes: { $digits } are written only in { $cells }.
look-again = Now look at the notes that are left.
write-in-both = Write it small in both cells.
second-digit = Try another digit that the box lacks.
seemed-open = That helps with a third digit: until now the { $digit } seemed to fit { $cells }.
third-digit = Treat the two cells as filled, and look for the place of that third digit.
