# SPDX-License-Identifier: GPL-3.0-or-later

"""How large the phones' page is, how soon it lets a guest in, and how fast a touch is."""

import gzip
import statistics
import threading
import time
from urllib.request import ProxyHandler, Request, build_opener

from harness import SOURCE, Session
from harness.browser import SIDEWAYS, Browser
from harness.phone import read_invitation

PAGE = SOURCE / "src/web/page"
N_TOUCHES = 200

# The host reads in order, so a line of chat sent behind the move comes out after the move is in.
TIME_TOUCHES = """
addEventListener("pointerdown", (event) => {
  const text = [event.timeStamp, performance.now()].map((time) => performance.timeOrigin + time);
  probe.socket.send(JSON.stringify({ type: "chat", to: "lobby", text: text.join(" ") }));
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


def measure_touches(phone, listener):
    phone.tap(r"^Tank Wars\s+Gamepad")
    phone.tap("^Deathmatch")
    phone.tap("^Easy$")
    phone.tap("^Scout")
    fire = phone.locate("^Fire$")
    phone.evaluate(TIME_TOUCHES)
    delays = []
    for _ in range(N_TOUCHES):
        touch = threading.Thread(target=phone.touch, args=(0, fire))
        touch.start()
        times = listener.receive("chat")["text"].split()
        delays.append([1000 * time.time() - float(moment) for moment in times])
        touch.join()
        time.sleep(0.05)
        phone.lift()
        time.sleep(0.05)
    for start, column in zip(("the touch", "the page's handler"), map(sorted, zip(*delays))):
        print(
            f"From {start} until through the host: median {statistics.median(column):.1f} ms, "
            f"99% within {column[N_TOUCHES * 99 // 100 - 1]:.1f} ms"
        )


with Session() as session, Browser() as browser:
    server = session.start_server("--web-port", "0", "--no-rate-limit")
    invitation = read_invitation(server)
    measure_size(invitation.port)
    page = browser.open(invitation.url, SIDEWAYS).join("Ada")
    print(f"From opening the address to the lobby: {page.evaluate('performance.now()'):.0f} ms")
    measure_touches(page, session.connect(server.port, "Bo"))
