# SPDX-License-Identifier: GPL-3.0-or-later

"""The folders include each other one way only, and the games have one layout, as
docs/architecture.md says."""

import re
from graphlib import TopologicalSorter
from pathlib import PurePath

from harness import SOURCE, main

SRC = SOURCE / "src"
# The folders in games that are not games, and the games that share each.
SHARED = {"space": ["asteroids", "voyage"]}
GAMES = sorted({path.parent.name for path in SRC.glob("games/*/meson.build")} - set(SHARED))

# What each folder may include besides itself. Of "games", that is the rules alone.
USES = {
    "core": [],
    "protocol": ["core"],
    "net": ["core", "protocol"],
    "host": ["core", "protocol", "net"],
    "store": ["core", "protocol"],
    "playfield": ["core", "protocol"],
    "games": ["core"],
    "naval-battle": ["core", "protocol", "net", "host", "games/battleship"],
    "web": ["core", "protocol", "net", "host"],
    "server": ["core", "protocol", "net", "host", "games", "naval-battle", "web"],
    "client": ["core", "protocol", "net", "host", "store", "games", "naval-battle", "web"],
}
USES["app"] = [*USES["client"], "client", "playfield"]
RULES, ART, WIDGET = range(3)
TOOLKITS = re.compile(r"gtk/|gdk/|adwaita|cairo|pango|SDL")


def list_includes():
    for path in sorted(SRC.rglob("*.[ch]")):
        for name in re.findall(r'^ *# *include ["<](.*)[">]', path.read_text(), re.MULTILINE):
            yield path.relative_to(SRC), PurePath(name)


def get_layer(path):
    if path.parts[0] != "games":
        return WIDGET if path.parts[0] in ("playfield", "app") else RULES
    if "widget" in path.parts or path.stem == "game-uis":
        return WIDGET
    return ART if "art" in path.parts else RULES


def is_allowed(file, header):
    folder, layer = file.parts[0], get_layer(file)
    if header.parts[0] not in USES:
        return ".." not in header.parts and (layer > RULES or not TOOLKITS.match(str(header)))
    if folder == "games" and header.parts[0] == "playfield":
        return layer == WIDGET or (layer == ART and header.parts[1] in ("paint", "canvas", "sound"))
    if folder == "games" == header.parts[0] and len(file.parts) + len(header.parts) > 4:
        users = [header.parts[1], *SHARED.get(header.parts[1], [])]
        return file.parts[1] in users and get_layer(header) <= layer
    if folder in ("app", "client") and header.parts[0] == "games" and len(header.parts) > 2:
        return file.parts[1].startswith("naval") and get_layer(header) == RULES
    return get_layer(header) <= layer and any(map(header.is_relative_to, [folder, *USES[folder]]))


def test_includes_run_one_way():
    includes = list(list_includes())
    assert {file.parts[0] for file, _ in includes} == set(USES)
    wrong = [f"{file}: {header}" for file, header in includes if not is_allowed(file, header)]
    assert wrong == []


def test_wrong_includes_are_caught():
    for file, header in [
        ("core/game.c", "net/connection.h"),
        ("core/game.c", "../net/connection.h"),
        ("store/store.c", "gtk/gtk.h"),
        ("client/session.c", "adwaita.h"),
        ("client/session.c", "playfield/playfield.h"),
        ("client/session.c", "app/window.h"),
        ("playfield/game-ui.h", "games/games.h"),
        ("server/main.c", "games/game-uis.h"),
        ("app/window.c", "games/asteroids/game.h"),
        ("games/asteroids/game.c", "playfield/playfield.h"),
        ("games/asteroids/game.c", "games/space/art/sky.h"),
        ("games/asteroids/art/picture.c", "games/asteroids/widget/field.h"),
        ("games/asteroids/art/picture.c", "games/battleship/art/sea.h"),
        ("games/asteroids/game.c", "games/voyage/game.h"),
        ("games/voyage/game.c", "games/asteroids/classic.h"),
        ("games/space/sector.c", "games/asteroids/classic.h"),
        ("games/battleship/game.c", "games/space/sector.h"),
    ]:
        assert not is_allowed(PurePath(file), PurePath(header))


def test_the_parts_of_the_playfield_make_no_circle():
    uses = {}
    for file, header in list_includes():
        if file.parts[0] == header.parts[0] == "playfield":
            user, used = (PurePath(path.parts[1]).stem for path in (file, header))
            uses.setdefault(user, set()).update({used} - {user})
    assert "canvas" in uses["action"]
    TopologicalSorter(uses).prepare()


def find_files_with(pattern):
    paths = sorted(SRC.rglob("*.[ch]"))
    return [str(path.relative_to(SRC)) for path in paths if re.search(pattern, path.read_text())]


def test_the_window_handles_no_json():
    users = find_files_with(r"(?i)json")
    assert "client/match-client.c" in users
    assert [path for path in users if path.startswith("app/")] == []


def test_no_style_of_the_window_reaches_into_a_game():
    """A game has colours of its own, with which the window's may be unreadable."""

    def find_classes(folder, pattern):
        sheets = (SOURCE / "src" / folder).rglob("*.css")
        return {name for sheet in sheets for name in re.findall(pattern, sheet.read_text(), re.M)}

    everywhere = find_classes("app", r"^\.([\w-]+)(?: \{|,)")
    assert "panel" in everywhere
    assert everywhere & find_classes("games", r"\.([a-z][\w-]*)") == set()


def test_no_case_rules_follow_the_locale():
    """In a Turkish locale, these take the dot off an "I". Casefolding and g_ascii_*() do not."""
    calls = r"g_utf8_str(down|up)|strn?casecmp|strcasestr|tow?(lower|upper)|g_str_to_ascii"
    assert find_files_with(rf"\b({calls}) \(") == []


def test_only_the_protocol_builds_and_reads_messages():
    """The others may hold a message and ask for its type. Moves and views are the games' own."""
    members = r"\b(json_(object|array|builder)_(new|set|get|add|has)|sk_json_(new|set|get|add|has))"
    # What a part of the lobby saves of itself is JSON too, but no message.
    savers = find_files_with(r'\bSkSaveScope\b|#include "host/journal/(saved-match|input-log).h"')
    found = [file for file in find_files_with(members) if file not in savers]
    found += find_files_with(r'\bsk_json_new_message|\\"type\\"')
    assert "protocol/match.c" in found and "protocol/listing.c" in found
    assert [file for file in found if not file.startswith(("core/", "games/", "protocol/"))] == []


def test_every_game_has_the_same_layout():
    names = "game", "view", "widget/ui", "widget/field"
    paths = [SRC / "games" / game / f"{name}.c" for game in GAMES for name in names]
    for game in GAMES:
        if ".think =" in (SRC / "games" / game / "game.c").read_text():
            paths.append(SRC / "games" / game / "computer.c")
    assert paths and [path for path in paths if not path.exists()] == []


main()
