# SPDX-License-Identifier: GPL-3.0-or-later

"""A whole evening, on five machines whose links lose 5% of all packets.

Ada hosts. Bo has two friends with gamepads, Cy a window, and Di and Ed phones; a television is the
big screen. They play an all-play cup, in which Ada's window is killed. SCREENSHOTS=FOLDER keeps
pictures of what each of them sees."""

import re
import struct
from contextlib import ExitStack

import gamepads
from gamepads import FULL, RIGHT_TRIGGER, STICK_Y, A, Gamepad
from harness import Network, wait_for
from harness.browser import SIDEWAYS, Browser
from harness.desktop import Desktop
from players import await_calm, containing, keep_picture, read_replay

LAPTOP, TELEVISION = (900, 600), (960, 540)
N_PLAYERS = 7
COURSE_UP = 6
CHAMPION = "Wins the Cup!|The Cup Is Shared!"
ROW = re.compile(r"^Place (\d): (\w+)\. Points: (\d+)\.")

# Every twentieth, so that no run is unluckier than another.
LOSS = """
add table bridge air
add chain bridge air forward { type filter hook forward priority 0; }
add rule bridge air forward numgen inc mod 20 0 counter drop
"""


class Evening:
    """Each window has a desktop of its own, so that all can hold keys at once."""

    def __init__(self, stack, prepare):
        self._stack = stack
        self._prepare = prepare
        self.network = stack.enter_context(Network())
        self._n_machines = 0
        self._den = self._add_machine()
        self.network.nft(LOSS)
        self._browser = stack.enter_context(Browser(self._add_machine()))
        self._host_desktop = self._add_desktop(LAPTOP)
        self._host_place = {"machine": self._den, "home": self._host_desktop.make_home()}
        self._host_place |= prepare(self._host_desktop)
        self.windows, self.phones, self.pads, self.screen = {}, {}, [], None

    def _add_machine(self):
        self._n_machines += 1
        machine = self.network.add_machine(f"192.0.2.{self._n_machines}/24")
        # Or a whole batch of TCP's packets would count as one.
        machine.ip("link set dev eth0 gso_max_segs 1")
        return machine

    def _add_desktop(self, size):
        return self._stack.enter_context(Desktop(*size))

    def launch_host(self):
        self.windows["Ada"] = self._host_desktop.launch(
            "--name", "Ada", "--seed", "1", animations=False, **self._host_place
        )
        return self.windows["Ada"]

    def launch_guests(self):
        bo, pipe = self._stack.enter_context(
            gamepads.launch(self._add_desktop(LAPTOP), "--name", "Bo", machine=self._add_machine())
        )
        cy = self._add_desktop(LAPTOP).launch(
            "--name", "Cy", machine=self._add_machine(), animations=False, dark=True
        )
        self.windows |= {"Bo": bo, "Cy": cy}
        self.pads = [Gamepad(bo, pipe, number) for number in range(2)]
        return bo, cy

    def launch_screen(self):
        desktop = self._add_desktop(TELEVISION)
        place = {"machine": self._add_machine(), **self._prepare(desktop)}
        self.screen = desktop.launch(
            "--screen", "--join", self._den.address, animations=False, **place
        )
        return self.screen

    def open_phone(self, name, url):
        self.phones[name] = self._browser.open(url, SIDEWAYS)
        return self.phones[name]

    def keep_pictures(self, moment):
        running = {name: window for name, window in self.windows.items() if window.running}
        for name, each in (running | self.phones | {"screen": self.screen}).items():
            keep_picture(each, f"evening-{moment}-{name}")


def gather(evening):
    ada = evening.launch_host()
    ada.click("Host")
    ada.click("Invite Phones")
    ada.click("Let Phones In")
    for window in evening.launch_guests():
        window.click("Join Ada")

    screen = evening.launch_screen()
    address = screen.find(re.compile(r"^192\.0\.2\.1:\d+$")).name
    code = screen.find(re.compile("^[B-Z]{6}$")).name
    for name in "Di", "Ed":
        phone = evening.open_phone(name, f"http://{address}/")
        phone.fill("code", code)
        phone.join(name)
    ada.find("2 phones have joined")
    screen.find("5 players")
    evening.keep_pictures("party")
    ada.press("Escape")
    ada.wait_until_gone("2 phones have joined")


def open_cup(evening):
    ada, bo, cy = evening.windows.values()
    ada.click("Party Cup")
    for mode in "Armada", "Defence", "Dogfight", "Storm":
        ada.click(mode)
    ada.fill("Rounds", "2\n")
    ada.click("Order and Modes")
    ada.click("20-Second Blitz")
    ada.click("Invite Everyone")

    for window in bo, cy:
        window.click("Go to the Cup")
        window.click("Join the Cup")
    bo.click("Add Players Here")
    for pad in evening.pads:
        pad.press(A)
        bo.find(containing("picks a name"))
        pad.press(A)
        bo.find(f"Gamepad {pad.number + 1}", role="label")
    for phone in evening.phones.values():
        phone.tap("^Go to the Cup")
        phone.tap("^Join the Cup")
    ada.find(f"{N_PLAYERS} Players")
    evening.keep_pictures("cup")
    ada.click("Start the Cup")


def begin_round(evening, number):
    """Returns when the countdown is over."""
    windows, phones = evening.windows.values(), evening.phones.values()
    for window in windows:
        window.find("Ready", role="button", state="focused")
    for phone in phones:
        phone.find("Watch the big screen")
    evening.keep_pictures(f"round{number}-ready")
    for phone in phones:
        phone.tap("^Ready")
    for window in windows:
        window.press("Return")

    # Fire picks a tank. Whoever is too late for that has been given one, and fires a shell.
    for window in windows:
        window.find("Playfield")
        window.press("Return")
    for pad in evening.pads:
        pad.press(A)
    for phone in phones:
        phone.touch(0, phone.locate("^(Heavy|Fire)$"))
        phone.lift()
    for phone in phones:
        phone.find("^Fire$")
        phone.find("^Watch the big screen$")


def drive_up_and_fire(windows=(), pads=(), phones=()):
    for window in windows:
        window.hold("Up", "Return")
    for pad in pads:
        pad.send("axis", STICK_Y, -FULL)
        pad.send("axis", RIGHT_TRIGGER, FULL)
    for phone in phones:
        phone.touch(0, (150, 260))
        phone.touch(0, (150, 220))
        phone.touch(1, phone.locate("^Fire$"))


def kill_and_resume(evening):
    """Nobody but Ada does anything to come back."""
    ada, bo, cy = evening.windows.values()
    ada.kill()
    for window in bo, cy:
        window.find(containing("Skirmish has stopped on the host’s computer"), role="label")
    for phone in evening.phones.values():
        phone.find("Reconnecting…$")
    drive_up_and_fire([bo, cy], evening.pads)

    ada = evening.launch_host()
    resume = re.compile("^Resume the Party")
    ada.find(resume)
    evening.keep_pictures("round2-outage")
    ada.click(resume)
    for phone in evening.phones.values():
        wait_for(lambda: not phone.read("Reconnecting…$"), "the phone to be back")
        drive_up_and_fire(phones=[phone])
    ada.find("Playfield")
    drive_up_and_fire([ada])


def end_round(evening, number):
    evening.keep_pictures(f"round{number}-play")
    for phone in evening.phones.values():
        phone.find("^Continue$")
        phone.lift()
    for pad in evening.pads:
        pad.send("axis", STICK_Y, 0)
        pad.send("axis", RIGHT_TRIGGER, -FULL - 1)
    for window in evening.windows.values():
        window.release("Up", "Return")
    evening.keep_pictures(f"round{number}-result")
    for window in evening.windows.values():
        window.find("Continue", role="button")
        await_calm(window)
        window.click("Continue")
    for phone in evening.phones.values():
        phone.tap("^Continue$")


def list_drivers(window, number):
    """The seats that drove up and fired in that round. See docs/games/tank-melee.md."""
    return {
        seat
        for melee in read_replay(window, "tank-wars", "melee", number)
        for seat in range(N_PLAYERS)
        for course, reload in [struct.unpack_from("<3xB2xB", melee, 16 + 35 * seat)]
        if course >> 4 == COURSE_UP and reload > 0
    }


def read_table(window, heading):
    """Each entrant's place and points, by name."""
    window.find(re.compile(heading))
    rows = (ROW.search(row.name).groups() for row in window.find_all(ROW))
    return {name: (int(place), int(points)) for place, name, points in rows}


def hold_evening(prepare=lambda desktop: {}):
    """prepare gives what else Desktop.launch() needs to start the host and the big screen."""
    with ExitStack() as stack:
        evening = Evening(stack, prepare)
        gather(evening)
        open_cup(evening)
        cy = evening.windows["Cy"]

        begin_round(evening, 1)
        drive_up_and_fire(evening.windows.values(), evening.pads, evening.phones.values())
        assert not cy.find_all("Pause", role="button"), "the host would refuse it"
        end_round(evening, 1)
        assert len(list_drivers(cy, 1)) == N_PLAYERS
        half_time = read_table(cy, "^All-Play · Round 2 of 2")

        begin_round(evening, 2)
        kill_and_resume(evening)
        end_round(evening, 2)
        assert len(list_drivers(cy, 2)) == N_PLAYERS

        table = read_table(evening.screen, CHAMPION)
        assert len(table) == N_PLAYERS
        for window in evening.windows.values():
            assert read_table(window, CHAMPION) == table
        for name, (_, points) in table.items():
            assert 2 <= points - half_time[name][1] <= 10
        for name, phone in evening.phones.items():
            (place, points), (_, earlier) = table[name], half_time[name]
            phone.find(f"^You took place {place} of {N_PLAYERS}")
            phone.find(rf"^{earlier} \+ {points - earlier}$")
        evening.keep_pictures("podium")
        assert int(re.search(r"packets (\d+)", evening.network.nft("list ruleset"))[1]) > 0
