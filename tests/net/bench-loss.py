# SPDX-License-Identifier: GPL-3.0-or-later

"""Usage: bench-loss.py [SECONDS]

Tank Wars on a bad network, over TCP and over datagrams at the same time. Each case lasts SECONDS
(90). It prints the table in docs/performance.md, and exits non-zero if a goal is missed."""

import bisect
import random
import socket
import sys
import time
from dataclasses import dataclass
from itertools import pairwise

from harness import BUILD, Network, Session

DRIVER = BUILD / "tests/net/driver"
HOST, WITNESS_PORT = "192.0.2.1", 4000
GUESTS = {"TCP": "192.0.2.2", "datagrams": "192.0.2.3"}
SECONDS_PER_BLACK_OUT = 2.5

# The kernel ends a black-out, when the set's element times out.
SWITCH = f"""
add table bridge air
add set bridge air dark {{ type ether_type; flags timeout; }}
add chain bridge air loss
add chain bridge air forward {{ type filter hook forward priority 0; }}
add rule bridge air forward ether type @dark drop
add rule bridge air forward ip saddr {GUESTS["TCP"]} ip protocol udp drop
add rule bridge air forward ether type ip jump loss
"""


def call_witness() -> None:
    with socket.socket(type=socket.SOCK_DGRAM) as caller:
        while True:
            caller.sendto(b"", (HOST, WITNESS_PORT))
            time.sleep(0.001)


def be_witness() -> None:
    """Prints when each black-out ended, to within the millisecond between two calls."""
    with socket.socket(type=socket.SOCK_DGRAM) as witness:
        witness.bind((HOST, WITNESS_PORT))
        witness.recv(1)
        while True:
            before = get_time()
            witness.recv(1)
            if get_time() - before > 280:
                print(get_time(), flush=True)


def get_time() -> float:
    """In milliseconds, as all times here."""
    return time.monotonic() * 1000


def get_99th(values: list[float]) -> float:
    return sorted(values)[int(0.99 * len(values))]


@dataclass
class Play:
    views: list[float]
    # When each was sent, and when a view showed it.
    inputs: list[tuple[float, float]]

    @classmethod
    def read(cls, lines: list[str], start: float, end: float) -> "Play":
        events = [[int(word) / 1000 for word in line.split()[1:]] for line in lines]
        if events[-1][-1] < end:
            raise RuntimeError("play has stopped")
        events = [times for times in events if start <= times[0] < end]
        return cls(
            [times[0] for times in events if len(times) == 1],
            [(times[0], times[1]) for times in events if len(times) == 2],
        )

    @property
    def gaps(self) -> list[float]:
        return [later - earlier for earlier, later in pairwise(self.views)]

    @property
    def delays(self) -> list[float]:
        return [shown - sent for sent, shown in self.inputs]

    @property
    def stalls_a_minute(self) -> float:
        return sum(gap > 110 for gap in self.gaps) * 60000 / sum(self.gaps)

    def wait_for_views(self, ends: list[float]) -> list[float]:
        # A view may have come just before the witness's call.
        return [max(self.views[bisect.bisect(self.views, end - 5)] - end, 0) for end in ends]

    def wait_for_inputs(self, ends: list[float]) -> list[float]:
        """From each end until a view shows the last input that was made in the dark."""
        return [max(shown for sent, shown in self.inputs if sent < end) - end for end in ends]


def report_loss(case: str, plays: dict[str, Play]) -> None:
    for name, play in plays.items():
        print(
            f"| {case} | {name} | {len(play.gaps) * 1000 / sum(play.gaps):.1f}"
            f" | {get_99th(play.gaps):.0f}, {max(play.gaps):.0f} | {play.stalls_a_minute:.1f}"
            f" | {get_99th(play.delays):.0f}, {max(play.delays):.0f} |"
        )


def report_black_outs(plays: dict[str, Play], ends: list[float]) -> None:
    print(f"\n| After each of {len(ends)} black-outs | First view: median, longest", end="")
    print(" | Input shown: median, longest |\n|---|---|---|")
    for name, play in plays.items():
        waits = sorted(play.wait_for_views(ends)), sorted(play.wait_for_inputs(ends))
        cells = (f"{each[len(each) // 2]:.0f}, {each[-1]:.0f}" for each in waits)
        print(f"| {name} | {' | '.join(cells)} |")


def cause_black_outs(network: Network, seconds: float) -> None:
    """At uneven times, so that they end at any point between two views."""
    chance = random.Random(1)
    for _ in range(int(seconds / SECONDS_PER_BLACK_OUT)):
        network.nft("add element bridge air dark { ip timeout 300ms }")
        time.sleep(SECONDS_PER_BLACK_OUT + chance.uniform(-0.1, 0.1))


def measure(seconds: float) -> bool:
    with Network() as network, Session() as session:
        den = network.add_machine(f"{HOST}/24")
        guests = {name: network.add_machine(f"{address}/24") for name, address in GUESTS.items()}
        for machine in den, *guests.values():
            # Or a whole batch of TCP's packets would be dropped as one.
            machine.ip("link set dev eth0 gso_max_segs 1")
        network.nft(SWITCH)

        drivers = {}
        for name, machine in guests.items():
            address = f"{HOST}:{session.start_server('--port', '0', machine=den).port}"
            session.start(DRIVER, address, machine=den)
            drivers[name] = session.start(DRIVER, address, machine=machine)
        for driver in drivers.values():
            driver.wait_for_line("^input ")

        times = [get_time()]
        time.sleep(seconds / 6)
        times.append(get_time())
        network.nft("add rule bridge air loss numgen random mod 10 0 drop")
        time.sleep(seconds)
        times.append(get_time())
        network.nft("flush chain bridge air loss")

        witness = session.start(sys.executable, __file__, "be-witness", machine=den)
        session.start(sys.executable, __file__, "call-witness", machine=guests["datagrams"])
        time.sleep(3)
        cause_black_outs(network, seconds)
        times.append(get_time())
        time.sleep(1)

        ends = [float(line) for line in witness.lines]
        clean, lossy, dark = (
            {name: Play.read(driver.lines, start, end) for name, driver in drivers.items()}
            for start, end in pairwise(times)
        )

    print("| Each way | Over | Views a second | Gap between views: 99%, longest", end="")
    print(" | Stalls over 110 ms a minute | Input to effect: 99%, longest |\n" + "|---" * 6 + "|")
    report_loss("No loss", clean)
    report_loss("10% loss", lossy)
    report_black_outs(dark, ends)
    return (
        lossy["datagrams"].stalls_a_minute <= 2
        and get_99th(lossy["datagrams"].delays) <= 70
        and max(dark["datagrams"].wait_for_views(ends) + dark["datagrams"].wait_for_inputs(ends))
        <= 50
    )


if sys.argv[1:] == ["be-witness"]:
    be_witness()
elif sys.argv[1:] == ["call-witness"]:
    call_witness()
elif not measure(float(sys.argv[1]) if sys.argv[1:] else 90):
    sys.exit("A goal is missed.")
