# SPDX-License-Identifier: GPL-3.0-or-later

"""The table's page, from the lobby to the ranking and back."""

import re

from harness import main
from harness.desktop import Desktop
from players import await_calm, containing


def test_two_at_one_keyboard_from_the_lobby_to_the_history():
    with Desktop() as desktop:
        window = desktop.launch("--name", "Ada", animations=False)
        window.click("Tank Wars: Party")
        window.find("Start", state="focused")
        window.click("Team Battle")
        window.find("Team Battle", role="label")
        window.click("Triangle: Normal")
        window.find("Triangle: Hard")
        window.click("Remove Heart")
        window.wait_until_gone("Remove Heart")

        window.press("space")
        window.fill("Name of the New Player", "Bo\n")
        window.find("W A S D")
        before = window.find(re.compile("^Bo: .* Team$")).name
        window.press("d")
        window.wait_until_gone(before)
        window.click("Balance the Teams")
        window.click("20-Second Blitz")
        window.find("20-Second Blitz", state="pressed")

        window.click("Start")
        window.find(re.compile("(?i)pick .*tank"))
        window.press("Return", "space")
        window.find(re.compile(r"^\d · Bo · \d wins? · \d+ points? · Kills: \d+"))
        await_calm(window)
        window.click("Table")
        window.find(re.compile(r"^\d wins?\n\d+ points?$"), role="label")

        window.press("ctrl+h")
        window.click("Ranking")
        window.find(re.compile(r"^\d · Triangle \(Hard\) · Kills: \d+"))
        window.click("Back")
        window.click("Back to the Lobby")
        window.find("Everyone at this computer leaves the table.", role="label")
        window.click("Leave")
        window.click("Tank Wars: Party")
        window.find("Team Battle", state="pressed")
        window.find("20-Second Blitz", state="pressed")


def test_as_a_guest_and_as_a_latecomer():
    with Desktop() as desktop:
        port = desktop.start_server().port
        window = desktop.launch("--name", "Ada", "--join", f"127.0.0.1:{port}", animations=False)
        window.find(containing("Connected to"))
        bo = desktop.connect(port, "Bo")
        bo.send("table", do="open", game="asteroids", mode="dogfight")
        bo.send("table", do="add-computer", level="easy")
        bo.send("table", do="invite")
        window.find(containing("Bo invites you to Asteroids · Dogfight"), role="label")
        window.click("Join")
        window.find("Waiting for Bo to start…", role="label")
        assert not window.find_all("Start") + window.find_all("Add Computer")

        bo.send("start")
        assert bo.receive("match")["players"] == ["Bo", "Computer", "Ada"]
        window.click("Back")
        window.find("The others play on, and you leave the table.", role="label")
        window.click("Leave")
        bo.receive("seat", state="left")
        window.click("Join In")
        assert bo.receive("seat", state="joined")["name"] == "Ada"


main()
