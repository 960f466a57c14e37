// SPDX-License-Identifier: GPL-3.0-or-later

// The phone in an action game: a stick, buttons, and how its own seat is doing.

import {
  DOWN,
  FIRE,
  LEFT,
  RIGHT,
  SPECIAL,
  UP,
  getButtons,
  hold,
  isHolding,
  release,
} from "./controls.js";
import { findDisplay } from "./display.js";
import { h, redraw } from "./dom.js";
import { cue } from "./feedback.js";
import { isDuel } from "./games.js";
import { send } from "./link.js";
import { badge, button, icon, iconButton, lines, nameTeam } from "./parts.js";
import { getCountdown, move } from "./party.js";
import { _, formatTime, join, translate } from "./text.js";

/** In pixels: how far the stick moves, and how far it must before that counts. */
const REACH = 48;
const DEAD_ZONE = 14;
/** In milliseconds: how long a screen reader's click holds a button. */
const CLICK_TIME = 200;
/** Clockwise from the right. */
const COURSES = [RIGHT, RIGHT | DOWN, DOWN, DOWN | LEFT, LEFT, LEFT | UP, UP, UP | RIGHT];

/** The thumb on the stick, whose middle is where that came down. */
let thumb = { id: -1, x: 0, y: 0, dx: 0, dy: 0 };
let picked = { match: 0, id: "" };

/** @param {Event} event */
function prevent(event) {
  event.preventDefault();
}

// Safari zooms on a pinch or a double tap whatever the style says.
for (const type of ["touchstart", "touchmove", "gesturestart", "contextmenu"]) {
  const guard = (/** @type {Event} */ event) =>
    event.target instanceof Element && event.target.closest(".controls, .gauges") && prevent(event);
  document.addEventListener(type, guard, { passive: false });
}

/** @param {PointerEvent} event */
function locate(event) {
  const zone = /** @type {HTMLElement} */ (event.currentTarget).getBoundingClientRect();
  return { x: event.clientX - zone.left, y: event.clientY - zone.top };
}

/** @param {PointerEvent} event @param {number} buttons */
function press(event, buttons) {
  /** @type {HTMLElement} */ (event.currentTarget).setPointerCapture(event.pointerId);
  hold(event.pointerId, buttons);
}

/** @param {PointerEvent} event */
function lift(event) {
  release(event.pointerId);
  redraw();
}

/** @param {PointerEvent} event */
function grabStick(event) {
  if (isHolding(thumb.id)) return;
  thumb = { id: event.pointerId, ...locate(event), dx: 0, dy: 0 };
  press(event, 0);
  redraw();
}

/** The stick follows a thumb that goes beyond its reach, so that turning back is always short.
 * @param {PointerEvent} event @param {Pad} pad */
function moveStick(event, pad) {
  if (event.pointerId !== thumb.id || !isHolding(thumb.id)) return;
  const { x, y } = locate(event);
  const isFlat = !pad.anywhere && !pad.up;
  const [dx, dy] = [x - thumb.x, isFlat ? 0 : y - thumb.y];
  const distance = Math.hypot(dx, dy);
  const share = Math.min(REACH / distance, 1);
  const course = Math.round(Math.atan2(dy, dx) / (Math.PI / 4) + 8) % 8;

  hold(thumb.id, distance < DEAD_ZONE ? 0 : COURSES[course]);
  Object.assign(thumb, { dx: dx * share, dy: dy * share });
  thumb.x += dx - thumb.dx;
  thumb.y += dy - thumb.dy;
  redraw();
}

/** @param {string} style @param {number} buttons @param {string} name @param {Content} content */
function drawKey(style, buttons, name, content, /** @type {Props} */ props = {}) {
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (event.detail > 0) return;
    hold(name, buttons);
    setTimeout(() => release(name), CLICK_TIME);
  };
  const look = { down: getButtons() & buttons, ...props.class };
  return h(
    `button${style}`,
    { "aria-label": name, tabindex: -1, onclick, ...props, class: look },
    content,
  );
}

/** @param {Pad} pad */
function drawStick(pad) {
  const isHeld = isHolding(thumb.id);
  const style = isHeld
    ? {
        left: `${thumb.x}px`,
        top: `${thumb.y}px`,
        "--dx": `${thumb.dx}px`,
        "--dy": `${thumb.dy}px`,
      }
    : {};
  const legend = [
    ["↑", pad.up],
    ["↔", pad.sideways],
    ["↓", pad.down],
    ["", pad.anywhere],
  ].map(([sign, title]) => title && h("span", {}, `${sign} ${translate(title)}`));
  const arrow = icon("back");

  return h(
    "div.zone",
    {
      onpointerdown: grabStick,
      onpointermove: (/** @type {PointerEvent} */ event) => moveStick(event, pad),
      onlostpointercapture: lift,
    },
    h("div.stick", { style, class: { held: isHeld } }, [
      drawKey(".arrow.left", LEFT, _("Left"), arrow),
      drawKey(".arrow.right", RIGHT, _("Right"), arrow),
      (pad.anywhere || pad.up) && drawKey(".arrow.up", UP, _("Up"), arrow),
      (pad.anywhere || pad.down) && drawKey(".arrow.below", DOWN, _("Down"), arrow),
      h("span.knob"),
    ]),
    h("p.legend", {}, legend, h("kbd", {}, _("Arrow Keys"))),
  );
}

/** @param {string} style @param {number} buttons @param {string} name @param {Props} props */
function drawTrigger(style, buttons, name, props = {}) {
  const onpointerdown = (/** @type {PointerEvent} */ event) => {
    press(event, buttons);
    cue("tap");
  };
  const face = h("span", {}, name, h("kbd", {}, buttons === FIRE ? _("Space") : "Q"));
  return drawKey(style, buttons, name, face, {
    onpointerdown,
    onlostpointercapture: lift,
    ...props,
  });
}

/** @param {Match} match @param {View} view */
function describeState(match, view) {
  const asker = view.pausing?.find((seat) => seat !== match.seat);

  if (view.phase === "over") return "";
  if (view.held) return _("Waiting for a player to come back.");
  if (view.paused) return _("Paused");
  if (asker !== undefined) return _("%s asks for a pause.", match.players[asker]);
  if (view.pausing?.length) return _("You have asked for a pause. It begins when everyone agrees.");
  return findDisplay(match.cup && isDuel(match) ? [] : match.players, match.id).text;
}

/** @param {Match} match @param {View} view @param {number} seat */
function drawGauges(match, view, seat) {
  const { score = 0, health, lives } = match.gauges ?? {};
  const team = match.teams?.[seat];
  const duel = match.duel;
  const detail = join(
    team !== undefined && nameTeam(team),
    lives !== undefined && `♥ ${lives}`,
    duel && `${duel.rival} ${duel.rival_score} · ${formatTime(duel.seconds)}`,
  );
  const meter = { role: "meter", "aria-label": _("Health"), "aria-valuenow": health };
  const countdown = view.phase === "playing" && !view.paused && !view.held && getCountdown(view);

  return h("div.gauges", { class: { out: health === 0 && view.phase === "playing" } }, [
    h("div.emblem", {}, badge(seat, team)),
    lines(match.players[seat], detail),
    h("b.score", { key: score, role: "img", "aria-label": _("Score: %d", score) }, score),
    health !== undefined &&
      h(
        "div.health",
        { ...meter, class: { low: health <= 34 } },
        h("i", { style: { width: `${health}%` } }),
      ),
    h(
      "p",
      { role: "status" },
      countdown ? h("b.countdown", { key: countdown }, countdown) : describeState(match, view),
    ),
    health !== undefined && health < 100 && h("span.flash", { key: health }),
  ]);
}

/** @param {Match} match @param {ModeOption} pick @param {number} seat */
function drawPicker(match, pick, seat) {
  const drawChoice = (/** @type {Titled} */ { id, title }) => {
    const choose = () => {
      picked = { match: match.id, id };
      move(match, { [pick.id]: id });
    };
    const picture = h(
      "span.portrait",
      {},
      h("img", { src: `art/${id}.webp`, alt: "" }),
      badge(seat, match.teams?.[seat]),
    );
    const isPicked = picked.match === match.id && picked.id === id;
    return button([picture, translate(title)], choose, "", { "aria-pressed": isPicked });
  };
  const title = picked.match === match.id ? _("Waiting for Players") : translate(pick.title);
  return h("div.picker", {}, h("h2", { role: "status" }, title), pick.choices.map(drawChoice));
}

/** @param {Match} match @param {View} view */
export function drawPauseButton(match, view) {
  const paused = !view.paused && !view.pausing?.includes(match.seat ?? -1);
  const toggle = () => send({ type: "pause", match: match.id, paused });
  return (
    !match.cup &&
    view.phase === "playing" &&
    (paused ? iconButton("pause", _("Pause"), toggle) : iconButton("send", _("Resume"), toggle))
  );
}

/** @param {Match} match @param {View} view @param {Pad} pad */
export function drawGamepad(match, view, pad) {
  const seat = match.seat ?? 0;
  const charge = match.gauges?.special ?? 100;
  const special = { style: { "--charge": `${charge}%` }, class: { charged: charge === 100 } };
  const controls = h("div.controls", {}, drawStick(pad), [
    h("div.triggers", {}, [
      pad.special && drawTrigger(".special", SPECIAL, translate(pad.special), special),
      drawTrigger(".fire", FIRE, _("Fire")),
    ]),
  ]);

  return h("div.pad", {}, [
    drawGauges(match, view, seat),
    view.phase === "placing" && pad.pick ? drawPicker(match, pad.pick, seat) : controls,
  ]);
}
