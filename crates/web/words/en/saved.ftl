## Saved work

my-games = My games
my-games-help = Every game, drawing and set of sheets stays in this browser until you delete it.
resume = Go on with one
nothing-saved = Nothing is unfinished.
finished = Finished
solved = Solved
cells-left = { $count ->
        [one] 1 cell
       *[other] { $count } cells
    } left
typed-sudoku = Typed-in Sudoku { $side }×{ $side }
digits-typed = { $count ->
        [one] 1 digit
       *[other] { $count } digits
    }
drawn-lambada = Drawn Lambada { $width }×{ $height }
lamps-lit = { $count ->
        [one] 1 lamp
       *[other] { $count } lamps
    } lit
moves-made = { $count ->
        [one] 1 move
       *[other] { $count } moves
    } made
sheets-detail = Seed { $seed } · Pupils { $pupils }
delete = Delete: { $title }
deleted = Deleted
deleted-help = These can be brought back for 30 days, unless their room is needed.
restore = Undo
not-saved-here = That game is not saved in this browser. To send a game, use “Share this position”.
