// SPDX-License-Identifier: GPL-3.0-or-later

// Battleship for two.

import { h } from "./dom.js";
import { cueOnce } from "./feedback.js";
import { drawFleetEditor, drawFleetWait } from "./fleet.js";
import { nameSeats } from "./games.js";
import { headline } from "./grid.js";
import { lines } from "./parts.js";
import { move } from "./party.js";
import {
  countAfloat,
  createGunnery,
  drawMark,
  drawShip,
  drawWaters,
  isPlaced,
  listCells,
  nameMark,
  nameShip,
  nameSquare,
} from "./sea.js";
import { _ } from "./text.js";

/** @param {Square | undefined} shot @param {number} size */
function toCell(shot, size) {
  return shot ? shot.y * size + shot.x : -1;
}

/** @param {number} cell @param {string} marks @param {Ship[]} ships */
function describeOutcome(cell, marks, ships) {
  const size = Math.sqrt(marks.length);
  const wreck = ships.find((ship) => isPlaced(ship) && listCells(ship, size).includes(cell));

  if (marks[cell] === "#" && wreck) return _("%s sunk!", nameShip(wreck.ship));
  return marks[cell] === "o" ? _("Miss.") : _("Hit!");
}

/** @param {Match} match @param {DuelView} view @param {number} seat whose waters are `own` */
function drawHeadline(match, view, seat) {
  const names = nameSeats(match);
  const isOwnTurn = view.turn !== null && view.turn === match.seat;
  const tell = (/** @type {number} */ shooter, /** @type {"own" | "target"} */ waters) => {
    const cell = toCell(view[`${waters}_shot`], view.size);
    if (cell < 0) return "";
    const at = nameSquare(cell, view.size);
    const outcome = describeOutcome(cell, view[waters], view[`${waters}_ships`]);
    if (shooter === match.seat) return _("You fired at %s. %s", at, outcome);
    return _("%s fired at %s. %s", names[shooter], at, outcome);
  };
  const news = [tell(seat, "target"), tell(1 - seat, "own")].filter(Boolean).join("\n");

  if (view.turn === null) return headline(_("The battle is over"), false, news);
  if (isOwnTurn)
    return headline(_("Your turn"), true, news || _("Pick a square in the enemy’s waters."));
  return headline(_("%s is taking aim", names[view.turn]), false, news);
}

/** @param {Match} match @param {DuelView} view */
function playSound(match, view) {
  const wasOwn = view.turn !== match.seat;
  const mark = wasOwn
    ? view.target[toCell(view.target_shot, view.size)]
    : view.own[toCell(view.own_shot, view.size)];
  const hit = wasOwn ? "hit" : "hurt";

  if (view.phase === "playing")
    cueOnce(view.own + view.target, mark === "#" ? "sunk" : mark === "x" ? hit : "miss");
}

/** @param {Match} match @param {DuelView} view */
export function drawBattleship(match, view) {
  const { size, target } = view;
  const seat = match.seat ?? 0;
  const names = nameSeats(match);

  if (view.phase === "placing")
    return match.seat === null || view.ready.includes(seat)
      ? drawFleetWait(
          view,
          names.filter((name, other) => !view.ready.includes(other)),
        )
      : drawFleetEditor(match, view);

  const gunnery = createGunnery(match, size, {
    object: (cell) =>
      "ox#".includes(target[cell]) ? _("You have already fired at that square.") : "",
    fire: (cell) => move(match, { x: cell % size, y: Math.floor(cell / size) }),
    isOwnTurn: view.turn !== null && view.turn === match.seat,
  });
  const squares = [...target].map((mark, cell) =>
    gunnery.drawSquare(
      cell,
      nameMark(mark),
      drawMark(mark, cell === toCell(view.target_shot, size)),
    ),
  );
  const ownName = `${names[seat]}, ${countAfloat(view.own_ships)}`;
  const roster = view.target_ships.map((ship) => drawShip({ ...ship, vertical: false }));

  playSound(match, view);
  return h(
    "div.field",
    {},
    drawHeadline(match, view, seat),
    gunnery.drawChart(_("Enemy waters, %s", names[1 - seat]), [
      view.target_ships.filter(isPlaced).map((ship) => drawShip(ship, "span", { key: ship.ship })),
      squares,
    ]),
    h("div.side.fleets", {}, [
      drawWaters(view.own, view.own_ships, [toCell(view.own_shot, size)], ownName),
      h(
        "div.rival",
        {},
        lines(names[1 - seat], countAfloat(view.target_ships)),
        h("div.roster", {}, roster),
      ),
      gunnery.trigger,
    ]),
  );
}
