"""The `burgage` command."""

import signal
import sys

from ._core import run_command


def main() -> None:
    # The command tidies up on Ctrl-C by itself.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(run_command(sys.argv[1:]))


if __name__ == "__main__":
    main()
