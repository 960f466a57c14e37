# SPDX-License-Identifier: GPL-3.0-or-later

"""A link that goes for 20 seconds in mid-game, with no goodbye."""

import re
import time

from harness import Network, main
from harness.desktop import Desktop
from players import Gunner, await_chat, containing, say, take_turn

OUTAGE = 20


def meet(network, desktop, *game):
    den = network.add_machine("192.0.2.1/24")
    laptop = network.add_machine("192.0.2.2/24")
    options = {"size": (900, 560), "animations": False}
    host = desktop.launch("--name", "Ada", "--host", *game, machine=den, **options)
    host.click("Find a Match")
    host.find("Waiting for Players")
    guest = desktop.launch("--name", "Bo", "--join", den.address, *game, machine=laptop, **options)
    guest.click("Find a Match")
    return host, guest, laptop


def drop_link(host, guest, laptop):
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


def test_battleship_goes_on():
    with Network() as network, Desktop() as desktop:
        host, guest, laptop = meet(network, desktop, "--play", "battleship")
        for window in host, guest:
            window.click("Ready")
        gunners = [Gunner(host), Gunner(guest)]
        for _ in range(3):
            take_turn(gunners)

        drop_link(host, guest, laptop)
        while take_turn(gunners):
            pass
        assert sorted("You have won" in gunner.status() for gunner in gunners) == [False, True]
        assert min(gunner.shots for gunner in gunners) >= 16


main()
