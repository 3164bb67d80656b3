clash = { $first } and { $second } both hold { $digit } in one { $unit ->
        [row] row
        [column] column
        [diagonal] diagonal
        [region] region
       *[box] box
    }.
more-clashes = And { $count } more.

## Names

lines = { $kind ->
        [row] row
       *[column] column
    }{ $count ->
        [one] {""}
       *[other] s
    } { $names }
box-numbered = box { $number }
in-units = in { $units }
box-placed = the { $place ->
        [1] top left
        [2] top middle
        [3] top right
        [4] middle left
        [5] middle
        [6] middle right
        [7] bottom left
        [8] bottom middle
       *[9] bottom right
    } box
ordinal = { $number ->
        [1] first
        [2] second
        [3] third
        [4] fourth
        [5] fifth
        [6] sixth
        [7] seventh
        [8] eighth
        [9] ninth
        [10] tenth
        [11] eleventh
        [12] twelfth
        [13] thirteenth
        [14] fourteenth
        [15] fifteenth
       *[16] sixteenth
    }
unit-ordinal = the { ordinal } { $kind }
count-word = { $count ->
        [2] two
        [3] three
       *[4] four
    }
all-of = { $count ->
        [2] both
       *[other] all { count-word }
    }

## The state of a puzzle

no-solution = This puzzle has no solution.
no-solution-hidden = No two clues clash, but every way of filling it ends in a clash, so a clue is probably mistyped.
several-solutions = This puzzle has more than one solution, so no reasoning can finish it; a clue is probably missing.
free-choice = For example, { $cell } can be { $one } or { $other }.
time-ran-out = The time ran out before the end.
already-solved = The puzzle is already solved.
wrong-entries = { $count ->
        [one] Your entry in { $cells } is wrong. Erase it first.
       *[other] Your entries in { $cells } are wrong. Erase them first.
    }
erased-candidates = The right digit is missing from your pencil marks in { $cells }.
put-back-mark = { $digit } in { $cell }
put-back = Put back { $marks }.
from-the-givens = This explanation starts again from the givens.
solved-with = Solved in { $count } { $count ->
        [one] step
       *[other] steps
    }. Hardest technique: { $name }.
stuck = The techniques allowed go no further, with { $count } cells still empty. The next step needs: { $name }.
no-instance = { $name }: there is none in this position.
no-step = No step can be taken in this position.
singles = { $count ->
        [one] A single: { $placements }.
       *[other] Singles: { $placements }.
    }
key-step = Step { $number }: { $name }
rated-as = The command “rate” calls some of these steps: { $names }.
notes-task = Write all the candidates of each empty cell in { $unit }.
legend-entries = The digits in brackets are the player's.
legend-notes = Small digits are those that may go in a cell.
legend-removed = Those after a minus sign are crossed out.
legend-closed = A digit in round brackets closes the cells marked ×.

## The first two stages of a hint, and the question that ends the third

hint-look = Look at { $unit }.
hint-cell-later = That cell takes more than one step.
hint-cell-far = That cell is many steps away. An ordinary hint would get you moving sooner.
hint-full-house = Only one cell there is still empty.
hint-missing-digits = It lacks only a few digits, and what crosses it decides where one of them goes.
hint-hidden-single = One digit has only one place left there.
hint-naked-single = One cell there has only one possibility left.
hint-pointing = One digit there fits only along a single line.
hint-claiming = One digit there fits only inside a single box.
hint-naked-pair = Two cells there have only the same two possibilities.
hint-hidden-pair = Two digits there fit only the same two cells.
hint-naked-triple = Three cells there have only three possibilities between them.
hint-hidden-triple = Three digits there fit only the same three cells.
hint-cage-last-cell = A cage there has just one empty cell.
hint-cage-combinations = Only a few sets of digits make the sum of a cage there.
hint-cage-claim = A cage there cannot do without one digit.
hint-innie-outie = Add up the cages from there on: one cell is left over, or sticks out.
hint-innie-group = Add up the cages from there on: a few cells are left over, or stick out.
hint-bar-end = A digit beside a bar decides a cell there.
hint-bar-support = Compare the two sides of a bar there.
hint-no-bar = A missing bar says something there.
hint-bar-run = Several bars follow each other there.
hint-parity = Some cells there are marked even or odd.
hint-parity-count = Count its even cells, and its odd ones.
hint-common-sight = One digit has few places there, and another cell sees them all.
hint-leftovers = From there on, compare whole lines with the regions that nearly cover them.
hint-claiming-regions = One digit there fits only inside a single region.
hint-forcing-chain = Try one of the candidates there, and follow it to a dead end.
hint-nested-chain = Try one of the candidates there. On the way to its dead end you will need further trials.
hint-search = No technique that hamle knows applies here, so this step is found by search.
hint-pattern = This pattern starts there: { $name }.
ask-missing = Which digit is missing?
ask-left = What is left?
ask-where = Where can it go?
ask-try = Try each in turn.
ask-remove = Which pencil marks can go?
ask-rule-out = What does that rule out?

## Results

result-digit = Only { $digit } fits { $cell }.
result-place = So in { $unit }, { $digit } goes in { $cell }.
result-search = The search shows that { $cell } is { $digit }.
remove-clause = { $digits } from { $cells }
rule-out-clause = { $cells } cannot be { $digits }
and-clause = { $most }, and { $last }
result-rule-out = So { $removals }.
next-step = Next step: { $name }.
recall = First, see why some candidates are crossed out.
write-first = First write the candidates of these cells: { $marks }.
result-remove = Remove { $removals }.
then-digit = Then only { $digit } fits { $cell }.
then-place = Then { $digit } has one place left in { $unit }: { $cell }.

## Singles

why-full-house = { $cell } is the only empty cell in { $unit }.
why-missing = { $unit } lacks only { $digits }.
why-blocked = { $unit } has its { $digit } in { $at }, so { $cell } cannot be { $digit }.
why-needs = { $unit } still needs its { $digit }.
why-erased = { $digit } is crossed out in { $cells }.
why-closed = The digit { $digit } already stands { $places } ({ $cells }), so { $closed ->
        [row] that row cannot have another
        [column] that column cannot have another
        [box] that box cannot have another
        [region] that region cannot have another
        [diagonal] that diagonal cannot have another
        [lines] those lines cannot have another
       *[other] none of those can have another
    }.
why-one-left = That leaves one cell.
why-pencil-in = Pencil a { $digit } into the cells that stay open: { $cells }.
look-at-cell = Look at { $cell }.
unit-has = { $first ->
        [0] Its
       *[other] its
    } { $unit } has { $digits }
why-units = { $clauses }.
why-marks-gone = { $digits } { $count ->
        [one] is
       *[other] are
    } crossed out there.

## Intersections, subsets and fish

why-places = In { $unit }, { $digit } fits only { $cells }.
why-intersection = { $count ->
        [2] Both
       *[other] They all
    } lie in { $unit }, so it gets its { $digit } there, and not in any cell outside this { $source }.
why-hold-only = { $cells } can hold only { $digits }.
why-naked-set = These { count-word } cells use up the { count-word } digits, so no other cell of { $units } can have them.
why-confined = So in { $unit }, { $digits } fit only { $cells }.
why-hidden-set = The { count-word } digits need { all-of } cells, which leaves no room there for any other.
why-fish-places = In { $bases }, { $digit } fits only { $cells }.
why-fish = These all lie in { $covers }. The { count-word } { $digit }s must stand in different ones, so they take up { all-of }, and no other cell there can be { $digit }.
why-finned-fish = Either { $count ->
        [one] the fin
       *[other] a fin
    } ({ $fins }) is { $digit }, or the other cells take up the { $digit }s of { $covers }. A cell that is ruled out both ways cannot be { $digit }.

## Wings and chains

why-one-of = So { $cells } is { $digit }, and a cell that sees { $count ->
        [2] both
       *[other] them all
    } cannot be.
why-either = So { $one } or { $other } is true, and whatever both rule out can go.
why-same-end = So either way { $cell } is { $digit }, and a cell that sees it cannot be.
why-not-both = { $cells } see each other, so they cannot both be { $digit }.
link-in-unit = { $first ->
        [0] If { $from } is not { $digit },
       *[other] Then { $from } is not { $digit }, so
    } { $unit } has its { $digit } in { $to }.
link-in-cell = { $first ->
        [0] If { $cell } is not { $lost },
       *[other] Then { $cell } is not { $lost }, so
    } it is { $digit }.
why-remote-pairs = Each sees the next, so the two digits alternate along them. A cell that sees one in an odd place and one in an even place sees both digits.
why-pivot = { $cell } is { $digits }.
why-pincer = If it is { $own }, then { $cell } is { $digit }.
why-w-wing = Each of these sees one of the first two cells, so those cannot both be { $digit }.
why-arms = In { $square }, { $digit } fits only { $one } and { $other }.
why-empty-rectangle = If { $near } is { $digit }, the box's { $digit } must lie in { $arm }; otherwise { $far } is { $digit }. A cell that is ruled out both ways cannot be { $digit }.
why-colours = Follow the units where { $digit } has just two places, and colour those places in turn. Either { $digit } fills { $one }, or it fills { $other }.
why-colour-trap = A cell that sees both colours cannot be { $digit }.
why-colour-clash = But { $cells } see each other, so the first colour is impossible.

why-more-colours = Colour a second chain of it too: { $digit } fills { $one }, or it fills { $other }.
why-colours-meet = The first colours of the two chains see each other, so one of the second colours is { $digit }, and a cell that sees both of those cannot be.
why-sees-both-colours = The very first colour sees both colours of the second chain, so it cannot be { $digit }.
why-dual = The same cells make a second one.

## Groups

set-of = the set { $cells } ({ $digits })
digit-in = { $digit } is in { $cells }
group-link = { $first ->
        [0] If { $digit } is not in { $from },
       *[other] Then { $digit } is not in { $from }, so
    } { $unit } has it in { $to }.
set-link = { $first ->
        [0] If { $set } has no { $lost },
       *[other] Then { $set } has no { $lost }, so
    } it needs all its other digits, and { $digit } is in { $to }.
set-in-chain = { $first ->
        [0] If { $set } lacks { $lost },
       *[other] Then { $set } lacks { $lost }, so
    } it needs all its other digits, and holds { $digit }.
why-either-group = So { $one }, or { $other }, and whatever both rule out can go.
why-itself = That goes against the start, so { $claim }.
why-loop = That fits the start, so the chain is a loop, and holds one way round or the other. Whatever both ways rule out can go.
why-end-sets = So the first set or the last holds { $digits }, and a cell that sees all its places in both cannot.
why-petal = If it is { $own }, then { $set } lacks { $own }, and so holds { $digits }.
why-blossom = So a cell that sees all places of { $digits } in those sets cannot have it.

## Uniqueness

why-no-givens = None of { $cells } is a given.
why-last-corner = So { $cell } must not complete that rectangle.

why-rectangle = If { $cells } ended up with only { $digits }, the two could swap and the puzzle would have two solutions.
why-one-corner = Three corners have nothing else, so { $cell } must take another digit.
why-extra-digit = The only other candidate in those cells is { $digit }.
why-roof-set = So { $roof } is { $extras }. That cell and { $helpers } then use up { $digits } { $places }.
why-roof-locked = In { $unit }, { $digit } fits only { $roof }, so { $other } in either would complete that rectangle.
why-cross = In its rows and columns { $digit } fits only the corners. Putting { $digit } in { $roof } would put { $digit } in both and { $other } in the other two corners.
why-hidden-rectangle = { $opposite } has only those two, and in the row and column of { $corner }, { $digit } fits only the corners. So { $other } in { $corner } would complete that rectangle.
why-bug = Every empty cell but { $cell } has two candidates. Without its { $digit }, every digit would also have just two places in each unit, and such a grid never has exactly one solution. So { $cell } is { $digit }.

## Sets and trials

why-set = { $first ->
        [0] The first set
       *[other] The second
    }, { $cells }, holds only { $digits }.
why-sets = Each has one digit more than cells, so it can do without just one. { $count ->
        [one] Every { $shared } in one set sees every { $shared } in the other, so one set does without it and needs all its other digits. Hence one of the sets holds { $removed }, and a cell that sees all its places in both cannot.
       *[other] Each of { $shared } can stand in only one of the sets, so each set takes one of them and needs all its other digits. A cell that sees all places of { $removed } there cannot have it.
    }
why-core = { $core } lie in both { $line } and { $square }.
why-helpers = Add { $in_line } from the line and { $in_box } from the box: together these cells have just enough digits to fill them, so each is used.
why-sue-de-coq = They take up { $line_digits } in { $line }, and { $box_digits } in { $square }.
why-suppose = Suppose that { $cell } is { $digit }.
forced-in-unit = { $placement } (its last place in { $unit })
why-forced = That forces, one single after another, { $placements }.
why-dead-cell = But then no digit fits { $cell }.
why-dead-digit = But then { $digit } has no place in { $unit }.
why-refuted = Then { $cell } is not { $digit }, for that would { $count ->
        [0] {""}
       *[other] force { $placements }, and{" "}
    }leave { $end }.
end-in-cell = no digit for { $cell }
end-in-unit = no place for { $digit } in { $unit }
why-search = This step is found by search, not by reasoning: each of { $digits } is tried in { $cell } and followed to the end.

## Checking

check-unique = This puzzle has exactly one solution.
check-entries = Everything that you have written is right; { $count ->
        [one] one cell is
       *[other] { $count } cells are
    } left.
check-solved = The grid is full and right.
answer-changes-givens = The answer changes the { $count ->
        [one] given
       *[other] givens
    } in { $cells }.
answer-unfinished = The answer leaves { $count ->
        [one] one cell
       *[other] { $count } cells
    } empty.
check-multiple = This puzzle has several solutions.
repairs = { $count ->
        [one] One correction leaves exactly one solution:
       *[other] Each of these { $count } corrections leaves exactly one solution. The likeliest are first; compare them with your source:
    }
repairs-too-few = It has far too few clues: { $count }. Enter the rest.
repairs-none = No change to one clue leaves exactly one solution, so at least two are wrong or missing. Compare the grid with your source row by row.
repairs-unfinished = The search for corrections was cut short, so there may be others.
repair-add = Add { $new } at { $cell }.
repair-remove = Erase the { $old } at { $cell }.
repair-change = Change the { $old } at { $cell } to { $new }.
repair-move = Move the { $digit } from { $from } to { $to }.
repair-swap = Swap the digits at { $from } and { $to }.
repair-symmetric = That also makes the clues symmetric.
solutions-differ = Two of the solutions differ only at { $cells }:

## Generating

level = { $level ->
        [easy] Easy
        [medium] Medium
        [hard] Hard
        [expert] Expert
       *[extreme] Extreme
    }
impossible-off-scale = No puzzle has such a rating. Below 4.5 the scale has only 1.0, 1.2, 1.5, 1.7, 1.9, 2.0, 2.3, 2.5, and the even tenths from 2.6; it has no 6.3 or 6.4.
impossible-classic-only = That is for classic Sudoku alone: a variant has a level but no rating, cannot be shuffled, and is never solved by search or by counting on its uniqueness.
impossible-together = No such puzzle exists: the level, the rating and the technique asked for do not go together. Ask for one of them alone.
impossible-four-variant = With these rules, hamle makes 4×4 puzzles only up to the level “{ $level }”. Choose an easier level or technique, or a larger grid.
impossible-four = No 4×4 puzzle is that hard: the first two techniques, full-house and missing-digits, solve every one, and none is rated above 1.5. Choose a larger grid.
impossible-never-needed = { $name }: no 6×6 puzzle needs this, since in so small a grid an easier technique always removes the same candidates. Choose a larger grid.
impossible-clues = No such puzzle has that many givens. Ask for a number from { $fewest } to { $most }.
short-of = { $made ->
        [0] No such puzzle was found.
       *[other] Only { $made } of { $count } puzzles were found.
    }
short-too-rare = Such puzzles are very rare, if they exist at all.
short-clues = Allow a wider range of givens: most 9×9 puzzles have 22 to 30, and only easy ones have far more.
short-too-few = The search keeps meeting the same ones, so hardly any others exist.
short-stopped = The time ran out.
