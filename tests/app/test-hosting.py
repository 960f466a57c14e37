# SPDX-License-Identifier: GPL-3.0-or-later

"""The server inside the app, its monitor, and a guest's trust in a host."""

import re
import socket

from harness import main
from harness.desktop import Desktop
from players import containing, hosted_port, join


def test_port_in_use_and_monitor():
    with Desktop() as desktop, socket.create_server(("127.0.0.1", 0)) as squatter:
        taken = squatter.getsockname()[1]
        window = desktop.launch("--host", "--port", str(taken), size=(1100, 760), animations=False)
        window.find(containing(str(taken)), role="label")
        window.click("Use a Free Port")
        port = hosted_port(window)
        assert port != taken

        window.click("Monitor")
        bo = desktop.connect(port, "Bo")
        bo.send("chat", to="lobby", text="hello <b>all</b>")
        bo.send("queue", game="battleship", computer="easy")
        window.find("1 Match")
        window.find(containing("“Bo” joined"))
        window.fill("Filter", " HELLO")
        window.wait_until_gone(containing("“Bo” joined"))
        window.find(containing("says: hello <b>all</b>"))

        window.click("Allow Chat")
        bo.receive("chatting", allowed=False)
        window.click("Manage Bo")
        window.fill("New Name", "Bob")
        window.press("Return")
        bo.receive("renamed", to="Bob")
        window.click("Manage Bob")
        window.click("Ban")
        bo.receive("bye", reason="banned")
        window.click("Lift All Bans")
        window.wait_until_gone("Lift All Bans")

        cy = desktop.connect(port, "Cy")
        window.find("Manage Cy")
        window.press("ctrl+q")
        window.find(containing("1 other player is connected"))
        window.click(window.find("Close", role="button"))
        cy.receive("bye", reason="stopped")
        assert window.wait() == 0


def test_on_loopback_with_an_identity_that_is_not_kept():
    with Desktop() as desktop:
        home = desktop.make_home()
        (home / ".local").write_text("in the way")
        window = desktop.launch("--host", "--listen", "127.0.0.1", home=home, animations=False)
        warning = window.find(containing("identity is not kept"), role="label")
        assert f"{home}/.local/share/skirmish (Not a directory)" in warning.name
        window.find("Only windows on this computer can join, and nobody else")
        assert not window.find_all(containing("Friends can join"))

        desktop.connect(hosted_port(window), "Bo")
        window.find("2 Players Here")


def test_password_and_changed_certificate():
    with Desktop() as desktop:
        home = desktop.make_home()
        (home / "password").write_text("sesame\r\n")
        server = desktop.start_server("--name", "Den", "--password-file", home / "password")
        address = f"127.0.0.1:{server.port}"
        identity = desktop.connect(server.port, "Bo", password="sesame").welcome["identity"]

        # As if a host with this identity had shown another certificate on an earlier visit.
        settings = home / ".config/glib-2.0/settings/keyfile"
        settings.parent.mkdir(parents=True)
        settings.write_text(f"[games/skirmish/Skirmish]\nknown-hosts={{'{identity}': '00'}}\n")
        window = desktop.launch(
            "--name", "Ada", f"skirmish://{address}/",
            home=home, animations=False, environment={"GSETTINGS_BACKEND": "keyfile"},
        )
        window.find(containing("certificate has changed"), role="label")
        fingerprint = window.find(containing("same fingerprint")).name.split(": ")[1]
        assert not window.find_all("Password")

        window.click("Trust the New Certificate")
        window.find("This host asks for a password.", role="label")
        window.type("sesame")
        window.press("Return")
        window.find(f"Fingerprint: {fingerprint}")
        assert "sesame" not in server.output

        window.click("Log Off")
        window.click("Join…")
        join(window, "den pc")
        window.find(re.compile("^“den pc” is not an address"), role="label")
        window.click(window.find("Recent", role="list"))
        window.find("This host asks for a password.", role="label")
        assert window.text(window.find("Address", role="text box")) == address


main()
