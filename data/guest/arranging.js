// SPDX-License-Identifier: GPL-3.0-or-later
// The player sets out their own seeds. Those that are off the board are "in hand".

import { requestWithRetries } from "./api.js";
import { button, element, fill, openDialog, radio, set } from "./dom.js";
import { _, ngettext } from "./language.js";
import { countSeeds, halfOf, ownerOf } from "./position.js";
import { dropRepeats } from "./repeat-guard.js";
import { Stage } from "./stage.js";

/** @import { Seeds } from "./protocol.js" */

const LIFT_ALL = 0;
/** Digits that follow this closely on one pit make one number. */
const TYPING_TIME = 1000;
/** @type {Record<string, number | undefined>} */
const KEYS = { "+": 1, "-": -1, Delete: LIFT_ALL, Backspace: LIFT_ALL };

export class Arranging extends Stage {
  /** @param {ConstructorParameters<typeof Stage>} parts */
  constructor(...parts) {
    super(...parts);
    this.seat = this.session.state.seat;
    this.start = halfOf(this.session.state.first, this.seat);
    this.seeds = (this.session.ticket.half || {}).seeds || this.start;
    /** @type {Seeds[]} */
    this.history = [];
    /** What a tap adds to a pit. */
    this.tool = 1;
    this.typed = { pit: "", number: 0, time: 0 };
    /** @type {Promise<{patterns: {id: string, seeds: Seeds}[]}>} Fetched before they are wanted. */
    this.patterns = requestWithRetries(this.session.left, `${this.session.path}/opening/patterns`, {
      token: this.session.token,
    }).catch(() => ({ patterns: [] }));
  }

  get hand() {
    return countSeeds(this.start) - countSeeds(this.seeds);
  }

  /** An empty hand lifts, as at a real board. */
  get step() {
    return this.hand === 0 && this.tool > 0 ? LIFT_ALL : this.tool;
  }

  get actor() {
    return this.seat;
  }

  get title() {
    return _("Arrange Your Seeds");
  }

  get hint() {
    if (this.step < 0) return _("Choose a pit to take one seed from it.");
    if (this.step === 1) return _("Choose a pit to put one seed in it.");
    if (this.step > 1) return _("Choose a pit to put four seeds in it.");
    return this.hand
      ? _("Choose a pit to lift its seeds.")
      : _("Keep your seeds as they are, or choose a pit to lift its seeds.");
  }

  /** @returns {import("./stage.js").Prompt} */
  get prompt() {
    return {
      text: this.remark() || this.hint,
      actions: [
        [_("Undo the Change"), () => this.undo(), "icon undo"],
        [_("Start From"), () => this.offerPatterns()],
        [this.session.state.opening ? _("Continue") : _("Ready"), () => this.finish(), "suggested"],
      ],
    };
  }

  buildTools() {
    /** @type {(step: number, sign: string, name: string) => Node} */
    const tool = (step, sign, name) => {
      const choose = () => {
        this.tool = step;
        this.say(() => "");
      };
      return set(radio("tool", sign, step === this.tool, choose, name), { title: name });
    };
    this.handLabel = set(element("b", "in-hand"), { role: "status" });
    this.showHand();
    return [
      this.handLabel,
      tool(1, "+1", _("Put One Seed")),
      tool(4, "+4", _("Put Four Seeds")),
      tool(-1, "−1", _("Take One Seed")),
      tool(LIFT_ALL, "↑", _("Lift All the Seeds")),
    ];
  }

  showHand() {
    if (this.handLabel) this.handLabel.textContent = _("In hand: %d", this.hand);
  }

  catchUp() {
    this.board.showHalf(this.seat, this.seeds);
    this.onchange();
  }

  /** @param {Seeds} seeds */
  show(seeds) {
    this.seeds = seeds;
    this.session.remember({ half: { seeds } });
    this.remark = () => "";
    this.showHand();
    this.catchUp();
  }

  /** @param {Seeds} seeds */
  change(seeds) {
    if (Object.keys(this.start).some((pit) => (seeds[pit] || 0) !== (this.seeds[pit] || 0)))
      this.history.push(this.seeds);
    this.show(seeds);
  }

  undo() {
    this.show(this.history.pop() || this.start);
  }

  /** Comes as near as the hand allows. @param {string} pit @param {number} wanted */
  put(pit, wanted) {
    const count = Math.max(0, Math.min(wanted, (this.seeds[pit] || 0) + this.hand));
    const isShort = wanted > count && this.hand === 0;
    this.change({ ...this.seeds, [pit]: count });
    if (isShort) this.say(() => _("Your hand is empty. Lift some seeds first."));
  }

  /** @param {string} pit */
  press(pit, step = this.step) {
    if (ownerOf(pit) === this.seat)
      this.put(pit, step === LIFT_ALL ? 0 : (this.seeds[pit] || 0) + step);
  }

  /** @param {string} key @param {string} [pit] */
  type(key, pit) {
    if (!pit) return false;
    if (/^\d$/.test(key)) {
      const time = performance.now();
      const follows = pit === this.typed.pit && time - this.typed.time < TYPING_TIME;
      this.typed = { pit, time, number: (follows ? this.typed.number % 10 : 0) * 10 + +key };
      this.put(pit, this.typed.number);
    } else if (KEYS[key] === undefined) {
      return false;
    } else {
      this.press(pit, KEYS[key]);
    }
    return true;
  }

  async offerPatterns() {
    dropRepeats();
    /** @type {Record<string, string>} */
    const names = {
      usual: _("Usual Start"),
      "outer-row": _("Outer Row"),
      zigzag: _("Zigzag"),
      heap: _("One Big Heap"),
      even: _("Spread Evenly"),
    };
    /** @type {(name: string, seeds: Seeds) => HTMLElement} */
    const offer = (name, seeds) =>
      button(name, () => {
        dropRepeats();
        this.change(seeds);
      });
    const list = element("div", "stack", element("div", "busy"));
    const close = button(_("Cancel"), dropRepeats);
    openDialog(_("Start From"), list, offer(_("Empty Board"), {}), close);
    const { patterns } = await this.patterns;
    fill(list, ...patterns.map(({ id, seeds }) => id in names && offer(names[id], seeds)));
  }

  finish() {
    const { hand, seeds } = this;
    dropRepeats();
    if (hand > 0) {
      // prettier-ignore
      this.say(() => ngettext("You still have %d seed in your hand.", "You still have %d seeds in your hand.", hand, hand));
    } else if (Object.values(seeds).every((count) => count < 2)) {
      this.say(() => _("At least one pit needs two or more seeds."));
    } else {
      this.session.remember({ half: { seeds, moves: [], isFinal: !this.session.state.opening } });
      this.onchange();
    }
  }
}
