// SPDX-License-Identifier: GPL-3.0-or-later
// How long each step is shown, in milliseconds. It is the app's normal pace (src/game/igi-pace.c),
// for which the clocks allow.

/** @import { Step } from "./protocol.js" */

const TIMES = { lift: 450, relay: 450, sow: 300, capture: 1100, retreat: 1100, end: 300 };
/** A typical turn is over within this many steps, which are never hurried. */
const CALM_STEPS = 14;
const HALVING_STEPS = 28;
const FASTEST_SHARE = 0.3;
const LONGEST_TURN = 18000;

/** @type {(step: Step) => Step[]} */
const split = (step) =>
  step.kind === "sow" ? step.pits.map((pit) => ({ ...step, pits: [pit] })) : [step];

/** @type {(steps: Step[]) => {step: Step, time: number}[]} Each seed sown is a step of its own. */
export function timeSteps(steps) {
  const beats = steps.flatMap(split).map((step, index) => {
    const hurries = index >= CALM_STEPS && (step.kind === "sow" || step.kind === "relay");
    const share = Math.max(FASTEST_SHARE, HALVING_STEPS / (HALVING_STEPS + index - CALM_STEPS));
    return { step, hurries, time: TIMES[step.kind] * (hurries ? share : 1) };
  });
  const sum = (/** @type {boolean} */ hurries) =>
    beats.reduce((total, beat) => total + (beat.hurries === hurries ? beat.time : 0), 0);
  const squeeze = Math.max(0, Math.min(1, (LONGEST_TURN - sum(false)) / sum(true)));
  return beats.map(({ step, hurries, time }) => ({ step, time: hurries ? time * squeeze : time }));
}
