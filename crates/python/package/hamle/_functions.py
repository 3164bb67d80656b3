"""Builds a Python function for each operation in the engine's table."""

import inspect
import json
import warnings
from collections.abc import Callable
from typing import Any

from ._boards import Subject
from ._errors import InputWarning
from ._report import attribute_of, wrap
from ._requests import FILE_FIELDS, call, request_of
from ._schemas import COMMON, OPERATIONS, Schema

# These fields may be passed by position, in this order.
POSITIONAL_FIELDS = (*FILE_FIELDS, "game", "heaps", "moves", "lessons")
# These operations return one field of their report instead of the whole report.
SINGLE_FIELD_RESULTS = {"sudoku/canonical": "canonical"}


def parameters_of(operation: str) -> dict[str, Schema]:
    fields: dict[str, Schema] = OPERATIONS[operation]["request"].get("properties", {})
    names = [*(name for name in POSITIONAL_FIELDS if name in fields), *fields]
    return {attribute_of(name): fields[name] for name in names if name != "encoding"} | COMMON


def signature_of(operation: str) -> inspect.Signature:
    def parameter(name: str, schema: Schema) -> inspect.Parameter:
        is_positional = name in POSITIONAL_FIELDS or operation.endswith(f"/{name}")
        kind = inspect.Parameter.POSITIONAL_OR_KEYWORD if is_positional else inspect.Parameter.KEYWORD_ONLY
        is_required = name in OPERATIONS[operation]["request"].get("required", [])
        default = False if schema.get("type") == "boolean" else None
        return inspect.Parameter(name, kind, default=inspect.Parameter.empty if is_required else default)

    parameters = [parameter(name, schema) for name, schema in parameters_of(operation).items()]
    return inspect.Signature(sorted(parameters, key=lambda p: (p.kind, p.default is not p.empty)))


def documentation_of(operation: str) -> str:
    def line(name: str, schema: Schema) -> str:
        ids = ", ".join(filter(None, schema.get("enum", [])))
        description = " ".join(schema.get("description", "").split())
        return f"    {name}: {description}" + (f" One of: {ids}." if 0 < len(ids) < 100 else "")

    lines = [line(name, schema) for name, schema in parameters_of(operation).items()]
    return "\n".join([OPERATIONS[operation]["request"]["description"], "", "Args:", *lines])


def _function(operation: str) -> Callable[..., Any]:
    signature = signature_of(operation)

    def function(*positional: Any, **named: Any) -> Any:
        request = request_of(operation, signature.bind(*positional, **named).arguments)
        media_type, content, file_warnings = call(operation, request)
        answer = json.loads(content) if media_type == "application/json" else None
        messages = answer.get("warnings", []) if isinstance(answer, dict) else file_warnings
        for message in messages:
            warnings.warn(message, InputWarning, stacklevel=2)
        if answer is None:
            return content.decode() if media_type.startswith(("text/", "image/svg")) else content
        if operation in SINGLE_FIELD_RESULTS:
            return answer[SINGLE_FIELD_RESULTS[operation]]
        return wrap(answer, OPERATIONS[operation]["report"], Subject(operation, request))

    game, function.__name__ = operation.split("/")
    function.__qualname__ = function.__name__
    function.__module__ = f"hamle.{game}"
    function.__doc__ = documentation_of(operation)
    vars(function)["__signature__"] = signature
    return function


def functions_of(game: str) -> dict[str, Callable[..., Any]]:
    operations = [name for name in OPERATIONS if name.startswith(f"{game}/")]
    return {name.split("/")[1]: _function(name) for name in operations}
