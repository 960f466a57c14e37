// SPDX-License-Identifier: GPL-3.0-or-later

// What the page says without being looked at: toasts, tones and vibration.

import { byId, h, patch } from "./dom.js";
import { recall, remember } from "./link.js";

const TOAST_MILLISECONDS = 4000;

/** A tone glides between two pitches in hertz for some seconds. Vibrations are in milliseconds.
 * @satisfies {Record<string, [OscillatorType, number, number, number, number[]]>} */
const CUES = {
  tap: ["triangle", 520, 380, 0.06, [8]],
  call: ["sine", 660, 990, 0.22, [40, 60, 40]],
  miss: ["sine", 420, 160, 0.2, []],
  hit: ["triangle", 700, 1200, 0.14, [20]],
  hurt: ["sawtooth", 170, 70, 0.2, [70]],
  sunk: ["sawtooth", 130, 35, 0.6, [220]],
  win: ["triangle", 440, 1320, 0.5, [40, 50, 40, 50, 120]],
};

/** @type {AudioContext | undefined} */
let audio;
let toastTimer = 0;
let lastEvent = "";

// A browser allows neither sound nor vibration before the first touch.
addEventListener("click", () => (audio ??= new AudioContext()).resume());

export function isMuted() {
  return recall("muted") !== "";
}

export function toggleMuted() {
  remember("muted", isMuted() ? "" : "yes");
}

/** @param {keyof CUES} name */
export function cue(name) {
  const [type, from, to, seconds, vibration] = CUES[name];

  if (!audio || isMuted()) return;
  navigator.vibrate?.(vibration);
  if (audio.state !== "running") return;

  const tone = new OscillatorNode(audio, { type });
  const volume = new GainNode(audio);
  const now = audio.currentTime;
  tone.frequency.setValueAtTime(from, now).exponentialRampToValueAtTime(to, now + seconds);
  volume.gain.setValueAtTime(0.12, now).exponentialRampToValueAtTime(0.001, now + seconds);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(now + seconds);
}

/** For a screen that is drawn many times over one event. @param {string} event
 * @param {keyof CUES} name */
export function cueOnce(event, name) {
  if (event !== lastEvent) cue(name);
  lastEvent = event;
}

/** @param {string} text */
export function toast(text) {
  patch(byId("toast"), h("p", { key: toastTimer }, text));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => patch(byId("toast"), []), TOAST_MILLISECONDS);
}
