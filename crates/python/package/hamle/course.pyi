# Written by crates/python/stubs.py.
from typing import Any, overload

from . import reports

def units(
    *,
    unit: float | str | None = None,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> list[reports.CourseUnit]:
    """List the units of a term's course.

    Args:
        unit: Only this one, by its number, its id or its title.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """
