// SPDX-License-Identifier: GPL-3.0-or-later

// The games and modes, as the host describes them.

import { _, join, translate } from "./text.js";

/** The modes since 1.0 that have a board here. Any mode with a pad needs nothing of its own. */
const NEW_BOARDS = ["battleship/armada", "battleship/salvo", "tic-tac-toe/ultimate"];

/** Those that a phone can play. @type {Mode[]} */
export const modes = [];

export async function loadGames() {
  /** @type {Mode[]} */
  const all = (await (await fetch("games.json")).json()).modes;
  modes.push(...all.filter((mode) => mode.pad || !mode.new || NEW_BOARDS.includes(getId(mode))));
}

/** @param {Mode} mode */
export function getId(mode) {
  return `${mode.game}/${mode.id}`;
}

/** @param {Setup} setup */
export function findMode(setup) {
  return modes.find((mode) => mode.game === setup.game && mode.id === setup.mode);
}

/** Whether a cup gives each side a match of their own, to compare the scores.
 * @param {Setup} setup */
export function isDuel(setup) {
  const mode = findMode(setup);
  return !!mode?.scores && !mode.new;
}

/** @param {string | undefined} game */
export function nameGame(game) {
  return translate(modes.find((mode) => mode.game === game)?.game_title ?? _("a game"));
}

/** @param {Setup} setup */
export function nameSetup(setup) {
  return join(nameGame(setup.game), translate(findMode(setup)?.title ?? ""));
}

/** @returns {Record<Level, string>} */
export function nameLevels() {
  return { easy: _("Easy"), normal: _("Normal"), hard: _("Hard") };
}

/** As on the big screen, where computers among many go by their emblems.
 * @param {Setup} setup @param {number} seat @param {string} name @param {Level | null} [level] */
export function nameSeat(setup, seat, name, level) {
  const emblems = [_("Star"), _("Triangle"), _("Square"), _("Heart")];
  emblems.push(_("Bolt"), _("Moon"), _("Cross"), _("Ring"));

  if (!level || name !== "Computer") return name;
  if ((findMode(setup)?.max_seats ?? 0) > 2) return `${emblems[seat]} (${nameLevels()[level]})`;
  return _("Computer (%s)", nameLevels()[level]);
}

/** @param {Match | Listed} match */
export function nameSeats(match) {
  return match.players.map((name, seat) => nameSeat(match, seat, name, match.computers?.[seat]));
}
