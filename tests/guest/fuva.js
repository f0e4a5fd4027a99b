// SPDX-License-Identifier: GPL-3.0-or-later
import { scenario } from "./fixture.js";

/** North's c3 can eat column d, and then South's a1 and North's h4 are single seeds. */
const ENDGAME = "fuva 0,0,0,0,0,0,1,1/0,0,1,0,0,0,0,0/0,0,0,2,0,0,0,0/1,0,0,3,0,0,0,0 n 0";

scenario("in Fuva single seeds move, and eaten ones lie beside the board", async (scene) => {
  const { code, phone, south } = await scene.joinedGame({ position: ENDGAME });
  const tray = (name) => phone.page.getByRole("img", { name }).waitFor();
  await phone.press("How to Play");
  await phone.see("Their seeds leave the board.");
  await phone.press("Close");

  await phone.tap(phone.pit("h4"));
  await phone.see("A single seed can move only if the next pit is empty.");
  await phone.play("c3");
  await phone.see("You ate 5 seeds from column d.");
  await scene.assertInStep(phone, code, ["c3"]);
  await tray("You have eaten 5 seeds");
  await south("moves", { ply: 1, move: "a1" });
  await phone.page.reload();
  await tray("You have eaten 5 seeds");
  await tray("The other player has eaten 0 seeds");
});

scenario("Fuva ends when a player has no seeds", async (scene) => {
  const { phone } = await scene.joinedGame({ position: ENDGAME.replace("/1,0,0,3", "/0,0,0,3") });
  await phone.play("c3");
  await phone.see("Keza has no seeds left.");
});
