// SPDX-License-Identifier: GPL-3.0-or-later

// What the boards share: a headline, and squares that the arrow keys move between.

import { h } from "./dom.js";

/** @type {Record<string, [number, number]>} */
export const ARROWS = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

/** The one square of a board that Tab stops at. */
let cursor = 0;

/** @param {KeyboardEvent} event @param {number} side */
function moveCursor(event, side) {
  const step = ARROWS[event.key];
  const board = /** @type {HTMLElement} */ (event.currentTarget);
  const clamp = (/** @type {number} */ value) => Math.min(Math.max(value, 0), side - 1);

  if (!step) return;
  event.preventDefault();
  const next = clamp(Math.floor(cursor / side) + step[1]) * side + clamp((cursor % side) + step[0]);
  /** @type {HTMLElement | null} */ (board.querySelector(`[data-cell="${next}"]`))?.focus();
}

/** The props of what holds the squares. @param {number} side @param {string} label */
export function asGrid(side, label) {
  const onkeydown = (/** @type {KeyboardEvent} */ event) => moveCursor(event, side);
  if (cursor >= side * side) cursor = 0;
  return { role: "group", "aria-label": label, onkeydown };
}

/** @param {number} cell @param {string} label @param {Props} props @param {Content} content */
export function square(cell, label, props, content) {
  const onfocus = (/** @type {FocusEvent} */ event) => {
    for (const other of document.querySelectorAll("[data-cell]"))
      other.setAttribute("tabindex", other === event.target ? "0" : "-1");
    cursor = cell;
  };
  const common = { "data-cell": cell, "aria-label": label, tabindex: cell === cursor ? 0 : -1 };
  return h("button.square", { ...common, onfocus, ...props }, content);
}

/** @param {string} text @param {boolean} isOwnTurn @param {string} news */
export function headline(text, isOwnTurn, news) {
  const title = h("h2", { class: { yours: isOwnTurn } }, text);
  return h("div.headline", { role: "status" }, title, h("p", {}, news));
}
