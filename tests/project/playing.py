# SPDX-License-Identifier: GPL-3.0-or-later

"""A short game and a chat, to show that a packaged Skirmish works, by keyboard alone."""

import re


def win_tic_tac_toe(winner, loser):
    """Both windows are on the game's start page, connected to one host."""
    for window in winner, loser:
        window.focus()
        window.find("Find a Match", state="focused")
        window.press("space")
    your_turn = re.compile("^Your turn")
    mover = winner.wait_until(
        lambda: next((each for each in (winner, loser) if each.find_all(your_turn)), None)
    )
    squares = {
        winner: [("1", "Top left"), ("2", "Top middle"), ("3", "Top right")],
        loser: [("4", "Middle left"), ("5", "Centre"), ("7", "Bottom left")],
    }
    while squares[winner]:
        key, square = squares[mover].pop(0)
        mover.press(key)
        mover = loser if mover is winner else winner
        mover.find(re.compile(f"^{square}: [XO]"))
    winner.find(re.compile("^Victory"))
    loser.find(re.compile("^Defeat"))


def chat(speaker, listener, text):
    speaker.press("ctrl+t")
    speaker.find("Message", state="focused")
    speaker.type(text + "\n")
    log = listener.find("Chat", role="text box")
    listener.wait_until(lambda: text in listener.text(log), f"{text!r} in the chat")


def close(window):
    window.press("ctrl+q")
    assert window.wait() == 0
