"""Makes a function of each operation in the engine's table."""

import inspect
import json
import warnings
from collections.abc import Callable
from typing import Any

from ._boards import Subject
from ._errors import InputWarning
from ._report import wrap
from ._requests import FILE_FIELDS, call, request_of
from ._schemas import COMMON, OPERATIONS, Schema

# What an operation is about may come without its name, in this order.
SUBJECTS = (*FILE_FIELDS, "game", "heaps", "moves", "lessons")
# The report of each is this one text.
PLAIN = {"sudoku/canonical": "canonical"}


def parameters_of(operation: str) -> dict[str, Schema]:
    fields: dict[str, Schema] = OPERATIONS[operation]["request"].get("properties", {})
    names = [*(name for name in SUBJECTS if name in fields), *fields]
    return {name: fields[name] for name in names if name != "encoding"} | COMMON


def signature_of(operation: str) -> inspect.Signature:
    def parameter(name: str, schema: Schema) -> inspect.Parameter:
        is_first = name in SUBJECTS or operation.endswith(f"/{name}")
        kind = inspect.Parameter.POSITIONAL_OR_KEYWORD if is_first else inspect.Parameter.KEYWORD_ONLY
        is_needed = name in OPERATIONS[operation]["request"].get("required", [])
        default = False if schema.get("type") == "boolean" else None
        return inspect.Parameter(name, kind, default=inspect.Parameter.empty if is_needed else default)

    parameters = [parameter(name, schema) for name, schema in parameters_of(operation).items()]
    return inspect.Signature(sorted(parameters, key=lambda own: (own.kind, own.default is not own.empty)))


def documentation_of(operation: str) -> str:
    def line(name: str, schema: Schema) -> str:
        ids = ", ".join(filter(None, schema.get("enum", [])))
        words = " ".join(schema.get("description", "").split())
        return f"    {name}: {words}" + (f" One of: {ids}." if 0 < len(ids) < 100 else "")

    lines = [line(name, schema) for name, schema in parameters_of(operation).items()]
    return "\n".join([OPERATIONS[operation]["request"]["description"], "", "Args:", *lines])


def _function(operation: str) -> Callable[..., Any]:
    signature = signature_of(operation)

    def function(*positional: Any, **named: Any) -> Any:
        request = request_of(operation, signature.bind(*positional, **named).arguments)
        media_type, content, remarks = call(operation, request)
        answer = json.loads(content) if media_type == "application/json" else None
        for remark in answer.get("warnings", []) if isinstance(answer, dict) else remarks:
            warnings.warn(remark, InputWarning, stacklevel=2)
        if answer is None:
            return content.decode() if media_type.startswith(("text/", "image/svg")) else content
        if operation in PLAIN:
            return answer[PLAIN[operation]]
        return wrap(answer, OPERATIONS[operation]["report"], Subject(operation, request))

    game, function.__name__ = operation.split("/")
    function.__qualname__ = function.__name__
    function.__module__ = f"hamle.{game}"
    function.__doc__ = documentation_of(operation)
    vars(function)["__signature__"] = signature
    return function


def functions_of(game: str) -> dict[str, Callable[..., Any]]:
    own = [name for name in OPERATIONS if name.startswith(f"{game}/")]
    return {name.split("/")[1]: _function(name) for name in own}
