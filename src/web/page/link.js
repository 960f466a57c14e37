// SPDX-License-Identifier: GPL-3.0-or-later

// The WebSocket to the host. It notices when that has died, and gets the player's place back.

import { redraw } from "./dom.js";
import { getId, modes } from "./games.js";
import { _, translate } from "./text.js";

// In beats of a second, which do not count while the phone sleeps.
const LONGEST_SILENCE = 4;
const LONGEST_WAIT_FOR_WELCOME = 12;
const LONGEST_UNEXPLAINED_OUTAGE = 8;

export const link = {
  /** @type {"out" | "joining" | "online" | "reconnecting"} */
  state: "out",
  /** Why the player is out, or what holds them up. */
  problem: "",
  /** What a newcomer shows: the key from the address, or a typed code. */
  key: location.hash.slice(1),
};

/** Emits "message", with that as its detail, and "dropped". */
export const linkEvents = new EventTarget();

/** @type {WebSocket | undefined} */
let socket;
let silence = 0;
let outage = 0;
let serial = 0;
let lastChat = 0;
/** Requests that the host may not have had yet. @type {Message[]} */
let outbox = [];
/** For a browser that refuses storage. @type {Record<string, string>} */
const memory = {};

/** @param {string} name */
export function recall(name) {
  try {
    return memory[name] ?? localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} name @param {string} value */
export function remember(name, value) {
  memory[name] = value;
  try {
    localStorage.setItem(name, value);
  } catch {
    // The place then lasts until the page is reloaded.
  }
}

/** @param {typeof link.state} state */
function setState(state, problem = "") {
  Object.assign(link, { state, problem });
  redraw();
}

function hangUp() {
  if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
  socket?.close();
  socket = undefined;
  linkEvents.dispatchEvent(new Event("dropped"));
}

/** @param {string} problem */
function giveUp(problem) {
  hangUp();
  remember("in", "");
  setState("out", problem);
}

function lose(problem = link.problem) {
  hangUp();
  if (link.state === "joining") setState("out", _("The host does not answer."));
  else setState("reconnecting", problem);
}

/** For what is worthless later. @param {Message} message */
export function sendNow(message) {
  if (link.state === "online") socket?.send(JSON.stringify(message));
}

/** Arrives exactly once, even if the link is down just now. @param {Message} message */
export function send(message) {
  outbox.push({ ...message, serial: ++serial });
  sendNow(outbox[outbox.length - 1]);
}

/** @param {Message} welcome */
function takeWelcome(welcome) {
  remember("token", welcome.token);
  remember("name", welcome.name);
  remember("in", "yes");
  outbox = welcome.resumed ? outbox.filter((message) => message.serial > welcome.serial) : [];
  serial = Math.max(serial, welcome.serial);
  setState("online");
  outbox.forEach(sendNow);
}

/** @param {Message} refusal */
function takeRefusal(refusal) {
  const isJoining = link.state === "joining";

  if (!isJoining && ["too-fast", "full", "hello-first"].includes(refusal.code)) lose();
  else giveUp(isJoining || refusal.code !== "bad-password" ? translate(refusal.message) : "");
  if (isJoining && refusal.code === "bad-password") link.key = "";
}

/** A host that has stopped may be started again. @param {string} reason */
function takeBye(reason) {
  if (reason === "stopped") {
    lose(_("The host has stopped."));
  } else if (reason === "replaced") {
    hangUp();
    setState("out", _("Your seat was taken over from another connection."));
  } else {
    giveUp(reason === "banned" ? _("The host has banned you.") : _("The host has removed you."));
  }
}

/** @param {Message} message */
function take(message) {
  silence = 0;
  if (message.type === "welcome") takeWelcome(message);
  if (message.type === "chat") lastChat = message.number;

  if (link.state !== "online" && message.type === "error") takeRefusal(message);
  else if (message.type === "bye") takeBye(message.reason);
  else if (message.type === "ping") sendNow({ type: "pong" });
  else if (message.type === "pong") outbox = outbox.filter((sent) => sent.serial > message.serial);
  else linkEvents.dispatchEvent(new CustomEvent("message", { detail: message }));
}

/** A phone that comes back shows only its token, so it never enters a later party unasked. */
function dial() {
  const hello = {
    type: "hello",
    protocol: 1,
    name: recall("name"),
    token: recall("token") || undefined,
    key: link.state === "joining" ? link.key : undefined,
    chat: lastChat || undefined,
    modes: modes.filter((mode) => mode.new || mode.house_rules).map(getId),
  };

  silence = 0;
  socket = new WebSocket(`ws://${location.host}/play`);
  socket.onopen = () => socket?.send(JSON.stringify(hello));
  socket.onmessage = (event) => take(JSON.parse(event.data));
  socket.onclose = () => {
    const wasOnline = link.state === "online";
    lose();
    if (wasOnline) dial();
  };
}

function beat() {
  const isOpen = socket?.readyState === WebSocket.OPEN;
  // A newcomer's call is not repeated, so it gets time for packets that are lost.
  const isWaiting = link.state === "joining" || (link.state === "reconnecting" && isOpen);

  outage = link.state === "reconnecting" ? outage + 1 : 0;
  if (outage > LONGEST_UNEXPLAINED_OUTAGE && !link.problem)
    setState("reconnecting", _("The host does not answer."));
  if (socket && ++silence > (isWaiting ? LONGEST_WAIT_FOR_WELCOME : LONGEST_SILENCE)) lose();
  if (link.state === "reconnecting" && !socket) dial();
  else if (silence > 1 || outbox.length > 0) sendNow({ type: "ping" });
}

/** After a sleep or a change of network, a socket that looks open may lead nowhere. */
function probe() {
  if (document.hidden) return;
  if (link.state === "reconnecting" && !socket) dial();
  if (link.state !== "online") return;
  silence = Math.max(silence, LONGEST_SILENCE - 1);
  sendNow({ type: "ping" });
}

/** @param {string} name @param {string} key */
export function enter(name, key) {
  if (recall("quit") && name !== recall("name")) remember("token", "");
  remember("quit", "");
  remember("name", name);
  link.key = key;
  setState("joining");
  dial();
}

export function logOff() {
  sendNow({ type: "quit" });
  remember("quit", "yes");
  giveUp("");
}

export function startLink() {
  setInterval(beat, 1000);
  document.addEventListener("visibilitychange", probe);
  addEventListener("online", probe);
  addEventListener("hashchange", () => {
    link.key = location.hash.slice(1);
    redraw();
  });
  if (recall("in")) {
    setState("reconnecting");
    dial();
  }
}
