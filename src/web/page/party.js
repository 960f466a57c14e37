// SPDX-License-Identifier: GPL-3.0-or-later

// All that the page knows of the party, kept up to date from the host's messages.

import { redraw } from "./dom.js";
import { cue, toast } from "./feedback.js";
import { findMode } from "./games.js";
import { linkEvents, recall, remember, send } from "./link.js";
import { _, translate } from "./text.js";

const MOST_CHAT_LINES = 200;
const TICKS_PER_SECOND = 60;

export const party = {
  /** 0 before the first welcome. */
  id: 0,
  name: "",
  host: "",
  canChat: true,
  screens: 0,
  /** @type {Map<number, Player>} */ players: new Map(),
  /** @type {Map<number, Listed>} */ tables: new Map(),
  /** @type {Map<number, Listed>} */ matches: new Map(),
  /** @type {ChatLine[]} */ chat: [],
  unread: 0,
  pinned: "",
  /** Challenges and invitations. @type {Offer[]} */ offers: [],
  /** The player's own challenge. @type {(Setup & {opponent: string}) | undefined} */
  challenge: undefined,
  /** @type {Table | undefined} */ table: undefined,
  /** @type {Match | undefined} */ match: undefined,
  /** @type {Cup | undefined} */ cup: undefined,
  /** @type {Standings} */ standings: { players: [], awards: [] },
};

/** @param {Match} match @param {object} members */
export function move(match, members) {
  send({ type: "move", match: match.id, ...members });
}

/** @param {View} view */
export function getCountdown(view) {
  return Math.ceil((view.countdown ?? 0) / TICKS_PER_SECOND);
}

/** @param {number | undefined} deadline */
export function getSecondsLeft(deadline) {
  return deadline && Math.max(Math.ceil((deadline - Date.now()) / 1000), 0);
}

/** @param {number | null | undefined} seconds */
function toDeadline(seconds) {
  return typeof seconds === "number" ? Date.now() + 1000 * seconds : undefined;
}

/** @param {ChatLine[]} lines */
function addChat(lines) {
  const byNumber = new Map([...party.chat, ...lines].map((line) => [line.number, line]));
  party.chat = [...byNumber.values()].sort((a, b) => a.number - b.number).slice(-MOST_CHAT_LINES);
}

/** @param {(offer: Offer) => boolean} isMeant */
export function dropOffers(isMeant) {
  party.offers = party.offers.filter((offer) => !isMeant(offer));
}

/** @param {any} offer */
function addOffer(offer) {
  dropOffers(({ from }) => from === offer.from);
  if (!findMode(offer)) return;
  party.offers.push(offer);
  cue("call");
}

/** A gamepad shows this much of a view, which comes thirty times a second. @param {View} [view] */
function summarise(view) {
  return view && [view.phase, view.paused, view.held, view.pausing, getCountdown(view)].join();
}

/** Each returns false if nothing on the page has changed.
 * @type {Record<string, (message: any) => unknown>} */
const handlers = {
  welcome(message) {
    if (!message.resumed) party.match = undefined;
    if (!message.resumed && !message.returned) party.chat = [];
    Object.assign(party, { id: message.id, name: message.name, host: message.host, screens: 0 });
    Object.assign(party, { offers: [], pinned: "", challenge: undefined, table: undefined });
    party.canChat = message.chatting;
    for (const type of ["list", "history", "standings"]) send({ type });
    send({ type: "cup", do: "follow" });
  },
  listing(message) {
    for (const name of /** @type {const} */ (["players", "tables", "matches"])) {
      if (message.whole) party[name].clear();
      for (const entry of message[name] ?? [])
        if (entry.gone) party[name].delete(entry.id);
        else party[name].set(entry.id, entry);
    }
    party.name = party.players.get(party.id)?.name ?? party.name;
  },
  screens: (message) => (party.screens = message.count),
  error: (message) => toast(translate(message.message)),

  chat(line) {
    if (line.from !== party.name) party.unread++;
    addChat([line]);
  },
  history: (message) => addChat(message.lines),
  chatting(message) {
    party.canChat = message.allowed;
  },
  pinned: (message) => (party.pinned = message.text ?? ""),
  renamed({ from, to }) {
    toast(_("The host has renamed %s to %s.", from, to));
    if (recall("name") === from) remember("name", to);
  },
  deleted({ player, before }) {
    party.chat = party.chat.filter((line) => line.player !== player || line.number >= before);
  },

  challenge: addOffer,
  withdrawn: ({ from }) => dropOffers((offer) => offer.from === from && !offer.table),
  invitation(message) {
    if (message.withdrawn) dropOffers(({ table }) => table === message.table);
    else addOffer(message);
  },
  declined({ by, reason }) {
    party.challenge = undefined;
    toast(reason ? _("%s is no longer free.", by) : _("%s has declined your challenge.", by));
  },
  queued(message) {
    party.challenge = message.opponent ? message : undefined;
    party.match = undefined;
  },
  table(message) {
    if (!message.gone) party.table = message;
    else if (party.table?.id === message.id) party.table = undefined;
  },
  left: () => Object.assign(party, { match: undefined, challenge: undefined, table: undefined }),

  match(message) {
    const view = party.match?.id === message.id ? party.match?.view : undefined;
    if (!view) cue("call");
    party.match = { ...message, view, seats: {} };
    party.challenge = undefined;
    if (message.seat !== null) party.offers = [];
  },
  view(view) {
    const match = party.match;
    if (!match || match.id !== view.match) return false;
    const isNews = !findMode(match)?.pad || summarise(view) !== summarise(match.view);
    match.view = view;
    return isNews;
  },
  seat({ seat, name, team, ...state }) {
    const match = party.match;
    if (!match) return;
    match.seats[seat] = state;
    if (state.state !== "joined") return;
    match.players[seat] = name;
    match.computers[seat] = null;
    if (match.teams) match.teams[seat] = team;
  },
  clock({ seats, seconds }) {
    const match = party.match;
    if (match) match.deadline = seats.includes(match.seat) ? toDeadline(seconds) : undefined;
  },
  gauges(gauges) {
    const before = party.match?.gauges;
    if (gauges.health < (before?.health ?? 0)) cue(gauges.health > 0 ? "hurt" : "sunk");
    else if (before && gauges.score > before.score) cue("hit");
    if (party.match) party.match.gauges = gauges;
  },
  duel: (message) => party.match && (party.match.duel = message),

  cup(cup) {
    party.cup = cup.stage === "none" ? undefined : { ...cup, deadline: toDeadline(cup.seconds) };
  },
  standings: (message) => (party.standings = message),
};

linkEvents.addEventListener("message", (event) => {
  const message = /** @type {CustomEvent<Message>} */ (event).detail;
  if (handlers[message.type]?.(message) !== false) redraw();
});
