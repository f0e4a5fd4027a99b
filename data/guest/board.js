// SPDX-License-Identifier: GPL-3.0-or-later
// The board: shows seeds and marks, and reports the pit that is pressed. Lengths are in em.

import { element, fill, set } from "./dom.js";
import { Heap } from "./heap.js";
import { COLUMNS, ownerOf } from "./position.js";
import { paintGrain } from "./wood.js";
import { wordPit } from "./words.js";

/** @import { Seat } from "./protocol.js" */
/** @import { Position } from "./position.js" */

const RIM = 0.32;
const DIVIDE = 0.26;
const ROW_PLACES = [1.5, 0.5, -0.5, -1.5].map((y) => y + (Math.sign(y) * DIVIDE) / 2);
const REVERSE_SIGNS = ["a1", "h1", "b2", "g2", "b3", "g3", "a4", "h4"];
/** @type {Record<string, number[] | undefined>} */
const ARROW_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
  grain = element("canvas", "grain");
  carvings = set(element("div", "carvings"), { "aria-hidden": "true" });
  hand = new Heap(40);
  handNode = element("div", "hand", this.hand.seeds, this.hand.badge);
  slab = set(element("div", "slab", this.grain, this.carvings), { role: "group" });
  node = element("div", "board", this.slab);
  /** @type {Record<string, {button: HTMLButtonElement, heap: Heap}>} */
  pits = {};
  upright = false;

  /** @param {Position} position @param {Seat} seat @param {(pit: string) => void} press */
  constructor(position, seat, press) {
    this.seat = seat;
    this.rules = position.rules;
    this.columns = position.columns;
    Object.keys(position.seeds).forEach((pit, index) => {
      const heap = new Heap(index);
      const button = element("button", "pit", heap.seeds, heap.badge);
      button.tabIndex = pit === (seat === "s" ? "a2" : "a3") ? 0 : -1;
      button.onclick = () => press(pit);
      button.onkeydown = (event) => this.moveFocus(pit, event);
      button.onfocus = () => {
        for (const other of Object.values(this.pits)) other.button.tabIndex = -1;
        button.tabIndex = 0;
      };
      this.pits[pit] = { button, heap };
      this.slab.append(button);
    });
    this.slab.append(set(this.handNode, { "aria-hidden": "true" }));
    this.show(position);
    this.arrange();
    new ResizeObserver(() => this.fit()).observe(this.node);
  }

  get size() {
    return [this.columns + 2 * RIM, 4 + DIVIDE + 2 * RIM];
  }

  fit() {
    const [length, width] = this.size;
    const { clientWidth, clientHeight } = this.node;
    const lying = Math.min(clientWidth / length, clientHeight / width);
    const standing = Math.min(clientWidth / width, clientHeight / length);
    this.slab.style.fontSize = `${Math.floor(Math.max(lying, standing))}px`;
    if (standing > lying === this.upright) return;
    this.upright = !this.upright;
    this.arrange();
  }

  /**
   * A point as South sees it, on the screen. Never a mirror: anticlockwise stays anticlockwise.
   * @param {number} column @param {number} y
   */
  locate(column, y) {
    const sign = this.seat === "s" ? 1 : -1;
    const x = sign * (column - (this.columns - 1) / 2);
    return this.upright ? [-sign * y, x] : [x, sign * y];
  }

  /** @param {string} pit */
  centre(pit) {
    return this.locate(COLUMNS.indexOf(pit[0]), ROW_PLACES[+pit[1] - 1]);
  }

  arrange() {
    const [width, height] = this.upright ? this.size.reverse() : this.size;
    Object.assign(this.slab.style, { width: `${width}em`, height: `${height}em` });
    paintGrain(this.grain, this.upright);
    for (const pit in this.pits) place(this.pits[pit].button, this.centre(pit));
    if (this.handPit) this.moveHand(this.handPit, 0);
    this.carve();
  }

  /** The band between the sides, the coordinates, and the signs. */
  carve() {
    const band = place(element("div", "band"), [0, 0], this.upright ? Math.PI / 2 : 0);
    band.style.setProperty("--length", `${this.columns - 0.1}em`);
    fill(this.carvings, band);
    /** @type {(text: string, point: number[]) => void} */
    const label = (text, point) =>
      this.carvings.append(place(element("div", "label", element("span", "", text)), point));
    for (const side of [-1, 1]) {
      const end = ((this.columns - 1) * (1 + side)) / 2 + side * 0.63;
      ROW_PLACES.forEach((y, row) => label(String(row + 1), this.locate(end, y)));
      for (let i = 0; i < this.columns; i++) label(COLUMNS[i], this.locate(i, side * 2.26));
    }

    if (this.rules.includes("reverse")) {
      for (const pit of REVERSE_SIGNS) this.pits[pit].button.classList.add("reversible");
    }
    if (this.rules.join() === "tsoro") return;
    const letters = [...COLUMNS.slice(0, this.columns)];
    const [there, back] = this.seat === "s" ? "12" : "34";
    const ring = letters.map((c) => c + there).concat(letters.reverse().map((c) => c + back));
    if (this.rules.includes("cw")) ring.reverse();
    ring.forEach((pit, i) => {
      const [[x, y], [u, v]] = [this.centre(pit), this.centre(ring[(i + 1) % ring.length])];
      const middle = [(x + u) / 2, (y + v) / 2];
      this.carvings.append(place(element("div", "arrow"), middle, Math.atan2(v - y, u - x)));
    });
  }

  focus() {
    for (const { button } of Object.values(this.pits)) if (button.tabIndex === 0) button.focus();
  }

  /** @param {string} from @param {KeyboardEvent} event */
  moveFocus(from, event) {
    const step = ARROW_KEYS[event.key];
    if (!step) return;
    event.preventDefault();
    const [x, y] = this.centre(from).map((at, axis) => at + step[axis]);
    for (const pit in this.pits) {
      const [u, v] = this.centre(pit);
      if (Math.hypot(u - x, v - y) < 0.5) this.pits[pit].button.focus();
    }
  }

  /** @param {Position} position */
  show({ rules, seeds }) {
    for (const pit in this.pits) this.pits[pit].heap.hold(seeds[pit]);
    this.hand.hold(0);
    this.moveHand(null, 0);
    if (rules.join() === this.rules.join()) return;
    this.rules = rules;
    this.carve();
  }

  /** Names the pits for a screen reader. */
  describe() {
    const count = (/** @type {string} */ pit) => this.pits[pit].heap.count;
    for (const pit in this.pits) set(this.pits[pit].button, { "aria-label": wordPit(pit, count) });
  }

  /** @param {Seat} seat */
  total(seat) {
    const held = this.handPit && ownerOf(this.handPit) === seat ? this.hand.count : 0;
    return Object.entries(this.pits)
      .filter(([pit]) => ownerOf(pit) === seat)
      .reduce((sum, [, { heap }]) => sum + heap.count, held);
  }

  /** @param {"playable" | "origin" | "stop" | "eaten" | "asked"} mark @param {string[]} pits */
  mark(mark, pits) {
    for (const pit in this.pits) this.pits[pit].button.classList.toggle(mark, pits.includes(pit));
  }

  /** @param {string | null} pit Null puts the hand away. @param {number} duration */
  moveHand(pit, duration) {
    this.handNode.style.transitionDuration = `${this.handPit ? duration : 0}ms`;
    this.handNode.classList.toggle("shown", pit !== null);
    this.handPit = pit;
    if (pit) place(this.handNode, this.centre(pit));
  }

  /**
   * Shows a pit's seeds on their way to another.
   * @param {string} from @param {string} to @param {number} duration
   */
  fly(from, to, duration) {
    const seeds = element("div", "flight", this.pits[from].heap.seeds.cloneNode(true));
    const transform = [from, to].map((pit) => place(seeds, this.centre(pit)).style.transform);
    this.slab.append(seeds);
    seeds.animate({ transform }, { duration, easing: "ease-in-out" }).onfinish = () =>
      seeds.remove();
  }
}

/** @type {(node: HTMLElement, point: number[], angle?: number) => HTMLElement} */
function place(node, [x, y], angle = 0) {
  node.style.transform = `translate(${x}em, ${y}em) rotate(${angle}rad)`;
  return node;
}
