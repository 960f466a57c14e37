// SPDX-License-Identifier: GPL-3.0-or-later

import { drawDisplayNote } from "./display.js";
import { h } from "./dom.js";
import { findMode, nameGame, nameSetup } from "./games.js";
import { send } from "./link.js";
import { avatar, button, confirm, icon, lines, list, row } from "./parts.js";
import { getSecondsLeft, party } from "./party.js";
import { drawPlace, drawPoints } from "./standings.js";
import { _, C_, formatTime, join, ngettext } from "./text.js";

/** @param {string} command */
function ask(command, members = {}) {
  return () => send({ type: "cup", do: command, ...members });
}

/** @returns {Record<string, string>} */
function nameFormats() {
  return { "all-play": _("All-Play"), league: _("League"), "knock-out": _("Knock-Out") };
}

/** The player's part in the cup. @param {Cup} cup */
function findOwn(cup) {
  const index = cup.entrants.findIndex((entrant) => entrant.player === party.id);
  /** @type {Entrant | undefined} */
  const entrant = cup.entrants[index];
  const isIn = !!entrant && !entrant.left && !entrant.sits_out && !entrant.stand_in;
  const fixture = cup.fixtures.find(
    ({ round, sides }) => round === cup.round && sides?.includes(index),
  );
  const isUp = isIn && cup.stage === "playing" && fixture?.state === "waiting" && !cup.paused;
  return { index, entrant, isIn, fixture, isUp };
}

/** @param {Cup} cup @param {Fixture} fixture */
function nameSides(cup, fixture, except = -1) {
  return (fixture.sides ?? []).flatMap((side) =>
    side === null || side === except ? [] : cup.entrants[side].name,
  );
}

/** @param {Cup} cup */
function advise(cup) {
  const { index, entrant, isIn, fixture, isUp } = findOwn(cup);

  if (cup.stage === "gathering")
    return isIn
      ? _("You are in. Waiting for the start…")
      : _("Join now to play, or stay and watch.");
  if (cup.stage === "over")
    return entrant ? _("You took place %d of %d.", entrant.place, cup.entrants.length) : "";
  if (cup.paused) return _("Paused");
  if (isUp && fixture) {
    const rivals = nameSides(cup, fixture, index).join(", ");
    if (entrant.ready) return _("Waiting for %s to get ready…", rivals);
    if (fixture.replays) return _("That was a draw, so you play %s again.", rivals);
    return _("You play %s next.", rivals);
  }
  if (!entrant) return _("Matches begin as their players get ready.");
  if (entrant.sits_out) return _("You are sitting out, and keep your points.");
  if (!isIn) return _("You have left the cup, and can watch the rest.");
  if (cup.format === "knock-out" && entrant.lost > 0)
    return _("You are out, and can watch the rest.");
  if (fixture?.state === "playing") return _("Your match is not decided yet.");
  if (fixture?.state === "bye") return _("You have a bye, which counts as a win.");
  return _("The next round begins when the others have finished.");
}

/** @param {Cup} cup */
function getTitle(cup) {
  const champions = cup.entrants.filter((entrant) => entrant.place === 1);

  if (cup.stage === "gathering") return _("Who Is In?");
  if (cup.stage === "playing")
    return nameSetup(cup.games[findOwn(cup).fixture?.game ?? cup.round % cup.games.length]);
  return champions.length === 1
    ? _("%s Wins the Cup!", champions[0].name)
    : _("The Cup Is Shared!");
}

/** @param {Cup} cup */
function drawReady(cup) {
  const isReady = !!findOwn(cup).entrant?.ready;
  const seconds = getSecondsLeft(cup.deadline);
  const label = join(isReady ? _("Not _Ready") : _("_Ready"), !!seconds && formatTime(seconds));
  return button(label, ask("ready", { ready: !isReady }), isReady ? "" : ".gold");
}

function drawOpening() {
  const buttons = Object.entries(nameFormats()).map(([format, name]) =>
    button(name, ask("open", { format })),
  );
  const title = _("_New Cup");
  return h("section", {}, h("h2", {}, title), h("div.actions", {}, buttons));
}

/** @param {Cup} cup */
function drawMainActions(cup) {
  const { isIn, isUp, entrant } = findOwn(cup);
  const isGathering = cup.stage === "gathering";
  const canJoin = !isIn && (isGathering || (cup.stage === "playing" && cup.format !== "knock-out"));

  return h("div.actions", {}, [
    isUp && drawReady(cup),
    canJoin && button(entrant ? _("Come _Back") : _("_Join the Cup"), ask("join"), ".gold"),
    isGathering && cup.organiser === party.id && button(_("_Start the Cup"), ask("start"), ".gold"),
  ]);
}

/** @param {Cup} cup */
function drawOtherActions(cup) {
  const { isIn } = findOwn(cup);
  const isOrganiser = cup.organiser === party.id;
  const isGathering = cup.stage === "gathering";
  const computers = cup.entrants.filter((entrant) => entrant.computer).length + 1;
  const cost = _("You lose the rest of your matches, and the cup goes on without you.");
  const withdraw = () =>
    confirm(_("Withdraw From the Cup?"), cost, _("_Withdraw"), ask("withdraw"));
  const end = _("It ends for everyone, with no winner.");
  const cancel = () => confirm(_("Call Off the Cup?"), end, _("Call _Off"), ask("cancel"));

  return h("div.actions", {}, [
    isOrganiser && isGathering && button(_("_Add a Computer"), ask("fill", { computers })),
    isIn && !isGathering && cup.format !== "knock-out" && button(_("Sit _Out"), ask("sit-out")),
    isIn && button(_("_Withdraw"), isGathering ? ask("withdraw") : withdraw),
    isOrganiser && button(_("Call _Off"), cancel),
  ]);
}

/** @param {Cup} cup @param {Fixture} fixture @param {number} index */
function drawFixture(cup, fixture, index) {
  const first = fixture.winner ?? fixture.places?.indexOf(1) ?? -1;
  const winner = cup.entrants[fixture.sides?.[first] ?? -1];
  /** @type {Record<string, string>} */
  const states = { waiting: _("Waiting"), playing: _("Playing"), drawn: _("Draw"), bye: _("Bye") };
  const state = states[fixture.state] ?? (winner && _("Won by %s", winner.name));
  const names = nameSides(cup, fixture);
  return names.length > 0 && row(index, lines(names.join(" – "), state));
}

/** @param {Cup} cup */
function drawEntrants(cup) {
  const drawEntrant = (/** @type {Entrant} */ entrant) => {
    const { name, place, player } = entrant;
    const state = entrant.left ? C_("cup", "Left") : entrant.ready && _("Ready");
    const text = [avatar(name), lines(name, join(entrant.computer && _("Computer"), state))];
    if (cup.stage === "gathering") return row(name, text);
    return drawPlace(name, place, player === party.id, text, drawPoints(entrant.points));
  };
  const title = ngettext("%d Player", "%d Players", cup.entrants.length);
  return list(title, [...cup.entrants].sort((a, b) => a.place - b.place).map(drawEntrant));
}

/** @param {string} title @param {string} stage @param {string} advice @param {Content} actions */
function drawStage(title, stage, advice, actions) {
  const status = h("p", { role: "status" }, advice);
  return h(
    "div.stage",
    {},
    icon("cup"),
    h("small", {}, stage),
    h("h2", {}, title),
    status,
    actions,
  );
}

export function drawCup() {
  const cup = party.cup;

  if (!cup)
    return [drawStage(_("Party Cup"), "", _("There is no cup at the moment."), []), drawOpening()];
  const { fixture, isUp } = findOwn(cup);
  const round = cup.stage === "playing" && _("Round %d of %d", cup.round + 1, cup.rounds);
  const games = cup.stage === "gathering" ? cup.games.map(({ game }) => nameGame(game)) : [];
  const stage = join(nameFormats()[cup.format], round, ...new Set(games));
  const fixtures = cup.fixtures.filter((other) => other.round === cup.round);
  const setup = isUp && fixture && cup.games[fixture.game];
  // In a duel for points, each side has a match of their own.
  const company = setup && !findMode(setup)?.scores ? nameSides(cup, fixture) : [];

  return [
    drawStage(getTitle(cup), stage, advise(cup), drawMainActions(cup)),
    setup && drawDisplayNote(setup, company),
    drawEntrants(cup),
    round &&
      list(
        round,
        fixtures.map((other, index) => drawFixture(cup, other, index)),
      ),
    cup.stage === "over" ? drawOpening() : drawOtherActions(cup),
  ];
}

/** What the cup wants of the player just now, if anything. */
export function describeCupCall(isFree = true) {
  const cup = party.cup;
  const own = cup && findOwn(cup);

  if (own?.isUp && !own.entrant?.ready) return _("Your match in the cup is up.");
  return isFree && cup?.stage === "gathering" && !own?.isIn
    ? _("A Party Cup is open to join.")
    : "";
}
