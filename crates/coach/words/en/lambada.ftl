presses = { $count } { $count ->
        [one] press
       *[other] presses
    }
minimal = { presses }, and no solution is shorter.
any = { presses }; a shorter solution may exist.
unproven = { presses } is the best found, but it is unproven: the search ended before it had covered all 2^{ $nullity } solutions.
unsolvable = This board has no solution. Every press flips an even number of these { $lamps } lamps, but an odd number of them ({ $wrong }) must flip:

## Explaining

explain-board = A board { $width } wide and { $height } high; every lamp is to be { $target ->
        [on] lit
       *[off] dark
    }.
explain-legend = # is a lit lamp and . a dark one. x runs to the right and y upwards.
explain-solved = It is solved already: the answer is 0 presses.
explain-chase =
    Chase the lights: go down row by row, and press the button under each lamp that is
    still wrong. After { presses }, shown in brackets, { $left ->
        [0] the board is solved:
        [one] 1 lamp of the bottom row is wrong:
       *[other] { $left } lamps of the bottom row are wrong:
    }
explain-top-row = { $top ->
        [0] The best start is to press nothing in the top row.
       *[other] Start again, and first press x = { $columns } in the top row.
    }
    The chase then ends with every lamp right, after { presses } in all:
explain-no-top-row = No presses in the top row can mend that.
explain-why =
    Why is nothing shorter? The order of presses does not matter and pressing twice undoes
    itself, so a solution is a set of buttons; and its top row decides all the rest.
explain-only-solution = On a board of this size just one top row works, so this is the only solution.
explain-all-counted = On a board of this size exactly { $solutions } top rows work. Their solutions have:
explain-length = { presses }: { $solutions }
explain-longer = more: { $solutions }
explain-searched = Here 2^{ $nullity } top rows work, and a search that bounds them all found no better one.
explain-conclusion = So the minimum is { presses }.

## Generating

always-solvable = every { $size } board has a solution, so there is no unsolvable one; try 9×9
too-many-presses = no { $size } board needs more than { $most } presses
board-not-found = the search ended without such a { $size } board; { $best ->
        [0] it proved no minimum at this size
       *[other] the hardest that it found needs { $best } presses
    }

## Hints

presses-left = The shortest way from here takes { $count ->
        [one] one press
       *[other] { $count } presses
    }.
hint-top = { presses-left } It starts in the top row; once that row is right, the rest follows row by row.
hint-chase = { presses-left } It needs no press in the top row, so chase the lights: find the highest lamp that is wrong, and press the one below it.
hint-row = Row { $y } needs { $count ->
        [one] one press
       *[other] { $count } presses
    }.
hint-press = Press ({ $x },{ $y }).
hint-solved = The board is already solved.
hint-unsolvable = No presses can solve this board.
hint-unproven = This board is too large for a shortest solution to be found in time.

## By hand

table-button = x = { $x }
table-left = left over
table-row = button { $x } changes { $lamps }
explain-table =
    Which top row mends that? On a dark board, press one button of the top row and chase:
    the bottom row shows what that button changes. That gives a table:
explain-rows = The { $top ->
        [one] row for x = { $columns } is
       *[other] rows for x = { $columns }, with lamps that come twice cancelled, are
    } just what is left over.
method-chase = Chase the lights: find the highest lamp that is wrong, and press the button under it.
method-lamp = That lamp is ({ $x },{ $y }).
method-look-up = The chase has left x = { $lamps } wrong in the bottom row. Which rows of your table make just that?
method-rows = In the top row, { $rows }. { $count ->
        [one] Press that button
       *[other] Lamps that come twice cancel, so press those buttons
    }, and chase again.
pattern-title = Pattern { $number } ({ $count })
crosses-legend = Brackets stand for crosses. Crosses: { $count }
pattern-compare = Lay each quiet pattern over your crosses, and count how many of its presses have a cross already.
pattern-shares = Pattern { $number } has { $count } presses, and { $shared } of them have a cross. That is more than half.
pattern-undrawn = None of the drawn patterns helps here, but a mix of them does.
pattern-add = To add it, press x = { $buttons } in the top row, and chase. The crosses then come to { $left }.

lesson-press = What a press does
lesson-press-1 = A press switches its own lamp and those above, below, left and right of it. Together they look like a plus sign. Put all lamps out with one press.
lesson-press-1-done = The middle of the plus sign was the button.
lesson-press-2 = At an edge or in a corner there are fewer neighbours, so part of the plus sign is missing. One press is enough.
lesson-press-2-done = A corner switches three lamps, and an edge four.
lesson-press-3 = Where two plus signs overlap, a lamp is switched twice and looks untouched. Two presses made this board. Find them.
lesson-press-3-done = The dark lamp between them belonged to both plus signs.
lesson-press-summary = A press switches the lamps of a plus sign. A lamp changes if an odd number of presses reach it.

lesson-order = Order, and pressing twice
lesson-order-1 = Someone pressed the marked button three times. How few presses undo that?
lesson-order-1-done = Two presses of one button cancel, so three do the same as one.
lesson-order-2 = Two neighbouring buttons of the top row made this board. Undo them in any order that you like.
lesson-order-2-done = The other order works just as well, since a lamp only counts how often it is reached.
lesson-order-summary = Order never matters, and no button is worth pressing twice. A solution is just a set of buttons.

lesson-chase = Chasing the lights
lesson-chase-1 = To put out a lamp without disturbing its own row, press the button under it. Clear the top row that way, then the next, and go on down.
lesson-chase-1-done = On a 4×4 board that has a solution, the chase alone finds one.
lesson-chase-2 = Chase these lights down until only the bottom row has any.
lesson-chase-2-done = There is no button under the bottom row. The next lesson shows what to do with it.
lesson-chase-summary = Row by row from the top, press under each lit lamp. Any board shrinks to its bottom row.

lesson-table = The bottom row tells the top row
lesson-table-1 = In a chase the lamps tell you every press. You choose only the buttons of the top row, so let us see what each of those does. On a dark board, x = 1 has been pressed. Chase, and look at the bottom row.
lesson-table-1-done = Write it down: in the bottom row, button 1 changes lamps 2 and 3.
lesson-table-2 = Now x = 2 has been pressed. Chase again.
lesson-table-2-done = Button 2 changes lamps 1, 2 and 3.
lesson-table-3 = And the last, x = 3.
lesson-table-3-done = Button 3 changes lamps 1 and 2. Your table is complete.
lesson-table-4 = A chase has left these lamps. Find them in your table, press that button of the top row, and chase again.
lesson-table-4-done = The second chase changed just the lamps that were left.
lesson-table-5 = No single row of the table fits. Take two rows: a lamp that is in both cancels. Press both buttons, and chase.
lesson-table-5-done = Buttons 1 and 3 both change lamp 2, so together they change only 1 and 3.
lesson-table-6 = Here is the table for 5×5, made in the same way. Chase, look up the bottom row, press in the top row, and chase again.
lesson-table-6-done = With this table you can solve every 5×5 that has a solution.
lesson-table-summary = Chase. Find the rows of the table that make what is left. Press those buttons of the top row, and chase again.

lesson-quiet = Quiet patterns and the fewest presses
lesson-quiet-1 = The three marked presses solve this board. But on it, the four corners together change nothing: they are a quiet pattern. Use that to finish in one press.
lesson-quiet-1-done = Three corners do the same as the fourth. Adding a quiet pattern turns one solution into another.
lesson-quiet-2 = Now make a quiet pattern of the 5×5. On a dark board, the three buttons with a cross have been pressed. Chase the lights; each button that you press gets a cross too.
lesson-quiet-2-done = The board is dark again, so the crosses together change nothing. That is how you press any quiet pattern: press its top row, and chase.
lesson-quiet-3 = The { $made } crosses have solved this board, but { $most } can do it. Pressing a button again takes its cross away. So find a pattern that has crosses on more than half of its buttons, and press that whole pattern.
lesson-quiet-3-done = The pattern took away more crosses than it added, and the board is still solved.
lesson-quiet-4 = Now do all of it. Solve the board with the table, and then try the patterns until only { $most } crosses are left.
lesson-quiet-4-done = No pattern shortens it any more, so no solution is shorter. The crosses are your answer.
lesson-quiet-summary = Any two solutions differ by a quiet pattern. Solve the board, and put a cross on each press. Then count the crosses on a pattern. If they cover more than half of it, rub those out and cross its other buttons. A 3×3 has no quiet pattern, and a 5×5 has three.

lesson-large = A contest board: 9×9
lesson-large-1 = The table of the 9×9 is easy: every odd button changes the same lamps, and an even one changes nothing. So chase; if any lamp is left, press button 1 of the top row and chase again.
lesson-large-1-done = That solves every 9×9 that has a solution, but seldom in the fewest presses.
lesson-large-2 = On a 9×9, 256 top rows lead to a solution, which is too many to try. Count the crosses on all the drawn patterns, and add the one that takes the most away. Here one of them brings the { $made } crosses down to { $most }.
lesson-large-2-done = Here that is the minimum. On other boards the drawn patterns may stop short of it.
lesson-large-summary = Chase, press button 1 if you must, and chase again. Then compare all the drawn patterns, add the one that shortens your solution most, and compare again. That may stop short of the minimum, since a mix of patterns can help where no single one does.

lesson-unsolvable = Boards without a solution
lesson-unsolvable-1 = The marked corners are a quiet pattern, so every press switches an even number of them: try some. Count the lit ones. Can all lamps go out?
lesson-unsolvable-1-done = One corner is lit. Switching two at a time keeps that number odd, so it never becomes 0.
lesson-unsolvable-2 = The table tells it too. Can some of its rows together make this bottom row?
lesson-unsolvable-2-done = Every row of the table changes an even number of lamps 1, 3 and 5, and so does any mix of them. Here just one is lit.
lesson-unsolvable-3 = And this one?
lesson-unsolvable-3-done = Buttons 1 and 2 together change just lamps 1 and 5.
lesson-unsolvable-summary = A board can be solved exactly when each quiet pattern covers an even number of lit lamps. Only one 5×5 in four does.

## Exercises, and their hard steps for a key

drill-presses = Put all lamps out with { $most } presses. Look for the plus signs, and remember that they may overlap.
drill-chase = Chase the lights down until all are out.
drill-table = Chase, look up the bottom row in the table, press in the top row, and chase again.
drill-quiet = Solve the board with the table, and then try the patterns until only { $most } crosses are left.
drill-large = Chase, press button 1 if you must, and chase again. Then compare all the patterns, and add the one that leaves only { $most } crosses.
drill-done = Solved. Well done!
hard-overlap = Two plus signs overlap at { $lamps }, where the lamp stays dark.
hard-chase = The chase starts under x = { $lamps } of the top row.
hard-table = The chase leaves x = { $lamps } lit, and the top row then needs x = { $buttons }.
hard-pattern = { $top ->
        [0] The chase alone
       *[other] Starting with x = { $buttons }
    } takes { $long } presses, and pattern { $pattern } shortens that to { $short }.
