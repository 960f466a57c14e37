# SPDX-License-Identifier: GPL-3.0-or-later

"""Battleship over a link that goes for 20 seconds in mid-game."""

from harness import Network, main
from harness.desktop import Desktop
from outage import drop_link, open_two_machines
from players import start_battle, take_turn


def test_battleship_goes_on():
    with Network() as network, Desktop() as desktop:
        host, guest, laptop = open_two_machines(network, desktop, "--play", "battleship")
        for window in host, guest:
            window.click("Find a Match")
        gunners = start_battle(guest, host)
        for _ in range(3):
            take_turn(gunners)

        drop_link(host, guest, laptop)
        while take_turn(gunners):
            pass
        assert ["You have won" in gunner.status() for gunner in gunners] == [True, False]
        assert min(gunner.shots for gunner in gunners) >= 16


main()
