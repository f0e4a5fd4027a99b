// SPDX-License-Identifier: GPL-3.0-or-later
// As much of Phone as the main test uses, over WebDriver. Taps and keys are the browser's own.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";

import { until } from "./until.js";

/** Runs in the page. The last match that is in sight, so a dialog goes before the page. */
function locate(selector, text) {
  const node = [...document.querySelectorAll(selector)]
    .filter((each) => each.offsetWidth && (!text || each.textContent === text))
    .pop();
  if (!node) return null;
  node.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = node.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2].map(Math.round);
  return node.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

export class DrivenPhone {
  faults = [];

  /** @param send From engines.js */
  constructor(send) {
    this.send = send;
  }

  run(script, ...args) {
    return this.send("ExecuteScript", { script: `return (${script})(...arguments)`, args });
  }

  async visit(url) {
    await this.gatherFaults();
    await this.send("Navigate", { url });
    await this.run(() => {
      const { dataset } = document.documentElement;
      const note = (event) =>
        (dataset.fault = event.message || event.violatedDirective || event.type);
      for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
        window.addEventListener(type, note);
    });
  }

  async gatherFaults() {
    const fault = await this.run(() => document.documentElement.dataset.fault);
    if (fault) this.faults.push(fault);
    return this.faults;
  }

  pressKeys(keys) {
    const actions = [...keys].flatMap((value) => [
      { type: "keyDown", value },
      { type: "keyUp", value },
    ]);
    return this.send("PerformActions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  async tap({ selector, text = "" }) {
    const SHIFT = "\uE008";
    let point;
    // As in Phone, the key keeps the tap from being taken for a repeat.
    await this.pressKeys(SHIFT);
    await until(
      async () => (point = await this.run(locate, selector, text)),
      `${selector} ${text}`,
    );
    const actions = [
      { type: "pointerMove", ...point },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await this.send("PerformActions", { actions: [{ type: "pointer", id: "finger", actions }] });
  }

  press(text) {
    return this.tap({ selector: "button", text });
  }

  pit(name) {
    return { selector: `button[aria-label^="${name},"]` };
  }

  async play(name) {
    const selector = `${this.pit(name).selector}.playable`;
    await this.read(selector);
    // The seeds move here, and a tap just after they stop counts as a late wish to skip.
    await setTimeout(400);
    await this.tap({ selector });
  }

  async type(label, text) {
    await this.tap({ selector: "label", text: label });
    await this.pressKeys(text);
    assert.equal(await this.run(() => document.activeElement.value), text);
  }

  see(text) {
    const isSeen = (wanted) =>
      [...document.querySelectorAll("h1, h2, h3, p:not(.unseen)")].some(
        (node) => node.offsetWidth && node.textContent.includes(wanted),
      );
    return until(() => this.run(isSeen, text), text);
  }

  async read(selector) {
    const readAll = (each) => [...document.querySelectorAll(each)].map((node) => node.textContent);
    let texts;
    await until(async () => (texts = await this.run(readAll, selector)).length, selector);
    return texts.join();
  }

  async seeds() {
    return (await this.read(".pit .count")).match(/\d+(,\d+){7}/g).join("/");
  }
}
