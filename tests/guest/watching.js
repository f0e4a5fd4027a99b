// SPDX-License-Identifier: GPL-3.0-or-later
import assert from "node:assert/strict";

import { scenario, until } from "./fixture.js";

/** A game whose players are both the test itself. */
async function seatTwo({ server }, terms = {}) {
  const { code, token } = await server.ask("games", { name: "Keza", ...terms });
  const guest = await server.ask(`games/${code}/join`, { name: "", protocol: 2 });
  const player =
    (secret) =>
    (route, body = {}) =>
      server.ask(`games/${code}/${route}`, body, secret);
  return { code, south: player(token), north: player(guest.token) };
}

scenario(
  "a watcher sees each move, only reads, and is neither a player nor a guesser",
  async (scene) => {
    const { code, south, north } = await seatTwo(scene, { clock: { seconds: 600 } });
    const device = await scene.device();
    const sent = [];
    device.on("request", (request) => sent.push(request));
    const watcher = await scene.open(code, device);
    await watcher.see("Keza’s turn");
    await south("moves", { ply: 0, move: "d2" });
    await watcher.see("Player 2’s turn");
    await north("moves", { ply: 1, move: "e3" });
    await scene.assertInStep(watcher, code, ["d2", "e3"]);
    assert.equal(await watcher.read(".near b"), "Keza");
    assert.match(await watcher.read(".far .clock"), /^\d+:\d\d$/);

    await watcher.tap(watcher.pit("c2"));
    assert.equal(await watcher.read(".prompt p"), "You are watching this game.");
    assert.equal(await watcher.page.locator(".playable").count(), 0);
    await watcher.press("Main Menu");
    assert.equal(await watcher.button("Resign").count(), 0);
    assert.deepEqual(await watcher.page.evaluate(() => Object.keys(localStorage)), []);

    for (let i = 0; i < 3; i++) await (await scene.open(code)).see("Keza’s turn");
    await until(async () => {
      const { present } = await scene.server.ask(`games/${code}`);
      return !present.s && !present.n;
    });
    const acts = (request) => request.method() !== "GET" || request.headers().authorization;
    assert.deepEqual(sent.filter(acts), []);
  },
  ["--misses-per-address=1", "--absent-after=0.1"],
);

scenario("a watcher sees no opening before both are in, and follows the match", async (scene) => {
  const { code, south, north } = await seatTwo(scene, { opening: "kuvuna", match: 2 });
  const { first } = await south("opening", { moves: ["g2", "f2"] });
  const watcher = await scene.open(code, await scene.deviceWithClock());
  await watcher.see("The openings are hidden until both players are ready.");
  assert.equal(await watcher.seeds(), first.split(" ")[1]);

  await north("opening", { moves: ["h3", "f3"] });
  await watcher.see(/The lot gave (Keza|Player 2) the first move/);
  await scene.assertInStep(watcher, code, []);
  await north("resign");
  await watcher.see("Player 2 resigned. The score is 1–0.");
  await south("rematch");
  const { next } = await north("rematch");
  await until(async () => {
    await watcher.page.clock.fastForward(5000);
    return watcher.page.url().endsWith(next);
  });
  await watcher.see("Getting ready");

  const latecomer = await scene.open(code);
  await latecomer.see("Getting ready");
  assert.ok(latecomer.page.url().endsWith(next));
});

scenario("a player finds the link for watching", async (scene) => {
  const { code, phone } = await scene.joinedGame();
  await phone.choose("Link for Watching");
  assert.equal(await phone.page.getByLabel("Code or Link").inputValue(), scene.url + code);
  await phone.press("Copy Link");
  await phone.see("Link copied");
  await phone.press("Back to the Game");
  await phone.see("Keza’s turn");
});
