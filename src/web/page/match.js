// SPDX-License-Identifier: GPL-3.0-or-later

// What all matches have: a header, notices about the players, and the result.

import { drawArmada } from "./armada.js";
import { drawBattleship } from "./battleship.js";
import { drawChatButton } from "./chat.js";
import { h, redraw } from "./dom.js";
import { cueOnce } from "./feedback.js";
import { drawGamepad, drawPauseButton } from "./gamepad.js";
import { findMode, nameGame, nameSeats } from "./games.js";
import { send } from "./link.js";
import { drawNextMission, drawStars, hasMissions, judgeMission } from "./missions.js";
import { badge, button, confirm, getColors, iconButton, lines, list, nameTeam } from "./parts.js";
import { getSecondsLeft, party } from "./party.js";
import { drawPlace } from "./standings.js";
import { _, formatTime, join, translate } from "./text.js";
import { drawTicTacToe } from "./tic-tac-toe.js";

/** In milliseconds: so that the last move is seen, and a thumb on Fire presses nothing else. */
const RESULT_DELAY = 1100;
/** How many fit on a phone that is held sideways. */
const ROWS_OF_RESULT = 4;

/** By game and mode, or else by game.
 * @type {Record<string, (match: Match, view: any) => Content>} */
const BOARDS = {
  battleship: drawBattleship,
  "battleship/armada": drawArmada,
  "tic-tac-toe": drawTicTacToe,
};

/** How far the player has got with the end of a match. */
let ending = { id: 0, isShown: false, hasAsked: false, isAtTable: false };

/** @param {Match} match */
export function isMatchShown(match) {
  return !(ending.id === match.id && ending.isAtTable && party.table);
}

function leave() {
  send({ type: "leave" });
}

/** @param {Match} match */
function askToLeave(match) {
  if (match.seat === null || match.view?.phase === "over") leave();
  else confirm(_("Leave This Game?"), _("Leaving a game gives it up."), _("_Leave"), leave);
}

/** @param {Match} match @param {View} view @param {Mode} mode
 * @returns {{title: string, hasWon?: boolean}} */
function judge(match, view, mode) {
  const { seat, duel } = match;
  const first = view.ranking?.indexOf(1) ?? view.winner ?? -1;
  const place = seat === null ? 0 : (view.ranking?.[seat] ?? (seat === first ? 1 : 2));

  if (hasMissions(mode) && !match.cup) return judgeMission(view);
  if (mode.scores && !(match.cup && mode.new))
    return { title: _("Score: %d", duel?.score ?? view.score ?? 0) };
  if (first < 0 || view.ranking?.every((other) => other === 1)) return { title: _("Draw") };
  if (place === 1) return { title: _("Victory!"), hasWon: true };
  if (seat === null || (match.teams && match.players.length > 2))
    return {
      title: _("%s Wins", match.teams ? nameTeam(match.teams[first]) : nameSeats(match)[first]),
    };
  return { title: match.players.length > 2 ? _("Place %d", place) : _("Defeat") };
}

/** @param {Match} match @param {View} view */
function explain(match, view) {
  const names = nameSeats(match);
  const keen = names.find(
    (name, seat) => match.seats[seat]?.state === "again" && seat !== match.seat,
  );
  const loser = names.length === 2 && view.winner !== null ? names[1 - view.winner] : "";

  if (keen) return _("%s wants to play again", keen);
  if (loser && view.reason === "left") return _("%s left the game", loser);
  if (loser && view.reason === "dropped") return _("%s lost the connection", loser);
  if (loser && view.reason === "timeout") return _("%s ran out of time", loser);
  if (view.helped) return _("With help");
  return "";
}

/** @param {Match} match @param {View} view @param {Mode} mode */
function drawRanking(match, view, mode) {
  const ranking = view.ranking ?? [];
  const describe = (/** @type {number} */ seat) =>
    mode.figures.slice(0, 3).map(({ id, title, kind }) => {
      const value = view.figures?.[id]?.[seat] ?? 0;
      const shown = { count: value, percent: _("%d%%", value), seconds: formatTime(value) }[kind];
      return _("%s: %s", translate(title), shown);
    });
  const drawSeat = (/** @type {number} */ seat) => {
    const text = lines(nameSeats(match)[seat], join(...describe(seat)));
    return drawPlace(
      seat,
      ranking[seat],
      seat === match.seat,
      badge(seat, match.teams?.[seat]),
      text,
    );
  };
  const seats = [...ranking.keys()].sort((a, b) => ranking[a] - ranking[b]);
  return (mode.pad || seats.length > 2) && list("", seats.map(drawSeat));
}

/** @param {Match} match @param {View} view @param {Mode} mode */
function drawResultActions(match, view, mode) {
  const playAgain = () => {
    ending.hasAsked = true;
    send({ type: "again", match: match.id });
  };
  const again = ending.hasAsked ? _("Waiting") : _("_Play Again");
  const next = drawNextMission(match, view, mode);

  if (match.cup || match.seat === null) return button(_("_Continue"), leave, ".gold");
  return [
    party.table?.held
      ? button(_("_Table"), () => (ending.isAtTable = true))
      : button(_("_Lobby"), leave),
    button(again, playAgain, next ? "" : ".gold", { disabled: ending.hasAsked }),
    next,
  ];
}

/** @param {Match} match @param {View} view @param {Mode} mode */
function drawResult(match, view, mode) {
  const { title, hasWon } = judge(match, view, mode);
  const reason = explain(match, view);

  if (ending.id !== match.id) {
    ending = { id: match.id, isShown: false, hasAsked: false, isAtTable: false };
    const current = ending;
    setTimeout(() => {
      current.isShown = true;
      cueOnce(`over ${match.id}`, hasWon ? "win" : "miss");
      redraw();
    }, RESULT_DELAY);
  }
  return (
    ending.isShown &&
    h("div.result", { class: { won: hasWon, crowded: match.players.length > ROWS_OF_RESULT } }, [
      h("div", { role: "alert" }, h("h2", {}, title), reason && h("p", {}, reason)),
      hasMissions(mode) && drawStars(view),
      drawRanking(match, view, mode),
      h("div.actions", {}, drawResultActions(match, view, mode)),
    ])
  );
}

/** @param {Match} match */
function describeTrouble(match) {
  const names = nameSeats(match);
  const away = names.findIndex((name, seat) => match.seats[seat]?.state === "away");

  if (away < 0 || away === match.seat) return "";
  if (match.seats[away].computer) return _("A computer stands in for %s.", names[away]);
  return _("%s lost the connection", names[away]);
}

/** @param {View} view @param {number} seat */
function isAwaited(view, seat) {
  if (view.waiting) return view.waiting.includes(seat);
  return view.turn === seat || (view.phase === "placing" && !view.ready?.includes(seat));
}

/** @param {Match} match */
export function drawMatch(match) {
  const { view, seat } = match;
  const mode = findMode(match);
  const drawBoard = BOARDS[`${match.game}/${match.mode}`] ?? BOARDS[match.game];
  const isOver = view?.phase === "over";
  const seconds = view && isAwaited(view, seat ?? -1) ? getSecondsLeft(match.deadline) : undefined;
  const trouble = h("span", { role: "status" }, !isOver && describeTrouble(match));

  return h(
    `main.match.${mode?.pad ? "gamepad" : match.game}`,
    {
      key: match.id,
      class: { over: isOver },
      style: getColors(seat ?? 0, match.teams?.[seat ?? 0]),
    },
    h("header", {}, [
      iconButton("back", _("Leave"), () => askToLeave(match)),
      h("h1", {}, lines(nameGame(match.game), trouble)),
      seconds !== undefined &&
        h("span.clock", { class: { late: seconds < 10 } }, formatTime(seconds)),
      mode?.pad && view && drawPauseButton(match, view),
      drawChatButton(),
    ]),
    view && mode && (mode.pad ? drawGamepad(match, view, mode.pad) : drawBoard(match, view)),
    view && mode && isOver && drawResult(match, view, mode),
  );
}
