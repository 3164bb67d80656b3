# Written by crates/python/stubs.py.
from typing import Any, overload

from . import reports
from ._many import RatedMany as RatedMany
from ._many import SolvedMany as SolvedMany
from ._many import canonical_many as canonical_many
from ._many import rate_many as rate_many
from ._many import shuffle_many as shuffle_many
from ._many import solve_many as solve_many
from ._many import verify_many as verify_many

def canonical(
    puzzle: Any,
    *,
    cells: str | None = None,
    classic: bool = False,
    diagonals: bool = False,
    entries: float | str | None = None,
    from_: str | None = None,
    hex: bool = False,
    marks: Any = None,
    pick: int | str | None = None,
    size: int | str | None = None,
    with_solutions: bool = False,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> str:
    """Give the least of a 9×9's equivalent forms. Equivalent puzzles, and only they, share it.

    Args:
        puzzle: One puzzle, in any format that hamle reads.
        cells: How cells are named: by default `r4c2` in English, and `b4` in Turkish. One of: r4c2, b4.
        classic: Reads the puzzle without whatever else in its text may be a rule.
        diagonals: Both long diagonals hold each digit once, though the puzzle's text does not say so.
        entries: A grid of the player's digits, on one line.
        from_: The format of the puzzle; by default it follows from the content.
        hex: The digits of a 16×16 puzzle are 0 to F.
        marks: Each cell's pencil marks. A cell with none may hold whatever does not clash.
        pick: On a line or in a picture with several puzzles, which to read, from 1.
        size: The side of the puzzle; by default it follows from the number of cells.
        with_solutions: Skips a solution that follows its puzzle. A request for one puzzle always does.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

def check(
    puzzle: Any,
    *,
    cells: str | None = None,
    classic: bool = False,
    diagonals: bool = False,
    entries: float | str | None = None,
    from_: str | None = None,
    hex: bool = False,
    marks: Any = None,
    pick: int | str | None = None,
    size: int | str | None = None,
    with_solutions: bool = False,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> reports.Checked:
    """Say what is wrong with a puzzle or an attempt, and list repairs. An answer beside it is judged.

    Args:
        puzzle: One puzzle, in any format that hamle reads.
        cells: How cells are named: by default `r4c2` in English, and `b4` in Turkish. One of: r4c2, b4.
        classic: Reads the puzzle without whatever else in its text may be a rule.
        diagonals: Both long diagonals hold each digit once, though the puzzle's text does not say so.
        entries: A grid of the player's digits, on one line.
        from_: The format of the puzzle; by default it follows from the content.
        hex: The digits of a 16×16 puzzle are 0 to F.
        marks: Each cell's pencil marks. A cell with none may hold whatever does not clash.
        pick: On a line or in a picture with several puzzles, which to read, from 1.
        size: The side of the puzzle; by default it follows from the number of cells.
        with_solutions: Skips a solution that follows its puzzle. A request for one puzzle always does.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

def convert(
    puzzle: Any,
    *,
    to: str | None,
    cells: str | None = None,
    classic: bool = False,
    diagonals: bool = False,
    entries: float | str | None = None,
    from_: str | None = None,
    hex: bool = False,
    marks: Any = None,
    pick: int | str | None = None,
    size: int | str | None = None,
    with_solutions: bool = False,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> reports.Converted:
    """Write a puzzle in another format.

    Args:
        puzzle: One puzzle, in any format that hamle reads.
        cells: How cells are named: by default `r4c2` in English, and `b4` in Turkish. One of: r4c2, b4.
        classic: Reads the puzzle without whatever else in its text may be a rule.
        diagonals: Both long diagonals hold each digit once, though the puzzle's text does not say so.
        entries: A grid of the player's digits, on one line.
        from_: The format of the puzzle; by default it follows from the content.
        hex: The digits of a 16×16 puzzle are 0 to F.
        marks: Each cell's pencil marks. A cell with none may hold whatever does not clash.
        pick: On a line or in a picture with several puzzles, which to read, from 1.
        size: The side of the puzzle; by default it follows from the number of cells.
        to: The format.
        with_solutions: Skips a solution that follows its puzzle. A request for one puzzle always does.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

def count(
    puzzle: Any,
    *,
    cells: str | None = None,
    classic: bool = False,
    diagonals: bool = False,
    entries: float | str | None = None,
    from_: str | None = None,
    hex: bool = False,
    limit: int | str | None = None,
    marks: Any = None,
    pick: int | str | None = None,
    size: int | str | None = None,
    with_solutions: bool = False,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> reports.Counted:
    """Count a puzzle's solutions.

    Args:
        puzzle: One puzzle, in any format that hamle reads.
        cells: How cells are named: by default `r4c2` in English, and `b4` in Turkish. One of: r4c2, b4.
        classic: Reads the puzzle without whatever else in its text may be a rule.
        diagonals: Both long diagonals hold each digit once, though the puzzle's text does not say so.
        entries: A grid of the player's digits, on one line.
        from_: The format of the puzzle; by default it follows from the content.
        hex: The digits of a 16×16 puzzle are 0 to F.
        limit: Stops at this number; by default at 10,000.
        marks: Each cell's pencil marks. A cell with none may hold whatever does not clash.
        pick: On a line or in a picture with several puzzles, which to read, from 1.
        size: The side of the puzzle; by default it follows from the number of cells.
        with_solutions: Skips a solution that follows its puzzle. A request for one puzzle always does.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

@overload
def draw(
    puzzle: Any,
    *,
    cells: str | None = None,
    classic: bool = False,
    diagonals: bool = False,
    entries: float | str | None = None,
    format: None = None,
    from_: str | None = None,
    hex: bool = False,
    marks: Any = None,
    pick: int | str | None = None,
    size: int | str | None = None,
    solution: bool = False,
    with_solutions: bool = False,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> reports.Drawn:
    """Draw one bare grid, cropped to its edge, for a newsletter or a slide.

    Args:
        puzzle: One puzzle, in any format that hamle reads.
        cells: How cells are named: by default `r4c2` in English, and `b4` in Turkish. One of: r4c2, b4.
        classic: Reads the puzzle without whatever else in its text may be a rule.
        diagonals: Both long diagonals hold each digit once, though the puzzle's text does not say so.
        entries: A grid of the player's digits, on one line.
        format: By default JSON that holds the SVG. One of: svg, pdf.
        from_: The format of the puzzle; by default it follows from the content.
        hex: The digits of a 16×16 puzzle are 0 to F.
        marks: Each cell's pencil marks. A cell with none may hold whatever does not clash.
        pick: On a line or in a picture with several puzzles, which to read, from 1.
        size: The side of the puzzle; by default it follows from the number of cells.
        solution: Fills in the solution.
        with_solutions: Skips a solution that follows its puzzle. A request for one puzzle always does.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

@overload
def draw(
    puzzle: Any,
    *,
    cells: str | None = None,
    classic: bool = False,
    diagonals: bool = False,
    entries: float | str | None = None,
    format: str | None = None,
    from_: str | None = None,
    hex: bool = False,
    marks: Any = None,
    pick: int | str | None = None,
    size: int | str | None = None,
    solution: bool = False,
    with_solutions: bool = False,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> Any: ...
def explain(
    puzzle: Any,
    *,
    all: bool = False,
    cells: str | None = None,
    classic: bool = False,
    diagonals: bool = False,
    draw: bool = False,
    entries: float | str | None = None,
    from_: str | None = None,
    hex: bool = False,
    marks: Any = None,
    pick: int | str | None = None,
    short: bool = False,
    size: int | str | None = None,
    techniques: Any = None,
    with_solutions: bool = False,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> reports.Explained:
    """Explain every step to the solution.

    Args:
        puzzle: One puzzle, in any format that hamle reads.
        all: Gives the reasoning of every single in plain text too. The JSON always has it.
        cells: How cells are named: by default `r4c2` in English, and `b4` in Turkish. One of: r4c2, b4.
        classic: Reads the puzzle without whatever else in its text may be a rule.
        diagonals: Both long diagonals hold each digit once, though the puzzle's text does not say so.
        draw: Draws the patterns in plain text. The JSON is the same.
        entries: A grid of the player's digits, on one line.
        from_: The format of the puzzle; by default it follows from the content.
        hex: The digits of a 16×16 puzzle are 0 to F.
        marks: Each cell's pencil marks. A cell with none may hold whatever does not clash.
        pick: On a line or in a picture with several puzzles, which to read, from 1.
        short: Finds a path with few steps beyond singles, though those may be harder.
        size: The side of the puzzle; by default it follows from the number of cells.
        techniques: Uses only these techniques, by id or name.
        with_solutions: Skips a solution that follows its puzzle. A request for one puzzle always does.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

@overload
def generate(
    *,
    cells: str | None = None,
    clues: float | str | None = None,
    count: None = None,
    level: Any = None,
    practice: bool = False,
    rating: float | str | None = None,
    shuffled: bool = False,
    size: Any = None,
    symmetry: str | None = None,
    technique: Any = None,
    variant: Any = None,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> reports.Generated:
    """Make puzzles with one solution.

    Args:
        cells: How cells are named: by default `r4c2` in English, and `b4` in Turkish. One of: r4c2, b4.
        clues: The number of givens or a range, such as `28` or `24..30`.
        count: How many different ones; by default 1. More come as a list.
        level: How hard they are. Sheets take a list.
        practice: Plain text has the position in which the technique is due. The JSON always has it.
        rating: A rating of the Sudoku Explainer or a range, such as `4.2`, `3..4.4` or `8..`.
        shuffled: They are one puzzle with its digits, rows and columns shuffled, which is quick even if such puzzles are rare.
        size: The side of the grid; by default 9. Sheets take a list, and mix its sizes.
        symmetry: How their clues are placed. One of: none, rotate180, rotate90, mirror, flip, diagonal, antidiagonal, full.
        technique: They need this technique and nothing harder. Sheets take a list, for revision.
        variant: `jigsaw`, `diagonal`, `odd-even`, `consecutive`, `killer` or `classic`; `+` joins rules. Sheets take a list, and mix its kinds.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

@overload
def generate(
    *,
    cells: str | None = None,
    clues: float | str | None = None,
    count: int | str | None = None,
    level: Any = None,
    practice: bool = False,
    rating: float | str | None = None,
    shuffled: bool = False,
    size: Any = None,
    symmetry: str | None = None,
    technique: Any = None,
    variant: Any = None,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> Any: ...
def hint(
    puzzle: Any,
    *,
    cell: float | str | None = None,
    cells: str | None = None,
    classic: bool = False,
    depth: int | str | None = None,
    diagonals: bool = False,
    draw: bool = False,
    entries: float | str | None = None,
    from_: str | None = None,
    hex: bool = False,
    marks: Any = None,
    pick: int | str | None = None,
    size: int | str | None = None,
    with_solutions: bool = False,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> reports.Hint:
    """Lead to the next digit in stages, or point out a mistake.

    Args:
        puzzle: One puzzle, in any format that hamle reads.
        cell: Leads to the digit of this cell, such as `r4c2` or `b4`.
        cells: How cells are named: by default `r4c2` in English, and `b4` in Turkish. One of: r4c2, b4.
        classic: Reads the puzzle without whatever else in its text may be a rule.
        depth: 1 where to look (the default), 2 the technique, 3 the reasoning, 4 the result.
        diagonals: Both long diagonals hold each digit once, though the puzzle's text does not say so.
        draw: Draws the pattern in plain text. The JSON is the same.
        entries: A grid of the player's digits, on one line.
        from_: The format of the puzzle; by default it follows from the content.
        hex: The digits of a 16×16 puzzle are 0 to F.
        marks: Each cell's pencil marks. A cell with none may hold whatever does not clash.
        pick: On a line or in a picture with several puzzles, which to read, from 1.
        size: The side of the puzzle; by default it follows from the number of cells.
        with_solutions: Skips a solution that follows its puzzle. A request for one puzzle always does.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

def practice(
    *,
    technique: float | str | None,
    cells: str | None = None,
    shuffled: bool = False,
    size: int | str | None = None,
    variant: float | str | None = None,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> reports.PracticePosition:
    """Make a position whose next digit cannot be found without a technique, and that needs nothing harder.

    Args:
        cells: How cells are named: by default `r4c2` in English, and `b4` in Turkish. One of: r4c2, b4.
        shuffled: It is a shuffled copy of one puzzle, which is quick even if such puzzles are rare.
        size: The side of the grid; by default 9.
        technique: The technique to practise.
        variant: The rules, if they are neither classic nor those of the technique.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

def rate(
    puzzle: Any,
    *,
    cells: str | None = None,
    classic: bool = False,
    diagonals: bool = False,
    entries: float | str | None = None,
    from_: str | None = None,
    hex: bool = False,
    marks: Any = None,
    pick: int | str | None = None,
    size: int | str | None = None,
    with_solutions: bool = False,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> reports.Rated:
    """Rate a puzzle on the scale of the Sudoku Explainer.

    Args:
        puzzle: One puzzle, in any format that hamle reads.
        cells: How cells are named: by default `r4c2` in English, and `b4` in Turkish. One of: r4c2, b4.
        classic: Reads the puzzle without whatever else in its text may be a rule.
        diagonals: Both long diagonals hold each digit once, though the puzzle's text does not say so.
        entries: A grid of the player's digits, on one line.
        from_: The format of the puzzle; by default it follows from the content.
        hex: The digits of a 16×16 puzzle are 0 to F.
        marks: Each cell's pencil marks. A cell with none may hold whatever does not clash.
        pick: On a line or in a picture with several puzzles, which to read, from 1.
        size: The side of the puzzle; by default it follows from the number of cells.
        with_solutions: Skips a solution that follows its puzzle. A request for one puzzle always does.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

def read(
    puzzle: Any,
    *,
    cells: str | None = None,
    classic: bool = False,
    diagonals: bool = False,
    entries: float | str | None = None,
    from_: str | None = None,
    hex: bool = False,
    marks: Any = None,
    pick: int | str | None = None,
    size: int | str | None = None,
    with_solutions: bool = False,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> reports.Position:
    """Read a puzzle from any format.

    Args:
        puzzle: One puzzle, in any format that hamle reads.
        cells: How cells are named: by default `r4c2` in English, and `b4` in Turkish. One of: r4c2, b4.
        classic: Reads the puzzle without whatever else in its text may be a rule.
        diagonals: Both long diagonals hold each digit once, though the puzzle's text does not say so.
        entries: A grid of the player's digits, on one line.
        from_: The format of the puzzle; by default it follows from the content.
        hex: The digits of a 16×16 puzzle are 0 to F.
        marks: Each cell's pencil marks. A cell with none may hold whatever does not clash.
        pick: On a line or in a picture with several puzzles, which to read, from 1.
        size: The side of the puzzle; by default it follows from the number of cells.
        with_solutions: Skips a solution that follows its puzzle. A request for one puzzle always does.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

def scan(
    puzzle: Any,
    *,
    cells: str | None = None,
    corners: Any = None,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> list[reports.Scanned]:
    """Read the grids of a photo or a screenshot, with the player's own digits.

    Args:
        puzzle: A JPEG, PNG or WebP picture. In JSON it is always base64.
        cells: How cells are named: by default `r4c2` in English, and `b4` in Turkish. One of: r4c2, b4.
        corners: Where a grid is that was missed: x and y of its four corners, in the pixels of the file.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

def shuffle(
    puzzle: Any,
    *,
    cells: str | None = None,
    classic: bool = False,
    copies: int | str | None = None,
    diagonals: bool = False,
    entries: float | str | None = None,
    from_: str | None = None,
    hex: bool = False,
    marks: Any = None,
    pick: int | str | None = None,
    size: int | str | None = None,
    with_solutions: bool = False,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> reports.Shuffled:
    """Give random equivalents of a puzzle: its digits renamed, its lines reordered, perhaps transposed.

    Args:
        puzzle: One puzzle, in any format that hamle reads.
        cells: How cells are named: by default `r4c2` in English, and `b4` in Turkish. One of: r4c2, b4.
        classic: Reads the puzzle without whatever else in its text may be a rule.
        copies: How many; by default 1.
        diagonals: Both long diagonals hold each digit once, though the puzzle's text does not say so.
        entries: A grid of the player's digits, on one line.
        from_: The format of the puzzle; by default it follows from the content.
        hex: The digits of a 16×16 puzzle are 0 to F.
        marks: Each cell's pencil marks. A cell with none may hold whatever does not clash.
        pick: On a line or in a picture with several puzzles, which to read, from 1.
        size: The side of the puzzle; by default it follows from the number of cells.
        with_solutions: Skips a solution that follows its puzzle. A request for one puzzle always does.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

def solve(
    puzzle: Any,
    *,
    cells: str | None = None,
    classic: bool = False,
    diagonals: bool = False,
    entries: float | str | None = None,
    first: bool = False,
    from_: str | None = None,
    hex: bool = False,
    marks: Any = None,
    pick: int | str | None = None,
    size: int | str | None = None,
    with_solutions: bool = False,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> reports.Solved:
    """Solve a puzzle, and prove that the solution is the only one.

    Args:
        puzzle: One puzzle, in any format that hamle reads.
        cells: How cells are named: by default `r4c2` in English, and `b4` in Turkish. One of: r4c2, b4.
        classic: Reads the puzzle without whatever else in its text may be a rule.
        diagonals: Both long diagonals hold each digit once, though the puzzle's text does not say so.
        entries: A grid of the player's digits, on one line.
        first: Gives a solution without that proof.
        from_: The format of the puzzle; by default it follows from the content.
        hex: The digits of a 16×16 puzzle are 0 to F.
        marks: Each cell's pencil marks. A cell with none may hold whatever does not clash.
        pick: On a line or in a picture with several puzzles, which to read, from 1.
        size: The side of the puzzle; by default it follows from the number of cells.
        with_solutions: Skips a solution that follows its puzzle. A request for one puzzle always does.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

def steps(
    puzzle: Any,
    *,
    cells: str | None = None,
    classic: bool = False,
    diagonals: bool = False,
    draw: bool = False,
    entries: float | str | None = None,
    from_: str | None = None,
    hex: bool = False,
    marks: Any = None,
    pick: int | str | None = None,
    size: int | str | None = None,
    technique: float | str | None = None,
    with_solutions: bool = False,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> reports.Steps:
    """List every step that can be taken in a position.

    Args:
        puzzle: One puzzle, in any format that hamle reads.
        cells: How cells are named: by default `r4c2` in English, and `b4` in Turkish. One of: r4c2, b4.
        classic: Reads the puzzle without whatever else in its text may be a rule.
        diagonals: Both long diagonals hold each digit once, though the puzzle's text does not say so.
        draw: Draws the patterns in plain text. The JSON is the same.
        entries: A grid of the player's digits, on one line.
        from_: The format of the puzzle; by default it follows from the content.
        hex: The digits of a 16×16 puzzle are 0 to F.
        marks: Each cell's pencil marks. A cell with none may hold whatever does not clash.
        pick: On a line or in a picture with several puzzles, which to read, from 1.
        size: The side of the puzzle; by default it follows from the number of cells.
        technique: Only those of this technique, by id or name.
        with_solutions: Skips a solution that follows its puzzle. A request for one puzzle always does.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

def techniques(
    techniques: Any = None,
    *,
    cells: str | None = None,
    list: bool = False,
    size: int | str | None = None,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> list[reports.SudokuLesson]:
    """Teach the techniques, each with a worked example.

    Args:
        cells: How cells are named: by default `r4c2` in English, and `b4` in Turkish. One of: r4c2, b4.
        list: Has only ids and names in plain text. The JSON is the same.
        size: The side of the examples' grids, where a technique has an example of that size.
        techniques: Only these, by id or name; by default all, in teaching order. `rules` and each variant have a lesson too.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """
