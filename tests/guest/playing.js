// SPDX-License-Identifier: GPL-3.0-or-later
import assert from "node:assert/strict";

import { scenario, until } from "./fixture.js";

/** North's d3 may eat column f or pass, and g3 may reverse to eat column c. */
const CHOICES =
  "igisoro+reverse+pass+lap 0,0,0,0,0,0,0,0/0,0,1,2,0,1,4,0/0,0,1,0,0,5,0,0/2,0,1,0,0,3,0,0 n 0";

scenario("a choice in mid-turn is asked, taken back and answered by keyboard", async (scene) => {
  const { code, phone } = await scene.joinedGame({ position: CHOICES });
  const { keyboard } = phone.page;
  await phone.play("g3");
  await phone.button("Reverse +2").waitFor();
  await keyboard.press("Escape");
  await phone.see("The move was taken back.");
  await scene.assertInStep(phone, code, []);

  // Upright, North's column a is at the bottom.
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "Enter"]) await keyboard.press(key);
  await phone.button("Eat +8").waitFor();
  await keyboard.press("Tab");
  await keyboard.press("Enter");
  await scene.assertInStep(phone, code, ["d3p1"]);
  await phone.page
    .getByRole("status")
    .getByText(/You sowed from d3.*Keza’s turn/)
    .waitFor();
});

scenario("the result waits for the sowing, which a tap skips", async (scene) => {
  const device = await scene.deviceWithClock({ reducedMotion: "no-preference" });
  const position = "igisoro 0,0,3,0,0,0,0,0/0,0,5,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 s 0";
  const { code, phone, south } = await scene.joinedGame({ position, device });
  await phone.stopTime();
  await south("moves", { ply: 0, move: "e2" });
  await phone.page.locator(".hand.shown").waitFor();
  assert.equal(await phone.page.locator("h1").textContent(), "Keza’s turn");
  await phone.tap(phone.pit("a1"));
  await phone.see("Keza won!");
  await scene.assertInStep(phone, code, ["e2"]);
});

scenario("draws are declined and accepted", async (scene) => {
  const { phone, south } = await scene.joinedGame();
  await phone.choose("Offer a Draw");
  await phone.see("You have offered a draw.");
  await south("draw", { ply: 0, agree: false });
  await phone.see("The draw was declined.");
  await south("draw", { ply: 0, agree: true });
  await phone.press("Decline");
  await phone.button("Decline").waitFor({ state: "detached" });
  await south("moves", { ply: 0, move: "d2" });
  await south("draw", { ply: 1, agree: true });
  await phone.press("Accept");
  await phone.see("It is a draw.");
});

scenario(
  "a game is claimed from a player who has gone",
  async (scene) => {
    const { phone } = await scene.joinedGame();
    await phone.see("Away");
    await phone.press("Claim the Win");
    await phone.see("You won!");
  },
  ["--claim-after=1", "--absent-after=1"],
);

scenario("an offer of a draw that crosses the other player's move is told of", async (scene) => {
  const lapsed = "The other player moved, so your offer of a draw has ended.";
  const late = await scene.joinedGame();
  await late.phone.page.route("**/draw", async (route) => {
    await late.south("moves", { ply: 0, move: "d2" });
    await route.continue();
  });
  await late.phone.choose("Offer a Draw");
  await late.phone.see(lapsed);
  await late.phone.page.unrouteAll();
  await late.phone.choose("Offer a Draw");
  await late.phone.see("You have offered a draw.");

  const { code, phone, south } = await scene.joinedGame();
  await phone.choose("Offer a Draw");
  await until(async () => (await scene.server.ask(`games/${code}`)).draw_offer);
  await south("moves", { ply: 0, move: "d2" });
  await phone.see(lapsed);
  await phone.play("e3");
  await phone.page.getByText(lapsed).first().waitFor({ state: "detached" });
});
