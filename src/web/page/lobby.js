// SPDX-License-Identifier: GPL-3.0-or-later

// What there is to play, and with whom.

import { drawPinned } from "./chat.js";
import { drawDisplayNote } from "./display.js";
import { h } from "./dom.js";
import { findMode, modes, nameGame, nameSeats, nameSetup } from "./games.js";
import { send } from "./link.js";
import { avatar, button, closeSheet, cover, icon, lines, list, openSheet, row } from "./parts.js";
import { party } from "./party.js";
import { _, join, ngettext, translate } from "./text.js";

/** A duel starts as soon as a rival is found. A larger table waits for its opener.
 * @param {Mode} mode @param {string} [opponent] */
function play(mode, opponent) {
  const setup = { game: mode.game, mode: mode.id };

  closeSheet();
  if (opponent || mode.max_seats === 2) send({ type: "queue", ...setup, opponent });
  else send({ type: "table", do: "open", ...setup });
}

/** @param {string} [opponent] */
function listModes(opponent) {
  return modes.filter(
    (mode) => mode.listed && (!opponent || (mode.min_seats <= 2 && mode.max_seats >= 2)),
  );
}

/** @param {Mode} mode @param {string} [opponent] */
function drawMode(mode, opponent) {
  const seats = [...new Set([mode.min_seats, mode.max_seats])].join("–");
  const label = [
    lines(translate(mode.title), translate(mode.summary ?? "")),
    h("span.seats", {}, icon("people"), seats),
  ];
  return row(
    mode.id,
    button(label, () => play(mode, opponent), ".wide"),
  );
}

/** @param {string} game @param {string} [opponent] */
function chooseMode(game, opponent) {
  const choices = listModes(opponent).filter((mode) => mode.game === game);

  // Those who share one screen are most likely many.
  if (choices[0].pad && !opponent) choices.sort((a, b) => b.max_seats - a.max_seats);
  openSheet(nameGame(game), () => [
    drawDisplayNote({ game, mode: choices[0].id }, opponent ? [opponent] : []),
    list(
      "",
      choices.map((mode) => drawMode(mode, opponent)),
    ),
  ]);
}

/** @param {string} [opponent] */
function drawGames(opponent) {
  const games = new Map(listModes(opponent).map((mode) => [mode.game, mode.pad !== undefined]));
  const drawGame = (/** @type {[string, boolean]} */ [game, hasPad]) => {
    const label = [cover(game), lines(nameGame(game), hasPad ? _("Gamepad") : _("On your phone"))];
    return button(label, () => chooseMode(game, opponent), ".game", { key: game });
  };
  return h("div.games", {}, [...games].sort((a, b) => +a[1] - +b[1]).map(drawGame));
}

/** @param {Listed} table */
function drawTable(table) {
  const detail = join(`${table.players.length}/${table.seats}`, nameSeats(table).join(", "));
  const sit = () => send({ type: "queue", table: table.id });
  const action = findMode(table) && button(_("Play"), sit, ".gold");
  return row(table.id, cover(table.game), lines(nameSetup(table), detail), action);
}

/** @param {Listed} match */
function drawMatch(match) {
  const mode = findMode(match);
  const ask = (/** @type {string} */ type) => () => send({ type, id: match.id });
  const action = match.joinable
    ? button(_("Join In"), ask("join"), ".gold")
    : !mode?.pad && button(_("Watch"), ask("watch"));
  const text = lines(nameSetup(match), nameSeats(match).join(", "));
  return row(match.id, cover(match.game), text, mode && action);
}

export function drawLobby() {
  return [
    drawPinned(),
    list(_("Open Tables"), [...party.tables.values()].map(drawTable)),
    list(_("Running Matches"), [...party.matches.values()].map(drawMatch)),
    h("section", {}, h("h2", {}, _("Games")), drawGames()),
  ];
}

/** @param {Player} player */
function describe(player) {
  const game = nameGame(player.game);
  /** @type {Record<string, string>} */
  const activities = {
    waiting: _("Waiting to play %s", game),
    playing: _("Playing %s", game),
    solo: _("Playing %s solo", game),
    finished: _("Just finished %s", game),
    watching: _("Watching %s", game),
    away: _("Reconnecting…"),
  };
  return join(player.host && _("Host"), activities[player.doing] ?? _("Free to play"));
}

/** @param {Player} player */
function drawPlayer(player) {
  const title = _("Challenge %s", player.name);
  const challenge = () => openSheet(title, () => drawGames(player.name));
  const isFree = !["playing", "away"].includes(player.doing);
  const action =
    player.id === party.id
      ? h("small", {}, _("You"))
      : isFree && button(_("_Challenge"), challenge, "", { "aria-label": title });
  return row(player.id, avatar(player.name), lines(player.name, describe(player)), action);
}

export function drawPlayers() {
  const title = ngettext("%u Player Here", "%u Players Here", party.players.size);
  return list(title, [...party.players.values()].map(drawPlayer));
}
