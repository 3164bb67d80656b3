## The rules

count-rules = Count to { $target } in turns, saying { $limit ->
        [1] the next number
       *[other] the next 1 to { $limit } numbers
    }. Whoever says { $target } { $ending ->
        [misere] loses
       *[normal] wins
    }.
bot-starts = Whoever starts here loses against best play, so the bot starts.

## Playing

who = { $who ->
        [you] You
        [bot] The bot
        [opponent] Your opponent
        [first] Player 1
       *[second] Player 2
    }
# Turkish verbs take a personal ending. English needs none, but both languages must have the same messages.
person = { $who ->
       *[any] {""}
    }
winner = { who } won{ $who ->
        [you] !
       *[other] .
    }
turn = { $who ->
        [you] Your turn.
       *[other] { who } is to move.
    }
standing-count = { $said ->
        [0] { $tense ->
            [is] No number has been said yet.
           *[was] No number had been said yet.
        }
       *[other] The count { $tense } at { $said }.
    }
standing-heap = The heap { $tense ->
        [is] has
       *[was] had
    } { $stones }.
standing-heaps = The heaps { $tense ->
        [is] are
       *[was] were
    } { $heaps }.
said = { who } said { $numbers }.
took = { who } took { $take }{ $heaps ->
        [1] {""}
       *[other] {" "}from heap { $heap }
    }, leaving { $left }.
stop-on = stop on { $number }
prompt-count = Say your numbers from { $first }, or just the last one:
prompt-heap = How many do you take?
prompt-heaps = Which heap, and how many? 2:3 takes 3 stones from heap 2.
refuse-over = The game is over.
refuse-count = Count on from { $first }, and stop at { $last } at the latest.
refuse-heap = { $heaps ->
        [1] There is only one heap.
       *[other] The heaps are numbered 1 to { $heaps }.
    }
refuse-stones = { $heaps ->
        [1] The heap
       *[other] Heap { $heap }
    } { $stones ->
        [0] is empty
       *[other] has only { $stones }
    }.
refuse-nothing = You have to take at least one stone.
refuse-amount = You may not take { $take }.

## Hints

rule-count = Count back from { $goal } in steps of { $round }, and always stop on one of those numbers.
rule-multiple = Leave { $ending ->
        [misere] one more than a multiple of { $round }
       *[normal] a multiple of { $round }
    }.
rule-finish = { $ending ->
        [misere] Make your opponent take the last stone.
       *[normal] Look for a move that takes the last stone.
    }
rule-remainders = Count each heap as its remainder by { $round }.
rule-even = Split the heaps into 4s, 2s and 1s (and 8s and so on, if need be), and leave an even number of each.
rule-ones = The last stone loses, so now leave only 0s and 1s, with an odd number of 1s.
rule-backwards = { $ending ->
        [misere] Work back from the end: a position with no move is won, and any other is lost if every move from it leads to a won one.
       *[normal] Work back from the end: a position is lost if every move from it leads to a won one.
    } Leave a lost one.
rule-grundy = Count each heap as its Grundy value, split those into 4s, 2s and 1s, and leave an even number of each.
working-count = Those numbers are { $stops }.
hint-move = A winning move: { $advice }.
hint-lost = No move does that here, so you lose against best play. Make the game long and wait for a slip: { $advice }.
twinless = { $count ->
        [0] Every group has a twin.
       *[other] Groups without a twin: { $groups }.
    }

## Review

review-flawless = You gave no win away. Well played.
review-so-far = Up to here you gave no win away.
review-no-chance = You made no mistake: you never had a won position.
review-none = No move gave a win away.
review-yours = You gave a win away { $count ->
        [one] once
        [2] twice
       *[other] { $count } times
    }.
review-theirs = { $count ->
        [one] One move
       *[other] { $count } moves
    } gave a win away.
mistake-decisive = { $who ->
        [you] The game slipped away at move { $ply }.
       *[other] Move { $ply } decided the game.
    }
mistake-unfinished = At move { $ply } you had a winning move, and chose another.
mistake-earlier = Move { $ply } gave a win away, but it came back.
better-multiple = The heap had { $stones }; { $who ->
        [you] taking
       *[other] a take of
    } { $take } would have left { $left }, { $ending ->
        [misere] one more than a multiple of { $round }
       *[normal] a multiple of { $round }
    }.
better = { $count ->
        [one] The winning move was
       *[other] The winning moves were
    }: { $advice }.
remember = The rule: { $rule }

## Lessons

right = Right! Whatever your opponent does now, you can still win.
right-last = Right! You have won.
try-again = Then your opponent takes { $left ->
        [0] all that is left, and wins
       *[other] { $take }{ $heaps ->
            [1] {""}
           *[other] {" "}from heap { $heap }
        }, and goes on to win
    }. Try again.
try-again-last = { $left ->
        [0] That takes the last stone
       *[other] That is the last move
    }, and you lose. Try again.
drill = Play the whole game, and keep the win with every move.

lesson-count-back = Counting back from the end
lesson-count-back-1 =
    Two players take turns to take 1, 2 or 3 stones from a heap, and whoever takes the last stone
    wins. Start at the end of the game, where it is easy. Can you win at once?
lesson-count-back-2 =
    On your turn, 1, 2 or 3 stones are a win. With 4 you lose, since every move leaves 1, 2 or 3. So
    what should you leave your opponent?
lesson-count-back-3 =
    To be sure of leaving 4, first leave 8. If your opponent takes 1, you take 3; if 2, you take 2;
    if 3, you take 1. Together you always make 4.
lesson-count-back-4 =
    Go on counting back in fours: 4, 8, 12 and so on. We call these the safe numbers, since whoever
    leaves one is sure to win. Now find the first move of the whole game.
lesson-count-back-5 =
    Here is a whole game. You take 1 and leave 20. Your opponent takes 2, so you take 2 and leave
    16. Then 1 and 3 leave 12; 3 and 1 leave 8; 2 and 2 leave 4. Whatever is taken now, you take the
    rest. Play one to the end yourself.
lesson-count-back-summary = Leave 20, 16, 12, 8, 4 and 0. After your first move, always make your opponent's move up to 4.

lesson-counting = Counting to 21
lesson-counting-1 =
    You can play without stones, by counting aloud. Each player says the next 1, 2 or 3 numbers. The
    numbers that are left to say are the stones, so leave 4 of them.
lesson-counting-2 =
    Count back from 21 in fours: 17, 13, 9, 5, 1. Stop on each of those, and you will be the one to
    say 21.
lesson-counting-summary =
    Stop on 1, 5, 9, 13, 17 and 21. If your opponent stops on one of them first, say just one number
    and wait for a slip.

lesson-multiples = Any limit
lesson-multiples-1 =
    Now a move may take up to 5. Which small heap can your opponent neither take whole, nor keep
    you from finishing? Leave that.
lesson-multiples-2 =
    Whatever your opponent takes, you can make it up to 6, the limit plus one. So the safe numbers
    are 6, 12, 18 and so on.
lesson-multiples-3 =
    For a large heap there is a short cut: divide it by the limit plus one, and take the remainder.
lesson-multiples-summary =
    Leave a multiple of the limit plus one. If you are left such a number yourself, take one stone
    and wait for a slip.

lesson-misere = When the last stone loses
lesson-misere-1 = Now whoever takes the last stone loses. What do you want your opponent to be left with?
lesson-misere-2 = You want to leave 1. Two moves can still always make 4, so count up in fours from 1.
lesson-misere-3 = The safe numbers are 1, 5, 9 and so on: one more than a multiple of 4.
lesson-misere-summary =
    When the last stone loses, put it aside in your mind and play to take the one before it: leave
    one stone more than you would otherwise.

lesson-heaps = Heaps as 4s, 2s and 1s
lesson-heaps-1 =
    Now there are several heaps, and a move takes any number of stones from one of them. If two
    heaps are equal, you can copy each of your opponent's moves in the other heap, and the last
    stone is yours.
lesson-heaps-2 =
    With more heaps, split each into a 4, a 2 and a 1, the largest first and each at most once: 5 is
    4 + 1, and 3 is 2 + 1. You can copy again if every group has a twin of its own size. Here the 1
    and the 2 have none, so leave their twins in the third heap.
lesson-heaps-3 =
    Charles Bouton proved in 1901 that twins are the whole secret: every move of your opponent
    breaks a pair, and you can always mend that. Here 3 is 2 + 1, 5 is 4 + 1, and 7 is 4 + 2 + 1.
    Pair off the 4s, the 2s and the 1s. Which group is left over?
lesson-heaps-4 =
    Which heap, and how many? Cover one heap with your hand, and see which groups of the others have
    no twin. Leave just those in the covered heap. If you cover the 7, you see 2 and 4 + 2, so leave
    4. Now try it with another heap.
lesson-heaps-5 =
    The covered heap may be too small, and then you cover another. If you cover the 4, you see 2 + 1
    and 4 + 2, so it would need 5. Find a heap that will do, and play the game to its end.
lesson-heaps-summary =
    Leave an even number of 4s, of 2s and of 1s. A larger heap has an 8 too: 13 is 8 + 4 + 1. To find the move,
    cover a heap, pair off the groups of the others, and make the covered heap as large as those left over.
