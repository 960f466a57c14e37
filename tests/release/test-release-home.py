# SPDX-License-Identifier: GPL-3.0-or-later

"""The release is used for an evening, and then today's programs open the home that it left."""

import re
import shutil
import sqlite3
from contextlib import closing

from courier import SAVE, VOYAGE, plant_save
from harness import SOURCE, main
from harness.desktop import Desktop
from players import containing, hosted_port

from versions import TODAY, find_release

DATA = ".local/share/skirmish"
SETTINGS = ".config/glib-2.0/settings/keyfile"
RESULTS = """SELECT id, finished_at, game, mode, variant, own_seat, winner, outcome, reason, score,
                    tiebreak, seconds, seat, name, level
             FROM results JOIN players ON id = result ORDER BY id, seat"""


def read_results(home):
    with closing(sqlite3.connect(home / DATA / "scores.db")) as database:
        return database.execute(RESULTS).fetchall()


def read_replays(home):
    return {path: path.read_bytes() for path in (home / DATA).glob("replays/**/*.skirmish")}


def read_settings(home):
    return set((home / SETTINGS).read_text().splitlines())


def close(window):
    window.activate("close-anyway")
    assert window.wait() == 0


def play_two_games(window):
    window.click("Anti-Aircraft: Solo")
    window.click("Start")
    window.find("Bullets: 30")
    window.wait_until(lambda: window.press("space") or not window.find_all("Bullets: 30"), "a shot")
    window.press(*["space"] * 29)
    window.click("Lobby")

    window.click("Tic-Tac-Toe: 2 Players")
    window.fill("Second Player", "Bo")
    window.click("Start")
    for turn, key in enumerate("14253"):
        window.find(containing(["Ada", "Bo"][turn % 2] + " to move"), role="label")
        window.press(key)
    window.click("Lobby")
    window.activate("history")
    window.click("Watch Replay")
    window.click("Keep")
    window.find("Stop Keeping")
    window.activate("leave")


def read_past(window):
    """What the lobby, the best scores and the history say."""
    records = [window.find(game, "button").description for game in ("Anti-Aircraft", "Tic-Tac-Toe")]
    window.click("Anti-Aircraft: Solo")
    window.find("Best Scores")
    best = window.find(re.compile(r"^\d+ bullets$")).name
    window.activate("leave")
    window.activate("history")
    window.find("Ada Wins")
    window.wait_until(lambda: len(window.find_all("Watch Replay", "button")) == 2, "two replays")
    return records, best, set(window.labels())


def test_scores_history_and_replays():
    release = find_release()
    with Desktop() as desktop:
        old = release.launch(desktop, "--name", "Ada", "--seed", "1")
        play_two_games(old)
        old_records, old_best, old_history = read_past(old)
        close(old)
        results, replays = read_results(old.home), read_replays(old.home)
        assert len(results) == 3 and len(replays) == 2

        new = TODAY.launch(desktop, "--name", "Ada", home=old.home)
        new.find(old_records[0])
        records, best, history = read_past(new)
        assert (records, best) == (old_records, old_best) and history >= old_history
        for place, ending in (0, "Top right: X"), (1, "Bullets: 0"):
            new.activate("leave")
            new.activate("history")
            new.click(new.wait_until(lambda: new.find_all("Watch Replay", "button")[place:])[0])
            new.find("Keep" if place else "Stop Keeping")
            new.click("Position")
            new.press("End")
            new.find(containing(ending))
        close(new)
        assert read_results(new.home) == results and read_replays(new.home) == replays


def test_the_release_uses_a_later_score_file():
    with Desktop() as desktop:
        home = desktop.directory / "later"
        scores = home / DATA / "scores.db"
        scores.parent.mkdir(parents=True)
        shutil.copyfile(SOURCE / "tests/store/version-2.db", scores)
        with closing(sqlite3.connect(scores)) as database, database:
            database.execute("UPDATE results SET game = 'tank-wars' WHERE game = 'fight'")
        before = read_results(home)

        old = find_release().launch(desktop, "--name", "Ada", "--seed", "1", home=home)
        play_two_games(old)
        old.activate("history")
        old.find("Ada Wins")
        old.find(containing("Ada, Bo, Cy, Di"))
        close(old)
        after = read_results(home)
        assert after[: len(before)] == before and len(after) == len(before) + 3


def test_a_saved_voyage():
    release = find_release()
    with Desktop() as desktop:
        home = plant_save(desktop, "second-quest")
        planted = (home / SAVE).read_text()
        old = release.launch(desktop, *VOYAGE, home=home)
        old.click("Continue")
        old.click("Tank, Mark 2")
        old.find("Tank, Mark 3")
        credits = old.find(re.compile(r"^\d+ credits$")).name
        old.activate("leave")
        old.wait_until(lambda: (home / SAVE).read_text() != planted, "the save")
        close(old)

        new = TODAY.launch(desktop, *VOYAGE, home=home)
        new.find(f"Saved at quest 2 of 12, “Into the Black”, with {credits}.")
        new.click("Continue")
        new.find("Tank, Mark 3")
        new.find(credits)


def test_settings():
    release = find_release()
    with Desktop() as desktop:
        old = release.launch(desktop, size=(940, 620))
        old.click("Battleship: Solo")
        old.click("Hard")
        old.click("Start")
        old.find("Ready")
        old.activate("leave")
        old.press("ctrl+m", "ctrl+comma")
        old.fill("Your Name", "Jo <3")
        old.click("Dark")
        old.click("Fire (Player 1)")
        old.find("Press a key")
        old.press("k")
        old.find("K", role="label")
        close(old)
        settings = read_settings(old.home)

        new = TODAY.launch(desktop, home=old.home, size=None)
        assert new.size() == (940, 620)
        new.click("Battleship: Solo")
        new.wait_until(lambda: {"checked", "pressed"} & new.find("Hard").states, "the last choice")
        new.activate("preferences")
        assert new.text(new.find("Your Name", state="editable")) == "Jo <3"
        assert {"checked", "pressed"} & new.find("Dark").states
        new.find("Mute", state="checked")
        new.find("K", role="label")
        close(new)
        assert read_settings(new.home) >= settings


def read_identity(desktop, window):
    """Of the host in this window."""
    identity = desktop.connect(hosted_port(window), "Cy").welcome["identity"]
    window.activate("monitor")
    return identity, window.find(re.compile("^Fingerprint: ")).name


def test_the_certificate():
    release = find_release()
    with Desktop() as desktop:
        old = release.launch(desktop, "--host")
        identity, fingerprint = read_identity(desktop, old)
        close(old)

        new = TODAY.launch(desktop, "--host", home=old.home)
        assert read_identity(desktop, new) == (identity, fingerprint)
        close(new)
        server = TODAY.start_server(desktop, home=old.home)
        assert desktop.connect(server.port, "Cy").welcome["identity"] == identity
        assert server.wait_for_line("fingerprint is (.*)")[1] in fingerprint


def test_known_and_recent_hosts():
    release = find_release()
    with Desktop() as desktop:
        address = f"127.0.0.1:{release.start_server(desktop, '--name', 'Den').port}"
        old = release.launch(desktop, "--join", address)
        old.find("Connected to Den")
        close(old)

        new = TODAY.launch(desktop, home=old.home)
        new.click("Join…")
        new.click(new.find("Recent", role="list"))
        new.find("Connected to Den")
        close(new)

        # Joining would work even if the entry were ignored, so it is now made wrong.
        keyfile = old.home / SETTINGS
        text, n_digests = re.subn(r"'[0-9a-f]{64}'", f"'{'0' * 64}'", keyfile.read_text())
        assert n_digests == 1
        keyfile.write_text(text)
        new = TODAY.launch(desktop, "--join", address, home=old.home)
        new.find(containing("certificate has changed"), role="label")


main()
