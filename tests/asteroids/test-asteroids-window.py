# SPDX-License-Identifier: GPL-3.0-or-later

"""Asteroids in the real window, with real keys."""

import re

from harness import main
from harness.desktop import Desktop

# With thrust and fire held from the countdown on, this game is lost in 17 seconds.
SHORT_GAME = "31754"


def test_from_the_start_page_to_game_over():
    with Desktop() as desktop:
        window = desktop.launch("--play", "asteroids", "--seed", SHORT_GAME, size=(640, 480))
        window.find("Start", state="focused")
        window.press("space")
        window.find("Lives: 3")
        window.hold("w", "space")
        for lives in (2, 1, 0):
            window.find(f"Lives: {lives}")
        window.find("Game over")
        window.release("w", "space")

        window.find(re.compile(r"Alive for 0:\d\d in all, as far as wave 1"))
        window.find(re.compile(r"0:\d\d alive"))
        window.click("Play Again")
        window.find("Lives: 3")


main()
