// SPDX-License-Identifier: GPL-3.0-or-later

import { drawDisplayNote } from "./display.js";
import { h } from "./dom.js";
import { findMode, isDuel, nameGame, nameSetup } from "./games.js";
import { send } from "./link.js";
import { avatar, button, confirm, cover, icon, lines, list, row } from "./parts.js";
import { getSecondsLeft, party } from "./party.js";
import { drawPlace, drawPoints } from "./standings.js";
import { _, C_, formatTime, join, ngettext, translate } from "./text.js";

/** @param {string} command */
function ask(command, members = {}) {
  return () => send({ type: "cup", do: command, ...members });
}

/** @returns {Record<string, string>} */
function nameFormats() {
  return { "all-play": _("All-Play"), league: _("League"), "knock-out": _("Knock-Out") };
}

/** An entrant's match in this round. @param {Cup} cup @param {number} index */
function findFixture(cup, index) {
  return cup.fixtures.find(({ round, sides }) => round === cup.round && sides?.includes(index));
}

/** The player's part in the cup. @param {Cup} cup */
function findOwn(cup) {
  const index = cup.entrants.findIndex((entrant) => entrant.player === party.id);
  /** @type {Entrant | undefined} */
  const entrant = cup.entrants[index];
  const isIn = !!entrant && !entrant.left && !entrant.sits_out && !entrant.stand_in;
  const fixture = findFixture(cup, index);
  const isUp = isIn && cup.stage === "playing" && fixture?.state === "waiting" && !cup.paused;
  return { index, entrant, isIn, fixture, isUp };
}

/** @param {Cup} cup @param {Fixture} fixture */
function nameSides(cup, fixture, except = -1) {
  return (fixture.sides ?? []).flatMap((side) =>
    side === null || side === except ? [] : cup.entrants[side].name,
  );
}

/** @param {Cup} cup @param {Fixture} fixture */
function describeWait(cup, fixture) {
  const awaited = cup.entrants.filter(
    ({ ready, computer, stand_in, away }, index) =>
      fixture.sides?.includes(index) && !ready && !computer && !stand_in && !away,
  );

  if (awaited.length === 0) return _("You are in. Waiting for the start…");
  if (awaited.length === 1) return _("Waiting for %s to get ready…", awaited[0].name);
  return ngettext(
    "Waiting for %d player to get ready…",
    "Waiting for %d players to get ready…",
    awaited.length,
  );
}

/** @param {Cup} cup @param {Fixture} fixture */
function introduce(cup, fixture) {
  const mode = findMode(cup.games[fixture.game]);
  const [rival] = nameSides(cup, fixture, findOwn(cup).index);

  if (cup.format === "all-play") return translate(mode?.summary ?? "");
  if (fixture.replays) return _("That was a draw, so you play %s again.", rival);
  if (mode?.scores) return _("Outscore %s before the time runs out.", rival);
  return _("You play %s next.", rival);
}

/** @param {Cup} cup */
function advisePlaying(cup) {
  const { entrant, fixture, isUp } = findOwn(cup);

  if (cup.paused) return _("The cup is paused. No match begins until it goes on.");
  if (!entrant && cup.format === "knock-out") return _("Matches begin as their players get ready.");
  if (!entrant) return _("It is not too late to join.");
  if (isUp && fixture) return entrant.ready ? describeWait(cup, fixture) : introduce(cup, fixture);
  if (entrant.left) return _("You have left the cup, and can watch the rest.");
  if (cup.format === "knock-out" && entrant.lost > 0)
    return _("You are out, and can watch the rest.");
  if (entrant.stand_in) return _("A computer is playing for you.");
  if (entrant.sits_out) return _("You are sitting out, and keep your points.");
  if (!fixture) return _("You play from the next round.");
  if (fixture.state === "playing") return _("Your match is not decided yet.");
  if (fixture.state === "bye") return _("You have a bye, which counts as a win.");
  return _("The next round begins when the others have finished.");
}

/** @param {Cup} cup */
function advise(cup) {
  const { entrant, isIn } = findOwn(cup);

  if (cup.stage === "playing") return advisePlaying(cup);
  if (cup.stage === "over")
    return entrant ? _("You took place %d of %d.", entrant.place, cup.entrants.length) : "";
  return isIn ? _("You are in. Waiting for the start…") : _("Join now to play, or stay and watch.");
}

/** What is played now, or for the player next. @param {Cup} cup */
function getSetup(cup) {
  return cup.games[findOwn(cup).fixture?.game ?? cup.round % cup.games.length];
}

/** @param {Cup} cup */
function getTitle(cup) {
  const champions = cup.entrants.filter((entrant) => entrant.place === 1);

  if (cup.stage === "gathering") return _("Who Is In?");
  if (cup.stage === "playing") return nameSetup(getSetup(cup));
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
  const isOrganiser = cup.organiser === party.id;
  const canJoin = !isIn && (isGathering || (cup.stage === "playing" && cup.format !== "knock-out"));

  return h("div.actions", {}, [
    isUp && drawReady(cup),
    canJoin && button(entrant ? _("Come _Back") : _("_Join the Cup"), ask("join"), ".gold"),
    isOrganiser && isGathering && button(_("_Start the Cup"), ask("start"), ".gold"),
    isOrganiser && cup.paused && button(_("_Resume"), ask("resume"), ".gold"),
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
    isOrganiser && !isGathering && !cup.paused && button(_("_Pause"), ask("pause")),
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
  return names.length > 0 && row(index, lines(names.join(names.length > 2 ? ", " : " – "), state));
}

/** One heat would only repeat the list of entrants. @param {Cup} cup */
function drawFixtures(cup) {
  const fixtures = cup.fixtures.filter(({ round }) => round === cup.round);
  const rows = fixtures.map((fixture, index) => drawFixture(cup, fixture, index));
  return (cup.format !== "all-play" || rows.length > 1) && list(nameRound(cup), rows);
}

/** @param {Cup} cup */
function nameRound(cup) {
  return _("Round %d of %d", cup.round + 1, cup.rounds);
}

/** @param {Cup} cup */
function drawProgramme(cup) {
  const isGathering = cup.stage === "gathering";
  const rounds = [...Array(isGathering ? cup.games.length : cup.rounds).keys()];
  const drawRound = (/** @type {number} */ round) => {
    const setup = cup.games[round % cup.games.length];
    const text = lines(translate(findMode(setup)?.title ?? ""), nameGame(setup.game));
    return row(round, h("span.place", {}, round + 1), cover(setup.game), text);
  };

  if (isGathering) return list(_("Games"), rounds.map(drawRound));
  return list(_("Still to Come"), rounds.slice(cup.round + 1).map(drawRound));
}

/** What each heat has brought the entrant, as in "10 + 6". @param {Cup} cup
 * @param {number} index */
function addUpHeats(cup, index) {
  const points = cup.fixtures.flatMap(({ sides, points }) => points?.[sides?.indexOf(index) ?? -1]);
  const earned = points.filter((some) => typeof some === "number");
  return earned.length > 1 && earned.join(" + ");
}

/** @param {Cup} cup @param {Entrant} entrant @param {number} index */
function drawEntrant(cup, entrant, index) {
  const { name, place, player } = entrant;
  const isWaiting = cup.stage === "playing" && findFixture(cup, index)?.state === "waiting";
  const detail = join(
    addUpHeats(cup, index),
    (entrant.computer || entrant.stand_in) && _("Computer"),
    entrant.left && C_("cup", "Left"),
    !entrant.left && (entrant.sits_out || entrant.away) && _("Not Playing"),
    isWaiting && entrant.ready && _("Ready"),
  );
  const text = [avatar(name), lines(name, detail)];

  // Before the first result, everyone would be first.
  if (cup.stage !== "over" && cup.entrants.every((other) => other.place === 1))
    return h("li", { key: name, class: { own: player === party.id } }, text);
  return drawPlace(name, place, player === party.id, text, drawPoints(entrant.points));
}

/** @param {Cup} cup */
function drawEntrants(cup) {
  const ranked = [...cup.entrants.entries()].sort((a, b) => a[1].place - b[1].place);
  const rows = ranked.map(([index, entrant]) => drawEntrant(cup, entrant, index));
  return list(ngettext("%d Player", "%d Players", rows.length), rows);
}

/** @param {Content} picture @param {string} stage @param {string} title @param {string} advice
 * @param {Content} actions */
function drawStage(picture, stage, title, advice, actions) {
  const status = h("p", { role: "status" }, advice);
  return h("div.stage", {}, picture, h("small", {}, stage), h("h2", {}, title), status, actions);
}

/** @param {Cup} cup */
function drawHeadline(cup) {
  const { fixture, isUp } = findOwn(cup);
  const isPlaying = cup.stage === "playing";
  const setup = getSetup(cup);
  const stage = join(nameFormats()[cup.format], isPlaying && nameRound(cup));
  const picture = isPlaying ? cover(setup.game) : icon("cup");
  const company = fixture && !isDuel(setup) ? nameSides(cup, fixture) : [];

  return [
    drawStage(picture, stage, getTitle(cup), advise(cup), drawMainActions(cup)),
    isUp && drawDisplayNote(setup, company),
  ];
}

export function drawCup() {
  const cup = party.cup;
  const none = _("There is no cup at the moment.");

  if (!cup) return [drawStage(icon("cup"), "", _("Party Cup"), none, []), drawOpening()];
  return h("div.cup", {}, [
    h("div", {}, drawHeadline(cup)),
    h("div", {}, [
      drawEntrants(cup),
      cup.stage === "playing" && drawFixtures(cup),
      cup.stage === "over" ? drawOpening() : [drawProgramme(cup), drawOtherActions(cup)],
    ]),
  ]);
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
