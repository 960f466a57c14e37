# SPDX-License-Identifier: GPL-3.0-or-later

"""The lobby's offers to go on from a journal, in the real window."""

import re

from harness import main, wait_for
from harness.desktop import Desktop
from players import hosted_port


def journals(home):
    return list((home / ".local/share/skirmish/journals").glob("*.journal"))


def test_a_board_game_survives_closing_and_a_party_a_kill():
    with Desktop() as desktop:
        home = desktop.make_home()
        window = desktop.launch("--play", "tic-tac-toe", home=home, animations=False)
        window.fill("Username", "abcd")
        window.press("Return")
        window.find("Your turn, Abcd")
        window.click("Top left: free")
        window.find(re.compile(": Computer played O"))
        window.press("ctrl+q")
        assert window.wait() == 0

        window = desktop.launch("--name", "Ada", home=home, animations=False)
        window.click("Continue")
        window.find("Top left: X")
        window.activate("leave")
        window.activate("host")
        desktop.connect(hosted_port(window), "Bo")
        wait_for(lambda: any(b'"Bo"' in path.read_bytes() for path in journals(home)))
        window.kill()

        window = desktop.launch(home=home, animations=False)
        window.click("Resume the Party")
        window.find("2 Players Here")


main()
