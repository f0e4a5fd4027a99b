// SPDX-License-Identifier: GPL-3.0-or-later
// gettext for the page. Further arguments fill the text's %s, %d and %c.

import catalogue from "./rw.js";
import { load, save } from "./storage.js";

const prefersKinyarwanda = navigator.languages.some((tag) => /^rw\b|-RW$/i.test(tag));

/** @type {string} */
export let language = load("language") ?? (prefersKinyarwanda ? "rw" : "en");

/** @param {string} chosen */
export function setLanguage(chosen) {
  language = chosen;
  save("language", chosen);
}

/** @type {(forms: string[], form: number, values: unknown[]) => string} */
function translate(forms, form, values) {
  const text = ((language === "rw" && catalogue[forms[0]]) || forms)[form];
  let next = 0;
  return text.replace(/%(?:(\d)\$)?[sdc]/g, (_match, place) =>
    String(values[place ? place - 1 : next++]),
  );
}

/** @type {(text: string, ...values: unknown[]) => string} */
export const _ = (text, ...values) => translate([text], 0, values);

/** @type {(one: string, many: string, count: number, ...values: unknown[]) => string} */
export const ngettext = (one, many, count, ...values) =>
  translate([one, many], count === 1 ? 0 : 1, values);
