# SPDX-License-Identifier: GPL-3.0-or-later

"""Preferences, the shortcuts and full screen, in the real window; and what the lobby loads."""

import re

from harness import main, run
from harness.desktop import Desktop


def read_setting(window, key):
    path = window.home / ".config/glib-2.0/settings/keyfile"
    match = path.exists() and re.search(f"^{key}=(.*)", path.read_text(), re.M)
    return match and match[1]


def measure_brightness(desktop, window, area):
    path = desktop.directory / "window.png"
    window.screenshot(path)
    return float(run("convert", path, "-crop", area, "-format", "%[fx:mean]", "info:"))


def close_dialog(window):
    window.press("Escape")
    window.wait_until(lambda: len(window.application.read_windows()) == 1, "the dialog to close")
    window.find("Skirmish", state="active")


def bind(window, control, key):
    window.click(control)
    window.find("Press a key")
    window.press(key)


def test_keys_are_bound_during_a_game_with_conflicts_shown():
    with Desktop() as desktop:
        window = desktop.launch("--play", "anti-aircraft", animations=False)
        window.find("Start", state="focused")
        window.press("space")
        bullets = window.find("Bullets: 30")
        window.press("ctrl+comma")

        bind(window, "Fire (Player 1)", "w")
        window.find("W is the key for both Fire (Player 1) and Up (Player 2).")
        bind(window, "Fire (Player 1)", "F11")
        window.find("The window needs F11. Press another key.")
        window.press("k")
        window.wait_until_gone(re.compile("is the key for both|The window needs"))
        bind(window, "Pause", "Escape")
        window.wait_until_gone("Press a key")
        close_dialog(window)

        window.find("Paused")
        window.press("ctrl+question")
        window.find("Shortcuts")
        window.find("K", role="label")
        close_dialog(window)
        window.press("p")
        window.wait_until(
            lambda: window.press("k") or window.refresh(bullets).name != bullets.name, "a shot"
        )

        window.press("ctrl+comma")
        window.click("Reset Keys")
        window.find("Enter", role="label")
        window.wait_until(lambda: not read_setting(window, "key-bindings"), "the keys to be reset")


def test_name_style_and_mute_outlast_the_window():
    with Desktop() as desktop:
        window = desktop.launch(animations=False)
        assert measure_brightness(desktop, window, "200x20+100+10") > 0.7
        window.press("ctrl+m", "ctrl+comma")
        window.find("Mute", state="checked")
        window.fill("Your Name", "Jo <3")
        window.click("Dark")
        window.wait_until(lambda: read_setting(window, "style") == "'dark'", "the style")
        window.stop()

        window = desktop.launch(home=window.home, animations=False)
        assert window.text(window.find("Your Name", state="editable")) == "Jo <3"
        assert measure_brightness(desktop, window, "200x20+100+10") < 0.3
        assert read_setting(window, "muted") == "true"


def test_a_game_has_the_whole_screen_until_the_pointer_is_at_the_top():
    def shows_header():
        return measure_brightness(desktop, window, "200x20+200+10") > 0.8

    with Desktop(1024, 600) as desktop:
        window = desktop.launch("--fullscreen", "--play", "asteroids", animations=False)
        window.find("Start", state="focused")
        window.wait_until(shows_header, "the header bar")
        window.press("space")
        window.find(re.compile("^Lives"))
        window.press("p")
        window.find("Paused")
        assert window.focused().box[:3] == (0, 0, 1024)
        window.wait_until(lambda: not shows_header(), "the header bar to go")

        for y, shown in (0, True), (200, False):
            desktop.run("xdotool", "mousemove", "500", str(y))
            window.wait_until(lambda: shows_header() == shown, "the header bar to follow")
        window.press("F10")
        window.wait_until(shows_header, "the header bar to come with its menu")


main()
