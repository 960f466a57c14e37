# SPDX-License-Identifier: GPL-3.0-or-later

"""Plays both modes to the end in real windows, with real keys.

The upper edge of Desert Outpost has only brick on it. Both tanks drive up to it, and then a heavy
turns to face the other, clears the way with its lance and keeps firing. So nothing depends on when
a key arrives, and the duel ends only if both players' keys work."""

import re

from harness import Network, main
from harness.desktop import Desktop
from outage import drop_link, open_two_machines

SIZE = 720, 600
CLOCK = re.compile(r"^\d:\d\d$")


def set_options_and_press(window, mode, button):
    window.click("Desert Outpost")
    if mode == "deathmatch":
        window.click("20-Second Blitz")
    window.click(button)
    window.wait_until_gone(button)


def drive_up(window, *keys):
    """Holds keys for two whole seconds of the match's own clock, which is time enough."""
    clock = window.find(CLOCK, role="label")
    window.hold(*keys)
    readings = set()
    window.wait_until(lambda: readings.add(window.refresh(clock).name) or len(readings) > 3)
    window.release(*keys)


def open_fire(window, towards, ultra, fire, result):
    window.press(towards, ultra)
    window.hold(fire)
    standing = window.find(re.compile("^(Armour|Score): "), role="label")
    window.wait_until(lambda: re.fullmatch(result, window.refresh(standing).name), "the kill")
    window.release(fire)


def play_at_one_keyboard(mode):
    with Desktop() as desktop:
        window = desktop.launch("--play", "tank-wars", "--mode", mode, size=SIZE, animations=False)
        window.click("2 Players")
        window.fill("Second Player", "Bo")
        window.fill("First Player", "Ada")
        first, second = (window.find(f"{n} Player", "text box") for n in ("First", "Second"))
        assert first.box.x > second.box.x, "the first player has the arrows, on the right"
        set_options_and_press(window, mode, "Start")
        window.find("Right Shift")
        window.find("Bo, pick your tank")

        # Each set of keys wins one of the modes, against a scout on half its armour.
        if mode == "competitive":
            window.press("s", "s", "space", "Right", "Return")
            drive_up(window, "Up", "w")
            open_fire(window, "Left", "Shift_R", "Return", "Armour: 0 – 240")
            window.find("Ada Wins")
        else:
            window.press("Down", "Down", "Return", "d", "space")
            drive_up(window, "Up", "w")
            open_fire(window, "d", "q", "space", "Score: 1 – 0")
            window.find("Bo Wins")
            window.find("1 kill to 0")

        window.click("Play Again")
        window.find("Ada, pick your tank")


def pick_tanks(ada, bo, mode):
    for window in ada, bo:
        window.find("Find a Match")
        set_options_and_press(window, mode, "Find a Match")
        if window is ada:
            ada.find("Waiting for Players")

    ada.click("Heavy")
    bo.find("Ada has picked the heavy")
    bo.click("Scout")
    drive_up(bo, "w")


def fight(ada, bo):
    drive_up(ada, "Up")
    open_fire(ada, "Left", "Shift_R", "Return", "Armour: 0 – 240|Score: 0 – 1")
    ada.find("Victory!")
    bo.find("Defeat")


def play_over_a_socket(mode):
    with Desktop() as desktop:
        address = f"127.0.0.1:{desktop.start_server().port}"
        arguments = "--join", address, "--play", "tank-wars", "--mode", mode
        ada, bo = (
            desktop.launch("--name", name, *arguments, size=SIZE, animations=False)
            for name in ("Ada", "Bo")
        )
        pick_tanks(ada, bo, mode)
        fight(ada, bo)


def test_competitive_at_one_keyboard():
    play_at_one_keyboard("competitive")


def test_deathmatch_at_one_keyboard():
    play_at_one_keyboard("deathmatch")


def test_competitive_over_a_socket():
    play_over_a_socket("competitive")


def test_deathmatch_over_a_socket():
    play_over_a_socket("deathmatch")


def test_a_duel_waits_for_a_dropped_link():
    with Network() as network, Desktop() as desktop:
        ada, bo, laptop = open_two_machines(network, desktop, "--play", "tank-wars")
        pick_tanks(ada, bo, "competitive")
        drop_link(ada, bo, laptop)
        fight(ada, bo)


main()
