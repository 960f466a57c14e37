// SPDX-License-Identifier: GPL-3.0-or-later

import { h } from "./dom.js";
import { avatar, emptiness, icon, lines, list, row } from "./parts.js";
import { party } from "./party.js";
import { _, ngettext } from "./text.js";

/** A line of any ranking. @param {string | number} key @param {number} place
 * @param {boolean} isOwn @param {Content[]} content */
export function drawPlace(key, place, isOwn, ...content) {
  const props = { "data-place": place, role: "img", "aria-label": _("Place %d", place) };
  return h("li", { key, class: { own: isOwn } }, h("span.place", props, place), content);
}

/** @param {number} points */
export function drawPoints(points) {
  const label = ngettext("%d point", "%d points", points);
  return h("b.points", { role: "img", "aria-label": label }, points);
}

/** @param {Standings["awards"][0]} award */
function drawAward({ award, value, names }) {
  /** @type {Record<string, string[]>} */
  const texts = {
    kills: [_("Most Kills"), ngettext("%d kill", "%d kills", value)],
    aim: [_("Best Aim"), _("%d%% on target", value)],
    streak: [_("Longest Streak"), ngettext("%d win in a row", "%d wins in a row", value)],
    matches: [_("Most Matches"), ngettext("%d match", "%d matches", value)],
  };
  const [title, detail] = texts[award] ?? [];
  return title && row(award, icon("cup"), lines(names.join(", "), title), h("small", {}, detail));
}

export function drawStandings() {
  const { players, awards } = party.standings;
  const rows = players.map(({ id, name, place, won, points }) => {
    const text = lines(name, ngettext("%d win", "%d wins", won));
    return drawPlace(id, place, id === party.id, avatar(name), text, drawPoints(points));
  });
  const rule = _(
    "Everyone you play against is worth 3 points if you have beaten them more often than " +
      "they have beaten you, 2 if you are level, and 1 if you are behind. " +
      "To climb, play new people.",
  );

  if (rows.length === 0)
    return emptiness("podium", _("The standings begin with the first match between two people."));
  return [list(_("Standings"), rows), list("", awards.map(drawAward)), h("p.hint", {}, rule)];
}
