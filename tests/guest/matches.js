// SPDX-License-Identifier: GPL-3.0-or-later
import assert from "node:assert/strict";

import { scenario } from "./fixture.js";

const wins = (phone) => phone.page.locator(".near .wins, .far .wins").allTextContents();

scenario("a game's terms are chosen, remembered, and told to the friend", async (scene) => {
  const keza = await scene.open();
  const choose = (name, label) =>
    keza.page.getByLabel(name, { exact: true }).selectOption({ label });
  await keza.page.getByLabel("Your Name").fill("Keza");
  await keza.page.getByText("Traditional", { exact: true }).click();
  await keza.page.locator("summary", { hasText: "Kuvuna" }).click();
  await choose("Handicap", "You give 4 seeds");
  await choose("Match", "First to 3 wins");
  await choose("Clock", "Another Time");
  await keza.page.getByLabel("Minutes").fill("0");
  await keza.page.getByLabel("Seconds", { exact: true }).fill("3");
  await keza.page.getByLabel("Seconds Added per Move").fill("9999");
  await keza.page.reload();
  await keza.press("Invite a Friend");

  const gatete = await scene.open(await keza.page.locator(".code").textContent());
  await gatete.see("Keza invites you to play.");
  assert.deepEqual(await gatete.page.locator(".terms li").allTextContents(), [
    "Traditional rules",
    "Kuvuna: each player opens with two hidden moves",
    "Keza gives you 4 seeds",
    "First to 3 wins",
    "10 seconds for each player",
    "Each move adds 180 seconds",
  ]);
  await gatete.join("Gatete");
  await gatete.see("First to 3 wins · Keza gives you 4 seeds");
  await keza.see("First to 3 wins · You give 4 seeds");

  // Fuva has no set-up, so it takes only the match and the clock.
  await keza.choose("New Game");
  await keza.page.getByText("Fuva", { exact: true }).click();
  await keza.press("Find a Player");
  await keza.see("Looking for a player");
  assert.deepEqual((await keza.page.locator(".terms li").allTextContents()).slice(0, 2), [
    "Fuva",
    "First to 3 wins",
  ]);
});

scenario(
  "a match goes through the set-up for each game, and its end is marked",
  async (scene) => {
    const { phone, south } = await scene.joinedGame({ opening: "kuvuna", match: 2 });
    assert.deepEqual(await wins(phone), ["★0", "★0"]);
    await south("resign");
    await phone.see("The score is 1–0.");
    assert.deepEqual(await wins(phone), ["★0", "★1"]);
    await south("rematch");
    await phone.press("Next Game");

    await phone.see("Hidden");
    await phone.play("b3");
    await phone.play("c3");
    await phone.press("Ready");
    await south("opening", { moves: ["g2", "f2"] });
    await phone.see("You won the last game, and move first.");
    await south("resign");
    await phone.see("You won the match!");
    await phone.see("The match ended 2–0.");

    await south("rematch");
    await phone.press("New Match");
    await phone.see("Hidden");
    assert.deepEqual(await wins(phone), ["★0", "★0"]);
  },
  ["--absent-after=600"],
);
