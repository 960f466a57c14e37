# SPDX-License-Identifier: GPL-3.0-or-later

"""Gives a home a history, as if Ada had played there."""

import shutil
import sqlite3
import time
from collections.abc import Mapping
from pathlib import Path

SAMPLE = Path(__file__).parents[1] / "store/version-2.db"
DAY = 24 * 60 * 60


class Past:
    """The results are written when the block ends. Add the oldest first."""

    def __init__(self, home: Path) -> None:
        path = home / ".local/share/skirmish/scores.db"
        path.parent.mkdir(parents=True)
        shutil.copyfile(SAMPLE, path)
        self._database = sqlite3.connect(path)
        for table in "replays", "figures", "players", "results":
            self._database.execute(f"DELETE FROM {table}")

    def __enter__(self) -> "Past":
        return self

    def __exit__(self, *failure: object) -> None:
        self._database.commit()
        self._database.close()

    def _insert(self, table: str, **row: object) -> int | None:
        marks = ", ".join("?" * len(row))
        statement = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})"
        return self._database.execute(statement, [*row.values()]).lastrowid

    def _add(self, days_ago: float, figures: Mapping[str, int], **row: object) -> int | None:
        finished_at = int(time.time() - days_ago * DAY)
        result = self._insert(
            "results", finished_at=finished_at, own_seat=0, tiebreak=0, seconds=150, **row
        )
        self._insert("players", result=result, seat=0, name="Ada")
        for name, value in figures.items():
            self._insert("figures", result=result, name=name, seat=0, value=value)
        return result

    def add_duel(
        self,
        game: str,
        mode: str,
        rival: str,
        outcome: str,
        days_ago: float = 0,
        figures: Mapping[str, int] = {},
        level: str | None = None,
    ) -> None:
        winner = {"won": 0, "lost": 1}.get(outcome)
        row = {"game": game, "mode": mode, "variant": "", "winner": winner, "outcome": outcome}
        result = self._add(days_ago, figures, score=0, **row)
        self._insert("players", result=result, seat=1, name=rival, level=level)

    def add_score(
        self,
        game: str,
        mode: str,
        score: int,
        days_ago: float = 0,
        figures: Mapping[str, int] = {},
        variant: str = "",
    ) -> None:
        row = {"game": game, "mode": mode, "variant": variant, "outcome": "scored"}
        self._add(days_ago, figures, score=score, **row)
