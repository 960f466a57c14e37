# SPDX-License-Identifier: GPL-3.0-or-later

"""What a player does in the window, for the tests of the app."""

import base64
import gzip
import json
import os
import re
from itertools import product
from pathlib import Path

from harness.accessibility import Box
from harness.browser import Page
from harness.desktop import Desktop
from harness.window import Window

Square = tuple[int, int]

COLUMNS = "ABCDEFGHIJ"
SQUARES = list(product(range(10), range(10)))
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


def read_squares(layout: str) -> list[Square]:
    """Those of all ships in a text such as "Cruiser from B4 to D4"."""
    return [
        square
        for left, top, right, bottom in re.findall(r"from (\w)(\d+) to (\w)(\d+)", layout)
        for square in product(
            range(COLUMNS.index(left), COLUMNS.index(right) + 1), range(int(top) - 1, int(bottom))
        )
    ]


def place_fleet(window: Window) -> list[Square]:
    """Takes the layout on offer, and returns its squares."""
    layout = window.find("Ready", state="sensitive").description
    window.click("Ready")
    return read_squares(layout)


def await_calm(window: Window) -> None:
    """Waits until the result that is shown takes play keys again."""
    window.wait_until(lambda: not window.find_all(state="busy"), "the result to take keys")


def count_colors(desktop: Desktop, window: Window, box: Box) -> dict[str, int]:
    """How many pixels of each colour there are in a part of the window."""
    picture = desktop.directory / "colors.png"
    window.screenshot(picture)
    part = f"{box.width}x{box.height}+{box.x}+{box.y}"
    counts = desktop.run("convert", picture, "-crop", part, "-format", "%c", "histogram:info:")
    return {color: int(count) for count, color in re.findall(r"(\d+):.*#(\w{6})", counts)}


def keep_picture(window: Window | Page, name: str) -> None:
    """In the folder that SCREENSHOTS names, if it is set."""
    if folder := os.environ.get("SCREENSHOTS"):
        window.screenshot(Path(folder, f"{name}.png"))


def read_replay(window: Window, game: str, member: str, number: int = 1) -> list[bytes]:
    """The packed member of each view in that match of the game, as its page in docs gives it."""

    def find() -> list[list[bytes]]:
        paths = window.home.glob(".local/share/skirmish/replays/*.skirmish")
        replays = [
            gzip.decompress(path.read_bytes().partition(b"\n")[2]).splitlines()
            for path in sorted(paths, key=os.path.getmtime)
        ]
        played = [lines for match, *lines in replays if json.loads(match)["game"] == game]
        return played[number - 1 :]

    lines = window.wait_until(find, "the replay")[0]
    views = [json.loads(line.partition(b" ")[2]) for line in lines]
    return [base64.b64decode(view[member]) for view in views if view["phase"] != "placing"]


class Gunner:
    """Plays Battleship by keyboard, firing at these squares in turn."""

    def __init__(self, window: Window, squares: list[Square]) -> None:
        self.window = window
        self.shots = 0
        self._squares = squares
        self._map = window.find(TARGET_MAP)
        self._status = window.find(re.compile("^Your turn|is taking aim$"), role="label")

    def status(self) -> str:
        return self.window.refresh(self._status).name

    def has_turn(self) -> bool:
        return "Your turn" in self.status()

    def fire(self) -> None:
        x, y = self._squares[self.shots]
        last_x, last_y = self._squares[self.shots - 1] if self.shots else (0, 0)
        across = ["Right" if x > last_x else "Left"] * abs(x - last_x)
        down = ["Down" if y > last_y else "Up"] * abs(y - last_y)
        square = f" {COLUMNS[x]}{y + 1}, "
        self.window.press(*across, *down, "Return")
        self.shots += 1
        self.window.wait_until(
            lambda: re.search(square + "(miss|hit|sunk)", self.window.refresh(self._map).name),
            f"the shot at{square}",
        )


def start_battle(winner: Window, loser: Window) -> list[Gunner]:
    """Places both fleets. The first gunner will never miss, and the second never hit."""
    safe, doomed = place_fleet(winner), place_fleet(loser)
    return [Gunner(winner, doomed), Gunner(loser, [each for each in SQUARES if each not in safe])]


def take_turn(gunners: list[Gunner]) -> bool:
    """Lets whoever has the turn fire. False once the battle is over."""

    def find_next() -> Gunner | bool:
        ready = [gunner for gunner in gunners if gunner.has_turn()]
        return ready[0] if ready else "won the battle" in gunners[0].status()

    gunner = gunners[0].window.wait_until(find_next, "a turn")
    if isinstance(gunner, Gunner):
        gunner.fire()
    return isinstance(gunner, Gunner)
