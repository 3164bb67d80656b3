# Written by crates/python/stubs.py.
from typing import Any, overload

from ._report import Report as Report

class Amendment(Report):
    """A change to one region, cage, bar or mark that leaves exactly one solution."""

    cell: Place | None
    kind: str | None
    sum: int | None
    cells: list[Place]
    other: Place | None

class Analysis(Report):
    """The answer to `nim analyze`."""

    advice: Take | None
    text: str
    winner: str
    winning_moves: list[Take]

class Board(Report):
    """A board with its lit lamps, and the state that all must reach."""

    height: int
    lit: list[list[int]]
    target: str
    width: int
    warnings: list[str]

class CageFields(Report):
    cells: list[str]
    sum: int

class CanonicalForm(Report):
    """The answer to `sudoku canonical`."""

    canonical: str
    warnings: list[str]

class Chased(Report):
    """The answer to `lambada explain`."""

    chase: list[list[int]]
    count: int | None
    nullity: int
    presses: list[list[int]]
    status: str
    text: str
    witness: list[list[int]] | None
    warnings: list[str]

class Checked(Report):
    """The answer to `sudoku check`."""

    advice: list[str]
    amendments: list[Amendment]
    breaches: list[list[Place]]
    clashes: list[Clash]
    complete: bool
    differences: list[Place]
    misdrawn: list[Place]
    mistakes: list[Slip]
    order: list[int]
    repairs: list[Mark]
    solutions: list[str]
    status: str
    swaps: list[list[Place]]
    text: str
    warnings: list[str]

class Clash(Report):
    cells: list[Place]
    digit: int
    unit: Unit

class ClassList(Report):
    """The pupils of a class list."""

    pupils: list[Pupil]
    warnings: list[str]

class Closing(Report):
    """A digit that closes one of its units, and so these cells of the pattern's unit."""

    cells: list[Place]
    from_: Mark
    unit: Unit

class Converted(Report):
    """A puzzle in another format."""

    format: str
    status: str
    text: str
    warnings: list[str]

class Counted(Report):
    """The answer to `sudoku count`."""

    count: int
    remark: str | None
    status: str
    warnings: list[str]

class CourseUnit(Report):
    """One week's work."""

    builds_on: list[str]
    exercises: list[Exercise]
    game: str
    goal: str
    id: str
    lessons: list[LessonName]
    mistake: str
    number: int
    title: str

class Drawn(Report):
    """A grid on a page of its own size."""

    svg: str
    warnings: list[str]

class Edit(Report):
    """A change that carries out a hint."""

    col: int | None
    digit: int | None
    kind: str | None
    row: int | None
    digits: list[int]

class Example(Report):
    position: str
    step: Step

class Exercise(Report):
    """The fields that ask for an exercise."""

    drill: str | None
    misere: bool | None
    mode: str | None
    size: int | None
    technique: str | None
    variant: str | None

class Explained(Report):
    """The answer to `sudoku explain`: the path from a position to the solution."""

    solution: str | None
    status: str
    steps: list[Step]
    text: str
    warnings: list[str]

class Feedback(Report):
    """What a teacher says to a move."""

    is_right: bool
    text: str

class Figure(Report):
    """All that a page needs to show a variant's board."""

    cells: list[str]
    rules: list[Rule]
    shapes: list[Shape]

class Game(Report):
    """A start and the legal moves made since. Its serialised form is what saved games hold."""

    heaps: list[int]
    limit: int | None
    misere: bool
    mode: str
    moves: list[Take]
    opponent: str
    opponent_first: bool
    seed: int
    takes: list[int] | None

class Generated(Report):
    """One puzzle of `sudoku generate`."""

    cages: list[CageFields] | None
    clues: int
    consecutive: list[list[str]] | None
    diagonals: bool | None
    hardest: str | None
    level: str | None
    parity: str | None
    position: str | None
    puzzle: str
    rating: float | None
    regions: str | None
    solution: str
    status: str

class GeneratedBoard(Report):
    """A board that was generated."""

    height: int
    lit: list[list[int]]
    seed: int
    target: str
    width: int

class GeneratedBoards(Report):
    """New boards."""

    boards: list[GeneratedBoard]
    height: int
    lit: list[list[int]]
    seed: int
    target: str
    width: int

class Highlight(Report):
    """What a board marks beside a text. It gives away no more than the text does."""

    candidates: list[Mark]
    cells: list[Place]
    closings: list[Closing]
    eliminations: list[Mark]
    links: list[Link]
    notes: str
    placements: list[Mark]
    units: list[Unit]
    written: list[Mark]

class Hint(Report):
    """The answer to `sudoku hint`. It holds nothing that lies deeper than was asked. To show a hint step by
    step, a program needs only `walk`; the other fields describe the deductions themselves.
    """

    depth: int
    digit: Mark | None
    earlier: list[Step]
    edits: list[Edit]
    further: list[Step]
    highlights: list[Highlight]
    mistakes: list[Slip]
    stages: list[str]
    status: str
    step: Step | None
    technique: str | None
    text: str
    unit: Unit | None
    walk: list[HintStage]
    write: list[Mark]
    warnings: list[str]

class HintStage(Report):
    """What a player is shown at one time."""

    edits: list[Edit]
    highlight: Highlight
    kind: str
    technique: str
    text: str

class Judgement(Report):
    """The answer to `lambada judge`, for one output."""

    count: int | None
    lamps_left: list[list[int]]
    minimum: int | None
    score: float
    slips: list[str]
    text: str
    verdict: str
    warnings: list[str]

class LambadaHint(Report):
    """The way on from a position in play."""

    left: int | None
    patterns: list[list[list[int]]]
    press: list[int] | None
    stages: list[str]
    table: list[list[int]] | None
    warnings: list[str]

class LambadaLesson(Report):
    """A few pages that teach one idea."""

    id: str
    pages: list[LambadaPage]
    summary: str
    title: str

class LambadaPage(Report):
    """A thought, and a board to try it on. Its lamps are to be dark."""

    closing: str
    height: int
    lit: list[list[int]]
    made: list[list[int]]
    marked: list[list[int]]
    patterns: list[list[list[int]]]
    table: list[list[int]]
    target: str
    task: LambadaTask
    text: str
    width: int

class LambadaTask(Report):
    """What the learner is to do with a page's board."""

    kind: str | None
    most: int | None
    is_solvable: bool | None

class LessonName(Report):
    """A lesson of a unit."""

    id: str
    title: str

class LessonPage(Report):
    """A thought, and a won position to try it on."""

    is_whole: bool
    text: str
    view: View

class Link(Report):
    """One inference between two candidates."""

    from_: Mark
    strong: bool
    to: Mark

class Mark(Report):
    """A digit in a cell."""

    col: int
    digit: int
    row: int

class Mistake(Report):
    """A move from a won position that gave the win away."""

    better: list[Take]
    decisive: bool
    heaps: list[int]
    played: Take
    ply: int
    text: str

class NimLesson(Report):
    """A few pages that teach one idea."""

    id: str
    pages: list[LessonPage]
    summary: str
    title: str

class NotesTask(Report):
    """A row whose candidates are to be written."""

    text: str
    unit: Unit

class Place(Report):
    """A cell."""

    col: int
    row: int

class Position(Report):
    """A puzzle as far as it has been played, in the fields that a request takes."""

    cages: list[CageFields] | None
    consecutive: list[list[str]] | None
    diagonals: bool | None
    entries: str
    figure: Figure | None
    marks: list[list[int]]
    parity: str | None
    puzzle: str
    regions: str | None
    warnings: list[str]

class PracticePosition(Report):
    """A position to practise on. No candidate has been removed from it, so every reason is on its board."""

    cages: list[CageFields] | None
    consecutive: list[list[str]] | None
    diagonals: bool | None
    entries: str
    figure: Figure | None
    level: str | None
    marks: list[list[int]]
    notes: NotesTask | None
    parity: str | None
    puzzle: str
    regions: str | None
    solution: str

class Presses(Report):
    """The answer to `lambada solve`."""

    count: int | None
    nullity: int
    presses: list[list[int]]
    status: str
    witness: list[list[int]] | None
    warnings: list[str]

class Preview(Report):
    """The first pages of sheets and their key."""

    key: str
    puzzles: str | None
    set: str | None
    sheet: str
    warnings: list[str]

class Pupil(Report):
    """One line of a class list."""

    name: str
    team: str | None

class Rated(Report):
    """The answer to `sudoku rate`."""

    hardest: str | None
    level: str | None
    puzzle: str
    rating: float | None
    status: str
    warnings: list[str]

class Review(Report):
    """The answer to `nim review`, and what follows a game."""

    mistakes: list[Mistake]
    text: str
    warnings: list[str]

class Rule(Report):
    """A variant's rule for a player."""

    id: str
    name: str
    stress: str | None
    text: str

class Scanned(Report):
    """A grid of a picture, or why there is none."""

    aside: bool
    crossings: list[list[int]]
    doubtful: list[Place]
    entries: str
    puzzle: str
    reason: str | None
    status: str
    text: str | None

class Shape(Report):
    """One stroke of a figure."""

    from_: list[float]
    role: str
    text: str | None
    to: list[float]

class Shuffled(Report):
    """The answer to `sudoku shuffle`."""

    puzzles: list[str]
    warnings: list[str]

class Slip(Report):
    """A player's mistake in one cell."""

    col: int
    digit: int | None
    kind: str
    row: int

class Solved(Report):
    """The answer to `sudoku solve`."""

    remark: str | None
    solution: str | None
    status: str
    warnings: list[str]

class Stages(Report):
    """A hint for Nim."""

    stages: list[str]

class Step(Report):
    """One deduction."""

    candidates: list[Mark]
    cells: list[Place]
    closings: list[Closing]
    eliminations: list[Mark]
    eureka: str | None
    links: list[Link]
    placements: list[Mark]
    technique: str
    text: str
    then: Mark | None
    units: list[Unit]

class Steps(Report):
    """Steps in words, each with its evidence."""

    status: str
    steps: list[Step]
    text: str
    warnings: list[str]

class SudokuLesson(Report):
    """One entry of `sudoku techniques`."""

    example: Example
    group: str
    id: str
    lesson: str
    name: str
    pages: list[SudokuPage]
    rated_as: list[str]
    variant: str | None

class SudokuPage(Report):
    """One thought of a worked example, and what the example's board marks for it."""

    highlight: Highlight
    text: str

class Table(Report):
    """The answer to `nim table`."""

    grundy: list[int]
    lost: list[int]
    period: int | None
    preperiod: int | None
    text: str

class Take(Report):
    """A move."""

    heap: int
    take: int

class Unit(Report):
    """A unit."""

    kind: str
    number: int

class View(Report):
    """A game with all that a screen shows of it."""

    game: Game
    heaps: list[int]
    recent: list[str]
    review: Review | None
    rules: str
    text: str
    to_move: str | None
    winner: str | None
