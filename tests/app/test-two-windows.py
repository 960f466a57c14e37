# SPDX-License-Identifier: GPL-3.0-or-later

"""The product's main job: two people, two windows, one evening."""

from harness import main
from harness.desktop import Desktop
from players import await_chat, containing, hosted_port, join, say, start_battle, take_turn

JO = "Jo <3 & <b>co</b>"
LEI = "李雷"


def test_host_join_chat_game_and_rematch():
    with Desktop() as desktop:
        windows = host, guest = [
            desktop.launch("--name", name, size=(900, 560), animations=False) for name in (JO, LEI)
        ]
        host.click("Host")
        port = hosted_port(host)
        guest.click("Join…")
        join(guest, f" 127.0.0.1:{port} ")
        guest.find(f"Connected to {JO}")

        say(guest, "Ready? <i>%s%n</i>")
        assert LEI in await_chat(host, "Ready? <i>%s%n</i>")

        host.click("Battleship: Network")
        host.click("Find a Match")
        guest.find(f"{JO} · 1 of 2 seats taken")
        guest.click("Play")
        winner, loser = guest, host
        gunners = start_battle(winner, loser)
        say(host, "good luck")
        assert "in the match" in await_chat(guest, "good luck")

        while take_turn(gunners):
            pass
        assert "You have won" in gunners[0].status()
        assert abs(gunners[0].shots - gunners[1].shots) <= 1 and gunners[0].shots == 17
        winner.find("Victory!")
        loser.find("Defeat")

        loser.click("Play Again")
        winner.find(containing("wants to play again"))
        winner.click("Play Again")
        gunners = start_battle(winner, loser)
        winner.wait_until(gunners[0].has_turn, "the winner to go first")
        assert not gunners[1].has_turn()

        loser.click("Back to the Lobby")
        loser.answer("Leave")
        loser.find("0 wins · 2 losses")
        winner.find(containing("left the game"))
        # Back in the lobby, chat goes to everyone again.
        loser.wait_until_gone("Everyone")
        say(loser, "well played")
        await_chat(winner, "well played")
        winner.click("Quit")
        await_chat(loser, "has left.")
        for window in windows:
            await_chat(window, "Ready? <i>%s%n</i>")
        await_chat(winner, "You have logged off.")

        # Whoever has quit, the server still runs.
        assert desktop.connect(port, "Cy").welcome["host"] == JO


main()
