// SPDX-License-Identifier: GPL-3.0-or-later
// Uncovers both halves, shows their kuvuna being sown, and draws the lot in view.

import { request } from "./api.js";
import { _ } from "./language.js";
import { halfOf, otherSeat, parsePosition } from "./position.js";
import { Stage } from "./stage.js";
import { nameOf, wordFirstMover } from "./words.js";

/** @import { Opening, Seat } from "./protocol.js" */

const LOOK = 700;
/** The lot's hops from side to side, each slower than the last. */
const HOPS = [150, 150, 170, 200, 250, 320, 420];
const VERDICT = 1400;

export class Reveal extends Stage {
  /** @param {ConstructorParameters<typeof Stage>} parts */
  constructor(...parts) {
    super(...parts);
    /** @type {Seat | null} */
    this.shown = null;
    this.drawsLot = false;
  }

  get actor() {
    return this.shown;
  }

  get title() {
    return this.drawsLot ? _("The Lot") : _("Both Openings");
  }

  async catchUp() {
    const { session, sowing, board } = this;
    if (this.busy) return this.onchange();
    this.busy = true;
    this.onchange();
    /** @type {Opening | null} */
    const opening = await request(`${session.path}/opening`).catch(() => null);
    board.cover(false);
    board.markMove([]);
    await sowing.skippable(async () => {
      if (opening) await this.sow(opening);
      board.show(parsePosition(session.state.first));
      if (session.state.opening) await this.nameFirstMover();
    });
    session.remember({ half: undefined });
    this.busy = false;
    this.onchange();
  }

  /** @param {Opening} opening */
  async sow(opening) {
    const { state } = this.session;
    this.board.show(parsePosition(opening.start));
    this.say(() => _("Tap the board to skip."));
    await this.sowing.pause(LOOK);
    for (const seat of [this.board.seat, otherSeat(this.board.seat)]) {
      for (const move of opening[seat]) {
        this.shown = seat;
        this.say(() => {
          const name = nameOf(state, seat);
          const words = name ? _("This is %s’s opening.", name) : _("This is your opening.");
          return `${words} ${_("Tap the board to skip.")}`;
        });
        await this.sowing.sow(move.steps);
        this.board.showHalf(seat, halfOf(move.after, seat));
      }
    }
  }

  async nameFirstMover() {
    const { state } = this.session;
    const first = parsePosition(state.first).side;
    if (state.lot) {
      this.drawsLot = true;
      this.shown = null;
      this.say(() => _("A lot decides who moves first."));
      for (const [index, time] of HOPS.entries()) {
        this.board.showLot((HOPS.length - index) % 2 ? otherSeat(first) : first);
        await this.sowing.pause(time);
      }
      this.board.showLot(first);
    }
    this.shown = first;
    this.say(() => wordFirstMover(state));
    await this.sowing.pause(VERDICT);
    this.board.showLot(null);
  }
}
