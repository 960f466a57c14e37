# SPDX-License-Identifier: GPL-3.0-or-later

"""What a player does in the window, for the tests of the app."""

import re

from harness.window import Window

TARGET_MAP = re.compile("^Enemy waters, ")


def containing(text: str) -> re.Pattern[str]:
    return re.compile(re.escape(text))


def hosted_port(window: Window) -> int:
    return int(window.find(re.compile(r"^Hosting at .*:\d+$")).name.split(":")[-1])


def join(window: Window, address: str) -> None:
    window.fill(window.find("Address", role="text box"), address)
    window.press("Return")


def say(window: Window, text: str) -> None:
    window.press("ctrl+t")
    window.type(text)
    window.press("Return", "Escape")


def await_chat(window: Window, text: str) -> str:
    """All of the chat, once it has text."""
    view = window.find("Chat", role="text box")
    return window.wait_until(lambda: chat if text in (chat := window.text(view)) else None, text)


class Gunner:
    """Plays Battleship by keyboard, sweeping the map row by row, to and fro."""

    def __init__(self, window: Window) -> None:
        self.window = window
        self.shots = 0
        self._map = window.find(TARGET_MAP)
        self._status = window.find(re.compile("^Your turn|is taking aim$"), role="label")

    def status(self) -> str:
        return self.window.refresh(self._status).name

    def has_turn(self) -> bool:
        return "Your turn" in self.status()

    def fire(self) -> None:
        row, column = divmod(self.shots, 10)
        step = "Down" if column == 0 else "Left" if row % 2 else "Right"
        square = f" {'ABCDEFGHIJ'[9 - column if row % 2 else column]}{row + 1}, "
        self.window.press(*[step][: self.shots], "Return")
        self.shots += 1
        self.window.wait_until(
            lambda: re.search(square + "(miss|hit|sunk)", self.window.refresh(self._map).name),
            f"the shot at{square}",
        )


def take_turn(gunners: list[Gunner]) -> bool:
    """Lets whoever has the turn fire. False once the battle is over."""

    def find_next() -> Gunner | bool:
        ready = [gunner for gunner in gunners if gunner.has_turn()]
        return ready[0] if ready else "won the battle" in gunners[0].status()

    gunner = gunners[0].window.wait_until(find_next, "a turn")
    if isinstance(gunner, Gunner):
        gunner.fire()
    return isinstance(gunner, Gunner)
