// SPDX-License-Identifier: GPL-3.0-or-later
import assert from "node:assert/strict";

export async function until(condition, name = condition) {
  const deadline = Date.now() + 60000;
  while (!(await condition())) {
    assert.ok(Date.now() < deadline, `Never true: ${name}`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}
