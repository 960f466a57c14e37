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


def test_a_new_medal_covers_no_button():
    lines = "012", "345", "678", "036", "147", "258", "048", "246"
    with Desktop() as desktop:
        window = desktop.launch("--play", "tic-tac-toe", size=(320, 480), animations=False)
        window.click("Hard")
        window.click("Start Game")

        def read_board(n_marks):
            board = [each.name[-1] for each in window.find_all(re.compile(": (X|O|free)$"))]
            return len(board) == 9 and board.count("e") == 9 - n_marks and board

        # From the centre, whoever blocks each line of two and else takes a corner cannot lose.
        for n_marks in range(0, 9, 2):
            board = window.wait_until(lambda: read_board(n_marks), "the computer's move")
            threats = [line for line in lines if [board[int(i)] for i in line].count("O") == 2]
            cells = [int(i) for i in "".join(threats) + "402681357"]
            window.press(str(1 + next(cell for cell in cells if board[cell] == "e")))

        medal = window.find("New medal: Stalemate")
        buttons = [window.find(name, state="focusable") for name in ("Play Again", "Help", "Reset")]

        def are_above():
            top = window.refresh(medal).box.y
            return all(each.box.y + each.box.height <= top for each in map(window.refresh, buttons))

        window.wait_until(are_above, "the buttons to stand above the medal")
        window.click("Play Again")
        window.wait_until_gone("New medal: Stalemate")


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
