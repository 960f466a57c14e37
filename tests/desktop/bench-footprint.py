# SPDX-License-Identifier: GPL-3.0-or-later

"""What Skirmish costs beside an empty libadwaita window: see docs/performance.md.

Arguments pick among the parts: start, idle, games."""

import ctypes
import os
import re
import sys
import time
from collections.abc import Mapping
from pathlib import Path
from statistics import median
from typing import NamedTuple

from harness import BUILD, Process, wait_for
from harness.desktop import APP, Desktop
from harness.process import Command
from harness.session import confine

from remote import GAMES, activate

SKIRMISH = [APP, *confine(None)]
EMPTY = [BUILD / "tests/desktop/empty-window"]
N_STARTS = int(os.environ.get("STARTS", 15))
MOST_RATIO = 1.5
MOST_IDLE_PERCENT = 0.5
MOST_GROWTH_MB = 1.0

SETTINGS = {
    "cairo, GL off": {"GSK_RENDERER": "cairo", "GDK_DEBUG": "gl-disable"},
    "cairo, GL on": {"GSK_RENDERER": "cairo"},
    "software GL": {"GSK_RENDERER": "gl", "MESA_SHADER_CACHE_DISABLE": "false"},
}


class Start(NamedTuple):
    milliseconds: float
    # Of the main thread. On a busy machine this is the steadier figure.
    cpu_milliseconds: float
    megabytes: float


class Screen:
    """One pixel of the X screen, which is black until a window has drawn its first frame there."""

    def __init__(self, name: str) -> None:
        self._x = ctypes.CDLL("libX11.so.6")
        self._x.XOpenDisplay.restype = self._x.XGetImage.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(name.encode()))
        self._root = ctypes.c_ulong(self._x.XDefaultRootWindow(self._display))

    def is_lit(self) -> bool:
        all_planes, z_pixmap = ctypes.c_ulong(-1), 2
        image = ctypes.c_void_p(
            self._x.XGetImage(self._display, self._root, 640, 50, 1, 1, all_planes, z_pixmap)
        )
        pixel = self._x.XGetPixel(image, 0, 0)
        self._x.XDestroyImage(image)
        return bool(pixel & 0xFFFFFF)


def read_status(process: Process, field: str) -> int:
    match = re.search(rf"^{field}:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text(), re.M)
    assert match is not None
    return int(match[1])


def read_megabytes(process: Process) -> float:
    return read_status(process, "VmRSS") / 1024


def read_cpu_seconds(process: Process, which: str = "*") -> float:
    threads = Path(f"/proc/{process.pid}/task").glob(f"{which}/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def await_rest(process: Process) -> None:
    """Work that was put off until after the first frame still counts towards memory."""
    before = -1.0
    while (now := read_cpu_seconds(process)) - before > 0.001:
        before = now
        time.sleep(0.5)


def start_once(
    desktop: Desktop, screen: Screen, command: Command, home: Path, setting: Mapping[str, str]
) -> Start:
    wait_for(lambda: not screen.is_lit(), "an empty screen")
    began = time.monotonic()
    process = desktop.start(*command, home=home, environment={"GTK_A11Y": "none", **setting})
    process.expect_errors("EGL|^$")
    while not screen.is_lit():
        process.check_running()
        time.sleep(0.001)
    milliseconds = (time.monotonic() - began) * 1000
    cpu_milliseconds = read_cpu_seconds(process, str(process.pid)) * 1000
    await_rest(process)
    megabytes = read_megabytes(process)
    process.stop()
    return Start(milliseconds, cpu_milliseconds, megabytes)


def judge(what: str, holds: bool) -> bool:
    print(f"{'ok  ' if holds else 'MISS'} {what}", flush=True)
    return holds


def compare(what: str, unit: str, ours: float, empty: float) -> bool:
    text = f"{what}: {ours:.1f} {unit} against {empty:.1f}, {ours / empty:.2f} times"
    return judge(text, ours <= MOST_RATIO * empty)


def measure_start(desktop: Desktop) -> bool:
    screen = Screen(desktop.environment["DISPLAY"])
    home = desktop.make_home()
    # The tests hide OpenGL from their programs.
    del desktop.environment["__EGL_VENDOR_LIBRARY_DIRS"]
    verdicts = []
    for name, setting in SETTINGS.items():
        # In turns, so that both meet the same load. The first pair only fills the caches.
        pairs = [
            [start_once(desktop, screen, command, home, setting) for command in (SKIRMISH, EMPTY)]
            for _ in range(N_STARTS + 1)
        ][1:]
        ours, empty = (Start(*map(median, zip(*starts))) for starts in zip(*pairs))
        verdicts += [
            compare(f"{name}, first frame", "ms", ours.milliseconds, empty.milliseconds),
            compare(f"{name}, its CPU time", "ms", ours.cpu_milliseconds, empty.cpu_milliseconds),
            compare(f"{name}, memory", "MB", ours.megabytes, empty.megabytes),
        ]
    return all(verdicts)


def measure_idle(desktop: Desktop) -> bool:
    seconds = 10
    with desktop.launch() as window:
        await_rest(window)
        before = read_cpu_seconds(window)
        time.sleep(seconds)
        percent = (read_cpu_seconds(window) - before) / seconds * 100
    return judge(f"idle lobby: {percent:.3f}% of a core", percent < MOST_IDLE_PERCENT)


def measure_games(desktop: Desktop) -> bool:
    """The first games fill caches (fonts, sounds, the allocator's), and are not counted."""
    n_first, n_counted = 25, 100
    readings = []
    with desktop.launch(animations=False) as window:
        for i in range(n_first + n_counted):
            game = GAMES[i % len(GAMES)]
            game.open(desktop, window)
            game.start(window)
            activate(desktop, window, "leave")
            if i + 1 in (n_first, n_first + n_counted):
                # Long enough for the audio device and the spare threads of GLib's pool to go.
                time.sleep(16)
                readings.append((read_megabytes(window), read_status(window, "Threads")))
    (memory, threads), (later_memory, later_threads) = readings
    return judge(
        f"{n_counted} games: {memory:.1f} to {later_memory:.1f} MB, "
        f"{threads} to {later_threads} threads",
        later_memory - memory < MOST_GROWTH_MB and later_threads <= threads,
    )


def main() -> int:
    parts = {"start": measure_start, "idle": measure_idle, "games": measure_games}
    with Desktop(1280, 800) as desktop:
        verdicts = [parts[name](desktop) for name in sys.argv[1:] or parts]
    return 0 if all(verdicts) else 1


sys.exit(main())
