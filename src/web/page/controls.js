// SPDX-License-Identifier: GPL-3.0-or-later

// The buttons of an action game, from any number of fingers and keys. A change goes to the host at
// once, before anything is drawn.

import { redraw } from "./dom.js";
import { findMode } from "./games.js";
import { linkEvents, sendNow } from "./link.js";
import { hasSheet } from "./parts.js";
import { party } from "./party.js";

export const UP = 1;
export const DOWN = 2;
export const LEFT = 4;
export const RIGHT = 8;
export const FIRE = 16;
export const SPECIAL = 32;

/** By their place on the keyboard, as in the app. @type {Record<string, number>} */
const KEYS = {
  ArrowUp: UP,
  ArrowDown: DOWN,
  ArrowLeft: LEFT,
  ArrowRight: RIGHT,
  Enter: FIRE,
  ShiftRight: SPECIAL,
  KeyW: UP,
  KeyS: DOWN,
  KeyA: LEFT,
  KeyD: RIGHT,
  Space: FIRE,
  KeyQ: SPECIAL,
};

/** What each finger or key holds. @type {Map<string | number, number>} */
const holders = new Map();
let buttons = 0;

export function getButtons() {
  return buttons;
}

/** @param {string | number} holder */
export function isHolding(holder) {
  return holders.has(holder);
}

function isPlaying() {
  const match = party.match;
  return match?.view?.phase === "playing" && match.seat !== null && !!findMode(match)?.pad;
}

function report() {
  if (isPlaying()) sendNow({ type: "move", match: party.match?.id, buttons });
}

function update() {
  const held = [...holders.values()].reduce((all, some) => all | some, 0);

  if (held === buttons) return;
  buttons = held;
  report();
  redraw();
}

/** @param {string | number} holder @param {number} held */
export function hold(holder, held) {
  holders.set(holder, held);
  update();
}

/** @param {string | number} holder */
export function release(holder) {
  holders.delete(holder);
  update();
}

export function releaseButtons() {
  if (holders.size > 0) redraw();
  holders.clear();
  update();
}

addEventListener("keydown", (event) => {
  const isForButton =
    event.target instanceof HTMLButtonElement && event.target.matches(":focus-visible");
  const key = KEYS[event.code];

  if (!key || !isPlaying() || hasSheet() || event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === FIRE && isForButton) return;
  event.preventDefault();
  hold(event.code, key);
});
addEventListener("keyup", (event) => release(event.code));

addEventListener("blur", releaseButtons);
addEventListener("pagehide", releaseButtons);
document.addEventListener("visibilitychange", releaseButtons);
linkEvents.addEventListener("dropped", releaseButtons);

// The host may still hold what was down when the link broke, and lacks what was down before play.
let wasPlaying = false;
linkEvents.addEventListener("message", (event) => {
  const { type } = /** @type {CustomEvent<Message>} */ (event).detail;

  if (type === "match") wasPlaying = false;
  if (type !== "view") return;
  if (!wasPlaying) report();
  wasPlaying = isPlaying();
});
