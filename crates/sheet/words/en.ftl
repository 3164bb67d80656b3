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
only-nim = A tournament is for Nim, since it takes two players.
players-out-of-range = A tournament has 2 to { $most } players.
kinds-left-out = each sheet has only the first { $count } of the { $kinds } kinds; ask for { $kinds } puzzles to have them all
sizes-left-out = each sheet has only { $count } of the { $kinds } sizes; ask for { $kinds } puzzles to have them all
repeats-dropped = repeated puzzles left out: { $count }
left-over = puzzles left over after every sheet was filled: { $count }
left-over-at-least = puzzles left over after every sheet was filled: at least { $count }
technique-unused = puzzles that do not need this technique: { $count }
sudoku-no-practice = Puzzle { $number } never needs this technique, so it has no position to practise on. Leave it out, or print whole puzzles.
nim-repeats = such positions are few, so some come twice on a sheet; ask for fewer on each
boards-repeat = such boards are few, so some come more than once in the class
all-unsolvable = every answer is “No”; ask for fair sheets (--fair) to have a mix
nim-large = with moves so large, only heaps of over { $most } stones are worth asking about
small-print = page { $page } has print smaller than { $least } points, which a print-on-demand service may refuse; larger paper, or fewer puzzles on a page, would help
thick-book = the book has { $pages } pages, and print-on-demand services bind at most { $most }
text-cut = { $what ->
        [title] the title was
        [author] the author was
        [preface] the preface was
        [name] a name was
       *[other] the instructions were
    } cut after { $most } letters
letters-lacking = the font lacks { $letters }, so � stands for it in { $what ->
        [name] a name
       *[other] the { $what }
    }

## Every page

name = Name:
date = Date:
sheet = Sheet { $number }
key = Answer key
amount = { $pupils } × { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    }
code = code { $code }
puzzle = Puzzle
pupil = Pupil
answer = Answer
or = or
yes = Yes
no = No
rules = Rules
example = Example
example-solved = Solved
remember = Remember:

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
    Make sure that your name and your class are on this page. Do not turn it until you are told to.
    Solve the puzzles in any order.
    If you finish early, raise your hand, and the time will be written on your booklet.
scoring = Scoring
scoring-ties = Of two with the same total, whoever finished first is ahead.
notes = Room for your notes

## A book

book-size = { $count ->
        [one] One puzzle with its solution
       *[other] { $count } puzzles with their solutions
    }
contents = Contents
preface = Preface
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
sudoku-practice = In each grid, the next step is: { $name }. { sudoku-practice-how }
sudoku-practice-mixed = Over each grid stands the name of its next step. { sudoku-practice-how }
sudoku-practice-how = Small digits, where there are any, are all that can still go in a cell. Ring the cells that make the step. Then cross out the small digits that it rules out, or write the digit that it gives.
sudoku-marking = The two rows that have an arrow on the sheet, the upper one first.
sudoku-marking-step = What the step gives: ≠ rules digits out of a cell, and = places one. Where / parts several, any of them is right.
sudoku-scoring = A puzzle earns its points if both rows with an arrow are right, and otherwise none.
sudoku-scoring-step = A puzzle earns its points if what the step gives is marked rightly, and otherwise none.
sudoku-legend = Bold digits are known before the step that is given. Ringed cells make its pattern.
notes-rules = In the row with the arrow, write all the candidates of each empty cell. Then ring every cell that has just one.
notes-marking = The candidates of each empty cell in the row that has an arrow on the sheet.
notes-scoring = A puzzle earns its points if all the candidates of its row are right, and otherwise none.
notes-found = The notes show { $placements }.
classic = Classic
classic-rule = A box has a thick outline. A 4×4 grid takes the digits 1 to 4, a 6×6 grid 1 to 6, and so on.

## Lambada

lambada-suns = A lamp with a sun is lit, and the others are dark. A press flips that lamp and its neighbours above, below, left and right.
lambada-rules = { lambada-suns } Put a cross on the lamps that you press; their order does not matter.
lambada-rules-whether = { lambada-suns } Find out whether each board can be solved, and tick the answer.
lambada-scoring = A board that is solved in the fewest presses earns all its points. With more presses it earns its points × the fewest ÷ the presses used. If a lamp is left wrong, it earns none.
lambada-scoring-whether = A board earns its points if the right box is ticked, and otherwise none.
lambada-marking = The fewest presses, and where they are: 42 is column 4 and row 2, from the bottom left. With a star, other answers may be as short. To check one, count the crosses on each lamp and its neighbours: the count must be odd where the lamp has to flip, and even elsewhere.
lambada-marking-whether = Whether each board can be solved.
lambada-any-length = On these sheets a longer solution is right too.
lambada-legend = Suns are lit lamps, and crosses mark the presses. Any other solution with as many presses is right too.
lambada-lesson-legend = Suns are lit lamps, crosses are presses, and rings are the marked lamps.
lambada-table-legend = A board with numbers is the table: each row shows the bottom lamps that one button of the top row changes.
on-paper = On paper:
lambada-on-paper = Printed lamps do not change, so chase by counting, row by row from the top. For each lamp, count its sun and the crosses on it, beside it and above it. If that is odd, the lamp is still lit: put a cross under it.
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
lambada-for-points = Turn all { $target }. Fewest: { $count }.
lambada-anyhow = Turn all off.
lambada-question = Can all be turned { $target }?  ☐ Yes  ☐ No
lambada-witness = A board with rings has no solution. Every press flips an even number of the ringed lamps, but an odd number of them must flip.
lambada-topic = { $drill ->
        [chase] Chasing the lights
        [small-table] The table of the 3×3
        [table] The table of the 5×5
        [quiet] Quiet patterns
        [large] The 9×9
        [two-presses] Two presses that overlap
       *[three-presses] Three presses that overlap
    }

## Nim

nim-title = The 21 game and Nim
nim-rules = Two players take turns, and both play their best. Tick the one who wins. If it is the player who starts, write down a winning first move.
nim-scoring = A position earns its points if the right player is ticked and, where that is the first player, a winning move is written. Otherwise it earns none.
other-rules = Under the rules of this sheet:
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
nim-counting = Counting
nim-misere = { $kind }; the last move loses

## A unit of the course

unit-title = Unit { $number } · { $title }
unit-goal = Goal
unit-builds-on = It builds on
unit-mistake = The usual mistake
unit-hard-steps = Hard steps
unit-hard-steps-help = With each answer below stands the step that a pupil who is stuck most needs.

## A tournament

tournament-title = Nim tournament
draw = The draw
match-cards = Match cards
matches = { $count ->
        [one] one match
       *[other] { $count } matches
    }
match-rules =
    A match is two games from the same start. A moves first in the first game, and B in the second, so the start favours neither. Play on the match card, and strike out what you take or say.
    If each wins one game, play the tie-break on the card. Toss a coin: whoever wins the toss chooses who moves first. The winner of the tie-break wins the match.
one-group-rules =
    In a group everyone plays everyone. In your line of its table, write how many of the two games you won against each player, and ring the number if you won the match.
    Whoever has won the most matches comes first. If some are level, the games that they won decide, without tie-breaks; then the match between two of them; and last of all a draw of lots.
groups-rules =
    { one-group-rules }
    The winners of the groups go on to the knock-out. { knock-out-rules }
knock-out-rules = In the knock-out, whoever loses a match is out. Anyone who has no match in its first round goes straight to the next.
players = Players
player = Player
player-name = Name
player-number = Player { $number }
group = Group { $number }
matches-won = Matches
games-won = Games
place = Place
all-matches = Matches
match = Match
round = Round
seat-a = Player A
seat-b = Player B
winner = Winner
winner-of-group = Winner of group { $number }
winner-of-match = Winner of match { $number }
group-round = Group { $group }, round { $round }
knock-out-round = { $later ->
        [0] Final
        [1] Semi-final
        [2] Quarter-final
       *[other] Knock-out, round { $round }
    }
match-heading = Match { $number } · { $stage }
first-game = First game: A starts
second-game = Second game: B starts
tie-break-game = If level: toss to choose
game-winner = Winner:
match-winner = Winner of the match:
tournament-key = With best play, these players win from each start.
both-games = Both games
tie-break = Tie-break
best-play = Best play

## The workbook for marking

marks-sheet = Marks
ranking-sheet = Ranking
teams-sheet = Teams
topics-sheet = Techniques
workings-sheet = Workings
enter-marks = In the yellow cells, write 1 for a right answer and 0 for a wrong one. A fraction gives a part of the points.
enter-presses = In the yellow cells, write the number of the pupil's presses if they solve the board, and 0 if they do not.
enter-nothing = A pupil with no mark at all counts as absent. For the others, an empty cell counts as 0.
enter-times = The finishing time breaks ties: write it for all alike, as minutes or as a time of day such as 10:42.
wrong-mark = Write 1 for a right answer, 0 for a wrong one, or a number between them.
wrong-presses = Write 0, or the number of presses. No solution has fewer than { $fewest }.
wrong-time = Write a number of minutes, or a time of day such as 10:42.
sheet-number = No.
pupil-number = Pupil { $number }
team = Team
time = Finished
rank = Rank
members = Marked
answer-number = Answer { $number }
teams-help = A team has the sum of its members' totals. The smaller sum of finishing times breaks a tie.
topics-help = A pupil has missed a technique if a puzzle that needs it did not earn all its points.
topic = Technique
marked = Marked
missed = Missed it
who-missed = Who missed it
