// SPDX-License-Identifier: GPL-3.0-or-later
// localStorage, where the browser allows it. Without it, values last as long as the page.

const PREFIX = "igisoro:";
/** @type {Record<string, string>} */
const unsaved = {};

/** @type {(name: string) => any} */
export function load(name) {
  try {
    return JSON.parse(unsaved[PREFIX + name] || localStorage.getItem(PREFIX + name) || "null");
  } catch {
    return null;
  }
}

/** @type {(name: string, value: unknown) => void} Null removes the value. */
export function save(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    delete unsaved[PREFIX + name];
  } catch {
    unsaved[PREFIX + name] = JSON.stringify(value);
  }
}

/** @type {(start: string) => any[]} The values whose names start so. */
export function loadAll(start) {
  let names = Object.keys(unsaved);
  try {
    names = names.concat(Object.keys(localStorage));
  } catch {
    // The unsaved values are all there is.
  }
  return [...new Set(names)]
    .filter((name) => name.startsWith(PREFIX + start))
    .map((name) => load(name.slice(PREFIX.length)))
    .filter(Boolean);
}
