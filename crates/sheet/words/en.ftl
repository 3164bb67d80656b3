## Refusals and warnings

out-of-range = The sheets can hold 1 to { $most } puzzles in all, with 1, 2, 4 or 6 to a page.
too-few = { $needed } different puzzles are needed, but there are only { $found }. Ask for that many at most.
too-few-for-class = { $needed } different puzzles are needed, but there are only { $found }. Give every pupil the same ones, or ask for fewer pupils or fewer puzzles each.
points-misfit = There are { $listed } numbers of points for { $count } puzzles. Give one for each puzzle, or one for all.
time-ran-out = The time ran out at puzzle { $number }.
layout-stopped = The time ran out before the pages were ready.
sudoku-none = Puzzle { $number } has no solution; “hamle sudoku check” can find the slip.
sudoku-multiple = Puzzle { $number } has several solutions; “hamle sudoku check” can find the slip.
board-too-large = A board on paper has at most { $most } lamps a side.
too-many-heaps = Position { $number } must have 1 to { $most } heaps.
nim-undecided = Position { $number } is too large to be decided.
other-set = Those saved puzzles belong to other sheets than these.
kinds-left-out = each sheet has only the first { $count } of the { $kinds } kinds; ask for { $kinds } puzzles to have them all
repeats-dropped = repeated puzzles left out: { $count }
left-over = puzzles left over after every sheet was filled: { $count }
technique-unused = puzzles that do not need this technique: { $count }
sudoku-no-practice = Puzzle { $number } never needs this technique, so it has no position to practise on. Leave it out, or print whole puzzles.
nim-repeats = such positions are few, so some come twice on a sheet; ask for fewer on each
nim-large = with moves so large, only heaps of over { $most } stones are worth asking about
text-cut = the { $what ->
        [title] title was
       *[other] instructions were
    } cut after { $most } letters
letters-lacking = the font lacks { $letters }, so � stands for it in the { $what }

## Every page

name = Name:
date = Date:
sheet = Sheet { $number }
key = Answer key
set = { $pupils } × { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    } · code { $code }
puzzle = Puzzle
answer = Answer
or = or
no = No
rules = Rules
example = Example
example-solved = Solved

## A contest

class = Class:
finished-at = Finished at:
contest-facts = { $count ->
        [one] One puzzle
       *[other] { $count } puzzles
    } · { $points } points · Time: { $time }
minutes = { $count ->
        [one] one minute
       *[other] { $count } minutes
    }
minutes-blank = ______ minutes
points = Points
points-each = { $count ->
        [one] 1 point
       *[other] { $count } points
    }
score = Score
total = Total
instructions = Instructions
usual-instructions =
    Write your name and your class. Do not turn this page until you are told to.
    Solve the puzzles in any order. A puzzle earns its points only if it is wholly right.
    If you finish early, raise your hand, and the time will be written on your booklet.
notes = Room for your notes

## A book

book-size = { $count ->
        [one] One puzzle with its solution
       *[other] { $count } puzzles with their solutions
    }
contents = Contents
arrows = The arrow over a puzzle gives the page of its solution.
solutions = Solutions
solution-on = → p. { $page }
on-page = p. { $page }

## Sudoku

sudoku-rules = Fill each grid so that every row, column and box holds { $side ->
        [0] each digit
        [12] 1 to 9 and A to { $last }
        [16] 1 to 9 and A to { $last }
       *[other] the digits 1 to { $last }
    } once.
sudoku-marked-rows = The two rows with an arrow will be checked.
sudoku-practice = In each grid, the next step is: { $name }. Small digits, where there are any, are all that can still go in a cell. Ring the cells that make the step. Then cross out the small digits that it rules out, or write the digit that it gives.
sudoku-marking = The two rows that have an arrow on the sheet, the upper one first.
sudoku-marking-step = What the step gives: ≠ rules digits out of a cell, and = places one. Where / parts several, any of them is right.
sudoku-legend = Bold digits are known before the step that is given. Ringed cells make its pattern.
notes-rules = In the row with the arrow, write all the candidates of each empty cell. Then ring every cell that has just one.
notes-marking = The candidates of each empty cell in the row that has an arrow on the sheet.
notes-found = The notes show { $placements }.
classic = Classic
classic-rule = A box has a thick outline. A 4×4 grid takes the digits 1 to 4, a 6×6 grid 1 to 6, and so on.

## Lambada

lambada-suns = Suns are lit lamps, and grey cells are dark ones. A press flips that lamp and its neighbours above, below, left and right.
lambada-rules = { lambada-suns } Put a cross on the lamps that you press; their order does not matter.
lambada-marking = The fewest presses, and where they are: 42 is column 4 and row 2, from the bottom left. With a star, other answers may be as short. To check one, count the crosses on each lamp and its neighbours: the count must be odd where the lamp has to flip, and even elsewhere.
lambada-any-length = On these sheets a longer solution is right too.
lambada-legend = White lamps are lit, and crosses mark the presses. Any other solution with as many presses is right too.
lambada-lesson-legend = Here crosses show all the presses of the answer, and rings the marked lamps.
lambada-second-board = A second board shows what a chase leaves, or the shorter solution. If it has numbers at its left it is the table: beside each button of the top row stand the bottom lamps that it changes.
lambada-on-paper = Printed lamps do not change, so on paper you chase by counting. Go row by row from the top. For each lamp, count the crosses on it, to its left, to its right and above it, and count its sun too if it has one. If the total is odd, the lamp is still lit: put a cross under it.
lambada-pattern = Pattern { $number }: { $count } presses
lambada-example = Each lamp that has to flip is reached by one of the two presses. The others are reached by both, or by neither.
lambada-possible = Can it be done?
presses = { $count ->
        [one] One press
       *[other] { $count } presses
    }
lambada-task = Turn all { $target } in { $count ->
        [one] one press
       *[other] { $count } presses
    }.
lambada-anyhow = Turn all off.
lambada-question = Can all be turned { $target }?  ☐ Yes  ☐ No
lambada-witness = A board with rings has no solution. Every press flips an even number of the ringed lamps, but an odd number of them must flip.

## Nim

nim-title = The 21 game and Nim
nim-rules = Two players take turns, and both play their best. Tick the one who wins. If it is the player who starts, write down a winning first move.
other-rules = Under the rules of this sheet
other-rules-listed = Where only certain amounts may be taken, the shortcuts of these lessons do not hold. Work back from the end instead: a position is won if some move leaves a lost one.
other-rules-limit = Where a move takes at most k stones from one of several heaps, first replace each heap by its remainder by k + 1, and make the groups of those.
other-rules-misere = Where the last stone of several heaps loses, make the groups even too, unless that would leave no heap that counts as more than one. Then leave an odd number of heaps that count as one.
count-back = Count back from the end
count-back-task = Under each number of stones, write + if the player to move can win, and − if not.
count-task = Count to { $target } in turns, saying { $limit ->
        [1] 1 number
       *[other] 1 to { $limit } numbers
    }. Whoever says { $target } { $ending ->
        [misere] loses
       *[normal] wins
    }.
count-answer = The first player wins, by stopping on { $number }.
nim-rules-count = { nim-rules } Counting is the 21 game: the numbers that are left to say are the stones.
heaps = { $count ->
        [1] { $first } { $first ->
            [one] stone
           *[other] stones
        }
       *[other] Heaps of { $stones }
    }
first-wins = The first player wins{ $count ->
        [0] , having no move.
        [1] , with one move:
       *[other] , with any of these:
    }
second-wins = The second player wins; no first move helps.
heap-label = { $heaps ->
        [1] { $stones } { $stones ->
            [one] stone
           *[other] stones
        }
       *[other] Heap { $heap }: { $stones }
    }
nim-question = Who wins, and how?
first-player = First player
second-player = Second player
first-move = First move:
nim-marking = “second”: the second player wins. Otherwise the first player wins, by any of the moves given; 2:3 takes 3 stones from heap 2.
mark-second = second
mark-first = first
mark-take = take { $amounts }
mark-count = stop on { $number }
nim-up-to-three = Take 1, 2 or 3
nim-one-heap = Other moves
nim-heaps = Several heaps

## A unit of the course

unit-title = Unit { $number } · { $title }
unit-goal = Goal
unit-builds-on = It builds on
unit-mistake = The usual mistake
unit-hard-steps = Hard steps
unit-hard-steps-help = With each answer below stands the step that a pupil who is stuck most needs.
