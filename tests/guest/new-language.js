// SPDX-License-Identifier: GPL-3.0-or-later
// Run by tests/gui/test_new_language.py, on a build to which it has added a pseudo-language.

import assert from "node:assert/strict";

import { scenario } from "./fixture.js";

scenario("a new language is offered, chosen by region, and counts by its rule", async (scene) => {
  const phone = await scene.open("", await scene.device({ locale: "en-QM" }));
  await phone.see("Zz Rwanda’s game of seeds");
  assert.deepEqual(await phone.catalogues(), ["qaa.json"]);

  const count = async () => {
    const { ngettext } = await import("/guest/language.js");
    return [1, 2, 12].map((n) => ngettext("%d game won", "%d games won", n, n).split(" ")[0]);
  };
  assert.deepEqual(await phone.page.evaluate(count), ["Zz0", "Zz1", "Zz2"]);

  await phone.press("Ikinyarwanda");
  await phone.page.getByRole("group", { name: "Ururimi" }).waitFor();
  await phone.press("Psëudo");
  await phone.see("Zz Rwanda’s game of seeds");
});
