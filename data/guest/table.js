// SPDX-License-Identifier: GPL-3.0-or-later
// Keeps the board in step with the game: drafts the player's moves, and shows the other's.

import { request } from "./api.js";
import { button } from "./dom.js";
import { _ } from "./language.js";
import { ownerOf, parsePosition } from "./position.js";
import { findPrompt } from "./prompt.js";
import { dropRepeats } from "./repeat-guard.js";
import { Stage } from "./stage.js";
import {
  nameOf,
  wordFirstMover,
  wordMove,
  wordResult,
  wordStep,
  wordTurn,
  wordUnplayable,
} from "./words.js";

/** @import { Choice, PlayedMove, Step } from "./protocol.js" */
/** @typedef {Omit<PlayedMove, "after">} Shown */

/** With more moves than this to show, the board jumps to the present. */
const LONGEST_GAP = 2;

export class Table extends Stage {
  /** @param {ConstructorParameters<typeof Stage>} parts */
  constructor(...parts) {
    super(...parts);
    /** The moves that the board has shown. */
    this.ply = 0;
    /** Whose move the board is showing or awaiting. */
    this.mover = this.session.state.seat;
    /** Whether the player's own move is on the board. */
    this.isDrafting = false;
    /** @type {Shown | null} The move that can be replayed. */
    this.last = null;
    this.isReplaying = false;
    /** @type {Choice | null} */
    this.choice = null;
    /** @type {(departs: boolean | null) => void} Answers the choice. Null takes the move back. */
    this.answer = () => {};
    /** @type {Map<number, Promise<PlayedMove | null>>} */
    this.fetched = new Map();
  }

  /** @param {number} ply The move to go on from. */
  begin(ply) {
    const { state } = this.session;
    if (ply === this.session.ply) {
      this.board.show(parsePosition(state.position));
      this.jump();
    }
    if (ply === 0 && state.opening && state.turn) this.remark = () => wordFirstMover(state);
  }

  get actor() {
    return this.busy ? this.mover : this.session.state.turn;
  }

  get playable() {
    return this.mayPlay ? this.session.state.playable : [];
  }

  get title() {
    const { state } = this.session;
    return this.actor ? wordTurn(nameOf(state, this.actor)) : wordResult(state);
  }

  get prompt() {
    return findPrompt(this);
  }

  get mayPlay() {
    const { state, ticket, mover } = this.session;
    return !this.busy && !ticket.unsent && state.turn === mover;
  }

  /** @param {Step[]} steps */
  sow(steps) {
    const tell = (/** @type {Step} */ step) => {
      const remark = () => wordStep(nameOf(this.session.state, this.mover), step);
      this.say(remark() ? remark : this.remark);
    };
    return this.sowing.skippable(() => this.sowing.sow(steps, tell), this.isReplaying);
  }

  async catchUp() {
    const { session } = this;
    if (this.choice && (session.ply !== this.ply || !session.state.turn)) this.answer(null);
    // The next move's steps travel while this one is still being shown.
    if (session.ply > this.ply + 1) this.fetchMove(session.ply - 1);
    if (this.busy || this.ply === session.ply) return this.onchange();

    this.busy = true;
    while (this.ply < session.ply && session.ply - this.ply <= LONGEST_GAP) {
      const move = await this.fetchMove(this.ply);
      if (!move) break;
      await this.show(move);
      this.finishMove(move);
    }
    this.settle();
  }

  /** @param {Shown} move */
  show({ seat, before, steps }) {
    this.mover = seat;
    this.board.show(parsePosition(before));
    this.board.markMove(steps.slice(0, 1));
    return this.sow(steps);
  }

  buildTools() {
    return [button(_("Replay the Move"), () => this.replay(), "icon replay")];
  }

  async replay() {
    const { last } = this;
    if (this.busy || !last) return;
    this.busy = this.isReplaying = true;
    await this.show(last);
    this.isReplaying = false;
    this.recount(last);
    this.resume();
  }

  /** After the player has had the board. */
  resume() {
    this.busy = false;
    if (this.ply === this.session.ply) this.settle();
    else this.catchUp();
  }

  /** @param {number} ply */
  fetchMove(ply) {
    const move =
      this.fetched.get(ply) || request(`${this.session.path}/moves/${ply}`).catch(() => null);
    this.fetched.set(ply, move);
    return move;
  }

  settle() {
    if (this.ply !== this.session.ply) this.jump();
    this.board.show(parsePosition(this.session.state.position));
    this.fetched.clear();
    this.busy = false;
    this.onchange();
  }

  /** Goes straight to the present, and then finds out what the last move was. */
  async jump() {
    const ply = (this.ply = this.session.ply);
    this.board.markMove([]);
    this.remark = () => "";
    this.last = null;
    const move = ply > 0 && (await this.fetchMove(ply - 1));
    if (!move || this.busy || this.ply !== ply) return;
    this.recount(move);
    this.onchange();
  }

  /** @param {Shown} move */
  recount(move) {
    const { session, ply } = this;
    this.last = move;
    this.board.markMove(move.steps);
    this.remark = () =>
      wordMove(nameOf(session.state, move.seat), move.steps, session.moves[ply - 1]);
  }

  /** @param {Shown} move */
  finishMove(move) {
    this.ply++;
    this.recount(move);
  }

  /** @param {string} pit */
  press(pit) {
    const { state } = this.session;
    if (this.choice) this.say(() => _("First choose how this move goes on."));
    else if (this.busy) return;
    else if (!state.turn) this.say(() => _("The game is over."));
    else if (!this.mayPlay) this.say(() => _("It is not your turn."));
    else if (state.playable.includes(pit)) this.play(pit);
    else this.say(() => wordUnplayable(this.board, pit, this.session.mover));
  }

  /** @param {string} key */
  type(key) {
    if (key === "Escape") this.answer(null);
    return false;
  }

  /** @param {string} pit */
  async play(pit) {
    const { session, board } = this;
    const before = session.state.position;
    dropRepeats();
    this.busy = this.isDrafting = true;
    this.mover = session.mover;
    this.board.markMove([]);
    board.mark("origin", [pit]);
    board.moveHand(pit, 0);
    this.say(() => "");

    const steps = await this.draft(pit);
    this.isDrafting = false;
    if (steps) {
      this.finishMove({ seat: this.mover, before, steps });
    } else {
      board.show(parsePosition(before));
      this.board.markMove([]);
      this.remark = () => _("The move was taken back.");
    }
    this.resume();
  }

  /**
   * Sows from choice to choice. Resolves to the steps, once the server has taken the move.
   * @param {string} pit
   */
  async draft(pit) {
    const { session, ply } = this;
    /** @type {boolean[]} */
    const answers = [];
    /** @type {Step[]} */
    let steps = [];
    for (let draft; (draft = await session.draft(ply, pit, answers));) {
      steps = steps.concat(draft.steps);
      // Sent first, so that both players watch it at the same time.
      const sent = draft.move && session.send({ ply, move: draft.move });
      await this.sow(draft.steps);
      if (!draft.choice) {
        this.board.moveHand(null, 0);
        this.say(() => _("Your move is being sent."));
        return (await sent) ? steps : null;
      }
      const departs =
        session.state.turn && session.ply === ply ? await this.ask(draft.choice) : null;
      if (departs === null) break;
      answers.push(departs);
    }
    return null;
  }

  /** @param {Choice} choice @returns {Promise<boolean | null>} */
  async ask(choice) {
    const answer = new Promise((resolve) => (this.answer = resolve));
    this.choice = choice;
    const facing = Object.keys(this.board.pits).filter(
      (pit) => pit[0] === choice.pit[0] && ownerOf(pit) !== this.mover,
    );
    this.board.mark("asked", [choice.pit, ...(choice.kind === "pass" ? facing : [])]);
    if (this.board.hand.count === 0) this.board.moveHand(null, 0);
    this.say(() => "");
    await answer;
    this.choice = null;
    this.board.mark("asked", []);
    this.say(() => "");
    return answer;
  }
}
