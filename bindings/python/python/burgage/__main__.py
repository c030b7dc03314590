"""The `burgage` command."""

import signal
import sys
from typing import NoReturn

from ._core import run_command


def run(words: list[str]) -> NoReturn:
    # The command tidies up on Ctrl-C by itself.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(run_command(words))


def main() -> None:
    run(sys.argv[1:])


if __name__ == "__main__":
    main()
