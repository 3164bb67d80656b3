## Refusals and warnings

out-of-range = The sheets can hold 1 to { $most } puzzles in all, with 1, 2, 4 or 6 to a page.
too-few = { $needed } different puzzles are needed, but there are only { $found }. Ask for fewer pupils or fewer puzzles each.
time-ran-out = The time ran out at puzzle { $number }.
sudoku-none = Puzzle { $number } has no solution; “hamle sudoku check” can find the slip.
sudoku-multiple = Puzzle { $number } has several solutions; “hamle sudoku check” can find the slip.
board-too-large = A board on paper has at most { $most } lamps a side.
too-many-heaps = Position { $number } must have 1 to { $most } heaps.
nim-undecided = Position { $number } is too large to be decided.
repeats-dropped = repeated puzzles left out: { $count }
left-over = puzzles left over after every sheet was filled: { $count }
technique-unused = puzzles that do not need this technique: { $count }
title-cut = the title was cut after { $most } letters
letters-lacking = the font lacks { $letters }, so the title has � there

## Every page

name = Name:
date = Date:
sheet = Sheet { $number }
key = Answer key
set = { $pupils } × { $count } puzzles · code { $code }

## Sudoku

sudoku-rules = Fill each grid so that every row, column and box holds { $side ->
        [0] each digit
        [12] 1 to 9 and A to { $last }
        [16] 1 to 9 and A to { $last }
       *[other] the digits 1 to { $last }
    } once.
sudoku-legend = Bold digits are known before the step that is described. Ringed cells make its pattern.

## Lambada

lambada-rules = Suns are lit lamps, and grey cells are dark ones. A press flips that lamp and its neighbours above, below, left and right. Put a cross on the lamps that you press; their order does not matter.
lambada-legend = Crosses mark the presses, named as (column, row) from the bottom left. Any other solution with as many presses is right too.
lambada-task = Turn all { $target } in { $count ->
        [one] one press
       *[other] { $count } presses
    }.
lambada-question = Can all be turned { $target }?  ☐ Yes  ☐ No
lambada-witness = No. Every press flips an even number of the ringed lamps, but an odd number of them must flip.

## Nim

nim-title = The 21 game and Nim
nim-rules = Two players take turns, and both play their best. Tick the one who wins. If it is the player who starts, write down a winning first move.
count-back = Count back from the end
count-back-task = Under each number of stones, write + if the player to move can win, and − if not.
count-task = Count to { $target } in turns, saying 1 to { $limit } numbers. Whoever says { $target } { $ending ->
        [misere] loses
       *[normal] wins
    }.
count-answer = The first player wins, by stopping on { $number }.
nim-rules-count = { nim-rules } Counting is the 21 game: the numbers that are left to say are the stones.
heaps = { $count ->
        [1] { $stones } stones
       *[other] Heaps of { $stones }
    }
first-wins = The first player wins{ $count ->
        [0] , having no move.
        [1] , with one move:
       *[other] , with any of these:
    }
second-wins = The second player wins; no first move helps.
heap-label = { $heaps ->
        [1] { $stones } stones
       *[other] Heap { $heap }: { $stones }
    }
nim-question = Who wins, and how?
first-player = First player
second-player = Second player
first-move = First move:
