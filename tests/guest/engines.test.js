// SPDX-License-Identifier: GPL-3.0-or-later
// The page's main test in the other two engines.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DrivenPhone } from "./driven-phone.js";
import { findProgram, startFirefox, startWebKit } from "./engines.js";
import { playMainGame } from "./main-game.js";
import { Server } from "./server.js";

for (const [name, start, program] of [
  ["Firefox", startFirefox, findProgram("firefox-esr", "firefox")],
  ["WebKitGTK", startWebKit, findProgram("xvfb-run") && findProgram("WebKitWebDriver")],
]) {
  const skip = !program && `${name} is not installed`;
  test(`two players invite, join, play and play again in ${name}`, { skip }, async (context) => {
    const server = await new Server().start();
    context.after(() => server.remove());
    const phones = [];
    for (const size of [
      { width: 500, height: 760 },
      { width: 640, height: 480 },
    ]) {
      const phone = new DrivenPhone(await start(context, program));
      await phone.send("SetWindowRect", size);
      await phone.visit(server.url);
      phones.push(phone);
    }
    await playMainGame(server, server.url, ...phones);
    for (const phone of phones) assert.deepEqual(await phone.gatherFaults(), []);
  });
}
