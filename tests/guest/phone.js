// SPDX-License-Identifier: GPL-3.0-or-later
// Uses the page as a player does, in the system's Chromium.

import { chromium } from "playwright-core";

import { findProgram } from "./engines.js";

const TIMEOUT = 60000;

// This list replaces Playwright's own.
const UNWANTED_FEATURES = [
  // These would use the network.
  ...["DialMediaRouteProvider", "HttpsUpgrades", "MediaRouter", "OptimizationHints", "Translate"],
  // These would hold back a page, or keep it alive after it is left.
  ...["BackForwardCache", "PaintHolding"],
  // These double the cost of each window.
  ...["SpareRendererForSitePerProcess", "WebUIOmniboxAimPopup", "WebUIOmniboxPopup"],
];

/** Resolves to loopback in this browser, but is not a secure context, as a classroom is not. */
export const PLAIN_HOST = "classroom.test";

export function launchBrowser() {
  return chromium.launch({
    executablePath: findProgram("chromium", "chromium-browser"),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      "--no-first-run",
      "--disable-gpu",
      `--disable-features=${UNWANTED_FEATURES.join()}`,
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });
}

export async function newDevice(browser, options = {}) {
  const device = await browser.newContext({
    viewport: { width: 360, height: 640 },
    locale: "en-GB",
    reducedMotion: "reduce",
    ...options,
  });
  device.setDefaultTimeout(TIMEOUT);
  return device;
}

/** One tab. `faults` gathers script errors, breaches of the policy and requests to other sites. */
export class Phone {
  faults = [];

  static async open(device, url) {
    const phone = new Phone();
    const page = (phone.page = await device.newPage());
    page.on("pageerror", (error) => phone.faults.push(error.stack || String(error)));
    page.on("console", (message) => {
      if (/Content.Security.Policy/i.test(message.text())) phone.faults.push(message.text());
    });
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin) phone.faults.push(request.url());
    });
    await page.goto(url);
    return phone;
  }

  /** The names of those that have been loaded. */
  async catalogues() {
    const urls = await this.page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    return urls.filter((url) => url.endsWith(".json")).map((url) => url.split("/").pop());
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  /** A test is quicker than any finger. After a key, the page takes no press for a repeat. */
  async tap(target) {
    await target.waitFor();
    await this.page.keyboard.press("Shift");
    await target.click();
  }

  press(name) {
    return this.tap(this.button(name));
  }

  /**
   * A tap, and its repeat in the same place once `next` has appeared, however slow the machine is.
   * The repeat is aimed at `next`, as if the layout had put that under the finger.
   */
  async tapTwice(target, next) {
    await target.waitFor();
    await this.page.evaluate(() => {
      const now = performance.now();
      window.realNow = performance.now;
      performance.now = () => now;
    });
    await this.page.keyboard.press("Shift");
    for (const each of [target, next]) {
      await each.evaluate((node) =>
        node.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 })),
      );
    }
    await this.page.evaluate(() => void (performance.now = window.realNow));
  }

  visit(url) {
    return this.page.goto(url);
  }

  type(label, text) {
    return this.page.getByLabel(label).fill(text);
  }

  read(selector) {
    return this.page.locator(selector).textContent();
  }

  /** For a device whose clock is installed. */
  async stopTime() {
    await this.page.clock.pauseAt(10000 + (await this.page.evaluate(() => Date.now())));
  }

  /** Waits for a text that a sighted player can read. */
  see(text) {
    return this.page.getByText(text).and(this.page.locator(":not(.unseen)")).first().waitFor();
  }

  pit(name) {
    return this.page.locator(`button[aria-label^="${name},"]`);
  }

  /** Waits until the pit can be played, and plays it. */
  play(name) {
    return this.tap(this.pit(name).and(this.page.locator(".playable")));
  }

  async join(name) {
    await this.type("Your Name", name);
    await this.press("Join");
    await this.button("Main Menu").waitFor();
  }

  async choose(menuItem) {
    await this.press("Main Menu");
    await this.press(menuItem);
  }

  /** The counts on the board, as a position's text has them. */
  async seeds() {
    const counts = await this.page.locator(".pit .count").allTextContents();
    const columns = counts.length / 4;
    return [0, 1, 2, 3].map((row) => counts.slice(row * columns, (row + 1) * columns)).join("/");
  }
}
