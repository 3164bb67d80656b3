"""Solves, rates, explains and generates Sudoku, Lambada (Lights Out) and Nim.

>>> import hamle
>>> hamle.sudoku.solve(".2.....43.....4.").solution
'4231132434122143'
"""

import importlib
from types import ModuleType
from typing import TYPE_CHECKING

from . import _hamle
from ._errors import Error, InputWarning

if TYPE_CHECKING:
    from . import course, lambada, nim, reports, sheet, sudoku

__all__ = ["Error", "InputWarning", "course", "lambada", "nim", "reports", "sheet", "sudoku"]
__version__: str = _hamle.VERSION


def __getattr__(name: str) -> ModuleType:
    # Submodules load lazily, because the command imports this file too and must not wait for NumPy.
    if name in __all__:
        return importlib.import_module(f".{name}", __name__)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
