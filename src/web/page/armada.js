// SPDX-License-Identifier: GPL-3.0-or-later

// Battleship for three to eight, on one chart of all the rivals' waters.

import { h } from "./dom.js";
import { cueOnce } from "./feedback.js";
import { drawFleetEditor, drawFleetWait } from "./fleet.js";
import { nameSeats } from "./games.js";
import { headline } from "./grid.js";
import { badge, getColors } from "./parts.js";
import { move } from "./party.js";
import { countAfloat, createGunnery, drawShip, drawWaters, isPlaced, nameSquare } from "./sea.js";
import { _, C_, join, ngettext } from "./text.js";

/** @param {ArmadaView} view @param {number} seat */
function listShips(view, seat) {
  return view.own_ships.map((ship) => ({ ...ship, sunk: ship.ship in view.fleets[seat].wrecks }));
}

/** @param {ArmadaView} view @param {number} seat */
function isAfloat(view, seat) {
  return listShips(view, seat).some((ship) => !ship.sunk);
}

/** @param {ArmadaView} view */
function listLatest(view) {
  const round = Math.max(...view.fleets.map((fleet) => fleet.shots.length));
  return view.fleets.map((fleet) => fleet.shots[round - 1]);
}

/** Whom a shot there could still hit. @param {Match} match @param {ArmadaView} view
 * @param {number} cell */
function findTargets(match, view, cell) {
  return [...view.fleets.keys()].filter(
    (seat) => seat !== match.seat && view.fleets[seat].waters[cell] === "." && isAfloat(view, seat),
  );
}

/** @param {string} waters @param {number} cell @param {number} size */
function isBesideHit(waters, cell, size) {
  const beside = [cell - size, cell + size];
  if (cell % size > 0) beside.push(cell - 1);
  if (cell % size < size - 1) beside.push(cell + 1);
  return beside.some((other) => waters[other] === "x");
}

/** @param {Match} match @param {ArmadaView} view */
function tellNews(match, view) {
  const { seat } = match;
  const shot = seat === null ? undefined : listLatest(view)[seat];

  if (seat !== null && !isAfloat(view, seat)) return _("Your fleet is sunk.");
  if (seat === null || shot === undefined)
    return _("A shot strikes its square in every rival’s waters.");

  const before = view.fleets[seat].shots.length - 1;
  // A square is hit only once, by whoever fires at it first.
  const isNew = (/** @type {number} */ victim) =>
    view.fleets.every(
      (fleet, other) => other === victim || !fleet.shots.slice(0, before).includes(shot),
    );
  const count = view.fleets.filter(
    (fleet, other) => other !== seat && "x#".includes(fleet.waters[shot]) && isNew(other),
  ).length;
  const at = nameSquare(shot, view.size);

  if (view.phase === "playing") cueOnce(`round ${view.round}`, count > 0 ? "hit" : "miss");
  if (count === 0) return _("Your shot at %s missed.", at);
  return ngettext(
    "Your shot at %s hit %d ship.",
    "Your shot at %s hit %d ships.",
    count,
    at,
    count,
  );
}

/** @param {Match} match @param {ArmadaView} view @param {boolean} isOwnTurn */
function drawHeadline(match, view, isOwnTurn) {
  const waiting = ngettext("Waiting for %d player", "Waiting for %d players", view.waiting.length);
  const title =
    view.phase === "over" ? _("The battle is over") : isOwnTurn ? _("Your turn") : waiting;
  return headline(title, isOwnTurn, join(_("Round %d", view.round), tellNews(match, view)));
}

/** @param {Match} match @param {ArmadaView} view @param {number} seat */
function drawCard(match, view, seat) {
  const ships = listShips(view, seat);
  const name = nameSeats(match)[seat];
  const hits = ngettext("%d hit", "%d hits", view.fleets[seat].hits);
  const isAwaited = view.waiting.includes(seat);
  const label = join(name, countAfloat(ships), hits, isAwaited && _("still to fire"));
  const bars = ships.map(({ length, sunk }) =>
    h("i", { class: { sunk }, style: { flex: length } }),
  );

  return h(
    "div.fleet",
    {
      role: "img",
      "aria-label": label,
      style: getColors(seat),
      class: { awaited: isAwaited, out: !isAfloat(view, seat) },
    },
    badge(seat),
    h("b", {}, name),
    h("span.bars", {}, bars),
  );
}

/** @param {Match} match @param {ArmadaView} view
 * @param {ReturnType<typeof createGunnery>} gunnery */
function drawSquares(match, view, gunnery) {
  const rivals = [...view.fleets.keys()].filter(
    (seat) => seat !== match.seat && isAfloat(view, seat),
  );
  const latest = listLatest(view);
  const names = nameSeats(match);

  return [...view.own].map((mark, cell) => {
    const targets = findTargets(match, view, cell);
    const leads = targets.filter((seat) => isBesideHit(view.fleets[seat].waters, cell, view.size));
    const shooter = latest.indexOf(cell);
    let state = ngettext("strikes %d fleet", "strikes %d fleets", targets.length);

    if (targets.length === 0) state = C_("square", "nothing left to hit");
    if (leads.length > 0)
      state = _("next to a hit on %s", leads.map((seat) => names[seat]).join(", "));
    const content = [
      leads.slice(0, 4).map((seat) => badge(seat)),
      shooter >= 0 && h("span.corners", { key: view.round, style: getColors(shooter) }),
    ];
    const look = {
      spent: targets.length === 0,
      thinned: targets.length < rivals.length,
      lead: leads.length > 0,
      leads: leads.length > 1,
    };
    return gunnery.drawSquare(cell, state, content, look);
  });
}

/** @param {Match} match @param {ArmadaView} view */
export function drawArmada(match, view) {
  const isOwnTurn = match.seat !== null && view.waiting.includes(match.seat);

  if (view.phase === "placing")
    return isOwnTurn
      ? drawFleetEditor(match, view)
      : drawFleetWait(
          view,
          view.waiting.map((seat) => match.players[seat]),
        );

  const gunnery = createGunnery(match, view.size, {
    object: (cell) =>
      findTargets(match, view, cell).length > 0
        ? ""
        : _("There is nothing left to hit on that square."),
    fire: (cell) =>
      move(match, { x: cell % view.size, y: Math.floor(cell / view.size), round: view.round }),
    isOwnTurn,
  });
  const outlines = view.own_ships.filter((ship) => isPlaced(ship) && !ship.sunk);
  const incoming = listLatest(view).filter((cell, seat) => seat !== match.seat);

  return h(
    "div.field.armada",
    {},
    drawHeadline(match, view, isOwnTurn),
    gunnery.drawChart(_("Board"), [
      outlines.map((ship) => drawShip(ship, "span", { class: { outline: true } })),
      drawSquares(match, view, gunnery),
    ]),
    h("div.side.fleets", {}, [
      drawWaters(
        view.own,
        view.own_ships,
        incoming,
        `${_("Your fleet")}, ${countAfloat(view.own_ships)}`,
      ),
      h(
        "div.cards",
        {},
        [...view.fleets.keys()].map((seat) => drawCard(match, view, seat)),
      ),
      gunnery.trigger,
    ]),
  );
}
