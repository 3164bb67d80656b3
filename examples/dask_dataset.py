"""Solves, rates and deduplicates CSV files with the columns `id` and `puzzle`, on a Dask cluster."""

import argparse

import dask.dataframe as dd
import numpy as np
import pandas as pd
from dask.distributed import Client, LocalCluster
from numpy.typing import NDArray

import hamle


def as_lines(grids: NDArray[np.uint8]) -> NDArray[np.str_]:
    return (grids + ord("0")).view("S81").ravel().astype(str)


def annotate(part: pd.DataFrame) -> pd.DataFrame:
    """Keeps the puzzles with one solution. Dask runs partitions in parallel, so each call uses one thread."""
    try:
        solved = hamle.sudoku.solve_many(part["puzzle"], threads=1)
    except hamle.Error as error:
        if error.code != "unreadable":
            raise
        # One partition of bad rows must not stop the others.
        return annotate(part.iloc[:0])
    unique: pd.DataFrame = part[solved.counts == 1]
    return unique.assign(
        solution=as_lines(solved.solutions[solved.counts == 1]),
        rating=hamle.sudoku.rate_many(unique["puzzle"], threads=1).ratings,
        canonical=as_lines(hamle.sudoku.canonical_many(unique["puzzle"], threads=1)),
    )


def deduplicate(part: pd.DataFrame) -> pd.DataFrame:
    """Keeps the first id among equivalent puzzles, so the result does not depend on the input's order."""
    return part.sort_values(["id", "puzzle"]).drop_duplicates("canonical")


def process(files: str, results: str) -> None:
    # As numbers, puzzles would lose their leading zeros.
    table = dd.read_csv(files, dtype=str, blocksize="4MB")
    annotated = table.map_partitions(annotate, meta=annotate(table._meta))
    grouped = annotated.shuffle("canonical", shuffle_method="tasks")
    grouped.map_partitions(deduplicate).to_csv(results, index=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", help="such as 'puzzles/*.csv'")
    parser.add_argument("results", help="such as 'clean/*.csv'")
    parser.add_argument("--scheduler", help="the address of a cluster; by default a local one is started")
    parser.add_argument("--workers", type=int, help="for the local cluster; by default one for each core")
    options = parser.parse_args()
    cluster = options.scheduler or LocalCluster(
        n_workers=options.workers, threads_per_worker=1, dashboard_address=None
    )
    with Client(cluster):
        process(options.files, options.results)


if __name__ == "__main__":
    main()
