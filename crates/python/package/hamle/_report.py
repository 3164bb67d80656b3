"""Wraps a report's JSON in an object. Each named schema gets a class of that name."""

import copy
import functools
import html
import keyword
import reprlib
from typing import Any, ClassVar

from ._boards import Subject, as_grid
from ._schemas import DEFINITIONS, OPERATIONS, Schema, choices_of, fields_of, name_of

_WITH_WARNINGS = {name_of(entry["report"]) for entry in OPERATIONS.values() if "allOf" in entry["report"]}

_brief = reprlib.Repr()
_brief.maxstring = _brief.maxother = 300
_brief.maxlist = 12


class Report:
    """Holds an answer or a part of one. Its attributes are its JSON's keys; a missing one is None or []."""

    __module__ = "hamle.reports"
    _schemas: ClassVar[dict[str, Schema]] = {}

    def __init__(self, values: dict[str, Any], subject: Subject | None = None) -> None:
        self._values = values
        self._subject = subject

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON that the command line prints."""
        return copy.deepcopy(self._values)

    def __getitem__(self, key: str) -> Any:
        schema = self._schemas[key] if key not in self._values else self._schemas.get(key, {})
        absent: list[Any] | None = [] if schema.get("type") == "array" else None
        return wrap(self._values.get(key, absent), schema, self._subject if key == "boards" else None)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Report) and type(self) is type(other) and self._values == other._values

    def __repr__(self) -> str:
        fields = (f"{key}={_brief.repr(self[key])}" for key in self._values)
        return f"{type(self).__name__}({', '.join(fields)})"

    def __str__(self) -> str:
        steps = [f"{number}. {step['text']}" for number, step in enumerate(self._values.get("steps", []), 1)]
        words = [*steps, *(self._values.get("stages") or [self._values.get("text")])]
        if "repairs" in self._values:
            words += self._values.get("advice", [])
        return "\n".join(filter(None, words)) or "\n".join(map(self._line, self._values))

    def _line(self, key: str) -> str:
        value = self[key]
        if key in ("puzzle", "solution") and isinstance(value, str):
            return f"{key}: {value}\n{as_grid(value)}"
        return f"{key}: {value if isinstance(value, str) else _brief.repr(value)}"

    def _repr_svg_(self) -> str | None:
        drawn: str | None = self._values.get("svg") or self._values.get("sheet")
        return drawn or (self._subject.picture(self._values) if self._subject else None)

    def _repr_html_(self) -> str:
        picture = self._repr_svg_() or ""
        # A report that holds its own SVG needs no text, which would only repeat the picture's source.
        holds_picture = bool(picture) and picture in self._values.values()
        words = "" if holds_picture else html.escape(str(self))
        return f'<div>{picture}<pre style="white-space: pre-wrap">{words}</pre></div>'


def attribute_of(key: str) -> str:
    return f"{key}_" if keyword.iskeyword(key) else key


def schemas_of(name: str) -> dict[str, Schema]:
    fields = fields_of(DEFINITIONS[name])
    if name in _WITH_WARNINGS:
        return fields | fields_of(DEFINITIONS["Warnings"])
    return fields


@functools.cache
def class_of(name: str) -> type[Report]:
    def attribute(key: str, schema: Schema) -> property:
        return property(lambda report: report[key], doc=schema.get("description", ""))

    schemas = schemas_of(name)
    members = {attribute_of(key): attribute(key, schema) for key, schema in schemas.items()}
    metadata = {"__module__": Report.__module__, "__doc__": DEFINITIONS[name].get("description")}
    return type(name, (Report,), {**members, **metadata, "_schemas": schemas})


def wrap(value: Any, schema: Schema, subject: Subject | None = None) -> Any:
    """Turns the objects in a JSON value into reports, where the schema has a class that fits."""
    if not isinstance(value, list | dict):
        return value
    name = name_of(schema)
    options = [schema, *choices_of(schema), *(choices_of(DEFINITIONS[name]) if name else [])]
    if isinstance(value, list):
        items: Schema = next((option["items"] for option in options if "items" in option), {})
        return [wrap(item, items, subject) for item in value]
    names = [candidate for candidate in map(name_of, options) if candidate and is_report(candidate)]
    fitting = [candidate for candidate in names if value.keys() <= class_of(candidate)._schemas.keys()]
    return class_of(fitting[0])(value, subject) if fitting else copy.deepcopy(value)


def is_report(name: str) -> bool:
    """Says whether a definition gets a class. Ids, lists and choices between reports do not."""
    definition = DEFINITIONS.get(name, {})
    is_choice = any(map(name_of, choices_of(definition))) and "properties" not in definition
    return name != "Warnings" and bool(fields_of(definition)) and not is_choice
