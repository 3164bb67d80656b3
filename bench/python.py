"""The installed Python package beside the command, and one Dask worker beside two."""

import argparse
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

import hamle

ROUNDS = 7
EXAMPLE = Path(__file__).parent.parent / "examples" / "dask_dataset.py"


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def print_ratios(base: Callable[[], object], rivals: dict[str, Callable[[], object]], rounds: int) -> None:
    for name, rival in rivals.items():
        pairs = [(seconds(base), seconds(rival)) for _ in range(rounds)]
        ratio = statistics.median(own / its for its, own in pairs)
        print(f"| {name} | {statistics.median(own for _, own in pairs):.2f} s | {ratio:.2f} |")


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def time_solving(lines: list[str], binary: Path, folder: Path) -> None:
    grids = hamle.sudoku.shuffle_many(lines, copies=1_000_000 // len(lines), seed=1)
    before = peak_megabytes()
    solved = hamle.sudoku.solve_many(grids, threads=1)
    extra = peak_megabytes() - before - (solved.solutions.nbytes + solved.counts.nbytes) / 2**20
    print(f"Memory beyond the input and the output: {extra:.0f} MB")
    texts = (grids + ord("0")).view("S81").ravel().astype(str).tolist()
    (folder / "in.txt").write_text("\n".join(texts))
    command: list[str | Path] = [binary, "sudoku", "solve", "--threads", "1", folder / "in.txt", "-o"]
    inputs = {
        "uint8": grids,
        "int64": grids.astype(np.int64),
        "int64, Fortran order": np.asfortranarray(grids, np.int64),
        "strings": texts,
        "a pandas column": pd.Series(texts),
    }
    rivals: dict[str, Callable[[], object]] = {
        name: partial(hamle.sudoku.solve_many, own, threads=1) for name, own in inputs.items()
    }
    for output in [folder / "out.txt", Path("/dev/null")]:
        print(f"Beside the command writing to {output.name}:")
        print_ratios(partial(subprocess.run, [*command, output], check=True), rivals, ROUNDS)


def time_dask(lines: list[str], folder: Path) -> None:
    for part in range(20):
        grids = hamle.sudoku.shuffle_many(lines[:5000], seed=part)
        puzzles = (grids + ord("0")).view("S81").ravel().astype(str)
        pd.DataFrame({"puzzle": puzzles}).to_csv(folder / f"part-{part}.csv", index_label="id")

    def run(workers: int) -> None:
        files = [folder / "part-*.csv", folder / "clean" / "*.csv"]
        subprocess.run([sys.executable, EXAMPLE, *files, "--workers", str(workers)], check=True)

    print_ratios(partial(run, 1), {"two Dask workers ÷ one": partial(run, 2)}, 3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hamle", type=Path, help="the release binary")
    parser.add_argument("set", type=Path, help="a file with a proper puzzle on each line")
    options = parser.parse_args()
    lines = [line[:81] for line in options.set.read_text().splitlines() if not line.startswith("#")]
    with tempfile.TemporaryDirectory() as folder:
        time_solving(lines, options.hamle, Path(folder))
        time_dask(lines, Path(folder))


if __name__ == "__main__":
    main()
