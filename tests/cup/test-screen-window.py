# SPDX-License-Identifier: GPL-3.0-or-later

"""The big screen in its real window. SCREENSHOTS=FOLDER keeps a picture of each scene."""

import re
from contextlib import suppress

from harness import main
from harness.desktop import Desktop
from players import containing, keep_picture

TELEVISION = 1280, 720
NAMES = ["Ada", "Bo", "Cyrus", "Di", "Ed", "Florentine", "Gus"]
ARMADA = {"game": "battleship", "mode": "armada"}
SHIPS = {"carrier": 5, "battleship": 4, "cruiser": 3, "submarine": 3, "destroyer": 2}
OPEN_WATER = [(x, y) for x in (8, 9) for y in range(10)]


def make_fleet(top):
    return [{"ship": ship, "x": 0, "y": top + row} for row, ship in enumerate(SHIPS)]


def list_squares(top):
    return [(x, top + row) for row, length in enumerate(SHIPS.values()) for x in range(length)]


def begin_battle(order):
    """The first in the order hides its fleet in the south, and the rest theirs in the north."""
    for guest in order:
        assert len(guest.receive("match", cup=1)["players"]) == len(order)
        guest.send("move", fleet=make_fleet(5 if guest is order[0] else 0))


def fire(order, salvos):
    """The first sinks the rest with its 17th shot. They hit it less often, the later they are."""
    for salvo in salvos:
        for place, guest in enumerate(order):
            hits = list_squares(0) if place == 0 else list_squares(5)[: len(order) - place]
            x, y = [*hits, *OPEN_WATER][salvo]
            guest.receive("view", phase="playing", round=salvo + 1)
            guest.send("move", x=x, y=y)


def is_active(desktop, title):
    with suppress(RuntimeError):
        return desktop.run("xdotool", "getactivewindow", "getwindowname").strip() == title
    return False


def await_place(screen, place, name, points):
    screen.find(containing(f"Place {place}: {name}. Points: {points}."))


def test_it_follows_a_cup_of_eight_untouched():
    with Desktop(*TELEVISION) as desktop:
        port = desktop.start_server("--turn-seconds", "3600", "--web-port", "0").port
        screen = desktop.launch("--screen", "--join", f"127.0.0.1:{port}", animations=False)
        guests = [desktop.connect(port, name, modes=["battleship/armada"]) for name in NAMES]
        ada, bo, cyrus, di, ed, florentine, gus = guests
        screen.find("7 players")
        screen.find("QR code for phones")
        keep_picture(screen, "screen-party")

        ada.send("cup", do="open", format="all-play", games=[ARMADA], rounds=2)
        screen.find("Who Is In?")
        for guest in guests[1:]:
            guest.send("cup", do="join")
        for name in NAMES:
            screen.find(name)
        keep_picture(screen, "screen-invitation")
        ada.send("cup", do="start")
        screen.find("All-Play · Round 1 of 2")

        for guest in guests:
            guest.send("cup", do="ready")
        begin_battle(guests)
        fire(guests, range(6))
        screen.find("Round 1 of 2")
        hal = desktop.connect(port, "Hal", modes=["battleship/armada"])
        hal.send("cup", do="join")
        screen.find(containing(": Hal. Points: 0."))
        ada.send("cup", do="pause")
        fire(guests, range(6, 17))

        screen.find("All-Play · Round 1 of 2 · Paused")
        await_place(screen, 1, "Ada", 10)
        gus.send("cup", do="withdraw")
        await_place(screen, 8, "Gus", 2)
        keep_picture(screen, "screen-pause")

        ada.send("cup", do="resume")
        screen.find("All-Play · Round 2 of 2")
        order = [bo, hal, cyrus, di, ed, florentine, ada]
        for guest in order[1:]:
            guest.send("cup", do="ready")
        screen.wait_until(lambda: len(screen.find_all("Ready")) == 6, "all but Bo to be ready")
        keep_picture(screen, "screen-round")
        bo.send("cup", do="ready")
        begin_battle(order)
        fire(order, range(9))
        screen.find("Round 2 of 2")
        await_place(screen, 2, "Bo", 8)
        assert not screen.find_all(re.compile("^Watch"))
        keep_picture(screen, "screen-match")
        fire(order, range(9, 17))

        screen.find("Bo Wins the Cup!")
        await_place(screen, 1, "Bo", 18)
        await_place(screen, 5, "Hal", 8)
        screen.find("Ada is ahead of Cyrus for having won more rounds.")
        await_place(screen, 8, "Gus", 2)
        keep_picture(screen, "screen-podium")
        screen.press("ctrl+q")
        assert screen.wait() == 0
        assert not list(screen.home.rglob("parties/*"))


def test_a_knock_out_too_large_for_its_bracket_shows_the_round():
    with Desktop(*TELEVISION) as desktop:
        port = desktop.start_server().port
        screen = desktop.launch("--screen", "--join", f"127.0.0.1:{port}", animations=False)
        names = [*NAMES, "Hal", "Ines"]
        first, *others = [desktop.connect(port, name) for name in names]
        first.send("cup", do="open", format="knock-out", games=["tic-tac-toe"])
        first.receive("cup", stage="gathering")
        for guest in others:
            guest.send("cup", do="join")
            guest.receive("cup", stage="gathering")
        first.send("cup", do="start")
        screen.find("Knock-Out · Round 1 of 4")
        for name in names:
            screen.find(name)


def test_one_beside_the_lobby_closes_alone_or_quits_both():
    with Desktop() as desktop:
        window = desktop.launch("--name", "Ada", "--host", animations=False)

        def press_on_a_new_screen(key):
            window.click("Open a Window for the TV")
            window.wait_until(lambda: is_active(desktop, "Big Screen"), "the screen")
            window.find("Ada’s Party")
            window.press(key)

        press_on_a_new_screen("ctrl+w")
        window.wait_until_gone("Ada’s Party")
        press_on_a_new_screen("ctrl+q")
        assert window.wait() == 0


def test_one_that_hosts_asks_before_it_quits_and_goes_on_by_itself():
    with Desktop(*TELEVISION) as desktop:
        home = desktop.make_home()
        password = desktop.directory / "password"
        password.write_text("sesame\n")
        arguments = "--screen", "--host", "--password-file", password
        screen = desktop.launch(*arguments, home=home, animations=False)
        address = screen.find(re.compile(r"^127\.0\.0\.1:\d+$")).name
        port = int(address.split(":")[1])
        stranger = desktop.connect(port)
        stranger.send("hello", protocol=1, name="Stranger")
        stranger.receive("error", code="bad-password")
        desktop.connect(port, "Bo", password="sesame")
        screen.find("1 player")
        screen.press("ctrl+q")
        screen.wait_until(lambda: is_active(desktop, "Close and Stop Hosting?"), "the question")
        screen.press("alt+l")
        assert screen.wait() == 0

        screen = desktop.launch(*arguments, home=home, animations=False)
        screen.find("Bo")


main()
