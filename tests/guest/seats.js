// SPDX-License-Identifier: GPL-3.0-or-later
import assert from "node:assert/strict";

import { scenario } from "./fixture.js";
import { playMainGame } from "./main-game.js";

scenario("two phones invite, join, play, resign and play again", async (scene) => {
  await playMainGame(scene.server, scene.url, await scene.open(), await scene.open());
});

scenario("an invitation is shared on WhatsApp", async (scene) => {
  const keza = await scene.open();
  await keza.press("Invite a Friend");
  const code = await keza.read(".code");
  const share = new URL(await keza.page.getByText("Share on WhatsApp").getAttribute("href"));
  assert.equal(share.origin, "https://wa.me");
  assert.deepEqual(
    [...share.searchParams],
    [["text", `Play Igisoro with me! ${scene.url}${code}`]],
  );
});

scenario("a host who opens their own link is told so, and keeps the place free", async (scene) => {
  const keza = await scene.open();
  await keza.press("Invite a Friend");
  const code = await keza.read(".code");
  const tab = await scene.open(code, keza.page.context());
  await tab.see("This is your own invitation.");
  assert.equal(await tab.button("Join").count(), 0);

  // A host in the app has no seat in any browser.
  const browser = await scene.open();
  await browser.type("Code or Link", code);
  await browser.tapTwice(
    browser.button("Join"),
    browser.page.locator("button.suggested:text-is('Join')"),
  );
  await browser.see("Is this your own invitation? Then do not join.");
  assert.equal((await scene.server.ask(`games/${code}`)).north, null);

  await tab.press("Take Your Friend’s Place");
  await tab.join("Gatete");
  await keza.see("Your turn");
});

scenario("a link works with its sentence's end, and a wrong one can be mended", async (scene) => {
  const { code } = await scene.server.ask("games", { name: "Keza" });
  const phone = await scene.open("index.html");
  await phone.button("Invite a Friend").waitFor();
  for (const end of [".", "/", ").", "…", "/index.html", ".Thanks"]) {
    await phone.visit(scene.url + code + end);
    await phone.see("Keza invites you to play.");
  }
  for (const [path, typed] of [
    ["BBBBBB", "BBBBBB"],
    ["BCD", "BCD"],
    ["some/where/", ""],
  ]) {
    await phone.visit(scene.url + path);
    await phone.see("No game has this code.");
    assert.equal(await phone.page.getByLabel("Code or Link").inputValue(), typed);
  }
  await phone.type("Code or Link", `Play Igisoro with me! ${scene.url}${code}.`);
  await phone.press("Join");
  await phone.join("Gatete");
  assert.equal(phone.page.url(), scene.url + code);
});

scenario("Continue buttons for games with the same friend can be told apart", async (scene) => {
  const device = await scene.device();
  const first = await scene.joinedGame({ device });
  const position = "tsoro+cw 2,2,2,2,2,2,2/2,2,2,2,2,2,2/2,2,2,2,2,2,2/2,2,2,2,2,2,2 n 0";
  const second = await scene.joinedGame({ device, position });
  const home = await scene.open("", device);
  await home.button("Invite a Friend").waitFor();
  const labels = (await home.page.locator(".resume").allTextContents()).join("\n");
  assert.match(labels, new RegExp(`${first.code} · Standard rules · .*\\d:\\d\\d`));
  assert.match(labels, new RegExp(`${second.code} · Tsoro, clockwise · Your turn · `));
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

scenario("a link shows its game to a stranger, and a player returns to it", async (scene) => {
  const { code, phone, south } = await scene.joinedGame();
  const stranger = await scene.open(code);
  await stranger.see("You are watching this game.");

  await phone.page.goto(scene.url);
  await phone.page.getByRole("button", { name: "Gatete against Keza" }).click();
  await phone.see("Keza’s turn");
  await south("resign");
  await (await scene.open(code, phone.page.context())).see("You won!");
  await stranger.page.reload();
  await stranger.see("Gatete won!");
});

scenario("a hostile name stays text, in both languages", async (scene) => {
  const name = `<img src=x onerror=alert(1)>%s$&"'`;
  const { code } = await scene.server.ask("games", { name });
  const phone = await scene.open(code, await scene.device({ locale: "rw-RW" }));
  await phone.see(`${name} aragutumira ngo mukine.`);
  await phone.press("English");
  await phone.page.reload();
  await phone.join(name);
  await phone.see(name);
  await phone.see("<img’s turn");
  await phone.press("Ikinyarwanda");
  await phone.see("Hatahiwe <img");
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

scenario(
  "a name can be pasted with the marks that a messaging app puts round it",
  async (scene) => {
    const { code } = await scene.server.ask("games", { name: "Gatete" });
    const phone = await scene.open(code);
    await phone.join("\u2068Keza\tIneza\u2069");
    assert.equal((await scene.server.ask(`games/${code}`)).north, "Keza Ineza");
  },
);
