# SPDX-License-Identifier: GPL-3.0-or-later

"""What is installed beside the programs passes its validators, and agrees with the programs."""

import json
import re
import shutil
import struct
import subprocess
import tempfile
from configparser import ConfigParser
from pathlib import Path
from xml.etree import ElementTree

from harness import BUILD, SOURCE, Session, Skip, main, run

ID = "games.skirmish.Skirmish"

scratch = tempfile.TemporaryDirectory(prefix="skirmish-")
run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", scratch.name)
(SHARE,) = Path(scratch.name).rglob("share")
PREFIX = SHARE.parent


def validate(*command):
    """A validator must have nothing at all to say."""
    if shutil.which(command[0]) is None:
        raise Skip(f"{command[0]} is not installed")
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, ""), result.stdout
    return result.stdout


def validate_metainfo(path):
    """The project has no home page, which AppStream 1.0 and later miss."""
    result = subprocess.run(["appstreamcli", "validate", "--no-net", path], capture_output=True)
    faults = re.findall(rb"^[EW]: \S+ (\S+)", result.stdout, re.MULTILINE)
    assert result.returncode == 0 or faults == [b"url-homepage-missing"], result.stdout.decode()


def test_desktop_file():
    path = SHARE / f"applications/{ID}.desktop"
    assert "warning" not in validate("desktop-file-validate", path)
    keys = ConfigParser(interpolation=None)
    keys.read(path)
    entry = keys["Desktop Entry"]
    assert "x-scheme-handler/skirmish" in entry["MimeType"].split(";")
    program, argument = entry["Exec"].split()
    assert (PREFIX / "bin" / program).exists() and argument == "%u"
    for icon in f"scalable/apps/{entry['Icon']}.svg", f"symbolic/apps/{entry['Icon']}-symbolic.svg":
        assert ElementTree.parse(SHARE / "icons/hicolor" / icon).getroot().tag.endswith("svg")


def test_replays_are_known_by_name_and_by_content():
    subprocess.run(["update-mime-database", SHARE / "mime"], check=True, capture_output=True)
    environment = {"XDG_DATA_HOME": str(SHARE), "GIO_USE_VFS": "local"}
    for name, content in ("a.skirmish", "\0"), ("unnamed", "skirmish-replay 1\n"):
        path = Path(scratch.name, name)
        path.write_text(content)
        answer = run("gio", "info", "-a", "standard::content-type", path, environment=environment)
        assert "application/x-skirmish-replay" in answer
    assert "application/x-skirmish-replay" in (SHARE / f"applications/{ID}.desktop").read_text()


def test_metainfo():
    path = SHARE / f"metainfo/{ID}.metainfo.xml"
    validate_metainfo(path)
    component = ElementTree.parse(path)
    project = json.loads((BUILD / "meson-info/intro-projectinfo.json").read_text())
    assert component.find("releases/release").get("version") == project["version"]
    assert (SHARE / "applications" / component.findtext("launchable")).exists()


def test_metainfo_with_published_screenshots():
    text = (SOURCE / "data/app.metainfo.xml.in").read_text()
    text = text.replace("@APPLICATION_ID@", ID).replace("@SCREENSHOT_URL@", "https://example.org")
    path = Path(scratch.name, f"{ID}.metainfo.xml")
    path.write_text(re.sub("@(IF_PUBLISHED|END_IF)@", "", text))
    validate_metainfo(path)

    images = ElementTree.parse(path).findall("screenshots/screenshot/image")
    taken = {path.name for path in SOURCE.glob("data/screenshots/*.png")}
    assert taken and {Path(image.text).name for image in images} == taken
    for image in images:
        picture = (SOURCE / "data/screenshots" / Path(image.text).name).read_bytes()
        size = int(image.get("width")), int(image.get("height"))
        assert struct.unpack_from(">II", picture, 16) == size


def test_schema():
    validate("glib-compile-schemas", "--strict", "--dry-run", SHARE / "glib-2.0/schemas")
    assert (SHARE / f"glib-2.0/schemas/{ID}.gschema.xml").exists()


def test_man_pages_have_exactly_the_options_of_the_programs():
    for name in "skirmish", "skirmish-server":
        page = SHARE / f"man/man6/{name}.6"
        validate("man", "--warnings=all", "--local-file", page)
        documented = re.findall(r"^\.TP\n\.BI? (--[a-z-]+)", page.read_text().replace("\\", ""), re.M)
        # Installing takes away the path to any libraries that are not the system's.
        (program,) = [path for path in BUILD.glob(f"src/*/{name}") if path.is_file()]
        with Session() as session:
            usage = run(program, "--help", environment=session.environment)
        offered = re.findall(r"^  (?:-\w, )?(--(?!help-)[a-z-]+)", usage, re.M)
        assert sorted(documented) == sorted(offered)


def test_service():
    unit = (PREFIX / "lib/systemd/system/skirmish-server.service").read_text()
    path = Path(scratch.name, "skirmish-server.service")
    path.write_text(unit.replace("ExecStart=", f"ExecStart={scratch.name}"))
    assert validate("systemd-analyze", "verify", "--man=no", path) == ""


def test_flatpak_asks_for_no_more_than_it_uses():
    manifest = json.loads((SOURCE / f"flatpak/{ID}.json").read_text())
    assert manifest["id"] == ID and (PREFIX / "bin" / manifest["command"]).exists()
    assert set(manifest["finish-args"]) == {
        "--device=all",
        "--share=ipc",
        "--share=network",
        "--system-talk-name=org.freedesktop.Avahi",
        "--socket=fallback-x11",
        "--socket=pulseaudio",
        "--socket=wayland",
    }


with scratch:
    main()
