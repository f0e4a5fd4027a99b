// SPDX-License-Identifier: GPL-3.0-or-later
// Gives each test a server and phones of its own, and fails it on a fault in any page.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launchBrowser, newDevice, Phone, PLAIN_HOST } from "./phone.js";
import { Server } from "./server.js";
import { until } from "./until.js";

export { until };

const browser = await launchBrowser();
after(() => browser.close());

class Scene {
  server = new Server();
  devices = [];
  phones = [];

  get url() {
    return this.server.url.replace("127.0.0.1", PLAIN_HOST);
  }

  async device(options) {
    const device = await newDevice(browser, options);
    this.devices.push(device);
    return device;
  }

  /** One whose time passes only when the test says so, once `stopTime()` has been called. */
  async deviceWithClock(options) {
    const device = await this.device(options);
    await device.clock.install();
    return device;
  }

  async open(path = "", device = undefined) {
    const phone = await Phone.open(device ?? (await this.device()), this.url + path);
    this.phones.push(phone);
    return phone;
  }

  /** A game in which a phone has joined as North, and the test itself is South. */
  async joinedGame({ position, name = "Keza", device, ...terms } = {}) {
    const { code, token } = await this.server.ask("games", { name, position, ...terms });
    const phone = await this.open(code, device);
    await phone.join("Gatete");
    // After a rematch the token plays on in the next game.
    let path = `games/${code}`;
    const south = async (route, body = {}) => {
      const { next } = await this.server.ask(path);
      if (next) path = `games/${next}`;
      return this.server.ask(`${path}/${route}`, body, token);
    };
    return { code, phone, south };
  }

  assertInStep(phone, code, moves) {
    return this.server.assertInStep(phone, code, moves);
  }
}

/** The server acts on the next such request, but its reply is lost; or the request itself is. */
export function lose(scene, page, path, { reply }) {
  return new Promise((resolve) => {
    page.route(path, async (route) => {
      const url = route.request().url().replace(scene.url, scene.server.url);
      if (reply) await route.fetch({ url });
      await route.abort();
      resolve();
    });
  });
}

export function scenario(name, body, serverFlags = []) {
  test(name, async () => {
    const scene = new Scene();
    await scene.server.start(...serverFlags);
    try {
      await body(scene);
      assert.deepEqual(
        scene.phones.flatMap((phone) => phone.faults),
        [],
      );
    } finally {
      await Promise.all(scene.devices.map((device) => device.close()));
      await scene.server.remove();
    }
  });
}
