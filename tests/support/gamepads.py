# SPDX-License-Identifier: GPL-3.0-or-later

"""SDL's virtual gamepads, in a window of tests/desktop/with-gamepads."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from harness import BUILD
from harness.accessibility import Widget
from harness.desktop import Desktop
from harness.window import Name, Window
from players import await_calm

# SDL's numbers.
A, B, X, Y, BACK, _, START, _, _, LB, RB, UP, DOWN, LEFT, RIGHT = range(15)
STICK_X, STICK_Y, _, _, LEFT_TRIGGER, RIGHT_TRIGGER = range(6)
FULL = 32767
XBOX_360, DUALSHOCK_4 = (0x045E, 0x028E), (0x054C, 0x05C4)


class Gamepad:
    def __init__(
        self, window: Window, pipe: int, number: int, model: tuple[int, int] = XBOX_360
    ) -> None:
        self.window, self.pipe, self.number = window, pipe, number
        self.send("plug", *model)
        window.find(re.compile(r"^Gamepad \d connected"))

    def send(self, verb: str, which: int = 0, value: int = 0) -> None:
        n_done = len(self.window.lines)
        os.write(self.pipe, f"{verb} {self.number} {which} {value}\n".encode())
        self.window.wait_until(lambda: len(self.window.lines) > n_done, f"{verb} to be read")

    def press(self, *buttons: int) -> None:
        """Down and up in one write, so that a slow test never holds a button till it repeats."""
        n_lines = len(self.window.lines) + 2 * len(buttons)
        for button in buttons:
            os.write(self.pipe, b"button %d %d 1\nbutton %d %d 0\n" % ((self.number, button) * 2))
        self.window.wait_until(lambda: len(self.window.lines) == n_lines, "buttons to be read")

    def reach(self, name: Name, *buttons: int) -> Widget:
        self.press(*buttons)
        return self.window.find(name, state="focused")

    def move(self, button: int) -> Widget:
        """Presses button, and returns what has the focus once that has moved."""
        before = self.window.focused()
        self.press(button)
        return self.window.wait_until(
            lambda: now if (now := self.window.focused()).path != before.path else None,
            "the focus to move",
        )

    def seek(self, name: str, button: int) -> None:
        """Presses button until the focus is on what has this name."""
        focus = self.window.focused()
        for _ in range(20):
            if re.search(name, focus.name):
                return
            focus = self.move(button)
        raise AssertionError(f"{name} is out of reach")

    def steer_to(self, name: str) -> None:
        """Moves the focus towards the control with this name, wherever the layout has put it."""
        focus = self.window.focused()
        for _ in range(20):
            if focus.name == name:
                return
            here, there = self.window.refresh(focus).box, self.window.find(name).box
            if there.y >= here.y + here.height:
                focus = self.move(DOWN)
            elif here.y >= there.y + there.height:
                focus = self.move(UP)
            else:
                focus = self.move(RIGHT if there.x > here.x else LEFT)
        raise AssertionError(f"{name} is out of reach")

    @contextmanager
    def pushed(self, axis: int, value: int = FULL) -> Iterator[None]:
        self.send("axis", axis, value)
        yield
        self.send("axis", axis, -FULL - 1 if axis >= LEFT_TRIGGER else 0)

    def leave_result(self) -> None:
        self.window.find("Play Again", state="focused")
        await_calm(self.window)
        self.reach("Lobby", RIGHT)
        self.reach("Battleship", A)

    def leave_game(self) -> None:
        self.reach("Cancel", BACK)
        self.seek("Leave", RB)
        self.press(A)
        self.window.find("Battleship", state="focused")


@contextmanager
def launch(desktop: Desktop, *arguments: str, **options: Any) -> Iterator[tuple[Window, int]]:
    path = desktop.directory / "gamepads"
    os.mkfifo(path)
    pipe = os.open(path, os.O_RDWR)
    window = desktop.launch(
        *arguments,
        animations=False,
        program=[BUILD / "tests/desktop/with-gamepads"],
        environment={"SKIRMISH_GAMEPADS": str(path)},
        **options,
    )
    try:
        yield window, pipe
    finally:
        os.close(pipe)
