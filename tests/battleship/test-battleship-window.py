# SPDX-License-Identifier: GPL-3.0-or-later

"""Battleship in the real window, with real key and pointer events."""

import re
from itertools import product

from harness import main
from harness.desktop import Desktop

COLUMNS = "ABCDEFGHIJ"
OWN_MAP = re.compile("^(Your fleet,|Holding) ")


def launch(desktop, animations):
    return desktop.launch(
        "--name", "Ada", "--play", "battleship", "--seed", "1",
        size=(1000, 700), animations=animations,
    )


def name_of(square):
    return f"{COLUMNS[square[0]]}{square[1] + 1}"


def place_of(square):
    """The middle of a square, as a share of the map, which has a lettered edge."""
    return tuple(0.05 + 0.095 * (index + 0.5) for index in square)


def read_layout(text):
    """The squares of each ship, from a text such as "Cruiser from B4 to D4"."""
    layout = {}
    for ship, left, top, right, bottom in re.findall(r"(\w+) from (\w)(\d+) to (\w)(\d+)", text):
        columns = range(COLUMNS.index(left), COLUMNS.index(right) + 1)
        layout[ship] = list(product(columns, range(int(top) - 1, int(bottom))))
    return layout


def find_open_water(layout):
    """The top left square of a patch that holds the destroyer either way, and one step on."""
    taken = {square for ship in layout if ship != "Destroyer" for square in layout[ship]}
    return next(
        (x, y)
        for x, y in product(range(8), range(9))
        if taken.isdisjoint(product(range(x, x + 3), range(y, y + 2)))
        and (x, y) != layout["Destroyer"][0]
    )


def test_placing_by_drag_click_and_keyboard():
    with Desktop() as desktop:
        window = launch(desktop, animations=False)
        window.click("Start")
        layout = read_layout(window.find("Ready", state="focused").description)
        own = window.find(OWN_MAP)
        first, second = layout["Destroyer"]
        across = first[1] == second[1]
        x, y = find_open_water(layout)

        def expect(x, y, across):
            place = [(x, y), (x + 1, y) if across else (x, y + 1)]
            window.wait_until(
                lambda: read_layout(window.refresh(own).description) == {"Destroyer": place}
                and window.refresh(own).name.startswith("Your fleet"),
                f"the destroyer on {place}",
            )

        def expect_name(pattern):
            window.wait_until(lambda: re.search(pattern, window.refresh(own).name), pattern)

        window.hover(own, place_of(first))
        with window.pointer_held():
            window.hover(own, place_of(layout["Carrier"][0]))
            expect_name("Holding Destroyer .* blocked")
        expect_name("intact, Carrier")

        window.hover(own, place_of(first))
        with window.pointer_held():
            window.hover(own, place_of((x, y)))
        expect(x, y, across)

        window.click(own, place_of((x, y)))
        expect_name("Holding Destroyer")
        window.click(own, place_of((x + 1, y)))
        expect(x + 1, y, across)
        window.click(own, place_of((x + 1, y)), button=3)
        expect(x + 1, y, not across)

        window.press("Return", "Left", "r", "space")
        expect(x, y, across)

        window.click("Ready")
        window.click(window.find(re.compile("^Enemy waters"), state="focused"), place_of((9, 9)))
        window.find(re.compile("^Enemy waters, J10, (miss|hit)"))
        window.hover(own, place_of((x, y)))
        expect_name(f"{name_of((x, y))}, .*Destroyer")


def test_whole_game_from_the_focused_object_alone():
    with Desktop() as desktop:
        window = launch(desktop, animations=True)
        window.click("Start")
        window.find("Ready", state="focused")
        window.press("Return")
        target = window.find("Enemy waters, A1, not fired at", state="focused")

        def hear(square):
            text = window.refresh(target).description
            is_ours = text.endswith(("Your turn, Ada", "won the battle"))
            return is_ours and f"You fired at {name_of(square)}." in text and text

        heard = ""
        for y, x in product(range(10), range(10)):
            window.press("Return", *(["Right"] if x < 9 else ["Home", "Down"]))
            heard = window.wait_until(lambda: hear((x, y)), f"the result of {name_of((x, y))}")
            # The end uncovers the fleet, and only then may a ship that is afloat be named.
            hit = r"\w+ hit!|Hit!" if "has won" in heard else "Hit!"
            assert re.match(rf"You fired at \w+\. (Miss\.|{hit}|\w+ sunk!) ", heard)
            if heard.endswith("won the battle"):
                break
        assert re.search(r"sunk! (You have|.* has) won the battle", heard)
        window.find(re.compile("Play Again"))


def test_salvo_and_its_review():
    with Desktop() as desktop:
        window = launch(desktop, animations=False)
        window.click("Salvo")
        window.click("Keep Apart")
        window.click("Hard")
        window.click("Start")
        window.find("Ready", state="focused")
        window.press("Return")
        window.find("Enemy waters, A1, not fired at", state="focused")

        def find_due():
            labels = " ".join(window.labels())
            return re.search(r"aim (\d) shot|won the battle", labels)

        squares = iter(product(range(10), range(10)))
        while due := window.wait_until(find_due, "the next turn")[1]:
            for _ in range(int(due)):
                y, x = next(squares)
                window.press("Return", *(["Right"] if x < 9 else ["Home", "Down"]))
            target = window.find(re.compile("^Enemy waters"))
            window.wait_until(
                lambda: re.search(
                    rf"You fired at [\w, ]*\b{name_of((x, y))}\..*(Your turn, Ada|won the battle)",
                    window.refresh(target).description,
                ),
                "the answer",
            )

        window.find("Lobby")
        window.click("Review")
        window.find(re.compile(r"^Turn 1 of \d+: Weak"))
        window.wait_until_gone(re.compile("Play Again"))
        window.press("Right")
        window.find(re.compile("^Turn 2 of"))
        window.press("Escape")
        window.click(re.compile("Play Again"))
        window.find("The computer remembers 1 past fleet of yours.")


def test_hand_over_hides_the_fleets():
    with Desktop() as desktop:
        window = launch(desktop, animations=False)
        window.click("2 Players")
        window.click("Start")
        for name in "Ada", "Guest":
            button = window.find("Show My Fleet", state="focused")
            assert button.description.endswith(f"Over to {name}")
            assert not window.find_all(re.compile("Your fleet|Enemy waters|Carrier"))
            window.press("space")
            assert len(read_layout(window.find("Ready", state="focused").description)) == 5
            window.press("space")

        after = window.find(re.compile("Show My Fleet|^Enemy waters"), state="focused")
        if after.name == "Show My Fleet":
            window.press("space")
        window.find(re.compile("^Enemy waters"), state="focused")
        window.press("Return")
        assert " fired at A1. " in window.find("Show My Fleet", state="focused").description
        assert not window.find_all(re.compile("Your fleet|Enemy waters|Carrier"))


main()
