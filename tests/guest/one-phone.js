// SPDX-License-Identifier: GPL-3.0-or-later
// Games that need only one phone: against the host's computer, and between two who share it.

import assert from "node:assert/strict";

import { lose, scenario, until } from "./fixture.js";

const TWO_PLAYERS = "Two Players on This Phone";
const codeOf = (phone) => phone.page.url().split("/").pop();
const stateOf = (scene, phone) => scene.server.ask(`games/${codeOf(phone)}`);

async function chooseOption(phone, name, label) {
  await phone.page.locator("details").evaluate((node) => (node.open = true));
  await phone.page.getByLabel(name, { exact: true }).selectOption({ label });
}

scenario("the computer replies, is continued, answers a draw and plays again", async (scene) => {
  const phone = await scene.open();
  await chooseOption(phone, "Handicap", "You give 4 seeds");
  await phone.press("Play the Computer");
  await phone.press("Level 2: Learner");
  await phone.see("Your turn");
  await phone.choose("Offer a Draw");
  await phone.see("The draw was declined.");
  await phone.tap(phone.page.locator(".playable").first());
  await phone.see("Computer sowed from");
  assert.equal((await stateOf(scene, phone)).computer, 2);
  assert.match(await phone.read(".far"), /^Computer.*Level 2: Learner$/);

  await phone.visit(scene.url);
  await phone.tap(phone.page.getByRole("button", { name: /Against the computer, level 2/ }));
  await phone.choose("Resign");
  await phone.press("Resign");
  await phone.see("Computer won!");
  await phone.press("Play Again");
  await phone.see("Your turn");
  assert.equal((await stateOf(scene, phone)).moves.length, 1);
});

scenario(
  "two players take turns, outlive a reload, and never wait for each other",
  async (scene) => {
    const phone = await scene.open();
    await phone.type("Your Name", "Keza");
    await phone.press(TWO_PLAYERS);
    await phone.see("Keza’s turn");
    await phone.play("d2");
    await phone.see("Player 2’s turn");
    await phone.tap(phone.pit("a2"));
    await phone.see("That pit belongs to the other player.");

    const lost = lose(scene, phone.page, "**/moves", { reply: false });
    await phone.play("e3");
    await lost;
    await phone.visit("about:blank");
    await phone.page.unrouteAll();
    await phone.visit(scene.url);
    await phone.tap(
      phone.page.getByRole("button", { name: new RegExp(`Continue.*${TWO_PLAYERS}`) }),
    );
    await scene.assertInStep(phone, codeOf(phone), ["d2", "e3"]);

    await until(async () => !(await stateOf(scene, phone)).present.n);
    await phone.page.evaluate(() => localStorage.clear());
    await phone.page.reload();
    await phone.see("Keza’s turn");
    assert.doesNotMatch(await phone.read("main"), /Away|Connected|left|Claim|You\b/);
    await phone.choose("End in a Draw");
    await phone.press("Accept");
    await phone.see("It is a draw.");

    // The seats swap, but the players stay at their ends of the phone.
    await phone.press("Play Again");
    await phone.see("Player 2’s turn");
    assert.match(await phone.read(".near"), /^Keza/);
    await phone.choose("Resign");
    await phone.see("Player 2 will lose this game.");
    await phone.press("Resign");
    await phone.see("Keza won!");
  },
  ["--absent-after=0.1", "--claim-after=0.1"],
);

scenario("on one phone, each player sets up unseen", async (scene) => {
  const phone = await scene.open();
  const handOver = async (text) => {
    await phone.see(text);
    assert.equal(await phone.page.locator(".pit").count(), 0);
    await phone.press("Continue");
  };
  await chooseOption(phone, "Opening", "Arranged seeds, then kuvuna");
  await phone.press(TWO_PLAYERS);
  await handOver("Give the phone to Player 1.");
  const start = await phone.seeds();
  await phone.press("Start From");
  await phone.press("Outer Row");
  await phone.press("Continue");
  await phone.play("a1");
  await phone.page.reload();
  await handOver("Player 2, look away!");
  await phone.play("b1");
  await phone.press("Ready");

  await phone.see("Give the phone to Player 2.");
  await phone.page.reload();
  await handOver("Give the phone to Player 2.");
  await phone.see("Arrange Your Seeds");
  assert.equal(await phone.page.getByRole("button", { name: /^[a-h][12],/ }).count(), 0);
  assert.equal(await phone.seeds(), start);
  await phone.press("Start From");
  await phone.press("Spread Evenly");
  await phone.press("Continue");
  await phone.play("b3");
  await phone.play("h4");
  await phone.press("Ready");

  await handOver("You are both ready.");
  await phone.see(/The lot gave Player [12] the first move/);
  const { openings } = await stateOf(scene, phone);
  assert.deepEqual([openings.s.moves, openings.s.seeds.a1], [["a1", "b1"], 4]);
  assert.deepEqual([openings.n.moves, openings.n.seeds.a4], [["b3", "h4"], 2]);
  await phone.tap(phone.page.locator(".playable").first());
  await phone.see(/Player [12] sowed from/);
});
