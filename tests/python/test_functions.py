import base64
import doctest
import inspect
import json
import pickle
import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest

import hamle
from hamle._schemas import OPERATIONS

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"


def holds_a_dict(value):
    if isinstance(value, hamle.reports.Report):
        return any(holds_a_dict(value[key]) for key in value.to_dict())
    return any(map(holds_a_dict, value)) if isinstance(value, list) else isinstance(value, dict)


@pytest.mark.parametrize("operation", OPERATIONS)
def test_every_operation_is_a_function_whose_report_prints_and_pickles(operation):
    game, name = operation.split("/")
    function = getattr(getattr(hamle, game), name)
    assert "seed" in inspect.signature(function).parameters and "seed:" in function.__doc__
    assert pickle.loads(pickle.dumps(function)) is function
    answer = function(**OPERATIONS[operation]["request"]["examples"][0])
    assert pickle.loads(pickle.dumps(answer)) == answer and not holds_a_dict(answer)
    for report in answer if isinstance(answer, list) else [] if isinstance(answer, str) else [answer]:
        assert str(report) and repr(report).startswith(type(report).__name__)
        assert all(hasattr(report, key) for key in report.to_dict())
        ElementTree.fromstring(report._repr_html_())


@pytest.mark.parametrize("name", ["solve", "hint", "explain", "rate", "check", "count"])
def test_a_report_is_the_commands_json(name, command):
    report = getattr(hamle.sudoku, name)(PUZZLE)
    assert report.to_dict() == json.loads(command("sudoku", name, PUZZLE, "--json").stdout)


def test_a_puzzle_may_come_in_any_holder(tmp_path):
    cells = np.array([int(cell) for cell in PUZZLE.replace(".", "0")])
    file = tmp_path / "a.txt"
    file.write_text(PUZZLE, encoding="utf-16")
    square = cells.reshape(9, 9)
    for puzzle in [
        cells,
        square,
        square.tolist(),
        np.asfortranarray(square, np.uint8),
        pd.DataFrame(square),
        file,
        PUZZLE.encode(),
    ]:
        assert hamle.sudoku.solve(puzzle) == hamle.sudoku.solve(PUZZLE)
    for variant in ["classic", "killer"]:
        made = hamle.sudoku.generate(variant=variant, seed=1)
        assert hamle.sudoku.solve(made).solution == made.solution


def test_a_picture_is_a_puzzle_like_any_other(tmp_path):
    picture = base64.b64decode(OPERATIONS["sudoku/scan"]["request"]["examples"][0]["puzzle"])
    file = tmp_path / "a.png"
    file.write_bytes(picture)
    [grid] = hamle.sudoku.scan(file)
    assert (grid.status, grid.puzzle, grid.doubtful) == ("read", ".2.....43.....4.", [])
    assert "<svg" in grid._repr_html_()
    for puzzle in [file, picture, grid]:
        assert hamle.sudoku.solve(puzzle) == hamle.sudoku.solve(grid.puzzle)
    with pytest.raises(hamle.Error, match="Path"):
        hamle.sudoku.scan(str(file))


@pytest.mark.parametrize("kind", [bool, np.int8, int])
@pytest.mark.parametrize("width,height", [(1, 1), (2, 2), (2, 3), (3, 1), (1, 4), (5, 4), (9, 9)])
def test_a_lambada_array_has_its_top_row_first(width, height, kind):
    lamps = np.random.default_rng(width).integers(2, size=(height, width)).astype(kind)
    lit = sorted([int(x) + 1, height - int(row)] for row, x in zip(*np.nonzero(lamps), strict=True))
    for board in [lamps, lamps.tolist()]:
        read = hamle.lambada.read(board, target="off")
        assert (read.width, read.height, sorted(read.lit)) == (width, height, lit)


def test_nim_takes_lists_and_numpy():
    assert hamle.nim.analyze(np.array([3, 5, 7])) == hamle.nim.analyze([3, 5, 7])
    assert [move.take for move in hamle.nim.analyze([3, 5, 7]).winning_moves] == [1, 1, 1]
    assert hamle.nim.analyze([20], limit=np.int64(3)).winner != "mover"


def test_boards_are_drawn_also_after_pickling():
    solved = pickle.loads(pickle.dumps(hamle.sudoku.solve(PUZZLE)))
    assert "".join(re.findall(r">(\d)</text>", solved._repr_svg_())) == solved.solution
    pressed = hamle.lambada.solve(size="3x3")
    assert pressed._repr_svg_().count("<circle") == pressed.count == 5
    assert hamle.sudoku.generate()._repr_svg_() and hamle.lambada.generate()._repr_svg_()


@pytest.mark.parametrize("language", ["en", "tr"])
def test_bad_input_has_the_commands_words(language, command):
    with pytest.raises(ValueError) as caught:
        hamle.sudoku.solve(PUZZLE[:-1], lang=language)
    error = pickle.loads(pickle.dumps(caught.value))
    printed = json.loads(command("sudoku", "solve", "--json", "--lang", language, text=PUZZLE[:-1]).stdout)
    assert printed["error"] in str(error) and (error.code, error.line) == ("unreadable", 1)


@pytest.mark.parametrize(
    "function,arguments",
    [
        (hamle.sudoku.solve, {"puzzle": None}),
        (hamle.sudoku.solve, {"puzzle": object()}),
        (hamle.sudoku.solve, {"puzzle": "\ud800"}),
        (hamle.sudoku.solve, {"puzzle": np.full(81, 300)}),
        (hamle.sudoku.solve, {"puzzle": np.full(81, np.nan)}),
        (hamle.sudoku.solve, {"puzzle": PUZZLE, "threads": 0}),
        (hamle.sudoku.solve, {"puzzle": PUZZLE, "time_limit": -1}),
        (hamle.sudoku.generate, {"seed": -1}),
        (hamle.sudoku.generate, {"size": 4, "technique": "jellyfish"}),
        (hamle.sudoku.shuffle, {"puzzle": PUZZLE, "copies": 10**12}),
        (hamle.lambada.solve, {"size": "10000000x10000000"}),
        (hamle.lambada.solve, {"puzzle": [[0, 1], [2, 300]]}),
        (hamle.nim.analyze, {"heaps": [-1]}),
        (hamle.nim.analyze, {"heaps": [2**70]}),
    ],
)
def test_bad_values_raise_value_error(function, arguments):
    with pytest.raises(ValueError):
        function(**arguments)


def test_warnings_and_files():
    with pytest.warns(hamle.InputWarning):
        assert hamle.sudoku.solve(f"{PUZZLE} {PUZZLE}").warnings
    assert hamle.sheet.sudoku([PUZZLE]).startswith(b"%PDF")
    assert hamle.lambada.solve(size=1, format="cik") == "1\n1 1\n"


def test_a_class_list_is_names_a_text_or_a_file(tmp_path):
    names = ["Çağıl Işık", "=1+1"]
    text = "5-B\n" + "\n".join(names)
    file = tmp_path / "class.txt"
    file.write_text(text, encoding="cp1254")
    forms = [names, text, file, file.read_bytes()]
    pages = {hamle.sheet.nim(b"3 5\n4 7", pupils=pupils, format="svg") for pupils in forms}
    assert len(pages) == 1 and all(name in next(iter(pages)) for name in names)
    assert [pupil.name for pupil in hamle.sheet.pupils(pupils=file).pupils] == names
    assert hamle.sheet.nim(pupils=names, marks=True).startswith(b"PK")


def test_the_command_has_its_exit_codes_and_its_version(command):
    assert [command("sudoku", "solve", text=text).returncode for text in [PUZZLE, "." * 81, "x"]] == [0, 1, 2]
    assert command("--version").stdout == f"hamle {hamle.__version__}\n"


def test_the_manual_is_true():
    manual = Path(__file__).parents[2] / "docs" / "python.md"
    failed, tried = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert tried > 5 and not failed


def test_a_rating_that_was_cut_short_names_no_level():
    hard = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
    assert hamle.sudoku.rate(hard).level == "extreme"
    cut = hamle.sudoku.rate(hard, time_limit=1e-9)
    assert cut.status in ("at-least", "unknown")
    assert (cut.level, cut.hardest) == (None, None)


def test_a_format_is_named_with_an_underscore():
    assert hamle.lambada.solve("001100100", target="off", from_="line").count == 6
    assert hamle.lambada.solve("001100100", target="off", from_="grid").count == 4
    with pytest.raises(hamle.Error, match="solo"):
        hamle.sudoku.solve("1..4..1..1..2..1", from_="solo")
