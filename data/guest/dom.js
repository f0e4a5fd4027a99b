// SPDX-License-Identifier: GPL-3.0-or-later
// Builds elements. Strings become text nodes, so a player's name can never be markup.

/** @typedef {Node | string | false | null} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Child[]} children
 */
export function element(tag, className = "", ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  fill(node, ...children);
  return node;
}

/** @type {(node: Element, ...children: Child[]) => void} */
export function fill(node, ...children) {
  node.textContent = "";
  for (const child of children) if (child) node.append(child);
}

/** @type {<T extends Element>(node: T, attributes: Record<string, string>) => T} */
export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

/** @type {(node: Element, text: string) => void} Spares a screen reader the repeats. */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @type {(label: string, action: () => unknown, className?: string) => HTMLButtonElement} */
export function button(label, action, className = "") {
  const node = set(element("button", `button ${className}`, label), { type: "button" });
  // The style sheet draws an icon in the label's place.
  if (node.matches(".icon")) set(node, { title: label, "aria-label": label });
  node.onclick = action;
  return node;
}

/**
 * One of a group of buttons, of which one is chosen.
 * @type {(group: string, label: string, checked: boolean, choose: () => void, name?: string) => HTMLElement}
 */
export function radio(group, label, checked, choose, name = label) {
  const input = set(element("input"), { type: "radio", name: group, "aria-label": name });
  input.checked = checked;
  input.onchange = choose;
  return element("label", "", input, element("span", "button", label));
}

/** @type {(node: Element, transform: string[], duration: number, easing: string) => void} */
export function animate(node, transform, duration, easing) {
  // eslint-disable-next-line no-restricted-properties -- iOS 12 does without the movement.
  if (node.animate) node.animate({ transform }, { duration, easing });
}

/** @type {(node: Element, resized: () => void) => void} The node must be on the page, or about to be. */
export function watchSize(node, resized) {
  if (window.ResizeObserver) return new window.ResizeObserver(resized).observe(node);
  const poll = () => {
    resized();
    if (node.isConnected) setTimeout(poll, 200);
  };
  setTimeout(poll);
}

export let closeDialog = () => {};

/**
 * Any button in the dialog closes it. It is no <dialog>, which iOS lacks before 15.4.
 * @type {(title: string, ...children: Child[]) => void}
 */
export function openDialog(title, ...children) {
  closeDialog();
  const page = /** @type {HTMLElement} */ (document.querySelector("main"));
  const opener = document.activeElement;
  const heading = set(element("h2", "", title), { tabindex: "-1" });
  const dialog = element("div", "dialog", heading, ...children);
  set(dialog, { role: "dialog", "aria-modal": "true", "aria-label": title, tabindex: "-1" });
  const backdrop = element("div", "backdrop", dialog);

  /** @param {KeyboardEvent} event */
  const keepKeys = (event) => {
    const stops = /** @type {HTMLElement[]} */ (
      Array.from(dialog.querySelectorAll("a, button, input"))
    );
    const at = stops.findIndex((stop) => stop === document.activeElement);
    const next = event.shiftKey ? Math.max(at, 0) - 1 + stops.length : at + 1;
    if (event.key === "Escape") close();
    else if (event.key === "Tab") stops[next % stops.length].focus();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  // The game goes on behind the dialog, and may move the focus to a question.
  const keepFocus = () => heading.focus();
  const close = () => {
    // A button may have opened the next dialog.
    if (closeDialog !== close) return;
    closeDialog = () => {};
    backdrop.remove();
    removeEventListener("keydown", keepKeys, true);
    page.removeEventListener("focusin", keepFocus);
    page.removeAttribute("aria-hidden");
    if (opener instanceof HTMLElement) opener.focus();
  };

  closeDialog = close;
  backdrop.onclick = ({ target }) => {
    if (target === backdrop || target instanceof HTMLButtonElement) close();
  };
  addEventListener("keydown", keepKeys, true);
  page.addEventListener("focusin", keepFocus);
  document.body.append(backdrop);
  heading.focus();
  set(page, { "aria-hidden": "true" });
}
