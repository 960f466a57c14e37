# SPDX-License-Identifier: GPL-3.0-or-later

"""Two windows on two machines, and a link between them that goes with no goodbye."""

import re
import time

from harness import Machine, Network
from harness.desktop import Desktop
from harness.window import Window
from players import await_chat, containing, say

OUTAGE = 20


def open_two_machines(
    network: Network, desktop: Desktop, *arguments: str
) -> tuple[Window, Window, Machine]:
    """Ada's window, which hosts; Bo's, which has joined it; and Bo's machine."""
    den = network.add_machine("192.0.2.1/24")
    laptop = network.add_machine("192.0.2.2/24")

    def launch(machine: Machine, *own: str) -> Window:
        return desktop.launch(*own, *arguments, machine=machine, size=(900, 600), animations=False)

    host = launch(den, "--name", "Ada", "--host")
    host.find("1 Player Here")
    return host, launch(laptop, "--name", "Bo", "--join", den.address), laptop


def drop_link(host: Window, guest: Window, laptop: Machine) -> None:
    """The outage is the test's input, which is why it is measured in seconds."""
    end = time.monotonic() + OUTAGE
    laptop.nft(
        "add table inet air\n"
        "add chain inet air in { type filter hook input priority 0; policy drop; }\n"
        "add chain inet air out { type filter hook output priority 0; policy drop; }\n"
    )
    say(guest, "are you there?")
    host.find("Bo has lost the connection. You win unless they come back.", role="label")
    host.find(re.compile(r"^0:\d\d$"))
    guest.find(containing("Reconnecting…"), role="label")
    say(host, "come back!")
    time.sleep(max(0, end - time.monotonic()))

    laptop.nft("delete table inet air")
    for window in host, guest:
        await_chat(window, "come back!")
        chat = await_chat(window, "are you there?")
        assert chat.count("come back!") == chat.count("are you there?") == 1
    host.wait_until_gone(containing("lost the connection"), role="label")
