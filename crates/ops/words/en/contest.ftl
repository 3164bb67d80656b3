presses = { $count } { $count ->
        [one] press
       *[other] presses
    }

## Judging

verdict = { $verdict ->
        [optimal] optimal
        [valid] valid
        [wrong] wrong
       *[malformed] malformed
    }
judge-heading = { verdict }, score { $score }
judge-optimal = It reaches the target in { presses }, which is the minimum.
judge-valid = It reaches the target in { presses }; the minimum is { $fewest }.
judge-unproven = It reaches the target in { presses }. The minimum is unproven; the best found is { $fewest }.
judge-rightly-none = The board has no solution, as the answer says.
judge-wrongly-none = The answer says -1, but the board has a solution.
judge-has-none = The board has no solution, so the answer should be -1.
judge-wrong = It leaves { $left } { $left ->
        [one] lamp
       *[other] lamps
    } { $target ->
        [on] dark
       *[off] lit
    }: { $lamps }.
judge-malformed = Line { $line }: { $reason }.
judge-slips = It would be right, but { $slips }.
slip-swapped-axes = x and y are swapped
slip-y-from-top = y is counted from the top instead of the bottom
slip-from-zero = cells are counted from 0 instead of 1
slip-opposite-target = it reaches the opposite target
slip-wrong-count = the count differs from the number of lines
ranking-rank = Rank
ranking-name = Name
ranking-score = Score
ranking-verdict = Verdict
ranking-optimal = Optimal
feedback-standing = Rank { $rank } of { $contestants }, with { $score } points of { $most }.
feedback-rule = An answer that reaches the target scores the fewest presses divided by its own. Any other scores 0.

## The contest problem. Backticks mark mathematics.

statement-story =
    A wall of lamps is `N` cells wide and `M` cells high, and every lamp is also a button.
    Pressing one switches it and the lamps directly left of, right of, above and below it:
    lit ones go dark, and dark ones light up.

    The cell `(x, y)` is in column `x` from the left and row `y` from the bottom, so `(1, 1)`
    is at the bottom left. Some lamps are lit at the start. Light all the lamps, or put them all
    out, as you are told, in as few presses as you can.
statement-input-title = Input
statement-input =
    { $io ->
        [files] Read the file `lambada.gir`.
       *[streams] Read standard input.
    }
    The first line holds `N` and `M`, with `9 ≤ N, M ≤ 27`. Each of the following lines but the
    last holds the `x` and `y` of a lit lamp; no lamp is listed twice, and there may be none.
    The last line holds one number: `1` if all lamps are to be lit, `0` if all are to be dark.
statement-output-title = Output
statement-output =
    { $io ->
        [files] Write to the file `lambada.cik`.
       *[streams] Write to standard output.
    }
    Print the number of presses, and then one line with `x` and `y` for each press, in any order.
    If the target cannot be reached, print only `-1`.
statement-scoring-title = Scoring
statement-scoring = { $scoring ->
        [partial]
            An answer that reaches the target earns the fewest possible presses divided by its own.
            A shortest answer, and a correct `-1`, earn `1` point. Any other answer earns nothing.
       *[pass-fail] Any answer that reaches the target in the fewest possible presses is accepted.
    }
package-guide =
    {"#"} Lambada: notes for the organiser

    The problem is after a contest problem by Yusuf Bahadır Paskaloğlu. The secret tests come from
    seed { $seed }; keep this file from the contestants.

    - Kattis: zip the contents of this folder and upload it.
    - DOMjudge: { $scoring ->
        [partial] do not upload this package, since DOMjudge up to 8.3 would ignore its checker and reject right answers. Make one with `hamle lambada package --pass-fail DIR`.
       *[pass-fail] zip the contents of this folder and upload it. It shows `problem.html`.
    }
    - Polygon and other testlib systems: use `checkers/testlib/checker.cpp`, the `.in` files under
      `data/` as tests and `submissions/accepted/minimal.c` as the main solution.
    - CMS: compile `checkers/cms/checker.cpp` statically, and use the `.in` and `.ans` files. A batch
      task can name its files `lambada.gir` and `lambada.cik`.
    - The statement is in `problem_statement/` as TeX, and beside this file as Markdown. For a system
      where programs read `lambada.gir` and write `lambada.cik`, use the one in `with_files/`.
