// SPDX-License-Identifier: GPL-3.0-or-later
// The page's main test, which every browser runs. Both phones begin on the home screen.

import assert from "node:assert/strict";

export async function playMainGame(server, url, keza, gatete) {
  await keza.type("Your Name", "Keza");
  await keza.press("Invite a Friend");
  const code = await keza.read(".code");

  await gatete.type("Code or Link", code.toLowerCase());
  await gatete.press("Join");
  await gatete.see("Keza invites you to play.");
  assert.equal((await server.ask(`games/${code}`)).north, null);
  await gatete.type("Your Name", "Gatete");
  await gatete.press("Join");
  await gatete.see("Wait for the other player’s move.");
  await gatete.press("How to Play");
  await gatete.see("Marks on the Board");
  await gatete.press("Close");

  await gatete.tap(gatete.pit("c3"));
  await gatete.see("It is not your turn.");
  await keza.tap(keza.pit("c1"));
  await keza.see("That pit is empty.");
  await keza.play("d2");
  await gatete.play("e3");
  await server.assertInStep(keza, code, ["d2", "e3"]);

  await keza.press("Main Menu");
  await keza.press("Resign");
  await keza.see("You will lose this game.");
  await keza.press("Resign");
  await gatete.see("Keza resigned.");
  await gatete.press("Play Again");
  await keza.see("The other player wants to play again.");
  await keza.press("Play Again");
  await gatete.play("a2");
  await keza.see("Gatete sowed from a2");
  await keza.visit(`${url}${code}/`);
  await keza.see("Your turn");
  assert.equal(await keza.read(".far .wins"), "★1");
  await keza.press("Ikinyarwanda");
  await keza.see("Gatete yateye ahereye muri a2");
}
