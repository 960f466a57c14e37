# SPDX-License-Identifier: GPL-3.0-or-later

"""One window among players who speak the protocol."""

import re
import sys

from harness import SOURCE, main
from harness.desktop import Desktop
from players import await_chat, containing, say

JO = "Jo <3 & <b>co</b>"


def launch_as_guest(desktop, server, size=(1000, 640)):
    window = desktop.launch(
        "--name", "Ada", "--join", f"127.0.0.1:{server.port}", size=size, animations=False
    )
    window.find(containing("Connected to"))
    return window


def challenge(window, name):
    window.click(f"Challenge {name}")
    window.find(role="menu item", state="focused")
    window.press("Return")
    window.click(window.find("Challenge", role="button"))


def test_challenges_and_notifications():
    with Desktop() as desktop:
        notifications = desktop.start(sys.executable, SOURCE / "tests/app/notifications.py")
        notifications.wait_for_line("ready")
        server = desktop.start_server()
        window = launch_as_guest(desktop, server)
        jo = desktop.connect(server.port, JO)

        challenge(window, JO)
        assert jo.receive("challenge")["from"] == "Ada"
        window.find(f"Waiting for {JO} to Answer")
        jo.send("decline", opponent="Ada")
        window.find(f"{JO} has declined your challenge.", role="label")

        jo.send("queue", game="battleship", opponent="Ada")
        window.click("Decline")
        jo.receive("declined", by="Ada")
        assert notifications.lines == ["ready"]

        desktop.focus_elsewhere()
        jo.send("queue", game="tic-tac-toe", opponent="Ada")
        notifications.wait_for_line(re.escape(f"{JO} challenges you to Tic-Tac-Toe"))
        window.click("Accept")
        assert jo.receive("match")["seat"] == 0
        window.find("Playing Tic-Tac-Toe")
        desktop.focus_elsewhere()
        jo.send("move", x=1, y=1)
        notifications.wait_for_line("^Your turn")

        # Only one plays again, and so meets the next free player.
        jo.send("leave")
        window.click("Play Again")
        window.find("Waiting for Players")
        cy = desktop.connect(server.port, "Cy")
        cy.send("queue", game="tic-tac-toe")
        assert sorted(cy.receive("match")["players"]) == ["Ada", "Cy"]

        server.stop()
        window.find("The host has stopped.", role="label")
        assert "has declined" in await_chat(window, "The host has stopped.")


def test_chat():
    with Desktop() as desktop:
        server = desktop.start_server()
        window = launch_as_guest(desktop, server, size=(360, 600))
        bo = desktop.connect(server.port, "Bo")
        bo.send("chat", to="lobby", text="one\nAda  12:00\n\033[2Jforged")
        bo.send("chat", to="lobby", text="two 🎉")
        window.click("Chat, 2 unread messages")
        chat = await_chat(window, "two 🎉")
        assert re.search(r"\nBo  \d\d:\d\d\none Ada 12:00 [^\n\033]*forged\n", chat)
        window.find("Chat", role="button")

        window.resize(1000, 640)
        window.click("Challenge Bo")
        window.find(role="menu item", state="focused")
        window.press("Up", "Return")
        await_chat(window, "Bo is muted.")
        bo.send("chat", to="lobby", text="unwanted")
        bo.receive("chat", text="unwanted")
        say(window, "x" * 1001)
        bo.receive("chat", text="x" * 1000)
        bo.receive("chat", text="x")
        assert "unwanted" not in await_chat(window, "x" * 1000 + "\nx")


def test_tables_and_watching():
    with Desktop() as desktop:
        server = desktop.start_server()
        window = launch_as_guest(desktop, server, size=(1000, 800))
        bo, cy = desktop.connect(server.port, "Bo"), desktop.connect(server.port, "Cy")

        window.click("Asteroids: Network")
        window.click("Find a Match")
        window.find("Waiting for Players")
        for player in bo, cy:
            player.send("queue", game="asteroids")
            player.receive("queued")
        window.click("Start")
        assert cy.receive("match")["players"] == ["Ada", "Bo", "Cy"]

        window.click("Back to the Lobby")
        window.answer("Leave")
        bo.receive("seat", seat=0, state="left")
        window.click("Watch")
        window.find("Watching Asteroids")


def test_a_slower_game_is_ranked_apart():
    with Desktop() as desktop:
        window = desktop.launch("--play", "anti-aircraft", size=(640, 560), animations=False)
        window.click("Slower")
        window.press("space")
        bullets = window.find(re.compile("^Bullets"), role="label")
        window.wait_until(
            lambda: not re.fullmatch("Bullets: [1-9].?", window.refresh(bullets).name)
            or window.press("space"),
            "the last bullet",
        )
        window.find("Game Over")
        window.find("Best Scores")

        window.click("Lobby")
        window.click("Anti-Aircraft: Solo")
        window.find("Best Scores")
        window.click("Full Speed")
        window.wait_until_gone("Best Scores")


def test_damaged_score_file():
    with Desktop() as desktop:
        home = desktop.make_home()
        folder = home / ".local/share/skirmish"
        folder.mkdir(parents=True)
        (folder / "scores.db").write_bytes(b"SQLite format 3\0 cut off")
        window = desktop.launch(home=home, animations=False)
        window.find(containing("scores.db"), role="label")
        window.find("Not played yet")
        assert b"SQLite format 3\0 cut off" in [file.read_bytes() for file in folder.iterdir()]


main()
