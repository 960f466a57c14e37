// SPDX-License-Identifier: GPL-3.0-or-later

// Placing a fleet: drag a ship to move it, and tap it to turn it.

import { h, redraw } from "./dom.js";
import { cue } from "./feedback.js";
import { ARROWS, headline } from "./grid.js";
import { recall, remember } from "./link.js";
import { button } from "./parts.js";
import { move } from "./party.js";
import { describeShip, drawMap, drawShip, drawWater, drawWaters } from "./sea.js";
import { _ } from "./text.js";

const SHUFFLE_TRIES = 200;
const MOST_PAST_FLEETS = 16;

/** @type {{match: number, size: number, gap: number, ships: PlacedShip[]}} */
let draft = { match: 0, size: 0, gap: 0, ships: [] };
/** The ship under a finger: as it lay, and where the finger came down.
 * @type {{index: number, home: PlacedShip, from: Square, pitch: number} | undefined} */
let held;
let wasDragged = false;

/** @param {PlacedShip} ship */
function getEnd({ x, y, length, vertical }) {
  return vertical ? { x, y: y + length - 1 } : { x: x + length - 1, y };
}

/** The host checks the fleet again. @param {PlacedShip} ship @param {number} index */
function fits(ship, index) {
  const end = getEnd(ship);
  const isClear = (/** @type {PlacedShip} */ other) =>
    ship.x > getEnd(other).x + draft.gap ||
    other.x > end.x + draft.gap ||
    ship.y > getEnd(other).y + draft.gap ||
    other.y > end.y + draft.gap;
  return (
    Math.min(ship.x, ship.y) >= 0 &&
    Math.max(end.x, end.y) < draft.size &&
    draft.ships.every((other, place) => place === index || isClear(other))
  );
}

/** @param {Ship} ship @param {number} index @param {boolean[]} ways */
function listBerths(ship, index, ways) {
  const range = [...Array(draft.size).keys()];
  return ways
    .flatMap((vertical) => range.flatMap((y) => range.map((x) => ({ ...ship, x, y, vertical }))))
    .filter((berth) => fits(berth, index));
}

/** Ships that must keep apart can leave no room for the last. @param {Ship[]} ships */
function shuffle(ships) {
  for (let tries = 0; tries < SHUFFLE_TRIES; tries++) {
    draft.ships = [];
    for (const ship of ships) {
      const berths = listBerths(ship, -1, [false, true]);
      if (berths.length > 0) draft.ships.push(berths[Math.floor(Math.random() * berths.length)]);
    }
    if (draft.ships.length === ships.length) return;
  }
}

/** @param {number} index @param {PlacedShip | undefined} berth */
function put(index, berth) {
  if (berth) draft.ships[index] = berth;
  cue(berth ? "tap" : "miss");
  redraw();
}

/** About its middle, or as near to that as there is room. @param {number} index */
function rotate(index) {
  const ship = draft.ships[index];
  const distance = (/** @type {PlacedShip} */ berth) =>
    Math.hypot(
      berth.x + getEnd(berth).x - ship.x - getEnd(ship).x,
      berth.y + getEnd(berth).y - ship.y - getEnd(ship).y,
    );
  put(
    index,
    listBerths(ship, index, [!ship.vertical]).sort((a, b) => distance(a) - distance(b))[0],
  );
}

/** An arrow moves it to the next place that way. @param {KeyboardEvent} event
 * @param {number} index */
function steer(event, index) {
  const ship = draft.ships[index];
  const step = ARROWS[event.key];

  wasDragged = false;
  if (event.code === "KeyR" && !event.ctrlKey && !event.metaKey) rotate(index);
  if (!step) return;
  event.preventDefault();
  const berths = [...Array(draft.size).keys()].map((far) => ({
    ...ship,
    x: ship.x + (far + 1) * step[0],
    y: ship.y + (far + 1) * step[1],
  }));
  put(
    index,
    berths.find((berth) => fits(berth, index)),
  );
}

/** @param {PointerEvent} event @param {number} index */
function grab(event, index) {
  const element = /** @type {HTMLElement} */ (event.currentTarget);
  const pitch = (element.parentElement?.clientWidth ?? 0) / draft.size;

  if (held) return;
  element.setPointerCapture(event.pointerId);
  held = { index, home: draft.ships[index], from: { x: event.clientX, y: event.clientY }, pitch };
  wasDragged = false;
  redraw();
}

/** @param {PointerEvent} event @param {number} index */
function drag(event, index) {
  if (held?.index !== index) return;
  const { home, from, pitch } = held;
  const end = getEnd(home);
  const shift = (/** @type {"x" | "y"} */ axis, /** @type {number} */ at) =>
    Math.min(
      Math.max(Math.round((at - from[axis]) / pitch), -home[axis]),
      draft.size - 1 - end[axis],
    );
  const [dx, dy] = [shift("x", event.clientX), shift("y", event.clientY)];

  wasDragged ||= dx !== 0 || dy !== 0;
  draft.ships[index] = { ...home, x: home.x + dx, y: home.y + dy };
  redraw();
}

/** @param {number} index */
function drop(index) {
  if (held?.index !== index) return;
  if (!fits(draft.ships[index], index)) {
    draft.ships[index] = held.home;
    cue("miss");
  }
  held = undefined;
  redraw();
}

/** @param {PlacedShip} ship @param {number} index */
function drawMovable(ship, index) {
  return drawShip(ship, "button", {
    "aria-label": describeShip(ship, draft.size),
    class: { held: held?.index === index, blocked: held?.index === index && !fits(ship, index) },
    onpointerdown: (/** @type {PointerEvent} */ event) => grab(event, index),
    onpointermove: (/** @type {PointerEvent} */ event) => drag(event, index),
    onlostpointercapture: () => drop(index),
    onkeydown: (/** @type {KeyboardEvent} */ event) => steer(event, index),
    onclick: () => wasDragged || rotate(index),
  });
}

/** @param {number} size */
function recallFleets(size) {
  const isWhole = new RegExp(`^(?=.*S)[.S]{${size * size}}$`);
  return recall(`past-fleets-1-${size}`)
    .split(" ")
    .filter((fleet) => isWhole.test(fleet));
}

/** Keeps the fleet that was placed here, once the game has been played until a fleet sank.
 * @param {Match} match @param {DuelView} view */
export function rememberFleet(match, view) {
  const hasSunk = (/** @type {Ship[]} */ ships) => ships.every((ship) => ship.sunk);

  if (draft.match !== match.id || ![view.own_ships, view.target_ships].some(hasSunk)) return;
  const fleet = view.own.replace(/[x#]/g, "S").replace(/o/g, ".");
  const fleets = [...recallFleets(view.size), fleet].slice(-MOST_PAST_FLEETS);
  remember(`past-fleets-1-${view.size}`, fleets.join(" "));
  draft.match = 0;
}

/** @param {Match} match @param {FleetView} view */
export function drawFleetEditor(match, view) {
  if (draft.match !== match.id) {
    draft = { match: match.id, size: view.size, gap: view.apart ? 1 : 0, ships: [] };
    held = undefined;
    shuffle(view.own_ships);
  }
  const facesHard = match.players.length === 2 && match.computers.includes("hard");
  const sendFleet = () =>
    move(match, {
      fleet: draft.ships.map(({ ship, x, y, vertical }) => ({ ship, x, y, vertical })),
      past: facesHard ? recallFleets(view.size) : undefined,
    });

  return h(
    "div.field.placing",
    {},
    headline(_("Place your fleet"), true, _("Drag a ship to move it, and tap it to turn it.")),
    drawMap(view.size, drawWater(view.size, draft.ships.map(drawMovable))),
    h("div.side.actions", {}, [
      button(_("Shuffle"), () => shuffle(view.own_ships)),
      button(_("Ready"), sendFleet, ".gold"),
    ]),
  );
}

/** @param {FleetView} view @param {string[]} names those who are still placing theirs */
export function drawFleetWait(view, names) {
  return h(
    "div.field.placing",
    {},
    headline(_("The fleets are being placed"), false, _("Waiting for %s", names.join(", "))),
    drawMap(view.size, drawWaters(view.own, view.own_ships, [], _("Your fleet"))),
  );
}
