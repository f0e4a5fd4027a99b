// SPDX-License-Identifier: GPL-3.0-or-later
// The real igisoro-server, on loopback, with a folder of its own.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { until } from "./until.js";

export const BUILD_DIR =
  process.env.IGISORO_BUILD_DIR ?? fileURLToPath(new URL("../../_build", import.meta.url));

export class Server {
  folder = mkdtempSync(join(tmpdir(), "igisoro-guest-"));
  url = "http://127.0.0.1:0/";

  /** After the first time, on the same port. */
  async start(...flags) {
    const options = ["--data", this.folder, "--listen", new URL(this.url).host, ...flags];
    this.process = spawn(join(BUILD_DIR, "src/cli/igisoro-server"), options, {
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.ended = once(this.process, "exit");
    for await (const line of createInterface(this.process.stdout)) {
      this.url = new URL(line.replace("Listening on ", "")).href;
      return this;
    }
    throw new Error("The server did not start");
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.ended;
  }

  /** Starts again at the moment when the running clock has run out. */
  async skipToDeadline() {
    const script = `import sqlite3, sys
with sqlite3.connect(sys.argv[1]) as games:
    games.execute("UPDATE server SET running_time = (SELECT max (deadline) FROM games)")`;
    await this.kill();
    execFileSync("python3", ["-c", script, join(this.folder, "games.sqlite")]);
    await this.start();
  }

  /** Returns a function that cuts the power: the server forgets all that has happened since. */
  markLastFlush() {
    const copy = join(this.folder, "flushed");
    const files = () => readdirSync(this.folder).filter((name) => name.startsWith("games.sqlite"));
    for (const name of files()) cpSync(join(this.folder, name), join(copy, name));
    return async () => {
      await this.kill();
      for (const name of files()) rmSync(join(this.folder, name));
      cpSync(copy, this.folder, { recursive: true });
      await this.start();
    };
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  /** Waits until the phone shows the server's position after just so many moves. */
  async assertInStep(phone, code, moves) {
    let state;
    await until(async () => (state = await this.ask(`games/${code}`)).moves.length >= moves.length);
    assert.deepEqual(state.moves, moves);
    await until(async () => (await phone.seeds()) === state.position.split(" ")[1]);
  }

  /** A GET, or with a body a POST, that must succeed. */
  async ask(path, body, token) {
    const response = await fetch(`${this.url}v1/${path}`, {
      method: body ? "POST" : "GET",
      headers: { Connection: "close", ...(token && { Authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
    });
    const reply = await response.json();
    assert.ok(response.ok, reply.message);
    return reply;
  }
}
