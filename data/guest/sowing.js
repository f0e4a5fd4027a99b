// SPDX-License-Identifier: GPL-3.0-or-later
// Plays the server's steps on the board, seed by seed. Times are in milliseconds.

/** @import { Step } from "./protocol.js" */

const DROP = 300;
const LIFT = 450;
const CAPTURE = 550;
const LATE_TAP = 300;
const FRAME = 16;
/** A typical turn is over within this many drops, which are never hurried. */
const CALM_DROPS = 14;
/** What the rest of the longest relay may take. */
const LONGEST_REST = 12000;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Sowing {
  takesTapsUntil = 0;
  skipping = false;
  /** Pauses shorter than a frame add up here. */
  owed = 0;
  wake = () => {};

  /** @param {import("./board.js").Board} board @param {(step: Step) => void} tell */
  constructor(board, tell) {
    this.board = board;
    this.tell = tell;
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

  /** @param {Step[]} steps */
  async play(steps) {
    const cost = (/** @type {Step} */ step) =>
      step.kind === "sow" ? step.pits.length * DROP : 2 * CAPTURE;
    const squeeze = LONGEST_REST / steps.reduce((sum, step) => sum + cost(step), 0);
    let drops = 0;
    const pace = () =>
      drops < CALM_DROPS
        ? 1
        : Math.min(squeeze, Math.max(0.3, (2 * CALM_DROPS) / (drops + CALM_DROPS)));

    this.skipping = reducedMotion.matches;
    this.takesTapsUntil = Infinity;
    for (const step of steps) {
      if (!this.skipping) this.tell(step);
      if (step.kind === "sow") {
        for (const pit of step.pits) {
          await this.drop(pit, DROP * pace());
          drops++;
        }
      } else if (step.kind === "capture" || step.kind === "retreat") {
        await this.take(step, CAPTURE * Math.min(1, 3 * pace()));
      } else if (step.kind !== "end") {
        await this.lift(step.pit, step.seeds, LIFT * pace());
      } else {
        await this.pause(DROP);
      }
    }
    this.takesTapsUntil = reducedMotion.matches ? 0 : performance.now() + LATE_TAP;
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
      heap.seeds.lastElementChild?.animate({ transform }, { duration: 160, easing: "ease-in" });
    }
    await this.pause(time * 0.3);
  }

  /** @param {Step & {kind: "capture" | "retreat"}} step @param {number} time */
  async take(step, time) {
    const { board } = this;
    const eats = step.kind === "capture";
    const [sources, to] = eats ? [step.pits, step.pit] : [[step.pits[0]], step.pits[1]];
    board.moveHand(eats ? to : null, 0);
    if (eats) board.mark("eaten", sources);
    await this.pause(time);
    let seeds = 0;
    for (const pit of sources) {
      if (!this.skipping) board.fly(pit, to, time);
      seeds += board.pits[pit].heap.count;
      board.pits[pit].heap.hold(0);
    }
    await this.pause(time);
    const heap = eats ? board.hand : board.pits[to].heap;
    heap.hold(heap.count + seeds);
  }
}
