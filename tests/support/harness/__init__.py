# SPDX-License-Identifier: GPL-3.0-or-later

"""Tests of the real programs: see "Writing a test" in docs/development.md.

Desktop is in harness.desktop, so that a test with no window need not load GObject."""

from .client import Client
from .network import Machine, Network
from .process import Process, run
from .runner import BUILD, SOURCE, Skip, main, wait_for
from .session import Session

__all__ = [
    "BUILD",
    "SOURCE",
    "Client",
    "Machine",
    "Network",
    "Process",
    "Session",
    "Skip",
    "main",
    "run",
    "wait_for",
]
