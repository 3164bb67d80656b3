import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import hamle


@pytest.fixture(scope="session")
def command(tmp_path_factory):
    """Runs the installed command, away from the checkout."""
    folder = tmp_path_factory.mktemp("elsewhere")

    def run(*arguments, text=""):
        words = [Path(sys.executable).parent / "hamle", "--lang", "en", *map(str, arguments)]
        return subprocess.run(
            words, input=text, capture_output=True, encoding="utf-8", cwd=folder, check=False
        )

    return run


@pytest.fixture(scope="session")
def made():
    return hamle.sudoku.generate(count=2000, seed=1)


@pytest.fixture(scope="session")
def lines(made):
    return [own.puzzle for own in made]


@pytest.fixture(scope="session")
def grids(lines):
    return np.array([[int(cell) for cell in line.replace(".", "0")] for line in lines])


@pytest.fixture(scope="session")
def solutions(made):
    return np.array([[int(cell) for cell in own.solution] for own in made])
