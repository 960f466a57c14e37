# SPDX-License-Identifier: GPL-3.0-or-later

"""A program that runs beside a test, with its output kept."""

import os
import re
import signal
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import IO, Self

from .runner import PATIENCE, wait_for

Command = Sequence[str | Path]


def run(*command: str | Path, environment: Mapping[str, str] | None = None) -> str:
    """Runs a command to its end and returns its output. It must succeed."""
    result = subprocess.run(
        command, env=environment, capture_output=True, text=True, stdin=subprocess.DEVNULL
    )
    if result.returncode != 0:
        words = " ".join(map(str, command))
        raise RuntimeError(f"{words}: status {result.returncode}\n{result.stdout}{result.stderr}")
    return result.stdout


def _read(file: IO[bytes]) -> str:
    return os.pread(file.fileno(), os.fstat(file.fileno()).st_size, 0).decode(errors="replace")


class Process:
    """As a context manager, it stops the program and checks that it ended well and silently."""

    def __init__(
        self, command: Command, environment: Mapping[str, str] | None = None, prefix: Command = ()
    ) -> None:
        self.name = Path(command[0]).name
        self._output = tempfile.TemporaryFile()
        self._errors = tempfile.TemporaryFile()
        self._expected_errors: list[str] = []
        self._awaited = False
        self._child = subprocess.Popen(
            [*prefix, "setpriv", "--pdeathsig", "TERM", *command],
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=self._output,
            stderr=self._errors,
        )
        self.pid = self._child.pid

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def output(self) -> str:
        """Its standard output so far."""
        return _read(self._output)

    @property
    def lines(self) -> list[str]:
        """The whole lines of its standard output so far."""
        return self.output.split("\n")[:-1]

    @property
    def errors(self) -> str:
        """Its standard error so far."""
        return _read(self._errors)

    @property
    def running(self) -> bool:
        return self._child.poll() is None

    def check_running(self) -> None:
        if not self.running:
            raise RuntimeError(f"{self.name} ended, status {self._child.returncode}\n{self.errors}")

    def wait_for_line(self, pattern: str) -> re.Match[str]:
        """Waits until a line of its standard output holds the regular expression."""

        def search() -> re.Match[str] | None:
            ended = not self.running
            match = next(filter(None, (re.search(pattern, line) for line in self.lines)), None)
            if ended and match is None:
                self.check_running()
            return match

        return wait_for(search, f"{self.name} to print {pattern!r}")

    def expect_errors(self, pattern: str) -> None:
        """Lets lines that hold the regular expression pass on its standard error."""
        self._expected_errors.append(pattern)

    def send_signal(self, number: int) -> None:
        self._child.send_signal(number)

    def wait(self) -> int:
        """Waits for it to end, and leaves its exit status for the caller to judge."""
        self._awaited = True
        return self._child.wait(PATIENCE)

    def kill(self) -> None:
        """Ends it with no chance to say goodbye."""
        self._child.kill()
        self.wait()

    def terminate(self) -> int:
        """Asks it to end, and returns its exit status."""
        # A test may have stopped it. Sent later, this would undo LeakSanitizer's stop, and hang it.
        self._child.send_signal(signal.SIGCONT)
        self._child.terminate()
        try:
            return self._child.wait(PATIENCE)
        except subprocess.TimeoutExpired:
            self.kill()
            raise

    def stop(self) -> None:
        """Ends it, and fails if it crashed or wrote anything unexpected to standard error."""
        status = self.terminate()
        errors = "\n".join(
            line
            for line in self.errors.splitlines()
            if line and not any(re.search(pattern, line) for pattern in self._expected_errors)
        )
        if errors or not (self._awaited or status in (0, -signal.SIGTERM)):
            raise AssertionError(f"{self.name} ended with status {status}\n{errors}")
