# SPDX-License-Identifier: GPL-3.0-or-later

"""Replays in the real window. Every later release must play the files in version-1."""

import os
import re
from pathlib import Path

from harness import main
from harness.desktop import Desktop
from players import containing

SAMPLES = Path(__file__).parent / "version-1"
TIME = re.compile(r"^\d:\d\d / \d:\d\d$")


def await_time(window, text):
    label = window.find(TIME, role="label")
    window.wait_until(lambda: window.refresh(label).name == text, text)


def test_the_samples_of_every_game_play():
    """Each text is what the game's playfield makes of the sample's last view."""
    endings = {
        "battleship": "You have won the battle",
        "anti-aircraft": "Bullets: 26",
        "asteroids": "Score: 760",
        "tic-tac-toe": "A draw",
        "tank-wars": "Armour: 184 – 184",
    }
    assert sorted(endings) == sorted(file.stem for file in SAMPLES.iterdir())
    with Desktop() as desktop:
        for game, ending in endings.items():
            window = desktop.launch(SAMPLES / f"{game}.skirmish", animations=False)
            window.click("Position", at=(0.5, 0.5))
            window.press("End")
            window.find("Play", role="button")
            window.find(containing(ending), role="label")
            window.stop()


def test_a_match_is_recorded_and_kept():
    with Desktop() as desktop:
        window = desktop.launch("--name", "Ada", animations=False)
        window.click("Tic-Tac-Toe: 2 Players")
        window.click("Start")
        for turn, key in enumerate("14253"):
            window.find(containing(["Ada", "Guest"][turn % 2] + " to move"), role="label")
            window.press(key)
        window.click("Lobby")
        window.press("ctrl+h")
        window.find("Ada Wins")
        window.click("Watch Replay")

        window.find("Pause")
        window.click("1×")
        window.click("2×")
        await_time(window, "0:06 / 0:06")
        window.click("Step Back")
        await_time(window, "0:04 / 0:06")
        window.press("comma", "comma", "period")
        await_time(window, "0:03 / 0:06")

        # There, the key of the full stop types a Cyrillic letter.
        desktop.set_layout("ru")
        window.press(60)
        await_time(window, "0:04 / 0:06")
        window.press(33)
        await_time(window, "0:06 / 0:06")
        desktop.set_layout("us")

        window.click("Keep")
        window.find("Stop Keeping")
        (kept,) = (window.home / ".local/share/skirmish/replays").rglob("*.skirmish")
        assert kept.parent.name == "kept"
        window.stop()

        lenient = desktop.allow_file_chooser()
        window = desktop.launch(home=window.home, animations=False, environment=lenient)
        window.press("ctrl+h")
        window.click("Watch Replay")
        window.click("Export…")
        name = window.find(role="text box", state="focused")
        assert re.fullmatch(r"Tic-Tac-Toe.*Ada.*Guest.*\d{4}-\d\d-\d\d.*\.skirmish", window.text(name))
        copy = window.home / "copy.skirmish"
        window.press("ctrl+a")
        window.type(f"{copy}\n")
        window.find("Replay exported", role="label")
        assert copy.read_bytes() == kept.read_bytes()


def test_files_that_are_not_whole():
    with Desktop() as desktop:
        folder = desktop.make_home()
        whole = (SAMPLES / "battleship.skirmish").read_bytes()
        for contents, message in [
            (whole[:1200], "This file is cut off."),
            (whole.replace(b"replay 1", b"replay 2", 1), "A newer Skirmish recorded it."),
        ]:
            (folder / "a <b> & c.skirmish").write_bytes(contents)
            window = desktop.launch((folder / "a <b> & c.skirmish").as_uri(), animations=False)
            window.find(containing(message), role="label")
            window.stop()


def test_a_file_whose_name_is_latin_1():
    with Desktop() as desktop:
        file = desktop.make_home() / os.fsdecode("café.skirmish".encode("latin-1"))
        for contents, text in [
            (None, "cannot be played"),
            (b"text", "“caf\ufffd.skirmish” cannot be played"),
            ((SAMPLES / "tic-tac-toe.skirmish").read_bytes(), " / 0:"),
        ]:
            if contents is not None:
                file.write_bytes(contents)
            window = desktop.launch(file, animations=False)
            window.find(containing(text), role="label")
            window.stop()


main()
