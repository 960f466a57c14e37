# SPDX-License-Identifier: GPL-3.0-or-later

"""The voyage in the real window, with real keys."""

import re

from harness import Session, main, wait_for
from harness.desktop import Desktop

VOYAGE = "--play", "asteroids", "--mode", "voyage", "--seed", "1"
SAVE = ".local/share/skirmish/asteroids-voyage.save"
LIFT_OFF = "Hold ↑ to lift off."

ANSWERS = {
    "Hold ↑": {"Up"},
    "Too low": {"Up"},
    "Climb": {"Up"},
    "Lean left": {"Left", "Up"},
    "Lean right": {"Right", "Up"},
    "Hold ↓": {"Down"},
}


def follow_coach(window):
    """Holds whatever keys the advice names, until the first quest is done."""
    advice = window.find(LIFT_OFF)
    quest = window.find("Quest 1 of 12")
    held = set()

    def act():
        nonlocal advice, held
        window.check_running()
        # The advice is hidden after a crash, and may come back as another object.
        fresh = window.application.refresh(advice) or next(iter(window.find_all(LIFT_OFF)), None)
        advice = fresh or advice
        text = fresh.name if fresh else ""
        wanted = next((keys for start, keys in ANSWERS.items() if text.startswith(start)), set())
        changes = [("keyup", key) for key in held - wanted]
        changes += [("keydown", key) for key in wanted - held]
        held = wanted
        for change, key in changes:
            (window.hold if change == "keydown" else window.release)(key)
        return not held and window.refresh(quest).name == "Quest 2 of 12"

    # It takes 17 seconds, and a pilot who is slowed by a busy machine may try again.
    wait_for(act, "the first landing", timeout=300)


def test_first_quest_then_leave_and_continue():
    with Desktop() as desktop:
        window = desktop.launch(*VOYAGE, size=(640, 480))
        window.find("Start", state="focused")
        window.press("space")
        follow_coach(window)
        window.find("200 credits")
        window.wait_until((window.home / SAVE).exists, "the save of the landing")

        window.click("Tank, Mark 2")
        window.find("50 credits")
        window.press("alt+Left")
        window.wait_until_gone("Quest 2 of 12")
        window.terminate()

        window = desktop.launch(*VOYAGE, size=(640, 480), home=window.home)
        window.find("Saved at quest 2 of 12, “Into the Black”, with 50 credits.")
        window.find("Continue", state="focused")
        window.press("space")
        window.find("Tank, Mark 3")


def test_the_start_page_helps_with_the_chosen_mode():
    with Desktop() as desktop:
        window = desktop.launch("--play", "asteroids")
        for mode, text in ("Voyage", "^You are a courier"), ("Classic", "^Shoot every rock"):
            window.click(mode)
            window.press("F1")
            window.find(re.compile(text))
            window.press("Escape")
            window.wait_until_gone(re.compile(text))


def test_play_again_keeps_the_finished_voyage():
    with Desktop() as desktop:
        window = desktop.launch(*VOYAGE, size=(640, 480), home=plant_save(desktop, "last-blow"))
        window.click("Continue")
        window.click("Play Again")
        window.find(re.compile("^Saved in free flight"))
        window.click("Continue")
        window.find("Free flight")


def test_a_newer_save_is_explained_and_kept():
    with Desktop() as desktop:
        home = desktop.make_home()
        text = "[Skirmish Save]\nFormat=2\n"
        (home / SAVE).parent.mkdir(parents=True, exist_ok=True)
        (home / SAVE).write_text(text)
        window = desktop.launch(*VOYAGE, size=(640, 480), home=home)
        window.find(re.compile("is from a newer Skirmish"))
        window.click("Start")
        window.find("Quest 1 of 12")
        window.press("ctrl+q")
        kept = home / f"{SAVE}.kept-1"
        window.wait()
        assert kept.read_text() == text
        assert "Format=1" in (home / SAVE).read_text()


def test_a_host_refuses_it_to_guests():
    with Session() as session:
        client = session.connect(session.start_server().port, "Bo")
        for wish in ({}, {"alone": True}, {"computer": "easy"}):
            client.send("queue", game="asteroids", mode="voyage", **wish)
            assert "your own window" in client.receive("error")["message"]


main()
