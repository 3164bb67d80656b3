## Names and rules

jigsaw = Jigsaw
diagonal = Diagonal
odd-even = Odd-even
consecutive = Consecutive
killer = Killer
rule-jigsaw = Regions with thick outlines take the place of boxes: each holds every digit once.
rule-diagonal = Each of the two long diagonals also holds every digit once.
rule-odd-even = A framed square holds an even digit, and a circle an odd one.
rule-consecutive = Two neighbours with a bar between them differ by 1.
rule-consecutive-stress = Neighbours without a bar never do.
rule-killer = The digits in a dashed cage add up to the small number in its corner.
rule-killer-stress = No digit repeats in a cage.
rule-split-cages = Parts with the same letter make one cage together.
legend-jigsaw = Heavy lines mark the regions.
legend-diagonal = Cells under ╲ or ╱ form a diagonal, which holds each digit once.
legend-odd-even = A cell under ■ is even, and one under ○ odd.
legend-consecutive = Neighbours with ◆ between them differ by 1, and no others do.
legend-killer = Lines enclose the cages, which go on across ┅ and ┇. Each has its sum and repeats no digit.

## A cell's marks, for a screen reader

spoken-region = region { $number }
spoken-diagonal = on a diagonal
spoken-even = even
spoken-odd = odd
spoken-bars = bar to { $cells }
spoken-cage = cage of { $sum }: { $cells }

## Units

falling-diagonal = the diagonal from the top left
rising-diagonal = the diagonal from the bottom left
region-at = the region that starts at { $cell }
region-in-words = the region that starts where { $row } meets { $column }

## Broken rules, and miscopied ones

breach-even = { $cell } is marked even, but holds an odd digit.
breach-odd = { $cell } is marked odd, but holds an even digit.
breach-bar = { $cells } have a bar between them, but do not differ by 1.
breach-no-bar = { $cells } differ by 1, but have no bar between them.
breach-repeat = { $cells } hold the same digit in one cage.
breach-sum = The digits in the cage at { $cell } come to { $found }, but all of them together must make { $sum }.
amend-sum = Change the sum of the cage at { $cell } from { $old } to { $new }.
amend-bar = Put a bar between { $cells }.
amend-no-bar = Take away the bar between { $cells }.
amend-even = Mark { $cell } as even.
amend-odd = Mark { $cell } as odd.
amend-join-region = Move { $cell } into the region of { $other }.
amend-swap-regions = Swap the regions of { $cell } and { $other }.
amend-join-cage = Move { $cell } into the cage of { $other }.
amend-leave-cage = Take { $cell } out of the cage of { $other }.
amend-swap-cages = Swap the cages of { $cell } and { $other }.
amend-none = No single correction was found that leaves exactly one solution. Compare the digits, the outlines and the marks with your source, and see that no rule is missing.
fault-region-size = The region at { $cell } has { $count ->
        [one] 1 cell
       *[other] { $count } cells
    }, and needs { $side }.
fault-cage-size = The cage at { $cell } has { $count } cells, but there are only { $side } different digits.
fault-cut-off = { $count ->
        [one] The cell { $cells } is cut off from the rest of its region.
       *[other] The cells { $cells } are cut off from the rest of their regions.
    }
fault-uncaged = The sums add up to a whole grid, but no cage holds { $cells }.
fault-overlap = Two cages hold { $cell }.
fault-cage-sum = The cage at { $cell } has the sum { $sum }, but its cells can only make { $least } to { $most }.
fault-total = The sums add up to { $found }, but the digits of a whole grid add up to { $expected }.

## Reasons

why-blocked-in-cage = { $cell } cannot be { $digit }, since its cage has one already.
why-cage = { $count ->
        [one] { $cells } is a cage of its own, with the sum { $sum }.
       *[other] The cage of { $cells } adds up to { $sum }.
    }
why-cage-filled = Its filled cells make { $filled }.
why-leaves = That leaves { $rest } for { $cells }.
why-cage-sets = With different digits that still fit there, it can only be { $sets }.
why-cage-many-sets = Write down the { $count } sets of different digits that make it and still fit there.
why-unused = A candidate that no way of doing so uses can go.
why-cage-claim = Every way has { $digits }, so a cell that sees all { $count ->
        [one] its places
       *[other] places of one of them
    } in the cage cannot have it.
why-total = The digits of { $units } add up to { $total }.
why-cages-cover = The cages there add up to { $sum }, and { $shape ->
        [inside] cover all but { $inside }.
        [outside] cover it all, and { $outside } too.
       *[both] leave out { $inside }, but take in { $outside }.
    }
why-count-digits = Count in the digits that stand in those cells.
why-equal-sums = So the sum of { $one } equals that of { $other }.
why-exceeds = So the sum of { $more } is { $by } more than that of { $less }.
why-bar = A bar joins { $cell } to the { $digit } in { $other }, so it is one more or one less.
why-cell-is = { $cell } is { $digits }.
why-across-bar = A bar joins it to { $cells }, which must be one more or one less.
why-across-no-bar = No bar joins it to { $cells }, so the digit there is neither the same, nor one more, nor one less.
why-run = Bars join { $cells } in a row. No digit may come back, so they count up or down.
why-runs = Only { $runs } still fits.
why-marked = { $cells } { $count ->
        [one] is
       *[other] are
    } marked { $parity }, which rules out every { $parity ->
        [even] odd
       *[odd] even
    } digit.
why-parity-count = In { $unit }, { $cells } can only be { $parity }. They use up its { $parity } digits, so its other cells are { $parity ->
        [even] odd
       *[odd] even
    }.
why-sight = A cell that sees them all cannot be { $digit }.
why-leftovers = { $count ->
        [one] One region holds the same digits as { $lines }, and covers it but for { $inside }. It sticks
       *[other] Together, { $count } regions hold the same digits as { $lines }, and cover them but for { $inside }. They stick
    } out at { $outside } instead.
why-same-digits = So what is left out and what sticks out hold the same digits, and both allow only { $digits }.
