"""Exports the class of each report."""

from ._report import Report, class_of, is_report
from ._schemas import DEFINITIONS

_CLASSES = {name: class_of(name) for name in DEFINITIONS if is_report(name)}
globals().update(_CLASSES)
__all__ = ["Report"]
__all__.extend(_CLASSES)
