// SPDX-License-Identifier: GPL-3.0-or-later
// The player sows the opening on their own half, sends it, and waits for the other's. Without
// kuvuna only the sending and the waiting are left.

import { _ } from "./language.js";
import { halfOf } from "./position.js";
import { offerClaim } from "./prompt.js";
import { dropRepeats } from "./repeat-guard.js";
import { Stage } from "./stage.js";
import { wordUnplayable } from "./words.js";

/** @import { HalfDraft } from "./protocol.js" */
/** @import { Action, Prompt } from "./stage.js" */

export class Kuvuna extends Stage {
  /** @param {ConstructorParameters<typeof Stage>} parts */
  constructor(...parts) {
    super(...parts);
    this.seat = this.session.state.seat;
    /** @type {HalfDraft | null} The half that the board shows. */
    this.draft = null;
    /** The request that gave it. */
    this.drafted = "";
    /** @type {"" | "sending" | "sent"} */
    this.delivery = "";
  }

  /** The opening that the server has. */
  get sent() {
    const { openings } = this.session.state;
    return openings && openings[this.seat];
  }

  /** What the server has goes before what this browser remembers. */
  get half() {
    const { state, ticket } = this.session;
    const {
      seeds,
      moves = [],
      isFinal = false,
    } = this.sent ? { ...this.sent, isFinal: true } : ticket.half || {};
    return { seeds: state.arrange ? seeds : undefined, moves, isFinal };
  }

  get actor() {
    return this.half.isFinal ? null : this.seat;
  }

  get playable() {
    return this.busy || this.half.isFinal || !this.draft ? [] : this.draft.playable;
  }

  get title() {
    return this.half.isFinal ? _("Waiting") : _("Kuvuna");
  }

  /** @returns {Prompt} */
  get prompt() {
    const { moves, isFinal } = this.half;
    if (isFinal) {
      const text =
        this.delivery === "sending"
          ? _("Your opening is being sent.")
          : _("You are ready. The other player is still preparing.");
      return offerClaim(this.session) || { text, actions: [] };
    }
    if (this.busy) return { text: this.remark(), actions: [] };

    /** @type {Action[]} */
    const actions = [];
    if (moves.length > 0) actions.push([_("Undo"), () => this.undo()]);
    else if (this.session.state.arrange) actions.push([_("Keep Arranging"), () => this.undo()]);
    if (this.playable.length === 0) {
      actions.push([_("Ready"), () => this.change({ moves, isFinal: true }), "suggested"]);
      return { text: _("Your opening is sown. Keep it, or take a move back."), actions };
    }
    const task = moves.length
      ? _("Now sow your second move.")
      : _("Sow two moves. The other player cannot see them.");
    return { text: this.remark() || task, actions };
  }

  /** @param {{moves?: string[], isFinal?: boolean}} changes */
  change(changes, sows = false) {
    dropRepeats();
    this.session.remember({ half: { seeds: this.half.seeds, ...changes } });
    this.remark = () => "";
    if (changes.moves) this.catchUp(sows);
    else this.onchange();
  }

  /** From the first move, this leads back to arranging. */
  undo() {
    const { moves } = this.half;
    this.change(moves.length > 0 ? { moves: moves.slice(0, -1) } : {});
  }

  /** @param {string} pit */
  press(pit) {
    if (this.playable.includes(pit)) this.change({ moves: [...this.half.moves, pit] }, true);
    else if (this.playable.length > 0) this.say(() => wordUnplayable(this.board, pit));
  }

  async catchUp(sows = false) {
    const { session, board } = this;
    const { seeds, moves, isFinal } = this.half;
    const request = JSON.stringify([seeds, moves]);
    if (this.sent) this.delivery = "sent";
    if (isFinal && !this.delivery) this.send({ seeds, moves });
    if (this.busy || request === this.drafted) return this.onchange();

    this.busy = true;
    if (!this.draft) board.showHalf(this.seat, seeds || halfOf(session.state.first, this.seat));
    board.markMove([]);
    this.onchange();
    // Refused only if the set-up is over, and then the next stage takes the board.
    this.draft = await session.post("opening/draft", { seeds, moves }).catch(() => null);
    this.drafted = request;
    if (this.draft) {
      if (sows) await this.sowing.play(this.draft.steps);
      board.showHalf(this.seat, halfOf(this.draft.position, this.seat));
      board.markMove(this.draft.steps);
    }
    this.busy = false;
    this.catchUp();
  }

  /** @param {object} opening */
  async send(opening) {
    const { session } = this;
    this.delivery = "sending";
    const isIn = await session.ask("opening", opening);
    this.delivery = isIn ? "sent" : "";
    // After a refusal the set-up begins again, so that nobody waits for nothing.
    if (!isIn) session.remember({ half: {} });
    // As for a new state, so that only the stage that has the board by now draws on it.
    session.onchange();
  }
}
