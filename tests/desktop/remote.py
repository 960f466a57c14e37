# SPDX-License-Identifier: GPL-3.0-or-later

"""Short cuts to the app's pages, for scripts that are about something other than the way there."""

import re
from typing import NamedTuple

from gi.repository import GLib
from harness.desktop import Desktop
from harness.window import Name, Window


def activate(desktop: Desktop, window: Window, action: str, target: str | None = None) -> None:
    """Activates a "win." action, which GTK offers on the bus. target is a GVariant as text."""
    parameters = [] if target is None else [GLib.Variant.parse(None, target, None, None)]
    call = desktop.bus.connection.call_sync
    bus = "org.freedesktop.DBus"

    def ask_bus(method: str, arguments: GLib.Variant | None) -> list[str] | int:
        try:
            return call(bus, "/", bus, method, arguments, None, 0, -1, None)[0]  # type: ignore
        except GLib.Error:
            return 0

    # The app's first connection is its own; the second is the toolkit's, for accessibility.
    owner = min(
        (
            name
            for name in ask_bus("ListNames", None) or []
            if name.startswith(":")
            and ask_bus("GetConnectionUnixProcessID", GLib.Variant("(s)", (name,))) == window.pid
        ),
        key=lambda name: int(name.split(".")[1]),
    )
    arguments = GLib.Variant("(sava{sv})", (action, parameters, {}))
    path = "/games/skirmish/Skirmish/window/1"
    call(owner, path, "org.gtk.Actions", "Activate", arguments, None, 0, -1, None)


class Game(NamedTuple):
    id: str
    # Something that is shown once a solo match has begun.
    sign: Name

    def open(self, desktop: Desktop, window: Window, way: str = "solo") -> None:
        activate(desktop, window, "choose-game", repr((self.id, way)))
        window.find(re.compile("^_?(Start|Find a Match|Host a Match)"), state="focused")

    def start(self, window: Window) -> None:
        """From its start page."""
        if self.id == "tic-tac-toe":
            window.press("alt+g", "alt+s")
        else:
            window.press("space")
        window.find(self.sign)


GAMES = [
    Game("battleship", "Ready"),
    Game("anti-aircraft", re.compile("^Bullets")),
    Game("asteroids", re.compile("^Lives")),
    Game("tic-tac-toe", re.compile("^Your turn")),
    Game("tank-wars", re.compile("Scout")),
]
