presses = { $count } { $count ->
        [one] press
       *[other] presses
    }
minimal = { presses }, and no solution is shorter.
any = { presses }; a shorter solution may exist.
unproven = { presses } is the best found, but it is unproven: the search ended before it had covered all 2^{ $nullity } solutions.
unsolvable = This board has no solution. Every press flips an even number of these { $lamps } lamps, but an odd number of them ({ $wrong }) must flip:
