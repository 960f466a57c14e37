# SPDX-License-Identifier: GPL-3.0-or-later

"""The missions in the real window: from the lobby to the next mission, and after a restart."""

import re

from harness import main, wait_for
from harness.desktop import Desktop

OPTIONS = {"size": (1000, 720), "animations": False}
RESULT = re.compile("^Mission (Cleared|Failed)$")


def play(window):
    """Picks a tank with the keys and leaves the rest to the others. Returns the result's title."""
    window.find("Steer left or right, then fire")
    window.press("Right", "Return")
    return wait_for(lambda: window.find_all(RESULT), "the result", timeout=300)[0].name


def is_open(window, mission):
    return window.find(mission).description != "Clear the mission before it"


def test_a_cleared_mission_opens_the_next():
    with Desktop() as desktop:
        window = desktop.launch("--name", "Ada", "--seed", "1", **OPTIONS)
        window.click("Tank Wars: Missions")
        window.find("Mission 1 of 20 · ★ 0 of 60")
        assert is_open(window, "Target Practice") and not is_open(window, "Bank Shot")
        for computer in "Triangle", "Square":
            window.click("Add Computer")
            window.find(re.compile(computer))
        window.click("Start")

        while play(window) != "Mission Cleared":
            window.click("Play Again")
        stars = window.find(re.compile(r"^[123] Stars?$")).name[0]
        window.click("Next Mission")
        window.find("Bank Shot", "label")
        window.find("Steer left or right, then fire")
        assert window.terminate() == 0

        window = desktop.launch("--name", "Ada", home=window.home, **OPTIONS)
        window.click("Tank Wars: Missions")
        window.find(f"Mission 2 of 20 · ★ {stars} of 60")
        assert is_open(window, "Bank Shot") and not is_open(window, "Raiders")
        window.click("Target Practice")
        window.find(re.compile("^Mission 1 of 20"))


def test_the_missions_come_before_the_other_modes():
    with Desktop() as desktop:
        window = desktop.launch(size=(1100, 740), animations=False)

        def find_top(name):
            return window.find(name, state="focusable").box.y

        window.click("Tank Wars: Missions")
        window.wait_until(lambda: find_top("Target Practice") < find_top("Salvo"), "missions first")
        window.click("Storm")
        window.wait_until_gone("Target Practice")
        window.wait_until(lambda: find_top("Missions") == find_top("Salvo"), "one row of modes")
        window.click("Missions")
        window.wait_until(lambda: find_top("Target Practice") > find_top("Salvo"), "modes first")


main()
