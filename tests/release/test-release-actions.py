# SPDX-License-Identifier: GPL-3.0-or-later

"""Every action that the release exports on the session bus is still there, and does its job."""

import re
import socket
from functools import cache

from harness import main
from harness.actions import APPLICATION, WINDOW
from harness.desktop import Desktop
from players import await_chat, containing, hosted_port

from versions import TODAY, find_release


def list_actions(window, path):
    """Each name, the type of its target, and the type of its state."""
    described = window.actions.describe(path).items()
    return {(name, target, *map(type, state)) for name, (_, target, state) in described}


@cache
def list_released_actions():
    with Desktop() as desktop:
        window = find_release().launch(desktop)
        return {path: list_actions(window, path) for path in (APPLICATION, WINDOW)}


def test_names_and_types():
    released = list_released_actions()
    assert ("choose-game", "(ss)") in released[WINDOW]
    with Desktop() as desktop:
        window = TODAY.launch(desktop)
        for path, actions in released.items():
            assert actions - list_actions(window, path) == set()


def dismiss(window, title):
    window.find(title)
    window.press("Escape")
    window.wait_until_gone(title)


def await_lobby(window):
    window.find("Battleship: Solo")


def use_the_desktop(desktop, window):
    for action, sign in [
        ("preferences", "Volume"),
        ("shortcuts", "Shortcuts"),
        ("network-help", "Finding a Host"),
        ("about", re.compile(r"^\d+\.\d+\.\d+$")),
        ("open-replay", "Open Replay"),
    ]:
        window.activate(action)
        dismiss(window, sign)

    window.activate("main-menu")
    window.find(role="menu")
    window.press("Escape")
    window.wait_until(lambda: not window.find_all(role="menu"), "the menu to close")

    window.activate("muted")
    assert window.actions.describe()["muted"][2] == [True]
    for is_full in True, False:
        window.activate("fullscreen")
        state = "xprop", "-id", window.id, "_NET_WM_STATE"
        window.wait_until(lambda: ("FULLSCREEN" in desktop.run(*state)) == is_full, "full screen")
        window.wait_until(lambda: (window.size()[0] > 900) == is_full, "the new size")

    window.activate("copy", "'copied text'")
    window.activate("join")
    address = window.find("Address", role="text box")
    window.click(address)
    window.press("ctrl+v")
    window.wait_until(lambda: window.text(address) == "copied text", "the clipboard")
    window.activate("gamepad-back")
    window.wait_until_gone("Copied")
    await_lobby(window)


def play_alone(desktop, window):
    window.activate("choose-game", "('tic-tac-toe', 'together')")
    window.activate("help")
    dismiss(window, re.compile("^Take turns"))
    window.find("Start", state="focused")
    window.press("space")
    for turn, key in enumerate("14253"):
        window.find(containing(["Ada", "Guest"][turn % 2] + " to move"), role="label")
        window.press(key)
    window.find("Play Again")
    (replay,) = window.wait_until(lambda: list(window.home.rglob("replays/*.skirmish")), "a replay")
    window.activate("play-again")
    window.find("Top left: free")
    window.activate("back")
    dismiss(window, "Leave This Game?")
    window.activate("leave")
    await_lobby(window)

    window.activate("history")
    window.find("Ada Wins")
    window.activate("export-replay", repr(replay.name))
    dismiss(window, "Export Replay")
    window.activate("replay", repr(replay.name))
    window.find("Position")
    window.activate("leave")


def host(desktop, window):
    window.activate("host")
    window.find("Use a Free Port")
    window.activate("host-on-free-port")
    bo = desktop.connect(hosted_port(window), "Bo")
    window.find("2 Players Here")
    window.activate("log-off")
    window.wait_until_gone("2 Players Here")
    window.activate("monitor")
    window.find("Manage Bo")
    window.activate("join-own")
    window.find("2 Players Here")
    window.activate("stop-hosting")
    dismiss(window, "Stop Hosting?")
    window.activate("stop-hosting-anyway")
    bo.receive("bye", reason="stopped")


def join(desktop, window):
    """The port of a new host, which the window has joined."""
    port = desktop.start_server("--name", "Den").port
    window.activate("join-address", f"'127.0.0.1:{port}'")
    window.find("Connected to Den")
    return port


def chat(desktop, window):
    bo = desktop.connect(join(desktop, window), "Bo")
    window.find("2 Players Here")
    window.activate("toggle-sidebar")
    window.wait_until_gone("Message")
    window.activate("chat")
    window.find("Message", state="focused")
    window.activate("leave-chat")
    window.wait_until(lambda: window.focused().name != "Message", "the focus to move")
    window.activate("toggle-mute", "'Bo'")
    await_chat(window, "Bo is muted.")
    window.activate("toggle-mute", "'Bo'")
    bo.send("chat", to="lobby", text="heard")
    await_chat(window, "heard")
    window.activate("quit")
    await_chat(window, "You have logged off.")


def meet_others(desktop, window):
    port = join(desktop, window)
    bo, cy = desktop.connect(port, "Bo"), desktop.connect(port, "Cy")

    def leave():
        window.activate("leave")
        await_lobby(window)
        for player in bo, cy:
            player.send("leave")
            player.receive("left")

    window.find("3 Players Here")
    window.activate("challenge", "('battleship', 'Bo')")
    window.click(window.find("Challenge", role="button"))
    bo.receive("challenge", game="battleship")
    leave()

    bo.send("queue", game="battleship", opponent="Ada")
    window.find("Decline")
    window.activate("decline", "'Bo'")
    bo.receive("declined", by="Ada")
    window.wait_until_gone("Decline")
    bo.send("queue", game="battleship", mode="12x12", opponent="Ada")
    window.find("Accept")
    window.activate("accept", "('Bo', 'battleship', '12x12')")
    bo.receive("match", mode="12x12")
    window.find("Ready")
    leave()

    bo.send("queue", game="tic-tac-toe")
    window.activate("join-table", f"int64 {bo.receive('queued')['table']}")
    bo.receive("match", players=["Bo", "Ada"])
    window.find("Centre: free")
    leave()

    window.activate("choose-game", "('asteroids', 'network')")
    window.click("Find a Match")
    window.find("Waiting for Players")
    bo.send("queue", game="asteroids")
    bo.receive("queued")
    window.find("Start", state="sensitive")
    window.activate("start-table")
    bo.receive("match", players=["Ada", "Bo"])
    window.find("Playfield")
    leave()

    for player in bo, cy:
        player.send("queue", game="tic-tac-toe")
    window.activate("watch", f"int64 {bo.receive('match', game='tic-tac-toe')['id']}")
    window.find("Centre: free")
    leave()
    window.activate("log-off")


def open_a_cup(desktop, window):
    bo = desktop.connect(join(desktop, window), "Bo")
    bo.send("cup", do="follow")
    window.activate("new-cup")
    window.click("Invite Everyone")
    window.find("Who Is In?")
    window.activate("cup-fill", "2")
    window.find("3 Players")
    bo.receive("cup", stage="gathering")
    window.activate("cup-cancel")
    dismiss(window, "Call Off the Cup?")
    window.activate("cup-cancel-anyway")
    bo.receive("cup", stage="none")
    window.activate("log-off")


def play_in_a_cup(desktop, window):
    bo = desktop.connect(join(desktop, window), "Bo")
    bo.send("cup", do="open", games=["tic-tac-toe"] * 3)
    window.find("Go to the Cup")
    window.activate("party-cup")
    window.find("Join the Cup")
    window.activate("cup-ask", "'join'")
    window.find("2 Players")
    bo.send("cup", do="start")

    def begin_match():
        window.find("You play Bo next.")
        window.activate("cup-ready", "true")
        bo.send("cup", do="ready")
        bo.receive("match", cup=1)
        window.find("Centre: free")

    begin_match()
    bo.send("leave")
    window.find("Continue")
    window.activate("cup-continue")
    begin_match()
    window.activate("party-cup-anyway")
    bo.receive("view", phase="over", reason="left")

    window.find("You play Bo next.")
    window.activate("leave")
    await_lobby(window)
    window.activate("cup")
    window.find("You play Bo next.")
    window.activate("cup-withdraw")
    dismiss(window, "Withdraw From the Cup?")
    window.activate("cup-withdraw-anyway")
    window.find("Bo Wins the Cup!")


def test_each_does_its_job():
    released = list_released_actions()
    assert not released[APPLICATION], "the application's own actions need trying too"
    with Desktop(1280, 800) as desktop, socket.create_server(("127.0.0.1", 0)) as squatter:
        taken = str(squatter.getsockname()[1])
        window = TODAY.launch(desktop, "--name", "Ada", "--port", taken, size=(900, 640))
        for use in use_the_desktop, play_alone, host, chat, meet_others, open_a_cup, play_in_a_cup:
            use(desktop, window)
            window.activate("leave")
            await_lobby(window)
        window.activate("close-anyway")
        assert window.wait() == 0
        assert {name for name, *_ in released[WINDOW]} - window.actions.used == set()


main()
