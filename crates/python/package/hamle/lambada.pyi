# Written by crates/python/stubs.py.
from typing import Any, overload

from . import reports

def explain(
    puzzle: Any = None,
    *,
    from_: str | None = None,
    size: float | str | None = None,
    target: str | None = None,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> reports.Chased:
    """Show the light chase and why no solution is shorter, or why there is none.

    Args:
        puzzle: A .gir file, a text picture, a PBM image or a game of Flip.
        from_: The format of the puzzle; by default it follows from the content. One of: gir, grid, line, csv, tsv, json, flip, pbm, xlsx.
        size: Such as `9x8`. Without a puzzle, a board of this size on which every lamp must flip.
        target: The state that every lamp must reach; by default as the file says, and else off. One of: on, off.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

@overload
def generate(
    *,
    count: None = None,
    format: None = None,
    presses: Any = None,
    size: Any = None,
    target: Any = None,
    unsolvable: bool = False,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> reports.GeneratedBoards:
    """Make random boards, by default one of 9×9.

    Args:
        count: The number of different boards; by default enough for each size, target and number of presses.
        format: Gives the boards as a file of this kind. An image holds only one. One of: list, gir, cik, grid, pbm, svg.
        presses: The shortest solution has exactly this many presses. With a range such as `2..6` they rise from board to board.
        size: The width and the height, such as `9x8`. With a list, each size has an equal share of the boards.
        target: The state that every lamp must reach; by default off. Those of a list take turns.
        unsolvable: The board has no solution.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

@overload
def generate(
    *,
    count: int | str | None = None,
    format: str | None = None,
    presses: Any = None,
    size: Any = None,
    target: Any = None,
    unsolvable: bool = False,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> Any: ...
def hint(
    puzzle: Any = None,
    *,
    by_hand: bool = False,
    from_: str | None = None,
    made: Any = None,
    size: float | str | None = None,
    target: str | None = None,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> reports.LambadaHint:
    """Give the next press, in stages.

    Args:
        puzzle: A .gir file, a text picture, a PBM image or a game of Flip.
        by_hand: Follows the method of the lessons, and not the shortest way.
        from_: The format of the puzzle; by default it follows from the content. One of: gir, grid, line, csv, tsv, json, flip, pbm, xlsx.
        made: With `by_hand`, the presses as `[x,y]` that have solved the board. The hint then shortens them.
        size: Such as `9x8`. Without a puzzle, a board of this size on which every lamp must flip.
        target: The state that every lamp must reach; by default as the file says, and else off. One of: on, off.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

def judge(
    answer: Any,
    puzzle: Any = None,
    *,
    from_: str | None = None,
    size: float | str | None = None,
    target: str | None = None,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> reports.Judgement:
    """Score an answer against the minimum.

    Args:
        puzzle: A .gir file, a text picture, a PBM image or a game of Flip.
        answer: A .cik file.
        from_: The format of the puzzle; by default it follows from the content. One of: gir, grid, line, csv, tsv, json, flip, pbm, xlsx.
        size: Such as `9x8`. Without a puzzle, a board of this size on which every lamp must flip.
        target: The state that every lamp must reach; by default as the file says, and else off. One of: on, off.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

def lessons(
    lessons: Any = None,
    *,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> list[reports.LambadaLesson]:
    """Teach Lambada by hand, in short lessons with boards to try.

    Args:
        lessons: Only these; by default all, in the order in which they build on one another.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

def practice(
    *,
    drill: str | None,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> reports.LambadaPage:
    """Make a board on which one idea of the lessons is due, as a page like theirs.

    Args:
        drill: The kind of board. One of: two-presses, three-presses, chase, small-table, table, quiet, large.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

def read(
    puzzle: Any = None,
    *,
    from_: str | None = None,
    size: float | str | None = None,
    target: str | None = None,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> reports.Board:
    """Read a board from any format.

    Args:
        puzzle: A .gir file, a text picture, a PBM image or a game of Flip.
        from_: The format of the puzzle; by default it follows from the content. One of: gir, grid, line, csv, tsv, json, flip, pbm, xlsx.
        size: Such as `9x8`. Without a puzzle, a board of this size on which every lamp must flip.
        target: The state that every lamp must reach; by default as the file says, and else off. One of: on, off.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

@overload
def solve(
    puzzle: Any = None,
    *,
    any: bool = False,
    format: None = None,
    from_: str | None = None,
    size: float | str | None = None,
    target: str | None = None,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> reports.Presses:
    """Find the fewest presses, or prove that there is no solution.

    Args:
        puzzle: A .gir file, a text picture, a PBM image or a game of Flip.
        any: Accepts any solution, which is quick at every size.
        format: Gives the presses as a file of this kind. One of: list, gir, cik, grid, pbm, svg.
        from_: The format of the puzzle; by default it follows from the content. One of: gir, grid, line, csv, tsv, json, flip, pbm, xlsx.
        size: Such as `9x8`. Without a puzzle, a board of this size on which every lamp must flip.
        target: The state that every lamp must reach; by default as the file says, and else off. One of: on, off.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

@overload
def solve(
    puzzle: Any = None,
    *,
    any: bool = False,
    format: str | None = None,
    from_: str | None = None,
    size: float | str | None = None,
    target: str | None = None,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> Any: ...
