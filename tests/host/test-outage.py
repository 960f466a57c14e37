# SPDX-License-Identifier: GPL-3.0-or-later

"""A link that is really cut, for as long as bad Wi-Fi cuts it, with the time-outs that users get."""

import json
import signal
import time

from harness import BUILD, Network, Session, main, wait_for

ROBOT = BUILD / "tests/host/robot"
OUTAGE = 20
SILENCE = 9


def heard(robot, kind):
    return [json.loads(line) for line in robot.lines if f'"type":"{kind}"' in line]


def test_matches_outlast_an_outage():
    with Network() as network, Session() as session:
        den, attic = network.add_machine("192.0.2.1/24"), network.add_machine("192.0.2.2/24")
        server = session.start_server("--no-discovery", machine=den)

        def start_match(sign_of_play, **request):
            queue = json.dumps({"type": "queue", **request})
            ada, bo = (
                session.start(ROBOT, den.address, name, level, queue, machine=machine)
                for name, level, machine in (("Ada", "easy", den), ("Bo", "hard", attic))
            )
            bo.wait_for_line(sign_of_play)
            return ada, bo

        pairs = {
            "tank-wars": start_match(
                '"tick":[1-9]', game="tank-wars", mode="deathmatch", options={"time": "20"}
            ),
            "battleship": start_match('"target":"[^"]*[ox]', game="battleship"),
        }

        attic.nft(
            "add table inet cut;"
            "add chain inet cut input { type filter hook input priority 0; policy drop; };"
            "add chain inet cut output { type filter hook output priority 0; policy drop; }"
        )
        end = time.monotonic() + OUTAGE
        for ada, _ in pairs.values():
            ada.wait_for_line('"state":"away","seconds":60')
        time.sleep(max(end - time.monotonic(), 0))
        assert not any('"phase":"over"' in ada.output for ada, _ in pairs.values())
        attic.nft("delete table inet cut")

        for game, (ada, bo) in pairs.items():
            for robot in ada, bo:
                wait_for(lambda: '"phase":"over"' in robot.output, f"the end of {game}", 240)
                assert "reason" not in heard(robot, "view")[-1]
            wait_for(lambda: heard(ada, "chat") == heard(bo, "chat"), "both to hear the same chat")
            for name in "Ada", "Bo":
                said = [line["text"] for line in heard(bo, "chat") if line["from"].startswith(name)]
                assert len(said) > OUTAGE and said == [str(number) for number in range(len(said))]
            assert [seat["state"] for seat in heard(ada, "seat")] == ["away", "back"]
        assert not [error for error in heard(bo, "error") if error["code"] != "wrong-phase"]
        assert server.output.count(" started: ") == len(pairs)


def test_host_that_stalls_blames_nobody():
    with Session() as session:
        server = session.start_server()
        ada = session.connect(server.port, "Ada")
        server.send_signal(signal.SIGSTOP)
        time.sleep(SILENCE + 1)
        server.send_signal(signal.SIGCONT)
        session.connect(server.port, "Bo").send("chat", to="lobby", text="Still there?")
        ada.receive("chat")


main()
