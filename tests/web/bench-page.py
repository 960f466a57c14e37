# SPDX-License-Identifier: GPL-3.0-or-later

"""How large the phones' page is, how soon it lets a guest in, and how fast a touch is."""

import gzip
import statistics
import time
from urllib.request import ProxyHandler, Request, build_opener

from harness import SOURCE, Session, wait_for
from harness.browser import SIDEWAYS, Browser
from harness.phone import read_invitation

PAGE = SOURCE / "src/web/page"
N_TOUCHES = 200

# The host answers in order, so a ping sent behind the move comes back after the move is in.
TIME_TOUCHES = """
window.delays = [];
addEventListener("pointerdown", (event) => {
  probe.socket.send(JSON.stringify({ type: "ping", echo: 1 }));
  window.touched = event.timeStamp;
});
probe.socket.addEventListener("message", (event) => {
  if (JSON.parse(event.data).echo) delays.push(performance.now() - touched);
});
"""


def measure_size(port):
    """Every file that a phone could ever load, in the language with the most text."""

    def fetch(name, language="en"):
        headers = {"Accept-Encoding": "gzip", "Accept-Language": language}
        request = Request(f"http://127.0.0.1:{port}/{name}", headers=headers)
        with build_opener(ProxyHandler({})).open(request) as answer:
            body = answer.read()
            is_zipped = answer.headers["Content-Encoding"] == "gzip"
            return len(body), len(gzip.decompress(body) if is_zipped else body)

    names = [path.relative_to(PAGE) for path in PAGE.rglob("*.*")] + ["games.json"]
    languages = (SOURCE / "po/LINGUAS").read_text().split()
    sizes = [*map(fetch, names), max(fetch("text.json", language) for language in languages)]
    sent, unpacked = (sum(column) / 1000 for column in zip(*sizes))
    print(f"{len(sizes)} files: {sent:.0f} kB as sent, {unpacked:.0f} kB unpacked")


def measure_touches(phone):
    phone.tap(r"^Tank Wars\s+Gamepad")
    phone.tap("^Deathmatch")
    phone.tap("^Easy$")
    phone.tap("^Scout")
    fire = phone.locate("^Fire$")
    phone.evaluate(TIME_TOUCHES)
    for _ in range(N_TOUCHES):
        phone.touch(0, fire)
        time.sleep(0.05)
        phone.lift()
        time.sleep(0.05)
    delays = sorted(wait_for(lambda: phone.evaluate(f"delays.length == {N_TOUCHES} && delays")))
    print(
        f"From a touch to the host and back: median {statistics.median(delays):.1f} ms, "
        f"99% within {delays[N_TOUCHES * 99 // 100 - 1]:.1f} ms"
    )


with Session() as session, Browser() as browser:
    invitation = read_invitation(session.start_server("--web-port", "0"))
    measure_size(invitation.port)
    page = browser.open(invitation.url, SIDEWAYS).join("Ada")
    print(f"From opening the address to the lobby: {page.evaluate('performance.now()'):.0f} ms")
    measure_touches(page)
