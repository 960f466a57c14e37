// SPDX-License-Identifier: GPL-3.0-or-later

// Translations, which the host takes from the same catalogues as the app's.

/** @type {{language: string, plurals: string, texts: Record<string, string[]>}} */
let catalogue = { language: "en", plurals: "", texts: {} };

const RIGHT_TO_LEFT = new RegExp("[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc]");

export async function loadText() {
  catalogue = await (await fetch("text.json")).json();
  document.documentElement.lang = catalogue.language;
}

/** For text that the host sent. @param {string} text */
export function translate(text) {
  return catalogue.texts[text]?.[0] ?? text;
}

/** Like printf(). A name in another script is isolated, so that it cannot turn the sentence round.
 * @param {string} pattern @param {(string | number)[]} values */
function format(pattern, values) {
  let next = 0;
  return pattern.replace(new RegExp("%%|%(?:(\\d)\\$)?[sdu]", "g"), (found, position) => {
    if (found === "%%") return "%";
    const value = String(values[position ? position - 1 : next++]);
    return RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value;
  });
}

/** The labels that the page shares with the app lose the mark of their access key.
 * @param {string} text @param {(string | number)[]} values */
export function _(text, ...values) {
  return format(translate(text).replace("_", ""), values);
}

/** @param {string} context @param {string} text */
export function C_(context, text) {
  return catalogue.texts[`${context}\u0004${text}`]?.[0] ?? text;
}

/** @param {string} one @param {string} many @param {number} count
 * @param {(string | number)[]} values what to fill in, if that is not just the count */
export function ngettext(one, many, count, ...values) {
  const form = Number(catalogue.plurals[count < 200 ? count : 100 + (count % 100)]);
  const pattern = catalogue.texts[one]?.[form] ?? (count === 1 ? one : many);
  return format(pattern, values.length > 0 ? values : [count]);
}

/** @param {number} seconds */
export function formatTime(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {(string | false | undefined)[]} parts */
export function join(...parts) {
  return parts.filter(Boolean).join(" · ");
}
