// SPDX-License-Identifier: GPL-3.0-or-later
import assert from "node:assert/strict";

import { scenario, until } from "./fixture.js";

const shownIn = (phone, tag) => phone.page.locator(`html[lang=${tag}] .languages`).waitFor();

scenario("only the catalogue in use is loaded", async (scene) => {
  for (const [locale, tag, catalogues] of [
    ["en-GB", "en", []],
    ["fr-FR", "en", []],
    ["rw", "rw", ["rw.json"]],
    ["en-RW", "rw", ["rw.json"]],
  ]) {
    const phone = await scene.open("", await scene.device({ locale }));
    await shownIn(phone, tag);
    assert.deepEqual(await phone.catalogues(), catalogues, locale);
  }
});

scenario("a stored language that the page lacks is ignored", async (scene) => {
  const device = await scene.device({ locale: "rw" });
  await device.addInitScript(`localStorage.setItem("igisoro:language", '"qaa"')`);
  await shownIn(await scene.open("", device), "rw");
});

scenario("a catalogue is asked for until it arrives", async (scene) => {
  const phone = await scene.open();
  await phone.page.route("**/rw.json", (route) => route.abort());
  await phone.press("Ikinyarwanda");
  await phone.see("Reconnecting…");
  await phone.page.unroute("**/rw.json");
  await shownIn(phone, "rw");
});

scenario("a late catalogue does not undo a later choice", async (scene) => {
  const phone = await scene.open();
  let held;
  await phone.page.route("**/rw.json", (route) => void (held = route));
  await phone.press("Ikinyarwanda");
  await until(() => held);
  await phone.press("English");
  await held.continue();
  await until(async () => (await phone.catalogues()).length > 0);
  await phone.press("English");
  await shownIn(phone, "en");
});
