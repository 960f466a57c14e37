# SPDX-License-Identifier: GPL-3.0-or-later

"""Windows on machines of their own: finding, joining, and why that may fail."""

import socket

from harness import Network, main
from harness.desktop import Desktop
from players import containing, join


def launch(desktop, machine, *arguments):
    return desktop.launch(*arguments, machine=machine, size=(1000, 760), animations=False)


def test_finding_a_host_through_firewalls():
    with Network() as network, Desktop() as desktop:
        den = network.add_machine("192.0.2.1/24")
        laptop = network.add_machine("192.0.2.2/24")
        laptop.raise_firewall()
        guest = launch(desktop, laptop, "--name", "Bo")
        guest.find(containing("a firewall or guest Wi-Fi may be hiding them"))
        laptop.drop_firewall()

        host = launch(desktop, den, "--name", "Ada", "--host")
        host.find("Hosting at 192.0.2.1")
        guest.find("Ada", role="label")
        laptop.raise_firewall()
        guest.click("Join")
        guest.find("Connected to Ada")
        host.find("2 Players Here")
        laptop.drop_firewall()

        # No resolver knows this name: it comes from discovery.
        guest.click("Log Off")
        guest.find("Ada", role="label")
        guest.click("Join…")
        join(guest, f"{socket.gethostname().upper()}.local:26480")
        guest.click("Log Off")

        den.raise_firewall()
        guest.click("Join")
        guest.click("Cancel")
        guest.click("Join")
        guest.find(containing("timed out"), role="label")
        guest.find("sudo ufw allow 26480/tcp && sudo ufw allow 26480/udp")
        guest.find("sudo firewall-cmd --add-port=26480/tcp --add-port=26480/udp")

        den.drop_firewall()
        guest.click("Back to the Lobby")
        guest.find("Ada", role="label")
        host.stop()
        guest.find("Nobody is hosting yet")


def test_the_lobby_follows_the_addresses_of_its_host():
    with Network() as network, Desktop() as desktop:
        den = network.add_machine()
        network.plug(den, "198.51.100.1/24", interface="tap0", switch="vpn")
        network.plug(den, "192.0.2.1/24")
        den.ip("route add default via 192.0.2.254")
        window = launch(desktop, den, "--host")
        window.find("Hosting at 192.0.2.1")
        window.find("Friends can join from their lobby")
        assert not window.find_all("198.51.100.1")
        window.click("Other Addresses")
        window.find("198.51.100.1", role="label")

        # The list is still open, and goes with its row.
        den.ip("address del 192.0.2.1/24 dev eth0", "address add 192.0.2.9/24 dev eth0")
        den.ip("route replace default via 192.0.2.254")
        window.find("Hosting at 192.0.2.9")
        den.ip("link set dev tap0 down")
        window.wait_until_gone("Other Addresses")
        den.ip("link set dev eth0 down")
        window.find("Hosting, but on no network")


def test_no_network_at_all():
    with Network() as network, Desktop() as desktop:
        machine = network.add_machine()
        window = launch(desktop, machine)
        window.find("This computer is on no network")

        window.click("Join…")
        for address, cause in [
            ("192.0.2.1", "not on a network that leads to 192.0.2.1"),
            ("skirmish://den-pc/", "no computer named “den-pc”"),
            ("::1", "refused the connection"),
        ]:
            join(window, address)
            window.find(containing(cause), role="label")

        desktop.start_server("--name", "Den", machine=machine)
        join(window, "[::1]:26480")
        window.click("Log Off")
        window.click("Battleship")
        window.press("space")
        window.find("Ready")


main()
