# SPDX-License-Identifier: GPL-3.0-or-later

"""The phones' page in Chromium, played by touch."""

import base64
import re
from itertools import product

from harness import Session, main, wait_for
from harness.browser import SIDEWAYS, Browser
from harness.desktop import Desktop
from harness.phone import Phone, read_invitation

COLUMNS = "ABCDEFGHIJ"
DOWN, LEFT, FIRE, SPECIAL = 2, 4, 16, 32


def name_of(square):
    return f"{COLUMNS[square[0]]}{square[1] + 1}"


def read_layout(text):
    """The squares of each ship, from a text such as "Cruiser from B4 to D4"."""
    layout = {}
    for ship, left, top, right, bottom in re.findall(r"(\w+) from (\w)(\d+) to (\w)(\d+)", text):
        columns = range(COLUMNS.index(left), COLUMNS.index(right) + 1)
        layout[ship] = list(product(columns, range(int(top) - 1, int(bottom))))
    return layout


def move_destroyer(phone):
    """Drags it to open water and turns it. Returns the squares that it ends on."""
    ships = "Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer"
    layout = read_layout(" ".join(phone.find(f"^{ship} from") for ship in ships))
    first, second = layout.pop("Destroyer")
    taken = {square for squares in layout.values() for square in squares}
    x, y = next(
        corner
        for corner in product(range(9), range(9))
        if taken.isdisjoint(product(*(range(at, at + 2) for at in corner))) and corner != first
    )
    pitch = phone.evaluate("document.querySelector('.water').clientWidth") / 10
    start = phone.locate("^Destroyer from")

    phone.touch(0, start)
    phone.touch(0, (start[0] + pitch * (x - first[0]), start[1] + pitch * (y - first[1])))
    phone.lift()
    phone.find(f"^Destroyer from {name_of((x, y))} ")
    phone.tap("^Destroyer from")

    def find_turned():
        squares = read_layout(phone.find("^Destroyer from"))["Destroyer"]
        return squares if (squares[0][0] == squares[1][0]) != (first[0] == second[0]) else None

    return wait_for(find_turned, "the destroyer to turn")


def test_battleship_against_the_hosting_window_which_then_shows_an_action_game():
    with Desktop() as desktop, Browser() as browser:
        window = desktop.launch("--name", "Ada", "--host", size=(1000, 700), animations=False)
        window.find(re.compile("^Hosting at"))
        window.activate("invite-phones")
        window.find(re.compile("^Phones’ traffic is not encrypted"))
        window.click("Let Phones In")
        address = window.find(re.compile(r"^127\.0\.0\.1:\d+$")).name
        code = window.find(re.compile("^[B-Z]{6}$")).name

        phone = browser.open(f"http://{address}/")
        phone.fill("code", code.lower())
        phone.join("Bo")
        window.find("1 phone has joined")
        phone.tap("^Players$")
        phone.tap("^Challenge Ada")
        phone.tap(r"^Battleship\s+On")
        phone.tap("^10 ")
        phone.find("^Waiting for Ada")
        window.activate("accept", "('Bo', 'battleship', '10x10')")

        enemy = read_layout(window.find("Ready", role="button").description)
        window.wait_until_gone("1 phone has joined")
        window.click("Ready")
        destroyer = move_destroyer(phone)
        phone.tap("^Ready$")
        assert phone.evaluate("probe.sent.findLast((sent) => sent.fleet).fleet[4]") == {
            "ship": "destroyer",
            "x": destroyer[0][0],
            "y": destroyer[0][1],
            "vertical": destroyer[0][0] == destroyer[1][0],
        }

        waters = window.find(re.compile("^Enemy waters, A1"), state="focused")
        replies = ((x, y) for y, x in product(range(10), range(10)))
        for number, square in enumerate(square for ship in enemy.values() for square in ship):
            if phone.find("^(Your turn|Ada is taking aim)$") != "Your turn":
                window.wait_until(lambda: "Your turn, Ada" in window.refresh(waters).description)
                reply = next(replies)
                window.press("Return", *(["Right"] if reply[0] < 9 else ["Home", "Down"]))
                phone.find(f"Ada fired at {name_of(reply)}\\.")
            if number == 8:
                phone.reload()
                phone.set_look(SIDEWAYS)
            phone.tap(f"^{name_of(square)}, not fired at")
            phone.tap(f"^Fire at {name_of(square)}$")
            phone.find(f"^{name_of(square)}, (hit|sunk)")
            window.wait_until(
                lambda: f"Bo fired at {name_of(square)}." in window.refresh(waters).description
            )
        phone.find("^Victory!")
        window.click("Lobby")
        phone.tap("^Lobby$")

        phone.tap("^Play$")
        phone.tap(r"^Tank Wars\s+Gamepad")
        phone.tap("^Deathmatch")
        phone.find("Watch the screen of Ada")
        phone.tap("^Easy$")
        phone.find("^Pick your tank")
        window.find("Tank Wars", role="label")
        window.wait_until_gone(re.compile("^Hosting at"))


def test_salvo_and_a_house_rule():
    rows = enumerate(("carrier", "battleship", "cruiser", "submarine", "destroyer"))
    fleet = [{"ship": ship, "x": 0, "y": 2 * row} for row, ship in rows]
    with Session() as session, Browser() as browser:
        server = session.start_server("--web-port", "0")
        ada = session.connect(server.port, "Ada")
        phone = browser.open(read_invitation(server).url).join("Bo")

        def begin(mode, **options):
            ada.send("queue", game="battleship", mode=mode, options=options)
            phone.find("^1/2")
            phone.tap("^Play$")
            phone.tap("^Ready$")
            ada.send("move", fleet=fleet)
            seat = ada.receive("match", mode=mode)["seat"]
            return ada.receive("view", phase="playing")["turn"] == seat

        if begin("salvo", spacing="apart"):
            ada.send("move", shots=[{"x": 2 * i, "y": 2 * i} for i in range(5)])
        phone.find("^Your turn$")
        for square in "A9", "J1", "B9", "J1", "A1", "J2", "J3":
            phone.tap(f"^{square}, not fired at")
        phone.tap(r"^Fire \(5 of 5\)$")
        phone.find("You fired at A1, J2, J3, A9, B9. 3 hits! Destroyer sunk!")
        ada.send("leave")
        phone.tap("^Lobby$")

        if begin("10x10", hit="again", spacing="apart"):
            # With ships apart, the square at the corner of a ship's end is empty.
            bow = phone.evaluate("probe.sent.findLast((sent) => sent.fleet).fleet[0]")
            ada.send("move", x=abs(bow["x"] - 1), y=abs(bow["y"] - 1))
        phone.find("^Your turn$")
        phone.tap("^A1, not fired at")
        phone.tap("^Fire at A1$")
        phone.find("^Fire again$")


def get_buttons(phone):
    return phone.evaluate("probe.sent.findLast((sent) => 'buttons' in sent)?.buttons")


def expect_buttons(phone, buttons):
    wait_for(lambda: get_buttons(phone) == buttons, f"the buttons {buttons}")


def push_stick_and_fire(phone):
    phone.touch(0, (200, 220))
    phone.touch(0, (170, 250))
    phone.touch(1, phone.locate("^Fire$"))
    expect_buttons(phone, DOWN | LEFT | FIRE)


def test_eight_tanks_with_a_reload_and_a_dropped_link():
    with Session() as session, Browser() as browser:
        server = session.start_server("--web-port", "0")
        invitation = read_invitation(server)
        with Phone(invitation.port, "Ada", key=invitation.key) as ada:
            ada.send("table", do="open", game="tank-wars", mode="teams", options={"time": "20"})
            for _ in range(6):
                ada.send("table", do="add-computer", level="easy")
            phone = browser.open(invitation.url, SIDEWAYS).join("Bo")
            phone.find("^7/8")
            phone.tap("^Play$")
            phone.find("No screen would show this match")
            session.connect(server.port, "Screen", screen=True)
            phone.find("Watch the big screen")

            # Time stands still from the first tick, so that nothing below races the match.
            ada.send("start")
            ada.send("pause", paused=True)
            ada.send("move", tank="heavy")
            phone.find("^Pick your tank")
            phone.evaluate("probe.socket.send(JSON.stringify({type: 'pause', paused: true}))")
            phone.tap("^Scout")
            phone.find("^Paused$")

            push_stick_and_fire(phone)
            phone.touch(2, phone.locate("^Lay a mine"))
            expect_buttons(phone, DOWN | LEFT | FIRE | SPECIAL)
            assert phone.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]
            phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
            expect_buttons(phone, 0)
            phone.lift()

            phone.key("KeyA", is_down=True)
            expect_buttons(phone, LEFT)
            phone.evaluate("probe.socket.close()")
            expect_buttons(phone, 0)
            phone.key("KeyA", is_down=False)

            phone.reload()
            phone.find("^Health$")
            phone.find("^Paused$")
            push_stick_and_fire(phone)
            ada.send("pause", paused=False)
            last = ada.receive("view", phase="over")
            phone.lift()

            # See the view's format in docs/games/tank-melee.md.
            views = [view for view in ada.history if view["type"] == "view"]
            tanks = [base64.b64decode(view["melee"])[16 + 7 * 35 :] for view in views]
            assert len(last["ranking"]) == 8
            assert any(tank[3] >> 4 == 3 and tank[6] > 0 for tank in tanks), "Bo drives and fires"
            phone.find("^(Victory!|Draw|.* Team Wins)$")
            phone.tap("^Table$")
            phone.find("^Players 8/8")


def test_from_one_mission_to_the_next():
    with Session() as session, Browser() as browser:
        server = session.start_server("--web-port", "0")
        phone = browser.open(read_invitation(server).url).join("Bo")
        watcher = session.connect(server.port, "Cy", modes=["tank-wars/missions"])
        phone.tap(r"^Tank Wars\s+Gamepad")
        phone.tap("^Missions")
        for count in 2, 3:
            phone.tap("^Hard$")
            phone.find(f"^Players {count}/4")
        phone.tap("^Start$")
        phone.tap("^Heavy")
        phone.find("^Mission Cleared$")
        phone.find("^[123] Stars?$")
        phone.tap("^Next Mission$")
        phone.find("^Pick your tank")
        watcher.send("list")
        (match,) = watcher.receive("listing", whole=True)["matches"]
        assert match["options"]["mission"] == "2"


def test_a_cup_the_chat_and_the_other_boards():
    markup = "<img src=x>"
    with Session() as session, Browser() as browser:
        server = session.start_server("--web-port", "0")
        invitation = read_invitation(server)
        rival = session.connect(server.port, markup, modes=[])
        rival.send("chat", to="lobby", text=f"said before {markup}")
        rival.send("cup", do="open", format="knock-out", games=["tic-tac-toe"])
        phone = browser.open(invitation.url).join("Bo")

        phone.tap("^Chat")
        phone.find(f"said before {markup}")
        phone.fill("text", "through a dead link")
        phone.evaluate("probe.socket.close(), document.forms[0].requestSubmit()")
        rival.receive("chat", text="through a dead link")

        phone.tap("^Go to the Cup")
        phone.tap("^Join the Cup")
        phone.find("^You are in")
        rival.send("cup", do="start")
        phone.tap("^Ready")
        phone.find(f"^Waiting for {markup} to get ready")
        rival.send("cup", do="ready")
        seat = rival.receive("match")["seat"]
        replies = [(0, 0), (1, 0), (0, 2)]
        for number, square in enumerate(["Middle left", "Centre", "Middle right"]):
            if seat == 0 or number > 0:
                rival.receive("view", turn=seat)
                rival.send("move", x=replies[number][0], y=replies[number][1])
            phone.find("^Your turn$")
            phone.tap(f"^{square}: free")
            phone.find(f"^{square}: [XO]")
        phone.tap("^Continue$")
        phone.find("^Bo Wins the Cup!")
        phone.tap("^Standings$")
        phone.find("^3 points$")
        assert [message.get("text") for message in rival.history].count("through a dead link") == 1

        phone.tap("^Play$")
        phone.tap(r"^Tic-Tac-Toe\s+On")
        phone.tap("^Ultimate")
        phone.tap("^Easy$")
        phone.find("^Your turn$")
        phone.tap("^Top right board, Bottom left: free")
        phone.find("^Bottom left board, .*: O")
        phone.find(r"^Computer \(Easy\)$")
        phone.tap("^Undo$")
        phone.find("^Top right board, Bottom left: free")
        phone.tap("^Hint$")
        phone.find("^Hint: .* board, ")
        phone.tap("^Leave$")
        phone.find("^Leave This Game")
        phone.tap("^Leave$")

        phone.tap(r"^Battleship\s+On")
        phone.tap("^Armada")
        for count in 2, 3:
            phone.tap("^Easy$")
            phone.find(f"^Players {count}/8")
        phone.tap("^Start$")
        phone.tap("^Ready$")
        phone.tap("^E5, strikes 2 fleets")
        phone.tap("^E5, strikes 2 fleets")
        phone.find("^Round 2 · Your shot at E5")
        phone.find("^E5, nothing left to hit")

        # Nobody is trapped in a match whose host has gone for good.
        server.kill()
        phone.find("^The host does not answer. Reconnecting…$")
        phone.tap("^Leave$")
        phone.find("^Join$")


main()
