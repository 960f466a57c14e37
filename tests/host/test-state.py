# SPDX-License-Identifier: GPL-3.0-or-later

"""skirmish-server --state: a real kill, a stop, a disk that is full, and files that will not do."""

import os
import resource

from harness import Session, main, wait_for
from harness.session import SERVER, confine


def come_back(session, server, client):
    client = session.connect(server.port, "Who", token=client.welcome["token"])
    assert client.welcome["resumed"]
    return client


def start_a_match(session, server):
    ada, bo = session.connect(server.port, "Ada"), session.connect(server.port, "Bo")
    ada.send("queue", game="tic-tac-toe")
    ada.receive("queued")
    bo.send("queue", game="tic-tac-toe")
    assert ada.receive("match")["seat"] == 0
    bo.receive("view")
    return (ada, bo) if ada.receive("view")["turn"] == 0 else (bo, ada)


def test_a_kill_and_a_stop():
    with Session() as session:
        state = session.directory / "party"
        server = session.start_server("--state", state)
        first, second = start_a_match(session, server)
        first.send("chat", to="lobby", text="Good luck")
        first.receive("chat")
        first.send("move", x=1, y=1)
        board = first.receive("view")["board"]
        assert board.count(".") == 8
        # The host waits for its disk only so long, and this machine may be busy.
        wait_for(lambda: b'"x":1,"y":1' in state.read_bytes())
        wait_for(lambda: b"Good luck" in state.read_bytes())
        server.kill()

        server = session.start_server("--state", state)
        second = come_back(session, server, second)
        assert second.receive("view")["board"] == board
        second.send("move", x=0, y=0)
        board = second.receive("view")["board"]
        assert board.count(".") == 7
        assert server.terminate() == 0

        server = session.start_server("--state", state)
        first = come_back(session, server, first)
        assert first.receive("view")["board"] == board
        first.send("history")
        assert [line["text"] for line in first.receive("history")["lines"]] == ["Good luck"]


def test_only_a_released_window_is_told_to_go_at_a_stop():
    with Session() as session:
        server = session.start_server("--state", session.directory / "party")
        waiting = session.connect(server.port, "Ada", modes=[])
        released = session.connect(server.port, "Bo")
        assert server.terminate() == 0
        released.receive("bye", reason="stopped")
        waiting.wait_until_closed()
        assert "bye" not in (message["type"] for message in waiting.history)


def test_an_undo_and_a_hint_outlast_a_stop():
    with Session() as session:
        state = session.directory / "party"
        server = session.start_server("--state", state)
        ada = session.connect(server.port, "Ada")
        ada.send("queue", game="tic-tac-toe", computer="easy", options={"first": "o"})
        opening = ada.receive("view", turn=0)["board"]
        square = opening.index(".")
        ada.send("move", x=square % 3, y=square // 3)
        ada.receive("view", turn=0)
        ada.send("move", aid="undo")
        assert ada.receive("view")["board"] == opening
        ada.send("move", aid="hint")
        hint = ada.receive("view")["hint"]
        assert server.terminate() == 0

        server = session.start_server("--state", state)
        come_back(session, server, ada).receive("view", board=opening, hint=hint, helped=True)


def test_a_full_disk():
    with Session() as session:
        state = session.directory / "party"
        server = session.start_server("--state", state)
        # Its output is a file too, so the journal must be the longer one.
        for number in range(20):
            session.connect(server.port, f"Guest {number}")
        wait_for(lambda: b"Guest 19" in state.read_bytes())
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (3000, resource.RLIM_INFINITY))
        first, second = start_a_match(session, server)
        server.wait_for_line("cannot be written: File too large. Play goes on")
        first.send("move", x=1, y=1)
        board = first.receive("view")["board"]
        assert board.count(".") == 8

        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        server.wait_for_line("is up to date again")
        server.kill()
        server = session.start_server("--state", state)
        assert come_back(session, server, second).receive("view")["board"] == board


def test_files_that_will_not_do():
    with Session() as session:
        state = session.directory / "party"
        os.mkfifo(session.directory / "pipe")
        session.start_server("--state", state)
        for path, cause in {
            state: "Another host is using it.",
            session.directory: "That is not an ordinary file.",
            session.directory / "pipe": "That is not an ordinary file.",
            session.directory / "none" / "party": "No such file or directory",
        }.items():
            server = session.start(SERVER, *confine(None), "--state", path)
            server.expect_errors("")
            assert server.wait() == 1 and server.output == ""
            assert server.errors.endswith(f"The journal {path} cannot be used: {cause}\n")


main()
