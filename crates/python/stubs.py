"""Writes type stubs for the functions and classes that the installed package builds at run time.

Run it after a change to a request or a report; with `--check` it only compares.
"""

import inspect
import subprocess
import sys
import textwrap
from pathlib import Path

from hamle._functions import SINGLE_FIELD_RESULTS, documentation_of, parameters_of, signature_of
from hamle._report import attribute_of, is_report, schemas_of
from hamle._requests import FILE_FIELDS
from hamle._schemas import DEFINITIONS, OPERATIONS, Schema, choices_of, name_of

PACKAGE = Path(__file__).parent / "package" / "hamle"
HEADING = "# Written by crates/python/stubs.py.\nfrom typing import Any, overload\n"
SIMPLE = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}
MANY = ["RatedMany", "SolvedMany", "canonical_many", "rate_many", "shuffle_many", "solve_many", "verify_many"]


def union(types: list[str]) -> str:
    return " | ".join(dict.fromkeys(types))


def kinds_of(schema: Schema) -> list[str]:
    kinds: str | list[str] = schema.get("type", [])
    return [kinds] if isinstance(kinds, str) else kinds


def report_type(schema: Schema, module: str = "") -> str:
    if name := name_of(schema):
        return module + name if is_report(name) else report_type(DEFINITIONS[name], module)
    if choices := choices_of(schema):
        return union([report_type(choice, module) for choice in choices])
    listed = f"list[{report_type(schema['items'], module) if 'items' in schema else 'Any'}]"
    others = {"array": listed, "object": "dict[str, Any]"}
    return union([(SIMPLE | others)[kind] for kind in kinds_of(schema)]) or "Any"


def argument_type(name: str, schema: Schema) -> str:
    """Returns an argument's annotation. Numbers also accept a string, as on the command line."""
    kinds = [kind for kind in kinds_of(schema) if kind != "null"]
    if name in (*FILE_FIELDS, "pupils") or not kinds or not set(kinds) <= SIMPLE.keys():
        return "Any"
    if kinds == ["boolean"]:
        return "bool"
    if "enum" in schema and not any(value[0].isdigit() for value in schema["enum"] if value):
        return "str | None"
    return "int | str | None" if kinds == ["integer"] else "float | str | None"


def docstring(text: str | None) -> str:
    return textwrap.indent('"""' + text.replace("\\", "\\\\") + '\n"""', "    ") + "\n" if text else ""


def report_class(name: str) -> str:
    lines = [f"class {name}(Report):\n", docstring(DEFINITIONS[name].get("description"))]
    for key, schema in schemas_of(name).items():
        annotation = report_type(schema)
        is_required = key in DEFINITIONS[name].get("required", [])
        # A missing list reads as [], and any other missing field as None.
        if not (is_required or annotation.startswith("list") or "None" in annotation):
            annotation += " | None"
        lines.append(f"    {attribute_of(key)}: {annotation}\n")
    return "".join(lines)


def function(operation: str) -> str:
    """Writes a function's stub. If `format` or `count` can change the result's type, it has two overloads."""
    schemas = parameters_of(operation)
    report = OPERATIONS[operation]["report"]
    default_result = "str" if operation in SINGLE_FIELD_RESULTS else report_type(report, "reports.")
    is_printed = operation.startswith("sheet/") and OPERATIONS[operation]["files"]
    default_result = "bytes" if is_printed else default_result.split(" | ")[0]

    def definition(result: str, left_out: list[str], text: str) -> str:
        parameters = [
            parameter.replace(annotation="None" if name in left_out else argument_type(name, schemas[name]))
            for name, parameter in signature_of(operation).parameters.items()
        ]
        listed = str(inspect.Signature(parameters)).replace("'", "")
        return f"def {operation.split('/')[1]}{listed} -> {result}:\n{text}"

    text = docstring(documentation_of(operation))
    if operation.endswith("/generate"):
        left_out = ["format", "count"]
    elif OPERATIONS[operation]["files"]:
        left_out = ["format"]
    else:
        return definition(default_result, [], text)
    return "".join(
        f"@overload\n{stub}"
        for stub in [definition(default_result, left_out, text), definition("Any", [], "    ...\n")]
    )


def main() -> None:
    classes = [report_class(name) for name in DEFINITIONS if is_report(name)]
    stubs = {"reports": ["from ._report import Report as Report\n", *classes]}
    for operation in OPERATIONS:
        stubs.setdefault(operation.split("/")[0], ["from . import reports\n"]).append(function(operation))
    stubs["sudoku"][0] += "".join(f"from ._many import {name} as {name}\n" for name in MANY)
    for module, parts in stubs.items():
        path = PACKAGE / f"{module}.pyi"
        formatter = [sys.executable, "-m", "ruff", "format", "--stdin-filename", str(path)]
        stub = subprocess.check_output(formatter, input="\n".join([HEADING, *parts]), encoding="utf-8")
        if "--check" not in sys.argv:
            path.write_text(stub, encoding="utf-8")
        elif stub != path.read_text(encoding="utf-8"):
            sys.exit(f"{path.name} is stale; run crates/python/stubs.py")


if __name__ == "__main__":
    main()
