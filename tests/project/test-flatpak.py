# SPDX-License-Identifier: GPL-3.0-or-later

"""The bundle, built against the stand-in runtime. Run it with build-aux/test flatpak."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from evening import hold_evening
from harness import BUILD, SOURCE, Network, Session, main, run
from harness.desktop import Desktop
from playing import chat, close, win_tic_tac_toe

ID = "games.skirmish.Skirmish"
SDK = "org.example.StandIn.Sdk"
RUN = ["flatpak", "run", "--die-with-parent"]

# Flatpak asks the session for the accessibility bus, which in the harness is the same bus.
TELL_OF_ACCESSIBILITY_BUS = """
import os
from gi.repository import Gio, GLib
(interface,) = Gio.DBusNodeInfo.new_for_xml('''<node><interface name="org.a11y.Bus">
  <method name="GetAddress"><arg type="s" direction="out"/></method></interface></node>''').interfaces
address = GLib.Variant("(s)", (os.environ["AT_SPI_BUS_ADDRESS"],))
bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object("/org/a11y/bus", interface, lambda *call: call[-1].return_value(address))
Gio.bus_own_name_on_connection(bus, "org.a11y.Bus", 0, lambda *_: print("ready", flush=True))
GLib.MainLoop().run()
"""

os.environ["FLATPAK_USER_DIR"] = os.environ["SKIRMISH_STAND_IN"]
BUNDLE = BUILD / "stand-in.flatpak"


def uninstall():
    subprocess.run(["flatpak", "--user", "uninstall", "--noninteractive", ID], capture_output=True)
    assert ID not in run("flatpak", "--user", "list")


def reinstall():
    uninstall()
    run("flatpak", "--user", "install", "--noninteractive", "--no-deps", "--bundle", BUNDLE)


def prepare_for_sandbox(desktop):
    """Starts the services that Flatpak expects, and returns the environment to launch it in."""
    desktop.start(sys.executable, "-c", TELL_OF_ACCESSIBILITY_BUS).wait_for_line("ready")
    desktop.start("/usr/libexec/flatpak-portal")
    return {
        # The sandbox has its own schema.
        "GSETTINGS_SCHEMA_DIR": "",
        # Flatpak's proxy complains if there is no system bus on which to look for Avahi.
        "DBUS_SYSTEM_BUS_ADDRESS": desktop.environment["DBUS_SESSION_BUS_ADDRESS"],
    }


def test_the_command_in_the_readme():
    """As it stands there, but for the runtime and where that comes from."""
    readme = (SOURCE / "README.md").read_text().replace("\\\n", "")
    (line,) = re.findall("^flatpak-builder .*", readme, re.MULTILINE)
    command = shlex.split(line)
    command.remove("--install-deps-from=flathub")
    uninstall()
    with tempfile.TemporaryDirectory(prefix="skirmish-", dir="/var/tmp") as folder:
        ignored = shutil.ignore_patterns("_build*", ".git", ".flatpak-builder")
        checkout = shutil.copytree(SOURCE, Path(folder, "skirmish"), ignore=ignored)
        manifest = checkout / command[-1]
        text = manifest.read_text().replace("org.gnome.", "org.example.StandIn.")
        text = text.replace('"modules/qrencode.json",', "")
        manifest.write_text(re.sub(r'("runtime-version": )"\d+"', r'\1"13"', text))
        run("env", "--chdir", checkout, "nice", *command)
        with Session() as session:
            session.start_server(program=[*RUN, "--command=skirmish-server", ID])
        uninstall()


def test_bundle_builds_and_installs():
    BUNDLE.unlink(missing_ok=True)
    run("nice", SOURCE / "build-aux/bundle", "--stand-in", BUNDLE)
    reinstall()
    assert "filesystems" not in run("flatpak", "--user", "info", "--show-permissions", ID)
    exported = Path(os.environ["FLATPAK_USER_DIR"], "exports/share")
    assert "x-scheme-handler/skirmish" in (exported / f"applications/{ID}.desktop").read_text()
    assert (exported / f"icons/hicolor/scalable/apps/{ID}.svg").exists()


def test_server_runs_from_it():
    with Session() as session:
        server = session.start_server(program=[*RUN, "--command=skirmish-server", ID])
        ada, bo = session.connect(server.port, "Ada"), session.connect(server.port, "Bo")
        ada.send("chat", to="lobby", text="hello")
        assert bo.receive("chat", text="hello")["from"] == "Ada"


def test_it_speaks_german():
    with Desktop() as desktop:
        program = [*RUN, "--env=LC_ALL=de_DE.UTF-8", ID]
        window = desktop.launch(program=program, environment=prepare_for_sandbox(desktop))
        window.find("Schiffe versenken")
        close(window)


def test_lan_game_and_scores_after_a_reinstall():
    with Network() as network, Desktop() as desktop:
        den, attic = network.add_machine("192.0.2.1/24"), network.add_machine("192.0.2.2/24")
        sandbox = prepare_for_sandbox(desktop)

        inside = desktop.launch(
            "--name", "Ada", "--host", "--play", "tic-tac-toe",
            program=[*RUN, ID], machine=den, environment=sandbox,
        )
        outside = desktop.launch("--name", "Bo", machine=attic, size=(1280, 800))
        outside.click("Join Ada")
        outside.find("Connected to Ada")
        outside.click("Tic-Tac-Toe: Network")
        win_tic_tac_toe(inside, outside)
        chat(outside, inside, "Well played")
        chat(inside, outside, "Thank you")
        close(outside)
        close(inside)

        reinstall()
        again = desktop.launch(
            program=[*RUN, ID], machine=den, home=inside.home, environment=sandbox
        )
        card = again.find("Tic-Tac-Toe", role="button")
        again.wait_until(lambda: re.search(r"\b1 win", again.refresh(card).description), "the win")


def build_preloads(folder):
    """What lets the harness click in a window, built for the runtime's own GTK."""
    script = 'cc -shared -fPIC "$1" -o "$2" $(pkg-config --cflags --libs gtk4)'
    sdk = [*RUN, f"--filesystem={SOURCE}:ro", f"--filesystem={folder}", "--command=sh", SDK]
    for name in "tree-reader", "true-bounds":
        run(*sdk, "-c", script, "sh", SOURCE / f"tests/support/{name}.c", folder / f"{name}.so")
    return ":".join(map(str, folder.glob("*.so")))


def test_an_evening_whose_host_and_big_screen_run_from_it():
    with tempfile.TemporaryDirectory(prefix="skirmish-", dir="/var/tmp") as folder:
        preloads = build_preloads(Path(folder))
        program = [*RUN, f"--filesystem={folder}:ro", f"--env=LD_PRELOAD={preloads}", ID]
        hold_evening(
            lambda desktop: {"program": program, "environment": prepare_for_sandbox(desktop)}
        )


main()
