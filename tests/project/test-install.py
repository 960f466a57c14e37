# SPDX-License-Identifier: GPL-3.0-or-later

"""Skirmish as committed, installed in a prefix of its own, with its source and build deleted."""

import shutil

from harness import SOURCE, main, run
from harness.desktop import Desktop
from playing import win_tic_tac_toe


def clone(work):
    work.mkdir()
    run("git", "clone", SOURCE.as_uri(), work / "clone")
    return work / "clone"


def install_and_play(desktop, work, source):
    prefix = desktop.directory / "a prefix"
    run("meson", "setup", work / "build", source, "--prefix", prefix)
    run("nice", "meson", "install", "-C", work / "build")
    shutil.rmtree(work)

    del desktop.environment["GSETTINGS_SCHEMA_DIR"]
    server = desktop.start_server(program=[prefix / "bin/skirmish-server"])
    arguments = "--join", f"127.0.0.1:{server.port}", "--play", "tic-tac-toe"
    ada = desktop.launch("--name", "Ada", *arguments, program=[prefix / "bin/skirmish"])
    bo = desktop.launch("--name", "Bo", *arguments, program=[prefix / "bin/skirmish"])
    win_tic_tac_toe(ada, bo)


def test_from_a_clone():
    with Desktop() as desktop:
        work = desktop.directory / "work"
        install_and_play(desktop, work, clone(work))


def test_from_a_release_archive():
    with Desktop() as desktop:
        work = desktop.directory / "work"
        run("meson", "setup", work / "dist", clone(work))
        run("meson", "dist", "-C", work / "dist", "--no-tests")
        (path,) = work.glob("dist/meson-dist/*.tar.xz")
        run("tar", "--extract", "--file", path, "--directory", work)
        shutil.rmtree(work / "clone")
        (source,) = work.glob("skirmish-*")
        install_and_play(desktop, work, source)


main()
