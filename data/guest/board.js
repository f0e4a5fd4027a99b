// SPDX-License-Identifier: GPL-3.0-or-later
// The board: shows seeds and marks, and reports the pit that is pressed. Lengths are in em.

import { animate, element, fill, set, watchSize } from "./dom.js";
import { Heap } from "./heap.js";
import { _, ngettext } from "./language.js";
import { COLUMNS, otherSeat, ownerOf } from "./position.js";
import { paintGrain } from "./wood.js";
import { wordPit } from "./words.js";

/** @import { Seat, Seeds, Step } from "./protocol.js" */
/** @import { Position } from "./position.js" */

const RIM = 0.32;
const WORTH_TURNING = 1.25;
const DIVIDE = 0.26;
/** The width that a tray for eaten seeds adds on each side. */
const TRAY = 0.44;
/** @type {Seat[]} */
const SEATS = ["s", "n"];
const ROW_PLACES = [1.5, 0.5, -0.5, -1.5].map((y) => y + (Math.sign(y) * DIVIDE) / 2);
const REVERSE_SIGNS = ["a1", "h1", "b2", "g2", "b3", "g3", "a4", "h4"];
/** @type {Record<string, number[] | undefined>} */
const ARROW_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
  /** @param {Position} position The first @param {Seat} seat @param {(pit: string) => void} press */
  constructor(position, seat, press) {
    this.grain = element("canvas", "grain");
    this.carvings = set(element("div", "carvings"), { "aria-hidden": "true" });
    this.hand = new Heap(40);
    this.handNode = element("div", "hand", this.hand.seeds, this.hand.badge);
    this.slab = set(element("div", "slab", this.grain, this.carvings), { role: "group" });
    this.node = element("div", "board", this.slab);
    /** @type {Record<string, {button: HTMLButtonElement, heap: Heap}>} */
    this.pits = {};
    /** For the seeds that each player has taken off the board. */
    this.trays = { s: new Heap(41), n: new Heap(42) };
    this.trayNodes = { s: element("div", "tray"), n: element("div", "tray") };
    /** Lies over the other player's half during a set-up. */
    this.lid = element("div", "lid");
    this.lot = element("div", "lot");
    this.upright = false;

    this.seat = seat;
    this.rules = position.rules;
    this.columns = position.columns;
    this.hasTrays = position.rules[0] === "fuva";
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
    for (const side of this.hasTrays ? SEATS : []) {
      const { seeds, badge } = this.trays[side];
      fill(this.trayNodes[side], seeds, badge);
      this.slab.append(set(this.trayNodes[side], { role: "img" }));
    }
    for (const node of [this.handNode, this.lot]) set(node, { "aria-hidden": "true" });
    this.slab.append(this.handNode, this.lid, this.lot);
    this.cover(false);
    this.showLot(null);
    for (const pit in this.pits) this.pits[pit].heap.hold(position.seeds[pit]);
    this.firstTotals = { s: this.total("s"), n: this.total("n") };
    this.arrange();
    watchSize(this.node, () => this.fit());
  }

  get size() {
    return [this.columns + 2 * RIM, 4 + DIVIDE + 2 * RIM + (this.hasTrays ? 2 * TRAY : 0)];
  }

  fit() {
    const [length, width] = this.size;
    const { clientWidth, clientHeight } = this.node;
    const lying = Math.min(clientWidth / length, clientHeight / width);
    const standing = Math.min(clientWidth / width, clientHeight / length);
    const [kept, turned] = this.upright ? [standing, lying] : [lying, standing];
    // Once it is shown, a longer prompt must not turn the board under the player's finger.
    const turns = turned > kept * (this.slab.style.fontSize ? WORTH_TURNING : 1);
    this.slab.style.fontSize = `${Math.floor(turns ? turned : kept)}px`;
    if (!turns) return;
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

  /** @param {Seat} seat @param {number} distance From the middle, toward that player. */
  toward(seat, distance) {
    return this.locate((this.columns - 1) / 2, seat === "s" ? distance : -distance);
  }

  /** @param {Seat} seat */
  trayCentre(seat) {
    return this.toward(seat, 2.6);
  }

  arrange() {
    const [width, height] = this.upright ? this.size.reverse() : this.size;
    Object.assign(this.slab.style, { width: `${width}em`, height: `${height}em` });
    paintGrain(this.grain, this.upright);
    for (const pit in this.pits) place(this.pits[pit].button, this.centre(pit));
    this.slab.classList.toggle("upright", this.upright);
    for (const seat of SEATS) place(this.trayNodes[seat], this.trayCentre(seat));
    place(this.lid, this.toward(otherSeat(this.seat), ROW_PLACES[1] + 0.5));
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
      for (const pit of REVERSE_SIGNS)
        this.carvings.append(
          place(
            element("div", "u-turn"),
            this.centre(pit).map((at) => at - 0.36),
          ),
        );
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

  get focusedPit() {
    return Object.keys(this.pits).find((pit) => this.pits[pit].button === document.activeElement);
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
    for (const seat of SEATS) this.showHalf(seat, seeds);
    for (const seat of this.hasTrays ? SEATS : []) {
      const other = otherSeat(seat);
      this.trays[seat].hold(this.firstTotals[other] - this.total(other));
    }
    if (rules.join() === this.rules.join()) return;
    this.rules = rules;
    this.carve();
  }

  /** @param {Seat} seat @param {Seeds} seeds */
  showHalf(seat, seeds) {
    for (const pit in this.pits)
      if (ownerOf(pit) === seat) this.pits[pit].heap.hold(seeds[pit] || 0);
    this.hand.hold(0);
    this.moveHand(null, 0);
  }

  /** Hides the other player's half from the eye, the keyboard and the screen reader. */
  cover(/** @type {boolean} */ covered) {
    this.lid.hidden = !covered;
    for (const pit in this.pits)
      this.pits[pit].button.hidden = covered && ownerOf(pit) !== this.seat;
  }

  /** @param {Seat | null} seat The half on which the lot's token lies. */
  showLot(seat) {
    this.lot.hidden = !seat;
    if (seat) place(this.lot, this.toward(seat, ROW_PLACES[1] + 0.5));
  }

  /** Names the pits for a screen reader. */
  describe() {
    const count = (/** @type {string} */ pit) => this.pits[pit].heap.count;
    for (const pit in this.pits) {
      set(this.pits[pit].button, { "aria-label": wordPit(pit, count, !this.lid.hidden) });
    }
    fill(this.lid, element("span", "", _("Hidden")));
    for (const seat of SEATS) {
      const eaten = this.trays[seat].count;
      const label =
        seat === this.seat
          ? ngettext("You have eaten %d seed.", "You have eaten %d seeds.", eaten, eaten)
          : ngettext(
              "The other player has eaten %d seed.",
              "The other player has eaten %d seeds.",
              eaten,
              eaten,
            );
      set(this.trayNodes[seat], { "aria-label": label });
    }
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

  /** @param {Step[]} steps */
  markMove(steps) {
    /** @type {(kind: string) => string[]} */
    const pitsOf = (kind) =>
      steps.flatMap((step) => (step.kind !== kind ? [] : "pits" in step ? step.pits : [step.pit]));
    this.mark("origin", pitsOf("lift"));
    this.mark("stop", pitsOf("end"));
    this.mark("eaten", pitsOf("capture"));
  }

  /** @param {string | null} pit Null puts the hand away. @param {number} duration */
  moveHand(pit, duration) {
    this.handNode.style.transitionDuration = `${this.handPit ? duration : 0}ms`;
    this.handNode.classList.toggle("shown", pit !== null);
    this.handPit = pit;
    if (pit) place(this.handNode, this.centre(pit));
  }

  /**
   * Shows a pit's seeds on their way to a point.
   * @param {string} from @param {number[]} to @param {number} duration
   */
  fly(from, to, duration) {
    const seeds = element("div", "flight", this.pits[from].heap.seeds.cloneNode(true));
    const transform = [this.centre(from), to].map((point) => place(seeds, point).style.transform);
    this.slab.append(seeds);
    animate(seeds, transform, duration, "ease-in-out");
    setTimeout(() => seeds.remove(), duration);
  }
}

/** @type {(node: HTMLElement, point: number[], angle?: number) => HTMLElement} */
function place(node, [x, y], angle = 0) {
  node.style.transform = `translate(${x}em, ${y}em) rotate(${angle}rad)`;
  return node;
}
