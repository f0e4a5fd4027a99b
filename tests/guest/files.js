// SPDX-License-Identifier: GPL-3.0-or-later
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { scenario } from "./fixture.js";
import { BUILD_DIR } from "./server.js";

const SOURCES = new URL("../../data/guest/", import.meta.url);
const LOADED_ON_USE = /^(shared-phone|tournament|watcher)/;
const read = (name) => readFileSync(new URL(name, SOURCES), "utf8");
const files = readdirSync(SOURCES).filter((name) => /\.(js|css)$/.test(name));
const scripts = files.filter((name) => name.endsWith(".js"));

scenario(
  "the whole page is under 70 kB as sent, and all but a catalogue is asked for at once",
  async ({ server }) => {
    const page = await (await fetch(server.url)).text();
    const linked = [...page.matchAll(/"guest\/(.+?)"/g)].map((match) => match[1]);
    const first = files.filter((name) => !LOADED_ON_USE.test(name));
    assert.deepEqual(linked.toSorted(), [...first, "icon.svg", "languages.js"].sort());

    let [size, unpacked] = [0, 0];
    for (const path of ["", ...[...linked, "rw.json"].map((name) => `guest/${name}`)]) {
      const response = await fetch(server.url + path);
      assert.equal(response.status, 200, path);
      size += Number.parseInt(response.headers.get("Content-Length"));
      unpacked += (await response.arrayBuffer()).byteLength;
    }
    console.log(`# The page is ${size} bytes as sent, and ${unpacked} unpacked`);
    assert.ok(size < 70000, `${size} bytes`);
  },
);

scenario("a file is packed only for a browser that can unpack it", async ({ server }) => {
  for (const [accepted, encoding] of [
    ["br, gzip;q=0.5", "gzip"],
    ["gzip;q=0", null],
    ["identity", null],
  ]) {
    const headers = { "Accept-Encoding": accepted };
    const response = await fetch(`${server.url}guest/main.js`, { headers });
    assert.equal(response.headers.get("Content-Encoding"), encoding);
    assert.equal(response.headers.get("Vary"), "Accept-Encoding");
    assert.equal(await response.text(), readFileSync(`${BUILD_DIR}/data/guest/main.js`, "utf8"));
  }
});

test("the page's catalogue has its own texts, and no others", () => {
  const catalogue = JSON.parse(readFileSync(`${BUILD_DIR}/data/guest/rw.json`, "utf8"));
  const calls = scripts.flatMap((name) => [
    ...read(name).matchAll(/\b(?:_|ngettext)\(\s*"(.+?)"/g),
  ]);
  assert.deepEqual(new Set(Object.keys(catalogue)), new Set(calls.map((call) => call[1])));
});

scenario("codes, private hosts and reordered texts are read rightly", async (scene) => {
  const { page } = await scene.open();
  const call = (name, inputs) =>
    page.evaluate(
      async ([key, texts]) => texts.map((await import("/guest/address.js"))[key]).map(String),
      [name, inputs],
    );
  const codes = ["bcd fhj", "BCD-FHJ", " https://a.example/play/bcdfhj?from=a/b#c "];
  codes.push("(See pc:8642/BCDFHJ/).", "http://pc/BCDFHJ, and come soon");
  codes.push(
    "\u200eBCDFHJ\u200e",
    "BCD\u2013FHJ",
    "Shall we play? http://pc/BCDFHJ?from=http://a/b",
  );
  assert.deepEqual(await call("parseCode", codes), Array(8).fill("BCDFHJ"));
  const others = ["", "BCDFH", "BCDFHJK", "ABCDEF", "https://bcdfhj/"];
  assert.deepEqual(await call("parseCode", others), Array(5).fill("undefined"));

  const near = ["10.0.0.7", "172.31.1.1", "192.168.1.5", "[::1]", "[fd12:1::1]", "pc", "pc.local"];
  assert.deepEqual(await call("isPrivate", near), Array(7).fill("true"));
  const far = ["172.32.1.1", "10.example.org", "203.0.113.9", "[2001:db8::1]", "example.org"];
  assert.deepEqual(await call("isPrivate", far), Array(5).fill("false"));

  const reordered = async () => (await import("/guest/language.js"))._("%2$d %1$s", "$&%s", 4);
  assert.equal(await page.evaluate(reordered), "4 $&%s");
});
