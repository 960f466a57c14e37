# SPDX-License-Identifier: GPL-3.0-or-later

"""Browsers and announcers on test machines."""

import json
import signal

from harness import BUILD, wait_for

PROBE = BUILD / "tests/discovery/probe"


class Browser:
    def __init__(self, session, machine):
        self.process = session.start(PROBE, "browse", machine=machine)
        self.process.wait_for_line("hosts")

    def state(self):
        self.process.check_running()
        self.process.send_signal(signal.SIGUSR1)
        return json.loads(self.process.lines[-1])

    def wait_for_names(self, *names):
        """The hosts, by name, once they are exactly these."""

        def match():
            state = self.state()
            return sorted(host["name"] for host in state["hosts"]) == sorted(names) and state

        return {host["name"]: host for host in wait_for(match, f"the hosts {names}")["hosts"]}

    def wait_for_addresses(self, name, count):
        def match():
            addresses = self.wait_for_names(name)[name]["addresses"]
            return len(addresses) == count and addresses

        return wait_for(match, f"{count} addresses")


def announce(session, machine, name, port=26480, address=None, identity=None):
    arguments = [identity or name, name, str(port)] + ([address] if address else [])
    process = session.start(PROBE, "announce", *arguments, machine=machine)
    process.wait_for_line("announcing")
    return process
