# SPDX-License-Identifier: GPL-3.0-or-later

"""The catalogues are sound, and the real window uses them. None of them need be complete."""

from pathlib import Path

from harness import SOURCE, Session, Skip, main, run
from harness.desktop import Desktop


def speak(session, locale):
    """The environment for a locale that need not be generated here.

    gettext goes by a locale's name alone, so the one that comes with glibc serves under any."""
    neutral = Path("/usr/lib/locale/C.utf8")
    if not neutral.is_dir():
        raise Skip(f"there is no {neutral}")
    (session.directory / locale).symlink_to(neutral)
    return {"LOCPATH": str(session.directory), "LC_ALL": locale}


def test_every_catalogue_is_listed_and_keeps_its_formats():
    catalogues = sorted((SOURCE / "po").glob("*.po"))
    assert [path.stem for path in catalogues] == (SOURCE / "po/LINGUAS").read_text().split()
    for path in catalogues:
        run("msgfmt", "--check", "--output-file=/dev/null", path)


def test_lobby_and_refusal_from_an_english_host_are_in_german():
    with Desktop(1280, 800) as desktop:
        password = desktop.directory / "password"
        password.write_text("sesame\n")
        server = desktop.start_server("--password-file", password)
        window = desktop.launch(animations=False, environment=speak(desktop, "de_DE.UTF-8"))
        window.find("Schiffe versenken")
        window.find("Noch nicht gespielt")

        window.press("ctrl+j")
        window.find("Adresse", state="focused")
        window.type(f"127.0.0.1:{server.port}")
        window.press("Return")
        window.find("Dieser Host verlangt ein Passwort.")
        window.type("barley")
        window.press("Return")
        window.find("Das Passwort ist falsch.")
        server.wait_for_line("The password is wrong")


def test_server_speaks_german_from_its_build_folder():
    with Session() as session:
        session.environment.update(speak(session, "de_DE.UTF-8"))
        server = session.start_server()
        server.wait_for_line("Fingerabdruck")
        assert server.lines[0].startswith("listening on ")


main()
