# SPDX-License-Identifier: GPL-3.0-or-later

"""Phones in a headless Chromium, which is driven through its DevTools protocol."""

import base64
import json
import os
import select
import shutil
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, Self

from .network import Machine
from .process import Process
from .runner import BUILD, PATIENCE, Skip, wait_for

UPRIGHT, SIDEWAYS = (360, 640), (844, 390)
Point = tuple[float, float]

_OPTIONS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
--disable-component-update --disable-sync --disable-extensions --disable-dev-shm-usage --mute-audio
--no-proxy-server --remote-debugging-pipe""".split()

# A tap counts only on what it was meant for, since the page may change under the finger.
# probe.sent is what the page has told the host, and probe.socket its latest link.
_HELPERS = """
window.probe = {
  nameOf: (element) => (element.getAttribute("aria-label") ?? element.innerText).trim(),
  find(pattern) {
    const scope = document.querySelector("dialog[open]") ?? document;
    return [...scope.querySelectorAll("button:enabled, input, select, h1, h2, p, b, small, [role]")]
      .filter((element) => element.checkVisibility() && RegExp(pattern).test(this.nameOf(element)))
      .sort((a, b) => b.matches("button") - a.matches("button"))[0];
  },
  locate(element) {
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  },
  aim(pattern) {
    this.outcome = undefined;
    this.target = this.find(pattern);
    return this.target && this.locate(this.target);
  },
};
probe.sent = [];
WebSocket.prototype.send = ((send) => function (text) {
  probe.socket = this;
  probe.sent.push(JSON.parse(text));
  send.call(this, text);
})(WebSocket.prototype.send);
addEventListener("click", (event) => {
  if (!event.isTrusted || event.detail === 0) return;
  const isMeant = probe.target?.contains(event.target);
  if (probe.target) probe.outcome = isMeant ? "hit" : "missed";
  if (!isMeant) event.stopPropagation(), event.preventDefault();
  probe.target = undefined;
}, true);
"""


class Browser:
    """At the end of its with block it fails if a page threw, or broke its security policy."""

    def __init__(self, machine: Machine | None = None) -> None:
        program = shutil.which("chromium") or shutil.which("chromium-browser")
        if program is None:
            raise Skip("there is no chromium")
        self._stack = ExitStack()
        # Its helper processes may write there for a moment after it has ended.
        home = self._stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        self._commands, self._answers = (self._open_pipe(f"{home}/{name}") for name in "34")
        script = 'exec "$@" --user-data-dir="$HOME/profile" 3<"$HOME/3" 4>"$HOME/4" 2>/dev/null'
        # On a machine it is root, if only of a user namespace.
        sandbox = ["--no-sandbox"] if os.geteuid() == 0 or machine else []
        command = ["sh", "-c", script, "sh", program, *_OPTIONS, *sandbox]
        environment = {"HOME": home, "PATH": os.environ["PATH"]}
        self._process = Process(command, environment, machine.prefix if machine else [])
        self._unread = b""
        self._n_calls = 0
        self.faults: list[str] = []
        self.pages: list[Page] = []

    def _open_pipe(self, path: str) -> int:
        os.mkfifo(path)
        descriptor = os.open(path, os.O_RDWR)
        self._stack.callback(os.close, descriptor)
        return descriptor

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        with self._stack:
            for number, page in enumerate(self.pages if failure else []):
                with suppress(Exception):
                    page.screenshot(BUILD / f"tests/failures/phone-{os.getpid()}-{number}.png")
            self._process.terminate()
        assert self.faults == [], self.faults

    def _read(self) -> Any:
        while b"\0" not in self._unread:
            if not select.select([self._answers], [], [], PATIENCE)[0]:
                raise TimeoutError("Chromium does not answer")
            self._unread += os.read(self._answers, 1 << 20)
        text, self._unread = self._unread.split(b"\0", 1)
        return json.loads(text)

    def _note(self, event: Any) -> None:
        if event.get("method") == "Runtime.exceptionThrown":
            self.faults.append(str(event["params"]["exceptionDetails"]))
        if event.get("method") == "Log.entryAdded":
            entry = event["params"]["entry"]
            if entry["source"] == "security" or "404" in entry["text"].split():
                self.faults.append(f"{entry['text']} {entry.get('url')}")

    def post(self, method: str, session: str | None = None, /, **parameters: object) -> int:
        self._n_calls += 1
        call = {"id": self._n_calls, "method": method, "params": parameters}
        text = json.dumps(call | ({"sessionId": session} if session else {}))
        os.write(self._commands, text.encode() + b"\0")
        return self._n_calls

    def call(self, method: str, session: str | None = None, /, **parameters: object) -> Any:
        number = self.post(method, session, **parameters)
        while (answer := self._read()).get("id") != number:
            self._note(answer)
        if "error" in answer:
            raise RuntimeError(f"{method}: {answer['error']}")
        return answer["result"]

    def open(self, url: str, size: tuple[int, int] = UPRIGHT, language: str = "en") -> "Page":
        """A phone of its own, which shares no storage with the others."""
        context = self.call("Target.createBrowserContext")
        target = self.call("Target.createTarget", url="about:blank", **context)
        page = Page(self, self.call("Target.attachToTarget", flatten=True, **target)["sessionId"])
        self.pages.append(page)
        for domain in "Page", "Runtime", "Log":
            page.call(f"{domain}.enable")
        page.call("Page.addScriptToEvaluateOnNewDocument", source=_HELPERS)
        page.call("Emulation.setUserAgentOverride", userAgent="Phone", acceptLanguage=language)
        page.call("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
        page.call("Emulation.setFocusEmulationEnabled", enabled=True)
        page.set_look(size)
        page.call("Page.navigate", url=url)
        return page


class Page:
    """Things are found by a regular expression for their text or their accessible name."""

    def __init__(self, browser: Browser, session: str) -> None:
        self._browser = browser
        self._session = session
        self._fingers: dict[int, Point] = {}

    def call(self, method: str, /, **parameters: object) -> Any:
        return self._browser.call(method, self._session, **parameters)

    def set_look(self, size: tuple[int, int], style: str = "light", scale: int = 1) -> None:
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": scale, "mobile": True}
        features = {"prefers-color-scheme": style, "prefers-reduced-motion": "reduce"}
        listed = [{"name": name, "value": value} for name, value in features.items()]
        self.call("Emulation.setDeviceMetricsOverride", **metrics)
        self.call("Emulation.setEmulatedMedia", features=listed)

    def evaluate(self, script: str) -> Any:
        """None if the script throws, as it may while the page loads."""
        with suppress(RuntimeError):
            answer = self.call(
                "Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True
            )
            return None if "exceptionDetails" in answer else answer["result"].get("value")
        return None

    def await_value(self, script: str, what: str) -> Any:
        """Evaluates the script until it gives something true."""
        return wait_for(lambda: [value] if (value := self.evaluate(script)) else None, what)[0]

    def read(self, pattern: str) -> str | None:
        """The name of what matches just now."""
        name: str | None = self.evaluate(f"probe.nameOf(probe.find({json.dumps(pattern)}))")
        return name

    def find(self, pattern: str) -> str:
        return wait_for(lambda: self.read(pattern), repr(pattern))

    def locate(self, pattern: str) -> Point:
        script = f"probe.locate(probe.find({json.dumps(pattern)}))"
        x, y = self.await_value(script, repr(pattern))
        return x, y

    def touch(self, finger: int, point: Point) -> None:
        """Puts a finger down, or moves it."""
        kind = "touchMove" if finger in self._fingers else "touchStart"
        self._fingers[finger] = point
        points = [{"id": number, "x": x, "y": y} for number, (x, y) in self._fingers.items()]
        self.call("Input.dispatchTouchEvent", type=kind, touchPoints=points)

    def lift(self) -> None:
        """Lifts all fingers."""
        self._fingers.clear()
        self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def tap(self, pattern: str) -> None:
        def attempt() -> bool:
            if (point := self.evaluate(f"probe.aim({json.dumps(pattern)})")) is None:
                return False
            start = {"type": "touchStart", "touchPoints": [{"x": point[0], "y": point[1]}]}
            self._browser.post("Input.dispatchTouchEvent", self._session, **start)
            self.lift()
            # On a busy machine a tap may last so long that it is none.
            with suppress(TimeoutError):
                wait_for(lambda: self.evaluate("probe.outcome") is not None, timeout=3)
            return bool(self.evaluate("probe.target = undefined, probe.outcome") == "hit")

        wait_for(attempt, f"a tap on {pattern!r}")

    def fill(self, name: str, text: str) -> None:
        """Types into the input that has this name in its form."""
        field = f"document.querySelector('input[name={name}]')"
        self.await_value(f"{field}.focus(), {field}.select(), true", name)
        self.call("Input.insertText", text=text)

    def key(self, code: str, is_down: bool) -> None:
        kind = "keyDown" if is_down else "keyUp"
        self.call("Input.dispatchKeyEvent", type=kind, code=code, key=code)

    def join(self, name: str) -> Self:
        self.fill("name", name)
        self.tap("^Join$")
        self.find("^Connected to")
        return self

    def reload(self) -> None:
        self.evaluate("window.isOld = true")
        self.call("Page.reload")
        self.await_value("!window.isOld", "the new page")

    def screenshot(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))
