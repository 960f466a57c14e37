# SPDX-License-Identifier: GPL-3.0-or-later

"""An X server and a session bus that belong to one test."""

import os
import subprocess
import sys

from .process import Process
from .session import Session

# With no service folders, the bus starts nothing: no portal, no dconf, no keyring.
_BUS_CONFIGURATION = """<busconfig>
  <type>session</type>
  <listen>unix:path={directory}/bus</listen>
  <allow_anonymous/>
  <policy context="default">
    <allow send_destination="*" eavesdrop="true"/><allow eavesdrop="true"/><allow own="*"/>
  </policy>
  <limit name="max_replies_per_connection">50000</limit>
</busconfig>
"""


class Display(Session):
    """A session whose programs can open windows."""

    def __init__(self, width: int = 1920, height: int = 1200) -> None:
        super().__init__()
        configuration = self.directory / "bus.conf"
        configuration.write_text(_BUS_CONFIGURATION.format(directory=self.directory))
        bus = self._start_service(
            "dbus-daemon", f"--config-file={configuration}", "--print-address"
        )
        server = self._start_service(
            *"Xvfb -displayfd 1 -noreset -nolisten tcp -extension GLX -dpi 96".split(),
            *["-screen", "0", f"{width}x{height}x24"],
        )
        self.environment |= {
            "DBUS_SESSION_BUS_ADDRESS": bus.wait_for_line("unix:.*")[0],
            "DISPLAY": ":" + server.wait_for_line(r"\d+")[0],
            "GDK_BACKEND": "x11",
            "GSK_RENDERER": "cairo",
            "GTK_A11Y": "none",
            "MESA_SHADER_CACHE_DISABLE": "true",
            # Even for cairo, GTK would load a software OpenGL, which is slow to start and leaks.
            "__EGL_VENDOR_LIBRARY_DIRS": str(self.directory),
        }

    def _start_service(self, *command: str) -> Process:
        """Starts a program that is not under test, so nothing that it prints is a failure."""
        # Meson has the C library overwrite all memory that is allocated or freed, which is slow.
        service = Process(command, self.environment | {"MALLOC_PERTURB_": "0"})
        self._stack.callback(service.terminate)
        return service


def run_with_display(command: list[str]) -> int:
    """Runs a test program in a display of its own, and returns its exit status."""
    width, height = map(int, os.environ.get("SKIRMISH_SCREEN", "1920x1200").split("x"))
    with Display(width, height) as display:
        backend = {"GSETTINGS_BACKEND": "memory"}
        status = subprocess.call(command, env=display.environment | backend)
    if status < 0:
        print(f"{command[0]} was ended by signal {-status}", file=sys.stderr)
    return abs(status)
