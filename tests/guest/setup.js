// SPDX-License-Identifier: GPL-3.0-or-later
import assert from "node:assert/strict";

import { lose, scenario, until } from "./fixture.js";

const KUVUNA = { opening: "kuvuna" };
const SOUTH_MOVES = { moves: ["g2", "f2"] };

/** Two presses at one place, with no time between them on a phone whose time is stopped. */
async function doubleTap(phone, target, between) {
  const { x, y, width, height } = await target.boundingBox();
  await phone.tap(target);
  await between();
  await phone.page.mouse.click(x + width / 2, y + height / 2);
}

scenario(
  "kuvuna is sown unseen, taken back, and outlives reloads and a lost link",
  async (scene) => {
    const { code, phone, south } = await scene.joinedGame(KUVUNA);
    await phone.see("Hidden");
    await phone.button("c3, 4 seeds").waitFor();
    assert.equal(await phone.page.getByRole("button", { name: /^[a-h][12],/ }).count(), 0);
    await phone.press("How to Play");
    await phone.see("These moves never eat.");
    await phone.press("Close");

    const start = await phone.seeds();
    await phone.play("h3");
    await phone.press("Undo");
    await until(async () => (await phone.seeds()) === start);
    await phone.play("b3");
    await phone.see("Now sow your second move.");
    const afterOne = await phone.seeds();
    await phone.page.reload();
    await until(async () => (await phone.seeds()) === afterOne);
    await phone.play("c3");

    const lost = lose(scene, phone.page, "**/opening", { reply: false });
    await phone.press("Ready");
    await lost;
    await phone.see("Your opening is being sent.");
    await phone.page.goto("about:blank");
    await phone.page.unrouteAll();
    await phone.page.goto(scene.url + code);
    await phone.see("The other player is still preparing.");

    // The server alone is enough to say what was sent.
    await phone.page.locator(".origin").waitFor();
    const afterTwo = await phone.seeds();
    await phone.page.evaluate(() => localStorage.clear());
    await phone.page.reload();
    await phone.see("The other player is still preparing.");
    await until(async () => (await phone.seeds()) === afterTwo);

    const { openings, turn } = await south("opening", SOUTH_MOVES);
    assert.deepEqual(openings.n.moves, ["b3", "c3"]);
    await phone.see(`The lot gave ${turn === "n" ? "you" : "Keza"} the first move.`);
    await scene.assertInStep(phone, code, []);
    assert.equal(await phone.page.getByRole("button", { name: /^[a-h][1-4],/ }).count(), 32);
  },
);

scenario("both halves are sown in view, and only then is the lot drawn", async (scene) => {
  const device = await scene.deviceWithClock({ reducedMotion: "no-preference" });
  const { code, phone, south } = await scene.joinedGame({ ...KUVUNA, device });
  const { token } = await phone.page.evaluate(() => history.state);
  await scene.server.ask(`games/${code}/opening`, { moves: ["b3", "c3"] }, token);
  await phone.stopTime();
  const { turn } = await south("opening", SOUTH_MOVES);

  const told = new Set();
  const [title, text] = ["h1", ".prompt p"].map((selector) => phone.page.locator(selector));
  await phone.see("Tap the board to skip.");
  await until(async () => {
    told.add((await text.textContent()).replace(/ ?Tap the board to skip\./, ""));
    await device.clock.runFor(700);
    return /turn$/.test(await title.textContent());
  });
  assert.deepEqual([...told].filter(Boolean), [
    "This is your opening.",
    "This is Keza’s opening.",
    "A lot decides who moves first.",
    `The lot gave ${turn === "n" ? "you" : "Keza"} the first move.`,
  ]);
  await scene.assertInStep(phone, code, []);
});

scenario("a first move that comes during the reveal is shown after it", async (scene) => {
  const device = await scene.deviceWithClock({ reducedMotion: "no-preference" });
  const { code, phone, south } = await scene.joinedGame({ arrange: true, device });
  await phone.stopTime();
  await phone.press("Ready");
  await phone.see("The other player is still preparing.");
  await south("opening");
  await phone.see("Tap the board to skip.");
  await south("moves", { ply: 0, move: "d2" });
  await doubleTap(phone, phone.pit("c3"), () => phone.page.locator(".hand.shown").waitFor());
  assert.equal(await phone.page.locator("h1").textContent(), "Keza’s turn");
  await phone.tap(phone.pit("c3"));
  await phone.see("Keza sowed from d2");
  await scene.assertInStep(phone, code, ["d2"]);
});

scenario("seeds are arranged by taps, keys and patterns", async (scene) => {
  const { code, phone, south } = await scene.joinedGame({ arrange: true });
  const { keyboard } = phone.page;
  await phone.tap(phone.pit("a3"));
  await phone.see("In hand: 4");
  await phone.press("Ready");
  await phone.see("You still have 4 seeds in your hand.");
  await phone.press("Undo the Change");
  await phone.see("In hand: 0");

  await phone.press("Start From");
  await phone.press("Spread Evenly");
  await phone.button("a4, 2 seeds").waitFor();
  await phone.press("Start From");
  await phone.press("Empty Board");
  await phone.tap(phone.page.getByTitle("Put Four Seeds"));
  await phone.tap(phone.pit("c4"));
  await phone.page.reload();
  await phone.see("In hand: 28");
  await phone.pit("d3").focus();
  for (const key of ["9", "9", "-", "ArrowDown", "+", "+"]) await keyboard.press(key);
  await phone.see("Your hand is empty.");
  await phone.press("Ready");

  await south("opening", {});
  await phone.see("Keza’s turn");
  const { first } = await scene.server.ask(`games/${code}`);
  assert.match(first, /^igisoro 0,0,4,0,0,0,0,0\/0,0,1,27,0,0,0,0\/4,4,/);
  await scene.assertInStep(phone, code, []);
});

scenario("a double tap in the set-up does one thing", async (scene) => {
  const device = await scene.deviceWithClock();
  const { phone } = await scene.joinedGame({ arrange: true, ...KUVUNA, device });
  const half = () =>
    phone.page.evaluate(() => {
      const { code, token } = history.state;
      return JSON.parse(localStorage[`igisoro:game:${code}:${token}`]).half;
    });
  await phone.stopTime();
  await doubleTap(phone, phone.button("Continue"), () => phone.button("Keep Arranging").waitFor());
  assert.deepEqual((await half()).moves, []);
  await phone.play("b3");
  await phone.play("c3");
  await phone.button("Ready").waitFor();
  await doubleTap(phone, phone.button("Undo"), () => phone.see("Now sow your second move."));
  assert.deepEqual((await half()).moves, ["b3"]);

  // The same press counts once a moment has passed.
  await device.clock.runFor(1000);
  await phone.button("Undo").click();
  await phone.press("Keep Arranging");
  await phone.see("Arrange Your Seeds");
});

scenario(
  "two phones find each other under the Traditional rules, and open with kuvuna",
  async (scene) => {
    const phones = [await scene.open(), await scene.open()];
    for (const phone of phones) {
      await phone.page.getByText("Traditional", { exact: true }).click();
      await phone.press("Find a Player");
      await phone.button(phone === phones[0] ? "Cancel" : "Main Menu").waitFor();
    }
    for (const [index, pits] of [SOUTH_MOVES.moves, ["b3", "c3"]].entries()) {
      for (const pit of pits) await phones[index].play(pit);
      await phones[index].press("Ready");
    }
    for (const phone of phones) {
      await phone.see("The lot gave");
      await scene.assertInStep(phone, phone.page.url().slice(-6), []);
    }
  },
);

scenario("an opening that the server refuses is begun again", async (scene) => {
  const { phone } = await scene.joinedGame(KUVUNA);
  const json = { error: "illegal-move" };
  await phone.page.route("**/opening", (route) => route.fulfill({ status: 422, json }));
  for (const pit of ["b3", "c3"]) await phone.play(pit);
  await phone.press("Ready");
  await phone.see("Sow two moves.");
  await phone.button("b3, 4 seeds").waitFor();
});

scenario("a resignation ends the set-up", async (scene) => {
  const { phone, south } = await scene.joinedGame(KUVUNA);
  await phone.play("b3");
  await south("resign");
  await phone.see("Keza resigned.");
  await phone.pit("a1").waitFor();
});
