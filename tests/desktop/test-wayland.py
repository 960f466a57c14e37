# SPDX-License-Identifier: GPL-3.0-or-later

"""A game under Wayland, on a monitor at scale 2."""

import re
import time

from harness import main
from harness.wayland import Wayland, count_focus_entries, count_frames

SIZE = 800, 600
SCALE = 2
GUN_COLOR = bytes.fromhex("2f6fe0")

# A game that still drew would hand over dozens of frames in this time.
QUIET_SECONDS = 0.5


def find_gun(wayland):
    """Where the monitor shows the gun, as a share of its width; -1 while the game is dimmed."""
    width, pixels = wayland.take_picture()
    columns = [each.start() // 3 % width for each in re.finditer(re.escape(GUN_COLOR * 3), pixels)]
    return (min(columns) + max(columns)) / 2 / width if columns else -1


def is_quiet(window):
    before = count_frames(window)
    time.sleep(QUIET_SECONDS)
    return before > 0 and count_frames(window) == before


def test_full_screen_and_loss_of_focus():
    with Wayland(*SIZE, SCALE) as wayland:
        window = wayland.open("--name", "Ada", "--play", "anti-aircraft")
        window.find("Start", state="focused")
        window.press("space")
        window.find("Playfield", state="focused")
        window.press("F11")
        window.wait_until(lambda: window.size() == SIZE, "the full screen")
        assert f"set_buffer_scale({SCALE})" in window.errors or "set_destination(" in window.errors

        window.hold("Left")
        window.wait_until(lambda: 0 <= find_gun(wayland) < 0.05, "the gun at the left edge")
        other = wayland.open_other_app()
        window.find("Paused", role="label")
        window.release("Left")
        window.wait_until(lambda: is_quiet(window), "the paused game to stop drawing")

        n_entries = count_focus_entries(window)
        other.terminate()
        window.wait_until(lambda: count_focus_entries(window) > n_entries, "the focus to return")
        window.press("p")
        # With Left stuck, this would go nowhere.
        window.hold("Right")
        window.wait_until(lambda: find_gun(wayland) > 0.95, "the gun at the right edge")
        window.release("Right")


main()
