"""The Python door of `bench doors`: answers each line of its standard input, and times the call."""

import json
import sys
import time
from typing import Any

import hamle


def plain(result: Any) -> Any:
    """Gives a report as JSON would have it. A file has no report."""
    if isinstance(result, list):
        return [plain(item) for item in result]
    return result.to_dict() if hasattr(result, "to_dict") else None


def answer(operation: str, fields: dict[str, Any]) -> dict[str, Any]:
    game, name = operation.split("/")
    function = getattr(getattr(hamle, game), name)
    start = time.perf_counter()
    try:
        result = function(**fields, threads=1)
    except hamle.Error as error:
        result = error
    seconds = time.perf_counter() - start
    if seconds >= fields["time_limit"]:
        return {"problem": {"code": "out-of-time"}}
    if isinstance(result, hamle.Error):
        return {"problem": {"code": result.code, "detail": str(result)}}
    return {"seconds": seconds, "report": plain(result)}


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(answer(**json.loads(line))), flush=True)
