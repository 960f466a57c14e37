# SPDX-License-Identifier: GPL-3.0-or-later

"""Reads widgets as a screen reader does, by AT-SPI's own D-Bus calls, with no cache to go stale."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

from gi.repository import Gio, GLib

from .runner import PATIENCE

ROOT = "/org/a11y/atspi/accessible/root"
_ACCESSIBLE = "org.a11y.atspi.Accessible"
_COMPONENT = "org.a11y.atspi.Component"
_DBUS = "org.freedesktop.DBus"
_PROPERTIES = "org.freedesktop.DBus.Properties"
_TEXT = "org.a11y.atspi.Text"
_WINDOW_COORDINATES, _PARENT_COORDINATES = 1, 2

# The bits of AtspiStateType.
_STATES = {
    1: "active",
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

        # A context of its own lets a test drive several desktops from threads.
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


def _ask_children(widget: Widget) -> Call:
    return Call(widget.path, _ACCESSIBLE, "GetChildren")


def _ask_box(widget: Widget) -> Call:
    return Call(widget.path, _COMPONENT, "GetExtents", GLib.Variant("(u)", (_WINDOW_COORDINATES,)))


def _ask_true_box(widget: Widget) -> Call:
    """See true-bounds.c. Where that is not loaded, only the size is of use."""
    return Call(widget.path, _COMPONENT, "GetExtents", GLib.Variant("(u)", (_PARENT_COORDINATES,)))


def _ask_mapped(widget: Widget) -> Call:
    """GTK 4.8 calls the hidden pages of a stack visible, but a hidden widget contains no point."""
    point = GLib.Variant("(iiu)", (*widget.box.centre, _WINDOW_COORDINATES))
    return Call(widget.path, _COMPONENT, "Contains", point)


def _ask_role(widget: Widget) -> Call:
    return Call(widget.path, _ACCESSIBLE, "GetRoleName")


def _ask_state(widget: Widget) -> Call:
    return Call(widget.path, _ACCESSIBLE, "GetState")


def _ask_name(widget: Widget) -> Call:
    return Call(widget.path, _PROPERTIES, "Get", GLib.Variant("(ss)", (_ACCESSIBLE, "Name")))


def _ask_description(widget: Widget) -> Call:
    return Call(widget.path, _PROPERTIES, "Get", GLib.Variant("(ss)", (_ACCESSIBLE, "Description")))


def _tidy(name: str) -> str:
    """GTK 4.8 names a button twice over, as in "_Play Play"."""
    match = re.fullmatch(r"(.+) \1", name.replace("_", "", 1), re.DOTALL)
    return match[1] if match else name


class Application:
    """The widgets of the program that has this name on the bus."""

    def __init__(self, bus: Bus, name: str) -> None:
        self._bus = bus
        self._name = name
        question = GLib.Variant("(ss)", ("org.a11y.atspi.Application", "Version"))
        (version,) = bus.call(name, [Call(ROOT, _PROPERTIES, "Get", question)])
        self._is_old = str(version).startswith("4.8.")

    def _ask(self, widgets: list[Widget], *questions: Callable[[Widget], Call]) -> Iterator[Any]:
        """For each widget that is still there: the widget, then an answer to each question."""
        calls = [question(widget) for widget in widgets for question in questions]
        answers = iter(self._bus.call(self._name, calls))
        rows = ([widget, *islice(answers, len(questions))] for widget in widgets)
        return (row for row in rows if None not in row)

    def _keep_shown(self, widgets: list[Widget]) -> list[Widget]:
        for widget, box in self._ask(widgets, _ask_box if self._is_old else _ask_true_box):
            widget.box = Box(*box)
        sized = [widget for widget in widgets if widget.box.width > 0 and widget.box.height > 0]
        if not self._is_old:
            return sized
        return [widget for widget, mapped in self._ask(sized, _ask_mapped) if mapped]

    def _describe(self, widgets: list[Widget]) -> list[Widget]:
        """Fills in these widgets, and returns their children, which are not yet filled in."""
        children = []
        questions = _ask_role, _ask_name, _ask_description, _ask_state, _ask_children
        for widget, role, name, description, state, paths in self._ask(widgets, *questions):
            # Newer versions list a stack's hidden pages, empty.
            if role == "tab panel" and not paths:
                continue
            widget.role = _OLD_ROLES.get(role, role)
            widget.name = name if role == "label" else _tidy(name)
            widget.description = description
            widget.states = frozenset(word for bit, word in _STATES.items() if state[0] >> bit & 1)
            if widget.parent is not None:
                widget.parent.children.append(widget)
            children += [Widget(path, widget) for _, path in paths]
        return children

    def read_windows(self) -> list[Widget]:
        """The toplevel windows, with all that they show, even if it is scrolled out of view."""
        (paths,) = self._bus.call(self._name, [_ask_children(Widget(ROOT, None))])
        windows = level = self._keep_shown([Widget(path, None) for _, path in paths or []])
        while level:
            level = self._keep_shown(self._describe(level))
        return windows

    def refresh(self, widget: Widget) -> Widget | None:
        """One widget as it is now, without its children; None if it is no longer shown."""
        fresh = self._keep_shown([Widget(widget.path, None)])
        self._describe(fresh)
        for each in fresh:
            each.parent = widget.parent
        return fresh[0] if fresh else None

    def read_text(self, widget: Widget) -> str:
        """What an entry, a text view or a label holds."""
        count = GLib.Variant("(ss)", (_TEXT, "CharacterCount"))
        (length,) = self._bus.call(self._name, [Call(widget.path, _PROPERTIES, "Get", count)])
        whole = GLib.Variant("(ii)", (0, length or 0))
        (text,) = self._bus.call(self._name, [Call(widget.path, _TEXT, "GetText", whole)])
        return str(text or "")
