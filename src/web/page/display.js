// SPDX-License-Identifier: GPL-3.0-or-later

// Where a phone's player can see an action game, of which the phone itself has no picture.

import { h } from "./dom.js";
import { findMode } from "./games.js";
import { icon } from "./parts.js";
import { party } from "./party.js";
import { _ } from "./text.js";

const MATCHES_ON_A_SCREEN = 2;

/** @param {string[]} names who will be in the match
 * @param {number} id the match's, if it runs. Older matches have the screen first.
 * @returns {{text: string, isMissing?: boolean}} */
export function findDisplay(names, id = Infinity) {
  const players = [...party.players.values()];
  const nOlder = [...party.matches.values()].filter(
    (other) => other.id < id && other.phones && findMode(other)?.pad,
  ).length;
  const host = players.find((player) => player.host && ["idle", "watching"].includes(player.doing));
  const seated = players.find((player) => !player.phone && names.includes(player.name));
  const shower = seated ?? (nOlder === 0 ? host : undefined);

  if (party.screens > 0 && nOlder < MATCHES_ON_A_SCREEN) return { text: _("Watch the big screen") };
  if (shower) return { text: _("Watch the screen of %s", shower.name) };
  if (party.screens > 0 || host)
    return { text: _("The screen is busy with another match of phones."), isMissing: true };
  return {
    text: _("No screen would show this match. Ask the host to open the big screen."),
    isMissing: true,
  };
}

/** @param {Setup} setup @param {string[]} names */
export function drawDisplayNote(setup, names) {
  if (!findMode(setup)?.pad) return false;
  const { text, isMissing } = findDisplay(names);
  return h(
    "p.note",
    { class: { warning: isMissing }, role: "status" },
    icon("display"),
    h("span", {}, h("b", {}, _("Your phone is the gamepad.")), " ", text),
  );
}
