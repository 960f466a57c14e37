# SPDX-License-Identifier: GPL-3.0-or-later

"""The daily challenge, medals, statistics and the history's filters, in the window."""

import re
from datetime import date, timedelta

from harness import main
from harness.desktop import Desktop
from past import Past
from players import containing


def test_the_history_reaches_every_result_and_filters_them():
    with Desktop() as desktop:
        home = desktop.make_home()
        with Past(home) as past:
            past.add_duel("battleship", "12x12", "Zoë Ångström", "lost", days_ago=30)
            past.add_duel("battleship", "10x10", "Cy", "won", days_ago=20)
            for _ in range(400):
                past.add_duel("tic-tac-toe", "classic", "Bo", "drawn")
        window = desktop.launch(home=home, animations=False)
        window.press("ctrl+h")
        window.find("Show More")

        window.fill("Search the History", " zoe ANG ")
        window.find(containing("Zoë Ångström"))
        window.wait_until_gone(containing("Bo"))
        window.fill("Search the History", "<b>nobody")
        window.find("No game matches.")
        window.press("Escape")
        window.find("Show More")

        window.click("Filters")
        window.click(window.find("Battleship", role="button"))
        window.find(containing("Zoë Ångström"))
        window.click("Won")
        window.wait_until_gone(containing("Zoë Ångström"))
        window.find(containing("Ada, Cy"))


def test_old_results_earn_medals_and_fill_the_statistics():
    with Desktop() as desktop:
        home = desktop.make_home()
        with Past(home) as past:
            past.add_duel("battleship", "10x10", "<i>Bo</i>", "won", figures={"accuracy": 40})
            past.add_duel("battleship", "10x10", "<i>Bo</i>", "lost", figures={"accuracy": 20})
            past.add_score("asteroids", "classic", 700)
        window = desktop.launch(home=home, animations=False)
        window.click("Statistics")
        assert window.find("<i>Bo</i>", state="focusable").description == "1 win · 1 loss"
        window.find("Last 2 games · average 30%, best 40%")
        # Words of the plot's key that were cut to an ellipsis would all be as wide.
        assert window.find("For points", role="label").box.width > window.find("Lost").box.width
        window.click(window.find("Asteroids", role="button"))
        window.find("Last 1 game · average 700, best 700")
        window.wait_until_gone("Rivals")

        window.activate("medals")
        window.find(re.compile(r"^1 of \d+ medals$"))
        assert "Earned on" in window.find("Sea Legs", state="focusable").description
        assert "Earned on" not in window.find("Sonar", state="focusable").description


def test_the_daily_challenge_starts_from_the_lobby():
    with Desktop() as desktop:
        home = desktop.make_home()
        # Also tomorrow's, in case midnight passes during the test.
        with Past(home) as past:
            for offset in range(-2, 2):
                day = date.today() + timedelta(days=offset)
                past.add_score("anti-aircraft", "raid", 400, variant=f"daily-{day:%Y%m%d}")
        window = desktop.launch(home=home, animations=False)
        window.find("Done. Come back tomorrow.")
        window.press("ctrl+h")
        window.find(containing("Ada · Daily Challenge · "))
        window.press("alt+Left")
        card = window.find("Daily Challenge", role="button")
        assert re.search("[34] days in a row", card.description)
        window.click(card)
        window.find(re.compile("^(Score|Win|Outlast) "), role="label")


main()
