# SPDX-License-Identifier: GPL-3.0-or-later

"""The command lines of the release still work."""

import re
import socket
import subprocess

from harness import SOURCE, Session, main, wait_for
from harness.desktop import Desktop

from versions import TODAY, find_release


def run_alone(*command):
    """With no display, so that the app ends once it has read its options."""
    with Session() as session:
        done = subprocess.run(command, env=session.environment, capture_output=True, text=True)
    return done.stdout + done.stderr


def list_options(program):
    """Each with "=" if it takes a value."""
    return set(re.findall(r"^ +(?:-\w, )?(--[\w-]+=?)", run_alone(program, "--help-all"), re.M))


def test_every_option_is_still_there():
    release = find_release()
    for old, new in (release.app, TODAY.app), (release.server, TODAY.server):
        assert "--port=" in list_options(old)
        assert list_options(old) - list_options(new) == set()
        name = run_alone(old, "--version").split()[0]
        assert re.fullmatch(rf"{name} \d+\.\d+\.\d+\n", run_alone(new, "--version"))


def test_every_game_and_mode_can_still_be_named():
    release = find_release()

    def list_choices(*options):
        refusal = run_alone(release.app, "--no-discovery", *options, "?")
        return refusal.split(": ")[-1].strip(".\n").split(", ")

    accepted = run_alone(TODAY.app, "--no-discovery")
    assert "skirmish-server" in accepted and len(list_choices("--play")) >= 5
    for game in list_choices("--play"):
        for mode in list_choices("--play", game, "--mode"):
            options = "--no-discovery", "--play", game, "--mode", mode
            assert run_alone(TODAY.app, *options) == accepted


def test_a_seed_gives_the_computer_the_same_fleet():
    options = "--name", "Ada", "--play", "battleship", "--mode", "12x12", "--seed", "7"
    answers = []
    with Desktop() as desktop:
        for version in find_release(), TODAY:
            window = version.launch(desktop, *options)
            window.click("Start")
            window.find("Ready", state="focused")
            window.press("Return")
            window.find(re.compile("^Enemy waters"), state="focused")
            outcomes = []
            for row, column in enumerate("ABCDEFGHIJKL", 1):
                window.press("Return", "Down", "Right")
                shot = re.compile(rf"You fired at {column}{row}\. (.*?[.!]).*Your turn, Ada")
                outcomes.append(shot.search(window.find(shot).description)[1])
            answers.append(outcomes)
            window.stop()
    assert answers[0] == answers[1] and "Hit!" in answers[0]


def find_free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def test_hosting_joining_and_opening():
    find_release()
    with Desktop(1024, 600) as desktop:
        port = find_free_port()
        host = TODAY.launch(desktop, "--name", "Ada", "--host", "--port", str(port), size=None)
        host.find(f"Hosting at 127.0.0.1:{port}")
        for options in ("--join", f"127.0.0.1:{port}"), (f"skirmish://127.0.0.1:{port}",):
            guest = TODAY.launch(desktop, *options, size=None)
            guest.find("Connected to Ada")
            guest.stop()

        replay = SOURCE / "tests/replay/version-1/tic-tac-toe.skirmish"
        window = TODAY.launch(desktop, "--fullscreen", replay, size=None)
        window.find("Position")
        assert "FULLSCREEN" in desktop.run("xprop", "-id", window.id, "_NET_WM_STATE")


def test_the_options_of_the_server():
    find_release()
    with Session() as session:
        secret = session.directory / "secret"
        secret.write_text("sesame\n")
        server = TODAY.start_server(
            session, "--name", "Den", "--password-file", secret, "--turn-seconds", "77",
            "--no-cups", "--no-rate-limit",
        )
        stranger = session.connect(server.port)
        stranger.send("hello", protocol=1, name="Cy")
        stranger.receive("error", code="bad-password")

        ada, bo = (session.connect(server.port, name, password="sesame") for name in ("Ada", "Bo"))
        assert ada.welcome["host"] == "Den"
        ada.send("cup", do="open")
        ada.receive("error", code="not-allowed")
        for number in range(100):
            ada.send("chat", to="lobby", text=str(number))
        ada.receive("chat", text="99")
        for player in ada, bo:
            player.send("queue", game="tic-tac-toe")
        ada.receive("clock", seconds=77)

        port = find_free_port()
        naval = "--naval-battle-port", str(port), "--naval-battle-fleet", "ten-apart"
        ada = session.connect(TODAY.start_server(session, *naval).port, "Ada")
        with socket.create_connection(("127.0.0.1", port)) as link:
            link.sendall(b"<kmessage><msgtype>2</msgtype><nickname>Konqi</nickname></kmessage>\n")
            ada.send("list")
            wait_for(lambda: "ten-apart" in str(ada.history), "its table")


main()
