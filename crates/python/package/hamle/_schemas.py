"""Loads the JSON schema of each operation's request and report from the engine."""

import json
from typing import Any, TypeAlias

from . import _hamle

Schema: TypeAlias = dict[str, Any]

_ALL = json.loads(_hamle.schemas())
OPERATIONS: dict[str, dict[str, Any]] = _ALL["operations"]
DEFINITIONS: dict[str, Schema] = _ALL["definitions"]

COMMON: dict[str, Schema] = {
    **_ALL["common"]["properties"],
    "threads": {"type": "integer", "description": "By default all cores. Results do not depend on it."},
    "time_limit": {"type": "number", "description": "In seconds. A search then gives what it has."},
}


def name_of(schema: Schema) -> str | None:
    """Names the definition that a schema refers to. For a report with warnings, that is its body's."""
    reference: str | None = schema.get("allOf", [schema])[0].get("$ref")
    return reference and reference.rsplit("/", 1)[1]


def choices_of(schema: Schema) -> list[Schema]:
    choices: list[Schema] = schema.get("anyOf", []) + schema.get("oneOf", [])
    return choices


def fields_of(schema: Schema) -> dict[str, Schema]:
    """Returns the schema of every key that such an object may have."""
    if "$ref" in schema:
        return fields_of(DEFINITIONS[name_of(schema) or ""])
    parts = [fields_of(part) for part in schema.get("allOf", []) + choices_of(schema)]
    return {name: field for part in [schema.get("properties", {}), *parts] for name, field in part.items()}
