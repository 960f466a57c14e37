# SPDX-License-Identifier: GPL-3.0-or-later

"""A player that speaks the protocol over a WebSocket, as the phones' page does."""

import json
import socket
import struct
from collections.abc import Iterator, Mapping
from typing import BinaryIO, NamedTuple

from .client import Client, Message
from .process import Process

CONTINUATION, TEXT, BINARY, CLOSE, PING = 0, 1, 2, 8, 9
HANDSHAKE = {
    "Upgrade": "websocket",
    "Connection": "Upgrade",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
    "Sec-WebSocket-Version": "13",
}


class Invitation(NamedTuple):
    port: int
    key: str
    code: str

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}/#{self.key}"


def read_invitation(server: Process, unlike: str = "!") -> Invitation:
    """What a server with --web-port has logged, with another key than unlike."""
    found = server.wait_for_line(rf"code (\w+) .* http://127.0.0.1:(\d+)/#(?!{unlike})(\w+)$")
    return Invitation(int(found[2]), found[3], found[1])


def format_request(
    port: int, path: str, headers: Mapping[str, str] = {}, method: str = "GET"
) -> bytes:
    fields = {"Host": f"127.0.0.1:{port}", **headers}
    lines = [f"{method} {path} HTTP/1.1", *(f"{name}: {value}" for name, value in fields.items())]
    return "\r\n".join([*lines, "", ""]).encode()


def format_frame(payload: bytes, kind: int = TEXT, is_last: bool = True) -> bytes:
    """With a mask of zeroes, which changes nothing."""
    size = len(payload)
    length = bytes([0x80 | size]) if size < 126 else struct.pack("!BH", 0x80 | 126, size)
    return bytes([0x80 * is_last | kind]) + length + bytes(4) + payload


class Phone(Client):
    """Give it a key, or a token, along with its name."""

    def _open(self, port: int) -> None:
        self._socket.sendall(format_request(port, "/play", HANDSHAKE))
        answer = b""
        while not answer.endswith(b"\r\n\r\n") and (byte := self._socket.recv(1)):
            answer += byte
        assert b" 101 " in answer, answer

    def _parse(self, stream: BinaryIO) -> Iterator[Message]:
        while len(head := stream.read(2)) == 2 and head[0] & 15 != CLOSE:
            size = head[1]
            if size >= 126:
                size = int.from_bytes(stream.read(2 if size == 126 else 8), "big")
            payload = stream.read(size)
            if head[0] & 15 == TEXT:
                yield json.loads(payload)

    def _frame(self, text: bytes) -> bytes:
        return format_frame(text)

    @property
    def socket(self) -> socket.socket:
        return self._socket
