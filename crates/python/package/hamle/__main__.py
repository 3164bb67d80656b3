"""Runs the `hamle` command."""

import signal
import sys

from . import _hamle


def main() -> int:
    # Python's handler would defer Ctrl+C until the native command returns.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _hamle.command(["hamle", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
