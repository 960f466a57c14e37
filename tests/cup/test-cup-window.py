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
        window.click("Ada Wins the Cup! · You have won 1 of 1 cup")
        window.find("You took place 1 of 2.")


def test_the_organiser_runs_an_all_play_cup():
    with Desktop() as desktop:
        port = desktop.start_server("--turn-seconds", "3600").port
        bo, cy, di = (
            desktop.connect(port, name, modes=["battleship/armada"]) for name in ["Bo", "Cy", "Di"]
        )
        window = desktop.launch(
            "--name", "Ada", "--join", f"127.0.0.1:{port}", size=(1100, 900), animations=False
        )
        window.find("4 Players Here")
        window.activate("new-cup")
        for mode in ["Defence", "Dogfight", "Storm", "Free-for-All"]:
            window.click(mode)
        window.fill("Rounds", "3\n")
        window.find(re.compile(r"^3 rounds with everyone in one match.*\nAbout 20 minutes$"))
        window.click("Invite Everyone")
        window.find("Who Is In?")
        bo.send("cup", do="join")
        cy.send("cup", do="join")
        window.find("3 Players")
        window.click("Start the Cup")

        # Nobody is ready outside a pause, so the clock never runs.
        window.click("Pause")
        window.find("The cup is paused. No match begins until it goes on.")
        di.send("cup", do="join")
        cy.send("cup", do="sit-out")
        window.click("Let a Computer Play for Cy")
        window.find("Stand-in")
        bo.send("cup", do="sit-out")
        window.click("Readmit Bo")
        window.wait_until_gone("Not Playing")
        for guest in bo, di:
            guest.send("cup", do="ready")
        window.wait_until(lambda: len(window.find_all("Ready", role="label")) == 2)
        window.activate("cup-ready", "true")
        window.wait_until(lambda: len(window.find_all("Ready", role="label")) == 3)
        window.click("Resume")

        # Those who leave come last, so the computer wins it for Cy.
        for guest in bo, di:
            assert len(guest.receive("match", cup=1)["players"]) == 4
            guest.send("leave")
        window.wait_until_gone("Standings", role="label")
        window.activate("party-cup-anyway")
        window.find("Place 1: Cy. Points: 10. Rounds won: 1.")
        window.click("Finish Now")
        window.answer("Finish Now")
        window.find("Cy Wins the Cup!")

        bo.send("cup", do="open")
        window.find("Go to the New Cup")
        window.find("Cy Wins the Cup!")
        window.click("Go to the New Cup")
        window.find("Who Is In?")
        window.click("Show")
        window.find("Round 1 of 1 · Armada")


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
