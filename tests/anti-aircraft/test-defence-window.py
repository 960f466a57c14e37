# SPDX-License-Identifier: GPL-3.0-or-later

"""Anti-Aircraft's defence in the real window."""

import re
from itertools import cycle

from harness import main
from harness.desktop import Desktop


def test_a_player_scores_with_the_mouse():
    with Desktop() as desktop:
        options = "--name", "Ada", "--play", "anti-aircraft", "--mode", "defence", "--seed", "1"
        window = desktop.launch(*options, size=(720, 540))
        # Computers would take the planes first.
        window.find("Start", state="sensitive")
        while removers := window.find_all(re.compile("^Remove "), role="button"):
            window.click(removers[0].name)
            window.wait_until_gone(removers[0].name)
        window.click("Start")
        playfield, score = window.find("Playfield"), window.find(re.compile("^Score: "))
        aims = cycle([0.2, 0.4, 0.6, 0.8, 0.7, 0.5, 0.3])

        def sweep():
            window.hover(playfield, at=(next(aims), 0.3))
            return re.search(r"Ada\D+[1-9]", window.refresh(playfield).description)

        window.click(playfield, at=(0.4, 0.3))
        with window.pointer_held():
            window.wait_until(sweep, "a hit")
        assert window.refresh(score).name != "Score: 0"


main()
