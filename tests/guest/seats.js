// SPDX-License-Identifier: GPL-3.0-or-later
import assert from "node:assert/strict";

import { scenario } from "./fixture.js";

scenario("two phones invite, join, play, resign and play again", async (scene) => {
  const keza = await scene.open();
  await keza.page.getByLabel("Your Name").fill("Keza");
  await keza.press("Invite a Friend");
  const code = await keza.page.locator(".code").textContent();
  const share = new URL(await keza.page.getByText("Share on WhatsApp").getAttribute("href"));
  assert.equal(share.origin, "https://wa.me");
  assert.deepEqual(
    [...share.searchParams],
    [["text", `Play Igisoro with me! ${scene.url}${code}`]],
  );

  const gatete = await scene.open();
  await gatete.page.getByLabel("Code or Link").fill(code.toLowerCase());
  await gatete.press("Join");
  await gatete.see("Keza invites you to play.");
  assert.equal((await scene.server.ask(`games/${code}`)).north, null);
  await gatete.join("Gatete");

  await gatete.tap(gatete.pit("c3"));
  await gatete.see("It is not your turn.");
  await keza.tap(keza.pit("c1"));
  await keza.see("That pit is empty.");
  await keza.play("d2");
  await gatete.play("e3");
  await scene.assertInStep(keza, code, ["d2", "e3"]);

  await keza.choose("Resign");
  await keza.press("Resign");
  await gatete.see("Keza resigned.");
  await gatete.press("Play Again");
  await keza.see("The other player wants to play again.");
  await keza.press("Play Again");
  await gatete.play("a2");
  await keza.see("Gatete sowed from a2");
  await keza.page.goto(scene.url + code);
  await keza.see("Your turn");
  await keza.page.getByRole("img", { name: "1 game won" }).waitFor();
});

scenario("two tabs of one browser find each other, after one has cancelled", async (scene) => {
  const device = await scene.device();
  const [first, second] = [await scene.open("", device), await scene.open("", device)];
  await first.press("Find a Player");
  await first.see("Looking for a player");
  const cancelled = first.page.url();
  await first.press("Cancel");
  await first.button("Find a Player").waitFor();
  await second.page.goto(cancelled);
  await second.see("No game has this code.");
  await second.press("New Game");

  for (const tab of [first, second]) {
    await tab.page.getByText("Tsoro", { exact: true }).click();
    await tab.press("Find a Player");
    await tab.button(tab === first ? "Cancel" : "Main Menu").waitFor();
  }
  await first.page.reload();
  await first.play("c1");
  await first.press("Clockwise");
  await second.see("Your turn");
  await scene.assertInStep(second, first.page.url().slice(-6), ["c1cw"]);
});

scenario("a link says that its game is full or over, and a player returns to it", async (scene) => {
  const { code, phone, south } = await scene.joinedGame();
  const stranger = await scene.open(code);
  await stranger.see("This game already has two players.");

  await phone.page.goto(scene.url);
  await phone.page.getByRole("button", { name: "Gatete against Keza" }).click();
  await phone.see("Keza’s turn");
  await south("resign");
  await (await scene.open(code, phone.page.context())).see("You won!");
  await stranger.page.reload();
  await stranger.see("The game is over.");
});

scenario("a hostile name stays text, in both languages", async (scene) => {
  const name = `<img src=x onerror=alert(1)>%s$&"'`;
  const { code } = await scene.server.ask("games", { name });
  const phone = await scene.open(code, await scene.device({ locale: "rw-RW" }));
  await phone.see(`${name} aragutumira ngo mukine.`);
  await phone.press("English");
  await phone.page.reload();
  await phone.join(name);
  await phone.see(`${name}’s turn`);
  await phone.press("Ikinyarwanda");
  await phone.see(`Hatahiwe ${name}`);
  await phone.button("a1, inka 0").waitFor();
  assert.equal(await phone.page.locator("img").count(), 0);
});

scenario(
  "a name that is written from the right does not turn its sentence round",
  async (scene) => {
    const { phone } = await scene.joinedGame({ name: "سلمى" });
    const title = "\u2068سلمى\u2069’s turn";
    assert.equal(await phone.page.locator("h1").textContent(), title);
    assert.equal(await phone.page.title(), `${title} – Igisoro`);
    assert.equal(await phone.page.locator(".far b").textContent(), "\u2068سلمى\u2069");
  },
);
