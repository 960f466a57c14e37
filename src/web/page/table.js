// SPDX-License-Identifier: GPL-3.0-or-later

// Those who are about to play together, and the wait for an answer to a challenge.

import { drawDisplayNote } from "./display.js";
import { h } from "./dom.js";
import { findMode, modes, nameGame, nameLevels, nameSeat } from "./games.js";
import { send } from "./link.js";
import { badge, button, cover, iconButton, lines, list, nameTeam, row } from "./parts.js";
import { _, join, ngettext, translate } from "./text.js";

/** @param {string} command */
function ask(command, members = {}) {
  send({ type: "table", do: command, ...members });
}

/** @param {Setup} setup */
function drawHero(setup) {
  const mode = findMode(setup);
  const text = lines(translate(mode?.title ?? ""), translate(mode?.summary ?? ""));
  return h("div.hero", {}, cover(setup.game), text);
}

/** @param {string} label @param {Titled[]} choices @param {string} value
 * @param {(id: string) => void} choose */
function drawChoice(label, choices, value, choose) {
  const onchange = (/** @type {Event} */ event) =>
    choose(/** @type {HTMLSelectElement} */ (event.target).value);
  const options = choices.map(({ id, title }) => h("option", { value: id }, translate(title)));
  const select = h("select", { value, onchange, "aria-label": label }, options);
  return row(label, h("span.lines", {}, label), select);
}

/** @param {Table} table @param {Mode} mode */
function drawChoices(table, mode) {
  const others = modes.filter((other) => other.game === mode.game && other.listed);
  const drawOption = (/** @type {ModeOption} */ { id, title, choices }) =>
    drawChoice(translate(title), choices, table.options?.[id] ?? choices[0].id, (choice) =>
      ask("set-up", { options: { ...table.options, [id]: choice } }),
    );

  return list("", [
    drawChoice(_("Mode"), others, mode.id, (id) => ask("set-up", { mode: id })),
    ...mode.options.map(drawOption),
  ]);
}

/** @param {Table} table @param {Mode} mode @param {number} index */
function drawSeat(table, mode, index) {
  const seat = table.seats[index];
  const name = nameSeat(table, index, seat.name, seat.computer);
  const isOpener = table.seat === table.opener;
  const team = seat.team ?? undefined;
  const detail = join(
    team !== undefined && nameTeam(team),
    index === table.opener && _("Runs the table"),
    seat.away && _("Reconnecting…"),
    seat.again && _("Ready"),
    table.played > 0 && ngettext("%d win", "%d wins", seat.wins),
  );
  const switchTeam = () => ask("team", { seat: index, team: ((team ?? -1) + 1) % mode.teams });
  const remove = () => ask("remove-computer", { seat: index });

  return row(
    index,
    badge(index, team),
    lines(index === table.seat ? _("%s (you)", name) : name, detail),
    team !== undefined &&
      (isOpener || index === table.seat) &&
      iconButton("swap", _("Change the team of %s", name), switchTeam),
    isOpener && seat.computer && iconButton("close", _("Remove %s", name), remove),
  );
}

function drawFreeSeat() {
  const buttons = Object.entries(nameLevels()).map(([level, name]) =>
    button(name, () => ask("add-computer", { level })),
  );
  const title = _("Add Computer");
  const group = h("div.actions", { role: "group", "aria-label": title }, buttons);
  return h("li.free", {}, h("small", {}, title), group);
}

/** @param {Table} table @param {Mode} mode */
function drawFooter(table, mode) {
  const invited = ngettext("%d invitation is open", "%d invitations are open", table.invited);
  const isFull = table.seats.length === mode.max_seats;
  const fewest = Math.max(mode.min_seats, table.held || mode.new ? 1 : 2);
  const disabled = table.seats.length < fewest;

  if (table.seat !== table.opener)
    return h(
      "p",
      { role: "status" },
      _("Waiting for %s to start…", table.seats[table.opener].name),
    );
  return [
    !isFull && button(table.invited > 0 ? invited : _("_Invite Everyone"), () => ask("invite")),
    button(_("_Start"), () => send({ type: "start" }), ".gold", { disabled }),
  ];
}

/** @param {Table} table */
export function drawTable(table) {
  const mode = findMode(table);
  const isOpener = table.seat === table.opener;

  if (!mode) return { title: nameGame(table.game), content: [] };
  const seats = table.seats.map((seat, index) => drawSeat(table, mode, index));
  const hasRoom = isOpener && seats.length < mode.max_seats;
  const content = [
    h(
      "div.content.columns",
      {},
      h(
        "div",
        {},
        drawHero(table),
        drawDisplayNote(
          table,
          table.seats.map(({ name }) => name),
        ),
      ),
      list(`${_("Players")} ${seats.length}/${mode.max_seats}`, [seats, hasRoom && drawFreeSeat()]),
      isOpener && drawChoices(table, mode),
    ),
    h("footer.actions", {}, drawFooter(table, mode)),
  ];
  return { title: nameGame(table.game), content };
}

/** @param {Setup & {opponent: string}} challenge */
export function drawChallenge(challenge) {
  const content = [
    h("div.content", {}, drawHero(challenge), drawDisplayNote(challenge, [challenge.opponent])),
    h(
      "footer.actions",
      {},
      h("p", { role: "status" }, _("Waiting for %s to Answer", challenge.opponent)),
      button(_("_Cancel"), () => send({ type: "leave" })),
    ),
  ];
  return { title: nameGame(challenge.game), content };
}
