// SPDX-License-Identifier: GPL-3.0-or-later
import assert from "node:assert/strict";

import { lose, scenario, until } from "./fixture.js";

scenario("a move outlives a reload and a killed server", async (scene) => {
  const { code, phone, south } = await scene.joinedGame();
  await south("moves", { ply: 0, move: "d2" });
  const lost = lose(scene, phone.page, "**/moves", { reply: false });
  await phone.play("e3");
  await lost;
  await phone.see("Reconnecting…");
  await phone.page.goto("about:blank");
  await phone.page.unrouteAll();
  assert.deepEqual((await scene.server.ask(`games/${code}`)).moves, ["d2"]);
  await phone.page.goto(scene.url + code);
  await scene.assertInStep(phone, code, ["d2", "e3"]);

  const { playable } = await south("moves", { ply: 2, move: "c2" });
  await phone.see("Your turn");
  await scene.server.kill();
  await phone.play(playable[0]);
  await phone.see("Reconnecting…");
  await scene.server.start();
  await phone.page.evaluate(() => dispatchEvent(new Event("online")));
  await scene.assertInStep(phone, code, ["d2", "e3", "c2", playable[0]]);
  await phone.page.getByText("Reconnecting…").waitFor({ state: "detached" });
});

scenario("lost replies cost neither the seat nor a second move", async (scene) => {
  const { code, token } = await scene.server.ask("games", { name: "Keza" });
  const phone = await scene.open(code);
  let lost = lose(scene, phone.page, "**/join", { reply: true });
  await phone.press("Join");
  await lost;
  await phone.page.goto("about:blank");
  await phone.page.unrouteAll();
  await phone.page.goto(scene.url + code);

  await scene.server.ask(`games/${code}/moves`, { ply: 0, move: "d2" }, token);
  await phone.see("Your turn");
  lost = lose(scene, phone.page, "**/moves", { reply: true });
  await phone.play("e3");
  await lost;
  await phone.page.unrouteAll({ behavior: "wait" });
  await phone.see(/You (ate|sowed)/);
  await phone.see("Keza’s turn");
  await scene.assertInStep(phone, code, ["d2", "e3"]);
});

scenario(
  "a silent stream is opened again",
  async (scene) => {
    const device = await scene.device();
    await device.clock.install();
    const { phone } = await scene.joinedGame({ device });
    const reopened = phone.page.waitForRequest(/events\?lease=60/);
    let done = false;
    reopened.then(() => (done = true));
    await until(() => device.clock.fastForward(41000).then(() => done));
    assert.match((await reopened).headers().authorization, /^Bearer \w/);
  },
  ["--heartbeat=600"],
);

scenario("the page works under a proxy's sub-path, and reloads without storage", async (scene) => {
  const device = await scene.device();
  await device.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  });
  const base = `${scene.url}games/igisoro/`;
  await device.route("**", (route) => {
    const url = route.request().url();
    return url.startsWith(base)
      ? route.continue({ url: url.replace(base, scene.url) })
      : route.abort();
  });
  const phone = await scene.open("games/igisoro/", device);
  await phone.press("Invite a Friend");
  const code = await phone.page.locator(".code").textContent();
  assert.equal(await phone.page.locator(".link").inputValue(), base + code);
  await scene.server.ask(`games/${code}/join`, { name: "" });
  await phone.page.reload();
  await phone.play("d2");
  await scene.assertInStep(phone, code, ["d2"]);
});

scenario(
  "after a power cut the page says so, and goes on from the server's game",
  async (scene) => {
    const { code, phone, south } = await scene.joinedGame();
    const cutPower = scene.server.markLastFlush();
    await south("moves", { ply: 0, move: "d2" });
    await phone.play("e3");
    await scene.assertInStep(phone, code, ["d2", "e3"]);
    await cutPower();
    await phone.see("perhaps in a power cut");
    await phone.press("Continue");
    await scene.assertInStep(phone, code, []);
    await south("moves", { ply: 0, move: "a2" });
    await phone.see("Keza sowed from a2");

    // This time the page is closed, and the game is as far as before when it returns.
    await phone.visit("about:blank");
    await cutPower();
    const { playable } = await south("moves", { ply: 0, move: "b2" });
    await phone.visit(scene.url + code);
    await phone.see("perhaps in a power cut");
    await phone.press("Continue");
    await phone.play(playable[0]);
    await scene.assertInStep(phone, code, ["b2", playable[0]]);
  },
);

scenario("a join that a power cut took back can be made again", async (scene) => {
  const { code } = await scene.server.ask("games", { name: "Keza" });
  const cutPower = scene.server.markLastFlush();
  const phone = await scene.open(code);
  await phone.join("Gatete");
  await cutPower();
  await phone.press("Try Again");
  await phone.join("Gatete");
});

scenario("Cancel holds while offline, and after the page is closed", async (scene) => {
  const phone = await scene.open();
  const cancelOffline = async (opener) => {
    await phone.press(opener);
    await phone.button("Cancel").waitFor();
    const code = phone.page.url().slice(-6);
    await phone.page.route("**/v1/**", (route) => route.abort());
    await phone.press("Cancel");
    await phone.button("Find a Player").waitFor();
    assert.equal(await phone.page.locator(".resume").count(), 0);
    return code;
  };

  const pairing = await cancelOffline("Find a Player");
  await phone.page.unrouteAll();
  await until(async () => (await fetch(`${scene.server.url}v1/games/${pairing}`)).status === 404);
  assert.equal((await scene.server.ask("pairings", { name: "Keza" })).seat, "s");

  // A friend who joins before the server has heard is not left waiting.
  const code = await cancelOffline("Invite a Friend");
  await phone.visit("about:blank");
  await phone.page.unrouteAll();
  await scene.server.ask(`games/${code}/join`, { name: "Keza" });
  await phone.visit(scene.url);
  await until(async () => (await scene.server.ask(`games/${code}`)).ending === "resignation");
});
