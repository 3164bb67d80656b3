## Lambada

lambada-grid = Lambada board, { $width } by { $height }
whole-board = Fit the whole board
lamp-place = x { $x }, y { $y }
lit = lit
dark = dark
press-here = press here
flagged = marked
crossed = crossed
lambada-rules = A press flips that lamp and its neighbours above, below, left and right. The order does not matter.
score = Presses { $count } · Minimum { $minimum }
presses-made = Presses { $count }
crosses-made = Crosses { $count }
goal-on = Turn every lamp on. Still dark: { $left }.
goal-off = Turn every lamp off. Still lit: { $left }.
perfect = Solved in the fewest presses possible. Perfect!
solved-longer = Solved in { $count ->
        [one] 1 press
       *[other] { $count } presses
    }. It can be done in { $minimum }.
another-board = Another board
new-board = New board
replay = Solution
replay-step = The shortest solution, press { $number } of { $total }: ({ $x },{ $y }).
replay-done = That was all: { $total ->
        [one] 1 press
       *[other] { $total } presses
    }. Close this to go back to your own game.
width = Width
height = Height
target = Target
all-on = All on
all-off = All off
fewest-presses = Fewest presses
any = any
solve-and-judge = Solve and judge
draw-help = Click lamps to draw a board; here only the lamp itself changes.
solve = Solve
minimum-is = The fewest presses: { $count }. { $count ->
        [one] It is
       *[other] They are
    } marked with ✕.
minimum-undrawn = The fewest presses: { $count }. The file lists them.
unproven = { $count } presses solve it. At this size the shortest solution cannot be found here, so fewer may do.
already-solved = This board is already solved.
in-replay = This is the solution. Press the marked lamp, or close it to play on.
unsolvable = This board has no solution.
witness-on = Count the { $lamps } ringed lamps: { $wrong } of them { $wrong ->
        [one] is
       *[other] are
    } dark, so { $wrong } of these { $lamps } must flip. That is an odd number.
witness-off = Count the { $lamps } ringed lamps: { $wrong } of them { $wrong ->
        [one] is
       *[other] are
    } lit, so { $wrong } of these { $lamps } must flip. That is an odd number.
witness = But wherever you press, 0, 2 or 4 ringed lamps flip, so the number stays odd and never reaches 0.
too-large-to-draw = This { $width }×{ $height } board is too large to draw, but it can be solved and judged.
board-too-large = This page takes boards of up to 256×256. The command line solves larger ones.
board-first = Open or draw the board first. Then its answer can be judged.
after-answer = The board is shown after the answer's presses, with a ring on each lamp that is still wrong.
play-this = Play this board
upload-gir = Open a board (.gir)
upload-cik = Judge an answer (.cik)
download-cik = Download lambada.cik
download-gir = Download lambada.gir
optimal = Optimal.
rightly-none = Right.
valid = Valid.
wrong = Wrong.
malformed = Malformed.
points = Score: { $points } of 100.
lambada-lessons = Solving Lambada by hand
hints-by-hand = Hints follow the lessons' method
top-button = Button { $x }
bottom-lamps = Bottom row
can-be-solved = It can be solved
cannot-be-solved = It cannot
think-again = Not quite. Look again.
fewer-presses = They are all out, but it can be done in { $most }. Try again from the start.
fewer-crosses = They are all out, with { $count } crosses. Add a quiet pattern to get down to { $most }.
not-the-top-row = A chase never presses the top row. Press under a lit lamp.
wrong-top-row = The bottom row is still lit, so other buttons of the top row are needed. Look up the lamps that are lit now.
chase-table = The table and the quiet patterns
chase-table-help = After a chase, each button of the top row changes these lamps of the bottom row.
pattern = Pattern { $number } ({ $count })
patterns-help = Choose a quiet pattern to see it ringed on the board. It shortens a solution if more than half of its buttons have a cross. Compare them all, and add the one that shortens it most.
drop-pairs = Drop the presses that cancel, to leave { $count }
shorten = Shorten it with a quiet pattern
add-pattern = Press every button of a quiet pattern that shortens it.
