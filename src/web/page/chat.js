// SPDX-License-Identifier: GPL-3.0-or-later

import { h, redraw } from "./dom.js";
import { send } from "./link.js";
import { emptiness, getNameColor, icon, iconButton, openSheet } from "./parts.js";
import { party } from "./party.js";
import { _, join } from "./text.js";

const LONGEST_CHAT = 1000;

let isForMatch = true;

/** @param {SubmitEvent} event */
function say(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const text = String(new FormData(form).get("text")).trim();

  event.preventDefault();
  if (text) send({ type: "chat", to: party.match && isForMatch ? "match" : "lobby", text });
  form.reset();
}

/** @param {ChatLine} line */
function drawLine(line) {
  const time = new Date(1000 * line.time).toLocaleTimeString([], { timeStyle: "short" });
  const details = join(line.host && _("Host"), time, line.to === "match" && _("in the match"));

  return h(
    "p.line",
    { key: line.number, class: { own: line.player === party.id } },
    h("b", { dir: "auto", style: getNameColor(line.from) }, line.from),
    h("small", {}, details),
    h("span", { dir: "auto" }, line.text),
  );
}

function drawAudience() {
  const onchange = () => {
    isForMatch = !isForMatch;
    redraw();
  };
  return h(
    "select",
    { value: String(isForMatch), onchange, "aria-label": _("Chat") },
    h("option", { value: "true" }, _("Match")),
    h("option", { value: "false" }, _("Everyone")),
  );
}

export function drawPinned() {
  return party.pinned && h("p.pinned", { dir: "auto" }, icon("pin"), party.pinned);
}

export function drawChat() {
  const obstacle = party.players.get(party.id)?.silenced
    ? _("You are silenced")
    : !party.canChat && _("The chat is off");
  const disabled = !!obstacle;
  const placeholder = obstacle || _("Message");
  const entry = { name: "text", maxlength: LONGEST_CHAT, autocomplete: "off", dir: "auto" };

  party.unread = 0;
  return h(
    "div.chat",
    {},
    drawPinned(),
    h(
      "div.log",
      {},
      h("div", { role: "log" }, party.chat.map(drawLine)),
      party.chat.length === 0 && emptiness("chat", _("Nobody has said anything yet.")),
    ),
    h(
      "form",
      { onsubmit: say },
      party.match && drawAudience(),
      h("input", { ...entry, disabled, placeholder, "aria-label": _("Message") }),
      h("button.primary.round", { disabled, "aria-label": _("Send") }, icon("send")),
    ),
  );
}

export function drawChatButton() {
  return iconButton("chat", _("Chat"), () => openSheet(_("Chat"), drawChat), party.unread);
}
