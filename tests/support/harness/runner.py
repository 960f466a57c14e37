# SPDX-License-Identifier: GPL-3.0-or-later

"""Runs the test_* functions of a script and prints TAP."""

import faulthandler
import os
import signal
import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn, TypeVar

Value = TypeVar("Value")

SOURCE = Path(__file__).resolve().parents[3]
BUILD = Path(os.environ.get("SKIRMISH_BUILD", SOURCE / "_build")).resolve()

# Only a failing test waits this long, so it can allow for sanitizers on a busy machine.
PATIENCE = float(os.environ.get("SKIRMISH_PATIENCE", 60))


class Skip(Exception):
    """The test cannot run on this machine; the message says why."""


def wait_for(
    condition: Callable[[], Value | None], what: str = "", timeout: float = PATIENCE
) -> Value:
    """Calls condition until its result is true, and returns that result."""
    deadline = time.monotonic() + timeout
    pause = 0.01
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {timeout:g} s for {what or 'a condition'}")
        time.sleep(pause)
        pause = min(pause * 1.5, 0.2)
    return result


def _describe(error: BaseException) -> str:
    """The traceback, and the test's own variables, which a bare assert does not show."""
    lines = traceback.format_exception(error)
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    for frame in [frame for frame in frames if frame.f_globals["__name__"] == "__main__"][-1:]:
        lines += [f"  {name} = {value!r:.400}\n" for name, value in frame.f_locals.items()]
    return "".join(lines)


def _run(number: int, test: Callable[[], None]) -> bool:
    try:
        test()
    except Skip as reason:
        print(f"ok {number} {test.__name__} # SKIP {reason}", flush=True)
    except Exception as error:
        print(_describe(error), file=sys.stderr, flush=True)
        print(f"not ok {number} {test.__name__}", flush=True)
        return False
    else:
        print(f"ok {number} {test.__name__}", flush=True)
    return True


def _is_chosen(name: str, words: list[str]) -> bool:
    return any(name == word if word.startswith("test_") else word in name for word in words)


def main() -> NoReturn:
    """Runs the script's tests, or those that its arguments name, in full or by a part."""
    faulthandler.enable()
    # Unwinding stops the processes that a test has started.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    tests = [
        test
        for name, test in vars(sys.modules["__main__"]).items()
        if name.startswith("test_") and _is_chosen(name, sys.argv[1:] or [""])
    ]
    if not tests:
        sys.exit("There is no such test.")
    print(f"1..{len(tests)}", flush=True)
    results = [_run(number, test) for number, test in enumerate(tests, 1)]
    sys.exit(0 if all(results) else 1)
