# SPDX-License-Identifier: GPL-3.0-or-later

"""Discovery between machines, and between programs on one."""

import re
import signal

from harness import Network, Session, main, wait_for
from probes import Browser, announce


def test_host_appears_changes_and_says_goodbye():
    with Network() as network, Session() as session:
        den, attic = network.add_machine("192.0.2.1/24"), network.add_machine("192.0.2.2/24")
        browser = Browser(session, attic)
        host = announce(session, den, "李雷 <b>%s", port=4000, identity="den")

        addresses = browser.wait_for_addresses("李雷 <b>%s", 2)
        assert addresses[0] == "192.0.2.1:4000"
        assert re.fullmatch(r"\[fe80::[0-9a-f:]+%\d+\]:4000", addresses[1])
        (found,) = browser.state()["hosts"]
        assert (found["identity"], found["protocol"]) == ("den", 1)
        assert (found["players"], found["locked"]) == (0, False)

        host.send_signal(signal.SIGUSR1)
        browser.process.wait_for_line('"players":1.*"locked":true')

        # Without a goodbye the host would stay for at least seven seconds.
        count = len(browser.process.lines)
        host.stop()
        wait_for(lambda: '"hosts":[]' in "".join(browser.process.lines[count:]), "a goodbye", 6)


def test_host_that_vanishes_goes_and_a_living_one_stays():
    with Network() as network, Session() as session:
        den, attic = network.add_machine("192.0.2.1/24"), network.add_machine("192.0.2.2/24")
        announce(session, den, "Ada", port=4000)
        doomed = announce(session, den, "Bo", port=4001)
        browser = Browser(session, attic)
        browser.wait_for_names("Ada", "Bo")
        count = len(browser.process.lines)
        doomed.kill()
        browser.wait_for_names("Ada")
        assert all("Ada" in line for line in browser.process.lines[count:])


def test_one_machine_with_no_network():
    with Network() as network, Session() as session:
        laptop = network.add_machine()
        first = Browser(session, laptop)
        announce(session, laptop, "Ada", port=4000, identity="same")
        announce(session, laptop, "Bo", port=4001, identity="same")
        for browser in first, Browser(session, laptop):
            hosts = browser.wait_for_names("Ada", "Bo")
            assert hosts["Bo"]["addresses"] == ["127.0.0.1:4001"]
            assert not browser.state()["has-network"]
            assert browser.state()["addresses"] == []


def test_interfaces_come_and_go():
    with Network() as network, Session() as session:
        den, attic = network.add_machine(), network.add_machine()
        attic.ip("link set dev lo down")
        announce(session, den, "Ada")
        browser = Browser(session, attic)
        assert browser.state() == {"hosts": [], "has-network": False, "addresses": []}

        network.plug(den, "192.0.2.1/24")
        network.plug(attic, "192.0.2.2/24")
        browser.wait_for_names("Ada")
        assert browser.state()["has-network"]

        attic.ip("link set dev eth0 down")
        wait_for(lambda: not browser.state()["has-network"], "the network to go")


def test_several_interfaces():
    with Network() as network, Session() as session:
        den = network.add_machine()
        network.plug(den, "203.0.113.1/24", interface="docker0", switch="containers")
        network.plug(den, "2001:db8::1/64", "192.0.2.1/24")
        network.plug(den, "198.51.100.1/24", interface="wlan0", switch="air")
        wired, wireless = network.add_machine("192.0.2.2/24"), network.add_machine()
        network.plug(wireless, "198.51.100.2/24", switch="air")
        announce(session, den, "Everywhere", port=4000)
        announce(session, den, "Wired", port=4001, address="192.0.2.1")
        announce(session, den, "Private", port=4002, address="127.0.0.1")

        hosts = Browser(session, wired).wait_for_names("Everywhere", "Wired")
        assert hosts["Wired"]["addresses"] == ["192.0.2.1:4001"]
        addresses = Browser(session, wireless).wait_for_addresses("Everywhere", 2)
        assert addresses[0] == "198.51.100.1:4000"

        own = Browser(session, den)
        own.wait_for_names("Everywhere", "Wired", "Private")
        addresses = own.state()["addresses"]
        assert addresses == ["192.0.2.1", "198.51.100.1", "2001:db8::1", "203.0.113.1"]


def test_ipv6_alone():
    with Network() as network, Session() as session:
        den, attic = network.add_machine("2001:db8::1/64"), network.add_machine("2001:db8::2/64")
        announce(session, den, "Ada", address="2001:db8::1")
        assert Browser(session, attic).wait_for_addresses("Ada", 1) == ["[2001:db8::1]:26480"]


def test_guest_behind_a_firewall():
    with Network() as network, Session() as session:
        den, attic = network.add_machine("192.0.2.1/24"), network.add_machine("192.0.2.2/24")
        attic.raise_firewall()
        host = announce(session, den, "Ada")
        # This one shares the host's port, and may get the packets that are addressed to it.
        Browser(session, den)
        browser = Browser(session, attic)
        assert browser.wait_for_addresses("Ada", 1) == ["192.0.2.1:26480"]

        host.stop()
        wait_for(lambda: not browser.state()["hosts"], "a goodbye", 6)


def test_host_behind_a_firewall():
    with Network() as network, Session() as session:
        den, attic = network.add_machine("192.0.2.1/24"), network.add_machine("192.0.2.2/24")
        den.raise_firewall()
        announce(session, den, "Ada")
        assert Browser(session, attic).wait_for_addresses("Ada", 2)[0] == "192.0.2.1:26480"


main()
