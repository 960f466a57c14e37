# SPDX-License-Identifier: GPL-3.0-or-later

"""A whole evening, with the programs as they are built. See evening.py."""

from evening import hold_evening
from harness import main


def test_an_all_play_cup_whose_host_is_killed():
    hold_evening()


main()
