# SPDX-License-Identifier: GPL-3.0-or-later

"""Datagrams between real machines, where discovery and other hosts have the same port open."""

import re

from harness import BUILD, Network, Session, main, wait_for

DRIVER = BUILD / "tests/net/driver"

COUNT_VIEWS = """
add table inet count
add chain inet count input { type filter hook input priority 0; }
add rule inet count input ip saddr 192.0.2.1 udp sport 26480 meta length > 250 counter
add rule inet count input ip6 saddr fe80::1 udp sport 26480 meta length > 250 counter
"""


def test_two_hosts_share_the_port_behind_the_firewall_of_the_manual():
    with Network() as network, Session() as session:
        den = network.add_machine("192.0.2.1/24", "fe80::1/64")
        attic = network.add_machine("192.0.2.2/24")
        den.raise_firewall()
        attic.raise_firewall()
        for machine in den, attic:
            machine.nft("add rule inet firewall input meta l4proto ipv6-icmp accept")
        den.nft(
            "add rule inet firewall input tcp dport { 26480, 4000 } accept\n"
            "add rule inet firewall input udp dport 26480 accept"
        )
        attic.nft(COUNT_VIEWS)
        session.start_server(machine=den)
        session.start_server("--port", "4000", machine=den)
        addresses = 2 * [den.address, "[fe80::1%eth0]:4000"]
        drivers = [session.start(DRIVER, address, machine=attic) for address in addresses]

        def count_views():
            table = attic.nft("list table inet count")
            return [int(number) for number in re.findall(r"packets (\d+)", table)]

        for driver in drivers:
            driver.wait_for_line("^input ")
        wait_for(lambda: min(count_views()) > 30, "views as datagrams, over IPv4 and IPv6")


main()
