# SPDX-License-Identifier: GPL-3.0-or-later

"""Walks every page in a window of 320 by 480, and checks that it fits and its controls have names.

To add a page, have one of the walks go there and yield its name, or add a walk to WALKS. With
SCREENSHOTS set to a folder, a picture of each page is left there."""

import os
import re
from pathlib import Path

from courier import plant_save
from harness import main
from harness.desktop import Desktop
from players import hosted_port

from remote import GAMES, activate

WIDTH, HEIGHT = 320, 480
LONG_NAME = "Wolfeschlegelsteinhausenberger W"
# These take the focus only to be scrolled or read, and what is in them speaks for them.
CONTAINERS = {"group", "list item", "row", "scroll pane", "panel"}


def walk_lobby(desktop, window):
    assert window.find("Host", role="button").box.y < window.find("Battleship").box.y
    yield "lobby"
    window.press("F10")
    window.find(role="menu")
    yield "menu"
    window.press("Escape")
    window.wait_until(lambda: not window.find_all(role="menu"), "the menu to close")
    window.press("F9")
    window.find("Your Name", state="editable")
    yield "sidebar"
    window.press("F9")
    signs = {"history": "No Games", "join": "Address", "monitor": "Password", "new-cup": "Computer"}
    signs |= {"medals": "Sea Legs", "statistics": "Nothing to Plot"}
    for action, sign in signs.items():
        activate(desktop, window, action)
        window.find(re.compile(sign))
        yield action


def show_dialog(desktop, window, action, title):
    activate(desktop, window, action)
    window.wait_until(lambda: window.application.read_windows()[-1].name == title, title)
    yield action
    window.press("Escape")
    window.wait_until(lambda: len(window.application.read_windows()) == 1, "the dialog to close")


def walk_dialogs(desktop, window):
    yield from show_dialog(desktop, window, "preferences", "Preferences")
    yield from show_dialog(desktop, window, "shortcuts", "Shortcuts")
    yield from show_dialog(desktop, window, "network-help", "Finding a Host")


def walk_games(desktop, window):
    for game in GAMES:
        # One of each kind: the rest have nothing more on this page than on the next.
        if game.id in ("tic-tac-toe", "tank-wars"):
            game.open(desktop, window, "together")
            yield f"{game.id}-two-players"
        game.open(desktop, window)
        yield f"{game.id}-start"
        game.start(window)
        yield game.id
        if game.id == "tank-wars":
            window.press("Return")
            window.wait_until_gone(game.sign)
            yield "tank-wars-battle"
            yield from show_dialog(desktop, window, "help", "How to Play")
            window.find("Paused")
            yield "paused"
            yield from show_dialog(desktop, window, "back", "Leave This Game?")
        activate(desktop, window, "leave")


def walk_score(desktop, window):
    game = GAMES[1]
    game.open(desktop, window)
    game.start(window)
    window.wait_until(lambda: window.press("space") or not window.find_all("Bullets: 30"), "a shot")
    window.press(*["space"] * 29)
    window.find("Play Again")
    yield "score"


def walk_table(desktop, window):
    window.activate("choose-mode", "('asteroids', 'dogfight')")
    window.find("Start", state="focused")
    window.press("space")
    window.find("Name of the New Player")
    yield "table"
    activate(desktop, window, "leave")
    window.activate("choose-mode", "('tank-wars', 'missions')")
    window.find(re.compile("^Mission 1 of"))
    yield "missions"
    activate(desktop, window, "leave")


def walk_voyage(desktop, window):
    window.click("Voyage")
    window.find(re.compile("^Saved"))
    yield "voyage-start"
    window.click("Continue")
    window.find("Odd Job")
    for page, sign in ("Jobs", "Cave Raid"), ("Market", "Buy Water"), ("Port", "Odd Job"):
        window.click(page)
        window.find(sign)
        yield f"voyage-{page.lower()}"
    window.click("Launch")
    window.wait_until_gone("Launch")
    yield "voyage"
    window.hold("q")
    window.find("Close Map")
    window.release("q")
    yield "voyage-map"


def walk_cup(desktop, window):
    activate(desktop, window, "host")
    guest = desktop.connect(hosted_port(window), LONG_NAME)
    guest.send("cup", do="open", games=["tic-tac-toe"])
    window.click("Go to the Cup")
    window.find("Join the Cup", state="focused")
    window.press("space")
    window.find("2 Players")
    yield "cup-gathering"
    guest.send("cup", do="start")
    window.find("Ready")
    yield "cup-standings"
    guest.send("cup", do="withdraw")
    window.find("Ada Wins the Cup!")
    yield "cup-podium"
    activate(desktop, window, "history")
    window.click(window.find("Party Cup · League", role="list item"))
    window.wait_until_gone("History")
    window.find("Ada Wins the Cup!")
    yield "cup-in-history"
    guest.send("quit")


def walk_party(desktop, window):
    activate(desktop, window, "host")
    guest = desktop.connect(hosted_port(window), LONG_NAME)
    guest.send("chat", to="lobby", text="W" * 80)
    guest.send("queue", game="battleship")
    window.find(re.compile("unread message"))
    yield "hosting"
    window.press("F9")
    window.find("Message", state="editable")
    yield "chat"
    window.press("F9")
    activate(desktop, window, "monitor")
    window.find(re.compile("Stop"))
    yield "monitor-running"

    guest.send("queue", game="tic-tac-toe", opponent="Ada")
    window.find("Accept")
    yield "challenge"
    for game in GAMES[-1], GAMES[0]:
        game.open(desktop, window, "network")
        window.press("space")
        window.find("Cancel")
        yield f"{game.id}-waiting"
        guest.send("queue", game=game.id)
        window.find(game.sign)
        if game.id == "battleship":
            window.press("space")
            guest.send("move", fleet=FLEET)
            window.find(re.compile("^Enemy waters, "))
        yield f"{game.id}-network"
        guest.send("leave")
        window.find("Play Again")
        yield f"{game.id}-result"
        activate(desktop, window, "leave")

    activate(desktop, window, "standings")
    window.find("Ada Leads")
    yield "standings"
    activate(desktop, window, "history")
    window.find(re.compile(LONG_NAME))
    yield "history-filled"
    window.click("Watch Replay")
    window.find("Position")
    yield "replay"
    activate(desktop, window, "statistics")
    window.find("Rivals")
    yield "statistics-filled"
    guest.send("quit")


FLEET = [
    {"ship": ship, "x": 0, "y": 2 * row, "vertical": False}
    for row, ship in enumerate(["carrier", "battleship", "cruiser", "submarine", "destroyer"])
]
WALKS = [
    walk_lobby, walk_dialogs, walk_games, walk_table, walk_party, walk_cup,
    walk_score, walk_voyage,
]


def is_control(widget):
    return "focusable" in widget.states and not (widget.role in CONTAINERS and widget.children)


def has_name(widget):
    """GTK 4.8 makes do with a type's name, and newer versions name no item of a menu."""
    if widget.role.endswith("menu item"):
        return True
    # The parts of a drop-down are the toolkit's, and it is named as a whole.
    widget = next((each for each in widget.lineage() if each.role == "combo box"), widget)
    return widget.name.strip() and not re.fullmatch(r"(Gtk|Adw|Sk)[A-Z]\w+", widget.name)


def find_faults(window):
    top = window.application.read_windows()[-1]
    if top.box.width > WIDTH or top.box.height > HEIGHT:
        yield f"the window is {top.box.width} by {top.box.height}"
        return
    for widget in top.walk():
        if is_control(widget) and not has_name(widget):
            yield f"a {widget.role} at {tuple(widget.box)} has no name"
        # What lies over a picture is cut off instead of widening the window.
        box = widget.box
        is_in_menu = any(around.role == "menu" for around in widget.lineage())
        if (is_control(widget) or widget.role == "label") and not is_in_menu:
            if box.x < top.box.x or box.x + box.width > top.box.x + WIDTH:
                yield f"the {widget.role} {widget.name!r} at {tuple(box)} sticks out"


def walk_all(desktop, window, look):
    faults = []
    for walk in WALKS:
        for page in walk(desktop, window):
            if folder := os.environ.get("SCREENSHOTS"):
                window.screenshot(Path(folder, look, f"{page}.png"))
            # A page that is still being laid out is given a second look.
            if list(find_faults(window)):
                faults += [f"{page}: {fault}" for fault in find_faults(window)]
            # A window that has grown would fail every later page too.
            assert not any("the window is" in fault for fault in faults), faults
        activate(desktop, window, "leave")
    assert not faults, "\n" + "\n".join(faults)


def launch(desktop, **environment):
    home = plant_save(desktop, "second-quest")
    return desktop.launch(
        "--name", "Ada", size=(WIDTH, HEIGHT), animations=False, home=home, environment=environment
    )


def test_every_page_fits_as_usual():
    with Desktop(800, 600) as desktop:
        walk_all(desktop, launch(desktop), "plain")


def test_every_page_fits_with_large_text_in_high_contrast_from_right_to_left():
    with Desktop(800, 600) as desktop:
        # GNOME's Large Text is 1.25 times the usual 96.
        set_resources = "xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER".split()
        desktop.run(*set_resources, "Xft.dpi: 120")
        window = launch(desktop, ADW_DEBUG_HIGH_CONTRAST="1", GTK_DEBUG="invert-text-dir")
        assert window.find("Main Menu").box.x < WIDTH / 2
        assert window.find("Skirmish", role="label").box.height > 21
        walk_all(desktop, window, "large")


main()
