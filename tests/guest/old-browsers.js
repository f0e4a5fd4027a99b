// SPDX-License-Identifier: GPL-3.0-or-later
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { scenario } from "./fixture.js";
import { playMainGame } from "./main-game.js";

const SOURCES = new URL("../../data/guest/", import.meta.url);

scenario("a browser below the floor is told so in both languages", async (scene) => {
  const lacking = await scene.device();
  // Playwright itself needs globalThis, so it is missing only for start.js.
  await lacking.route("**/start.js", async (route) => {
    const start = await (await fetch(`${scene.server.url}guest/start.js`)).text();
    await route.fulfill({
      contentType: "text/javascript",
      body: `{ const window = {}; ${start} }`,
    });
  });
  const puzzled = await scene.device();
  await puzzled.route("**/frame.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "new syntax here" }),
  );
  for (const device of [lacking, puzzled]) {
    const phone = await scene.open("", device);
    await phone.see("This browser is too old.");
    await phone.see("Iyi mushakisha irashaje cyane.");
    assert.equal(await phone.page.locator(".busy").isVisible(), false);
    phone.faults = phone.faults.filter((fault) => !fault.includes("SyntaxError"));
  }
});

scenario("a browser without scripts is told so in both languages", async (scene) => {
  const { page } = await scene.open("", await scene.device({ javaScriptEnabled: false }));
  const text = await page.locator("main").innerText();
  assert.match(text, /ukenera JavaScript.*needs JavaScript/s);
  assert.doesNotMatch(text, /too old/);
  assert.equal(await page.locator(".busy").isVisible(), false);
});

scenario("the page plays without what iOS 12 lacks", async (scene) => {
  const phones = [];
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const device = await scene.device({ reducedMotion });
    await device.addInitScript(() => {
      for (const name of ["AudioContext", "HTMLDialogElement", "ResizeObserver"])
        delete window[name];
      delete Element.prototype.animate;
    });
    phones.push(await scene.open("", device));
  }
  await playMainGame(scene.server, scene.url, ...phones);
  await phones[0].page.setViewportSize({ width: 640, height: 360 });
  await phones[0].page.locator(".slab:not(.upright)").waitFor();
});

test("the styles use nothing that the oldest browsers lack", () => {
  const tooNew =
    /:(is|where|has)\(|@(layer|container)|&|\d[dsl]v[hw]|color-mix|(^|[\s{;])(inset|aspect-ratio|translate|rotate|scale|(margin|padding|inset)-(inline|block))\s*:/;
  for (const name of readdirSync(SOURCES).filter((file) => file.endsWith(".css"))) {
    const css = readFileSync(new URL(name, SOURCES), "utf8").replace(/\/\*.*?\*\//gs, "");
    assert.equal(tooNew.exec(css)?.[0], undefined, name);
    for (const [rule, selectors, body] of css.matchAll(/([^{}]+)\{([^{}]*)\}/g)) {
      assert.ok(!(/display: (inline-)?flex/.test(body) && /gap:/.test(body)), `Flex gap: ${rule}`);
      // An unknown selector takes its whole list with it.
      assert.doesNotMatch(selectors, /,.*:focus-visible|:focus-visible.*,/s);
      for (const use of body.matchAll(/([a-z]+)[a-z-]*:[^;]*\b(min|max|clamp)\(/g))
        assert.ok(body.slice(0, use.index).includes(use[1]), `No fallback: ${rule}`);
    }
  }
});
