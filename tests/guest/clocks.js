// SPDX-License-Identifier: GPL-3.0-or-later
import assert from "node:assert/strict";

import { timeSteps } from "../../data/guest/pace.js";
import { scenario } from "./fixture.js";

const ownClock = (phone) => phone.page.locator(".near [role=timer]");

scenario(
  "a clock waits out the allowance, warns once, and leaves the end to the server",
  async (scene) => {
    const device = await scene.deviceWithClock();
    await device.addInitScript(() => {
      window.tones = 0;
      OscillatorNode.prototype.start = () => window.tones++;
      OscillatorNode.prototype.stop = () => {};
    });
    const clock = { seconds: 600, increment: 5 };
    const { phone, south } = await scene.joinedGame({ clock, device });
    const shown = () => ownClock(phone).textContent();
    await phone.stopTime();
    await device.clock.runFor(5000);
    assert.deepEqual(await phone.page.getByRole("timer").allTextContents(), ["10:00", "10:00"]);

    // No later state may set the clocks again: the test's time runs far ahead of the server's.
    const { clock_starts_in: allowance } = await south("moves", { ply: 0, move: "d2" });
    await phone.see("Your turn");
    await device.clock.runFor(allowance - 1000);
    assert.equal(await shown(), "10:00");
    await device.clock.setSystemTime(0);
    await device.clock.runFor(3500);
    assert.equal(await shown(), "9:58");

    await phone.tap(phone.pit("a4"));
    await device.clock.runFor(10000);
    assert.equal(await phone.page.locator(".low").count(), 0);
    await phone.page.evaluate(() => (window.fetch = () => new Promise(() => {})));
    await device.clock.fastForward(580000);
    await ownClock(phone).and(phone.page.locator(".low")).waitFor();
    await phone.page.getByRole("alert").getByText("You have little time left: 0:08.").waitFor();
    await device.clock.fastForward(60000);
    assert.equal(await shown(), "0:00");
    assert.equal(await phone.page.locator("h1").textContent(), "Your turn");
    assert.equal(await phone.page.evaluate(() => window.tones), 1);
  },
  ["--absent-after=600"],
);

scenario("a move is shown within its allowance, and a loss on time is worded", async (scene) => {
  const device = await scene.deviceWithClock({ reducedMotion: "no-preference" });
  const { phone, south } = await scene.joinedGame({ clock: { seconds: 600 }, device });
  await phone.stopTime();
  const { clock_starts_in: allowance } = await south("moves", { ply: 0, move: "d2" });
  await phone.page.locator(".hand.shown").waitFor();
  await device.clock.runFor(allowance - 100);
  assert.equal(await phone.page.locator("h1").textContent(), "Your turn");
  assert.equal(await phone.page.locator(".runs").count(), 0);

  await scene.server.skipToDeadline();
  await device.clock.resume();
  await phone.see("You ran out of time.");
  assert.equal(await ownClock(phone).textContent(), "0:00");
});

scenario("the seeds stop falling when the player's own clock starts", async (scene) => {
  const device = await scene.deviceWithClock({ reducedMotion: "no-preference" });
  const { code, phone, south } = await scene.joinedGame({ clock: { seconds: 600 }, device });
  await phone.stopTime();
  const { clock_starts_in: allowance } = await south("moves", { ply: 0, move: "d2" });
  await phone.page.locator(".hand.shown").waitFor();
  // As on a phone that has stalled: each timer that is due fires only once.
  await device.clock.fastForward(allowance + 1000);
  await phone.see("Your turn");
  await scene.assertInStep(phone, code, ["d2"]);
});

scenario("the page's pace is the one that the allowance counts on", async ({ server }) => {
  const REST = 700;
  const rows = (seeds) => Array(4).fill(Array(7).fill(seeds)).join("/");
  const starts = [undefined, ...[1, 2, 4, 5, 7, 8].map((seeds) => `tsoro+acw ${rows(seeds)} s 0`)];
  for (const position of starts) {
    const { code, token } = await server.ask("games", {
      name: "",
      position,
      clock: { seconds: 600 },
    });
    await server.ask(`games/${code}/join`, { name: "", protocol: 2 });
    const [move] = (await server.ask(`games/${code}`)).playable;
    const state = await server.ask(`games/${code}/moves`, { ply: 0, move }, token);
    const { steps } = await server.ask(`games/${code}/moves/0`);
    const shown = timeSteps(steps).reduce((sum, { time }) => sum + time, 0);
    const spare = state.clock_starts_in - shown;
    assert.ok(spare >= 0 && spare < REST + 2, `${spare} ms to spare in ${position}`);
  }
});
