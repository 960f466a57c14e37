# SPDX-License-Identifier: GPL-3.0-or-later

"""The real window, worked by SDL's virtual gamepads alone."""

import re
import struct
from pathlib import Path

from courier import VOYAGE, follow_coach
from gamepads import (
    A, B, BACK, DOWN, DUALSHOCK_4, FULL, LEFT, LEFT_TRIGGER, RB, RIGHT, RIGHT_TRIGGER, START,
    STICK_X, STICK_Y, UP, X, Gamepad, launch,
)
from gi.repository import Gio, GLib
from harness import Skip, main
from harness.desktop import Desktop
from players import hosted_port, read_replay


def await_change(window, label):
    """The text of label, once it is no longer what it was."""
    return window.wait_until(
        lambda: (now := window.refresh(label).name) != label.name and now, f"{label.name} to change"
    )


def place_fleet(window, pad):
    pad.seek("^Your fleet, ", LEFT)
    lifted = pad.reach(re.compile("^Holding"), A)
    pad.press(X)
    await_change(window, lifted)
    pad.reach(re.compile("^Your fleet, "), B)
    pad.seek("Ready", RB)
    return pad.reach(re.compile("^Enemy waters, A1"), A)


def play_battleship(window, pad):
    pad.reach("Start", A)
    pad.reach("Ready", A)
    target = place_fleet(window, pad)
    status = window.find(re.compile("^Your turn"), role="label")

    def is_over():
        """Waits for the computer's answer."""
        text = window.wait_until(lambda: re.search("Your turn|won", window.refresh(status).name))
        return text[0] == "won"

    for shot in range(100):
        row, column = divmod(shot, 10)
        step = DOWN if column == 0 else LEFT if row % 2 else RIGHT
        square = f" {'ABCDEFGHIJ'[9 - column if row % 2 else column]}{row + 1}, (miss|hit|sunk)"
        pad.press(*[step][:shot], A)
        window.wait_until(lambda: re.search(square, window.refresh(target).name), square)
        if is_over():
            break
    window.find(re.compile(rf"hit with \d+ of {shot + 1} shots"))
    pad.leave_result()


def play_anti_aircraft(window, pad):
    pad.steer_to("Anti-Aircraft")
    pad.reach("Start", A)
    window.find("◀")
    pad.press(A)
    bullets = window.find("Bullets: 30")
    pad.press(START)
    window.find(re.compile("^Press Start"))
    pad.press(A)
    window.wait_until_gone("Paused")

    with pad.pushed(STICK_X, -FULL):
        window.wait_until(lambda: pad.press(A) or window.refresh(bullets).name != bullets.name)
    # What is left over comes too soon after the end to press Play Again.
    pad.press(*[A] * 29)
    window.find(re.compile("of 30 bullets"))
    pad.leave_result()
    airs = read_replay(window, "anti-aircraft", "air")
    places = [struct.unpack_from("<H", air, 10) for air in airs]
    assert places[-1] < places[0]


def read_ship(sector):
    """Its place and its angle."""
    return struct.unpack_from("<4s4xh", sector, 19 + 9 * sector[17])


def play_asteroids(window, pad):
    """A whole game would take minutes."""
    pad.steer_to("Asteroids")
    pad.reach("Start", A)
    pad.press(A)
    score = window.find("Score: 0")
    with pad.pushed(STICK_X), pad.pushed(STICK_Y, -FULL), pad.pushed(RIGHT_TRIGGER):
        await_change(window, score)
    pad.leave_game()
    places, angles = zip(*map(read_ship, read_replay(window, "asteroids", "sector")))
    assert len(set(places)) > 1 and len(set(angles)) > 1


def play_tic_tac_toe(window, pad):
    pad.steer_to("Tic-Tac-Toe")
    pad.reach(re.compile("Start Game"), A)
    pad.seek("Username|Suggest", UP)
    pad.seek("Suggest", RIGHT)
    pad.press(A)
    pad.seek("Start Game", DOWN)
    pad.press(A)
    window.find(re.compile("^Your turn"))
    pad.reach("Hint", RB)
    pad.press(A)
    hint = window.find(re.compile("^Hint: "), role="label").name.removeprefix("Hint: ")
    window.find(f"{hint}: free", state="focused")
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
    """The computer wins, and soon, against a heavy on half its armour."""
    pad.steer_to("Tank Wars")
    pad.reach("Start", A)
    pad.press(A)
    window.find(re.compile("Scout"))
    pad.press(RIGHT, DOWN, DOWN, A)
    clock = window.find(re.compile(r"^\d:\d\d$"), role="label")
    with pad.pushed(STICK_X, -FULL), pad.pushed(RIGHT_TRIGGER):
        await_change(window, clock)
        with pad.pushed(LEFT_TRIGGER):
            window.find("Play Again")
    pad.leave_result()

    battles = read_replay(window, "tank-wars", "battle")
    tanks = [struct.unpack_from("<6xB10xH2xH2xf", battle) for battle in battles]
    kinds, recharges, shots, places = zip(*tanks)
    assert kinds[0] == 1 and max(recharges) > 0 and shots[-1] > 0 and min(places) < places[0]


def test_from_first_start_through_every_solo_game():
    with Desktop() as desktop, launch(desktop, "--seed", "1") as (window, pipe):
        # Small, as the games are drawn in software.
        window.resize(1100, 480)
        pad = Gamepad(window, pipe, 0)
        window.find("Select")
        play_battleship(window, pad)
        play_anti_aircraft(window, pad)
        play_asteroids(window, pad)
        play_tic_tac_toe(window, pad)
        play_tank_wars(window, pad)


def choose_in_port(window, pad, *rows):
    """Goes down these rows and takes the last. Presses within one tick would count as one."""
    playfield = window.find("Playfield")
    for row in rows:
        pad.press(DOWN)
        window.wait_until(lambda: window.refresh(playfield).description.startswith(row), row)
    pad.press(A)


def read_tanks(melee):
    """The kind, the time to reload and the place of each of eight."""
    tanks = [struct.unpack_from("<B5xB8x8s", melee, 16 + 35 * seat) for seat in range(8)]
    return [(kinds >> 4, reload, place) for kinds, reload, place in tanks]


def test_eight_gamepads_in_one_tank_battle():
    with Desktop() as desktop:
        arguments = "--name", "Ada", "--play", "tank-wars", "--mode", "free-for-all"
        with launch(desktop, *arguments, "--seed", "1") as (window, pipe):
            window.find("Start", state="focused")
            pads = [Gamepad(window, pipe, number) for number in range(8)]
            window.click("20-Second Blitz")
            for pad in pads[:7]:
                pad.press(A)
                window.find(re.compile("picks a name"))
                pad.press(A)
                window.find(f"Gamepad {pad.number + 1}", role="label")
            # With no seat free, the last becomes Ada's.
            pads[7].press(A)
            window.find("Gamepad 8", role="label")
            window.click("Start")
            window.find("Pick your tank")
            for pad in pads[:3]:
                pad.press(RIGHT)
            for pad in pads:
                pad.press(A)

            window.wait_until_gone("Pick your tank")
            for pad in pads:
                pad.send("axis", STICK_Y, FULL)
                pad.send("axis", RIGHT_TRIGGER, FULL)
            window.find("Table")

            seats = list(zip(*map(read_tanks, read_replay(window, "tank-wars", "melee"))))
            assert [moments[-1][0] for moments in seats] == [0, 1, 1, 1, 0, 0, 0, 0]
            for _, reloads, places in (zip(*moments) for moments in seats):
                assert max(reloads) > 0 and len(set(places)) > 1


def test_a_voyage():
    directions = {"Up": UP, "Down": DOWN, "Left": LEFT, "Right": RIGHT}
    with Desktop() as desktop, launch(desktop, *VOYAGE) as (window, pipe):
        window.resize(640, 480)
        pad = Gamepad(window, pipe, 0)
        window.find("Start", state="focused")
        pad.press(A)
        follow_coach(
            window,
            lambda direction: pad.send("button", directions[direction], 1),
            lambda direction: pad.send("button", directions[direction], 0),
        )

        # The menu takes no presses just after a landing. That is over before this notice is.
        window.wait_until_gone("Job done")
        choose_in_port(window, pad, "Odd Job", "Engine", "Tank")
        window.find("50 credits")
        pad.press(LEFT)
        window.find("Buy Water")
        pad.press(A)
        window.find(re.compile("^Hold: 1 of 8"))
        pad.press(RIGHT)
        window.find("Launch")
        choose_in_port(window, pad, "Odd Job", "Engine", "Tank", "Laser", "Shield", "Launch")
        window.wait_until_gone("Launch")

        pad.send("button", B, 1)
        window.find("Close Map")
        pad.send("button", B, 0)
        pad.press(RIGHT)
        window.find(re.compile("^Course set for"))
        pad.press(A)
        window.wait_until_gone("Close Map")
        pad.reach("Battleship", BACK)


def test_menu_and_preferences():
    with Desktop() as desktop, launch(desktop) as (window, pipe):
        pad = Gamepad(window, pipe, 0, DUALSHOCK_4)
        window.find("✕")
        pad.press(START)
        window.find(role="menu item", state="focused")
        # Current GTK does not name the items, so they are counted from the end.
        pad.press(*[DOWN] * 20, UP, UP, UP)
        pad.reach("Your Name", A)
        pad.seek("Volume", DOWN)
        pad.press(LEFT, LEFT, DOWN, A, B)
        window.wait_until_gone("Preferences")
        settings = window.home / ".config/glib-2.0/settings/keyfile"
        window.wait_until(lambda: settings.exists() and "muted=true" in settings.read_text())
        assert round(float(re.search("volume=(.*)", settings.read_text())[1]), 2) == 0.6


def test_eight_gamepads_at_one_table():
    with Desktop() as desktop, launch(desktop, "--name", "Ada") as (window, pipe):
        first, *others = [Gamepad(window, pipe, number) for number in range(8)]
        first.steer_to("Asteroids: Party")
        first.send("button", A, 1)
        window.find("Gamepad 1", role="label")
        first.send("button", A, 0)
        for pad in others[:-1]:
            pad.press(A, RIGHT, A)
            window.find(f"Gamepad {pad.number + 1}", role="label")
        others[0].press(B)
        window.wait_until_gone("Gamepad 2", role="label")
        others[0].press(A, A)
        window.find("Gamepad 2", role="label")

        window.find("Start", state="focused")
        first.press(A)
        window.find("Pause", role="button")
        others[-1].press(A)
        first.reach("Cancel", BACK)
        first.reach("Leave", RIGHT)
        first.press(A)
        window.find("Gamepad 8", role="label")


def test_a_drop_down():
    with Desktop() as desktop, launch(desktop, "--host") as (window, pipe):
        pad = Gamepad(window, pipe, 0)
        window.activate("monitor")
        window.click("Filter")
        window.find("Everything", role="label")
        pad.press(RB, A)
        window.find(role="list item", state="focused")
        pad.move(DOWN)
        pad.press(A)
        window.wait_until(lambda: not window.find_all(role="list item", state="focused"))
        window.find("Connections", role="label")
        assert not window.find_all("Everything", role="label")


def test_a_quick_phrase():
    with Desktop() as desktop, launch(desktop, "--host") as (window, pipe):
        bo = desktop.connect(hosted_port(window), "Bo")
        window.find("Options for Bo")
        pad = Gamepad(window, pipe, 0)
        pad.steer_to("Quick Phrases")
        pad.reach("Good game!", A)
        pad.reach("Nice shot!", DOWN)
        pad.press(A)
        bo.receive("chat", text="Nice shot!")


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

        spare = Gamepad(window, pipe, 2)
        window.find("Gamepad 3 connected")
        spare.send("unplug")
        window.find("Gamepad 3 disconnected")
        # Had that paused the game, Start would now end the pause.
        first.press(START)
        window.find("Paused")
        first.press(START)
        window.wait_until_gone("Paused")

        second.send("unplug")
        window.find("Paused")
        Gamepad(window, pipe, 3).press(START)
        window.wait_until_gone("Paused")


def test_prompts_name_a_gamepad_that_is_not_the_first():
    with Desktop() as desktop, launch(desktop, "--play", "asteroids") as (window, pipe):
        gone = [Gamepad(window, pipe, number) for number in range(2)]
        third = Gamepad(window, pipe, 2, DUALSHOCK_4)
        for pad in gone:
            pad.send("unplug")
        window.find("✕", role="label")
        window.find("Options", role="label")
        third.press(A)
        window.find("Playfield")
        third.press(START)
        window.find("Press Options or click to go on.")

        third.leave_game()
        third.reach("Start", A)
        third.press(A)
        window.find(re.compile("^Pick a ship up with ✕"))
        third.send("unplug")
        window.find(re.compile("^Drag or click a ship"))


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
            pad.press(DOWN)
            assert window.wait_until(hear_calls, "the screen to be kept awake") == [IDLE]
            window.find(re.compile("^Battleship: "), state="focused")


main()
