## The position

one-heap = One heap of { $stones }.
heaps = Heaps of { $heaps }.
from-one-heap = { $heaps ->
        [1] {""}
       *[other] {" "}from one heap
    }
rule-limit = { $limit ->
        [1] Take 1
       *[other] Take 1 to { $limit }
    }{ from-one-heap }.
rule-any = Take any number{ from-one-heap }.
rule-listed = Take { $takes }{ from-one-heap }.
rule-stuck = Whoever cannot move { $ending ->
        [misere] wins
       *[normal] loses
    }.
rule-ending = The last stone { $ending ->
        [misere] loses
       *[normal] wins
    }.

## Who wins

move = { $heaps ->
        [1] take { $take }, leaving { $left }
       *[other] take { $take } from heap { $heap }, leaving { $left }
    }
over = No move is left, so the player to move has { $ending ->
        [misere] won
       *[normal] lost
    }.
mover-wins-one = The player to move wins, with just one move: { $only }.
mover-wins-several = The player to move wins, with any of these { $count } moves:
opponent-wins =
    The player to move loses against best play.
    The best try is to make the game long: { $advice }.

## Why, with one heap

why-small-heap = { $ending ->
        [normal] One move can take the whole heap, and with it the last stone.
       *[misere] { $outcome ->
            [won] Leave a single stone, and your opponent has to take it.
           *[lost] Only one stone is left, and you have to take it.
        }
    }
meant-21 = In the 21 game a move takes 1 to 3 stones; for that, add --limit 3.
why-rounds =
    Whatever one player takes, the other can take enough to make { $round } together.
    So the winner always leaves { $ending ->
        [misere] one more than a multiple of { $round }
       *[normal] a multiple of { $round }
    }.
why-remainder = Here { $stones } = { $rounds } × { $round } + { $remainder }: the remainder is { $remainder }.
stops = { $outcome ->
        [won] Leave { $stops }.
       *[lost] That is just what you have been left, and your opponent can go on to leave { $stops }.
    }

## Why, with several heaps

counted = { $counted ->
        [heaps] heap
        [values] value
       *[remainders] remainder
    }
why-remainders =
    Two moves can always make { $round } together, so only each heap's remainder by { $round } counts.
    The remainders are { $remainders }.
why-powers = Split each { counted } into 1s, 2s, 4s and so on, and count each column:
table-heap = heap { $heap }
table-count = count
table-odd = odd
odd-columns = { $count ->
        [one] The column under { $columns } is odd.
       *[other] The columns under { $columns } are odd.
    }
odd-marked = The marked columns are odd.
choose-heap = { $count ->
        [one] Choose a heap that has a { $largest } in it, and take that away.
       *[other]
            Choose a heap that has the largest of them, { $largest }.
            Pair off the groups of the other heaps, and make the chosen heap as large as those left over.
    }
counted-of = { $counted ->
        [values] value
       *[remainders] remainder
    }
even-out = To even them out, heap { $heap } needs the { counted-of } { $wanted } in place of { $value }.
even-out-take = A heap of { $left } has that { counted-of }, so take { $take } from heap { $heap }.
even-out-ask = How many stones must you take for that?
why-unbalanced =
    { $odd } A winning move leaves every count even.
    Your opponent then has to make some count odd, and you even them out again.
why-balanced =
    Every count is even, and any move makes one of them odd.
    Your opponent can then even them out again, and so on to the end.
why-odd-ones =
    Every { counted } is 0 or 1, and the last stone loses. The winner then always
    leaves only 0s and 1s, with an odd number of 1s.
    { $outcome ->
        [won] Now their number is { $ones }, which is even, so you can make it odd.
       *[lost] Now their number is { $ones }, which is odd, and no move of yours keeps that pattern.
    }
count-ones = Heaps that count as 1 now: { $ones }. Does your move have to add one, remove one, or neither?
or-second-large = Or make a second heap count as more than 1, and leave an even number of 4s, of 2s and of 1s.
why-last-large =
    Just one { counted } is above 1, and the last stone loses, so the rule changes here:
    leave only 0s and 1s, with an odd number of 1s.
why-misere-later =
    As the last stone loses, the rule changes near the end: once just one { counted }
    is above 1, leave only 0s and 1s, with an odd number of 1s.

## Listed amounts

undecided = No formula is known for this position, and the search ended before it was decided.
time-ran-out = The time ran out before the end.
why-lost-heaps = { $ending ->
        [misere] Working up from the empty heap, a heap with no move is won, and any other is lost if no move leads to a lost one.
       *[normal] Working up from the empty heap, a heap is lost if no move leads to a lost one.
    } The lost heaps are { $lost }; the winner always leaves one of them.
why-values =
    Each heap plays like a Nim heap the size of its Grundy value.
    The values are { $values }.
why-searched =
    No formula is known for misère play with these amounts, so the game was
    searched to its end.
period = The pattern repeats every { $length }{ $start ->
        [0] {""}
       *[other] , from heap { $start } on
    }.
period-unproved = No period was proved within the budget.
period-none = The values never repeat.
table-misere = These misère values hold for one heap; they do not add up over several.
table-cut = The table stops after { $count } heaps.
row-heap = heap
row-outcome = outcome
row-grundy = Grundy
letter-won = W
letter-lost = L
table-legend = W: the player to move wins. L: that player loses. { $ending ->
        [misere] A heap with no move has the value 1, and any other the smallest number that none of its moves leads to.
       *[normal] A heap's Grundy value is the smallest number that none of its moves leads to.
    }
