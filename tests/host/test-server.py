# SPDX-License-Identifier: GPL-3.0-or-later

"""skirmish-server as a program: its command line, its files, and a machine that runs short."""

import hashlib
import json
import os
import re
import resource
import signal
import socket
import ssl
import stat
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from harness import SOURCE, Network, Session, main, wait_for
from harness.runner import PATIENCE, Skip
from harness.session import SERVER, confine

sys.path.append(str(SOURCE / "tests/discovery"))
from probes import Browser

HELLO = b'{"type":"hello","protocol":1,"name":"Ada"}\n'


def make_context(version=ssl.TLSVersion.TLSv1_3):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    context.maximum_version = version
    return context


def dial(port):
    return socket.create_connection(("127.0.0.1", port), PATIENCE)


def greet_with_tls(port, version=ssl.TLSVersion.TLSv1_3):
    with make_context(version).wrap_socket(dial(port)) as link, link.makefile("rb") as lines:
        link.sendall(HELLO)
        return json.loads(lines.readline()), link.getpeercert(binary_form=True)


def fail_to_start(session, *arguments, home=None):
    server = session.start(SERVER, *confine(None), *arguments, home=home)
    server.expect_errors("")
    assert server.wait() > 0 and server.output == ""
    return server.errors


def play_a_move(client):
    client.send("move", x=1, y=1)
    assert client.receive("view", turn=1)["board"] == "....X...."


def start_a_match(session, port):
    client = session.connect(port, "Player")
    client.send("queue", game="tic-tac-toe", computer="hard")
    client.receive("view", turn=0)
    return client


def test_first_line_log_and_signals():
    for number in signal.SIGTERM, signal.SIGINT:
        with Session() as session:
            session.environment["LC_ALL"] = "C"
            server = session.start_server("--name", "李雷’s den")
            assert server.lines[0] == f"listening on 127.0.0.1:{server.port}"
            ada = session.connect(server.port, "李雷\n12:00:00 \x1b[2J%s%n")
            assert ada.welcome["host"] == "李雷’s den"
            server.send_signal(number)
            ada.receive("bye", reason="stopped")
            ada.close()
            assert server.wait() == 0
            assert [line[9:] for line in server.lines[2:]] == [
                "Player “李雷 12:00:00 [2J%s%n” joined from 127.0.0.1",
                "The host has stopped",
            ]


def test_says_why_it_cannot_start():
    with Session() as session:
        port = session.start_server().port
        errors = fail_to_start(session, "--port", str(port))
        assert f"Port {port} is already in use" in errors and "--port 0" in errors
        for text in "65536", "-1", "http":
            assert f"0 to 65535, not “{text}”" in fail_to_start(session, "--port", text)
        assert "“den” is not an IP address" in fail_to_start(session, "--listen", "den")
        assert "--frobnicate" in fail_to_start(session, "--frobnicate")
        assert "“stray” is not an option" in fail_to_start(session, "stray")

        secret = session.directory / "secret"
        assert str(secret) in fail_to_start(session, "--password-file", secret)
        for text in "\n", " \t\nsesame":
            secret.write_text(text)
            assert "must hold the password" in fail_to_start(session, "--password-file", secret)
        for text, encoding in [
            ("sesame", "utf-16-le"),
            ("sesame", "utf-16-be"),
            ("sesame", "utf-16"),
            ("李\n", "utf-16-le"),
            ("café", "latin-1"),
        ]:
            secret.write_text(text, encoding)
            assert "is not UTF-8 text" in fail_to_start(session, "--password-file", secret)

        home = session.make_home()
        key = home / ".local/share/skirmish/host-1.pem"
        key.parent.mkdir(parents=True)
        key.write_text("damaged")
        assert f"{key} cannot be read" in fail_to_start(session, home=home)
        assert key.read_text() == "damaged"


def test_password_file_may_end_in_anything():
    for start, ending in (b"", b""), (b"", b"\n"), (b"", b" \r\n"), (b"\xef\xbb\xbf", b"\r\n"):
        with Session() as session:
            secret = session.directory / "secret"
            secret.write_bytes(start + b"open sesame" + ending)
            server = session.start_server("--password-file", secret)
            session.connect(server.port, "Ada", password="open sesame").close()
            assert greet_with_tls(server.port)[0]["code"] == "bad-password"
            server.stop()
            assert "sesame" not in server.output


def check_identity_is_not_kept(session, home, cause, program=(SERVER,)):
    server = session.start_server(home=home, program=program)
    line = server.wait_for_line(".*identity is not kept.*")[0]
    assert f"{home}/.local/share/skirmish ({cause})" in line
    assert greet_with_tls(server.port)[0]["type"] == "welcome"
    return server


def test_hosts_without_a_data_folder():
    with Session() as session:
        home = session.make_home()
        (home / ".local").write_text("in the way")
        check_identity_is_not_kept(session, home, "Not a directory")


def test_hosts_with_a_full_or_read_only_data_folder():
    if os.geteuid() != 0:
        raise Skip("only root can mount a file system")
    for script, cause in [
        ("mount -t tmpfs -o ro none ~", "Read-only file system"),
        ("mount -t tmpfs -o size=4k none ~ && echo >~/filler", "No space left on device"),
    ]:
        with Session() as session:
            home = session.make_home()
            program = "unshare", "--mount", "sh", "-c", f'{script} && exec "$@"', "-", SERVER
            server = check_identity_is_not_kept(session, home, cause, program)
            assert list(Path(f"/proc/{server.pid}/root{home}").glob("**/host-*")) == []


def test_listens_on_a_pasted_address():
    with Session() as session:
        server = session.start_server("--listen", "\u200e127.0.0.1\u200b")
        assert server.lines[0] == f"listening on 127.0.0.1:{server.port}"


def test_cups_can_be_turned_off():
    with Session() as session:
        allowed = session.connect(session.start_server().port, "Ada")
        refused = session.connect(session.start_server("--no-cups").port, "Ada")
        for client in allowed, refused:
            client.send("cup", do="open")
        allowed.receive("cup", stage="gathering")
        refused.receive("error", code="not-allowed")


def test_hosts_that_start_at_once_have_a_certificate_each():
    with Session() as session:
        home = session.make_home()
        identities = []
        for _ in range(2):
            servers = [session.start(SERVER, *confine(None), home=home) for _ in range(3)]
            identities.append(set())
            for server in servers:
                welcome, certificate = greet_with_tls(int(server.wait_for_line(r":(\d+)$")[1]))
                shown = server.wait_for_line("fingerprint is (.*)")[1].replace(" ", "")
                assert hashlib.sha256(certificate).hexdigest().upper()[:20] == shown
                assert f"Skirmish {welcome['identity']}".encode() in certificate
                identities[-1].add((welcome["identity"], certificate))
            for server in servers:
                server.stop()
        assert len(identities[0]) == 3 and identities[0] == identities[1]
        modes = {key.name: stat.S_IMODE(key.stat().st_mode) for key in home.glob("**/skirmish/*")}
        assert modes == {f"host-{slot}.pem": 0o600 for slot in (1, 2, 3)}


def test_old_tls_is_refused():
    with Session() as session:
        port = session.start_server().port
        assert greet_with_tls(port, ssl.TLSVersion.TLSv1_2)[0]["code"] == "tls-required"


def test_broken_handshakes_are_turned_away():
    with Session() as session:
        server = session.start_server()
        records = b"\x00\x00", b"\x00\x04junk", b"\x00\x04\x01\x00\x10\x00"
        for record in records:
            with dial(server.port) as link:
                link.sendall(b"\x16\x03\x01" + record)
        wait_for(lambda: server.output.count("The TLS handshake failed") == len(records))
        assert greet_with_tls(server.port)[0]["type"] == "welcome"


def test_newcomer_passes_stalled_handshakes():
    with Session() as session, ExitStack() as stack:
        server = session.start_server()
        outgoing = ssl.MemoryBIO()
        try:
            make_context().wrap_bio(ssl.MemoryBIO(), outgoing).do_handshake()
        except ssl.SSLWantReadError:
            opening = outgoing.read()
        for sent in [b""] * 30 + [opening[:20]] * 30 + [opening] * 100:
            stack.enter_context(dial(server.port)).sendall(sent)
        session.connect(server.port, "Bo").close()

        assert greet_with_tls(server.port)[0]["type"] == "welcome"
        server.wait_for_line("“Ada” joined")
        # She did not have to wait for the others to time out.
        assert "No hello came in time" not in server.output.split("“Ada” joined")[0]


def test_tls_reader_catches_up_after_a_pause():
    with Session() as session:
        server = session.start_server("--no-rate-limit")
        bo = start_a_match(session, server.port)
        with make_context().wrap_socket(dial(server.port)) as link, link.makefile("rb") as lines:
            link.sendall(HELLO + b'{"type":"watch","id":1}\n')
            while b'"view"' not in lines.readline():
                pass
            texts = [f"{number} " + "李" * 900 for number in range(200)]
            for number, text in enumerate(texts):
                bo.send("chat", to=("lobby", "match")[number % 2], text=text)
            bo.receive("chat", number=len(texts))
            chat = (json.loads(line)["text"] for line in lines if b'"chat"' in line)
            assert [next(chat) for _ in texts] == texts


def test_blocked_output_stalls_nothing():
    with Session() as session:
        command = [SERVER, *confine(None), "--no-rate-limit"]
        with subprocess.Popen(command, env=session.environment, stdout=subprocess.PIPE) as server:
            try:
                port = int(server.stdout.readline().split(b":")[-1])
                ada = start_a_match(session, port)
                for _ in range(500):
                    ada.send("chat", to="lobby", text="李" * 1000)
                ada.receive("chat", number=500)
                play_a_move(ada)
                ada.close()
                server.terminate()
                assert server.wait(PATIENCE) == 0
            finally:
                server.kill()


def test_running_out_of_descriptors():
    with Session() as session:
        server = session.start_server(program=("prlimit", "--nofile=64", SERVER))
        first = start_a_match(session, server.port)
        idle = []
        for _ in range(64):
            client = session.connect(server.port)
            client.send("hello", protocol=1, name="Guest")
            if wait_for(lambda: client.history)[0]["type"] != "welcome":
                break
            idle.append(client)
        assert client.history[0]["code"] == "full" and len(idle) > 10

        for client in idle:
            client.send("queue", game="tic-tac-toe", computer="easy")
        answers = [wait_for(lambda: client.history[1:])[0] for client in idle]
        assert {answer.get("code", answer["type"]) for answer in answers} == {"match", "full"}
        play_a_move(first)


def test_running_out_of_threads():
    gigabyte = 1 << 30
    with Session() as session:
        # Each thread then asks for a gigabyte of address space, and there will not be that much.
        server = session.start_server(program=("prlimit", f"--stack={gigabyte}", SERVER))
        first = start_a_match(session, server.port)
        pages = int(Path(f"/proc/{server.pid}/statm").read_text().split()[0])
        limit = pages * os.sysconf("SC_PAGE_SIZE") + gigabyte // 2
        before = resource.prlimit(server.pid, resource.RLIMIT_AS, (limit, resource.RLIM_INFINITY))

        second = session.connect(server.port, "Bo")
        second.send("queue", game="tic-tac-toe", computer="easy")
        second.receive("error", code="full")
        play_a_move(first)
        resource.prlimit(server.pid, resource.RLIMIT_AS, before)
        second.send("queue", game="tic-tac-toe", computer="easy")
        second.receive("view")


def greet_in_plain_text(machine, address):
    script = (
        f"import socket; link = socket.create_connection(({address!r}, 26480));"
        f"link.sendall({HELLO!r}); print(link.makefile().readline())"
    )
    return json.loads(machine.run(sys.executable, "-c", script))


def test_on_a_network():
    with Network() as network, Session() as session:
        den, attic = network.add_machine("192.0.2.1/24"), network.add_machine("192.0.2.2/24")
        home = session.make_home()
        for name, *options in ("Quiet", "--no-discovery"), ("Private", "--listen", "::1"):
            server = session.start_server(
                "--name", name, "--port", "0", *options, machine=den, home=home
            )
        assert re.fullmatch(r"listening on \[::1\]:\d+", server.lines[0])
        session.start_server("--name", "Second", "--port", "0", machine=den, home=home)
        server = session.start_server("--name", "Den", machine=den, home=home)
        assert server.lines[0] == "listening on [::]:26480"

        assert greet_in_plain_text(attic, den.address)["code"] == "tls-required"
        for loopback in "127.0.0.1", "::1":
            assert greet_in_plain_text(den, loopback)["type"] == "welcome"
        browser = Browser(session, attic)
        browser.wait_for_names("Den", "Second")
        browser.process.wait_for_line('"players":2')
        server.stop()
        browser.wait_for_names("Second")


main()
