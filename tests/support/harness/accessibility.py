# SPDX-License-Identifier: GPL-3.0-or-later

"""Reads widgets as a screen reader does, by AT-SPI's own D-Bus calls, with no cache to go stale."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from gi.repository import Gio, GLib

from .runner import PATIENCE

ROOT = "/org/a11y/atspi/accessible/root"
_ACCESSIBLE = "org.a11y.atspi.Accessible"
_COMPONENT = "org.a11y.atspi.Component"
_DBUS = "org.freedesktop.DBus"
_PROPERTIES = "org.freedesktop.DBus.Properties"
_READER = "games.skirmish.TreeReader"
_TEXT = "org.a11y.atspi.Text"
_FRAME_MILLISECONDS = 5000
_WINDOW_COORDINATES, _PARENT_COORDINATES = 1, 2

# The bits of AtspiStateType.
_STATES = {
    1: "active",
    3: "busy",
    4: "checked",
    7: "editable",
    10: "expanded",
    11: "focusable",
    12: "focused",
    16: "modal",
    20: "pressed",
    23: "selected",
    24: "sensitive",
    25: "showing",
    30: "visible",
}

# So that a test names a role alike on every version: these are what GTK 4.8 says.
_OLD_ROLES = {"toggle button": "button", "push button": "button", "generic": "group"}


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height


class Call(NamedTuple):
    path: str
    interface: str
    method: str
    arguments: GLib.Variant | None = None


@dataclass(eq=False)
class Widget:
    """A widget as it was when the tree was read. box is relative to its toplevel window."""

    path: str
    parent: "Widget | None" = field(repr=False)
    role: str = ""
    name: str = ""
    description: str = ""
    states: frozenset[str] = frozenset()
    box: Box = Box(0, 0, 0, 0)
    children: list["Widget"] = field(default_factory=list, repr=False)

    def walk(self) -> Iterator["Widget"]:
        """This widget and all inside it, in reading order."""
        yield self
        for child in self.children:
            yield from child.walk()

    def lineage(self) -> Iterator["Widget"]:
        """This widget and all around it, ending with its toplevel window."""
        yield self
        if self.parent is not None:
            yield from self.parent.lineage()

    def dump(self, depth: int = 0) -> str:
        line = f"{'  ' * depth}{self.role} {self.name!r} {self.description!r} {tuple(self.box)}"
        line += f" {' '.join(sorted(self.states))}\n"
        return line + "".join(child.dump(depth + 1) for child in self.children)


class Bus:
    """A connection to the accessibility bus."""

    def __init__(self, address: str) -> None:
        flags = Gio.DBusConnectionFlags
        self.connection = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None
        )

    def close(self) -> None:
        self.connection.close_sync(None)

    def call(self, destination: str, calls: Sequence[Call]) -> list[Any]:
        """The first result of each call, or None if it failed, as when its widget has just gone.

        All are sent at once: an app that is animating answers only between frames."""
        results: dict[int, Any] = {}

        def finish(connection: Gio.DBusConnection, result: Gio.AsyncResult, index: int) -> None:
            try:
                results[index] = connection.call_finish(result).unpack()[0]
            except GLib.Error:
                results[index] = None

        # In a context of its own, so that no callback of the test runs meanwhile.
        context = GLib.MainContext()
        context.push_thread_default()
        for index, call in enumerate(calls):
            self.connection.call(
                destination, *call, None, 0, int(PATIENCE * 1000), None, finish, index
            )
        context.pop_thread_default()
        while len(results) < len(calls):
            context.iteration(True)
        return [results[index] for index in range(len(calls))]

    def list_applications(self) -> list[str]:
        """The bus names of the programs that have registered."""
        (children,) = self.call("org.a11y.atspi.Registry", [Call(ROOT, _ACCESSIBLE, "GetChildren")])
        return [name for name, _ in children or []]

    def has_registry(self) -> bool:
        name = GLib.Variant("(s)", ("org.a11y.atspi.Registry",))
        return bool(self.call(_DBUS, [Call("/", _DBUS, "NameHasOwner", name)])[0])


# A widget that is shown: its path, box, role, name, description and states, how many children it
# has, and the rows of those that are shown.
Row = list[Any]


def _ask_property(path: str, interface: str, name: str) -> Call:
    return Call(path, _PROPERTIES, "Get", GLib.Variant("(ss)", (interface, name)))


def _tidy(name: str) -> str:
    """GTK 4.8 names a button twice over, as in "_Play Play"."""
    match = re.fullmatch(r"(.+) \1", name.replace("_", "", 1), re.DOTALL)
    return match[1] if match else name


@cache
def _name_states(bits: int) -> frozenset[str]:
    return frozenset(word for bit, word in _STATES.items() if bits >> bit & 1)


def _make_widgets(rows: list[Row], parent: Widget | None) -> list[Widget]:
    widgets = []
    for path, box, role, name, description, states, n_children, children in rows:
        # Newer versions list a stack's hidden pages, empty.
        if role == "tab panel" and n_children == 0:
            continue
        name = name if role == "label" else _tidy(name)
        role = _OLD_ROLES.get(role, role)
        widget = Widget(path, parent, role, name, description, _name_states(states), Box(*box))
        widget.children = _make_widgets(children, widget)
        widgets.append(widget)
    return widgets


class Application:
    """The widgets of the program that has this name on the bus.

    has_reader says whether tree-reader.c is loaded into it, which a sandbox does not allow."""

    def __init__(self, bus: Bus, name: str) -> None:
        self._bus = bus
        self._name = name
        (version,) = bus.call(name, [_ask_property(ROOT, "org.a11y.atspi.Application", "Version")])
        # GTK 4.8 calls the hidden pages of a stack visible, but a hidden widget contains no point.
        self._asks_contains = str(version).startswith("4.8.")
        # See true-bounds.c. Where that is not loaded, only the size is of use.
        self._coordinates = _WINDOW_COORDINATES if self._asks_contains else _PARENT_COORDINATES
        self.has_reader = self._call_reader([], False) is not None

    def _call_reader(self, paths: list[str], with_children: bool) -> Any:
        values = paths, with_children, self._coordinates, self._asks_contains
        call = Call(ROOT, _READER, "Read", GLib.Variant("(asbub)", values))
        return self._bus.call(self._name, [call])[0]

    def _ask(self, rows: list[Row], list_calls: Callable[[Row], list[Call]]) -> Iterator[Any]:
        """For each widget that is still there: its row, then the answer to each call."""
        calls = [list_calls(row) for row in rows]
        answers = iter(self._bus.call(self._name, [call for each in calls for call in each]))
        results = ([row, *islice(answers, len(each))] for row, each in zip(rows, calls))
        return (result for result in results if None not in result)

    def _find_shown(self, paths: list[str]) -> list[Row]:
        """Rows that so far hold only a path and a box."""

        def ask_box(row: Row) -> list[Call]:
            coordinates = GLib.Variant("(u)", (self._coordinates,))
            return [Call(row[0], _COMPONENT, "GetExtents", coordinates)]

        def ask_contains(row: Row) -> list[Call]:
            point = GLib.Variant("(iiu)", (*Box(*row[1]).centre, _WINDOW_COORDINATES))
            return [Call(row[0], _COMPONENT, "Contains", point)]

        boxes = self._ask([[path] for path in paths], ask_box)
        rows = [[*row, box] for row, box in boxes if min(box[2:]) > 0]
        if not self._asks_contains:
            return rows
        return [row for row, contains in self._ask(rows, ask_contains) if contains]

    def _read_from_bus(self, paths: list[str], with_children: bool) -> list[Row]:
        def ask_details(row: Row) -> list[Call]:
            return [
                Call(row[0], _ACCESSIBLE, "GetRoleName"),
                _ask_property(row[0], _ACCESSIBLE, "Name"),
                _ask_property(row[0], _ACCESSIBLE, "Description"),
                Call(row[0], _ACCESSIBLE, "GetState"),
                Call(row[0], _ACCESSIBLE, "GetChildren"),
            ]

        found = list(self._ask(self._find_shown(paths), ask_details))
        below = [path for *_, children in found for _, path in children if with_children]
        shown = {row[0]: row for row in self._read_from_bus(below, True)} if below else {}
        return [
            [*row, *texts, state[0], len(children), [shown[p] for _, p in children if p in shown]]
            for row, *texts, state, children in found
        ]

    def _read(self, paths: list[str], with_children: bool) -> list[Widget]:
        if self.has_reader:
            return _make_widgets(json.loads(self._call_reader(paths, with_children) or "[]"), None)
        return _make_widgets(self._read_from_bus(paths, with_children), None)

    def await_frame(self) -> None:
        """Lets the windows lay out what has changed. One that is hidden meanwhile never does."""
        with suppress(GLib.Error):
            self._bus.connection.call_sync(
                self._name, ROOT, _READER, "AwaitFrame", None, None, 0, _FRAME_MILLISECONDS, None
            )

    def read_windows(self) -> list[Widget]:
        """The toplevel windows, with all that they show, even if it is scrolled out of view."""
        (children,) = self._bus.call(self._name, [Call(ROOT, _ACCESSIBLE, "GetChildren")])
        return self._read([path for _, path in children or []], True)

    def refresh(self, widget: Widget) -> Widget | None:
        """One widget as it is now, without its children; None if it is no longer shown."""
        for fresh in self._read([widget.path], False):
            fresh.parent = widget.parent
            return fresh
        return None

    def refresh_lineage(self, widget: Widget) -> Widget | None:
        """widget and those around it as they are now; None if any of them has gone."""
        paths = [each.path for each in widget.lineage()]
        lineage = self._read(paths, False)
        for inner, outer in zip(lineage, lineage[1:]):
            inner.parent = outer
        return lineage[0] if len(lineage) == len(paths) else None

    def read_text(self, widget: Widget) -> str:
        """What an entry, a text view or a label holds."""
        count = _ask_property(widget.path, _TEXT, "CharacterCount")
        (length,) = self._bus.call(self._name, [count])
        whole = GLib.Variant("(ii)", (0, length or 0))
        (text,) = self._bus.call(self._name, [Call(widget.path, _TEXT, "GetText", whole)])
        return str(text or "")
