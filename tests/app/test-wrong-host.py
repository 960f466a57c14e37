# SPDX-License-Identifier: GPL-3.0-or-later

"""The window, at a host that says everything wrongly and out of order."""

import json
import random
import socket
import ssl

from harness import main
from harness.desktop import Desktop
from harness.runner import PATIENCE
from players import await_chat

GAMES = "battleship", "anti-aircraft", "asteroids", "tic-tac-toe", "tank-wars"
WRONG = None, -1, 1, 3, 2**40, 0.5, True, "", "<b>%s%n\n\u202e" * 40, [], [None, 7], {}, [{}] * 9


def list_messages(game, match):
    about = {"game": game, "players": ["Ada", "Bo"]}
    return [
        {"type": "listing", "players": [{"id": match, "name": "Bo", "doing": "playing"} | about]},
        {"type": "listing", "tables": [{"id": 1, "seats": 2} | about]},
        {"type": "listing", "matches": [{"id": 1} | about]},
        {"type": "challenge", "from": "Bo", "game": game, "mode": "classic"},
        {"type": "withdrawn", "from": "Bo"},
        {"type": "queued", "game": game, "table": 1, "opponent": "Bo"},
        {"type": "declined", "by": "Bo", "reason": "gone"},
        {"type": "match", "id": match, "seat": 0, "computers": [None, "hard"]} | about,
        {"type": "view", "phase": "playing", "turn": 0, "board": "X........", "own": "S" * 100},
        {"type": "seat", "seat": 1, "state": "away", "seconds": 60},
        {"type": "clock", "seats": [0], "seconds": 30},
        {"type": "view", "phase": "over", "winner": 1, "reason": "left", "score": 5, "seconds": 9},
        {"type": "seat", "seat": 1, "state": "again"},
        {"type": "error", "code": "bad-move", "message": "No.", "request": "move"},
        {"type": "chat", "from": "Bo", "to": "match", "text": "hi", "number": 1},
        {"type": "renamed", "from": "Ada", "to": "Cy"},
        {"type": "welcome", "name": "Ada", "resumed": True},
        {"type": "left"},
    ]


def spoil(value, dice):
    if dice.random() < 0.15:
        return dice.choice(WRONG)
    if isinstance(value, dict):
        return {name: spoil(member, dice) for name, member in value.items()}
    if isinstance(value, list):
        return [spoil(element, dice) for element in value]
    return value


def borrow_certificate(desktop):
    home = desktop.make_home()
    desktop.start_server(home=home).stop()
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(next(home.rglob("*.pem")))
    return context


def test_no_message_crashes_the_window():
    dice = random.Random(1)
    with Desktop() as desktop, socket.create_server(("127.0.0.1", 0)) as listener:
        context = borrow_certificate(desktop)
        listener.settimeout(PATIENCE)
        window = desktop.launch(size=(900, 600), animations=False)
        window.press("ctrl+j")
        window.fill(window.find("Address", role="text box"), "%s:%d\n" % listener.getsockname())

        with context.wrap_socket(listener.accept()[0], server_side=True) as link:

            def send(*messages):
                link.sendall(b"".join(json.dumps(each).encode() + b"\n" for each in messages))

            send({"type": "welcome", "name": "Ada", "token": "t", "host": "Den"})
            for match in range(30):
                messages = list_messages(GAMES[match % 5], match)
                if match % 2:
                    dice.shuffle(messages)
                for message in messages:
                    send({name: spoil(value, dice) for name, value in message.items()})
            send({"type": "chat", "from": "Bo", "text": "still there?"})
            await_chat(window, "still there?")

            link.sendall(b"[" * 200000 + b"\n")
            window.find("The host sent something that Skirmish cannot read.", role="label")


main()
