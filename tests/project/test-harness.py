# SPDX-License-Identifier: GPL-3.0-or-later

"""The harness itself."""

from harness import main
from harness.desktop import Desktop


def test_the_tree_reader_gives_what_a_screen_reader_gets():
    with Desktop() as desktop:
        window = desktop.launch("--name", 'A "\\ 李雷', "--host", animations=False)
        window.find("1 Player Here")
        window.actions.activate("preferences")
        window.find("Volume")
        assert window.application.has_reader

        def read(has_reader):
            window.application.has_reader = has_reader
            return window.dump()

        window.wait_until(lambda: read(True) == read(False), "both to agree")
        assert "李雷" in read(True)


main()
