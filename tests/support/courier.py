# SPDX-License-Identifier: GPL-3.0-or-later

"""What a player does in a voyage, with any kind of controls."""

import re
import shutil
from collections.abc import Callable
from pathlib import Path

from harness import SOURCE, wait_for
from harness.desktop import Desktop
from harness.window import Window

VOYAGE = "--play", "asteroids", "--mode", "voyage", "--seed", "1"
SAVE = ".local/share/skirmish/asteroids-voyage.save"

_LIFT_OFF = re.compile("^Hold . to lift off")
_ANSWERS = {
    "to lift off|^Too low|^Climb": {"Up"},
    "^Lean left": {"Left", "Up"},
    "^Lean right": {"Right", "Up"},
    "it brakes": {"Down"},
}


def plant_save(desktop: Desktop, name: str) -> Path:
    """A new home, with one of the saves in tests/voyage."""
    home = desktop.make_home()
    (home / SAVE).parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(SOURCE / f"tests/voyage/{name}.save", home / SAVE)
    return home


def follow_coach(window: Window, hold: Callable[..., None], release: Callable[..., None]) -> None:
    """Holds whatever directions the advice names, until the first quest is done."""
    advice = window.find(_LIFT_OFF)
    quest = window.find("Quest 1 of 12")
    held: set[str] = set()

    def act() -> bool:
        nonlocal advice, held
        window.check_running()
        # The advice is hidden after a crash, and may come back as another object.
        fresh = window.application.refresh(advice) or next(iter(window.find_all(_LIFT_OFF)), None)
        advice = fresh or advice
        text = fresh.name if fresh else ""
        answers = [keys for sign, keys in _ANSWERS.items() if re.search(sign, text)]
        wanted = answers[0] if answers else set()
        for direction in held - wanted:
            release(direction)
        for direction in wanted - held:
            hold(direction)
        held = wanted
        return not held and window.refresh(quest).name == "Quest 2 of 12"

    # It takes 17 seconds, and a pilot who is slowed by a busy machine may try again.
    wait_for(act, "the first landing", timeout=300)
