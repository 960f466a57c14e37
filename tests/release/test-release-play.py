# SPDX-License-Identifier: GPL-3.0-or-later

"""A released window and today's play every game and a cup together, at a host of either version."""

import re

from harness import main
from harness.desktop import Desktop
from players import (
    COLUMNS, SQUARES, TARGET_MAP, await_chat, containing, hosted_port, place_fleet, say
)

from versions import TODAY, find_release


def find_match(windows, game):
    """The first window opens the table, and so has the first seat."""
    for window in windows:
        window.activate("choose-game", repr((game, "network")))
        window.click("Find a Match")
        if window is windows[0]:
            window.find("Waiting for Players")


def await_result(winner, loser):
    winner.find(re.compile("^Victory"))
    loser.find(re.compile("^Defeat"))


def win_tic_tac_toe(winner, loser):
    your_turn = re.compile("^Your turn")
    mover = winner.wait_until(
        lambda: next((each for each in (winner, loser) if each.find_all(your_turn)), None)
    )
    squares = {
        winner: ["Top left", "Top middle", "Top right"],
        loser: ["Middle left", "Centre", "Bottom left"],
    }
    while squares[winner]:
        square = squares[mover].pop(0)
        mover.click(f"{square}: free")
        mover = loser if mover is winner else winner
        mover.find(re.compile(f"^{square}: [XO]"))
    await_result(winner, loser)


def play_tic_tac_toe(ada, bo):
    find_match([ada, bo], "tic-tac-toe")
    win_tic_tac_toe(ada, bo)
    for window in ada, bo:
        window.click("Play Again")
    for window in ada, bo:
        window.find("Top left: free")
    win_tic_tac_toe(bo, ada)


def play_battleship(ada, bo):
    """Ada never misses, and Bo never hits."""
    find_match([ada, bo], "battleship")
    fleets = {window: place_fleet(window) for window in (ada, bo)}
    assert len(fleets[ada]) == len(fleets[bo]) == 17
    water = [square for square in SQUARES if square not in fleets[ada]]
    shots = {ada: fleets[bo], bo: water}
    maps = {window: window.find(TARGET_MAP) for window in (ada, bo)}

    def has_turn(window):
        return window.find_all(re.compile("^Your turn"), role="label")

    while shots[ada]:
        window = ada.wait_until(lambda: next(filter(has_turn, (ada, bo)), None), "a turn")
        x, y = shots[window].pop(0)
        window.click(maps[window], (0.05 + 0.095 * (x + 0.5), 0.05 + 0.095 * (y + 0.5)))
        outcome = r"[\w ]*([Hh]it|sunk)!" if window is ada else "Miss"
        for listener in ada, bo:
            shooter = "You" if listener is window else "(Ada|Bo)"
            listener.find(re.compile(rf"{shooter} fired at {COLUMNS[x]}{y + 1}\. {outcome}"))
    await_result(ada, bo)


def play_anti_aircraft(ada, bo):
    """The two guns share their bullets, and the game ends with the last."""
    find_match([ada, bo], "anti-aircraft")
    for gunner, n_before in (ada, 30), (bo, None):
        bullets = gunner.find(re.compile("^Bullets: "))
        n_before = n_before or int(bullets.name.split()[-1])
        gunner.wait_until(
            lambda: gunner.refresh(bullets).name != f"Bullets: {n_before}" or gunner.press("space"),
            "a shot",
        )
        ada.wait_until(lambda: ada.find_all(gunner.refresh(bullets).name), "both to agree")
        bo.wait_until(lambda: bo.find_all(gunner.refresh(bullets).name), "both to agree")
    bo.press(*["space"] * 28)
    summary = re.compile(r"^Ada hit with \d+ of [1-9]\d* bullets?.\nBo hit with \d+ of [1-9]\d* b")
    assert ada.find(summary).name == bo.find(summary).name


def play_asteroids(ada, bo):
    """Each turns and fires until the other has seen a hit. A whole game would take minutes."""
    find_match([ada, bo], "asteroids")
    ada.click("Start")
    for pilot, watcher in (ada, bo), (bo, ada):
        score = watcher.find(re.compile("^Score: "))
        pilot.find("Playfield", state="focused")
        pilot.hold("Right", "space")
        watcher.wait_until(lambda: watcher.refresh(score).name != score.name, "a hit")
        pilot.release("Right", "space")


def choose_desert_outpost(window):
    """And asks for a match. The release has the arenas in a drop-down."""
    if not window.find_all("Arena", role="combo box"):
        window.click("Desert Outpost")
        window.click("Find a Match")
        return
    window.click(window.find("Arena", role="combo box"))
    window.find("Night Foundry")
    window.press("Down", "Return")
    window.wait_until_gone("Night Foundry")
    window.press("Tab")
    window.find("Find a Match", state="focused")
    window.press("space")


def play_tank_wars(ada, bo):
    """As in tests/tank-wars: both drive to the upper edge, where a heavy fires at a scout."""
    for window in ada, bo:
        window.activate("choose-game", "('tank-wars', 'network')")
        window.find("Find a Match")
        choose_desert_outpost(window)
        if window is ada:
            ada.find("Waiting for Players")
    ada.click("Heavy")
    bo.find("Ada has picked the heavy")
    bo.click("Scout")
    for window in bo, ada:
        clock, readings = window.find(re.compile(r"^\d:\d\d$"), role="label"), set()
        window.hold("Up")
        window.wait_until(lambda: readings.add(window.refresh(clock).name) or len(readings) > 3)
        window.release("Up")
    ada.press("Left", "Shift_R")
    ada.hold("Return")
    bo.find("Armour: 0 – 240")
    ada.release("Return")
    await_result(ada, bo)


def play_cup(ada, bo):
    ada.activate("new-cup")
    for game in "Battleship", "Anti-Aircraft", "Asteroids", "Tank Wars":
        ada.click(game)
    ada.click("Invite Everyone")
    bo.click("Go to the Cup")
    bo.click("Join the Cup")
    ada.find("2 Players")
    ada.click("Start the Cup")
    for window, rival in (ada, "Bo"), (bo, "Ada"):
        window.find(f"You play {rival} next.")
        window.click("Ready")
    win_tic_tac_toe(bo, ada)
    for window, place in (ada, 2), (bo, 1):
        window.click("Continue")
        window.find("Bo Wins the Cup!")
        window.find(f"You took place {place} of 2.")


def hold_party(host_version, guest_version, *games):
    """Ada's window hosts, and Bo's joins it."""
    with Desktop() as desktop:
        ada = host_version.launch(desktop, "--name", "Ada", "--host", size=(900, 560))
        address = f"127.0.0.1:{hosted_port(ada)}"
        bo = guest_version.launch(desktop, "--name", "Bo", "--join", address, size=(900, 560))
        bo.find("Connected to Ada")
        for speaker, listener, text in (ada, bo, "hello <b>"), (bo, ada, "ahoy & all"):
            say(speaker, text)
            await_chat(listener, text)
        for play in games:
            play(ada, bo)
            for window in ada, bo:
                window.activate("leave")
            for window in ada, bo:
                window.wait_until(lambda: len(window.find_all(containing("Free to play"))) == 2)


TURN_BASED = play_tic_tac_toe, play_battleship, play_cup
REAL_TIME = play_anti_aircraft, play_asteroids, play_tank_wars


def test_real_time_games_at_todays_host():
    hold_party(TODAY, find_release(), *REAL_TIME)


def test_real_time_games_at_the_released_host():
    hold_party(find_release(), TODAY, *REAL_TIME)


def test_turn_based_games_and_a_cup_at_todays_host():
    hold_party(TODAY, find_release(), *TURN_BASED)


def test_turn_based_games_and_a_cup_at_the_released_host():
    hold_party(find_release(), TODAY, *TURN_BASED)


def test_released_window_is_told_to_update_for_an_all_play_cup():
    with Desktop() as desktop:
        server = TODAY.start_server(desktop)
        bo = desktop.connect(server.port, "Bo", modes=["battleship/armada"])
        armada = {"game": "battleship", "mode": "armada"}
        bo.send("cup", do="open", format="all-play", games=[armada], computers=2)
        address = f"127.0.0.1:{server.port}"
        ada = find_release().launch(desktop, "--name", "Ada", "--join", address, size=(900, 700))
        ada.find(containing("Connected to"))
        bo.send("cup", do="start")
        bo.receive("cup", stage="playing")
        ada.activate("cup")
        ada.click("Invite Everyone")
        ada.find("The host has a newer version of Skirmish. Update yours to join.")
        bo.send("cup", do="cancel")
        bo.send("cup", do="open")
        ada.click("Go to the Cup")
        ada.find("Join the Cup")


def test_released_window_is_told_to_update_for_a_new_mode():
    update = "The host has a newer version of Skirmish. Update yours to join."
    with Desktop() as desktop:
        server = TODAY.start_server(desktop)
        bo = desktop.connect(server.port, "Bo", modes=[])
        bo.send("table", do="open", game="asteroids", mode="dogfight")
        for _ in range(7):
            bo.send("table", do="add-computer")
        address = f"127.0.0.1:{server.port}"
        ada = find_release().launch(desktop, "--name", "Ada", "--join", address, size=(900, 700))
        ada.find("A game from a newer Skirmish")
        ada.click("Play")
        ada.find(update)
        ada.wait_until_gone(update)
        bo.send("start")
        ada.click("Watch")
        ada.find(update)

        bo.send("leave")
        bo.send("table", do="open", game="tic-tac-toe")
        ada.find(containing("1 of 2 seats taken"))
        ada.click("Play")
        while len(bo.receive("table", game="tic-tac-toe")["seats"]) < 2:
            continue
        bo.send("start")
        ada.find("Top left: free")


main()
