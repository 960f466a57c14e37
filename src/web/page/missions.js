// SPDX-License-Identifier: GPL-3.0-or-later

// The end of a match in a mode whose first option is the mission, and whose score is stars.

import { h } from "./dom.js";
import { send } from "./link.js";
import { button } from "./parts.js";
import { party } from "./party.js";
import { _, ngettext } from "./text.js";

const MOST_STARS = 3;

/** @param {Mode} mode */
export function hasMissions(mode) {
  return mode.options[0]?.id === "mission";
}

/** @param {View} view */
export function judgeMission(view) {
  const hasWon = !!view.score;
  return { title: hasWon ? _("Mission Cleared") : _("Mission Failed"), hasWon };
}

/** @param {View} view */
export function drawStars({ score = 0 }) {
  const props = { role: "img", "aria-label": ngettext("%d Star", "%d Stars", score) };
  return h("div.stars", props, "★".repeat(score).padEnd(MOST_STARS, "☆"));
}

/** For whoever runs the table, if there is a next one.
 * @param {Match} match @param {View} view @param {Mode} mode */
export function drawNextMission(match, view, mode) {
  const table = party.table;

  if (!hasMissions(mode) || !view.score || !table || table.seat !== table.opener) return false;
  const { choices } = mode.options[0];
  const played = match.options?.mission ?? choices[0].id;
  const next = choices[choices.findIndex(({ id }) => id === played) + 1];
  const play = () => {
    send({ type: "table", do: "set-up", options: { mission: next.id } });
    send({ type: "start" });
  };
  return next && button(_("_Next Mission"), play, ".gold");
}
