# SPDX-License-Identifier: GPL-3.0-or-later

"""The Party Cup in the real window: against computers, and at a host with guests."""

import re

from harness import main
from harness.desktop import Desktop


def test_duel_against_a_computer():
    with Desktop() as desktop:
        window = desktop.launch("--name", "Ada", size=(320, 480), animations=False)
        window.click("Party Cup")
        window.find(re.compile("^5 rounds with everyone in one match"))
        window.fill("Computer Players", "1\n")
        for game in ["Battleship", "Anti-Aircraft", "Tic-Tac-Toe", "Tank Wars"]:
            window.click(game)
        window.click("Start")
        window.find("Outscore Rivet before the time runs out.")
        window.find("Ready", state="focused")
        window.press("Return")
        window.find(re.compile(r"^\d:\d\d$"), role="label")
        window.find("Rivet", role="label")

        # Leaving keeps the score as it stands, which is next to nothing.
        window.click("Back")
        window.answer("Leave")
        window.find("You took place 2 of 2.")
        window.click("Back to the Lobby")
        window.find("You have won 0 of 1 cup")
        window.click("Party Cup")
        window.find("Start", state="focused")


def test_as_a_guest_to_the_podium():
    with Desktop() as desktop:
        port = desktop.start_server("--turn-seconds", "3600").port
        bo, cy = desktop.connect(port, "Bo"), desktop.connect(port, "Cy")
        window = desktop.launch("--name", "Ada", "--join", f"127.0.0.1:{port}", animations=False)
        bo.send("cup", do="open", format="knock-out", games=["tic-tac-toe"])
        window.click("Go to the Cup")
        window.click("Join the Cup")
        window.find("2 Players")
        bo.send("cup", do="start")
        window.find("You play Bo next.")
        window.click("Ready")
        window.find("Waiting for Bo to get ready…")
        bo.send("cup", do="ready")

        cy.send("watch", id=bo.receive("match", cup=1)["id"])
        window.find(re.compile("1 watching: Cy"))
        bo.send("cup", do="withdraw")
        window.click("Continue")
        window.find("Ada Wins the Cup!")
        window.find("You took place 1 of 2.")
        window.click("Back to the Lobby")
        window.find("You have won 1 of 1 cup")


def test_a_spectator_hears_of_a_dropped_link():
    with Desktop() as desktop:
        port = desktop.start_server().port
        bo, cy = desktop.connect(port, "Bo"), desktop.connect(port, "Cy")
        window = desktop.launch("--name", "Ada", "--join", f"127.0.0.1:{port}", animations=False)
        for player in bo, cy:
            player.send("queue", game="tic-tac-toe")
        window.click("Watch Tic-Tac-Toe")
        window.find("Centre: free")
        bo.close()
        window.find("Bo has lost the connection. The game waits for them.")


main()
