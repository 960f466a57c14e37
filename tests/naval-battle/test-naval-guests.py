# SPDX-License-Identifier: GPL-3.0-or-later

"""skirmish-server with guests that speak KDE Naval Battle's protocol, well or badly."""

import re
import socket
from contextlib import suppress
from xml.etree import ElementTree
from xml.sax.saxutils import escape

from harness import Session, main
from harness.runner import PATIENCE
from harness.session import SERVER, confine

NICKNAME, PLACED, SHOT, RESULT, GAME_OVER, RESTART, CHAT, OPTIONS = range(2, 10)
FLEET = [
    {"ship": ship, "x": 0, "y": y}
    for y, ship in enumerate(["patrol-boat", "destroyer", "cruiser", "battleship"])
]


class Guest:
    def __init__(self, port, nickname=None):
        self.socket = socket.create_connection(("127.0.0.1", port), PATIENCE)
        self.unread = b""
        if nickname is not None:
            self.send(NICKNAME, nickname=nickname)

    def send(self, kind, **fields):
        body = "".join(f"<{name}>{escape(str(text))}</{name}>" for name, text in fields.items())
        self.socket.sendall(
            f"<!DOCTYPE kmessage>\n<kmessage><msgtype>{kind}</msgtype>{body}</kmessage>\n".encode()
        )

    def read(self):
        """The next message, or None if the server has hung up."""
        while b"</kmessage>" not in self.unread:
            data = b""
            with suppress(ConnectionError):
                data = self.socket.recv(4096)
            if not data:
                return None
            self.unread += data
        xml, end, self.unread = self.unread.partition(b"</kmessage>")
        assert len(xml) < 4000
        return {each.tag: each.text for each in ElementTree.fromstring(xml + end)}

    def receive(self, kind):
        while (message := self.read())["msgtype"] != str(kind):
            pass
        return message

    def hear(self, text):
        while text not in self.receive(CHAT)["chat"]:
            pass

    def last_words(self):
        return " ".join(message.get("chat", "") for message in iter(self.read, None))


def start(session, *arguments):
    server = session.start_server("--naval-battle-port", "0", *arguments)
    return server, int(server.wait_for_line(r"can join on port (\d+)\. That is not encrypted")[1])


def begin(player, guest):
    player.send("queue", game="battleship", mode="on-trust", options={"fleet": "four"})
    seat = player.receive("match")["seat"]
    player.send("move", fleet=FLEET)
    guest.send(PLACED)
    guest.receive(PLACED)
    assert player.receive("view", phase="playing")["turn"] == seat
    return seat


def exchange(player, guest, x, y, **result):
    player.send("move", x=x, y=y)
    assert guest.receive(SHOT) == {"msgtype": "4", "fieldx": str(x), "fieldy": str(y)}
    guest.send(RESULT, fieldx=x, fieldy=y, **result)


def test_contradiction_ends_the_game():
    with Session() as session:
        server, port = start(session)
        ada, guest = session.connect(server.port, "Ada"), Guest(port, "Konqi")
        seat = begin(ada, guest)
        exchange(ada, guest, 5, 5, fieldstate=99)
        guest.send(SHOT, fieldx=0, fieldy=0)
        sinking = guest.receive(RESULT)
        assert (sinking["fieldstate"], sinking["death"], sinking["xstop"]) == ("1", "true", "0")

        exchange(ada, guest, 6, 5, fieldstate=1, death="true", xstart=5, xstop=6, ystart=5, ystop=5)
        ada.receive("view", phase="over", winner=seat, reason="contradiction")
        assert "contradict each other" in guest.last_words()


def test_shot_out_of_turn_ends_the_game():
    with Session() as session:
        server, port = start(session)
        ada, guest = session.connect(server.port, "Ada"), Guest(port, "Konqi")
        seat = begin(ada, guest)
        guest.send(SHOT, fieldx=0, fieldy=0)
        assert "rules do not allow" in ada.receive("chat")["text"]
        assert ada.receive("view", phase="over", winner=seat)["own"][0] == "S"
        assert "rules do not allow" in guest.last_words()


def test_restart_in_mid_game_and_leaving():
    with Session() as session:
        server, port = start(session)
        ada, guest = session.connect(server.port, "Ada"), Guest(port, "Konqi")
        seat = begin(ada, guest)
        exchange(ada, guest, 5, 5, fieldstate=99)
        guest.send(PLACED)
        ada.receive("view", phase="over", winner=seat, reason="left")

        # It was the guest's turn, and it fires without waiting for the other fleet.
        guest.send(SHOT, fieldx=9, fieldy=9)
        ada.send("again")
        ada.receive("match")
        ada.send("move", fleet=FLEET)
        assert guest.receive(RESULT)["fieldstate"] == "99"
        ada.send("leave")
        assert "has left the game" in guest.last_words()


def test_guests_wait_in_line_and_chat():
    with Session() as session:
        server, port = start(session)
        ada, bo = session.connect(server.port, "Ada"), session.connect(server.port, "Bo")
        first, second = Guest(port, "Konqi"), Guest(port, "\u202e Katie\n")
        second.send(CHAT, chat="<ahoy>")
        ada.receive("chat", text="<ahoy>", **{"from": "Katie"})
        first.hear("[Katie] <ahoy>")
        server.wait_for_line("Player “Katie” joined from 127.0.0.1")
        ada.send("chat", to="lobby", text='"' * 999 + "!")
        second.hear('"!')

        begin(ada, first)
        begin(bo, second)


def test_bad_input_is_hung_up_on():
    entity = b'<!DOCTYPE kmessage [<!ENTITY a "b">]><kmessage><msgtype>&a;</msgtype></kmessage>'
    with Session() as session:
        server, port = start(session)
        for bad in (
            entity,
            b"<kmessage>" + b"x" * 70000,
            b"<kmessage>" + b"<a>" * 50 + b"</a>" * 50 + b"</kmessage>",
            b"<kmessage><msgtype>8</msgtype><chat>\xff</chat></kmessage>",
            b"<kmessage></kmessage>",
            b"<kmessage><msgtype>7</msgtype></kmessage>" * 3000,
        ):
            guest = Guest(port, "Konqi")
            with suppress(ConnectionError):
                guest.socket.sendall(bad)
            guest.last_words()

        admitted = [Guest(port) for _ in range(4)]
        assert all(guest.receive(OPTIONS) for guest in admitted)
        assert Guest(port).read() is None


def test_options():
    with Session() as session:
        _, port = start(session, "--naval-battle-fleet", " Ten-Apart")
        options = Guest(port).receive(OPTIONS)
        assert (options["enabledAdjacentShips"], options["oneOrSeveralShips"]) == ("false", "true")

        password = session.directory / "password"
        password.write_text("secret\n")
        for cause, *arguments in (
            ("cannot give a password", "--naval-battle-port", "0", "--password-file", password),
            (f"Port {port}, for KDE .* in use", "--naval-battle-port", str(port)),
            ("takes a number", "--naval-battle-port", "x"),
            ("not “five”", "--naval-battle-port", "0", "--naval-battle-fleet", "five"),
            ("needs --naval-battle-port", "--naval-battle-fleet", "ten"),
        ):
            server = session.start(SERVER, *confine(None), *arguments)
            server.expect_errors(cause)
            assert server.wait() != 0 and re.search(cause, server.errors)


main()
