# SPDX-License-Identifier: GPL-3.0-or-later

"""The chat's pane, and the ways in which the window calls for the player."""

from harness import main
from harness.accessibility import Box
from harness.desktop import Desktop
from players import await_chat, containing, count_colors


def launch_with_guests(desktop, *names):
    server = desktop.start_server("--no-rate-limit")
    window = desktop.launch("--name", "Ada", "--join", f"127.0.0.1:{server.port}", animations=False)
    window.find(containing("Connected to"))
    return window, [desktop.connect(server.port, name) for name in names]


def test_the_chat_follows_a_burst_and_counts_what_is_new():
    with Desktop() as desktop:
        window, guests = launch_with_guests(desktop, "Bo", "Cy", "Di")

        def speak(text):
            for number, guest in enumerate(guests):
                guest.send("chat", to="lobby", text=f"{text} {number} " + "and so on " * 12)
            for number in range(len(guests)):
                await_chat(window, f"{text} {number}")

        for burst in range(8):
            speak(f"burst {burst}")
            assert not window.find_all(containing("New Message"))

        chat = window.find("Chat", role="text box")

        def scroll_up():
            window.click(chat, button=4)
            window.click(chat, button=4)
            speak(f"later {len(window.text(chat))}")
            return window.find_all(containing("New Messages"), role="button")

        window.wait_until(scroll_up, "the count of new lines")
        window.click(containing("New Messages"))
        window.wait_until_gone(containing("New Message"))
        speak("again")
        assert not window.find_all(containing("New Message"))


def test_a_name_has_one_colour_in_the_chat_and_on_its_avatar():
    with Desktop() as desktop:
        window, guests = launch_with_guests(desktop, "Bo", "Cy")
        chat = window.find("Chat", role="text box")
        colors = []
        for guest, name in zip(guests, ["Bo", "Cy"]):

            def find_color():
                # The avatar is before the name. Current GTK does not expose its parts.
                box = window.find(name, role="label").box
                counts = count_colors(desktop, window, Box(box.x - 36, box.y + 7, 20, 20))
                return (color := max(counts, key=counts.get)) != "FFFFFF" and color

            colors.append(window.wait_until(find_color))
            assert colors[-1] not in count_colors(desktop, window, window.refresh(chat).box)
            guest.send("chat", to="lobby", text="hello")
            window.wait_until(
                lambda: colors[-1] in count_colors(desktop, window, window.refresh(chat).box)
            )
        assert colors[0] != colors[1]


def test_a_card_keeps_its_description_after_a_chat_line():
    with Desktop() as desktop:
        window, (bo,) = launch_with_guests(desktop, "Bo")
        # At a party, what is happening there comes before the cards.
        for _ in range(10):
            if (card := window.focused()).name == "Battleship":
                break
            window.press("Tab")
            window.wait_until(lambda: window.focused().path != card.path, "the focus to move")
        bo.send("chat", to="lobby", text="hello")
        await_chat(window, "hello")
        window.wait_until(lambda: window.refresh(card).description == "Not played yet")


def test_a_name_from_right_to_left_is_isolated():
    with Desktop() as desktop:
        window, (guest,) = launch_with_guests(desktop, "محمد")
        await_chat(window, "\u2068محمد\u2069 has joined.")
        guest.send("chat", to="lobby", text="hello")
        await_chat(window, "\n\u200e\u2068محمد\u2069  ")
        guest.send("queue", game="battleship")
        window.find(containing("محمد\u2069"), role="label")
        window.find(containing("· 1 of 2 seats taken"), role="label")


def test_the_title_calls_where_no_notification_does():
    with Desktop() as desktop:
        window, (bo,) = launch_with_guests(desktop, "Bo")

        def get_title():
            return desktop.run("xdotool", "getwindowname", window.id).strip()

        desktop.focus_elsewhere()
        bo.send("queue", game="tic-tac-toe", opponent="Ada")
        window.wait_until(lambda: get_title() == "● Bo challenges you to Tic-Tac-Toe – Skirmish")
        window.focus()
        window.wait_until(lambda: get_title() == "Skirmish")


main()
