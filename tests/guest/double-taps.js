// SPDX-License-Identifier: GPL-3.0-or-later
import assert from "node:assert/strict";

import { scenario } from "./fixture.js";

/** What the page has asked the server to change. */
function recordPosts({ page }) {
  const routes = [];
  page.on("request", (request) => {
    if (request.method() === "POST") routes.push(request.url().split("/").pop());
  });
  return routes;
}

scenario("drumming on the board skips the sowing, and plays no move", async (scene) => {
  const device = await scene.deviceWithClock({ reducedMotion: "no-preference" });
  const { phone, south } = await scene.joinedGame({ device });
  const posts = recordPosts(phone);
  await phone.stopTime();
  await south("moves", { ply: 0, move: "d2" });
  await phone.page.locator(".hand.shown").waitFor();
  await phone.tap(phone.pit("a3"));
  await phone.see("Your turn");
  for (let taps = 0; taps < 3; taps++) {
    await device.clock.runFor(400);
    await phone.pit("a3").click();
  }
  await phone.see("Choose one of your pits");
  assert.deepEqual(posts, []);

  await device.clock.runFor(700);
  await phone.pit("a3").click();
  await phone.page.locator(".hand.shown").waitFor();
});

scenario("a doubled tap that ends the game does not ask for a rematch", async (scene) => {
  const position = "igisoro 0,0,0,0,0,0,0,0/0,0,0,2,0,1,0,0/0,0,0,0,0,5,0,0/0,0,0,0,0,3,0,0 n 0";
  const endings = [
    async ({ phone, south }) => {
      await south("draw", { ply: 0, agree: true });
      return phone.button("Accept");
    },
    async ({ phone }) => {
      await phone.choose("Resign");
      return phone.button("Resign");
    },
    async ({ phone }) => phone.pit("d3"),
  ];
  for (const prepare of endings) {
    const game = await scene.joinedGame({ position });
    const { phone } = game;
    const posts = recordPosts(phone);
    await phone.tapTwice(await prepare(game), phone.button("Play Again"));
    await phone.page.evaluate(() => fetch("v1/presets"));
    assert.ok(!posts.includes("rematch"), posts.join());
    await phone.press("Play Again");
    await phone.see("You have asked to play again.");
  }
});

scenario(
  "a rematch is not offered while the player who asked is gone",
  async (scene) => {
    const keza = await scene.open();
    await keza.press("Invite a Friend");
    const gatete = await scene.open(await keza.read(".code"));
    await gatete.join("Gatete");
    await keza.choose("Resign");
    await keza.press("Resign");
    await keza.press("Play Again");
    await gatete.see("The other player wants to play again.");
    await keza.press("New Game");
    await gatete.see("The other player has left.");
    assert.equal(await gatete.button("Play Again").count(), 0);

    await keza.page.goBack();
    await gatete.press("Play Again");
    await gatete.see("Your turn");
  },
  ["--absent-after=1"],
);
