# SPDX-License-Identifier: GPL-3.0-or-later

"""The stack of pages, and the question on every way out of a game or a cup."""

import re

from harness import main
from harness.desktop import Desktop
from players import await_calm, containing, count_colors


def win_at_one_keyboard(window):
    window.click("Tic-Tac-Toe: 2 Players")
    window.click("Start")
    for turn, key in enumerate("1425"):
        window.find(containing(["Ada", "Guest"][turn % 2] + " to move"), role="label")
        window.press(key)
    window.find(containing("Ada to move"), role="label")


def test_back_from_a_replay_is_the_history_and_then_the_result():
    with Desktop() as desktop:
        window = desktop.launch("--name", "Ada", animations=False)
        win_at_one_keyboard(window)
        window.press("3")
        window.find("Play Again")
        window.press("ctrl+h")
        window.click("Watch Replay")
        window.find("Position")
        window.press("F1")
        window.find("How to Play", role="label")
        window.press("Escape")
        window.click("Back")
        window.find("History", role="label")
        window.press("F1")
        window.find("On This Network", role="label")
        window.press("Escape")
        window.click("Back")
        window.find("Play Again")


def test_every_way_out_of_a_game_asks():
    with Desktop() as desktop:
        window = desktop.launch("--play", "battleship", animations=False)
        window.click("Start")
        window.find("Ready", state="focused")
        window.press("alt+Left")
        window.find("Play has not begun, so it counts as nothing.", role="label")
        window.click("Cancel")
        window.click("Ready")
        window.find(re.compile("^Enemy waters, "))
        for leave in [
            lambda: window.click("Back to the Lobby"),
            lambda: window.activate("quit"),
            lambda: window.activate("choose-game", '("asteroids", "")'),
        ]:
            leave()
            window.find("Leaving a game gives it up.", role="label")
            window.click("Cancel")
            window.wait_until_gone("Leave This Game?")
            window.find(re.compile("^Enemy waters, "))
        window.press("alt+Left")
        window.click("Leave")
        window.find("0 wins · 1 loss")


def test_closing_asks_about_a_game_that_would_be_lost():
    with Desktop() as desktop:
        home = desktop.make_home()
        (home / ".local/share/skirmish").mkdir(parents=True)
        (home / ".local/share/skirmish/journals").write_text("in the way")
        window = desktop.launch("--play", "battleship", home=home, animations=False)
        window.click("Start")
        window.find(re.compile("^The journal .* cannot be used: Not a directory"), role="label")
        window.click("Ready")
        window.find(re.compile("^Enemy waters, "))
        window.press("ctrl+q")
        window.find("Leaving a game gives it up.", role="label")
        window.click("Cancel")
        window.wait_until_gone("Leave This Game?")
        window.click("Close")
        window.find("Leaving a game gives it up.", role="label")


def test_quitting_after_a_match_in_a_cup_asks():
    with Desktop() as desktop:
        port = desktop.start_server("--turn-seconds", "3600").port
        bo, cy = desktop.connect(port, "Bo"), desktop.connect(port, "Cy")
        window = desktop.launch("--name", "Ada", "--join", f"127.0.0.1:{port}", animations=False)
        bo.send("cup", do="open", format="league", games=["tic-tac-toe"], computers=1)
        window.click("Go to the Cup")
        window.click("Join the Cup")
        cy.send("cup", do="join")
        window.find("4 Players")
        bo.send("cup", do="start")
        window.find(re.compile("^You play "))
        for guest in bo, cy:
            guest.send("cup", do="ready", ready=True)
        window.click("Ready")
        window.find(re.compile("^Centre"))
        for guest in bo, cy:
            guest.send("leave")

        def play_on():
            window.press(*"123456789")
            return window.find_all("Continue")

        window.wait_until(play_on, "the match to end")
        window.click("Quit")
        window.find("You lose the rest of your matches in the cup.", role="label")
        window.click("Cancel")
        window.wait_until_gone("Leave the Cup?")
        window.click("Continue")
        window.find("Withdraw")


def test_hammering_fire_does_not_skip_the_result():
    with Desktop() as desktop:
        window = desktop.launch("--name", "Ada", animations=False)
        win_at_one_keyboard(window)
        window.hold("3", "Return")
        window.find("Play Again", state="focused")
        window.find(state="busy")
        window.find("Ada Wins")
        window.release("3", "Return")
        await_calm(window)
        window.find("Ada Wins")
        window.press("Return")
        window.find(containing(" to move"), role="label")

        # Nobody has moved in the rematch, so leaving it adds nothing to the history.
        window.press("alt+Left")
        window.click("Leave")
        window.press("ctrl+h")
        window.find("Ada Wins")
        assert len(window.find_all(containing("Ada, Guest · "), role="label")) == 1


def test_start_takes_the_first_click_after_a_choice_by_keyboard():
    with Desktop() as desktop:
        window = desktop.launch("--play", "tank-wars", animations=False)
        window.find("Start", state="focused")
        window.hover("Start")
        window.press("shift+Tab", "Return")
        window.find("Night Foundry", state="pressed")
        with window.pointer_held():
            pass
        window.find(containing("Night Foundry"), role="label")
        window.find(re.compile("Scout"))


def test_choices_below_the_edge_cast_a_shadow():
    with Desktop() as desktop:
        window = desktop.launch("--play", "tank-wars", size=(360, 480), animations=False)

        def has_shadow():
            around = window.find("Players", role="label").lineage()
            view = next(widget for widget in around if "focusable" in widget.states)
            box = view.box._replace(y=view.box.y + view.box.height - 3, height=1, width=12)
            return max(count_colors(desktop, window, box)) < "E0"

        window.wait_until(has_shadow)
        window.resize(1100, 740)
        window.wait_until(lambda: not has_shadow())


def test_restart_asks_as_a_restart():
    with Desktop() as desktop:
        window = desktop.launch("--play", "asteroids", animations=False)
        window.click("Start")
        window.click("Pause")
        window.click("Restart")
        window.find("Restart This Game?", role="label")
        window.answer("Restart")
        window.wait_until_gone("Paused")
        window.find("Pause", role="button")


def test_twice_the_text_size():
    with Desktop(1920, 1080) as desktop:
        set_resources = "xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER".split()
        desktop.run(*set_resources, "Xft.dpi: 192")
        window = desktop.launch(size=(1180, 740), animations=False)
        # An ellipsis cannot be read through AT-SPI, but a label that has one is short.
        for name in "Solo", "2 Players", "Network":
            button = window.find(f"Battleship: {name}")
            label = next(part for part in button.walk() if part.role == "label")
            assert label.box.width > len(name) * 13

        window.activate("host")
        assert window.find("Chat", role="text box").box.width > 360


main()
