# SPDX-License-Identifier: GPL-3.0-or-later

"""Anti-Aircraft in the real window, and with it the keys that all real-time games share."""

import base64
import re
import struct

from harness import main
from harness.desktop import Desktop
from players import await_calm

# Key codes are places on the keyboard, named here as on QWERTY.
KEY_P, KEY_A, KEY_D = 33, 38, 40
GUN_COLORS = bytes.fromhex("2f6fe0"), bytes.fromhex("9fdcf5")


def find_gun(window, seat):
    """Where the picture has a gun, as a share of the width; None while it is dimmed."""
    path = window.home / "picture.ppm"
    window.desktop.run("import", "-silent", "-window", window.id, "-depth", "8", path)
    _, size, _, pixels = path.read_bytes().split(b"\n", 3)
    width, height = map(int, size.split())
    places = [found.start() // 3 for found in re.finditer(re.escape(GUN_COLORS[seat] * 3), pixels)]
    columns = [place % width for place in places if place // width > height * 0.7]
    return (min(columns) + max(columns)) / 2 / width if columns else None


def await_gun(window, low, high, seat=0):
    window.wait_until(
        lambda: low <= (find_gun(window, seat) or -1) <= high, f"the gun between {low} and {high}"
    )


def launch(desktop, *arguments):
    options = "--name", "Ada", "--play", "anti-aircraft"
    # Small, because a round lasts 35 seconds however slowly the window is drawn and read.
    window = desktop.launch(*options, *arguments, size=(720, 540))
    window.desktop = desktop
    return window


def await_text(window, label, text):
    """The game does not wait, and this is much quicker than a search."""
    window.wait_until(lambda: window.refresh(label).name == text, text)


def test_from_start_page_to_game_over():
    with Desktop() as desktop:
        window = launch(desktop, "--seed", "1")
        window.find("Start", state="focused")
        window.press("space")
        window.find("Playfield", state="focused")
        bullets = window.find("Bullets: 30")

        # No click has been made, and Space repeats all the while.
        window.hold("Left", "space")
        await_gun(window, 0, 0.05)
        desktop.focus_elsewhere()
        window.release("Left", "space")
        window.find("Paused", role="label")
        window.press("shift+Tab")
        window.wait_until(lambda: window.focused().name != "Playfield", "the focus to move")
        window.press("Tab")
        window.find("Playfield", state="focused")
        # Space fired if it went down after the countdown, but its repeats never did.
        n_left = int(window.refresh(bullets).name.split()[-1])
        assert n_left in (29, 30)
        window.press("p")

        # With Left stuck, this would go nowhere. With Space stuck, it would fire nothing.
        window.hold("Right", "space")
        await_gun(window, 0.95, 1)
        window.release("Right", "space")
        await_text(window, bullets, f"Bullets: {n_left - 1}")

        window.press(*["space"] * (n_left - 1))
        window.find("Play Again", state="focused")
        score = int(window.find(re.compile("^Game over. Final score")).name.split()[-1])
        window.find(f"Ada hit with {score // 10} of 30 bullets.", role="label")
        window.find("30 bullets")
        await_calm(window)
        window.press("space")
        window.find("Bullets: 30")


def test_pointer():
    with Desktop() as desktop:
        window = launch(desktop)
        window.click("Start")
        playfield, bullets = window.find("Playfield"), window.find("Bullets: 30")
        pause = window.find("Pause")
        window.click(playfield, at=(0.3, 0.5))
        await_gun(window, 0.27, 0.33)
        window.click(playfield, at=(0.3, 0.5))
        await_text(window, bullets, "Bullets: 29")
        window.click(pause)
        window.find("Paused", role="label")
        window.click(playfield)
        await_text(window, pause, "Pause")


def test_two_at_one_keyboard_under_other_layouts():
    with Desktop() as desktop:
        desktop.set_layout("fr")
        window = launch(desktop)
        window.click("2 Players")
        window.find("Player 2")
        assert "Q" in window.labels() and "A" not in window.labels()
        window.click("Start")
        bullets = window.find("Bullets: 30")

        window.press("Caps_Lock")
        window.hold(KEY_A, "Right")
        await_gun(window, 0, 0.05, seat=1)
        await_gun(window, 0.95, 1, seat=0)
        window.release(KEY_A, "Right")
        window.press("space", "space", "Return")
        await_text(window, bullets, "Bullets: 27")

        desktop.set_layout("ru")
        window.press(KEY_P)
        window.find("Press З or click to go on.")
        window.press(KEY_P)
        # To opposite ends, since a key may be let go late and one gun can hide the other.
        window.hold(KEY_D, "Left")
        await_gun(window, 0.95, 1, seat=1)
        window.release(KEY_D, "Left")

        window.press(*["Return"] * 27)
        window.find(re.compile(r"^Ada hit with \d+ of 28 bullets.\n.* of 2 bullets.$"))
        window.press("F1")
        window.find("Ф", role="label")


def read_gun(view, seat):
    """x and shots, by the format in docs/games/anti-aircraft.md."""
    return struct.unpack_from("<HH", base64.b64decode(view["air"]), 10 + 7 * seat)


def watch(client, n_views=10):
    """Some views from now on."""
    client.send("ping", echo=1)
    client.receive("pong")
    return [client.receive("view") for _ in range(n_views)]


def test_chat_and_focus_on_the_lan():
    with Desktop() as desktop:
        port = desktop.start_server().port
        partner = desktop.connect(port, "Bo")
        partner.send("queue", game="anti-aircraft", mode="classic")
        partner.receive("queued")
        window = desktop.launch(
            "--join", f"127.0.0.1:{port}", "--play", "anti-aircraft", size=(1024, 600)
        )
        window.click("Find a Match")
        seat = 1 - partner.receive("match")["seat"]
        window.find(re.compile(r"^\d+ ms$"))

        # The gun must stop short of the edge, so it is held back until the chat has the keyboard.
        partner.receive("view", countdown=0)
        partner.send("pause", paused=True)
        window.find("Bo asks for a pause. Press P to agree.", role="label")
        window.press("p")
        partner.receive("view", paused=True)
        window.hold("Left")
        window.click("Message")
        window.find("Message", state="focused")
        window.release("Left")
        partner.send("pause", paused=False)
        partner.receive("view", paused=False, countdown=0)
        window.type("wasd p")
        window.press("Return")
        partner.receive("chat", text="wasd p")
        assert {read_gun(view, seat) for view in watch(partner)} == {(640 - 320 * seat, 0)}
        assert watch(partner, 1)[0]["pausing"] == []

        window.press("Escape")
        window.find("Playfield", state="focused")
        window.press("space")
        window.find("Bullets: 29")
        desktop.focus_elsewhere()
        assert not any(view["paused"] or view["pausing"] for view in watch(partner))


main()
