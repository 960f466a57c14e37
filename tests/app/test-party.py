# SPDX-License-Identifier: GPL-3.0-or-later

"""The standings' page, and the sidebar of the person who hosts."""

import csv

from harness import main
from harness.desktop import Desktop
from players import await_chat, containing, hosted_port

SIZE = 1100, 740


def beat(winner, loser):
    for guest in winner, loser:
        guest.send("queue", game="tic-tac-toe")
    for guest in winner, loser:
        guest.receive("view")
    loser.send("leave")
    winner.receive("view", phase="over")


def export(window, button, path):
    window.click(button)
    window.fill(window.find(role="text box", state="focused"), f"{path}\n")
    window.wait_until(lambda: path.exists() and path.stat().st_size > 0, "the exported file")
    window.wait_until_gone("Export Standings")
    return path


def choose(window, button, mnemonic):
    window.click(button)
    window.find(role="menu item", state="focused")
    window.press(mnemonic)


def test_standings_are_exported_and_open_again_from_the_history():
    with Desktop() as desktop:
        home = desktop.make_home()
        window = desktop.launch(
            "--name", "Ada", "--host",
            home=home, size=SIZE, animations=False, environment=desktop.allow_file_chooser(),
        )
        port = hosted_port(window)
        window.click("Standings")
        window.find(containing("To climb, play new people."))
        beat(desktop.connect(port, "=Bo<b>"), desktop.connect(port, "Cy"))
        window.find("=Bo<b> Leads")

        table = export(window, "Export CSV…", desktop.directory / "table.csv")
        rows = list(csv.reader(table.read_text("utf-8-sig").splitlines()))
        assert rows[1:] == [["1", "'=Bo<b>", "1", "1", "3"], ["2", "Cy", "1", "0", "1"]]
        picture = export(window, "Export Picture…", desktop.directory / "poster.png")
        assert picture.read_bytes().startswith(b"\x89PNG")

        later = desktop.launch(home=home, size=(320, 480), animations=False)
        later.activate("history")
        later.click("Ada’s Party")
        later.find("=Bo<b> Won the Night")
        later.find("2 · Cy · Played: 1 · Won: 0 · Points: 1")
        assert later.size() == (320, 480)


def test_the_host_is_in_charge_of_sixteen():
    with Desktop() as desktop:
        password = desktop.directory / "password"
        password.write_text("sesame\n")
        window = desktop.launch(
            "--name", "Ada", "--host", "--password-file", password, size=SIZE, animations=False
        )
        port = hosted_port(window)
        stranger = desktop.connect(port)
        stranger.send("hello", protocol=1, name="Stranger")
        stranger.receive("error", code="bad-password")
        names = ["Eve", *(f"Guest {number}" for number in range(14))]
        eve, bo, *_ = [desktop.connect(port, name, password="sesame") for name in names]
        window.find("16 Players Here")
        chat = window.find("Chat", role="text box")
        window.wait_until(
            lambda: window.find("Guest 9", role="label").box.y < window.refresh(chat).box.y - 20,
            "twelve players above the chat",
        )

        choose(window, "Party Options", "p")
        window.fill(window.find("Pinned Message", role="text box"), "Pizza at 9\n")
        bo.receive("pinned", text="Pizza at 9")
        window.click("Quick Phrases")
        window.click("Good game!")
        bo.receive("chat", text="Good game!", host=True)

        eve.send("chat", to="lobby", text="rude")
        await_chat(window, "rude")
        choose(window, "Options for Eve", "s")
        window.find("Silenced by the host")
        choose(window, "Options for Eve", "b")
        window.click("Delete what they said")
        window.answer("Ban")
        eve.receive("bye", reason="banned")
        assert "rude" not in await_chat(window, "The host has deleted what Eve said.")
        window.find("15 Players Here")


main()
