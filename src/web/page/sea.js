// SPDX-License-Identifier: GPL-3.0-or-later

// Battleship's maps, with their ships and what shots leave on them.

import { h, redraw } from "./dom.js";
import { cue, toast } from "./feedback.js";
import { asGrid, square } from "./grid.js";
import { button, icon } from "./parts.js";
import { _, C_, ngettext } from "./text.js";

/** The row and length of each ship in art/ships.webp. @type {Record<string, number[]>} */
const SPRITES = {
  carrier: [0, 5],
  battleship: [1, 4],
  cruiser: [2, 3],
  submarine: [3, 3],
  destroyer: [4, 2],
};

/** The squares that a finger has picked, and in which match.
 * @type {{match: number, cells: number[]}} */
let aim = { match: 0, cells: [] };
let isTouch = false;

addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"));
addEventListener("keydown", () => (isTouch = false));

/** @param {number} cell @param {number} size */
export function nameSquare(cell, size) {
  return String.fromCharCode(65 + (cell % size)) + (Math.floor(cell / size) + 1);
}

/** @param {string} id */
export function nameShip(id) {
  /** @type {Record<string, string>} */
  const names = {
    carrier: C_("ship", "Carrier"),
    battleship: C_("ship", "Battleship"),
    cruiser: C_("ship", "Cruiser"),
    submarine: C_("ship", "Submarine"),
    destroyer: C_("ship", "Destroyer"),
  };
  return names[id] ?? C_("ship", "Patrol boat");
}

/** @param {string} mark */
export function nameMark(mark) {
  /** @type {Record<string, string>} */
  const names = { o: C_("square", "miss"), x: C_("square", "hit"), "#": C_("square", "sunk") };
  return names[mark] ?? C_("square", "not fired at");
}

/** @param {Ship} ship @returns {ship is PlacedShip} */
export function isPlaced(ship) {
  return ship.x !== undefined;
}

/** @param {PlacedShip} ship @param {number} size */
export function listCells(ship, size) {
  const step = ship.vertical ? size : 1;
  return [...Array(ship.length).keys()].map((index) => ship.y * size + ship.x + index * step);
}

/** @param {PlacedShip} ship @param {number} size */
export function describeShip(ship, size) {
  const ends = listCells(ship, size).map((cell) => nameSquare(cell, size));
  return _("%s from %s to %s", nameShip(ship.ship), ends[0], ends[ship.length - 1]);
}

/** @param {Ship} ship @param {string} tag @param {Props} props */
export function drawShip(ship, tag = "span", props = {}) {
  const [row, native] = SPRITES[ship.ship] ?? SPRITES.destroyer;
  const style = {
    "--x": ship.x,
    "--y": ship.y,
    "--length": ship.length,
    "--row": row,
    "--native": native,
  };
  const look = { vertical: ship.vertical, sunk: ship.sunk, ...props.class };
  return h(`${tag}.ship`, { ...props, style, class: look }, h("i"));
}

/** @param {string} mark @param {boolean} isLatest */
export function drawMark(mark, isLatest) {
  const name = { o: "miss", x: "flame", "#": "cross" }[mark];
  return (
    name && h("span.shot", { key: mark, class: { latest: isLatest, [name]: true } }, icon(name))
  );
}

/** @param {number} size @param {Content} content */
export function drawWater(size, content, /** @type {Props} */ props = {}) {
  return h("div.water", { ...props, style: { "--side": size } }, content);
}

/** A large map, with lettered edges. @param {number} size @param {Content} water */
export function drawMap(size, water) {
  const range = [...Array(size).keys()];
  const edge = (/** @type {string} */ name, /** @type {(string | number)[]} */ labels) =>
    h(
      name,
      { "aria-hidden": true },
      labels.map((label) => h("span", {}, label)),
    );
  const letters = range.map((x) => String.fromCharCode(65 + x));
  return h(
    "div.board.map",
    {},
    edge("div.letters", letters),
    edge(
      "div.numbers",
      range.map((y) => y + 1),
    ),
    water,
  );
}

/** A map that is only looked at. @param {string} marks @param {Ship[]} ships
 * @param {number[]} latest the squares that were last fired at @param {string} label */
export function drawWaters(marks, ships, latest, label) {
  const size = Math.sqrt(marks.length);
  const squares = [...marks].map((mark, cell) =>
    h("span.square", {}, drawMark(mark, latest.includes(cell))),
  );
  const content = [ships.filter(isPlaced).map((ship) => drawShip(ship)), squares];
  return drawWater(size, content, { role: "img", "aria-label": label });
}

/** @param {Ship[]} ships */
export function countAfloat(ships) {
  const count = ships.filter((ship) => !ship.sunk).length;
  return ngettext("%d of %d afloat", "%d of %d afloat", count, count, ships.length);
}

/** @param {number[]} targets @param {number} due @param {number} size */
function labelTrigger(targets, due, size) {
  if (due > 1) return _("Fire (%d of %d)", targets.length, due);
  return targets.length > 0 ? _("Fire at %s", nameSquare(targets[0], size)) : _("Fire");
}

/**
 * The squares to fire at, and the button that goes with them. A finger is wider than a square, so
 * its first tap only aims. Taps pick and drop the squares of a salvo, which the button fires.
 * @param {Match} match @param {number} size
 * @param {object} rules
 * @param {(cell: number) => string} rules.object why a square cannot be fired at, if it cannot
 * @param {(...cells: number[]) => void} rules.fire
 * @param {number} [rules.due] how many shots the turn has
 * @param {boolean} rules.isOwnTurn
 */
export function createGunnery(match, size, { object, fire, isOwnTurn, due = 1 }) {
  const picked = aim.match === match.id ? aim.cells : [];
  const targets = picked.filter((cell) => !object(cell)).slice(0, due);
  const shoot = (/** @type {number[]} */ cells) => {
    aim.cells = [];
    fire(...cells);
  };
  const pick = (/** @type {number} */ cell) => {
    const isAimed = targets.includes(cell);

    if (match.seat === null || match.view?.phase !== "playing") return;
    if (object(cell)) toast(object(cell));
    else if (due === 1 && isOwnTurn && (isAimed || !isTouch)) shoot([cell]);
    else if (due > 1 && isAimed) aim.cells = targets.filter((other) => other !== cell);
    else aim = { match: match.id, cells: [...targets.slice(0, due - 1), cell] };
    cue("tap");
    redraw();
  };
  const label = labelTrigger(targets, due, size);

  return {
    /** @param {number} cell @param {string} state @param {Content} content @param {Props} look */
    drawSquare: (cell, state, content, look = {}) =>
      square(
        cell,
        `${nameSquare(cell, size)}, ${state}`,
        { onclick: () => pick(cell), class: look },
        [content, targets.includes(cell) && h("span.sight", {}, icon("sight"))],
      ),
    /** @param {string} name @param {Content} content */
    drawChart: (name, content) =>
      drawMap(
        size,
        drawWater(size, content, {
          ...asGrid(size, name),
          class: { hostile: true, live: isOwnTurn },
        }),
      ),
    trigger:
      match.seat !== null &&
      button(label, () => shoot(targets), ".gold.trigger", {
        disabled: !isOwnTurn || targets.length < due,
      }),
  };
}
