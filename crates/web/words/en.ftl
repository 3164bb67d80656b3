## The frame

skip = Skip to the page
menu = Menu
dark-theme = Dark theme
home = Home
sudoku = Sudoku
lambada = Lambada
nim = Nim
online = Online
sheets = Worksheets
away = The server cannot be reached. The page keeps trying.
no-answer = No answer came in time. Check the connection, and try again.
too-long = That took too long, and was stopped. Try again, or ask for less.
unsaved = Cannot save: storage is full or blocked. Keep this page open.
close-notice = Close this message
whole-number = Write a whole number from { $min } to { $max }.
trouble = That did not work
retry = Try again
no-such-page = There is no such page.
bad-link = This link is incomplete or damaged.
on-line = Line { $line }: { $detail }
link-copied = The link is copied.
copy-this = Copy this link:
code-copied = The code is copied. Whoever gets it pastes it on the home page of their own hamle.
copy-this-code = Copy this code. Whoever gets it pastes it on the home page of their own hamle:
open-shared = Open a shared puzzle
link-or-code = Link or code
open = Open
not-a-code = There is no hamle link or code in that. A code starts with #/.
working = Working…
seconds = { $seconds } s
cancel = Cancel
cancelled = Cancelled.
not-loaded = A part of hamle could not be loaded. Check the connection and try again, or reload the page.
engine-failed = That stopped halfway, perhaps for lack of memory. Nothing of yours is lost; try again, or ask for less.
needs-server = Online play needs a hamle server, and this copy runs without one.
play-a-bot = Play against a bot

## Home

tagline = Think first, then move
promise = Three mind games, and a coach that gives you a nudge and a reason instead of the answer.
play = Play
learn = Learn
stuck = I am stuck
sudoku-pitch = From 4×4 to 16×16. Hints come in four small steps, also for a puzzle from your newspaper.
lambada-pitch = Every press flips a lamp and its neighbours. Can you match the fewest presses possible?
nim-long = The 21 game and Nim
nim-pitch = Take stones in turns. Learn the rule, and then even the hard bot cannot stop you.
online-long = Online Nim
online-pitch = Play real people for a rating, with sixty seconds for the whole game.
sheets-pitch = A different sheet for every pupil, a contest or a book, with the answers, ready to print.
make-sheets = Make worksheets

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

## Every game

hint = Hint
close-hint = Close the hint
tell-more = Tell me more
undo = Undo
redo = Redo
restart = Start over
clear = Clear
next = Next
previous = Previous
size = Size
level = Level
easy = Easy
medium = Medium
hard = Hard
expert = Expert
extreme = Extreme
share-puzzle = Share the puzzle
share-position = Share this position
restarted = Started over. Undo brings your moves back.

## Sudoku

sudoku-grid = Sudoku grid, { $side } by { $side }
cell-place = row { $row }, column { $column }
cell-empty = empty
cell-given = given { $digit }
cell-notes = notes { $notes }
cell-wrong = clash or mistake
cell-hinted = part of the hint
erase = Erase
notes = Notes
make-step = Make this step
back-to-correct = Back to the last correct position
all-right = Everything so far is right.
went-back = { $count ->
        [one] 1 move was
       *[other] { $count } moves were
    } taken back. Everything here is right; Undo returns.
wrong-erased = The wrong digits are erased. Everything here is right.
notes-count = Hints take a cell's notes as all that can go there.
put-notes-back = Put the notes back
notes-put-back = Your digits are right. Some notes lacked the right digit, which is now put back.
full-but-wrong = The grid is full, but something is wrong. A hint will show what.
choose-cell = Choose an empty cell first.
sudoku-solved = Solved. Well done!
another-puzzle = Another one
new-puzzle = New puzzle
practice = Practice
fill-notes = Fill in all notes
show-steps = Step by step
enter-puzzle = Enter your own puzzle
techniques = Techniques
settings = Settings and keys
highlights = Highlight the row, column, box and digit
clashes = Mark clashes
cleans-notes = Clean notes automatically
timer = Show the time
cell-names = Names of cells
sudoku-keys = Arrows move, and with Shift select more cells. Digits write, and with Shift make notes. N switches notes on and off, Delete erases, Ctrl+Z and Ctrl+Y undo and redo, and H gives a hint.
letter-keys = The keys A to { $last } write those letters.
layer = What to enter
layer-digits = Digits
layer-digits-help = Type the printed digits row by row; 0 skips a cell. If one is mistyped, hamle finds it.
layer-regions = Regions (jigsaw)
layer-regions-help = Give each region a number, and type every cell's number row by row. The walls appear once all are there.
layer-parity = Even and odd cells
layer-parity-help = Select the marked cells, then say what they are.
layer-bars = Bars (consecutive)
layer-bars-help = Select a cell, then put a bar to its right or below it. Pressing again takes it away.
layer-cages = Cages (killer)
layer-cages-help = Select the cells of one cage, type its sum, and make it. With the keyboard, hold Shift to select several.
has-diagonals = The diagonals count
has-bars = Neighbours without a bar are not consecutive
choose-cells = Select cells on the grid first.
mark-even = Even
mark-odd = Odd
mark-none = No mark
bar-right = Bar to the right
bar-below = Bar below
cage-sum = Sum
make-cage = Make cage
remove-cage = Remove cage
cage-too-large = A cage has at most { $most } cells.
cage-range = Cells selected: { $count }. Their sum can only be from { $least } to { $most }.
regions-unfinished = The regions are not finished: each of their numbers must stand in exactly { $side } cells.
variant = Variant
classic = Classic
jigsaw = Jigsaw
diagonal = Diagonal
odd-even = Odd-even
consecutive = Consecutive
killer = Killer
blank = Blank
check-and-play = Check, play
paste-here = Or paste it, in any layout
read-text = Read the text
or-file = Or open a file
marked-differ = Two of the solutions differ in the marked cells.
step = Step
skip-singles = Skip the easy steps
back-to-puzzle = Back to the puzzle
steps-from-start = Your position has a mistake, so these steps start from the printed digits.
techniques-help = From the easiest on. Each has a short lesson, an example, and puzzles that need it.
short-path = A shorter way, with harder steps
easy-path = The way with the easiest steps
lambada-lessons = Solving Lambada by hand
hints-by-hand = Hints follow the lessons' method
top-button = Button { $x }
bottom-lamps = Bottom row
can-be-solved = It can be solved
cannot-be-solved = It cannot
think-again = Not quite. Count again.
fewer-presses = They are all out, but it can be done in { $most }. Try again from the start.
first-steps = First steps
further-steps = For hard puzzles
expert-steps = For experts
practised = practised
example = In this example
how-to-find = How to find it
practise = Practise it
all-techniques = All techniques

## Lambada

lambada-grid = Lambada board, { $width } by { $height }
whole-board = Fit the whole board
lamp-place = x { $x }, y { $y }
lit = lit
dark = dark
press-here = press here
flagged = marked
lambada-rules = A press flips that lamp and its neighbours above, below, left and right. The order does not matter.
score = Presses { $count } · Minimum { $minimum }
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
valid = Valid.
wrong = Wrong.
malformed = Malformed.
points = Score: { $points } of 100.

## Nim

mode-21 = The 21 game
mode-count = Counting
mode-limit = Any limit
mode-heaps = Several heaps
path-21 = Take 1, 2 or 3 of 21 stones. The last stone wins.
path-limit = Now the heap and the limit change every game.
path-heaps = Take as many as you like, but from one heap only.
lesson = Lesson
play-bot = Play: { $level }
bot-level = Bot: { $level }
friend = Two players
last-game = Back to the last game
custom-game = Your own game
game = Game
opponent = Opponent
stones = Stones
count-to = Count to
heaps-example = Heaps, such as 3 5 7
stones-rule = Write one number, from 1 to { $stones }.
heaps-rule = Write at most { $heaps } numbers, each from 1 to { $stones }.
limit = Most in one move
drawn = drawn
usual = as usual
misere = The last stone loses
misere-lesson = Lesson: when the last stone loses
start = Start
take = Take { $take }
take-from = Take { $take } from heap { $heap }
heap-name = heap { $heap }
choose-stones = Choose stones
review = Review
play-again = Play again
new-game = New game
other-games = Lessons and other games
try-on-hard = Try it on the hard bot
next-stage = Next stage

## Online

online-rules = The game and the stones are drawn, and either player may start. Each has sixty seconds in all, and there are no hints.
sign-in = Sign in
sign-up = Make an account
sign-out = Sign out
sure-to-sign-out = You are in a game. If it has begun, signing out loses it. Sign out?
sign-in-to-play = Sign in or make an account to join this game.
account-help = An account is just a nickname and a password of 8 characters or more. Everyone sees the nickname, so do not use your real name.
no-such-login = No account has this name and password. New here? Press “Make an account” to make one with them.
name = Name
password = Password
delete-account = Delete my account
delete-for-good = Delete it for good
sure-to-delete = Your rating and your name will be gone for good. Delete the account?
deleted-player = (deleted)
find-opponent = Find an opponent
invite = Invite a friend
searching = Looking for an opponent…
stop-searching = Stop looking
queue-lapsed = You were away, so you left the queue.
look-again = Look again
practise-meanwhile = Practise meanwhile
opponent-found = An opponent is found!
friend-came = Your friend is here!
game-began = Your game has begun!
game-running = Your online game is running.
game-over = Your online game has ended.
back-to-game = Back to your game
games-played = { $count ->
        [one] 1 rated game
       *[other] { $count } rated games
    }
graph = The rating went from { $first } to { $last } in { $count ->
        [one] 1 game
       *[other] { $count } games
    }.
history = Your games
no-games = You have not finished a game yet.
older-games = Older games
date = Date
result = Result
rating = Rating
won = Won
lost = Lost
leaderboard = Leaderboard
no-leaders = Nobody has played a rated game yet.
rank = Rank
games = Games
provisional = A question mark means that the rating is still uncertain.
rated = Rated
unrated = Unrated
waiting-for-friend = Waiting for your friend. This game is unrated.
invitation-lasts = The link works for { $minutes ->
        [one] 1 more minute
       *[other] { $minutes } more minutes
    }.
invitation-over = Your invitation has expired or was cancelled.
send-link = Send this link
copy-link = Copy the link
ready-against = Your opponent is { $name }. Are you ready?
waiting-for = Waiting for { $name } to be ready…
ready-help = The stones are shown when you are both ready. From then on, leaving loses.
seconds-left = { $seconds } s left.
minutes-left = { $minutes } minutes left.
ready = I am ready
leave = Leave
resign = Resign
sending = Sending your move: { $move }
out-of-touch = No connection. If the fault is on your side, the clock runs on; if the server is down, it stands still.
sure-to-resign = Resign, and lose this game?
you-won = You won!
you-lost = You lost.
by-last-stone = The game was played to its end.
their-time = { $name } ran out of time.
your-time = Your time ran out.
they-resigned = { $name } resigned.
you-resigned = You resigned.
never-ready = { $name } did not get ready.
not-queued = You are not in the queue now.
by-absence = The game was called off before it began. No rating changed.
by-outage = The server was away for long, so the game does not count.
rating-now = Your rating: { $rating }.
rematch = Play { $name } again
wants-rematch = { $name } has asked to play again.
to-lobby = Ratings and history

## Worksheets

title = Title
pupils = Pupils
per-page = On a page
paper = Paper
paper-a4 = A4
paper-letter = Letter
paper-a5 = A5
paper-6x9 = 6×9 inches
layout = What to print
layout-worksheet = Worksheets
layout-contest = A contest booklet
layout-book = A book
layout-handout = A lesson alone
puzzle-count = Puzzles
same-for-all = The same puzzles for everyone
givens-range = Givens, such as 28–32
step-alone = Ask for this step alone, where it is due at once
with-lessons = Print the lessons that these puzzles need
contest-minutes = Minutes
contest-points = Points, such as 5, 5, 10
instructions = Your instructions for the cover
own-puzzles = Use your own puzzles
own-puzzles-help = Paste them, or choose files
own-files = Files with puzzles
own-too-long = That is too long for this page, which takes { $most } letters. Leave some puzzles out.
seed = Seed
seed-note = The same choices and seed give the same puzzles. A key fits the sheets that have its code at the foot.
shuffled-note = Such puzzles are rare, so these are one puzzle with its digits, rows and columns shuffled.
not-at-this-size = “{ $kind }” is not offered at this size and for this variant, so the sheets are mixed. 9×9 has the most kinds.
automatic = Automatic
mixed = Mixed
kind = Kind
level-or-technique = Level or technique
with-lesson = Print the lesson on each sheet
download-pdf = Download the PDF
only-sheets = Sheets only
only-key = Key only
other-puzzles = Other puzzles
share-sheets = Share these sheets
making = Making { $name }…
sheet-preview = Preview of a pupil's sheet
puzzles-preview = Preview of the first puzzles
key-preview = Preview of the answer key
sheets-file = sheets
key-file = key
