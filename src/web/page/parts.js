// SPDX-License-Identifier: GPL-3.0-or-later

// Small pieces that several screens have.

import { byId, h, patch, redraw } from "./dom.js";
import { _ } from "./text.js";

// The same as in src/playfield/paint/players.c.
const SEAT_COLORS = "#20beff #fb6e01 #1faa79 #ef86be #ffd42a #8c36f4 #c62d24 #f5fcff".split(" ");
const TEAM_SEATS = [0, 1, 5, 4];
const DARK_COLORS = ["#8c36f4", "#c62d24"];
const N_NAME_COLORS = 7;

/** @type {{title: string, draw: () => Content} | undefined} */
let sheet;

/** @param {string} name a symbol in index.html */
export function icon(name) {
  return h("svg.icon", { "aria-hidden": true }, h("use", { href: `#${name}` }));
}

/** @param {Content} label @param {() => void} action @param {string} style classes, with dots */
export function button(label, action, style = "", /** @type {Props} */ props = {}) {
  const onclick = () => {
    action();
    redraw();
  };
  return h(`button${style}`, { type: "button", onclick, ...props }, label);
}

/** @param {string} name @param {string} label @param {() => void} action */
export function iconButton(name, label, action, count = 0) {
  return button([icon(name), counter(count)], action, ".flat.round", { "aria-label": label });
}

/** @param {number} count */
export function counter(count) {
  return count > 0 && h("span.counter", {}, Math.min(count, 99));
}

/** @param {number} seat @param {number} [team] */
export function getColors(seat, team) {
  const color = SEAT_COLORS[typeof team === "number" ? TEAM_SEATS[team] : seat];
  return { "--color": color, "--ink": DARK_COLORS.includes(color) ? "#fff" : "#10141c" };
}

/** @param {number} team */
export function nameTeam(team) {
  return [_("Blue Team"), _("Orange Team"), _("Purple Team"), _("Yellow Team")][team];
}

/** A seat's emblem on its colour. @param {number} seat @param {number} [team] */
export function badge(seat, team) {
  return h("span.badge", { style: getColors(seat, team) }, icon(`seat-${seat}`));
}

/** The app's choice, by GLib's hash. @param {string} name */
export function getNameColor(name) {
  let hash = 5381;
  for (const byte of new Int8Array(new TextEncoder().encode(name))) hash = (hash * 33 + byte) >>> 0;
  return { "--color": `var(--name-${hash % N_NAME_COLORS})` };
}

/** @param {string} name */
export function avatar(name) {
  const props = { style: getNameColor(name), "aria-hidden": true };
  return h("span.avatar", props, [...name][0].toUpperCase());
}

/** @param {string} game */
export function cover(game) {
  return h("img.cover", { src: `art/${game}.webp`, alt: "" });
}

/** @param {Content} title @param {Content} detail */
export function lines(title, detail) {
  return h("span.lines", {}, h("b", { dir: "auto" }, title), detail && h("small", {}, detail));
}

/** @param {string | number} key @param {Content[]} content */
export function row(key, ...content) {
  return h("li", { key }, content);
}

/** Nothing if there are no rows. @param {string} title @param {Content[]} rows */
export function list(title, rows) {
  const heading = title && h("h2", {}, title);
  return rows.length > 0 && h("section", { key: title }, heading, h("ul.card", {}, rows));
}

/** @param {string} name @param {string} text */
export function emptiness(name, text) {
  return h("div.empty", {}, icon(name), h("p", {}, text));
}

/** Slides in over the screen. @param {string} title @param {() => Content} draw */
export function openSheet(title, draw) {
  sheet = { title, draw };
}

export function closeSheet() {
  sheet = undefined;
}

export function hasSheet() {
  return sheet !== undefined;
}

/** @param {string} question @param {string} cost @param {string} label
 * @param {() => void} action */
export function confirm(question, cost, label, action) {
  const goAhead = () => {
    closeSheet();
    action();
  };
  openSheet(question, () => [
    cost && h("p", {}, cost),
    h("div.actions", {}, button(_("_Cancel"), closeSheet), button(label, goAhead, ".danger")),
  ]);
}

export function drawSheet() {
  const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
  const close = iconButton("close", _("Dismiss"), closeSheet);

  patch(
    dialog,
    sheet && [
      h("header", {}, h("h1", { id: "sheet-title" }, sheet.title), close),
      h("div.content", { key: sheet.title }, sheet.draw()),
    ],
  );
  dialog.oncancel = dialog.onclick = (/** @type {Event} */ event) => {
    if (event.target === dialog) closeSheet();
    redraw();
  };
  if (sheet && !dialog.open) dialog.showModal();
  else if (!sheet && dialog.open) dialog.close();
}
