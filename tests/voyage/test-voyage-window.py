# SPDX-License-Identifier: GPL-3.0-or-later

"""The voyage in the real window, with real keys and a real pointer."""

import re

from courier import SAVE, VOYAGE, follow_coach, plant_save
from harness import Session, main
from harness.desktop import Desktop

# Where the map of this seed has a world.
FAR_WORLD = 0.333, 0.41


def test_first_quest_then_leave_and_continue():
    with Desktop() as desktop:
        window = desktop.launch(*VOYAGE, size=(640, 480))
        window.find("Start", state="focused")
        window.press("space")
        follow_coach(window, window.hold, window.release)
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


def test_by_pointer_from_a_port_to_the_map():
    with Desktop() as desktop:
        window = desktop.launch(*VOYAGE, size=(640, 480), home=plant_save(desktop, "second-quest"))
        window.click("Continue")
        playfield = window.find("Playfield")
        window.click("Quest 2: Into the Black")
        window.wait_until_gone("Odd Job")
        window.click("Launch")
        window.wait_until_gone("Launch")

        # The first click takes hold of the ship, which then flies to the pointer.
        window.click(playfield, at=(0.5, 0.02))
        window.find(re.compile("to cruise to the marker"))
        with window.pointer_held(3):
            window.find("Close Map")
        window.click(playfield, at=FAR_WORLD)
        window.find(re.compile("^Course set for"))
        window.click("Close Map")
        window.wait_until_gone("Close Map")
        window.click(playfield, at=(0.5, 0.02), button=3)
        window.find(re.compile("^The drive steers"))


def test_trade_and_change_jobs_by_pointer():
    with Desktop() as desktop:
        window = desktop.launch(*VOYAGE, size=(640, 480), home=plant_save(desktop, "second-quest"))
        window.click("Continue")
        window.click("Quest 2: Into the Black")
        window.wait_until_gone("Odd Job")
        window.click("Market")
        window.find(re.compile(r"Station pays \d+ \(\+\d+\)$"))
        window.click("Buy Water")
        window.find(re.compile("^Hold: 1 of 8"))
        window.click("Sell Water")
        window.find(re.compile("^Hold: 0 of 8"))

        window.click("Jobs")
        window.click("Drop Your Job")
        window.wait_until_gone("Drop Your Job")
        window.click("Cave Raid")
        window.find(re.compile("^Fly into the cave of"))


def test_its_card_shows_what_is_saved():
    with Desktop() as desktop:
        window = desktop.launch(home=plant_save(desktop, "second-quest"), animations=False)
        window.click(window.find("Saved at quest 2 of 12, “Into the Black”, with 200 credits."))
        window.click("Continue")
        window.click("Tank, Mark 2")
        window.find("50 credits")
        window.press("alt+Left")
        card = window.find("Saved at quest 2 of 12, “Into the Black”, with 50 credits.")
        assert (card.role, card.name) == ("button", "Voyage")


def test_the_start_page_helps_with_the_chosen_game():
    with Desktop() as desktop:
        window = desktop.launch()
        for card, text in ("Voyage", "^You are a courier"), ("Asteroids", "^Shoot every rock"):
            window.click(card)
            window.find("Start")
            window.press("F1")
            window.find(re.compile(text))
            window.press("Escape")
            window.wait_until_gone(re.compile(text))
            window.press("alt+Left")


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
        text = "[Skirmish Save]\nFormat=3\n"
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
        assert "Format=2" in (home / SAVE).read_text()


def test_a_host_refuses_it_to_guests():
    with Session() as session:
        client = session.connect(session.start_server().port, "Bo")
        for wish in ({}, {"alone": True}, {"computer": "easy"}):
            client.send("queue", game="asteroids", mode="voyage", **wish)
            assert "your own window" in client.receive("error")["message"]


def test_a_host_knows_it_as_a_mode_of_asteroids():
    games = ["battleship", "anti-aircraft", "asteroids", "tic-tac-toe", "tank-wars"]
    with Session() as session:
        client = session.connect(session.start_server().port, "Bo")
        assert client.welcome["games"] == games
        client.send("cup", do="open", games=[{"game": "asteroids", "mode": "voyage"}])
        assert "cannot be played in a cup" in client.receive("error")["message"]
        client.send("cup", do="open")
        assert [game["game"] for game in client.receive("cup", stage="gathering")["games"]] == games


main()
