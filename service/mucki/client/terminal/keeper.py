"""Runs a command until this script's standard input closes, which it does however the parent ends, SIGKILL included."""

import os
import subprocess
import sys
import threading

_SECONDS_TO_FINISH = 5


def keep(command: list[str]) -> int:
    child = subprocess.Popen(command, stdin=subprocess.DEVNULL)

    def stop_with_parent() -> None:
        os.read(0, 1)
        child.terminate()
        try:
            child.wait(_SECONDS_TO_FINISH)
        except subprocess.TimeoutExpired:
            child.kill()

    threading.Thread(target=stop_with_parent, daemon=True).start()
    return child.wait()


if __name__ == "__main__":
    sys.exit(keep(sys.argv[1:]))
