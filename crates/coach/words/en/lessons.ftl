# Each technique's name, other names that flags accept, and its lesson.

rules = The rules
rules-aliases = classic, sudoku, how to play
rules-lesson =
    Fill the empty cells so that every row, every column and every box holds each digit exactly
    once. The printed digits never change. A puzzle has one solution and you never have to guess, so
    write a digit only when you can say why.

full-house = Full house
full-house-aliases = last cell
full-house-lesson =
    When a row, a column or a box has one empty cell, the digit that it lacks goes there. Count up
    from 1 until one is missing.

missing-digits = Missing digits
missing-digits-aliases = missing digits
missing-digits-lesson =
    Find a row or a column with only two or three empty cells, and say which digits it lacks. Then
    try each of those in each empty cell. If the cell's other line or its box has that digit
    already, the digit must go in another of the cells.

hidden-single = Hidden single
hidden-single-aliases = cross-hatching
hidden-single-lesson =
    Choose a digit that is on the board many times. A row or a column that has it cannot have it
    again. Follow those lines into a box that lacks the digit: if just one cell stays open, the
    digit goes there. The same works in a row or a column.

naked-single = Naked single
naked-single-aliases = naked single
naked-single-lesson =
    Pick a cell where a crowded row meets a crowded column. Cross off every digit in its row, its
    column and its box. If one digit is left, it goes there.

pointing = Pointing
pointing-aliases = pointing
pointing-lesson =
    Look out for this whenever a digit has just two or three places in a box. If they all lie in one
    row or column, you do not know its cell yet, but you know its line. So it cannot be anywhere
    else on that line. That often leaves it one place in a neighbouring box.

claiming = Claiming
claiming-aliases = box/line reduction
claiming-lesson =
    This is pointing the other way round. If a digit's places in a row all lie in one box, then in
    that box the digit can go only in this row. The same goes for a column.

naked-pair = Naked pair
naked-pair-aliases = naked pair
naked-pair-lesson =
    Look for two cells of one row, column or box that have the same two candidates and no others.
    One takes each digit, so you can erase both digits from the other cells there.

hidden-pair = Hidden pair
hidden-pair-aliases = hidden pair
hidden-pair-lesson =
    If two digits fit only the same two cells of a row, a column or a box, those cells are theirs.
    Erase every other candidate from the two cells.

hidden-pair-box = Hidden pair in a box
hidden-pair-box-aliases = hidden pair in a box
hidden-pair-box-lesson =
    Whenever a digit has just two places in a box, pencil it into both. If a second digit gets the
    same two cells, treat them as filled. A third digit may then have one place left.

hidden-pair-line = Hidden pair in a line
hidden-pair-line-aliases = hidden pair in a line
hidden-pair-line-lesson =
    Pencil in every candidate of one row or column, and count where each digit appears. If two
    digits appear in only the same two cells, erase the other marks there. That often leaves a digit with
    only one place.

naked-triple = Naked triple
naked-triple-aliases = naked triple
naked-triple-lesson =
    Three cells of one unit that have only three digits between them use up all three. No cell needs
    to have them all. The digits leave the unit's other cells.

hidden-triple = Hidden triple
hidden-triple-lesson =
    Three digits that fit only the same three cells of a unit fill them. Look among the digits with
    two or three places. Other marks in those cells go.

x-wing = X-Wing
x-wing-lesson =
    Find two rows where a digit has two places each, in the same two columns. It takes one diagonal
    of that rectangle or the other, so it leaves the rest of both columns. Rows and columns can swap
    roles.

skyscraper = Skyscraper
skyscraper-lesson =
    Two parallel lines have two places each for a digit, and one place of each is level with the
    other. Those two cannot both have it, so one of the two tops does. Cells that see both tops lose
    it.

two-string-kite = Two-string kite
two-string-kite-aliases = 2-string kite, kite
two-string-kite-lesson =
    A row and a column have two places each for a digit, and one place of each is in the same box.
    Those two cannot both have it, so one of the far ends does. The cell that sees both ends loses
    it.

xy-wing = XY-Wing
xy-wing-aliases = y-wing
xy-wing-lesson =
    A cell with two candidates sees two other such cells. Each shares one of its candidates, and
    both share a third digit. Whichever the first cell takes, one of the others takes the third
    digit, so cells that see both lose it.

swordfish = Swordfish
swordfish-lesson =
    An X-Wing with three lines. If a digit's places in three rows all lie in the same three columns,
    those rows supply all three, and the digit leaves the rest of the columns.

xyz-wing = XYZ-Wing
xyz-wing-lesson =
    An XY-Wing whose first cell also holds the third digit. One of the three cells takes that digit,
    so only cells that see all three lose it.

w-wing = W-Wing
w-wing-lesson =
    Two distant cells have the same two candidates. If both taking the first digit would leave it no
    place in some unit, one of them takes the second. Cells that see both lose the second digit.

unique-rectangle = Unique rectangle
unique-rectangle-lesson =
    Four empty cells in two rows, two columns and two boxes must not end with just two digits,
    because those could swap and a proper puzzle has one solution. Whatever would force that can go.

bug = BUG+1
bug-aliases = bivalue universal grave
bug-lesson =
    Near the end, every empty cell but one may have two candidates. Such a grid would not have one
    solution without the odd cell's extra digit: the one that appears three times in its row, column
    and box. So that digit is right.

empty-rectangle = Empty rectangle
empty-rectangle-lesson =
    A digit's places in a box lie along one row and one column. Find a line with two places for the
    digit, one of them in that row. Then the digit is either in the other place or in the box's
    column, and the cell that sees both loses it.

finned-x-wing = Finned X-Wing
finned-x-wing-aliases = sashimi x-wing
finned-x-wing-lesson =
    An X-Wing spoiled by extra places, the fins, in the box of one corner. Either a fin has the
    digit or the X-Wing holds, so the X-Wing's eliminations inside that box still stand. The corner
    itself may be missing.

simple-colors = Simple colours
simple-colors-aliases = simple colors, colouring, coloring
simple-colors-lesson =
    Take one digit, and link its places wherever a unit has just two. Colour linked cells in turn
    with two colours; one colour is all true. A cell that sees both colours loses the digit, and a
    colour that sees itself is false.

hidden-rectangle = Hidden rectangle
hidden-rectangle-lesson =
    A unique rectangle with one corner of just two candidates. If one of those digits has no other
    places in the row and column of the opposite corner, that corner cannot take the other digit.

naked-quad = Naked quad
naked-quad-aliases = naked quad
naked-quad-lesson =
    Four cells of one unit that have only four digits between them use up all four, so those digits
    leave the unit's other cells.

hidden-quad = Hidden quad
hidden-quad-lesson =
    Four digits that fit only the same four cells of a unit fill them, so other marks in those cells
    go. It hides in units that are nearly empty.

jellyfish = Jellyfish
jellyfish-lesson =
    An X-Wing with four lines. If a digit's places in four rows all lie in the same four columns, it
    leaves the rest of those columns.

finned-swordfish = Finned swordfish
finned-swordfish-aliases = sashimi swordfish
finned-swordfish-lesson =
    A swordfish with extra places in one box. Either one of these fins has the digit or the
    swordfish holds, so its eliminations inside that box still stand.

finned-jellyfish = Finned jellyfish
finned-jellyfish-aliases = sashimi jellyfish
finned-jellyfish-lesson =
    A jellyfish with extra places in one box. Either one of these fins has the digit or the
    jellyfish holds, so its eliminations inside that box still stand.

x-chain = X-chain
x-chain-aliases = turbot fish
x-chain-lesson =
    Follow one digit through units where it has two places: if it is not here it is there, so not in
    that cell's neighbours, and so on. One of the chain's two ends has the digit, so cells that see
    both lose it.

xy-chain = XY-chain
xy-chain-aliases = remote pairs
xy-chain-lesson =
    Walk through cells with two candidates, each forcing the next. If the first cell not taking a
    digit makes the last one take it, one of the two has it, and cells that see both lose it.

sue-de-coq = Sue de Coq
sue-de-coq-lesson =
    Where a line meets a box, two or three cells have at least two digits too many. If cells
    elsewhere in the line take some of those digits and cells elsewhere in the box take different
    ones, all are used up, and they leave the rest of the line or the box.

aic = Alternating chain
aic-aliases = alternating inference chain
aic-lesson =
    A chain that mixes both kinds of step: a cell's other candidate, and a digit's other place. If
    its first candidate is false its last is true, so anything that both of them rule out can go.

als-xz = Almost locked sets
als-xz-aliases = als
als-xz-lesson =
    Cells of one unit with one digit more than cells are almost locked. If two such sets share a
    digit that only one of them can have, the other needs all the rest. So a second shared digit is
    in one of them, and cells that see all its places lose it.

forcing-chain = Forcing chain
forcing-chain-lesson =
    When no pattern helps, suppose that a candidate is right and follow the singles that it forces.
    If a cell runs out of digits or a digit runs out of places, the candidate is wrong.

search = Search
search-lesson =
    The very hardest puzzles outlast all these techniques. The digit is then found by trying the
    candidates of a cell to the end, as a computer does. It is certain, but there is no short reason
    for it.

cage-last-cell = Last cell of a cage
cage-last-cell-lesson =
    When a cage has one empty cell, add up its other digits and take them from its sum. What is
    left goes in that cell.

cage-combinations = Cage combinations
cage-combinations-lesson =
    List the sets of different digits that make a cage's sum, and cross out those that no longer
    fit its cells. Start with very small and very large sums: two cells that make 3 can only be 1
    and 2. A digit that is in no set leaves the cage.

innie-outie = Innies and outies
innie-outie-aliases = rule of 45, innie, outie
innie-outie-lesson =
    Every row, column and box has the same sum: 21 in a 6×6, and 45 in a 9×9. Add up the cages that
    lie there. If they leave out one empty cell, or stick out by one, the difference is its digit.
    It also works for several rows together.

cage-claim = A cage's claim
cage-claim-lesson =
    If every way to fill a cage has a certain digit, that digit stands somewhere in the cage. It
    leaves each cell that sees all its places there, such as the rest of the cage's row.

innie-group = Groups of innies
innie-group-lesson =
    When the cages of some rows, columns or boxes leave out a few cells, or stick out by a few, you
    know their sum. Treat them like a cage, but remember that a digit may repeat in cells that do
    not see each other.

bar-end = Beside a bar
bar-end-lesson =
    Across a bar from a digit stands one more or one less. Beside a 1 there is only the 2, and
    beside the highest digit only the one below it. For any other digit, see whether one of its
    two neighbours is already ruled out.

bar-support = Across a bar
bar-support-lesson =
    Compare the pencil marks on both sides of a bar. A mark can stay only if the other side still
    has the digit above it or the digit below it.

no-bar = Where there is no bar
no-bar-lesson =
    A missing bar is a clue too. Beside a 4 with no bar there is no 3 and no 5. Even a cell that is
    4 or 5 keeps both 4 and 5 out of such a neighbour.

bar-run = Runs of bars
bar-run-lesson =
    Three or more cells that are joined by bars along a line can only count up or count down. So
    the middle ones are never the lowest or the highest digit, and few runs fit at all.

parity = Odd or even
parity-lesson =
    Before anything else, strike the odd digits from every framed square and the even digits from
    every circle. Often a digit is then left with one place.

parity-count = Counting evens
parity-count-lesson =
    A unit has a fixed number of even digits: three in a 6×6, and four in a 9×9. Once that many of
    its cells are known to be even, all its other cells are odd. The same goes for odd digits.

common-sight = Seeing all places
common-sight-lesson =
    Find a digit with two or three places left on a diagonal. A cell off the diagonal may see them
    all, one along its row and another along its column. That cell cannot hold the digit. It works
    for any other unit too.

leftovers = Law of leftovers
leftovers-lesson =
    Draw a line across the grid, say under the second row. Two rows hold the same digits as two
    regions. So the cells where those regions stick out below the line hold the same digits as the
    cells that they leave out above it.

candidates = Writing candidates
candidates-aliases = pencil marks, notes
candidates-lesson =
    The candidates of a cell are the digits that can still go there: those that are not in its row,
    its column or its box. When you are stuck, write them small in the cells, as notes. You need not
    fill the whole grid; one row, column or box is often enough. Two cells in the same row, column
    or box are said to see each other.

avoidable-rectangle = Avoidable rectangle
avoidable-rectangle-lesson =
    A unique rectangle still counts after you have filled some of its corners, as long as none is a
    given. If three entries would make one with a digit in the fourth corner, that digit goes. If
    two corners are empty and share one other candidate, one of them takes it.

multi-colors = Multi-colours
multi-colors-aliases = multi colouring, multi-colors
multi-colors-lesson =
    Colour two separate chains of one digit, with four colours. If a colour of one chain sees a
    colour of the other, they are not both true, so one of their opposites is: a cell that sees both
    opposites loses the digit. A colour that sees both colours of the other chain is false.

als-xy-wing = ALS-XY-Wing
als-xy-wing-lesson =
    An XY-Wing with almost locked sets in place of cells. The middle set shares one digit with each
    outer set, and can give up only one of them. So an outer set is locked, and a digit that both
    outer sets have leaves the cells that see all its places in them.

als-chain = ALS chain
als-chain-lesson =
    Four or more almost locked sets in a row, each sharing with the next a digit that only one of
    the two can hold. If the first set lacks a certain digit, each set in turn is locked, and the
    last one holds it. It leaves the cells that see all its places in both ends.

grouped-aic = Grouped chain
grouped-aic-aliases = grouped AIC
grouped-aic-lesson =
    An alternating chain may pass through a group: the two or three places of a digit where a box
    crosses a line, taken as one. It may also enter an almost locked set with one digit and leave
    with another. If its ends exclude each other it is a loop, and every weak link removes too.

death-blossom = Death Blossom
death-blossom-lesson =
    Take a cell as the stem. For each of its candidates, find an almost locked set that would lose
    that digit. Whatever the stem is, one set is locked, so a digit that they all have leaves the
    cells that see all its places in them.

nested-chain = Nested chain
nested-chain-aliases = nested forcing chain
nested-chain-lesson =
    The hardest puzzles resist every single trial. Suppose a candidate and follow it until it
    stalls. Then, still supposing it, try further candidates and erase those that end in a dead end.
    If that leads the first one to a dead end too, it is false.

## Advice on each variant, which follows its rule

jigsaw-lesson =
    Rows and columns work as always. Trace a region with your finger before you think about it,
    since it can bend into rows and columns where you do not expect it.
diagonal-lesson =
    Treat each diagonal as one more line. A digit on it closes the whole diagonal, and a digit that
    it lacks must have a place on it.
odd-even-lesson =
    The usual rules hold too. When you look for the place of a digit, pass over the cells that are
    marked for the other kind.
consecutive-lesson =
    The usual rules hold too. Start at the bars that have a digit on one side: the other side is one
    more or one less.
killer-lesson =
    The usual rules hold too. Start with the cages that have one empty cell, or a very small or very
    large sum.
