// SPDX-License-Identifier: GPL-3.0-or-later
// Keeps the board in step with the game: drafts the player's moves, and shows the other's.

import { request } from "./api.js";
import { Board } from "./board.js";
import { _ } from "./language.js";
import { ownerOf, parsePosition } from "./position.js";
import { Sowing } from "./sowing.js";
import { nameOf, wordMove, wordStep } from "./words.js";

/** @import { Choice, PlayedMove, Seat, Step } from "./protocol.js" */

/** With more moves than this to show, the board jumps to the present. */
const LONGEST_GAP = 2;

export class Table {
  /** Whether a move is being drafted or shown. */
  busy = false;
  /** @type {Choice | null} */
  choice = null;
  /** @type {(departs: boolean | null) => void} Answers the choice. Null takes the move back. */
  answer = () => {};
  /** What there is to say, in the language of the moment. */
  remark = () => "";
  /** @type {Map<number, Promise<PlayedMove | null>>} */
  fetched = new Map();

  /** @param {import("./session.js").Session} session @param {() => void} onchange */
  constructor(session, onchange) {
    const { position, seat } = session.state;
    this.session = session;
    this.onchange = onchange;
    /** The moves that the board has shown. */
    this.ply = session.ply;
    /** Whose move the board is showing or awaiting. */
    this.mover = seat;
    this.board = new Board(parsePosition(position), seat, (pit) => this.press(pit));
    this.sowing = new Sowing(this.board, (step) => {
      const remark = () => wordStep(nameOf(session.state, this.mover), step);
      this.say(remark() ? remark : this.remark);
    });
    const skip = (/** @type {Event} */ event) => {
      if (performance.now() > this.sowing.takesTapsUntil) return;
      // A tap that is meant to skip must not play the pit under it.
      event.stopPropagation();
      this.sowing.skip();
    };
    this.board.node.addEventListener("click", skip, true);
    session.left.addEventListener("abort", () => this.sowing.skip());
    this.jump();
  }

  /** @param {() => string} remark */
  say(remark) {
    this.remark = remark;
    this.onchange();
  }

  get mayPlay() {
    const { state, ticket } = this.session;
    return !this.busy && !ticket.unsent && state.turn === state.seat;
  }

  /** Called for each new state. */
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
      this.mover = move.seat;
      this.board.show(parsePosition(move.before));
      this.markMove(move.steps.slice(0, 1));
      await this.sowing.play(move.steps);
      this.finishMove(move.seat, move.steps);
    }
    this.settle();
  }

  /** @param {number} ply */
  fetchMove(ply) {
    const move =
      this.fetched.get(ply) ?? request(`${this.session.path}/moves/${ply}`).catch(() => null);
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
    this.markMove([]);
    this.remark = () => "";
    const move = ply > 0 && (await this.fetchMove(ply - 1));
    if (!move || this.busy || this.ply !== ply) return;
    this.recount(move.seat, move.steps);
    this.onchange();
  }

  /** @param {Step[]} steps */
  markMove(steps) {
    /** @type {(kind: string) => string[]} */
    const pitsOf = (kind) =>
      steps.flatMap((step) => (step.kind !== kind ? [] : "pits" in step ? step.pits : [step.pit]));
    this.board.mark("origin", pitsOf("lift"));
    this.board.mark("stop", pitsOf("end"));
    this.board.mark("eaten", pitsOf("capture"));
  }

  /** @param {Seat} seat @param {Step[]} steps */
  recount(seat, steps) {
    this.markMove(steps);
    this.remark = () => wordMove(nameOf(this.session.state, seat), steps);
  }

  /** @param {Seat} seat @param {Step[]} steps */
  finishMove(seat, steps) {
    this.ply++;
    this.recount(seat, steps);
  }

  /** @param {string} pit */
  press(pit) {
    const { state } = this.session;
    const seeds = this.board.pits[pit].heap.count;
    if (this.choice) this.say(() => _("First choose how this move goes on."));
    else if (this.busy) return;
    else if (!state.turn) this.say(() => _("The game is over."));
    else if (!this.mayPlay) this.say(() => _("It is not your turn."));
    else if (state.playable.includes(pit)) this.play(pit);
    else if (ownerOf(pit) !== state.seat)
      this.say(() => _("That pit belongs to the other player."));
    else if (seeds === 0) this.say(() => _("That pit is empty."));
    else this.say(() => _("That pit has only one seed. You need two or more to sow."));
  }

  /** @param {string} pit */
  async play(pit) {
    const { session, board } = this;
    const before = parsePosition(session.state.position);
    this.busy = true;
    this.mover = session.state.seat;
    this.markMove([]);
    board.mark("origin", [pit]);
    board.moveHand(pit, 0);
    this.say(() => "");

    const steps = await this.draft(pit);
    if (steps) {
      this.finishMove(this.mover, steps);
    } else {
      board.show(before);
      this.markMove([]);
      this.remark = () => _("The move was taken back.");
    }
    this.busy = false;
    if (this.ply === session.ply) this.settle();
    else this.catchUp();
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
      await this.sowing.play(draft.steps);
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
    const { pits, seat } = this.board;
    const facing = Object.keys(pits).filter(
      (pit) => pit[0] === choice.pit[0] && ownerOf(pit) !== seat,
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
