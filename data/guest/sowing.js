// SPDX-License-Identifier: GPL-3.0-or-later
// Plays the server's steps on the board, seed by seed. Times are in milliseconds.

import { animate } from "./dom.js";
import { timeSteps } from "./pace.js";
import { ownerOf } from "./position.js";
import { dropRepeats } from "./repeat-guard.js";

/** @import { Step } from "./protocol.js" */

const LATE_TAP = 300;
const FRAME = 16;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Sowing {
  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.takesTapsUntil = 0;
    this.skipping = false;
    /** Pauses shorter than a frame add up here. */
    this.owed = 0;
    this.wake = () => {};

    this.board = board;
    const skip = (/** @type {Event} */ event) => {
      if (performance.now() > this.takesTapsUntil) return;
      // A tap that is meant to skip must not play the pit under it.
      event.stopPropagation();
      dropRepeats();
      this.skip();
    };
    board.node.addEventListener("click", skip, true);
  }

  skip() {
    this.skipping = true;
    this.wake();
  }

  /** @param {number} time */
  async pause(time) {
    if (this.skipping || document.hidden || (this.owed += time) < FRAME) return;
    await new Promise((resolve) => {
      this.wake = () => resolve(null);
      setTimeout(resolve, this.owed);
    });
    this.owed = 0;
  }

  /**
   * @param {() => Promise<void>} show One tap skips all of its pauses.
   * @param {boolean} isAskedFor Then even a player who wants less movement sees it.
   */
  async skippable(show, isAskedFor = false) {
    const isStill = reducedMotion.matches && !isAskedFor;
    this.skipping = isStill;
    this.takesTapsUntil = Infinity;
    await show();
    this.takesTapsUntil = isStill ? 0 : performance.now() + LATE_TAP;
  }

  /** @param {Step[]} steps */
  play(steps) {
    return this.skippable(() => this.sow(steps));
  }

  /** @param {Step[]} steps @param {(step: Step) => void} [tell] */
  async sow(steps, tell) {
    for (const { step, time } of timeSteps(steps)) {
      if (tell && !this.skipping && step.kind !== "sow") tell(step);
      if (step.kind === "sow") await this.drop(step.pits[0], time);
      else if (step.kind === "capture" || step.kind === "retreat") await this.take(step, time / 2);
      else if (step.kind === "end") await this.pause(time);
      else await this.lift(step.pit, step.seeds, time);
    }
  }

  /** @param {string} pit @param {number} seeds @param {number} time */
  async lift(pit, seeds, time) {
    const { board } = this;
    board.moveHand(pit, 0);
    await this.pause(time / 2);
    board.pits[pit].heap.hold(0);
    board.hand.hold(seeds);
    await this.pause(time / 2);
  }

  /** @param {string} pit @param {number} time */
  async drop(pit, time) {
    const { board } = this;
    const { heap } = board.pits[pit];
    board.moveHand(pit, this.skipping ? 0 : time * 0.7);
    await this.pause(time * 0.7);
    board.hand.hold(board.hand.count - 1);
    heap.hold(heap.count + 1);
    if (!this.skipping && time > FRAME) {
      const transform = ["translate(-0.1em, -0.3em) scale(1.4)", "none"];
      animate(heap.seeds.children[heap.count - 1], transform, 160, "ease-in");
    }
    await this.pause(time * 0.3);
  }

  /** @param {Step & {kind: "capture" | "retreat"}} step @param {number} time */
  async take(step, time) {
    const { board } = this;
    const eats = step.kind === "capture";
    const [sources, to] = eats ? [step.pits, step.pit] : [[step.pits[0]], step.pits[1]];
    const tray = eats && step.off ? ownerOf(to) : null;
    board.moveHand(eats && !tray ? to : null, 0);
    if (eats) board.mark("eaten", sources);
    await this.pause(time);
    let seeds = 0;
    for (const pit of sources) {
      if (!this.skipping) board.fly(pit, tray ? board.trayCentre(tray) : board.centre(to), time);
      seeds += board.pits[pit].heap.count;
      board.pits[pit].heap.hold(0);
    }
    await this.pause(time);
    const heap = tray ? board.trays[tray] : eats ? board.hand : board.pits[to].heap;
    heap.hold(heap.count + seeds);
  }
}
