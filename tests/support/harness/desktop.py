# SPDX-License-Identifier: GPL-3.0-or-later

"""A small desktop of a test's own, on which to run the real app."""

import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from .accessibility import Application, Bus
from .actions import Actions
from .display import Display
from .network import Machine
from .process import Command, run
from .runner import BUILD, Skip, wait_for
from .session import confine
from .window import Window

APP = BUILD / "src/app/skirmish"
PRELOAD = ":".join(map(str, BUILD.glob("tests/libpreload-*.so")))

# Windows are put side by side, two by two, each with this much room.
_ROOM = 1360, 900

_SETTINGS = """[Settings]
gtk-font-name=Cantarell 11
gtk-cursor-blink=false
gtk-decoration-layout=:close
gtk-enable-animations={animations}
gtk-xft-antialias=1
gtk-xft-hinting=1
gtk-xft-hintstyle=hintslight
gtk-xft-rgba=none
"""

# With its usual bindings, Openbox holds back each click until it has looked at it. On a busy
# machine, later keys then overtake the click, and later clicks are lost.
_MANAGER_CONFIGURATION = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard/>
  <mouse/>
</openbox_config>
"""


def _find_registry() -> Path:
    for folder in "/usr/libexec", "/usr/lib", "/usr/lib/at-spi2-core":
        if (path := Path(folder, "at-spi2-registryd")).exists():
            return path
    raise Skip("at-spi2-core is not installed")


class Desktop(Display):
    """A display with a window manager and an accessibility bus.

    When a test fails, a picture of the screen and the widget trees go to BUILD/tests/failures."""

    def __init__(self, width: int = 2 * _ROOM[0], height: int = 2 * _ROOM[1]) -> None:
        registry = _find_registry()
        super().__init__(width, height)
        self.windows: list[Window] = []
        self._size = width, height
        del self.environment["GTK_A11Y"]
        self.environment["AT_SPI_BUS_ADDRESS"] = self.environment["DBUS_SESSION_BUS_ADDRESS"]
        # For what is preloaded.
        options = self.environment.get("ASAN_OPTIONS", "")
        self.environment["ASAN_OPTIONS"] = f"{options}:verify_asan_link_order=0"
        self._start_service(str(registry))
        configuration = self.directory / "openbox.xml"
        configuration.write_text(_MANAGER_CONFIGURATION)
        manager = self._start_service(
            *["openbox", "--config-file", str(configuration)],
            *["--sm-disable", "--startup", "echo ready"],
        )
        self.bus = Bus(self.environment["AT_SPI_BUS_ADDRESS"])
        self._stack.callback(self.bus.close)
        manager.wait_for_line("^ready")
        wait_for(self.bus.has_registry, "the accessibility registry")

    def __exit__(self, *failure: Any) -> None:
        try:
            if failure[0] not in (None, Skip):
                self._keep_evidence()
        finally:
            super().__exit__(*failure)

    def _keep_evidence(self) -> None:
        # The display's number tells the desktops of one test apart.
        words = Path(sys.argv[0]).stem, *sys.argv[1:2], self.environment["DISPLAY"][1:]
        stem = BUILD / "tests/failures" / "-".join(words)
        stem.parent.mkdir(parents=True, exist_ok=True)
        self.run("import", "-silent", "-window", "root", "-trim", f"{stem}.png")
        trees = [each.dump() for each in self.windows if each.running]
        stem.with_suffix(".txt").write_text("\n".join(trees))
        print(f"See {stem}.png and .txt", file=sys.stderr)

    def run(self, *command: str | Path) -> str:
        """Runs an X tool, such as xdotool, on this desktop."""
        return run(*command, environment=self.environment)

    def allow_file_chooser(self) -> dict[str, str]:
        """The environment for an app that will open GTK's file chooser. That leaks, within
        libraries that leave no trace to suppress it by."""
        return {"ASAN_OPTIONS": self.environment["ASAN_OPTIONS"] + ":detect_leaks=0"}

    def set_layout(self, layout: str) -> None:
        """Changes the keyboard layout, as to "fr" or "ru"."""
        self.run("setxkbmap", layout)

    def focus_elsewhere(self) -> None:
        """Takes the focus from every window, as switching to another app does."""
        self.run("xdotool", "windowfocus", "--sync", self._find_manager())

    def _find_manager(self) -> str:
        return self.run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK").split()[-1]

    def _list_windows(self) -> set[str]:
        _, _, numbers = self.run("xprop", "-root", "_NET_CLIENT_LIST").partition("#")
        return {str(int(number, 16)) for number in numbers.replace(",", " ").split()}

    def _list_lasting_windows(self) -> set[str]:
        """Waits until those of ended apps are off the list, as the next app gets the same IDs."""
        ended = {each.id for each in self.windows if not each.running}
        ended -= {each.id for each in self.windows if each.running}
        wait_for(lambda: ended.isdisjoint(self._list_windows()), "closed windows to go")
        return self._list_windows()

    def _place(self, window: Window) -> None:
        slot = sum(each.running for each in self.windows)
        x, y = slot % 2 * _ROOM[0] % self._size[0], slot // 2 * _ROOM[1] % self._size[1]
        with suppress(RuntimeError):
            self.run("xdotool", "windowmove", window.id, str(x), str(y))

    def launch(
        self,
        *arguments: str | Path,
        size: tuple[int, int] | None = None,
        dark: bool = False,
        animations: bool = True,
        scale: int = 1,
        machine: Machine | None = None,
        home: Path | None = None,
        environment: Mapping[str, str] = {},
        program: Command = (APP,),
    ) -> Window:
        """Starts skirmish, and waits until its window has the focus."""
        home = home or self.make_home()
        settings = home / ".config/gtk-4.0/settings.ini"
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text(_SETTINGS.format(animations=str(animations).lower()))
        look = {"GDK_SCALE": str(scale)}
        if dark:
            look["ADW_DEBUG_COLOR_SCHEME"] = "prefer-dark"
        preload = ["env", f"LD_PRELOAD={PRELOAD}"] if PRELOAD else []
        old_names, old_windows = set(self.bus.list_applications()), self._list_lasting_windows()

        window = Window(
            [*preload, *program, *confine(machine), *arguments],
            self._environment_for(home, {**look, **environment}),
            machine.prefix if machine else [],
        )
        self._stack.enter_context(window)
        window.name, window.home, window.scale = Path(program[0]).name, home, scale
        new_windows = window.wait_until(lambda: self._list_windows() - old_windows, "a window")
        window.id = min(new_windows, key=int)
        names = window.wait_until(lambda: set(self.bus.list_applications()) - old_names, "AT-SPI")
        window.application = Application(self.bus, names.pop())
        window.actions = Actions(self.bus, window.pid)
        self._place(window)
        self.windows.append(window)
        if size is not None:
            window.resize(*size)
        window.focus()
        return window
