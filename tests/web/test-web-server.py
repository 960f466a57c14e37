# SPDX-License-Identifier: GPL-3.0-or-later

"""The web port of skirmish-server: what it serves, whom it lets in, and what it puts up with."""

import gzip
import json
import os
import signal
import socket
import time
from contextlib import contextmanager, suppress
from http.client import HTTPResponse

from harness import SOURCE, Session, main, wait_for
from harness.phone import (
    BINARY,
    CONTINUATION,
    HANDSHAKE,
    PING,
    Phone,
    format_frame,
    format_request,
    read_invitation,
)
from harness.runner import PATIENCE

PAGE = SOURCE / "src/web/page"


@contextmanager
def party(password=None):
    with Session() as session:
        options = ["--web-port", "0"]
        if password is not None:
            (session.directory / "password").write_text(password)
            options += ["--password-file", session.directory / "password"]
        server = session.start_server(*options)
        yield session, server, read_invitation(server)


def dial(port):
    return socket.create_connection(("127.0.0.1", port), PATIENCE)


def fetch(port, path, headers={}, method="GET"):
    with dial(port) as link:
        link.sendall(format_request(port, path, headers, method))
        answer = HTTPResponse(link, method=method)
        answer.begin()
        return answer.status, answer.headers, answer.read() if answer.status != 101 else b""


def read_to_end(link):
    """Returns once the host has hung up."""
    received = b""
    with suppress(ConnectionError):
        while part := link.recv(65536):
            received += part
    return received


def offer(link, data):
    with suppress(ConnectionError):
        link.sendall(data)


def get_refusal(port, **hello):
    with Phone(port) as phone:
        phone.send("hello", protocol=1, name="Eve", **hello)
        return phone.receive("error")["code"]


def assert_served(invitation):
    with Phone(invitation.port, "Ada", key=invitation.key) as ada:
        ada.send("quit")


def test_it_is_off_unless_asked_for():
    with Session() as session:
        server = session.start_server()
        session.connect(server.port, "Ada")
        threads = [open(f"/proc/{server.pid}/task/{task}/comm").read().strip()
                   for task in os.listdir(f"/proc/{server.pid}/task")]
        assert "lobby" in threads and "web" not in threads and "http" not in server.output


def test_it_serves_the_embedded_files_and_nothing_else():
    with party() as (_, _, (port, _, _)):
        for path in (path for path in PAGE.rglob("*") if path.is_file()):
            status, _, body = fetch(port, f"/{path.relative_to(PAGE)}")
            assert (status, body) == (200, path.read_bytes())
        status, headers, body = fetch(port, "/", {"Accept-Encoding": "gzip", "Range": "bytes=0-1"})
        assert (status, gzip.decompress(body)) == (200, (PAGE / "index.html").read_bytes())
        policy = headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none';") and "unsafe" not in policy
        assert headers["X-Content-Type-Options"] == "nosniff"

        for path in ("/art/", "/de.json", "/../text/de.json", "/%2e%2e/meson.build", "/play/x"):
            assert fetch(port, path)[0] in (400, 404), path
        assert fetch(port, "/play")[0] == 400
        assert fetch(port, "/", {"Content-Length": "0"}, "POST")[0] == 405


def test_the_page_gets_the_games_and_the_phones_language():
    with party() as (_, _, (port, _, _)):
        modes = json.loads(fetch(port, "/games.json")[2])["modes"]
        assert {"armada", "ultimate", "flag", "storm", "defence"} <= {mode["id"] for mode in modes}
        assert "voyage" not in {mode["id"] for mode in modes}

        def read_text(languages):
            return json.loads(fetch(port, "/text.json", {"Accept-Language": languages})[2])

        texts = read_text("xx, de-AT;q=0.9, fr;q=0.5")["texts"]
        assert texts["Battleship"] == ["Schiffe versenken"]
        assert read_text("en-GB, de;q=0.9")["language"] == "en"
        assert read_text("/games")["language"] == "en"


def test_other_sites_cannot_use_it():
    with party() as (_, _, (port, _, _)):
        assert fetch(port, "/play", HANDSHAKE | {"Origin": f"http://127.0.0.1:{port}"})[0] == 101
        assert fetch(port, "/", {"Host": f"localhost:{port}"})[0] == 200
        for origin in ("http://other.example", f"http://127.0.0.1:{port + 1}", "null"):
            assert fetch(port, "/play", HANDSHAKE | {"Origin": origin})[0] == 403, origin
        rebound = {"Host": f"other.example:{port}", "Origin": f"http://other.example:{port}"}
        assert fetch(port, "/play", HANDSHAKE | rebound)[0] == 403
        assert fetch(port, "/", {"Host": f"other.example:{port}"})[0] == 403


def test_the_key_and_the_code_let_in_and_the_password_does_not():
    with party("sesame") as (session, server, (port, key, code)):
        assert get_refusal(port) == "bad-password"
        assert get_refusal(port, password="sesame") == "bad-password"
        assert get_refusal(port, token="0" * 32) == "bad-password"
        with Phone(port, "Ada", key=key), Phone(port, "Bo", key=code.lower()):
            guest = session.connect(server.port, "Cy", password="sesame")
            guest.send("list")
            players = guest.receive("listing", whole=True)["players"]
            assert [player.get("phone") for player in players] == [True, True, None]
        stranger = session.connect(server.port)
        stranger.send("hello", protocol=1, name="Eve", key=key)
        stranger.receive("error", code="bad-password")


def test_wrong_keys_are_slowed():
    with party() as (_, _, invitation):
        began = time.monotonic()
        assert get_refusal(invitation.port, key="") == "bad-password"
        assert get_refusal(invitation.port, key=invitation.key[:6]) == "bad-password"
        assert_served(invitation)
        assert time.monotonic() - began > 1.9


def test_only_screens_are_told_the_key_and_a_new_one_keeps_those_who_are_in():
    with party() as (session, server, old):
        guest = session.connect(server.port, "Bo", modes=[])
        screen = session.connect(server.port, "Screen", screen=True, modes=[])
        screen.receive("phones", key=old.key, code=old.code, address=f"127.0.0.1:{old.port}")
        with Phone(old.port, "Ada", key=old.key, screen=True, modes=[]) as ada:
            server.send_signal(signal.SIGUSR1)
            new = read_invitation(server, unlike=old.key)
            screen.receive("phones", key=new.key)
            ada.send("chat", to="lobby", text="still here")
            for listener in ada, guest:
                listener.receive("chat", text="still here")
                assert "phones" not in [message["type"] for message in listener.history]
        assert get_refusal(old.port, key=old.key) == "bad-password"
        with Phone(old.port, "Ada", token=ada.welcome["token"]) as back:
            assert back.welcome["id"] == ada.welcome["id"]
        assert_served(new)


def test_a_phone_is_not_the_hosting_machine():
    with Session() as session:
        server = session.start_server("--web-port", "0", "--no-cups")
        port, key, _ = read_invitation(server)
        with Phone(port, "Eve", key=key) as eve:
            eve.send("cup", do="open")
            eve.receive("error", code="not-allowed")


def test_a_phone_in_an_action_game_gets_its_gauges():
    with party() as (session, server, (port, key, _)), Phone(port, "Ada", key=key) as ada:
        ada.send("queue", game="tank-wars", mode="deathmatch", computer="easy")
        ada.send("list")
        assert ada.receive("gauges")["score"] == 0
        watcher = session.connect(server.port, "Bo")
        watcher.send("list")
        assert watcher.receive("listing", whole=True)["matches"][0]["phones"]
        with Phone(port, "Ada", token=ada.welcome["token"]) as again:
            assert again.receive("gauges")["health"] == 100


def test_the_hosts_limits_apply():
    with party() as (_, _, (port, key, _)):
        with Phone(port, "Ada", key=key) as ada:
            ada.socket.sendall(format_frame(b"[1"))
            ada.receive("error", code="bad-message")
            ada.send("chat", to="lobby", text="x" * 17000)
            ada.receive("error", code="too-long")
            ada.wait_until_closed()
        with Phone(port, "Bo", key=key) as bo:
            offer(bo.socket, format_frame(b'{"type":"list"}') * 400)
            bo.receive("error", code="too-fast")


def test_endless_and_malformed_frames_are_cut_off():
    fragment = format_frame(b"x" * 1000, CONTINUATION, is_last=False)
    with party() as (_, _, invitation):
        for frames in (
            format_frame(b"x" * 60000),
            format_frame(b"{", is_last=False) + fragment * 100,
            format_frame(b"x" * 100, PING) * 1000,
            format_frame(b"{}", BINARY),
            format_frame(b"\xff\xfe"),
            b"\xff" * 64,
        ):
            # It answers pings, so the host has no other cause to drop it.
            with Phone(invitation.port, "Eve", key=invitation.key) as eve:
                offer(eve.socket, frames)
                eve.wait_until_closed()
        assert_served(invitation)


def test_slow_huge_and_malformed_requests_are_cut_off_and_leave_nothing_behind():
    with party() as (_, server, invitation):
        port = invitation.port

        def count_descriptors():
            return len(os.listdir(f"/proc/{server.pid}/fd"))

        with Phone(port, "Ada", key=invitation.key) as ada:
            before = count_descriptors()
            links = []
            for request in (
                b"",
                b"GET / HT",
                b"\x16\x03\x01\x02\x00\r\n\r\n",
                b"GET / HTTP/1.1\r\n\r\n",
                format_request(port, "/", {"Cookie": "x" * 100000}),
                format_request(port, "/", {"Content-Length": "9999999999"}) + b"x" * 100000,
                format_request(port, "/", {"Transfer-Encoding": "chunked"}) + b"1\r\nx\r\n",
            ):
                links.append(dial(port))
                offer(links[-1], request)
            ada.send("chat", to="lobby", text="undisturbed")
            ada.receive("chat", text="undisturbed")
            for link in links:
                with link:
                    assert b" 200 " not in read_to_end(link)
            wait_for(lambda: count_descriptors() <= before, "the descriptors to be closed")


def test_one_address_cannot_take_every_connection():
    with party() as (_, _, invitation):
        phones = [Phone(invitation.port, f"Eve {i}", key=invitation.key) for i in range(64)]
        with dial(invitation.port) as link:
            offer(link, format_request(invitation.port, "/"))
            assert read_to_end(link) == b""
        for phone in phones:
            phone.close()


def test_phones_hear_that_the_host_has_stopped():
    with party() as (_, server, (port, key, _)), Phone(port, "Ada", key=key) as ada, dial(port):
        assert server.terminate() == 0
        ada.receive("bye", reason="stopped")


main()
