# SPDX-License-Identifier: GPL-3.0-or-later

"""Test machines: network namespaces that are joined to each other and to nothing else."""

import os
import shutil
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from .process import Command, Process, run
from .runner import Skip

_ROOT = os.geteuid() == 0
_PATH = os.environ["PATH"] + ":/usr/sbin:/sbin"

_FIREWALL = """
add table inet firewall
add chain inet firewall input { type filter hook input priority 0; policy drop; }
add rule inet firewall input iif lo accept
add rule inet firewall input ct state established,related accept
"""


def _find(tool: str) -> str:
    path = shutil.which(tool, path=_PATH)
    if path is None:
        raise Skip(f"{tool} is not installed")
    return path


class Machine:
    """It starts with only loopback. address is the first IPv4 address that it was given."""

    def __init__(self, holder: Process) -> None:
        holder.wait_for_line("ready")
        self.pid = holder.pid
        self.address = ""
        self.prefix = ["nsenter", f"--target={self.pid}", "--net"]
        if not _ROOT:
            self.prefix += ["--user", "--preserve-credentials"]
        self.ip("link set dev lo up")

    def run(self, *command: str | Path) -> str:
        return run(*self.prefix, *command)

    def ip(self, *commands: str) -> None:
        """Runs ip commands, such as "link set dev eth0 down"."""
        for command in commands:
            self.run(_find("ip"), *command.split())

    def nft(self, rules: str) -> str:
        return self.run(_find("nft"), rules)

    def raise_firewall(self) -> None:
        """Drops everything incoming but answers, as a desktop's firewall does."""
        self.nft(_FIREWALL)

    def drop_firewall(self) -> None:
        self.nft("delete table inet firewall")


class Network:
    """Switches that machines are plugged into. It skips the test if none can be made."""

    def __init__(self) -> None:
        self._stack = ExitStack()
        self._switches: set[str] = set()
        self._n_cables = 0
        options = [] if _ROOT else ["--map-root-user"]
        try:
            run("unshare", "--net", *options, "true")
        except RuntimeError as error:
            raise Skip("network namespaces cannot be made here") from error
        self._hub = self._hold([], options)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def _hold(self, prefix: Command, options: Command) -> Machine:
        holder = Process(
            ["sh", "-c", "echo ready; exec sleep infinity"],
            prefix=[*prefix, "unshare", "--net", *options],
        )
        return Machine(self._stack.enter_context(holder))

    def nft(self, rules: str) -> str:
        """Rules of the bridge family act between the machines, where no sender sees the loss.

        Those made before the first machine is plugged in may never act."""
        return self._hub.nft(rules)

    def add_machine(self, *addresses: str) -> Machine:
        """A new machine, plugged in if it has addresses, such as "192.0.2.1/24"."""
        machine = self._hold(self._hub.prefix, [])
        if addresses:
            self.plug(machine, *addresses)
        return machine

    def plug(
        self, machine: Machine, *addresses: str, interface: str = "eth0", switch: str = "lan"
    ) -> None:
        """Gives machine an interface on switch. It gets a link-local IPv6 address as well."""
        if switch not in self._switches:
            self._switches.add(switch)
            self._hub.ip(f"link add name {switch} up type bridge mcast_snooping 0")
        self._n_cables += 1
        self._hub.ip(
            f"link add name cable{self._n_cables} up master {switch}"
            f" type veth peer name {interface} netns {machine.pid}"
        )
        # With no wait for duplicate addresses, IPv6 is usable at once.
        machine.run("sh", "-c", f"echo 0 >/proc/sys/net/ipv6/conf/{interface}/accept_dad")
        for address in addresses:
            machine.ip(f"address add {address} dev {interface}")
            if "." in address and not machine.address:
                machine.address = address.split("/")[0]
        machine.ip(f"link set dev {interface} up")
