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
away = The server cannot be reached. This message goes away when it is back.
no-answer = No answer came in time. Check the connection, and try again.
intercepted = Something else answered in place of hamle, perhaps your network's sign-in page. Sign in there, and try again.
too-long = That took too long, and was stopped. Try again, or ask for less.
unsaved = Cannot save: storage is full or blocked. Keep this page open, or save to a file:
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
needs-server = Online play needs a hamle server, and this copy runs without one.
play-a-bot = Play against a bot

## Home

tagline = Think first, then move
promise = Three mind games, and a coach that gives you a nudge and a reason instead of the answer.
play = Play
learn = Learn
stuck = I am stuck
sudoku-pitch = From 4×4 to 16×16. Hints lead to a digit in small steps, also for a puzzle from your newspaper.
lambada-pitch = Every press flips a lamp and its neighbours. Can you match the fewest presses possible?
nim-long = The 21 game and Nim
nim-pitch = Take stones in turns. Learn the rule, and then even the hard bot cannot stop you.
online-long = Online Nim
online-pitch = Play real people for a rating, with sixty seconds for the whole game.
sheets-pitch = A different sheet for every pupil, a contest or a book, with the answers, ready to print.
make-sheets = Make worksheets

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
skip-page = Skip this page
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
