// SPDX-License-Identifier: GPL-3.0-or-later
// What every screen has: the language switch, the state of the connection, and a place to be drawn.

import { goHome } from "./address.js";
import { isDown, connection } from "./api.js";
import { button, closeDialog, element, fill, set, write } from "./dom.js";
import { _, language, setLanguage } from "./language.js";
import { languages } from "./languages.js";
import { load, save } from "./storage.js";

/** @import { Child } from "./dom.js" */

const LONGEST_NAME = 40;

const root = /** @type {HTMLElement} */ (document.querySelector("main"));
const banner = set(element("p", "banner"), { role: "status" });
const showConnection = () => write(banner, isDown() ? _("Reconnecting…") : "");
connection.addEventListener("change", showConnection);
document.body.append(banner);

let redraw = () => {};

/** @type {(className: string, build: () => Child[]) => void} Builds again for another language. */
export function showScreen(className, build) {
  redraw = () => {
    document.documentElement.lang = language.tag;
    root.className = className;
    fill(root, ...build());
    showConnection();
  };
  closeDialog();
  document.title = "Igisoro";
  redraw();
}

/** Each language is named in itself, so that it can be found from any other. */
export function languageSwitch() {
  const choices = languages.map((each) => {
    const { name, tag } = each;
    const choose = async () => {
      await setLanguage(each);
      redraw();
      // In a game only the other languages are shown, and a hidden button takes no focus.
      for (const selector of [".languages [aria-pressed=false]", `.languages [lang=${tag}]`]) {
        const other = root.querySelector(selector);
        if (other instanceof HTMLElement) other.focus();
      }
    };
    return set(button(name, choose), { lang: tag, "aria-pressed": String(each === language) });
  });
  return set(element("div", "languages", ...choices), {
    role: "group",
    "aria-label": _("Language"),
  });
}

/** @type {(build: () => Child[]) => void} A screen that is a column under the game's name. */
export function showCard(build) {
  const icon = set(element("img"), { src: "guest/icon.svg", alt: "" });
  showScreen("card stack", () => [
    languageSwitch(),
    element(
      "header",
      "brand",
      icon,
      element("div", "", element("h1", "", "Igisoro"), _("Rwanda’s game of seeds")),
    ),
    element("div", "band"),
    ...build(),
  ]);
}

export const showLoading = () => showCard(() => [element("div", "busy")]);

/** @param {() => string} text @param {() => void} [retry] */
export function showNotice(text, retry) {
  showCard(() => [
    set(element("h2", "", text()), { role: "alert" }),
    !!retry && button(_("Try Again"), retry),
    button(_("New Game"), goHome, "suggested"),
  ]);
}

/**
 * Fetches the script of a screen that most players never open. Never settles if the player has
 * left, or if the script does not come: a browser asks for it again only after a reload.
 * @type {<T>(left: AbortSignal, fetchScript: () => Promise<T>) => Promise<T>}
 */
export function loadScreen(left, fetchScript) {
  const offerReload = () =>
    showCard(() => [
      set(element("h2", "", _("The server cannot be reached.")), { role: "alert" }),
      button(_("Try Again"), () => location.reload(), "suggested"),
    ]);
  return new Promise((resolve) =>
    fetchScript().then(
      (script) => left.aborted || resolve(script),
      () => left.aborted || offerReload(),
    ),
  );
}

/** A pasted name may hold a tab or a mark of direction, which the server refuses. */
export const playerName = () =>
  String(load("name") || "")
    .replace(/[\s\u202a-\u202e\u2066-\u2069]+/g, " ")
    .trim();

export function nameField() {
  const input = set(element("input"), {
    maxlength: String(LONGEST_NAME),
    autocomplete: "nickname",
  });
  input.value = playerName();
  input.oninput = () => save("name", input.value);
  return element("label", "field", _("Your Name"), input);
}

/** @type {(className: string, submit: () => unknown, ...children: Child[]) => HTMLElement} */
export function form(className, submit, ...children) {
  const node = element("form", className, ...children);
  node.onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return node;
}

export const alertLine = () => set(element("p", "error"), { role: "alert" });
