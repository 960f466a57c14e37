# SPDX-License-Identifier: GPL-3.0-or-later

"""A client without a window: what people type to join, and what it makes of a poor network."""

import json
import os
import socket
import ssl
from pathlib import Path

from harness import BUILD, Network, Session, main
from harness.process import run
from harness.runner import PATIENCE, Skip

GUEST = BUILD / "tests/net/guest"


def first_line(process):
    return process.wait_for_line(".+")[0]


def test_address_in_a_turkish_locale():
    if not Path("/usr/share/i18n/locales/tr_TR").exists():
        raise Skip("the package locales is not installed")
    if os.geteuid() != 0:
        raise Skip("only root can give the guest a hosts file of its own")
    with Network() as network, Session() as session:
        den = network.add_machine("192.0.2.1/24")
        session.start_server("--no-discovery", machine=den)
        run("localedef", "-i", "tr_TR", "-f", "UTF-8", session.directory / "tr_TR.UTF-8")
        hosts = session.directory / "hosts"
        hosts.write_text("192.0.2.1 iris-pc.local\n")
        guest = session.start(
            "unshare", "--mount", "sh", "-c", 'mount --bind "$0" /etc/hosts && exec "$@"', hosts,
            "env", f"LOCPATH={session.directory}", "LC_ALL=tr_TR.UTF-8",
            GUEST, "SKIRMISH://Iris-PC.local",
            machine=den,
        )
        assert first_line(guest) == "online"


def test_spaces_around_a_password_do_not_count():
    with Session() as session:
        secret = session.directory / "secret"
        secret.write_bytes(b"\tsesame \r\n")
        port = session.start_server("--password-file", secret).port
        for typed in "sesame", " sesame\u00a0", "\u200esesame\u3000":
            assert first_line(session.start(GUEST, f"127.0.0.1:{port}", typed)) == "online"
            session.connect(port, "Bo", password=typed).close()
        wrong = session.start(GUEST, f"127.0.0.1:{port}", "ses ame ")
        assert first_line(wrong) == "The password is wrong."


def refuse_password(listener, context):
    """Answers one hello as a host does to a wrong password, and returns that password."""
    with context.wrap_socket(listener.accept()[0], server_side=True) as link:
        with link.makefile("rb") as lines:
            password = json.loads(lines.readline())["password"]
        link.sendall(b'{"type":"error","code":"bad-password","message":"No."}\n')
        return password


def test_password_is_tried_as_typed_for_a_host_to_which_spaces_count():
    with Session() as session, socket.create_server(("127.0.0.1", 0)) as listener:
        home = session.make_home()
        session.start_server(home=home).stop()
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(home / ".local/share/skirmish/host-1.pem")
        listener.settimeout(PATIENCE)
        for typed, tried in ("sesame ", ["sesame", "sesame "]), ("sesame", ["sesame"]):
            guest = session.start(GUEST, f"127.0.0.1:{listener.getsockname()[1]}", typed)
            assert [refuse_password(listener, context) for _ in tried] == tried
            assert first_line(guest) == "No."


def test_link_that_loses_packets_is_poor():
    with Network() as network, Session() as session:
        den, attic = network.add_machine("192.0.2.1/24"), network.add_machine("192.0.2.2/24")
        server = session.start_server("--no-discovery", machine=den)
        request = '{"type":"queue","game":"asteroids","alone":true}'
        guest = session.start(GUEST, den.address, "", request, machine=attic)
        server.wait_for_line("Match 1 started")
        assert first_line(guest) == "online" and "poor" not in guest.lines

        attic.nft(
            "add table inet air\n"
            "add chain inet air in { type filter hook input priority 0; }\n"
            "add rule inet air in numgen random mod 10 0 drop\n"
        )
        guest.wait_for_line("poor")


main()
