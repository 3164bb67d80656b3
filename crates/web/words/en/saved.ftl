## Saved work

my-games = My games
my-games-help = Every game, drawing and set of sheets is saved in this browser.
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
restore = Restore
not-saved-here = That game is not saved in this browser. To send a game, use “Share this position”.
backup-help = A browser may clear what it has saved. A file keeps all your work, and takes it to another device.
save-to-file = Save all to a file
bring-from-file = Bring back from a file
not-a-backup = That is not a file that “Save all to a file” made, or it is damaged. Nothing has changed.
later-backup = A later version of hamle made that file, so open it there. Nothing has changed.
merged-new = Brought back: { $count }.
merged-continued = Further along in the file, and taken from there: { $count }.
merged-copied = Different here and in the file, so both are kept: { $count }.
merged-known = Here already: { $count }.
merged-damaged = Damaged, and left out: { $count }.
merged-nothing = The file has no games, drawings or sheets.
