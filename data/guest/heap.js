// SPDX-License-Identifier: GPL-3.0-or-later
// Where seeds lie in a hollow. Lengths are in em, and one em is the distance between two pits.

import { element } from "./dom.js";

const GOLDEN_ANGLE = 2.399963;
const SHAPES = 5;
// On the floor no seed hides another, so a child can count them.
// prettier-ignore
const FLOOR = [
  [-0.015, 0.1], [-0.015, -0.1], [0.152, 0], [-0.184, 0], [0.15, 0.19], [-0.18, -0.19],
  [0.15, -0.19], [-0.18, 0.19], [-0.012, 0.278], [-0.012, -0.278], [0.28, 0.092], [0.28, -0.092],
];
const LAYER = 11;

/** @type {(a: number, b: number) => number} From 0 to 1, and always the same for a and b. */
export const chance = (a, b) => Math.abs(Math.sin(a * 127.1 + b * 311.7 + 1) * 43758.5453) % 1;

/** @type {(heap: number, index: number) => HTMLElement} */
function makeSeed(heap, index) {
  const [x, y] = FLOOR[index] || [0.28 * Math.sqrt(1 - ((index - 1) % LAYER) / LAYER), 0];
  const turn = index < FLOOR.length ? 7 * chance(heap, -1) : index * GOLDEN_ANGLE;
  const angle = Math.atan2(y, x) + turn + 0.15 * chance(heap, index);
  const seed = element("i", `seed shape${Math.floor(SHAPES * chance(index, heap))}`);
  seed.style.left = `${Math.hypot(x, y) * Math.cos(angle)}em`;
  seed.style.top = `${Math.hypot(x, y) * Math.sin(angle)}em`;
  return seed;
}

/** Seeds with their count. They keep their places as more arrive. */
export class Heap {
  /** @param {number} pattern Heaps with different patterns lie differently. */
  constructor(pattern) {
    this.seeds = element("span", "heap");
    this.badge = element("span", "count zero", "0");
    this.count = 0;

    this.pattern = pattern;
  }

  /** @param {number} count */
  hold(count) {
    if (count === this.count) return;
    for (; this.count < count; this.count++) this.seeds.append(makeSeed(this.pattern, this.count));
    for (; this.count > count; this.count--) this.seeds.children[this.count - 1].remove();
    this.badge.textContent = String(count);
    this.badge.classList.toggle("zero", count === 0);
  }
}
