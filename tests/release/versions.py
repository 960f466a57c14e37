# SPDX-License-Identifier: GPL-3.0-or-later

"""Today's programs, and those of the release that SKIRMISH_RELEASE names: by default, the first."""

import os
import subprocess
from functools import cache
from pathlib import Path
from typing import NamedTuple

from harness import BUILD, SOURCE, Skip

_NOT_IN_THIS_CLONE = 77


class Version(NamedTuple):
    folder: Path

    @property
    def app(self):
        return self.folder / "src/app/skirmish"

    @property
    def server(self):
        return self.folder / "src/server/skirmish-server"

    def launch(self, desktop, *arguments, size=(900, 600), **options):
        return desktop.launch(
            *arguments,
            program=[self.app],
            environment={"GSETTINGS_SCHEMA_DIR": str(self.folder / "data")},
            size=size,
            animations=False,
            **options,
        )

    def start_server(self, session, *arguments, **options):
        return session.start_server(*arguments, program=[self.server], **options)


TODAY = Version(BUILD)


@cache
def find_release():
    first = (SOURCE / "tests/release/releases.txt").read_text().split()[1]
    command = [SOURCE / "build-aux/build-release", os.environ.get("SKIRMISH_RELEASE", first)]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode == _NOT_IN_THIS_CLONE:
        raise Skip(done.stderr.strip())
    assert done.returncode == 0, done.stderr
    return Version(Path(done.stdout.strip()))
