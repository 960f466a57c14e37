# SPDX-License-Identifier: GPL-3.0-or-later

"""A player that speaks the protocol in plain text, which a host takes from loopback."""

import json
import queue
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, BinaryIO, Self

from .runner import PATIENCE

Message = dict[str, Any]


class Client:
    """Says hello if it has a name, and answers pings by itself. history is all that it has read."""

    def __init__(self, port: int, name: str | None = None, **hello: object) -> None:
        self.history: list[Message] = []
        self._socket = socket.create_connection(("127.0.0.1", port))
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self._inbox: queue.Queue[Message | None] = queue.Queue()
        self._sending = threading.Lock()
        self._open(port)
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        if name is not None:
            self.send("hello", protocol=1, name=name, **hello)
            self.welcome = self.receive("welcome")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _open(self, port: int) -> None:
        pass

    def _parse(self, stream: BinaryIO) -> Iterator[Message]:
        return map(json.loads, stream)

    def _frame(self, text: bytes) -> bytes:
        return text + b"\n"

    def _read(self) -> None:
        with suppress(OSError), self._socket.makefile("rb") as stream:
            for message in self._parse(stream):
                if message["type"] == "ping":
                    self.send("pong")
                else:
                    self.history.append(message)
                    self._inbox.put(message)
        self._inbox.put(None)

    def send(self, kind: str, /, **fields: object) -> None:
        with self._sending:
            self._socket.sendall(self._frame(json.dumps({"type": kind} | fields).encode()))

    def receive(self, kind: str, /, **fields: object) -> Message:
        """The next message of this type with these fields. An error on the way is a failure."""
        wanted = {"type": kind} | fields
        deadline = time.monotonic() + PATIENCE
        with suppress(queue.Empty):
            while message := self._inbox.get(timeout=max(deadline - time.monotonic(), 0)):
                if wanted.items() <= message.items():
                    return message
                if message["type"] == "error":
                    break
        raise AssertionError(f"no {wanted} came; the last messages were {self.history[-3:]}")

    def wait_until_closed(self) -> None:
        self._reader.join(PATIENCE)
        assert not self._reader.is_alive(), "the host has not hung up"

    def close(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self._socket.close()
