# SPDX-License-Identifier: GPL-3.0-or-later

"""ThreadSanitizer is worth running only if it tells a race from correct use of GLib's locks."""

import subprocess

from harness import BUILD, main, run

RACE = BUILD / "tests/project/race"


def test_planted_race_is_reported():
    result = subprocess.run([RACE], capture_output=True, text=True)
    assert "ThreadSanitizer: data race" in result.stderr and "counter" in result.stderr
    assert result.returncode != 0


def test_locked_counter_is_not():
    assert run(RACE, "locked") == "2000\n"


main()
