// SPDX-License-Identifier: GPL-3.0-or-later

// The first screen: a name, and a code unless the address had the key.

import { h } from "./dom.js";
import { enter, link, recall } from "./link.js";
import { cover } from "./parts.js";
import { _ } from "./text.js";

const LONGEST_NAME = 32;

/** @param {SubmitEvent} event */
function submit(event) {
  const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
  const code = String(form.get("code") ?? link.key).replaceAll(" ", "");

  event.preventDefault();
  if (link.state === "out") enter(String(form.get("name")), code);
}

/** @param {string} label @param {Props} props */
function field(label, props) {
  const common = { required: true, autocorrect: "off", spellcheck: "false", enterkeyhint: "go" };
  return h("label", { key: label }, label, h("input", { ...common, ...props }));
}

export function drawJoin() {
  const name = { id: "name", name: "name", value: recall("name"), maxlength: LONGEST_NAME };
  const code = { name: "code", autocapitalize: "characters", autocomplete: "off" };
  const games = ["battleship", "tank-wars", "asteroids", "tic-tac-toe", "anti-aircraft"];

  return h(
    "main.join",
    {},
    h("div.splash", {}, h("div.fan", {}, games.map(cover)), h("h1", {}, "Skirmish")),
    h(
      "form",
      { onsubmit: submit },
      field(_("Your Name"), { ...name, autocomplete: "nickname" }),
      (!link.key || link.key !== location.hash.slice(1)) && field(_("Code"), code),
      h("p.problem", { role: "alert" }, link.problem),
      h("button.gold", { "aria-busy": link.state === "joining" }, _("Join")),
    ),
  );
}
