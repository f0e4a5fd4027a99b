// SPDX-License-Identifier: GPL-3.0-or-later
// Shows the players' clocks, counted on from the server's last state. Only the server ends a game.

import { element, set, write } from "./dom.js";
import { _ } from "./language.js";

/** @import { Seat } from "./protocol.js" */

const TICK = 200;

/** @param {number} time Rounded up, so that only a clock that has run out shows 0:00. */
function formatTime(time) {
  const seconds = Math.ceil(time / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

/** @type {AudioContext | undefined} */
let audio;

/** A browser lets a page sound only from a press on. */
function allowSound() {
  if (!window.AudioContext) return;
  audio = audio || new AudioContext();
  audio.resume();
}

function beep() {
  if (!audio) return;
  const [tone, volume, now] = [audio.createOscillator(), audio.createGain(), audio.currentTime];
  tone.frequency.value = 880;
  volume.gain.setValueAtTime(0.25, now).exponentialRampToValueAtTime(0.001, now + 0.4);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(now + 0.4);
}

export class Clocks {
  /** @param {import("./session.js").Session} session @param {() => void} onOwnTime */
  constructor(session, onOwnTime) {
    this.faces = { s: element("span"), n: element("span") };
    this.alert = set(element("p", "unseen"), { role: "alert" });
    this.warned = false;

    this.session = session;
    this.onOwnTime = onOwnTime;
    const { seconds = 0 } = session.state.clock || {};
    /** As `igi_clocks_get_low_time()` has it. */
    this.lowTime = 1000 * Math.min(30, Math.max(5, seconds / 6));
    for (const face of Object.values(this.faces)) set(face, { role: "timer" });
    const timer = setInterval(() => this.tick(), TICK);
    addEventListener("click", allowSound, true);
    session.left.addEventListener("abort", () => {
      clearInterval(timer);
      removeEventListener("click", allowSound, true);
    });
  }

  /** @param {Seat} seat */
  read(seat) {
    const { state, heardAt } = this.session;
    const wait = typeof state.clock_starts_in === "number" ? state.clock_starts_in : Infinity;
    const spent = performance.now() - heardAt - wait;
    const runs = state.turn === seat && spent >= 0;
    const left = Math.max(0, (state.time_left ? state.time_left[seat] : 0) - (runs ? spent : 0));
    return { left, runs, isLow: left <= this.lowTime };
  }

  tick() {
    for (const seat of /** @type {Seat[]} */ (["s", "n"])) {
      const { left, runs, isLow } = this.read(seat);
      write(this.faces[seat], formatTime(left));
      this.faces[seat].className = `clock ${runs ? "runs" : ""} ${isLow ? "low" : ""}`;
    }

    if (!this.session.state.seat) return;
    const own = this.read(this.session.mover);
    if (own.runs) this.onOwnTime();
    // An increment that only just lifts the clock must not bring a warning with every move.
    if (own.left >= 2 * this.lowTime) {
      this.warned = false;
      write(this.alert, "");
    } else if (own.runs && own.isLow && !this.warned) {
      this.warned = true;
      write(this.alert, _("You have little time left: %s.", formatTime(own.left)));
      beep();
    }
  }
}
