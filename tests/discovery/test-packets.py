# SPDX-License-Identifier: GPL-3.0-or-later

"""The packets of docs/discovery.md, written by hand: good, bad and too many."""

import struct
import sys

from harness import Network, Session, main
from probes import Browser, announce

HERE, BYE = 2, 3

# Its arguments are SOURCE=PACKET. If the last is an ask, it prints the answer.
SEND = """
import socket, sys, time
for argument in sys.argv[1:]:
    source, digits = argument.split("=")
    packet = bytes.fromhex(digits)
    link = socket.socket(type=socket.SOCK_DGRAM)
    link.bind((source, 0))
    link.sendto(packet, ("192.0.2.254", 26480))
    time.sleep(0.002)
if packet == b"SKIRMISH\\1\\1":
    link.settimeout(30)
    print(link.recv(1024).hex())
"""


def packet(name, kind=HERE, version=1, port=4000, identity=None, protocol=1, players=0, flags=0):
    texts = [name if identity is None else identity, name, b"den"]
    head = struct.pack(">8sBBHHHB", b"SKIRMISH", version, kind, port, protocol, players, flags)
    return head + b"".join(bytes([len(text)]) + text for text in texts)


def send_from_each(machine, pairs):
    arguments = [f"{source}={data.hex()}" for source, data in pairs]
    return bytes.fromhex(machine.run(sys.executable, "-Sc", SEND, *arguments))


def send(machine, *packets, source="192.0.2.1"):
    return send_from_each(machine, [(source, each) for each in packets])


def add_machines(network):
    return network.add_machine("192.0.2.1/24"), network.add_machine("192.0.2.254/24")


def test_answer_is_as_documented():
    with Network() as network, Session() as session:
        asker, den = add_machines(network)
        announce(session, den, "Ada", port=0x1234, identity="key")
        answer = send(asker, b"SKIRMISH\1\1")
        start = b"SKIRMISH\1\2\x12\x34\0\1\0\0\0\3key\3Ada"
        assert answer.startswith(start)
        assert answer[len(start)] == len(answer) - len(start) - 1


def test_bad_packets_change_nothing():
    with Network() as network, Session() as session:
        sender, attic = add_machines(network)
        browser = Browser(session, attic)
        whole = packet(b"Cut")
        send(sender, *(whole[:size] for size in range(len(whole))), b"\xff" * 1400)
        send(sender, packet(b"Later", version=2), packet(b"Odd", kind=9), b"X" + whole[1:])
        send(sender, packet(b"Nowhere", port=0), packet(b"Nobody", identity=b" "))
        sender.ip("address add 198.51.100.1/24 dev eth0")
        attic.ip("route add default dev eth0")
        send(sender, packet(b"Routed"), source="198.51.100.1")

        send(sender, packet(b"Good", protocol=7, players=300, flags=0x81) + b"more to come")
        good = browser.wait_for_names("Good")["Good"]
        assert (good["protocol"], good["players"], good["locked"]) == (7, 300, True)
        assert good["machine"] == "den"


def test_names_are_made_safe():
    with Network() as network, Session() as session:
        sender, attic = add_machines(network)
        browser = Browser(session, attic)
        send(sender, packet(b" A\nB\xff\x1b" + "\u202e".encode() + b"c" * 200, identity=b"key"))
        browser.process.wait_for_line("key")
        name = browser.state()["hosts"][0]["name"]
        assert name.startswith("A B") and name.isprintable() and len(name) == 63

        send(sender, packet(b"Renamed", identity=b"key"))
        browser.wait_for_names("Renamed")


def test_only_the_host_can_say_its_goodbye():
    with Network() as network, Session() as session:
        sender, attic = add_machines(network)
        sender.ip("address add 192.0.2.2/24 dev eth0")
        browser = Browser(session, attic)
        send(sender, packet(b"Ada"))
        send(sender, packet(b"Ada", kind=BYE), packet(b"Bo"), source="192.0.2.2")
        browser.wait_for_names("Ada", "Bo")


def test_list_is_bounded():
    with Network() as network, Session() as session:
        sender, attic = add_machines(network)
        browser = Browser(session, attic)
        flood = []
        for number in range(1, 10):
            source = f"192.0.2.{number}"
            sender.ip(f"address replace {source}/24 dev eth0")
            flood += [(source, packet(b"%d-%d" % (number, i))) for i in range(20)]
        send_from_each(sender, flood + [("192.0.2.1", packet(b"Last", identity=b"1-0"))])
        browser.process.wait_for_line("Last")

        addresses = [host["addresses"][0] for host in browser.state()["hosts"]]
        assert len(addresses) == 128
        assert addresses.count("192.0.2.1:4000") == 16


main()
