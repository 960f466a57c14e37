# SPDX-License-Identifier: GPL-3.0-or-later

"""How soon a match of Tank Wars stops for a guest whose address changes, and goes on again."""

import json
import sys
import time

from harness import BUILD, Network, Session

ROBOT = BUILD / "tests/host/robot"
QUEUE = {"type": "queue", "game": "tank-wars", "mode": "deathmatch", "options": {"time": "300"}}
ROUNDS = 10


def await_text(robot, start, *texts):
    """The time at which the robot has printed these, in this order, after position start."""
    for text in texts:
        while (found := robot.output.find(text, start)) < 0:
            robot.check_running()
            time.sleep(0.005)
        start = found
    return time.monotonic()


def change_address(machine, rival, number, gap):
    """Seconds from the old address going to the pause, and from the new one to the countdown."""
    await_text(rival, len(rival.output), '"countdown":0')
    start, removed = len(rival.output), time.monotonic()
    machine.ip("-4 address flush dev eth0")
    paused = await_text(rival, start, '"state":"away"') if gap else None
    time.sleep(max(0, removed + gap - time.monotonic()))
    added = time.monotonic()
    machine.ip(f"address add 192.0.2.{number}/24 dev eth0")
    paused = paused or await_text(rival, start, '"state":"away"')
    return paused - removed, await_text(rival, start, '"state":"back"') - added


def measure(gap):
    with Network() as network, Session() as session:
        den, attic = network.add_machine("192.0.2.1/24"), network.add_machine("192.0.2.2/24")
        session.start_server("--no-discovery", machine=den)
        rival, _ = (
            session.start(ROBOT, den.address, name, "easy", json.dumps(QUEUE), machine=machine)
            for name, machine in (("Ada", den), ("Bo", attic))
        )
        rival.wait_for_line('"tick":[1-9]')
        times = [change_address(attic, rival, 10 + number, gap) for number in range(ROUNDS)]
    return [max(column) for column in zip(*times)]


def main():
    print("| The new address comes | Until the pause | From then until the countdown |\n|---|---|---|")
    longest = 0
    for title, gap in ("at once", 0), ("2 s later", 2):
        pause, back = measure(gap)
        print(f"| {title} | {pause:.2f} s | {back:.2f} s |")
        longest = max(longest, pause)
    return longest > 1


sys.exit(main())
