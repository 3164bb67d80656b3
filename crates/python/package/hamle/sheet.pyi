# Written by crates/python/stubs.py.
from typing import Any, overload

from . import reports

@overload
def course(
    puzzles: Any = None,
    *,
    author: float | str | None = None,
    cells: str | None = None,
    count: int | str | None = None,
    fair: bool = False,
    format: None = None,
    instructions: float | str | None = None,
    layout: str | None = None,
    marks: bool = False,
    minutes: int | str | None = None,
    paper: float | str | None = None,
    part: str | None = None,
    per_page: int | str | None = None,
    points: Any = None,
    preface: float | str | None = None,
    pupils: Any = None,
    same: bool = False,
    set: float | str | None = None,
    title: float | str | None = None,
    unit: float | str | None = None,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> bytes:
    """Print a unit of the course: its lessons and exercises, and a key with its goal and hard steps.

    Args:
        puzzles: Files with the puzzles to print, instead of new ones.
        author: For a book's title page.
        cells: How cells are named: by default `r4c2` in English, and `b4` in Turkish. One of: r4c2, b4.
        count: The puzzles on each sheet; by default one page of them, or an equal share of given ones. With 0, a lesson stands alone.
        fair: Gives all pupils like work. A class list, a unit, and a list of Lambada boards or of techniques imply it.
        format: By default a PDF file. One of: pdf, svg, preview.
        instructions: For a contest's cover, with a paragraph on each line.
        layout: What the pages are for; by default worksheets. One of: worksheet, contest, book, tournament.
        marks: Gives the xlsx workbook in which to mark the sheets, in place of the pages.
        minutes: How long a contest lasts.
        paper: The size of the pages; by default A4, and A5 for a book. One of: a4, letter, a5, 6x9.
        part: By default the sheets and then the key. One of: all, sheets, key.
        per_page: The puzzles on a page: 1, 2, 4 or 6. By default it suits their size.
        points: A contest's points for each puzzle, or one number for all. By default they follow the difficulty.
        preface: For a book, with a paragraph on each line.
        pupils: The number of sheets, by default 1; or a class list, as a file or as an array of names or of `{"name", "team"}`.
        same: Every pupil gets the same puzzles.
        set: The `set` of an earlier preview with the same fields. Its puzzles are printed, whatever the seed gives now.
        title: The heading of every page.
        unit: The unit, by its number, its id or its title.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

@overload
def course(
    puzzles: Any = None,
    *,
    author: float | str | None = None,
    cells: str | None = None,
    count: int | str | None = None,
    fair: bool = False,
    format: str | None = None,
    instructions: float | str | None = None,
    layout: str | None = None,
    marks: bool = False,
    minutes: int | str | None = None,
    paper: float | str | None = None,
    part: str | None = None,
    per_page: int | str | None = None,
    points: Any = None,
    preface: float | str | None = None,
    pupils: Any = None,
    same: bool = False,
    set: float | str | None = None,
    title: float | str | None = None,
    unit: float | str | None = None,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> Any: ...
@overload
def lambada(
    puzzles: Any = None,
    *,
    author: float | str | None = None,
    cells: str | None = None,
    count: int | str | None = None,
    fair: bool = False,
    format: None = None,
    from_: str | None = None,
    instructions: float | str | None = None,
    layout: str | None = None,
    lesson: bool = False,
    marks: bool = False,
    minutes: int | str | None = None,
    paper: float | str | None = None,
    part: str | None = None,
    per_page: int | str | None = None,
    points: Any = None,
    preface: float | str | None = None,
    presses: Any = None,
    pupils: Any = None,
    same: bool = False,
    set: float | str | None = None,
    size: Any = None,
    target: Any = None,
    title: float | str | None = None,
    topic: Any = None,
    unsolvable: bool = False,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> bytes:
    """Print boards to solve in a given number of presses. By default they are 5×5, and need 3 to 6.

    Args:
        puzzles: Files with the puzzles to print, instead of new ones.
        author: For a book's title page.
        cells: How cells are named: by default `r4c2` in English, and `b4` in Turkish. One of: r4c2, b4.
        count: The puzzles on each sheet; by default one page of them, or an equal share of given ones. With 0, a lesson stands alone.
        fair: Gives all pupils like work. A class list, a unit, and a list of Lambada boards or of techniques imply it.
        format: By default a PDF file. One of: pdf, svg, preview.
        from_: The format of the files; by default it follows from their content. One of: gir, grid, line, csv, tsv, json, flip, pbm, xlsx.
        instructions: For a contest's cover, with a paragraph on each line.
        layout: What the pages are for; by default worksheets. One of: worksheet, contest, book, tournament.
        lesson: Opens each sheet with the lessons that its puzzles need.
        marks: Gives the xlsx workbook in which to mark the sheets, in place of the pages.
        minutes: How long a contest lasts.
        paper: The size of the pages; by default A4, and A5 for a book. One of: a4, letter, a5, 6x9.
        part: By default the sheets and then the key. One of: all, sheets, key.
        per_page: The puzzles on a page: 1, 2, 4 or 6. By default it suits their size.
        points: A contest's points for each puzzle, or one number for all. By default they follow the difficulty.
        preface: For a book, with a paragraph on each line.
        presses: The shortest solution has exactly this many presses. With a range such as `2..6` they rise from board to board.
        pupils: The number of sheets, by default 1; or a class list, as a file or as an array of names or of `{"name", "team"}`.
        same: Every pupil gets the same puzzles.
        set: The `set` of an earlier preview with the same fields. Its puzzles are printed, whatever the seed gives now.
        size: The width and the height, such as `9x8`. With a list, each size has an equal share of the boards.
        target: The state that every lamp must reach; by default off. Those of a list take turns.
        title: The heading of every page.
        topic: Opens it with these lessons.
        unsolvable: The board has no solution.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

@overload
def lambada(
    puzzles: Any = None,
    *,
    author: float | str | None = None,
    cells: str | None = None,
    count: int | str | None = None,
    fair: bool = False,
    format: str | None = None,
    from_: str | None = None,
    instructions: float | str | None = None,
    layout: str | None = None,
    lesson: bool = False,
    marks: bool = False,
    minutes: int | str | None = None,
    paper: float | str | None = None,
    part: str | None = None,
    per_page: int | str | None = None,
    points: Any = None,
    preface: float | str | None = None,
    presses: Any = None,
    pupils: Any = None,
    same: bool = False,
    set: float | str | None = None,
    size: Any = None,
    target: Any = None,
    title: float | str | None = None,
    topic: Any = None,
    unsolvable: bool = False,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> Any: ...
@overload
def nim(
    puzzles: Any = None,
    *,
    author: float | str | None = None,
    cells: str | None = None,
    count: int | str | None = None,
    fair: bool = False,
    format: None = None,
    from_: str | None = None,
    instructions: float | str | None = None,
    layout: str | None = None,
    lesson: bool = False,
    limit: int | str | None = None,
    marks: bool = False,
    minutes: int | str | None = None,
    misere: bool = False,
    mode: float | str | None = None,
    paper: float | str | None = None,
    part: str | None = None,
    per_page: int | str | None = None,
    points: Any = None,
    preface: float | str | None = None,
    pupils: Any = None,
    same: bool = False,
    set: float | str | None = None,
    system: str | None = None,
    takes: Any = None,
    title: float | str | None = None,
    topic: Any = None,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> bytes:
    """Print positions that ask who wins and how, or a tournament. A file has the heaps of one position on each line.

    Args:
        puzzles: Files with the puzzles to print, instead of new ones.
        author: For a book's title page.
        cells: How cells are named: by default `r4c2` in English, and `b4` in Turkish. One of: r4c2, b4.
        count: The puzzles on each sheet; by default one page of them, or an equal share of given ones. With 0, a lesson stands alone.
        fair: Gives all pupils like work. A class list, a unit, and a list of Lambada boards or of techniques imply it.
        format: By default a PDF file. One of: pdf, svg, preview.
        from_: The format of the files; by default it follows from their content. One of: line, counted, csv, tsv, json, xlsx.
        instructions: For a contest's cover, with a paragraph on each line.
        layout: What the pages are for; by default worksheets. One of: worksheet, contest, book, tournament.
        lesson: Opens each sheet with the lessons that its puzzles need.
        limit: A move takes from 1 to this many stones.
        marks: Gives the xlsx workbook in which to mark the sheets, in place of the pages.
        minutes: How long a contest lasts.
        misere: The last stone loses.
        mode: The kind of game; by default a mix. One of: 21, count, limit, heaps.
        paper: The size of the pages; by default A4, and A5 for a book. One of: a4, letter, a5, 6x9.
        part: By default the sheets and then the key. One of: all, sheets, key.
        per_page: The puzzles on a page: 1, 2, 4 or 6. By default it suits their size.
        points: A contest's points for each puzzle, or one number for all. By default they follow the difficulty.
        preface: For a book, with a paragraph on each line.
        pupils: The number of sheets, by default 1; or a class list, as a file or as an array of names or of `{"name", "team"}`.
        same: Every pupil gets the same puzzles.
        set: The `set` of an earlier preview with the same fields. Its puzzles are printed, whatever the seed gives now.
        system: Who plays whom in a tournament; by default groups, whose winners play a knock-out. One of: groups, knock-out.
        takes: A move takes one of these amounts.
        title: The heading of every page.
        topic: Opens it with these lessons.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

@overload
def nim(
    puzzles: Any = None,
    *,
    author: float | str | None = None,
    cells: str | None = None,
    count: int | str | None = None,
    fair: bool = False,
    format: str | None = None,
    from_: str | None = None,
    instructions: float | str | None = None,
    layout: str | None = None,
    lesson: bool = False,
    limit: int | str | None = None,
    marks: bool = False,
    minutes: int | str | None = None,
    misere: bool = False,
    mode: float | str | None = None,
    paper: float | str | None = None,
    part: str | None = None,
    per_page: int | str | None = None,
    points: Any = None,
    preface: float | str | None = None,
    pupils: Any = None,
    same: bool = False,
    set: float | str | None = None,
    system: str | None = None,
    takes: Any = None,
    title: float | str | None = None,
    topic: Any = None,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> Any: ...
def pupils(
    pupils: Any,
    *,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> reports.ClassList:
    """Read the names and any teams in a class list: a text, a CSV file or a workbook.

    Args:
        pupils: The file.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

@overload
def sudoku(
    puzzles: Any = None,
    *,
    author: float | str | None = None,
    cells: str | None = None,
    classic: bool = False,
    clues: float | str | None = None,
    count: int | str | None = None,
    fair: bool = False,
    format: None = None,
    from_: str | None = None,
    instructions: float | str | None = None,
    layout: str | None = None,
    lesson: bool = False,
    level: Any = None,
    marks: bool = False,
    minutes: int | str | None = None,
    paper: float | str | None = None,
    part: str | None = None,
    per_page: int | str | None = None,
    points: Any = None,
    practice: bool = False,
    preface: float | str | None = None,
    pupils: Any = None,
    rating: float | str | None = None,
    same: bool = False,
    set: float | str | None = None,
    shuffled: bool = False,
    size: Any = None,
    symmetry: str | None = None,
    technique: Any = None,
    title: float | str | None = None,
    variant: Any = None,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> bytes:
    """Print Sudoku by level or technique, or from files. By default each sheet rises from easy to hard.

    Args:
        puzzles: Files with the puzzles to print, instead of new ones.
        author: For a book's title page.
        cells: How cells are named: by default `r4c2` in English, and `b4` in Turkish. One of: r4c2, b4.
        classic: Reads the puzzles without whatever else in their files may be a rule.
        clues: The number of givens or a range, such as `28` or `24..30`.
        count: The puzzles on each sheet; by default one page of them, or an equal share of given ones. With 0, a lesson stands alone.
        fair: Gives all pupils like work. A class list, a unit, and a list of Lambada boards or of techniques imply it.
        format: By default a PDF file. One of: pdf, svg, preview.
        from_: The format of the files; by default it follows from their content.
        instructions: For a contest's cover, with a paragraph on each line.
        layout: What the pages are for; by default worksheets. One of: worksheet, contest, book, tournament.
        lesson: Heads each sheet with the technique's lesson, or without one with the rules.
        level: How hard they are. Sheets take a list.
        marks: Gives the xlsx workbook in which to mark the sheets, in place of the pages.
        minutes: How long a contest lasts.
        paper: The size of the pages; by default A4, and A5 for a book. One of: a4, letter, a5, 6x9.
        part: By default the sheets and then the key. One of: all, sheets, key.
        per_page: The puzzles on a page: 1, 2, 4 or 6. By default it suits their size.
        points: A contest's points for each puzzle, or one number for all. By default they follow the difficulty.
        practice: Asks only for the technique's step, in positions where it is due at once.
        preface: For a book, with a paragraph on each line.
        pupils: The number of sheets, by default 1; or a class list, as a file or as an array of names or of `{"name", "team"}`.
        rating: A rating of the Sudoku Explainer or a range, such as `4.2`, `3..4.4` or `8..`.
        same: Every pupil gets the same puzzles.
        set: The `set` of an earlier preview with the same fields. Its puzzles are printed, whatever the seed gives now.
        shuffled: They are one puzzle with its digits, rows and columns shuffled, which is quick even if such puzzles are rare.
        size: The side of the grid; by default 9. Sheets take a list, and mix its sizes.
        symmetry: How their clues are placed. One of: none, rotate180, rotate90, mirror, flip, diagonal, antidiagonal, full.
        technique: They need this technique and nothing harder. Sheets take a list, for revision.
        title: The heading of every page.
        variant: `jigsaw`, `diagonal`, `odd-even`, `consecutive`, `killer` or `classic`; `+` joins rules. Sheets take a list, and mix its kinds.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

@overload
def sudoku(
    puzzles: Any = None,
    *,
    author: float | str | None = None,
    cells: str | None = None,
    classic: bool = False,
    clues: float | str | None = None,
    count: int | str | None = None,
    fair: bool = False,
    format: str | None = None,
    from_: str | None = None,
    instructions: float | str | None = None,
    layout: str | None = None,
    lesson: bool = False,
    level: Any = None,
    marks: bool = False,
    minutes: int | str | None = None,
    paper: float | str | None = None,
    part: str | None = None,
    per_page: int | str | None = None,
    points: Any = None,
    practice: bool = False,
    preface: float | str | None = None,
    pupils: Any = None,
    rating: float | str | None = None,
    same: bool = False,
    set: float | str | None = None,
    shuffled: bool = False,
    size: Any = None,
    symmetry: str | None = None,
    technique: Any = None,
    title: float | str | None = None,
    variant: Any = None,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> Any: ...
