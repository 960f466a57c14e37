# SPDX-License-Identifier: GPL-3.0-or-later

"""Anti-Aircraft's defence in the real window."""

import re

from harness import main
from harness.desktop import Desktop


def test_a_player_scores_with_the_mouse():
    with Desktop() as desktop:
        options = "--name", "Ada", "--play", "anti-aircraft", "--mode", "defence", "--seed", "1"
        window = desktop.launch(*options, size=(720, 540))
        window.click("Start")
        playfield, score = window.find("Playfield"), window.find(re.compile("^Score: "))

        window.click(playfield, at=(0.4, 0.3))
        with window.pointer_held():
            window.wait_until(
                lambda: re.search(r"Ada\D+[1-9]", window.refresh(playfield).description), "a hit"
            )
        assert window.refresh(score).name != "Score: 0"


main()
