# SPDX-License-Identifier: GPL-3.0-or-later

"""A Wayland compositor of a test's own, on which to run the real app."""

import re
import shutil
from pathlib import Path

from .accessibility import Application
from .actions import Actions
from .desktop import APP, PRELOAD, Desktop
from .process import Process, run
from .runner import Skip, wait_for
from .session import confine
from .window import Window

_SOCKET = "wayland-test"
_CONFIGURATION = """[core]
idle-time=0
[shell]
panel-position=none
startup-animation=none
close-animation=none
"""


class Wayland(Desktop):
    """Weston, with one monitor of this size and scale.

    Its headless back end has no keyboard, so nothing could have the focus. It therefore runs in
    the X server that has no screen, which also brings it keys and takes its picture. The app
    itself speaks only Wayland. A window can be read and sent keys, but not clicked or resized."""

    def __init__(self, width: int, height: int, scale: int) -> None:
        if shutil.which("weston") is None:
            raise Skip("weston is not installed")
        super().__init__()
        configuration = self.directory / "weston.ini"
        configuration.write_text(_CONFIGURATION)
        self._start_service(
            *"weston --backend=x11-backend.so --use-pixman".split(),
            *[f"--width={width}", f"--height={height}", f"--scale={scale}"],
            *[f"--socket={_SOCKET}", f"--config={configuration}"],
        )
        wait_for((self.directory / _SOCKET).exists, "weston's socket")
        (self._monitor,) = wait_for(self._list_windows, "weston's monitor")
        self.environment |= {"WAYLAND_DISPLAY": _SOCKET, "GDK_BACKEND": "wayland"}

    def open(self, *arguments: str | Path) -> Window:
        """Starts skirmish, and has it log its requests to the compositor."""
        preload = ["env", f"LD_PRELOAD={PRELOAD}"] if PRELOAD else []
        window = Window(
            [*preload, APP, *confine(None), *arguments],
            self._environment_for(None, {"WAYLAND_DEBUG": "client"}),
            [],
        )
        self._stack.enter_context(window)
        window.expect_errors(r"^\[ *[\d.:]+\] ")
        window.id = self._monitor
        names = window.wait_until(self.bus.list_applications, "AT-SPI")
        window.application = Application(self.bus, names[0])
        window.actions = Actions(self.bus, window.pid)
        self.windows.append(window)
        return window

    def open_other_app(self) -> Process:
        """Its window takes the focus, until it is terminated."""
        return self._start_service("weston-flower")

    def take_picture(self) -> tuple[int, bytes]:
        """The monitor's width in device pixels, and its pixels as RGB."""
        path = self.directory / "monitor.ppm"
        command = ["import", "-silent", "-window", self._monitor, "-depth", "8"]
        run(*command, path, environment=self.environment)
        _, size, _, pixels = path.read_bytes().split(b"\n", 3)
        return int(size.split()[0]), pixels


def count_frames(window: Window) -> int:
    """How many pictures the app has handed to the compositor so far."""
    return len(re.findall(r"wl_surface[@#]\d+\.attach\(", window.errors))


def count_focus_entries(window: Window) -> int:
    """How often the compositor has given the app the keyboard so far."""
    return len(re.findall(r"wl_keyboard[@#]\d+\.enter\(", window.errors))
