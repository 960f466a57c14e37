# SPDX-License-Identifier: GPL-3.0-or-later

"""What skirmish says to options that it cannot follow. None of this needs a display."""

import subprocess

from harness import BUILD, Session, main


def refuse(*arguments):
    with Session() as session:
        environment = {"HOME": str(session.make_home()), "LC_ALL": "C.UTF-8"}
        done = subprocess.run(
            [BUILD / "src/app/skirmish", "--no-discovery", *arguments],
            env=environment, capture_output=True, text=True,
        )
    assert done.returncode > 0
    return done.stderr


def test_wrong_options_name_the_cause():
    assert "“chess”. The games are: battleship, anti-aircraft," in refuse("--play", "chess")
    assert "10x10, 12x12, 15x15" in refuse("--play", " Battleship ", "--mode", "9x9")
    assert refuse("--play", "chess").endswith("asteroids, tic-tac-toe, tank-wars\n")
    assert "Its modes are: classic, voyage" in refuse("--play", "asteroids", "--mode", "x")
    assert "--mode needs --play" in refuse("--mode", "classic")
    assert "0 to 65535" in refuse("--port", "65536")
    assert "whole number" in refuse("--seed", "x")
    assert "either host or join" in refuse("--host", "skirmish://localhost")


def test_no_display_points_to_the_server():
    assert "skirmish-server" in refuse("--play", "Tic Tac Toe", "--name", "李雷", "--seed", "0")


main()
