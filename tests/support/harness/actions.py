# SPDX-License-Identifier: GPL-3.0-or-later

"""The actions that the app exports on the session bus, as a script would use them."""

from functools import cached_property
from typing import Any

from gi.repository import GLib

from .accessibility import Bus, Call

APPLICATION = "/games/skirmish/Skirmish"
WINDOW = APPLICATION + "/window/1"

_ACTIONS = "org.gtk.Actions"
_DBUS = "org.freedesktop.DBus"


def _find_owner(bus: Bus, pid: int) -> str:
    """The app's first connection is its own; the second is the toolkit's, for accessibility."""
    (listed,) = bus.call(_DBUS, [Call("/", _DBUS, "ListNames")])
    names = [str(name) for name in listed if name.startswith(":")]
    method = "GetConnectionUnixProcessID"
    pids = bus.call(_DBUS, [Call("/", _DBUS, method, GLib.Variant("(s)", (n,))) for n in names])
    own = [name for name, its_pid in zip(names, pids) if its_pid == pid]
    return min(own, key=lambda name: int(name.split(".")[1]))


class Actions:
    """Those of one process. used holds the names of all that have been activated."""

    def __init__(self, bus: Bus, pid: int) -> None:
        self._bus = bus
        self._pid = pid
        self.used: set[str] = set()

    @cached_property
    def _owner(self) -> str:
        return _find_owner(self._bus, self._pid)

    def describe(self, path: str = WINDOW) -> dict[str, tuple[bool, str, list[Any]]]:
        """For each name: whether it is enabled, the type of its target, and its state if any."""
        (actions,) = self._bus.call(self._owner, [Call(path, _ACTIONS, "DescribeAll")])
        return dict(actions)

    def activate(self, name: str, target: str | None = None) -> None:
        """Activates an action of the window. target is a GVariant as text."""
        targets = [] if target is None else [GLib.Variant.parse(None, target, None, None)]
        arguments = GLib.Variant("(sava{sv})", (name, targets, {}))
        self._bus.connection.call_sync(
            self._owner, WINDOW, _ACTIONS, "Activate", arguments, None, 0, -1, None
        )
        self.used.add(name)
