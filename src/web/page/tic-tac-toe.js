// SPDX-License-Identifier: GPL-3.0-or-later

import { h } from "./dom.js";
import { cueOnce, toast } from "./feedback.js";
import { nameSeats } from "./games.js";
import { asGrid, headline, square } from "./grid.js";
import { button, icon } from "./parts.js";
import { move } from "./party.js";
import { _ } from "./text.js";

const NINE = [...Array(9).keys()];
const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) =>
  [...line].map(Number),
);

/** @param {number} index */
function namePlace(index) {
  return [
    _("Top left"),
    _("Top middle"),
    _("Top right"),
    _("Middle left"),
    _("Centre"),
    _("Middle right"),
    _("Bottom left"),
    _("Bottom middle"),
    _("Bottom right"),
  ][index];
}

/** @param {Square} place @param {number} side */
function nameSquare({ x, y }, side) {
  const name = namePlace(3 * (y % 3) + (x % 3));
  const board = namePlace(3 * Math.floor(y / 3) + Math.floor(x / 3));
  return side > 3 ? _("%s board, %s", board, name) : name;
}

/** Only to show it: the host decides. @param {string[]} marks */
function findLine(marks) {
  const isLine = (/** @type {number[]} */ [a, b, c]) =>
    marks[a] !== "." && marks[a] === marks[b] && marks[a] === marks[c];
  return LINES.find(isLine) ?? [];
}

/** @param {string} mark */
function drawMark(mark) {
  return mark !== "." && h("span.mark", { key: mark }, icon(`mark-${mark}`));
}

/** @param {Match} match @param {TicTacToeView} view @param {number} cell @param {Props} look */
function drawSquare(match, view, cell, look) {
  const side = Math.sqrt(view.board.length);
  const mark = view.board[cell];
  const place = { x: cell % side, y: Math.floor(cell / side) };
  const onclick = () => {
    if (view.phase === "over" || match.seat === null) return;
    if (view.turn !== match.seat) toast(_("It is not your turn."));
    else if (mark !== ".") toast(_("That square is taken."));
    else move(match, place);
  };
  const label = _("%s: %s", nameSquare(place, side), mark === "." ? _("free") : mark);
  const hint = view.hint && side * view.hint.y + view.hint.x === cell;
  return square(cell, label, { onclick, class: { ...look, advised: hint } }, drawMark(mark));
}

/** @param {Match} match @param {TicTacToeView} view */
function drawClassic(match, view) {
  const line = findLine([...view.board]);
  return NINE.map((cell) => drawSquare(match, view, cell, { won: line.includes(cell) }));
}

/** @param {Match} match @param {TicTacToeView} view */
function drawUltimate(match, view) {
  const corner = (/** @type {number} */ index) => 9 * Math.floor(index / 3) + (index % 3);
  const cells = NINE.map((board) => NINE.map((index) => 3 * corner(board) + corner(index)));
  const marks = cells.map((small) => small.map((cell) => view.board[cell]));
  const owners = marks.map((small) => small[findLine(small)[0]] ?? ".");
  const last = view.last && 9 * view.last.y + view.last.x;

  return NINE.map((board) => {
    const isOpen = owners[board] === "." && marks[board].includes(".");
    const lit = view.phase === "playing" && isOpen && (view.next ?? board) === board;
    const squares = cells[board].map((cell) =>
      drawSquare(match, view, cell, { last: cell === last }),
    );
    const look = { lit, taken: owners[board] !== ".", won: findLine(owners).includes(board) };
    return h("div.small", { class: look }, squares, drawMark(owners[board]));
  });
}

/** @param {Match} match @param {TicTacToeView} view */
function drawHeadline(match, view) {
  const names = nameSeats(match);
  const name = names[view.turn ?? 0];
  const isOwnTurn = view.turn !== null && view.turn === match.seat;
  let news = _("%s is X, and %s is O", names[0], names[1]);

  if (view.phase === "over") return headline(_("Game Over"), false, news);
  if (view.hint) news = _("Hint: %s", nameSquare(view.hint, Math.sqrt(view.board.length)));
  else if (typeof view.next === "number")
    news = _("%s must play in the lit board: %s", name, namePlace(view.next));
  else if (view.next === null) news = _("%s may play in any open board", name);
  return headline(isOwnTurn ? _("Your turn") : _("%s to move", name), isOwnTurn, news);
}

/** @param {Match} match @param {string[]} offered */
function drawAids(match, offered) {
  const aids = Object.entries({ hint: _("Hint"), undo: _("Undo") });
  return h(
    "div.aids",
    {},
    aids.map(([aid, label]) =>
      button(label, () => move(match, { aid }), "", { disabled: !offered.includes(aid) }),
    ),
  );
}

/** @param {Match} match @param {TicTacToeView} view */
export function drawTicTacToe(match, view) {
  const side = Math.sqrt(view.board.length);
  const drawStand = (/** @type {string} */ name, /** @type {number} */ seat) =>
    h("div.stand", { class: { turn: view.turn === seat } }, drawMark("XO"[seat]), [
      h("b", { dir: "auto" }, seat === match.seat ? _("%s (you)", name) : name),
    ]);
  const stands = nameSeats(match).map(drawStand);
  const aids = match.seat !== null && view.aids && drawAids(match, view.aids);

  if (view.phase !== "over") cueOnce(view.board, "tap");
  return h(
    "div.field",
    {},
    drawHeadline(match, view),
    h(
      "div.board.wood",
      { ...asGrid(side, _("Board")), class: { ultimate: side > 3 } },
      (side > 3 ? drawUltimate : drawClassic)(match, view),
    ),
    h("div.side.stands", {}, stands[0], aids, stands[1]),
  );
}
