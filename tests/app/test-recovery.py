# SPDX-License-Identifier: GPL-3.0-or-later

"""A party of three machines that outlives a guest's crash and two of its hosts."""

from harness import Network, main
from harness.desktop import Desktop
from players import await_chat, containing, hosted_port, say


def test_the_party_outlives_its_hosts():
    with Network() as network, Desktop() as desktop:
        machines = {
            name: network.add_machine(f"192.0.2.{number}/24")
            for number, name in enumerate(("Ada", "Bo", "Cy"), 1)
        }
        homes = {name: desktop.make_home() for name in machines}

        def launch(name, *arguments):
            place = {"machine": machines[name], "home": homes[name]}
            window = desktop.launch("--name", name, *arguments, **place, animations=False)
            window.resize(900, 600)
            return window

        def catch_up(window, text):
            say(window, text)
            await_chat(window, text)

        def kill(window, last_saved):
            places = window.home / ".local/share/skirmish/places.ini"
            window.wait_until(lambda: places.exists() and last_saved in places.read_text())
            window.kill()

        ada = launch("Ada", "--host")
        ada.find("1 Player Here")
        bo = launch("Bo", "--join", machines["Ada"].address)
        cy = launch("Cy", "--join", machines["Ada"].address)
        for window in ada, bo, cy:
            window.find("3 Players Here")

        kill(cy, "Name=Cy")
        cy = launch("Cy")
        cy.find("You were at the party of Ada, as Cy.")
        cy.click("Rejoin")
        await_chat(cy, "You are here as Cy.")
        catch_up(cy, "back again")

        ada.click("Close")
        ada.find(containing("Or ask a guest to take over"), role="label")
        ada.answer("Hand Over")
        ada.find("Waiting for Bo to take the party over…")
        bo.find("Ada is leaving, and asks you to host the party.")
        bo.click("Take Over")
        assert ada.wait() == 0
        await_chat(cy, "Bo hosts the party now.")
        catch_up(cy, "moved")
        ada = launch("Ada")
        ada.click("Join as a Guest")
        await_chat(ada, "You are here as Ada.")
        catch_up(ada, "a guest now")

        await_chat(cy, "a guest now")
        kill(bo, "Own=true")
        ada.find(containing("Skirmish has stopped on the host’s computer"), role="label")
        cy.click("Carry On Here…")
        cy.answer("Carry On")
        ada.find(containing("Cy is carrying the party on"), role="label")
        bo = launch("Bo")
        bo.find("Join as a Guest")
        ada.click("Follow")
        bo.click("Join as a Guest")
        await_chat(bo, "You are here as Bo.")
        catch_up(bo, "all together")
        await_chat(ada, "all together")
        cy.find("3 Players Here")

        cy.click("Close")
        cy.answer("Close")
        assert cy.wait() == 0
        ada.find("Carry On Here…")
        ada.find("Nobody is hosting yet")
        launch("Cy").click("Resume the Party")
        ada.find("Cy is hosting again.")
        assert not ada.find_all("Carry On Here…")
        ada.click("Rejoin")
        ada.find("3 Players Here")


def test_a_guest_may_log_off_in_place_of_taking_over():
    with Desktop() as desktop:
        ada = desktop.launch("--name", "Ada", "--host", animations=False)
        address = f"127.0.0.1:{hosted_port(ada)}"
        bo = desktop.launch("--name", "Bo", "--join", address, animations=False)
        await_chat(bo, "You are here as Bo.")
        # Bo asks for a copy of the party on arriving, so before saying this.
        say(bo, "hello")
        await_chat(ada, "hello")

        ada.click("Close")
        ada.answer("Hand Over")
        bo.find("Take Over")
        bo.click("Log Off")
        await_chat(bo, "You have logged off.")
        assert not bo.find_all("Take Over")
        ada.find("Bo cannot host the party just now.")


main()
