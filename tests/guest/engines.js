// SPDX-License-Identifier: GPL-3.0-or-later
// Starts the system's Firefox or WebKitGTK, which Playwright cannot drive. Each gives a function
// that takes a WebDriver command under Marionette's name for it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

import { until } from "./until.js";

const FIREFOX_PREFERENCES = {
  // No name resolves, and nothing that would look one up is on.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.normandy.enabled": false,
  "browser.newtabpage.enabled": false,
  "browser.region.update.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  // These cost a process each.
  "dom.ipc.processPrelaunch.enabled": false,
  "fission.autostart": false,
};

export const findProgram = (...names) =>
  process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

/** In a home and a process group of its own, which both go when the test ends. */
function launch(context, makeCommand) {
  const home = mkdtempSync(join(tmpdir(), "igisoro-browser-"));
  const [program, ...flags] = makeCommand(home);
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "C.UTF-8" };
  const child = spawn(program, flags, { env, detached: true, stdio: "ignore" });
  const ended = once(child, "exit");
  context.after(async () => {
    process.kill(-child.pid, "SIGTERM");
    await ended;
    rmSync(home, { recursive: true, maxRetries: 5 });
  });
}

/** Marionette's messages are JSON, each after its length and a colon. */
async function* readMessages(socket) {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    for (let start; (start = bytes.indexOf(":") + 1);) {
      const end = start + Number.parseInt(bytes.toString("latin1", 0, start));
      if (end > bytes.length) break;
      yield JSON.parse(bytes.toString("utf8", start, end));
      bytes = bytes.subarray(end);
    }
  }
}

async function findFreePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function connectWhenReady(port) {
  let socket;
  await until(() => once((socket = connect(port, "127.0.0.1")), "connect").catch(() => false));
  return socket;
}

export async function startFirefox(context, program) {
  const port = await findFreePort();
  launch(context, (profile) => {
    const lines = Object.entries({ ...FIREFOX_PREFERENCES, "marionette.port": port }).map(
      ([name, value]) => `user_pref("${name}", ${value});\n`,
    );
    writeFileSync(join(profile, "user.js"), lines.join(""));
    return [program, "--headless", "--marionette", "--no-remote", "--profile", profile];
  });
  const socket = await connectWhenReady(port);
  const messages = readMessages(socket);
  await messages.next();

  const send = async (name, body = {}) => {
    const text = JSON.stringify([0, 1, `WebDriver:${name}`, body]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = (await messages.next()).value;
    assert.ok(!error, error?.message);
    return result?.value;
  };
  await send("NewSession");
  return send;
}

const PATHS = {
  Navigate: "url",
  ExecuteScript: "execute/sync",
  PerformActions: "actions",
  SetWindowRect: "window/rect",
};

export async function startWebKit(context, program) {
  const port = await findFreePort();
  launch(context, () => ["xvfb-run", "--auto-servernum", program, `--port=${port}`]);
  (await connectWhenReady(port)).destroy();

  const post = async (path, body) => {
    const options = { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, options);
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  };
  // The driver knows where its MiniBrowser is.
  const { sessionId } = await post("session", { capabilities: {} });
  return (name, body) => post(`session/${sessionId}/${PATHS[name]}`, body);
}
