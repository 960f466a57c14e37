# SPDX-License-Identifier: GPL-3.0-or-later

"""A link that is really cut, and a host that really stalls, with the time-outs that users get."""

import json
import signal
import time

from harness import BUILD, Network, Session, main, wait_for

ROBOT = BUILD / "tests/host/robot"
OUTAGE = 20
SILENCE = 9


def heard(robot, kind):
    return [json.loads(line) for line in robot.lines if f'"type":"{kind}"' in line]


def test_tank_wars_outlasts_an_outage():
    queue = {"type": "queue", "game": "tank-wars", "mode": "deathmatch", "options": {"time": "20"}}
    with Network() as network, Session() as session:
        den, attic = network.add_machine("192.0.2.1/24"), network.add_machine("192.0.2.2/24")
        server = session.start_server("--no-discovery", machine=den)
        ada, bo = (
            session.start(ROBOT, den.address, name, level, json.dumps(queue), machine=machine)
            for name, level, machine in (("Ada", "easy", den), ("Bo", "hard", attic))
        )
        bo.wait_for_line('"tick":[1-9]')

        attic.nft(
            "add table inet cut;"
            "add chain inet cut input { type filter hook input priority 0; policy drop; };"
            "add chain inet cut output { type filter hook output priority 0; policy drop; }"
        )
        time.sleep(OUTAGE)
        ada.wait_for_line('"held":true')
        assert '"phase":"over"' not in ada.output
        attic.nft("delete table inet cut")

        for robot in ada, bo:
            wait_for(lambda: '"phase":"over"' in robot.output, "the end of the match", 240)
            assert "reason" not in heard(robot, "view")[-1]
        wait_for(lambda: heard(ada, "chat") == heard(bo, "chat"), "both to hear the same chat")
        for name in "Ada", "Bo":
            said = [line["text"] for line in heard(bo, "chat") if line["from"] == name]
            assert len(said) > OUTAGE and said == [str(number) for number in range(len(said))]
        assert {seat["state"] for seat in heard(ada, "seat")} == {"away", "back"}
        assert server.output.count(" started: ") == 1


def test_closed_lid_holds_up_no_game_of_three():
    queue = {"type": "queue", "game": "asteroids"}
    with Session() as session:
        server = session.start_server()
        ada, bo = (session.connect(server.port, name) for name in ("Ada", "Bo"))
        for client in ada, bo:
            client.send("queue", game="asteroids")
            client.receive("queued")
        cy = session.start(ROBOT, f"127.0.0.1:{server.port}", "Cy", "easy", json.dumps(queue))
        cy.wait_for_line('"type":"queued"')
        ada.send("start")
        ada.receive("match", players=["Ada", "Bo", "Cy"])

        cy.send_signal(signal.SIGSTOP)
        # With no seconds to come back in, the link has not even been given up.
        assert "seconds" not in ada.receive("seat", seat=2, state="away", computer="normal")
        ada.receive("view", countdown=0, paused=False)
        cy.send_signal(signal.SIGCONT)
        ada.receive("seat", seat=2, state="back")
        assert not any(message.get("held") for message in ada.history)


def test_host_that_stalls_blames_nobody():
    with Session() as session:
        server = session.start_server("--turn-seconds", "600")
        ada, bo, cy, di = (session.connect(server.port, name) for name in ("Ada", "Bo", "Cy", "Di"))
        began = time.monotonic()
        for first, second in (ada, bo), (cy, di):
            first.send("queue", game="tic-tac-toe")
            first.receive("queued")
            second.send("queue", game="tic-tac-toe")
            first.receive("clock")
        di.close()
        cy.receive("seat", state="away")

        server.send_signal(signal.SIGSTOP)
        time.sleep(SILENCE + 1)
        server.send_signal(signal.SIGCONT)
        ed = session.connect(server.port, "Ed")
        ed.send("chat", to="lobby", text="Still there?")
        ada.receive("chat")

        ed.send("watch", id=1)
        turn = ed.receive("clock")["seconds"]
        ed.send("watch", id=2)
        seat = ed.receive("seat", state="away")["seconds"]
        awake = time.monotonic() - began - SILENCE
        assert turn >= 600 - awake and seat >= 60 - awake


main()
