# SPDX-License-Identifier: GPL-3.0-or-later

"""Asteroids in the real window, with real keys."""

import re

from harness import main, wait_for
from harness.desktop import Desktop


def test_from_the_start_page_to_game_over():
    with Desktop() as desktop:
        window = desktop.launch("--play", "asteroids", "--seed", "1", size=(640, 480))
        window.find("Start", state="focused")
        window.press("space")
        score, lives = window.find("Score: 0"), window.find(re.compile("^Lives"))
        window.hold("d", "space")
        window.wait_until(lambda: window.refresh(score).name != "Score: 0", "a hit")
        window.release("d", "space")

        # At full thrust and without a shot, the game is lost in about 40 seconds.
        window.hold("w")
        wait_for(lambda: window.refresh(lives).name == "Game over", "the last life", timeout=300)
        window.release("w")

        window.find(re.compile(r"Alive for \d:\d\d in all, as far as wave \d"))
        window.find(re.compile(r"\d:\d\d alive"))
        window.click("Play Again")
        window.find("Lives: 3")


def test_a_storm_is_played_with_keys():
    with Desktop() as desktop:
        options = "--name", "Ada", "--play", "asteroids", "--mode", "storm", "--seed", "1"
        window = desktop.launch(*options, size=(720, 540))
        window.click("Start")
        playfield = window.find("Playfield")
        window.find("Wave: 1")

        window.hold("d", "space")
        window.wait_until(
            lambda: re.search(r"Ada: [1-9]", window.refresh(playfield).description), "a hit"
        )
        window.release("d", "space")


main()
