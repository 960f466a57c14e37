# SPDX-License-Identifier: GPL-3.0-or-later

"""Tic-Tac-Toe in the real window, by keys and pointer, as a screen reader reports it."""

import re

from harness import main
from harness.desktop import Desktop
from players import await_calm


def test_from_form_errors_to_game_over():
    with Desktop() as desktop:
        window = desktop.launch("--play", "tic-tac-toe", size=(320, 480))
        window.find("Start Game", state="focused")
        window.type("adcb")
        window.press("Return")
        window.find(re.compile("C cannot follow D"), role="label")
        assert not window.find_all("Centre: free")

        window.click("Hard")
        window.fill("Username", "abcd")
        window.press("Return")
        window.find("Your turn, Abcd")
        assert window.focused().name == "Centre: free"
        window.press("Up", "Up", "Left", "space")
        window.find("Top left: X", state="focused")
        window.find(re.compile("Centre: Computer played O"), state="focused")

        # Perfect play answers these two in one way only.
        window.press("2")
        window.find("Top right: O")
        window.click("Middle left: free")
        window.find("Bottom left: O")
        window.find("Defeat, Abcd")
        window.find("Play Again", state="focused")
        await_calm(window)

        window.press("Return")
        window.find("Top left: free")
        window.click("Help")
        window.find(re.compile("^Take turns"), role="label")
        window.press("Escape")
        window.wait_until_gone(re.compile("^Take turns"), role="label")
        window.click("Reset")
        window.find("Start Game", state="focused")
        assert window.text("Username") == "Abcd"

        window.press("space")
        window.find("Your turn, Abcd")
        window.find("Losses", role="label")
        labels = window.labels()
        assert labels[labels.index("Losses") - 1] == "1"


def test_the_history_has_the_usual_name():
    with Desktop() as desktop:
        window = desktop.launch("--name", "Zoe", "--play", "tic-tac-toe", animations=False)
        window.find(re.compile("^A puzzle: "), role="label")
        window.fill("Username", "abcd\n")
        window.find("Your turn, Abcd")

        def play_on():
            window.press(*"123456789")
            return window.find_all("Play Again")

        window.wait_until(play_on, "the match to end")
        window.press("ctrl+h")
        window.find(re.compile("^Zoe, Computer"), role="label")
        assert not window.find_all(re.compile("Abcd"))


def test_a_helped_game_that_the_computer_starts():
    with Desktop() as desktop:
        window = desktop.launch("--play", "tic-tac-toe", animations=False)
        window.click("Hard")
        window.click("Computer")
        window.click("Start Game")

        def count_marks():
            return len(window.find_all(re.compile(": [XO]$")))

        def follow_hint(n_marks):
            window.wait_until(lambda: count_marks() == n_marks, "the computer's move")
            window.press("h")
            square = window.find(re.compile("^Hint: "), role="label").name.removeprefix("Hint: ")
            window.find(f"{square}: free", state="focused")
            window.press("space")

        follow_hint(1)
        window.wait_until(lambda: count_marks() == 3, "the computer's answer")
        window.press("ctrl+z")
        window.find(re.compile("Move taken back"), state="focused")
        for n_marks in 1, 3, 5, 7:
            follow_hint(n_marks)
        window.find("You failed to win this time · With help")

        window.press("ctrl+h")
        window.find(re.compile("Computer.* · With help · "), role="label")
        window.click("Watch Replay")
        window.click("Position")
        window.press("End")
        window.find("A draw", role="label")
        assert count_marks() == 9 and not window.find_all("Undo")


def test_digits_go_by_place():
    with Desktop() as desktop:
        desktop.set_layout("fr")
        window = desktop.launch("--play", "tic-tac-toe", size=(320, 480))
        window.click("Suggest")
        window.click("Start Game")
        window.find(re.compile("^Your turn"))
        window.press("eacute")
        window.find(re.compile("^Top (centre|middle): X"))


main()
