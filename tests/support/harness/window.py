# SPDX-License-Identifier: GPL-3.0-or-later

"""A running app, driven by real key and pointer events and read through AT-SPI."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import takewhile
from pathlib import Path
from typing import TypeVar

from .accessibility import Application, Box, Widget
from .actions import Actions
from .process import Command, Process, run
from .runner import wait_for

Value = TypeVar("Value")

# A whole text, or a regular expression to search for.
Name = str | re.Pattern[str]
# A widget, its name, or a point in the main window.
Target = Widget | Name | tuple[int, int]
# A key name such as "Return" or "ctrl+q", or an X keycode, which is a position on any layout.
Key = str | int
# A widget as it was last read, and a point of it on the screen.
_Place = tuple[Widget, tuple[int, int]]

_WHEEL_UP, _WHEEL_DOWN, _WHEEL_LEFT, _WHEEL_RIGHT = 4, 5, 6, 7
_MOST_NOTCHES = 60

# With no compositor, GTK draws a frame of up to this width where the shadow would be.
_WIDEST_FRAME = 12


def _matches(name: Name, text: str) -> bool:
    return text == name if isinstance(name, str) else name.search(text) is not None


def _find_point(box: Box, offset: tuple[float, float]) -> tuple[int, int]:
    return box.x + int(offset[0] * box.width), box.y + int(offset[1] * box.height)


def _spell(key: Key) -> str:
    """xdotool takes one digit for a key's name, and more for a keycode."""
    return key if isinstance(key, str) else f"{key:03}"


class Window(Process):
    """Desktop.launch() makes one. Whatever acts on a window gives it the focus first."""

    actions: Actions
    application: Application
    home: Path
    id = ""
    scale = 1

    def __init__(self, command: Command, environment: Mapping[str, str], prefix: Command) -> None:
        super().__init__(command, environment, prefix)
        self._environment = environment

    def _xdotool(self, *arguments: object) -> str:
        return run("xdotool", *map(str, arguments), environment=self._environment).strip()

    def wait_until(self, condition: Callable[[], Value | None], what: str = "") -> Value:
        """Like wait_for(), but it gives up at once if the app ends."""

        def check() -> Value | None:
            self.check_running()
            return condition()

        return wait_for(check, what)

    # Reading

    def widgets(self) -> list[Widget]:
        """All that is shown now, the newest dialog first."""
        windows = reversed(self.application.read_windows())
        return [widget for window in windows for widget in window.walk()]

    def dump(self) -> str:
        """The tree of what is shown now: role, name, description, box and states."""
        return "".join(window.dump() for window in self.application.read_windows())

    def find_all(self, name: Name | None = None, role: str = "", state: str = "") -> list[Widget]:
        """The widgets shown now with this name or description (a tooltip), controls first."""
        found = [
            widget
            for widget in self.widgets()
            if (name is None or _matches(name, widget.name) or _matches(name, widget.description))
            and role in ("", widget.role)
            and state in ("", *widget.states)
        ]
        return sorted(found, key=lambda widget: "focusable" not in widget.states)

    def find(self, name: Name | None = None, role: str = "", state: str = "") -> Widget:
        """Waits for such a widget."""
        what = f"a widget: {name!r} {role} {state}"
        return self.wait_until(lambda: self.find_all(name, role, state), what)[0]

    def wait_until_gone(self, name: Name, role: str = "") -> None:
        self.wait_until(lambda: not self.find_all(name, role), f"{name!r} to go")

    def focused(self) -> Widget:
        """The widget that has the keyboard."""
        return self.find(state="focused")

    def refresh(self, widget: Widget) -> Widget:
        """The same widget as it is now. This is far cheaper than finding it again."""
        return self.wait_until(lambda: self.application.refresh(widget), f"{widget} to be shown")

    def labels(self) -> list[str]:
        return [widget.name for widget in self.find_all(role="label")]

    def text(self, name: Name | Widget) -> str:
        """What an entry or a text view holds."""
        return self.application.read_text(name if isinstance(name, Widget) else self.find(name))

    # Finding the place of a widget on the screen

    def _owns(self, identifier: str) -> bool:
        """A sandboxed app gives no process ID, but an X client's IDs share their high bits."""
        return int(identifier) >> 21 == int(self.id) >> 21

    def _list_surfaces(self) -> dict[str, Box]:
        """The app's X windows, with its menus and dialogs, and where they are on the screen."""
        search = "search --onlyvisible . getwindowgeometry --shell %@"
        try:
            listing = self._xdotool(*search.split())
        except RuntimeError:
            # One closed while they were being listed.
            return {}
        numbers = re.findall(r"(?:WINDOW|X|Y|WIDTH|HEIGHT)=(.*)", listing)
        return {
            numbers[i]: Box(*(int(number) // self.scale for number in numbers[i + 1 : i + 5]))
            for i in range(0, len(numbers), 5)
            if self._owns(numbers[i])
        }

    def _find_surface(self, widget: Widget) -> tuple[Widget, Box] | None:
        """The popover or window around widget, and its place. Only their sizes tell them apart."""
        surfaces = self._list_surfaces()
        for around in widget.lineage():
            for identifier, surface in surfaces.items():
                spare = surface.width - around.box.width
                if around.parent is None:
                    fits = 0 <= spare <= 2 * _WIDEST_FRAME
                else:
                    fits = spare == 0 and identifier != self.id
                if fits and spare == surface.height - around.box.height:
                    x, y = surface.x + spare // 2, surface.y + spare // 2
                    return around, around.box._replace(x=x, y=y)
        return None

    def _scroll_towards(self, point: tuple[int, int], view: Box, shift: tuple[int, int]) -> None:
        """By one notch: of several, some might move the target after it was seen at rest."""
        if not view.y <= point[1] < view.y + view.height:
            wheel = _WHEEL_UP if point[1] < view.y else _WHEEL_DOWN
        else:
            wheel = _WHEEL_LEFT if point[0] < view.x else _WHEEL_RIGHT
        # At the edge, where no slider or spin button takes the wheel for itself.
        x, y = (view.x + 2 + shift[0]) * self.scale, (view.y + 2 + shift[1]) * self.scale
        self._xdotool("mousemove", x, y, "click", "--delay", 1, wheel)

    def _await_motion(self, widget: Widget, seconds: float = 5) -> Widget | None:
        """None if it does not move, as in a view that is still being laid out."""

        def has_moved() -> bool:
            later = self.application.refresh(widget)
            return later is None or later.box != widget.box

        with suppress(TimeoutError):
            wait_for(has_moved, timeout=seconds)
            return self.application.refresh(widget)
        return None

    def _scroll_into(
        self, widget: Widget, offset: tuple[float, float], view: Box, shift: tuple[int, int]
    ) -> None:
        # A view may be narrower than a notch, so this must not go on until it is hit.
        for _ in range(_MOST_NOTCHES):
            point = _find_point(widget.box, offset)
            if view.holds(*point):
                # If a new layout was taken for a notch's effect, that notch is still to come.
                moved = self._await_motion(widget, seconds=1)
            else:
                self._scroll_towards(point, view, shift)
                moved = self._await_motion(widget)
            if moved is None:
                return
            widget = moved

    def _is_in_place(self, widget: Widget) -> bool:
        later = self.application.refresh(widget)
        return later is not None and later.box == widget.box

    def _try_locate(self, known: Widget, offset: tuple[float, float]) -> _Place | None:
        widget = self.application.refresh_lineage(known)
        if widget is None:
            return None
        found = self._find_surface(widget)
        self.application.await_frame()
        if found is None or not self._is_in_place(widget):
            return None
        top, place = found
        shift = place.x - top.box.x, place.y - top.box.y
        point = _find_point(widget.box, offset)
        for around in takewhile(lambda each: each is not top, widget.lineage()):
            if around is not widget and not around.box.holds(*point):
                self._scroll_into(widget, offset, around.box, shift)
                return None
        if not top.box.holds(*point):
            return None
        return widget, ((point[0] + shift[0]) * self.scale, (point[1] + shift[1]) * self.scale)

    def _find_place(self, target: Target, at: tuple[float, float]) -> _Place:
        if isinstance(target, tuple):
            main = self.wait_until(self.application.read_windows, "a window")[0]
            return self._find_place(main, (target[0] / main.box.width, target[1] / main.box.height))
        wanted = target

        # A name is looked up at every try, as a list may make its rows anew meanwhile.
        def attempt() -> _Place | None:
            widget = wanted if isinstance(wanted, Widget) else self.find(wanted, state="sensitive")
            return self._try_locate(widget, at)

        return self.wait_until(attempt, f"{target} to be in view")

    def locate(self, target: Target, at: tuple[float, float] = (0.5, 0.5)) -> tuple[int, int]:
        """Where on the screen target is, once it is at rest and scrolled into view.

        at is a place within a widget, from (0, 0) at its top left to (1, 1)."""
        return self._find_place(target, at)[1]

    # Acting

    def _has_dialog(self) -> bool:
        return len(self.application.read_windows()) > 1

    def focus(self) -> None:
        """Gives the app the keyboard. If it has a modal dialog, that gets it."""

        def is_active() -> bool:
            with suppress(RuntimeError):
                active = self._xdotool("getactivewindow")
                # A dialog that has closed takes clicks until the window manager has heard of it.
                if active == self.id or self._owns(active) and self._has_dialog():
                    return True
            self._xdotool("windowactivate", self.id)
            return False

        self.wait_until(is_active, "the focus")

    def activate(self, action: str, target: str | None = None) -> None:
        """Activates a "win." action on the bus, once it is enabled. target is GVariant text."""
        self.wait_until(lambda: self.actions.describe()[action][0], f"{action} to be enabled")
        self.actions.activate(action, target)

    def hover(self, target: Target, at: tuple[float, float] = (0.5, 0.5)) -> None:
        self.focus()
        self._xdotool("mousemove", *self.locate(target, at))

    def click(self, target: Target, at: tuple[float, float] = (0.5, 0.5), button: int = 1) -> None:
        def aim() -> tuple[int, int] | None:
            widget, (x, y) = self._find_place(target, at)
            self._xdotool("mousemove", x - 1, y)
            # GTK looks for the widget under the pointer when that moves, not when it is pressed.
            self.application.await_frame()
            return (x, y) if self._is_in_place(widget) else None

        self.focus()
        x, y = self.wait_until(aim, f"{target} to stay under the pointer")
        self._xdotool("mousemove", x, y, "mousedown", button, "mouseup", button)

    def answer(self, response: Name) -> None:
        """Waits for a dialog and clicks this in it, even if the page below has one of that name."""
        self.wait_until(self._has_dialog, "a dialog")
        self.click(response)

    @contextmanager
    def pointer_held(self, button: int = 1) -> Iterator[None]:
        """Holds a button down where the pointer is. With hover() inside, that is a drag."""
        self._xdotool("mousedown", button)
        try:
            yield
        finally:
            self._xdotool("mouseup", button)

    def press(self, *keys: Key) -> None:
        """Presses and releases each key in turn."""
        self.focus()
        self._xdotool("key", *map(_spell, keys))

    def hold(self, *keys: Key) -> None:
        self.focus()
        self._xdotool("keydown", *map(_spell, keys))

    def release(self, *keys: Key) -> None:
        """Lets go of keys, whichever window has the focus by now."""
        self._xdotool("keyup", *map(_spell, keys))

    def type(self, text: str) -> None:
        """Types text. All but ASCII goes in by number, which needs no change to the keymap."""
        self.focus()
        for piece in re.findall(r"[ -~]+|.|\n", text):
            if piece == "\n":
                self._xdotool("key", "Return")
            elif piece.isascii():
                self._xdotool("type", "--", piece)
            else:
                self._xdotool("key", "ctrl+shift+u", *f"{ord(piece):x}", "space")

    def fill(self, entry: Widget | Name, text: str) -> None:
        """Replaces what an entry holds."""

        # Under X, late news of an earlier selection can undo this one.
        def clear() -> bool:
            self.press("ctrl+a", "BackSpace")
            self.application.await_frame()
            focused = self.find_all(state="focused")
            return not any(self.text(each) for each in focused if "editable" in each.states)

        self.click(entry)
        self.wait_until(clear, f"{entry} to be empty")
        self.type(text)

    def size(self) -> tuple[int, int]:
        """The size of the main window, without its frame."""
        return self.wait_until(self.application.read_windows, "a window")[0].box[2:]

    def resize(self, width: int, height: int) -> None:
        """Fails if the window cannot be this size, as when its page needs more room."""
        main = self.wait_until(self.application.read_windows, "a window")[0]
        surface = self.wait_until(lambda: self._list_surfaces().get(self.id), "the window")
        frame = surface.width - main.box.width
        self._xdotool(
            "windowsize", self.id, (width + frame) * self.scale, (height + frame) * self.scale
        )
        hints = run("xprop", "-id", self.id, "WM_NORMAL_HINTS", environment=self._environment)
        if match := re.search(r"minimum size: (\d+) by (\d+)", hints):
            least = [int(number) // self.scale - frame for number in match.groups()]
            assert least[0] <= width and least[1] <= height, f"the window needs {least}"
        wanted = width, height
        self.wait_until(lambda: self.refresh(main).box[2:] == wanted, f"a size of {wanted}")

    def screenshot(self, path: str | Path) -> None:
        """Saves a PNG of the main window, with any menu or dialog that covers it."""
        main = self.wait_until(self.application.read_windows, "a window")[0]
        _, place = self.wait_until(lambda: self._find_surface(self.refresh(main)), "the window")
        x, y, width, height = (number * self.scale for number in place)
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        command = f"import -silent -window root -crop {width}x{height}+{x}+{y} +repage"
        run(*command.split(), f"PNG24:{path}", environment=self._environment)
