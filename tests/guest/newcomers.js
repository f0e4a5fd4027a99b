// SPDX-License-Identifier: GPL-3.0-or-later
import assert from "node:assert/strict";

import { scenario } from "./fixture.js";

/** South's b2 may reverse to eat column f, and e2 may eat column c or pass. */
const CHOICES =
  "igisoro+reverse+pass+lap 0,0,3,0,0,1,0,2/0,0,5,0,0,1,0,0/0,4,1,0,2,1,0,0/0,0,0,0,0,0,0,0 s 0";

scenario("a newcomer is told what to do, and the help shows the board's marks", async (scene) => {
  const { phone, south } = await scene.joinedGame({ position: CHOICES });
  await phone.see("Wait for the other player’s move.");
  await phone.page.locator(".prompt").getByText("How to Play").waitFor();
  await south("moves", { ply: 0, move: "e2p1" });
  await phone.see(/^Keza sowed from e2 and stopped in .*Passed: .*with a yellow ring\.$/);
  await phone.press("How to Play");
  await phone.see("From a U-turn arrow");
  assert.equal(await phone.page.locator(".board .u-turn").count(), 8);
  for (const mark of ["playable", "origin", "stop"]) {
    for (const place of [".board", ".dialog"])
      await phone.page.locator(`${place} .${mark}`).first().waitFor();
  }
});

scenario("the other player's move is told whole, and can be replayed", async (scene) => {
  const device = await scene.deviceWithClock();
  const { code, phone, south } = await scene.joinedGame({ position: CHOICES, device });
  const told = /Keza sowed from b2 and stopped in \w\d. The move used a reverse. Keza ate 2 seeds/;
  await south("moves", { ply: 0, move: "b2r1" });
  await phone.see(told);
  await phone.page.reload();
  await phone.see(told);

  await phone.stopTime();
  await phone.press("Replay the Move");
  await phone.page.locator(".hand.shown").waitFor();
  assert.equal(await phone.seeds(), CHOICES.split(" ")[1]);
  await phone.press("Replay the Move");
  await device.clock.resume();
  await phone.see(told);
  await scene.assertInStep(phone, code, ["b2r1"]);
  await phone.see("Your turn");
});

scenario("a dialog keeps the keyboard, and gives the focus back", async (scene) => {
  const { phone } = await scene.joinedGame();
  const focused = [];
  await phone.press("Main Menu");
  assert.equal(await phone.page.getByRole("group", { name: "Board" }).count(), 0);
  for (const key of ["Shift+Tab", "Tab", "Tab", "Escape"]) {
    await phone.page.keyboard.press(key);
    focused.push(await phone.read(":focus"));
  }
  assert.deepEqual(focused, ["Back to the Game", "Offer a Draw", "Resign", "Main Menu"]);
});

/** The texts that run out of their own box, or off the screen. */
const findClipped = () =>
  [...document.querySelectorAll("h1, h2, .player, .player > *, .prompt p, .resume small")]
    .filter((node) => {
      const range = document.createRange();
      range.selectNodeContents(node);
      const [text, box] = [range, node].map((each) => each.getBoundingClientRect());
      const right = Math.min(box.right, innerWidth);
      return text.right > right + 1 || text.left < box.left - 1 || text.bottom > box.bottom + 4;
    })
    .map((node) => node.textContent);

scenario("long names are whole on a screen of 320 px", async (scene) => {
  for (const [name, locale] of [
    ["Nyirahabimana Mukandayisenga Marie Claire", "rw"],
    ["W".repeat(64), "en"],
  ]) {
    const device = await scene.device({ viewport: { width: 320, height: 480 }, locale });
    const { code } = await scene.server.ask("games", { name });
    const phone = await scene.open(code, device);
    for (const next of [
      "form .suggested",
      ".menu",
      ".dialog .button:nth-last-child(2)",
      ".resume",
    ]) {
      await phone.page.locator(next).waitFor();
      assert.deepEqual(await phone.page.evaluate(findClipped), [], next);
      if (next === ".menu") assert.equal(await phone.read(".far b"), name);
      await phone.tap(phone.page.locator(next));
    }
  }
});
