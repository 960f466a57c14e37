# SPDX-License-Identifier: GPL-3.0-or-later

"""Battleship over a link that goes for 20 seconds in mid-game."""

from harness import Network, main
from harness.desktop import Desktop
from outage import drop_link, open_two_machines
from players import Gunner, take_turn


def test_battleship_goes_on():
    with Network() as network, Desktop() as desktop:
        host, guest, laptop = open_two_machines(network, desktop, "--play", "battleship")
        for button in "Find a Match", "Ready":
            host.click(button)
            guest.click(button)
        gunners = [Gunner(host), Gunner(guest)]
        for _ in range(3):
            take_turn(gunners)

        drop_link(host, guest, laptop)
        while take_turn(gunners):
            pass
        assert sorted("You have won" in gunner.status() for gunner in gunners) == [False, True]
        assert min(gunner.shots for gunner in gunners) >= 16


main()
