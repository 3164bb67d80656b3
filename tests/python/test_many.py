import signal
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

import hamle
from hamle import _rows, sudoku

HARDEST = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."


def as_lines(grids):
    return ["".join(map(str, grid.ravel())).replace("0", ".") for grid in grids]


@pytest.fixture(autouse=True)
def small_chunks(monkeypatch):
    monkeypatch.setattr(_rows, "CHUNK_ROWS", 1700)


@pytest.mark.parametrize("kind", ["i1", "u1", "i2", ">u2", "i4", ">i4", "u4", "i8", "u8", "f4", "O"])
@pytest.mark.parametrize("shape", [(81,), (9, 9)])
def test_any_type_and_order(kind, shape, grids, solutions):
    puzzles = grids.astype(kind).reshape(-1, *shape)
    puzzles.flags.writeable = False
    spaced = np.repeat(puzzles, 2, axis=-1)[..., ::2]
    for held in [puzzles, np.asfortranarray(puzzles), spaced, puzzles[::-1].copy()[::-1]]:
        solved = sudoku.solve_many(held)
        assert (solved.counts.dtype, solved.solutions.dtype) == (np.int8, np.uint8)
        assert np.array_equal(solved.solutions, solutions.reshape(-1, *shape)) and all(solved.counts == 1)


def test_any_sequence(lines, grids, solutions):
    column = pd.Series(lines, index=range(len(lines), 0, -1))
    columns = [column.astype(kind) for kind in (object, "string", "category")]
    holders = [lines, tuple(lines), iter(lines), np.array(lines), np.array(lines, "S81"), *columns]
    for held in [*holders, grids.tolist(), pd.DataFrame(grids), pd.Series(grids.tolist())]:
        assert np.array_equal(sudoku.solve_many(held, threads=3).solutions, solutions)
    assert sudoku.solve_many([]).solutions.shape == sudoku.shuffle_many([]).shape == (0, 81)


@pytest.mark.parametrize("value", [10, 256, 257, 300, -1, -255, 2**32 + 1, 2**63 - 1])
def test_a_value_that_is_no_digit_marks_its_own_row(value, grids):
    puzzles = grids[:3].copy()
    puzzles[1, 80] = value
    solved = sudoku.solve_many(puzzles)
    assert solved.counts.tolist() == [1, -1, 1] and not solved.solutions[1].any()
    assert np.isnan(sudoku.rate_many(puzzles).ratings).tolist() == [False, True, False]
    assert (sudoku.canonical_many(puzzles) == 255).all(axis=1).tolist() == [False, True, False]
    assert sudoku.solve_many(sudoku.shuffle_many(puzzles, 2)).counts.tolist() == [1, 1, -1, -1, 1, 1]


def test_each_kind_of_row(lines):
    boxed = sudoku.convert(lines[0], to="grid").text
    killer = sudoku.convert(sudoku.generate(variant="killer"), to="line").text
    unreadable = [
        None,
        np.nan,
        pd.NA,
        5,
        "",
        lines[0][1:],
        "\ud800",
        "." * 16,
        killer,
        f"{lines[0]}\n{lines[1]}",
    ]
    solved = sudoku.solve_many(["." * 81, "11" + "." * 79, boxed, f" {lines[0]}\r\n", *unreadable])
    assert solved.counts.tolist() == [2, 0, 1, 1] + [-1] * len(unreadable)
    assert solved.solutions.any(axis=1).tolist() == (solved.counts == 1).tolist()


@pytest.mark.parametrize(
    "puzzles", [HARDEST, None, np.zeros(81, int), np.zeros((9, 9), int), np.zeros((2, 81), complex)]
)
def test_what_holds_no_rows_is_refused(puzzles):
    with pytest.raises(hamle.Error):
        sudoku.solve_many(puzzles)


def test_the_results_are_the_commands(lines, command):
    def printed(*arguments):
        return command("sudoku", *arguments, text="\n".join(lines)).stdout.splitlines()

    assert as_lines(sudoku.canonical_many(lines)) == printed("canonical")
    assert as_lines(sudoku.shuffle_many(lines, 2, seed=5)) == printed("shuffle", "--copies", 2, "--seed", 5)
    assert sudoku.rate_many(lines).ratings.tolist() == [float(line.split()[1]) for line in printed("rate")]


def test_verify_and_shuffling_alike(grids, solutions):
    assert sudoku.verify_many(sudoku.shuffle_many(grids, 2, 1), sudoku.shuffle_many(solutions, 2, 1)).all()
    wrong = solutions[:5].copy()
    wrong[0] = solutions[9]
    wrong[1, np.argmin(grids[1])] = 0
    wrong[2, np.argmin(grids[2])] += 256
    wrong[3, np.argmin(grids[3])] = wrong[3, np.argmin(grids[3])] % 9 + 1
    assert sudoku.verify_many(grids[:5], wrong).tolist() == [False] * 4 + [True]
    latin_square = (np.arange(9) + np.arange(9)[:, None]) % 9 + 1
    assert not sudoku.verify_many(["." * 81], [latin_square])[0]
    with pytest.raises(ValueError):
        sudoku.verify_many(grids, solutions[1:])


@pytest.mark.parametrize(
    "endless",
    [
        f"sudoku.rate_many([{HARDEST!r}] * 10**6)",
        "sudoku.count('.' * 81, limit=10**18)",
        "sudoku.generate(count=10**12, level='extreme')",
    ],
)
def test_other_threads_run_meanwhile_and_ctrl_c_stops(endless):
    script = f"""
import signal, threading
from hamle import sudoku
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, lambda: print("running", flush=True)).start()
try:
    {endless}
except KeyboardInterrupt:
    print(sudoku.solve({HARDEST!r}).status)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True) as child:
        try:
            assert child.stdout.readline() == "running\n"
            child.send_signal(signal.SIGINT)
            assert child.stdout.read() == "unique\n"
        finally:
            child.kill()
