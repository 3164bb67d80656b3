## Files and progress

cannot-read = cannot read { $file }: { $reason }
cannot-write = cannot write { $file }: { $reason }
io-not-found = there is no such file or folder
io-denied = permission denied
io-folder = it is a folder
io-full = the disk is full
type-input = Type or paste the puzzle, then press { $key } on an empty line.
no-contest-input = there is no { $file } in this folder, so standard input is read
progress-puzzles = { $count } puzzles
progress-search = Searching
progress-generate = Generating
search-longer = To search for longer, add --time-limit SECONDS.
sheet-needs-file = name the file with -o; it and any --key must end in .pdf or .svg
scan-needs-picture = name a picture, as in “hamle sudoku scan photo.jpg”
draw-needs-file = the file must end in .svg or .pdf
sheet-same-file = -o and --key name the same file
marks-need-xlsx = the file of --marks must end in .xlsx
marks-in-the-way = { $file } may hold your marks or other work, so it is not replaced; name another file, or remove it
class-read = The class list has { $count ->
        [one] one pupil, { $first }.
       *[other] { $count } pupils, from { $first } to { $last }.
    }
sheet-written = Done. Pages for the pupils: { $sheets }. Pages of the answer key: { $key }.
time-ran-out = the time ran out at puzzle { $count }; what is printed is incomplete
time-is-up = the time ran out; what is printed is incomplete, and no file was replaced
input-kept = { $file } was left as it is: it is also an input, and part of it could be lost. Write to another file
partial-saved = the result was cut short, so it was not written to { $file }. The part that was done is in { $partial }
wrong-ending = this command does not write .{ $ending } files. { $advice }
ending-pdf = “hamle sheet sudoku”, “hamle sheet lambada” and “hamle sheet nim” write pages as PDF, and “hamle sudoku draw” one grid
ending-svg = “hamle sheet” writes SVG, as do draw, hint, explain, steps and techniques for Sudoku, and solve, explain and generate for Lambada
ending-pbm = “hamle lambada solve” and “hamle lambada generate” write PBM
ending-picture = For a picture, write an .svg or .pdf file with “hamle sudoku draw” or “hamle sheet”
ending-spreadsheet = Spreadsheets open the .csv files of “hamle sudoku solve --keep”, “hamle sudoku rate --keep”, “hamle sudoku convert --to csv”, “hamle lambada judge” and “hamle nim table”. For other results, write a .txt or .jsonl file
ending-archive = Pass its output to gzip, or to another such program
ending-convert = “hamle sudoku convert --to FORMAT” writes the files of other Sudoku programs
boards-need-folder = an image holds one board; name a folder with -o to get a file for each
file-in-the-way = { $file } exists, so nothing was written; choose another folder
one-board-per-image = an image holds one board, but several are given
one-puzzle-per-image = an image holds one puzzle, so this one is left out
hint-more = For more, add --depth { $depth }.
group-basic = First steps
group-variant = For the variants
group-further = For hard puzzles
group-expert = For experts
course-next = “hamle course learn { $unit }” teaches a unit here, and “hamle sheet course --unit { $unit } -o FILE.pdf” prints it.
unit-details =
    Goal: { $goal }
    Lessons: { $lessons }
    Usual mistake: { $mistake }
folder-in-use = { $folder } exists and is not an empty folder; nothing was written
package-written = Wrote a problem with { $tests } tests to { $folder }. Its README.md says how to upload it.
nothing-to-judge = found nothing to judge in { $folder }. Give one board and then answer files, or a folder of .gir or .in boards and then a folder with one folder for each contestant
no-answers = { $path } has no answer that is named after a test, such as { $example }
answer-missing = There is no answer; it was looked for as { $test }.cik and as { $test }/lambada.cik.
answer-misnamed = { $file } was found, but is named after no test.
second-answer = { $path } was not judged, since { $judged } answers the same test; remove the one that should not count
feedback-among-answers = the folder of --feedback must not lie among the answers, where it would be judged as a contestant
answer-not-judged = { $path } was not judged; if it is an answer, name it after its test, such as { $example }
not-a-plain-file = { $file } is not a plain file.
protocol-arguments = this protocol takes the arguments: { $expected }
jury-fault = The jury's answer is not a proved minimum. { $reason }
serving = hamle is at { $url } (Ctrl+C stops it)
serving-others = Others on this network open { $url }
double-click =
    hamle opens in your browser, for this computer only.
    Keep this window open while you use it. To stop hamle, close the window.

    To let a class in:
    1. Close this window, and open the folder that holds hamle.exe.
    2. Type cmd in the folder's address bar, and press Enter.
    3. Type this in the new window, and allow it if Windows asks about the network:
       hamle serve --host 0.0.0.0
double-click-failed =
    If hamle is already running in another window, use that one.
    Press Enter to close this window.
no-browser = No browser could be opened; open that address yourself.
port-in-use = another program is listening on { $address }; choose another with --port ({ $reason })
cannot-listen = cannot listen on { $address }: { $reason }
database-newer = a newer hamle has written { $database }, so it was left untouched; upgrade hamle
database-foreign = { $database } is not a database of hamle, so it was left untouched
database-served = another hamle is serving { $database }; stop it, or choose another file with --database. Only PostgreSQL can have several servers
database-failed = cannot use { $database }: { $reason }
online-off = online play is off, and everything else works
backup-postgres = this copies SQLite files; back PostgreSQL up with pg_dump
backup-exists = { $file } exists; a backup is never written over
no-such-account = there is no account with that name

## Usage errors

usage-see-help = For help, run: { $command } --help
usage-unknown-command = there is no command “{ $name }”
usage-missing-command = a command is missing; expected one of { $names }
usage-unknown-argument = unexpected argument “{ $argument }”
usage-missing-argument = { $argument } is missing
usage-missing-value = { $argument } needs a value
usage-repeated = { $argument } is given more than once
usage-conflict = { $argument } cannot be used with { $other }
usage-bad-value = “{ $value }” does not suit { $argument }; expected { $expected }
usage-other = the arguments are wrong at { $argument }
usage-suggestion = did you mean { $name }?
expect-one-of = one of { $names }
expect-seconds = a number of seconds, such as 10 or 0.5
expect-port = a port from 0 to 65535

## Help

heading-usage = Usage
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
heading-puzzles = Which puzzles
heading-rules = Rules of the game
heading-class = For a class
heading-pages = Pages
heading-contests = Contests and books
heading-reading = Reading files
heading-shared = Options of every command
heading-examples = Examples
placeholder-command = COMMAND

help = Solves, proves and explains Lambada (Lights Out), Sudoku and Nim
help-examples =
    hamle lambada solve --size 9x9 --target on
    hamle sudoku solve puzzles.txt
    hamle nim analyze 3 5 7
help-help = Show this help
help-version = Show the version
help-output = Write the result to this file, which is replaced whole or not at all
help-json = Print one JSON object for each record
help-lang = Language of the messages (default: that of the system)
help-seed = Make random choices repeatable (default: different every time)
help-threads = Number of threads (default: all cores)
help-time-limit = Stop after this long, and exit with 3

help-course = A term's course in all three games: list its units
help-course-examples =
    hamle course
    hamle course learn 1
    hamle sheet course --unit 1 --pupils 30 -o week1.pdf
help-course-unit = Only this one, by its number, id or title, with its goal and lessons
help-course-learn = Take units line by line: their lessons, then their exercises
help-course-learn-units = By number, id or title (default: all, from the first)
help-course-cells = { help-sudoku-cells }

help-lambada = Lights Out in the fewest presses
help-lambada-target = State that every lamp must reach (default: as the file says, else off)
help-lambada-size = Use a board of this size on which every lamp must flip
help-lambada-play = Play in the terminal
help-lambada-play-file = A board to play (default: a random one)
help-lambada-play-size = Width and height (default: 5x5)
help-lambada-presses = The shortest solution has exactly K presses
help-lambada-learn = Short lessons in solving by hand
help-lambada-learn-lessons = press, order, chase, table, quiet, large or unsolvable (default: all, in that order)
help-lambada-solve = Find the fewest presses, or prove that there is no solution
help-lambada-solve-files = .gir files, text pictures or PBM images; - is standard input. With none, lambada.gir is read and lambada.cik is written
help-lambada-solve-any = Accept any solution, which is quick at every size
help-lambada-solve-examples =
    hamle lambada solve
    hamle lambada solve board.gir --json
    hamle lambada solve --size 19x19 --target on
help-lambada-format = list (.gir or .cik), grid, pbm or svg (default: by the ending of -o, with .txt for grid; else list)
help-lambada-explain = Show the light chase and why no solution is shorter, or why there is none
help-lambada-explain-files = .gir files, text pictures or PBM images (default: standard input)
help-lambada-judge = Score answers against the minimum, and rank them
help-lambada-judge-paths = The board, then answers or folders of answers. Or a folder of boards, then a folder with one folder for each contestant
help-lambada-judge-size = Every board must have this size
help-lambada-judge-csv = Print the ranking as CSV (default if -o ends in .csv)
help-lambada-judge-feedback = Write a file for each contestant into this folder, with the reason for each score
help-lambada-judge-protocol = Act as the checker of testlib, kattis or cms, and take that system's arguments
help-lambada-judge-examples =
    hamle lambada judge lambada.gir lambada.cik
    hamle lambada judge lambada.gir answers/ -o ranking.csv
    hamle lambada judge --protocol testlib input contestant jury
help-lambada-generate = Make random boards
help-lambada-generate-size = Width and height (default: 9x9), or a list such as 9,11x23,19
help-lambada-generate-target = State that every lamp must reach (default: off); on,off takes them in turn
help-lambada-generate-presses = The shortest solution has exactly K presses; in a range such as 5..30 they rise
help-lambada-generate-unsolvable = The board has no solution
help-lambada-generate-count = Make N different boards; with -o FOLDER, each is a file there
help-lambada-generate-examples =
    hamle lambada generate --size 5x5 --presses 6 --seed 1 -o board.svg
help-lambada-package = Write a contest problem that is ready to upload
help-lambada-package-folder = A new or empty folder; for Kattis, name it in small letters and digits
help-lambada-package-pass-fail = Accept only shortest answers, instead of scoring longer ones

help-sudoku = Sudoku from 4×4 to 16×16
help-sudoku-inputs = Files in any usual format, or the puzzle itself (default: standard input)
help-sudoku-size = Side of every puzzle: 4, 6, 9, 12 or 16 (default: from the number of cells)
help-sudoku-pick = On lines and in pictures with several puzzles, read this one
help-sudoku-with-solutions = Skip a solution that follows its puzzle
help-sudoku-diagonals = Both long diagonals hold each digit once, though the file does not say so
help-classic = Read puzzles without whatever else in the file may be a rule
help-from = The format of the input, so that nothing is guessed: { $choices }
help-sudoku-hex = The digits of 16×16 puzzles are 0 to F
help-sudoku-play = Play in the terminal
help-sudoku-play-file = A puzzle or a position to play (default: a new easy one)
help-sudoku-solve = Print each puzzle's solution, or none, multiple or invalid
help-sudoku-solve-first = Print a solution without proving that it is the only one
help-sudoku-solve-examples =
    hamle sudoku solve puzzles.txt -o solutions.txt
    hamle sudoku solve .2.....43.....4.
help-sudoku-count = Print the number of solutions of each puzzle
help-sudoku-count-limit = Stop counting at this number (default: 10000)
help-sudoku-cells = How cells are named (default: r4c2 in English, b4 in Turkish)
help-draw = Draw the patterns even if the output is not a terminal; -o FILE.svg draws them as SVG
help-sudoku-hint = Lead to the next digit in stages, or point out a mistake
help-sudoku-hint-depth = 1 where to look (default), 2 the technique, 3 the reasoning, 4 the result
help-sudoku-hint-cell = Lead to the digit of this cell, such as r4c2 or b4
help-sudoku-hint-examples =
    hamle sudoku hint saved-game.sdx
    hamle sudoku hint saved-game.sdx --depth 4 -o hint.svg
help-sudoku-explain = Explain every step to the solution
help-sudoku-explain-techniques = Use only these techniques, and exit with 1 if they do not suffice
help-sudoku-explain-all = Give the reasoning of every single too
help-sudoku-explain-short = Find a path with few steps beyond singles
help-sudoku-steps = List the steps that can be taken in a position
help-sudoku-steps-technique = Only those of this technique, by id or name
help-sudoku-techniques = Teach the techniques, each with a worked example
help-sudoku-techniques-techniques = Only these, by id or name; also rules, or a variant (default: all techniques, in teaching order)
help-sudoku-techniques-list = Print only ids and names
help-sudoku-techniques-side = Side of the examples, where a lesson has one of that size: 4, 6 or 9
help-sudoku-check = Say what is wrong with a puzzle, an attempt or an answer, and which clue may be mistyped
help-sudoku-rate = Print each puzzle with its Sudoku Explainer rating, level and hardest technique
help-sudoku-canonical = Print each 9×9's least equivalent form, which only equivalent puzzles share
help-sudoku-shuffle = Print random equivalents of each puzzle
help-sudoku-copies = How many of each (default: 1)
help-sudoku-keep = Print the rows of a CSV or JSON Lines file, with the results added
help-sudoku-generate = Make puzzles with one solution (default: minimal 9×9)
help-sudoku-generate-count = Number of puzzles, all different (default: 1)
help-side = Side of the grid: 4, 6, 9 (default), 12 or 16
help-level = easy, medium, hard, expert or extreme
help-rating = A Sudoku Explainer rating or a range, such as 4.2, 3..4.4 or 8..
help-technique = The puzzles need this technique and nothing harder
help-shuffled = Shuffles the digits, rows and columns of one such puzzle, which is quick even if they are rare
help-variant = jigsaw, diagonal, odd-even, consecutive, killer or classic; + joins rules, and a list mixes kinds on a sheet
help-clues = The number of givens or a range, such as 28 or 24..30
help-symmetry = Of the clues: rotate180 (if no kind is named), rotate90, mirror, flip, diagonal, antidiagonal or full
help-sudoku-generate-practice = Print the position in which the technique is due, instead of the start
help-sudoku-generate-examples =
    hamle sudoku generate --count 30 --level easy --symmetry
    hamle sudoku generate --variant killer --size 6
    hamle sudoku generate --technique x-wing --practice
help-sudoku-scan = Read the grids of a photo or a screenshot, with the player's own digits
help-sudoku-scan-pictures = JPEG, PNG or WebP files (default: standard input)
help-sudoku-scan-corners = Where a grid is that was missed: x and y of its four corners, in pixels
help-sudoku-scan-examples =
    hamle sudoku scan photo.jpg
    hamle sudoku hint photo.jpg
help-sudoku-draw = One bare grid as SVG or PDF, for a newsletter or a slide
help-sudoku-draw-solution = Fill in the solution
help-sudoku-draw-examples =
    hamle sudoku draw puzzle.txt -o grid.svg
help-sudoku-convert = Write puzzles in another format
help-sudoku-convert-to = One of { $choices }

help-nim = The 21 game and Nim
help-nim-heaps = Stones in each heap (default: the 21 game)
help-nim-limit = A move takes 1 to K stones (default: any number)
help-nim-misere = The last stone loses
help-nim-analyze = Say who wins, with which moves, and why
help-nim-analyze-arguments = Stones in each heap, or files of positions; - is standard input (default: the 21 game)
help-nim-analyze-examples =
    hamle nim analyze
    hamle nim analyze 3 5 7
    hamle nim analyze 30 --limit 4 --misere
    hamle nim analyze positions.csv --json
help-nim-takes = A move takes one of these amounts, such as 2,3,7
help-nim-play = Play against a bot or a friend: full screen on a terminal, line by line on a pipe
help-nim-play-heaps = Stones in each heap (default: drawn)
help-nim-play-limit = A move takes 1 to K (default: as the mode has it)
help-nim-play-mode = 21 (default), count, limit or heaps
help-nim-play-bot = easy, medium (default) or hard
help-nim-play-two-players = Two people take turns
help-nim-play-target = Count to this number
help-nim-play-examples =
    hamle nim play --mode heaps --bot hard
    hamle nim play --target 30 --misere --two-players
help-nim-learn = Short lessons with moves to find
help-nim-learn-lessons = count-back, counting, multiples, misere or heaps (default: all, in that order)
help-nim-review = Show each move of a game that gave a win away
help-nim-review-moves = The moves of both players in order
help-nim-review-examples =
    hamle nim review 3 5 7 --moves 1:1,2:3,3:2
help-nim-table = List won and lost heaps with their Grundy values and period
help-nim-table-up-to = The largest heap (default: 39)
help-nim-table-limit = A move takes 1 to K stones (default: 3)
help-new = Start a new game instead of going on with the saved one

help-sheet = Worksheets, contest booklets, tournaments and books with an answer key, as PDF or SVG
help-sheet-examples =
    hamle sheet course --unit 1 --pupils 30 -o week1.pdf
    hamle sheet sudoku --technique hidden-pair --lesson --pupils class.csv -o class.pdf --marks marks.xlsx
    hamle sheet nim --layout tournament --pupils 30 -o cup.pdf --key answers.pdf
    hamle sheet sudoku --layout contest --size 6,9 --variant classic,jigsaw --minutes 40 -o contest.pdf
    hamle sheet sudoku --layout book --title "My puzzles" -o book.pdf
help-sheet-layout = What the pages are for (default: worksheet)
help-sheet-pupils = Number of sheets (default: 1), or a class list: a text, CSV or Excel file
help-sheet-fair = Give all pupils like work; a class list implies it
help-sheet-same = Every pupil gets the same puzzles
help-sheet-minutes = How long a contest lasts
help-sheet-points = A contest's points for each puzzle, or one number for all (default: by difficulty)
help-sheet-instructions = Your own text for a contest's cover
help-sheet-author = The name on a book's title page
help-sheet-preface = A book's preface, with a paragraph on each line
help-sheet-nim-system = Who plays whom in a Nim tournament (default: groups)
help-sheet-count = Puzzles on each sheet (default: one page, an equal share of a file, or 200 in a book); 0 prints a lesson alone
help-sheet-per-page = Puzzles on a page (default: as suits their size)
help-sheet-title = The heading of every page
help-sheet-paper = Size of the pages (default: a4, and a5 for a book)
help-sheet-key = Write the answer key to this file instead of after the sheets
help-sheet-marks = Write a workbook in which to mark these sheets
help-sheet-course = A unit of the course: its lessons and exercises, and a key with its goal and hard steps
help-sheet-course-unit = The unit, by its number, id or title; “hamle course” lists them
help-sheet-sudoku = Sudoku by level or technique, or from files
help-sheet-sudoku-files = Puzzles to print (default: new ones, from easy to hard)
help-sheet-sudoku-lesson = Head each sheet with the technique's lesson, or without a technique that of the rules
help-sheet-sudoku-practice = Ask only for the technique's step, in positions where it is due at once
help-sheet-sudoku-side = Side of the grid: 4, 6, 9 (default), 12 or 16, or a list such as 6,9
help-sheet-sudoku-level = { help-level }, or a list such as easy,hard
help-sheet-sudoku-technique = Puzzles that need this technique, or a list such as pointing,naked-pair
help-sheet-lesson = Open each sheet with the lessons that its puzzles need
help-sheet-lambada-topic = Open it with these: press, order, chase, table, quiet, large, unsolvable
help-sheet-nim-topic = Open it with these: count-back, counting, multiples, misere, heaps
help-sheet-cells = { help-sudoku-cells }
help-sheet-lambada = Boards to solve in a given number of presses
help-sheet-lambada-files = Boards to print (default: new ones of 3 to 6 presses)
help-sheet-lambada-size = Width and height (default: 5x5), or a list such as 3,4,5
help-sheet-lambada-target = { help-lambada-generate-target }
help-sheet-lambada-presses = The fewest presses, or a range through which each sheet rises, such as 2..6
help-sheet-lambada-unsolvable = Ask whether the boards can be solved; with --fair half of them can
help-sheet-nim = Positions that ask who wins and how, or a tournament
help-sheet-nim-files = Positions such as 3-5-7, or files with one on each line (default: drawn)
help-sheet-nim-mode = 21, count, limit or heaps (default: a mix)
help-sheet-nim-limit = { help-nim-play-limit }
help-sheet-nim-takes = { help-nim-takes }
help-sheet-nim-misere = { help-nim-misere }

help-serve = Run the web app, the HTTP API and rated play
help-serve-host = Address to listen on; 0.0.0.0 lets a whole classroom in (default: 127.0.0.1)
help-serve-port = Port to listen on; 0 takes any that is free (default: 8021)
help-serve-open = Open the web app in a browser
help-serve-behind-proxy = Trust X-Forwarded-For and X-Forwarded-Host
help-database = A SQLite file or a PostgreSQL URL, also from HAMLE_DATABASE (default: hamle.db in the data folder)
help-admin = Look after the database of rated play, also while it is served
help-admin-reset-password = Give an account a new password, print it, and sign the account out
help-admin-reset-password-name = The account
help-admin-backup = Copy a SQLite database
help-admin-backup-file = A new file
help-completions = Print a shell's completion script
help-completions-shell = bash, elvish, fish, powershell or zsh
help-man = Print the manual page

## Play

lines-help = Type h for a hint, u to undo, or q to stop.
lesson-help = Type h for a hint, u to undo, s to skip a page, or q to stop.
unit-title = Unit { $number } · { $title }
unit-exercises = Exercises
exercise-sudoku = Fill in the rest of this grid.
exercise-done = All right. Well done!
prompt-next-page = Press Enter to go on.
prompt-digit = Type a cell, such as { $cell }, then a space and its digit:
prompt-notes = Which digits fit { $cell }?
not-an-entry = Type the name of an empty cell, a space, and one digit.
notes-too-few = More digits fit there. Test each digit in order.
notes-too-many = One of those is in the cell's row, column or box already.
no-passing = There is no passing in this game.
lamps-help = # is a lit lamp and . a dark one. x runs to the right and y upwards.
prompt-press = Press which button? Type x and y:
prompt-solvable = Can it be solved? Type yes or no, or try a press:
not-a-press = Type the column and the row of a button on the board, such as 2 1.
think-again = Not quite. Look again.
not-the-top-row = A chase never presses the top row. Press under a lit lamp.
fewer-presses = They are all out, but it can be done in { $most }. Try again from the start.
fewer-crosses = They are all out, with { $count } crosses. Add a quiet pattern to get down to { $most }.
wrong-top-row = The bottom row is still lit, so other buttons of the top row are needed. Look up the lamps that are lit now.
lines-unfinished = The game was left unfinished.
nothing-to-undo = There is no move to take back.
play-needs-terminal = this game needs a terminal; “hamle serve” plays it in a browser
play-saved = Saved. “hamle { $game } play” comes back to this game.
play-enlarge = Make the window larger to go on; 80×24 is enough. Q quits.
play-more = ▼ PgDn: more
play-board-too-large = a board to play has at most { $most } lamps a side
play-unsolvable = this board has no solution; “hamle lambada explain” shows why
saved-game-newer = { $file } was saved by a newer hamle; upgrade, or add --new to set it aside
saved-game-damaged = { $file } is not a saved game that can be read; add --new to set it aside
button-quit = Quit
button-move = Move
button-press = Press
button-hint = Hint
button-table = Table
button-undo = Undo
button-redo = Redo
button-restart = Start over
button-new = New
button-pencil = Pencil
button-fill = All notes
nim-title = { $mode ->
        [count] Counting
        [limit] Nim with a limit
        [heaps] Nim with heaps
       *[other] The 21 game
    }
nim-opponent = { $opponent ->
        [easy] Easy bot
        [medium] Medium bot
        [hard] Hard bot
       *[friend] Two players
    }
nim-help = { $kind ->
        [count] Enter stops on { $amount }. Choose with ← → or type the number
        [heap] Enter takes { $amount }. Choose with ← → or type the amount
       *[heaps] Enter takes { $amount } from heap { $heap }. Choose with the arrows
    }, or click twice.
lambada-score = Presses: { $count }   Minimum: { $minimum }
lambada-goal = Turn every lamp { $target }; { $count } to go. A press flips a lamp and its four neighbours.
lambada-scrolls = Part of the board is shown; it scrolls with the cursor.
lambada-help = Move with the arrows and press Enter, or click. Solid lamps are lit.
lambada-perfect = Solved in the fewest presses possible. Perfect!
lambada-solved = Solved in { $count } presses. It can be done in { $minimum }; S starts over.
lambada-pairs = Two presses of one button cancel. X drops those, and leaves { $count }.
lambada-shorten = A quiet pattern can shorten this solution. T shows or hides the patterns.
lambada-crosses = x marks a button pressed an odd number of times. Crosses: { $count }
sudoku-status = { $mode ->
        [notes] Pencil ON
       *[digits] Pencil off
    }   Empty: { $count }
sudoku-help = Move with the arrows and type a digit, or click a cell and then a digit above. Delete erases, and W asks what goes in this cell.
sudoku-help-notes = A digit now adds or removes a note. P goes back to the pen.
sudoku-notes = Notes in { $cell }: { $notes }
sudoku-tell-more = H tells more.
sudoku-make-step = H makes this step.
sudoku-solved = Solved. Well done! N starts a new puzzle.
sudoku-sure = Press N again to give this puzzle up for a new one.
keep-one-file = --keep takes one file, since its output is that file's table
heaps-or-files = give either the heaps of one position or files of positions, not both
keep-no-json = --keep gives a CSV file's rows as CSV; leave out --json, or write to a .csv file
