// SPDX-License-Identifier: GPL-3.0-or-later
// gettext for the page. Further arguments fill the text's %s, %d, %u and %c.

import { requestWithRetries } from "./api.js";
import { languages } from "./languages.js";
import { load, save } from "./storage.js";

/** @import { Language } from "./languages.js" */

const ENGLISH = languages[languages.length - 1];

export let language = ENGLISH;
/** @type {Record<string, string[] | undefined>} */
let catalogue = {};
let loading = new AbortController();

/** @param {Language} chosen Never settles if another is chosen before its catalogue arrives. */
async function use(chosen) {
  loading.abort();
  loading = new AbortController();
  const fetchCatalogue = () =>
    requestWithRetries(loading.signal, `${chosen.code}.json`, { isFile: true }, () => false);
  catalogue = chosen === ENGLISH ? {} : await fetchCatalogue();
  language = chosen;
}

/** Many phones are set to English for want of their owner's language, so English comes last. */
function guessLanguage() {
  const wanted = navigator.languages.map((tag) => `${tag.toLowerCase()}-`);
  /** @type {(suits: (language: Language, tag: string) => boolean) => Language | undefined} */
  const find = (suits) =>
    wanted.flatMap((tag) => languages.filter((each) => each !== ENGLISH && suits(each, tag)))[0];
  return (
    find((each, tag) => tag.startsWith(`${each.tag.toLowerCase()}-`)) ||
    find((each, tag) => each.regions.some((region) => tag.endsWith(`-${region.toLowerCase()}-`))) ||
    ENGLISH
  );
}

export const loadLanguage = () =>
  use(languages.find(({ code }) => code === load("language")) || guessLanguage());

/** @param {Language} chosen */
export function setLanguage(chosen) {
  save("language", chosen.code);
  return use(chosen);
}

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * Keeps a name in Arabic or Hebrew from turning round the text beside it. Other values get no
 * marks, which a chat app would take for a part of a link. The server refuses names with such marks.
 * @param {string} text
 */
export const isolate = (text) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

/** @type {(text: string, values: unknown[]) => string} */
function format(text, values) {
  let next = 0;
  return text.replace(/%(?:(\d)\$)?[sduc]/g, (_match, place) =>
    isolate(String(values[place ? place - 1 : next++])),
  );
}

/** @type {(text: string, ...values: unknown[]) => string} */
export const _ = (text, ...values) => format((catalogue[text] || [text])[0], values);

/** @type {(one: string, many: string, count: number, ...values: unknown[]) => string} */
export const ngettext = (one, many, count, ...values) =>
  format(
    (catalogue[one] || [])[Number(language.plural(count))] || (count === 1 ? one : many),
    values,
  );
