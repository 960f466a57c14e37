# SPDX-License-Identifier: GPL-3.0-or-later

"""An armada in the real window, against two clients of the protocol."""

import re

from harness import main
from harness.desktop import Desktop
from players import await_calm, containing

SHIPS = ["carrier", "battleship", "cruiser", "submarine", "destroyer"]
FLEET = [{"ship": ship, "x": 0, "y": row} for row, ship in enumerate(SHIPS)]


def test_from_an_invitation_to_the_replay():
    with Desktop() as desktop:
        port = desktop.start_server().port
        window = desktop.launch("--name", "Ada", "--join", f"127.0.0.1:{port}", animations=False)
        window.find(containing("Connected to"))
        bo, cy = desktop.connect(port, "Bo"), desktop.connect(port, "Cy")
        for rival in bo, cy:
            rival.send("queue", game="battleship", mode="armada")
            rival.receive("queued")
        bo.send("table", do="invite")
        window.click("Join")
        window.find("Waiting for Bo to start…", role="label")
        bo.send("start")
        for rival in bo, cy:
            rival.receive("view", phase="placing")
            rival.send("move", fleet=FLEET)

        window.click("Ready")
        window.find("Round 1 · Pick a square, Ada", role="label")
        window.press("Home", "Page_Up")
        window.find(re.compile("^A1, strikes 2 fleets"), state="focused")
        window.press("Return")
        window.find("Round 1 · Waiting for Bo, Cy", role="label")
        bo.send("move", x=9, y=9)
        window.find("Cy, 5 of 5 afloat, 0 hits, still to fire")
        window.find("Round 1 · Waiting for Cy", role="label")
        cy.send("move", x=9, y=8)
        window.find(containing("Your shot at A1 hit 2 ships."), role="label")
        assert bo.receive("view", round=2)["own"].startswith("xSSSS.")
        window.press("Right")
        window.find(re.compile("^B1, next to a hit on Bo, Cy"), state="focused")

        bo.send("leave")
        cy.send("leave")
        window.find(re.compile("^1 · Ada · .*Hits: 2"))
        await_calm(window)
        window.press("ctrl+h")
        window.click(re.compile("Replay"))
        window.find("Ada, 5 of 5 afloat, 2 hits")


main()
