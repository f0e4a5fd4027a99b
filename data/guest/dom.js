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

/** @type {(title: string, ...children: Child[]) => void} Any button in the dialog closes it. */
export function openDialog(title, ...children) {
  const heading = set(element("h2", "", title), { tabindex: "-1", autofocus: "" });
  const dialog = element("dialog", "", element("div", "stack", heading, ...children));
  dialog.onclick = ({ target }) => {
    if (target === dialog || target instanceof HTMLButtonElement) dialog.close();
  };
  dialog.onclose = () => dialog.remove();
  document.body.append(set(dialog, { "aria-label": title }));
  dialog.showModal();
}
