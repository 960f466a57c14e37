# SPDX-License-Identifier: GPL-3.0-or-later

"""The addresses that a host tells its guests, as the machine's networks change."""

from harness import Network, Session, main, wait_for
from probes import PROBE


def follow(session, machine, address, port=26480):
    """A function that waits until the probe's last line is the one that it is given."""
    probe = session.start(PROBE, "addresses", address, str(port), machine=machine)
    return lambda line: wait_for(lambda: probe.lines[-1:] == [line], line)


def test_they_follow_a_change():
    with Network() as network, Session() as session:
        den = network.add_machine("192.0.2.1/24")
        everywhere = follow(session, den, "::")
        one = follow(session, den, "192.0.2.1", 4000)
        everywhere("everywhere: 192.0.2.1")
        one("one: 192.0.2.1:4000")

        den.ip("address del 192.0.2.1/24 dev eth0")
        everywhere("everywhere: ")
        one("one: ")
        den.ip("address add 192.0.2.9/24 dev eth0")
        everywhere("everywhere: 192.0.2.9")
        den.ip("link set dev eth0 down")
        everywhere("everywhere: ")


def test_the_default_route_comes_first():
    with Network() as network, Session() as session:
        den = network.add_machine()
        network.plug(den, "198.51.100.1/24", interface="tap0", switch="vpn")
        network.plug(den, "192.0.2.1/24", "2001:db8::1/64")
        shown = follow(session, den, "::")
        shown("everywhere: 198.51.100.1 192.0.2.1 2001:db8::1")

        den.ip("route add default via 2001:db8::ff")
        shown("everywhere: 192.0.2.1 2001:db8::1 198.51.100.1")
        den.ip("route add default via 198.51.100.254 metric 600")
        shown("everywhere: 198.51.100.1 192.0.2.1 2001:db8::1")
        den.ip("route add default via 192.0.2.254 metric 90")
        shown("everywhere: 192.0.2.1 2001:db8::1 198.51.100.1")
        follow(session, den, "0.0.0.0")("everywhere: 192.0.2.1 198.51.100.1")


def test_loopback_is_known_as_such():
    with Network() as network, Session() as session:
        den = network.add_machine("192.0.2.1/24")
        follow(session, den, "127.0.0.2")("loopback: 127.0.0.2")
        follow(session, den, "::1", 4000)("loopback: [::1]:4000")


main()
