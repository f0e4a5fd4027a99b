// SPDX-License-Identifier: GPL-3.0-or-later
// A phone for tests/gui: opens a link, then obeys lines of JSON such as ["play", "c3"].
// Each names a method of Phone, and is answered by a line with its value.

import assert from "node:assert/strict";
import { createInterface } from "node:readline";

import { launchBrowser, newDevice, Phone } from "./phone.js";

const browser = await launchBrowser();
try {
  const phone = await Phone.open(await newDevice(browser), process.argv[2]);
  for await (const line of createInterface(process.stdin)) {
    const [method, ...values] = JSON.parse(line);
    console.log(JSON.stringify((await phone[method](...values)) ?? null));
  }
  assert.deepEqual(phone.faults, []);
} finally {
  await browser.close();
}
