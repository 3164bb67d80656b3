# Each unit's title, its goal, and the usual mistake, which is told to the teacher.

rules = Sudoku: the rules on a 4×4
rules-goal = Know the three rules, and fill the last empty cell of a row, a column or a box.
rules-mistake = Pupils check the row and the column, and forget the box. Have them name all three before they write a digit.

twenty-one = The 21 game
twenty-one-goal = Win the 21 game every time that you start, with stones and by counting.
twenty-one-mistake = Pupils think only when few stones are left, and by then the game is decided. Ask them which numbers they want to leave before the first move.

missing-digits = Missing digits on a 6×6
missing-digits-goal = Finish a line that lacks two or three digits, by looking at what crosses it.
missing-digits-mistake = Pupils put the missing digits in whichever order comes first. Ask them why the other order is impossible.

presses = Lambada: what a press does
presses-goal = See the plus signs that made a board, even where they overlap.
presses-mistake = Pupils press only lit lamps. Where two plus signs overlap, the right button can be dark.

hidden-single = One place for a digit, on a 6×6
hidden-single-goal = Find the one cell of a box, a row or a column where a digit can go.
hidden-single-mistake = Pupils write a digit because it fits, though it fits another cell too. Have them cross out every other cell first.

chase = Chasing the lights
chase-goal = Solve a 4×4 board row by row, without trial and error.
chase-mistake = Pupils press the lit lamp itself, or go back to a row that is finished. On paper they also forget that a press changes its own row; have them redraw the next row each time.

small-grids = Revision: small grids
small-grids-goal = Choose for yourself between missing digits and one place for a digit.
small-grids-mistake = Pupils keep to the method that worked last, and guess when it stops working. Tell them to change the method when they are stuck.

limits = The game with any limit
limits-goal = Find the safe numbers for any limit, and the first move from any heap.
limits-mistake = Pupils leave multiples of the limit, and not of the limit plus one. Let them find out how many stones two moves can always make together.

nine = The first 9×9
nine-goal = Solve an easy 9×9 by taking one digit at a time through all the boxes.
nine-mistake = Pupils jump about the large grid. Have them finish one digit in every box before they take the next.

table = Lambada's table
table-goal = Solve a board whose chase leaves lamps lit, by looking up the top row.
table-mistake = Pupils press above the lamps that are left, in place of the buttons that the table names. When they add two rows of the table, they forget that a lamp in both cancels.

naked-single = One digit for a cell
naked-single-goal = Find a cell whose row, column and box leave it only one digit.
naked-single-mistake = Pupils leave out the box, or lose count. Have them write all the digits in the margin and cross them off.

misere = When the last stone loses
misere-goal = Change the safe numbers when the last stone loses.
misere-mistake = Pupils play as before, and try to turn round at the last move. The safe numbers differ from the first move on.

lines-and-boxes = Lines and boxes
lines-and-boxes-goal = Use a digit whose line is known, though its cell is not.
lines-and-boxes-mistake = Pupils use the line although the digit has a place off it too. Have them mark every place of the digit first.

one-heap = Revision: games with one heap
one-heap-goal = Read the rules of a game, and work out its safe numbers.
one-heap-mistake = Pupils carry over the numbers of the game before. Have them say the limit, and who wins at the end, before they start.

notes = Writing candidates
notes-goal = Write all the candidates of a line, and nothing else.
notes-mistake = Pupils note only the digits that seem likely. A cell with too few notes leads to a wrong digit later, so have them test every digit in order.

quiet = Quiet patterns: the fewest presses
quiet-goal = Solve a 5×5 board in the fewest presses possible.
quiet-mistake = Pupils count a button that they pressed twice, or stop at the first solution. Have them rub out double presses, and then try all three patterns.

naked-pair = Naked pairs
naked-pair-goal = Find two cells that share their only two candidates, and clear the cells around them.
naked-pair-mistake = Pupils take a cell with a third candidate for half of a pair, or erase notes outside the row, column or box of the pair.

heaps = Nim with several heaps
heaps-goal = Win with several heaps, by leaving every group with a twin.
heaps-mistake = Pupils split a heap into two groups of the same size. Have them always take out the largest group first.

hidden-pair = Hidden pairs
hidden-pair-goal = Find two digits that fit only the same two cells, in a box and in a line.
hidden-pair-mistake = Pupils mix it up with the naked pair, and erase in the wrong cells. Here the other notes go from the two cells themselves.

large = Lambada on a 9×9
large-goal = Solve a board of contest size, and shorten the solution with quiet patterns.
large-mistake = One slip in a long chase spoils the bottom row. Have pupils work in pairs, where one presses and the other checks each row.

all-methods = Revision: every method on a 9×9
all-methods-goal = Solve a 9×9 without being told which method it needs.
all-methods-mistake = Pupils write notes in the whole grid at once, and drown in them. After each new digit they should go back to the easiest method.

jigsaw = Jigsaw Sudoku
jigsaw-goal = Use the methods that you know in regions of any shape.
jigsaw-mistake = Pupils still think in rectangular boxes. Let them colour the regions lightly before they start.

consecutive = Consecutive Sudoku
consecutive-goal = Use both the bars and the places that have none.
consecutive-mistake = Pupils forget that a missing bar is a clue, and then find two solutions.

contest = Revision: a contest round
contest-goal = Solve a classic, a jigsaw and a consecutive 6×6 one after another, as in a school contest.
contest-mistake = Against the clock, pupils guess and do not check. Have them read every row once more before they hand in.
