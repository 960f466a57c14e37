# SPDX-License-Identifier: GPL-3.0-or-later

"""Programs under test, each with a temporary home, kept off the real network."""

import os
import tempfile
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

from .client import Client
from .network import Machine
from .process import Command, Process
from .runner import BUILD

SERVER = BUILD / "src/server/skirmish-server"

_SCHEMAS = str(BUILD / "data"), os.environ.get("SKIRMISH_GTK_SCHEMAS")
_FOREIGN = ("XDG_", "WAYLAND_", "DBUS_", "AT_SPI_", "DISPLAY", "LANGUAGE", "GTK_", "ADW_")


class Server(Process):
    """skirmish-server, and the port that it listens on."""

    port = 0


class Session:
    """At the end of its with block it stops all that it started, and checks how each ended."""

    def __init__(self) -> None:
        self._stack = ExitStack()
        self._n_homes = 0
        self.directory = Path(
            self._stack.enter_context(tempfile.TemporaryDirectory(prefix="skirmish-"))
        )
        self.environment = {
            name: value for name, value in os.environ.items() if not name.startswith(_FOREIGN)
        } | {
            "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
            "GIO_USE_PROXY_RESOLVER": "dummy",
            "GIO_USE_VFS": "local",
            "GSETTINGS_BACKEND": "keyfile",
            "GSETTINGS_SCHEMA_DIR": ":".join(filter(None, _SCHEMAS)),
            "HOME": str(self.directory),
            "LC_ALL": "C.UTF-8",
            "SDL_AUDIODRIVER": "dummy",
            "XDG_RUNTIME_DIR": str(self.directory),
        }

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: Any) -> None:
        self._stack.__exit__(*failure)

    def make_home(self) -> Path:
        """A new, empty home. Give two programs the same one and they share scores and settings."""
        self._n_homes += 1
        home = self.directory / f"home{self._n_homes}"
        home.mkdir()
        return home

    def _environment_for(self, home: Path | None, extra: Mapping[str, str]) -> dict[str, str]:
        return {**self.environment, "HOME": str(home or self.make_home()), **extra}

    def start(
        self,
        *command: str | Path,
        machine: Machine | None = None,
        home: Path | None = None,
        environment: Mapping[str, str] = {},
    ) -> Process:
        """Starts any program."""
        prefix = machine.prefix if machine else []
        process = Process(command, self._environment_for(home, environment), prefix)
        return self._stack.enter_context(process)

    def start_server(
        self,
        *arguments: str | Path,
        machine: Machine | None = None,
        home: Path | None = None,
        program: Command = (SERVER,),
    ) -> Server:
        """Starts skirmish-server and waits until it listens."""
        server = Server(
            [*program, *confine(machine), *arguments],
            self._environment_for(home, {}),
            machine.prefix if machine else [],
        )
        self._stack.enter_context(server)
        server.port = int(server.wait_for_line(r"^listening on .*:(\d+)$")[1])
        return server

    def connect(self, port: int, name: str | None = None, **hello: object) -> Client:
        """A protocol client of the host on this port of loopback."""
        return self._stack.enter_context(Client(port, name, **hello))


def confine(machine: Machine | None) -> list[str]:
    """The options that keep Skirmish to a free port of loopback, unless it is on a test machine."""
    return [] if machine else ["--no-discovery", "--listen", "127.0.0.1", "--port", "0"]
