// SPDX-License-Identifier: GPL-3.0-or-later

// Decides which screen is shown.

import { drawChat, drawChatButton } from "./chat.js";
import { releaseButtons } from "./controls.js";
import { describeCupCall, drawCup } from "./cup.js";
import { findDisplay } from "./display.js";
import { byId, h, patch, redraw, setDrawing } from "./dom.js";
import { cue, isMuted, toggleMuted } from "./feedback.js";
import { findMode, loadGames, nameSetup } from "./games.js";
import { drawJoin } from "./join.js";
import { link, logOff, send, startLink } from "./link.js";
import { drawLobby, drawPlayers } from "./lobby.js";
import { drawMatch, isMatchShown } from "./match.js";
import {
  avatar,
  button,
  closeSheet,
  confirm,
  counter,
  drawSheet,
  icon,
  iconButton,
  lines,
} from "./parts.js";
import { dropOffers, party } from "./party.js";
import { drawStandings } from "./standings.js";
import { drawChallenge, drawTable } from "./table.js";
import { _, loadText } from "./text.js";

const RETRY_MILLISECONDS = 2000;

/** Each has the icon of its name. @type {Record<string, [() => string, () => Content]>} */
const TABS = {
  pad: [() => _("Play"), drawLobby],
  people: [() => _("Players"), drawPlayers],
  chat: [() => _("Chat"), drawChat],
  cup: [() => _("Cup"), drawCup],
  podium: [() => _("Standings"), drawStandings],
};

let tab = "pad";
let lastScreen = "";
let lastCupCall = "";

/** @param {Offer} offer */
function drawOffer(offer) {
  const { from, table, game, mode } = offer;
  const answer = (/** @type {Message | false} */ message) => () => {
    dropOffers((other) => other === offer);
    if (message) send(message);
  };
  const display = findDisplay([from]);
  const isUnseen = !table && findMode(offer)?.pad && display.isMissing;
  const accept = table ? { type: "queue", table } : { type: "queue", game, mode, opponent: from };
  const text = table
    ? _("%s invites you to %s", from, nameSetup(offer))
    : _("%s challenges you to %s", from, nameSetup(offer));

  return h(
    "div.banner",
    { key: from },
    h("p", {}, text, isUnseen && h("small", {}, display.text)),
    h("div.actions", {}, [
      button(_("_Decline"), answer(!table && { type: "decline", opponent: from })),
      button(table ? _("_Join") : _("_Accept"), answer(accept), ".gold"),
    ]),
  );
}

function goToCup() {
  if (party.match || party.table || party.challenge) send({ type: "leave" });
  tab = "cup";
}

/** @param {boolean} isAtTabs */
function drawBanners(isAtTabs) {
  const match = party.match;
  const isBusy = match && (match.cup || (match.seat !== null && match.view?.phase !== "over"));
  const call = isBusy || (isAtTabs && tab === "cup") ? "" : describeCupCall(isAtTabs);

  if (link.state === "out" || link.state === "joining") return [];
  if (link.state === "reconnecting") {
    const text = [link.problem, _("Reconnecting…")].join(" ");
    return h(
      "div.banner.trouble",
      {},
      h("p", {}, text),
      link.problem && button(_("Leave"), logOff),
    );
  }
  return [
    party.offers.slice(-2).map(drawOffer),
    call && h("div.banner", {}, h("p", {}, call), button(_("_Go to the Cup"), goToCup, ".gold")),
  ];
}

/** @param {string} name */
function drawTab(name) {
  const count = name === "chat" ? party.unread : Number(name === "cup" && !!describeCupCall());
  const label = [icon(name), h("span", {}, TABS[name][0]()), counter(count)];
  return button(label, () => (tab = name), "", { "aria-current": name === tab && "page" });
}

function drawTabs() {
  const askToLogOff = () => confirm(_("Leave the Party?"), "", _("Log _Off"), logOff);
  const content = TABS[tab][1]();

  return h(
    "div.tabs",
    {},
    h(
      "header",
      {},
      avatar(party.name),
      h("h1", {}, lines(party.name, _("Connected to %s", party.host))),
      [
        iconButton(
          isMuted() ? "muted" : "sound",
          isMuted() ? _("_Unmute") : _("_Mute"),
          toggleMuted,
        ),
        iconButton("exit", _("Log _Off"), askToLogOff),
      ],
    ),
    h("main.content", { key: tab }, content),
    h("nav", {}, Object.keys(TABS).map(drawTab)),
  );
}

/** @param {{title: string, content: Content}} page */
function drawWaiting({ title, content }) {
  const leave = iconButton("back", _("Leave"), () => send({ type: "leave" }));
  return h("main.page", {}, h("header", {}, leave, h("h1", {}, title), drawChatButton()), content);
}

/** @returns {[string, Content]} */
function drawScreen() {
  if (link.state === "out" || link.state === "joining") return ["join", drawJoin()];
  if (party.id === 0) return ["blank", h("main")];
  if (party.match && isMatchShown(party.match)) {
    if (party.match.cup && party.match.seat !== null) tab = "cup";
    return [`match ${party.match.id}`, drawMatch(party.match)];
  }
  if (party.challenge) return ["challenge", drawWaiting(drawChallenge(party.challenge))];
  if (party.table) return ["table", drawWaiting(drawTable(party.table))];
  return ["tabs", drawTabs()];
}

function draw() {
  const [screen, content] = drawScreen();
  const cupCall = describeCupCall();

  if (screen !== lastScreen) {
    closeSheet();
    releaseButtons();
  }
  if (cupCall && cupCall !== lastCupCall) cue("call");
  drawSheet();
  patch(byId("banners"), drawBanners(screen === "tabs"));
  patch(byId("screen"), content);
  // The button that had the focus has gone, and a screen reader would be left nowhere.
  if (screen !== lastScreen) (document.getElementById("name") ?? byId("screen")).focus();
  lastScreen = screen;
  lastCupCall = cupCall;
}

async function start() {
  try {
    await Promise.all([loadText(), loadGames()]);
  } catch {
    setTimeout(() => location.reload(), RETRY_MILLISECONDS);
    return;
  }
  setDrawing(draw);
  startLink();
  setInterval(() => (party.match?.deadline || party.cup?.deadline) && redraw(), 500);
  redraw();
}

start();
