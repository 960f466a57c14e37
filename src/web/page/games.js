// SPDX-License-Identifier: GPL-3.0-or-later

// The games and modes, as the host describes them.

import { _, join, translate } from "./text.js";

/** The modes since 1.0 that have a board here. Any mode with a pad needs nothing of its own. */
const NEW_BOARDS = ["battleship/armada", "tic-tac-toe/ultimate"];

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

/** @param {string} name @param {Level | null | undefined} level */
export function nameSeat(name, level) {
  return level && name === "Computer" ? _("Computer (%s)", nameLevels()[level]) : name;
}

/** @param {Match | Listed} match */
export function nameSeats(match) {
  return match.players.map((name, seat) => nameSeat(name, match.computers?.[seat]));
}
