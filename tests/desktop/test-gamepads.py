# SPDX-License-Identifier: GPL-3.0-or-later

"""The real window, worked by SDL's virtual gamepads alone."""

import os
import re
from contextlib import contextmanager
from pathlib import Path

from gi.repository import Gio, GLib
from harness import BUILD, Skip, main
from harness.desktop import Desktop

# SDL's numbers.
A, B, X, Y, BACK, _, START, _, _, LB, RB, UP, DOWN, LEFT, RIGHT = range(15)
STICK_X, STICK_Y, _, _, _, RIGHT_TRIGGER = range(6)
XBOX_360, DUALSHOCK_4 = (0x045E, 0x028E), (0x054C, 0x05C4)


class Gamepad:
    def __init__(self, window, pipe, number, model=XBOX_360):
        self.window, self.pipe, self.number = window, pipe, number
        self.send("plug", *model)
        window.find(re.compile(r"^Gamepad \d connected"))

    def send(self, verb, which=0, value=0):
        n_done = len(self.window.lines)
        os.write(self.pipe, f"{verb} {self.number} {which} {value}\n".encode())
        self.window.wait_until(lambda: len(self.window.lines) > n_done, f"{verb} to be read")

    def press(self, *buttons):
        """Down and up in one write, so that a slow test never holds a button till it repeats."""
        n_lines = len(self.window.lines) + 2 * len(buttons)
        for button in buttons:
            os.write(self.pipe, b"button %d %d 1\nbutton %d %d 0\n" % ((self.number, button) * 2))
        self.window.wait_until(lambda: len(self.window.lines) == n_lines, "buttons to be read")

    def reach(self, name, *buttons):
        self.press(*buttons)
        return self.window.find(name, state="focused")

    def move(self, button):
        """Presses button, and returns what has the focus once that has moved."""
        before = self.window.focused()
        self.press(button)
        return self.window.wait_until(
            lambda: (now := self.window.focused()).path != before.path and now, "the focus to move"
        )

    def seek(self, name, button):
        """Presses button until the focus is on what has this name."""
        focus = self.window.focused()
        for _ in range(20):
            if re.search(name, focus.name):
                return
            focus = self.move(button)
        raise AssertionError(f"{name} is out of reach")

    def leave_game(self):
        self.reach("Cancel", BACK)
        self.seek("Leave", RB)
        self.press(A)
        self.window.find("Battleship", state="focused")


@contextmanager
def launch(desktop, *arguments):
    path = desktop.directory / "gamepads"
    os.mkfifo(path)
    pipe = os.open(path, os.O_RDWR)
    window = desktop.launch(
        *arguments,
        animations=False,
        program=[BUILD / "tests/desktop/with-gamepads"],
        environment={"SKIRMISH_GAMEPADS": str(path)},
    )
    try:
        yield window, pipe
    finally:
        os.close(pipe)


def play_battleship(window, pad):
    pad.reach("Start", A)
    pad.reach("Ready", A)
    pad.seek("^Your fleet, ", LEFT)
    pad.reach(re.compile("^Holding"), A, X)
    pad.reach(re.compile("^Your fleet, "), B)
    pad.seek("Ready", RB)
    pad.reach(re.compile("^Enemy waters, A1"), A)
    pad.reach(re.compile("^Enemy waters, B1"), RIGHT)
    pad.send("axis", STICK_Y, 30000)
    pad.send("axis", STICK_Y, 0)
    pad.reach(re.compile(r"^Enemy waters, B([2-9]|10), (miss|hit)"), A)
    pad.leave_game()


def play_anti_aircraft(window, pad):
    pad.reach("Anti-Aircraft", RIGHT)
    pad.reach("Start", A)
    window.find("◀")
    pad.press(A)
    bullets = window.find(re.compile("^Bullets"))
    window.wait_until(lambda: pad.press(A) or window.refresh(bullets).name != bullets.name, "fire")
    pad.press(START)
    window.find(re.compile("^Press Start"))
    pad.press(A)
    window.wait_until_gone("Paused")
    pad.leave_game()


def play_asteroids(window, pad):
    pad.seek("^Asteroids$", DOWN)
    pad.reach("Start", A)
    pad.press(A)
    score = window.find("Score: 0")
    pad.send("axis", STICK_X, 30000)
    pad.send("axis", RIGHT_TRIGGER, 32767)
    window.wait_until(lambda: window.refresh(score).name != "Score: 0", "a hit")
    pad.send("axis", RIGHT_TRIGGER, -32768)
    pad.send("axis", STICK_X, 0)
    pad.leave_game()


def play_tic_tac_toe(window, pad):
    pad.seek("^Asteroids$", DOWN)
    pad.reach("Tic-Tac-Toe", RIGHT)
    pad.reach(re.compile("Start Game"), A)
    pad.seek("Username|Suggest", UP)
    pad.seek("Suggest", RIGHT)
    pad.press(A)
    pad.seek("Start Game", DOWN)
    pad.press(A)
    window.find(re.compile("^Your turn"))
    pad.reach(re.compile("^Top left"), UP, UP, LEFT, LEFT)
    for step in None, RIGHT, RIGHT, DOWN, LEFT, LEFT, DOWN, RIGHT, RIGHT:
        prompt = window.find(re.compile("^(Your turn|Victory|Defeat|A draw),"), role="label")
        if not prompt.name.startswith("Your turn"):
            break
        square = window.focused() if step is None else pad.move(step)
        if square.name.endswith("free"):
            pad.press(A)
            window.wait_until(lambda: window.refresh(square).name.endswith("X"), "the mark")
    window.find(re.compile("^(Victory|Defeat|A draw),"))
    pad.reach("Battleship", B)


def play_tank_wars(window, pad):
    pad.seek("^Asteroids$", DOWN)
    pad.reach("Tank Wars", RIGHT, RIGHT)
    pad.reach("Start", A)
    pad.press(A)
    window.find(re.compile("Scout"))
    pad.press(RIGHT, A)
    window.wait_until_gone(re.compile("Scout"))
    pad.press(START)
    window.find("Paused")
    pad.leave_game()


def test_from_first_start_through_every_solo_game():
    with Desktop() as desktop, launch(desktop) as (window, pipe):
        # Small, as the games are drawn in software.
        window.resize(1100, 480)
        pad = Gamepad(window, pipe, 0)
        window.find("Select")
        play_battleship(window, pad)
        play_anti_aircraft(window, pad)
        play_asteroids(window, pad)
        play_tic_tac_toe(window, pad)
        play_tank_wars(window, pad)


def test_menu_and_preferences():
    with Desktop() as desktop, launch(desktop) as (window, pipe):
        pad = Gamepad(window, pipe, 0, DUALSHOCK_4)
        window.find("✕")
        pad.press(START)
        window.find(role="menu item", state="focused")
        # Current GTK does not name the items, so they are counted from the end.
        pad.press(*[DOWN] * 20, UP, UP)
        pad.reach("Your Name", A)
        pad.seek("Volume", DOWN)
        pad.press(LEFT, LEFT, DOWN, A, B)
        window.wait_until_gone("Preferences")
        settings = window.home / ".config/glib-2.0/settings/keyfile"
        window.wait_until(lambda: settings.exists() and "muted=true" in settings.read_text())
        assert round(float(re.search("volume=(.*)", settings.read_text())[1]), 2) == 0.6


def test_a_drop_down():
    with Desktop() as desktop, launch(desktop, "--play", "tank-wars") as (window, pipe):
        pad = Gamepad(window, pipe, 0)
        window.find("Start", state="focused")
        window.find(re.compile("^Random"), role="label")
        pad.press(LB, A)
        window.find(role="list item", state="focused")
        pad.move(DOWN)
        pad.press(A)
        window.wait_until(lambda: not window.find_all(role="list item"), "the list to close")
        assert not window.find_all(re.compile("^Random"), role="label")


def test_each_player_has_a_gamepad_and_unplugging_pauses():
    with Desktop() as desktop, launch(desktop, "--play", "tank-wars") as (window, pipe):
        window.click("2 Players")
        first, second = Gamepad(window, pipe, 0), Gamepad(window, pipe, 1)
        window.find("Gamepad 2 connected")
        first.press(A)
        window.find(re.compile("Scout"))
        second.press(A)
        first.press(RIGHT, A)
        window.wait_until_gone(re.compile("Scout"))
        second.send("unplug")
        window.find("Paused")
        Gamepad(window, pipe, 2).press(START)
        window.wait_until_gone("Paused")


IDLE = 8
SESSION_MANAGER = """<node><interface name="org.gnome.SessionManager">
  <method name="Inhibit">
    <arg type="s"/><arg type="u"/><arg type="s"/><arg type="u"/><arg type="u" direction="out"/>
  </method>
</interface></node>"""


def read_gtk_minor_version(window):
    """From the library's name, which is libgtk-4.so.1.800.3 for GTK 4.8.3."""
    libraries = Path(f"/proc/{window.pid}/maps").read_text()
    return int(re.search(r"libgtk-4\.so\.1\.(\d+)", libraries)[1]) // 100


def test_the_screen_stays_awake_and_another_app_keeps_the_gamepad():
    """The session manager is a stand-in on the test's own bus. It notes what is inhibited."""
    inhibited = []

    def hear_calls():
        while GLib.MainContext.default().iteration(False):
            pass
        return inhibited

    def on_call(connection, sender, path, interface, method, arguments, invocation):
        inhibited.append(arguments[3])
        invocation.return_value(GLib.Variant("(u)", (1,)))

    with Desktop() as desktop:
        connection, name = desktop.bus.connection, "org.gnome.SessionManager"
        interface = Gio.DBusNodeInfo.new_for_xml(SESSION_MANAGER).interfaces[0]
        connection.register_object("/org/gnome/SessionManager", interface, on_call, None, None)
        Gio.bus_own_name_on_connection(connection, name, 0, None, None)
        with launch(desktop) as (window, pipe):
            if read_gtk_minor_version(window) >= 22:
                raise Skip("this GTK does not ask GNOME's session manager, and there is no portal")
            pad = Gamepad(window, pipe, 0)
            desktop.focus_elsewhere()
            window.wait_until(lambda: not window.find_all(state="active"), "the focus to go")
            pad.press(A)
            window.find("Battleship")
            assert not hear_calls()

            window.focus()
            window.find("Skirmish", state="active")
            pad.press(RIGHT)
            assert window.wait_until(hear_calls, "the screen to be kept awake") == [IDLE]
            window.find("Anti-Aircraft", state="focused")


main()
