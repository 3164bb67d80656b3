import os
import signal

import dask_dataset
import pandas as pd
import pytest
from dask.distributed import Client, WorkerPlugin

import hamle


class DieOnce(WorkerPlugin):
    """Kills the first worker that has annotated a partition, while it holds the result."""

    def __init__(self, witness):
        self.witness = witness

    def transition(self, key, start, finish, **_):
        if finish == "memory" and ("annotate" in str(key) or "shuffle" in str(key)):
            try:
                self.witness.touch(exist_ok=False)
            except FileExistsError:
                return
            os.kill(os.getpid(), signal.SIGKILL)


@pytest.mark.parametrize("kills", [False, True])
def test_a_cluster_gives_what_one_process_does(kills, lines, tmp_path):
    copies = dask_dataset.as_lines(hamle.sudoku.shuffle_many(lines[:200], seed=1))
    table = pd.DataFrame({"puzzle": [*lines[:400], *copies, "0" * 81, "junk"]}).sample(frac=1, random_state=1)
    table.insert(0, "id", [f"{number:05}" for number in range(len(table))])
    for part in range(6):
        table[part::6].to_csv(tmp_path / f"in-{part}.csv", index=False)
    pd.DataFrame({"id": ["a", "b"], "puzzle": ["junk", None]}).to_csv(tmp_path / "in-bad.csv", index=False)

    with Client(n_workers=2, threads_per_worker=1, dashboard_address=None) as client:
        if kills:
            client.register_plugin(DieOnce(tmp_path / "killed"))
        dask_dataset.process(str(tmp_path / "in-*.csv"), str(tmp_path / "out-*.csv"))

    found = pd.concat(pd.read_csv(file, dtype=str) for file in tmp_path.glob("out-*.csv")).sort_values("id")
    alone = dask_dataset.deduplicate(dask_dataset.annotate(table))
    assert found.to_csv(index=False) == alone.to_csv(index=False)
    assert len(found) == 400 and (tmp_path / "killed").exists() == kills
