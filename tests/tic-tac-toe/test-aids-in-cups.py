# SPDX-License-Identifier: GPL-3.0-or-later

"""A cup gives no help, even against a computer."""

from harness import Session, main


def test_a_cup_gives_no_hint():
    with Session() as session:
        ada = session.connect(session.start_server().port, "Ada")
        ada.send("cup", do="open", format="knock-out", games=["tic-tac-toe"], computers=1)
        ada.send("cup", do="start")
        ada.send("cup", do="ready")
        assert "aids" not in ada.receive("view", turn=ada.receive("match")["seat"])
        ada.send("move", aid="hint")
        ada.receive("error", code="not-allowed")


main()
