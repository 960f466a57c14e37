// SPDX-License-Identifier: GPL-3.0-or-later

// Battleship for two.

import { h } from "./dom.js";
import { cueOnce } from "./feedback.js";
import { drawFleetEditor, drawFleetWait, rememberFleet } from "./fleet.js";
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
import { _, ngettext } from "./text.js";

/** The squares of the latest shot or salvo. @param {DuelView} view
 * @param {"own" | "target"} waters */
function listLatest(view, waters) {
  const shot = view[`${waters}_shot`];
  const turns = view[`${waters}_turns`];

  if (!shot) return [];
  const last = shot.y * view.size + shot.x;
  return turns ? [...turns.keys()].filter((cell) => turns[cell] === turns[last]) : [last];
}

/** @param {number[]} cells @param {string} marks @param {Ship[]} ships */
function describeOutcome(cells, marks, ships) {
  const size = Math.sqrt(marks.length);
  const hits = cells.filter((cell) => marks[cell] !== "o").length;
  const wrecks = ships
    .filter(isPlaced)
    .filter((ship) => ship.sunk && listCells(ship, size).some((cell) => cells.includes(cell)))
    .map((ship) => _("%s sunk!", nameShip(ship.ship)));

  if (cells.length === 1) return wrecks[0] ?? (hits > 0 ? _("Hit!") : _("Miss."));
  if (hits === 0) return _("All missed.");
  return [ngettext("%d hit!", "%d hits!", hits), ...wrecks].join(" ");
}

/** Whether the player in turn has just hit, and so kept it. @param {DuelView} view
 * @param {number} seat whose waters are `own` */
function firesAgain(view, seat) {
  const waters = view.turn === seat ? "target" : "own";
  return !!view.again && listLatest(view, waters).some((cell) => view[waters][cell] !== "o");
}

/** @param {DuelView} view */
function countDue(view) {
  const afloat = view.own_ships.filter((ship) => !ship.sunk).length;
  const left = [...view.target].filter((mark) => mark === ".").length;
  return view.salvo ? Math.max(Math.min(afloat, left), 1) : 1;
}

/** @param {Match} match @param {DuelView} view @param {number} seat whose waters are `own` */
function drawHeadline(match, view, seat) {
  const names = nameSeats(match);
  const isOwnTurn = view.turn !== null && view.turn === match.seat;
  const tell = (/** @type {number} */ shooter, /** @type {"own" | "target"} */ waters) => {
    const cells = listLatest(view, waters);
    if (cells.length === 0) return "";
    const at = cells.map((cell) => nameSquare(cell, view.size)).join(", ");
    const outcome = describeOutcome(cells, view[waters], view[`${waters}_ships`]);
    if (shooter === match.seat) return _("You fired at %s. %s", at, outcome);
    return _("%s fired at %s. %s", names[shooter], at, outcome);
  };
  const news = [tell(seat, "target"), tell(1 - seat, "own")].filter(Boolean).join("\n");

  if (view.turn === null) return headline(_("The battle is over"), false, news);
  if (isOwnTurn && firesAgain(view, seat)) return headline(_("Fire again"), true, news);
  if (isOwnTurn && view.salvo)
    return headline(_("Your turn"), true, news || _("Pick a square for each of your ships."));
  if (isOwnTurn)
    return headline(_("Your turn"), true, news || _("Pick a square in the enemy’s waters."));
  return headline(_("%s is taking aim", names[view.turn]), false, news);
}

/** @param {Match} match @param {DuelView} view */
function playSound(match, view) {
  const wasOwn = (view.turn !== match.seat) !== firesAgain(view, match.seat ?? 0);
  const waters = wasOwn ? "target" : "own";
  const marks = listLatest(view, waters).map((cell) => view[waters][cell]);
  const outcome = marks.includes("x") ? (wasOwn ? "hit" : "hurt") : "miss";

  if (view.phase === "playing")
    cueOnce(view.own + view.target, marks.includes("#") ? "sunk" : outcome);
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

  const latest = listLatest(view, "target");
  const toSquare = (/** @type {number} */ cell) => ({ x: cell % size, y: Math.floor(cell / size) });
  const gunnery = createGunnery(match, size, {
    object: (cell) =>
      "ox#".includes(target[cell]) ? _("You have already fired at that square.") : "",
    fire: (...cells) =>
      move(match, view.salvo ? { shots: cells.map(toSquare) } : toSquare(cells[0])),
    due: countDue(view),
    isOwnTurn: view.turn !== null && view.turn === match.seat,
  });
  const squares = [...target].map((mark, cell) =>
    gunnery.drawSquare(cell, nameMark(mark), drawMark(mark, latest.includes(cell))),
  );
  const ownName = `${names[seat]}, ${countAfloat(view.own_ships)}`;
  const roster = view.target_ships.map((ship) => drawShip({ ...ship, vertical: false }));

  playSound(match, view);
  rememberFleet(match, view);
  return h(
    "div.field",
    {},
    drawHeadline(match, view, seat),
    gunnery.drawChart(_("Enemy waters, %s", names[1 - seat]), [
      view.target_ships
        .filter(isPlaced)
        .map((ship) => drawShip(ship, "span", { key: `${ship.x},${ship.y}` })),
      squares,
    ]),
    h("div.side.fleets", {}, [
      drawWaters(view.own, view.own_ships, listLatest(view, "own"), ownName),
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
