# SPDX-License-Identifier: GPL-3.0-or-later

"""The real window against the real KDE Naval Battle and Avahi, inside network namespaces."""

import os
import re
import shutil
from contextlib import suppress

from harness import Network, main, wait_for
from harness.desktop import Desktop
from harness.runner import Skip
from players import COLUMNS, SQUARES, TARGET_MAP, await_chat, containing, join, read_squares, say

WARNING = containing("Not encrypted. KDE Naval Battle is trusted")
SWITCH = "Let KDE Naval Battle Join"

# KDE Naval Battle places the shortest first, across from the square that is clicked.
FOUR = [(0, 0, 1), (0, 2, 2), (0, 4, 3), (0, 6, 4)]
TEN = [(x, 0, 1) for x in (0, 2, 4, 6)] + [(x, 2, 2) for x in (0, 3, 6)]
TEN += [(0, 4, 3), (4, 4, 3), (0, 6, 4)]


def find_program(name):
    path = shutil.which(name, path=os.environ["PATH"] + ":/usr/games:/usr/sbin")
    if path is None:
        raise Skip(f"{name} is not installed")
    return path


class Kde:
    """Played with the pointer. Its debugging output says what it has sent and heard."""

    def __init__(self, desktop, machine, *arguments, settings=""):
        home = desktop.make_home()
        (home / ".config").mkdir()
        (home / ".config/knavalbattlerc").write_text(
            f"[general]\nNickname=Konqi\nEnableSounds=false\n{settings}"
        )
        self.desktop = desktop
        self.process = desktop.start(
            find_program("knavalbattle"), *arguments, machine=machine, home=home,
            environment={"QT_LOGGING_RULES": "*.knavalbattle=true", "LD_LIBRARY_PATH": ""},
        )
        self.process.expect_errors("")

    def find(self, title):
        def search():
            self.process.check_running()
            for each in self.list_windows():
                with suppress(RuntimeError):
                    if re.search(title, self.desktop.run("xdotool", "getwindowname", each)):
                        return each
            return None

        return wait_for(search, f"a window called {title}")

    def press(self, title, *keys):
        window = self.find(title)
        self.desktop.run("xdotool", "windowactivate", "--sync", window, "key", *keys)
        return window

    def confirm(self, title):
        dialog = self.press(title, "Return")
        wait_for(lambda: dialog not in self.list_windows(), f"{title} to close")

    def accept_network_parameters(self):
        """Clicks OK, whose accelerator comes some time after the dialog."""
        dialog = self.find("^Network Parameters")
        self.desktop.run("xdotool", "windowactivate", "--sync", dialog)
        geometry = self.desktop.run("xdotool", "getwindowgeometry", dialog)
        width, height = map(int, re.search(r"(\d+)x(\d+)$", geometry).groups())
        self.click(width - 138, height - 23, dialog)

    def list_windows(self):
        return re.findall(r"0x\w+", self.desktop.run("xprop", "-root", "_NET_CLIENT_LIST"))

    def arrange(self):
        """Gives the window the size for which the places of its squares are known."""
        self.id = self.find("^Naval Battle$")
        self.desktop.run("xdotool", "windowmove", self.id, "1400", "40")
        self.desktop.run("xdotool", "windowsize", "--sync", self.id, "800", "700")
        self.await_picture()

    def await_picture(self):
        """Waits until the sea reaches the far corner of the enemy's waters."""
        crop = "-crop", "1x1+765+470", "-format", "%[fx:b>1.5*r]", "info:"
        wait_for(lambda: self.desktop.run("import", "-window", self.id, *crop) == "1", "the sea")

    def click(self, x, y, window=None):
        place = "--window", window or self.id, str(x), str(y)
        self.desktop.run("xdotool", "mousemove", *place, "click", "1")

    def count(self, pattern):
        return len(re.findall(pattern, self.process.errors))

    def await_log(self, pattern, count=1):
        wait_for(lambda: self.count(pattern) >= count, f"KDE Naval Battle to log {pattern}")

    def place(self, ships):
        before = self.count("sending: .*Begin")
        for x, y, _ in ships:
            self.click(37 + 38 * x, 128 + 38 * y)
        self.await_log("sending: .*Begin", before + 1)
        return [(x + part, y) for x, y, length in ships for part in range(length)]

    def fire(self, x, y):
        self.click(421 + 38 * x, 128 + 38 * y)

    def say(self, text):
        self.click(400, 660)
        self.desktop.run("xdotool", "windowactivate", "--sync", self.id, "type", text)
        self.desktop.run("xdotool", "key", "Return")


def read_fleet(window):
    """Shuffles, because the window then says where the ships lie."""

    def list_layouts():
        texts = {each.description for each in window.widgets()}
        return {text for text in texts if text.startswith("Battleship from")}

    window.find("Shuffle")
    before = list_layouts()
    window.click("Shuffle")
    (text,) = window.wait_until(lambda: list_layouts() - before, "a new layout")
    return read_squares(text)


def play(window, kde, ships, first, winner):
    """A whole game, in which the winner never misses and the other never hits."""
    n_games = kde.count("received: .*<msgtype>3<")
    fleets = {"Konqi": kde.place(ships), "Ada": read_fleet(window)}
    window.click("Ready")
    assert len(fleets["Ada"]) == len(fleets["Konqi"])
    kde.await_log("received: .*<msgtype>3<", n_games + 1)

    other = {"Ada": "Konqi", "Konqi": "Ada"}
    shots = {winner: fleets[other[winner]]}
    shots[other[winner]] = [square for square in SQUARES if square not in fleets[winner]]
    target = window.find(TARGET_MAP)
    own = window.find(re.compile("^Your fleet, "))

    def hear(pattern):
        def listen():
            return any(re.search(pattern, window.refresh(m).description) for m in (target, own))

        window.wait_until(listen, pattern)

    hear("Your turn, Ada$" if first == "Ada" else "Konqi is taking aim$")
    (left, top), (right, bottom) = (window.locate(target, (at, at)) for at in (0.0975, 0.9525))
    shooter = first
    while shots[winner]:
        x, y = shots[shooter].pop(0)
        if shooter == "Ada":
            at = left + (right - left) * x // 9, top + (bottom - top) * y // 9
            kde.desktop.run("xdotool", "mousemove", *map(str, at), "click", "1")
        else:
            kde.fire(x, y)
        outcome = "[A-Za-z ]*([Hh]it|sunk)!" if shooter == winner else "Miss"
        hear(rf"{'You' if shooter == 'Ada' else shooter} fired at {COLUMNS[x]}{y + 1}\. {outcome}")
        shooter = other[shooter]
    window.find("Victory!" if winner == "Ada" else "Defeat")


def chat(window, kde):
    say(window, "<b>fish & chips</b>")
    kde.await_log('received chat from "Ada" : "<b>fish & chips</b>"')
    kde.say("1 < 2 & ahoy")
    await_chat(window, "1 < 2 & ahoy")


def test_as_its_guest():
    with Network() as network, Desktop() as desktop:
        there, here = network.add_machine("192.0.2.1/24"), network.add_machine("192.0.2.2/24")
        kde = Kde(desktop, there, settings="SeveralShips=true\nAdjacentShips=false\n")
        # In the toolbar, as the menu's accelerators come some time after the window.
        kde.click(285, 36, kde.press("^Naval Battle$", "shift"))
        kde.accept_network_parameters()
        wait_for(lambda: ":54321" in there.run("ss", "-Hltn"), "its port")

        window = desktop.launch(
            "--name", "Ada", "kbattleship://192.0.2.1", machine=here, size=(1200, 760),
            animations=False,
        )
        window.find(WARNING)
        window.find(containing("Ten Ships, Apart"))
        kde.arrange()
        chat(window, kde)

        # It does not notice its first win, so the loser starts the rematch.
        play(window, kde, TEN, first="Konqi", winner="Konqi")
        window.click("Play Again")
        kde.confirm("^Your opponent")
        play(window, kde, TEN, first="Ada", winner="Ada")

        kde.process.kill()
        window.find("The KDE Naval Battle player has left.")


def test_as_its_host():
    with Network() as network, Desktop() as desktop:
        here, there = network.add_machine("192.0.2.1/24"), network.add_machine("192.0.2.2/24")
        window = desktop.launch(
            "--name", "Ada", "--host", machine=here, size=(1200, 760), animations=False
        )
        window.click("Monitor")
        window.find(SWITCH)
        assert ":54321" not in here.run("ss", "-Hltn")
        window.click("Stop")
        window.fill(window.find("Password"), "x")
        window.find(containing("It cannot give a password"))
        window.press("BackSpace")
        window.find(containing("are not encrypted"))
        window.click(next(each for each in window.find_all(SWITCH) if each.role != "label"))
        window.click("Start Hosting")
        window.click("Join In")

        kde = Kde(desktop, there, "kbattleship://192.0.2.1:54321")
        kde.accept_network_parameters()
        window.find(containing("Konqi · 1 of 2"))
        window.click("Play")
        window.find(WARNING)
        kde.arrange()
        chat(window, kde)

        play(window, kde, FOUR, first="Ada", winner="Ada")
        kde.confirm("^Information")
        window.click("Play Again")
        kde.confirm("^Your opponent")
        play(window, kde, FOUR, first="Ada", winner="Konqi")
        kde.confirm("^Information")
        window.click("Play Again")
        kde.confirm("^Your opponent")
        play(window, kde, FOUR, first="Konqi", winner="Ada")


def test_avahi():
    if os.geteuid() != 0:
        raise Skip("avahi-daemon needs root to make its folder")
    with Network() as network, Desktop() as desktop:
        machine = network.add_machine("192.0.2.1/24")
        desktop.environment["DBUS_SYSTEM_BUS_ADDRESS"] = desktop.environment[
            "DBUS_SESSION_BUS_ADDRESS"
        ]
        configuration = desktop.directory / "avahi.conf"
        configuration.write_text("[server]\nhost-name=den\n[wide-area]\nenable-wide-area=no\n")

        def start(*command):
            process = desktop.start(*command, machine=machine)
            process.expect_errors("")
            return process

        window = desktop.launch(machine=machine, animations=False)
        window.find("Nobody is hosting yet")
        daemon = start(
            "unshare", "--mount", "sh", "-c", 'mount -t tmpfs none /run && exec "$@"', "-",
            find_program("avahi-daemon"), "--no-drop-root", "--no-chroot", "--no-rlimits",
            f"--file={configuration}",
        )
        wait_for(lambda: "startup complete" in daemon.errors or daemon.check_running(), "Avahi")
        start(find_program("avahi-publish"), "--no-fail", "-s", "Konqi", "_kbattleship._tcp", "5")
        browser = start("stdbuf", "-oL", "avahi-browse", "--no-fail", "-arpk")
        window.find("Konqi")

        # The name is taken, and a Skirmish host is listed only as that.
        server = desktop.start_server(
            "--name", "Konqi", "--naval-battle-port", "54321", machine=machine
        )
        browser.wait_for_line(r"^=;eth0;IPv4;Konqi\\0322;_kbattleship._tcp;.*;192.0.2.1;54321;")
        browser.wait_for_line(r"^=;eth0;IPv4;Konqi;_skirmish._tcp;.*;192.0.2.1;26480;")
        assert len(window.find_all("KDE Naval Battle · Not encrypted")) == 1

        # The announcements follow the machine to its new name.
        assert start(find_program("avahi-set-host-name"), "attic").wait() == 0
        for service in "_kbattleship", "_skirmish":
            browser.wait_for_line(rf"^=;eth0;IPv4;.*;{service}._tcp;local;attic.local;.*skirmish=1")
        before = len(browser.lines)
        server.stop()
        gone = r"-;eth0;IPv4;Konqi\0322;_kbattleship._tcp"
        wait_for(lambda: any(line.startswith(gone) for line in browser.lines[before:]), "a goodbye")

        window.wait_until_gone(containing("0 players"))
        window.click("Konqi")
        window.find(containing("refused the connection"))
        assert re.fullmatch(r"kbattleship://.*:5", window.text(window.find("Address", "text box")))
        join(window, " KBattleship://nowhere at all")
        window.find(containing("is not an address"))

        window.press("alt+Left")
        daemon.terminate()
        window.find("Nobody is hosting yet")


main()
