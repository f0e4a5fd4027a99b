// SPDX-License-Identifier: GPL-3.0-or-later
// One seat in one game: the newest state, and what the player asks of the server.

import { requestWithRetries, isRefusal } from "./api.js";
import { keep } from "./tickets.js";

/** @import { Draft, State } from "./protocol.js" */

/** @type {(state: State, seen: import("./tickets.js").Seen) => boolean} */
function hasGoneBack({ version, from, moves, position }, seen) {
  const ply = from + moves.length;
  // The other player may have moved anew since the loss, which brings the numbers level.
  const differs = ply > 0 && ply === seen.ply && position !== seen.position;
  return version < seen.version || ply < seen.ply || differs;
}

export class Session {
  /** @param {import("./tickets.js").Ticket} ticket @param {AbortSignal} left */
  constructor(ticket, left) {
    /** @type {State} Set before the first `onchange`. */
    this.state = /** @type {any} */ (null);
    this.ply = 0;
    /** @type {string[]} By ply. */
    this.moves = [];
    /** When the state came, by `performance.now()`, which a change of the phone's time leaves alone. */
    this.heardAt = 0;
    /** When the game may be claimed, likewise. */
    this.claimTime = Infinity;
    /** The server takes one offer of a draw in a ply. */
    this.offeredAt = -1;
    /** @type {"" | "sent" | "open" | "declined" | "lapsed"} What became of that offer. */
    this.offer = "";
    this.onchange = () => {};
    /** The server has lost changes that it had told of. */
    this.onloss = () => {};

    this.ticket = ticket;
    this.left = left;
    this.path = `games/${ticket.code}`;
  }

  /** The seat for which the phone acts now. */
  get mover() {
    return this.state.seat;
  }

  get token() {
    return this.ticket.token;
  }

  /**
   * A reply can overtake an event, so a loss shows only against what was `seen` before the
   * event's stream was opened.
   * @param {State} state @param {boolean} streamed @param {import("./tickets.js").Seen} [seen]
   */
  accept(state, streamed = false, seen = undefined) {
    if (this.left.aborted) return;
    if (seen && hasGoneBack(state, seen)) return this.onloss();
    // Presence changes without a new version, and only the stream has it in order.
    if (this.state && state.version < this.state.version + (streamed ? 0 : 1)) return;
    const { version, position, from, moves, seat } = state;
    const ply = from + moves.length;
    if (state.draw_offer === seat) this.offer = "open";
    else if (this.offer === "open") this.offer = ply === this.ply ? "declined" : "lapsed";
    else if (this.offer === "declined" && ply > this.ply) this.offer = "";
    this.state = state;
    this.ply = ply;
    moves.forEach((move, index) => (this.moves[from + index] = move));
    this.heardAt = performance.now();
    this.claimTime = this.heardAt + 1000 * (state.claim_in === null ? Infinity : state.claim_in);
    const [player, opponent] =
      state.seat === "s" ? [state.south, state.north] : [state.north, state.south];
    this.remember({
      player,
      opponent,
      computer: state.computer,
      over: state.result !== "*",
      seen: { version, ply, position, isOwnTurn: state.turn === seat },
    });
    this.onchange();
  }

  /** @param {Partial<import("./tickets.js").Ticket>} changes */
  remember(changes) {
    keep(Object.assign(this.ticket, changes));
  }

  /** @param {string} route @param {object} body */
  post(route, body, token = this.token) {
    return requestWithRetries(this.left, `${this.path}/${route}`, { token, body });
  }

  /**
   * Resolves to false if the game has moved on, and the request no longer fits.
   * @param {string} route
   */
  async ask(route, body = {}) {
    try {
      this.accept(await this.post(route, body));
      return true;
    } catch (error) {
      if (isRefusal(error)) return false;
      throw error;
    }
  }

  async offerDraw() {
    const ply = (this.offeredAt = this.ply);
    this.offer = "sent";
    const isTaken = await this.ask("draw", { ply, agree: true });
    // No state has shown the offer: it came too late, or its answer overtook the reply.
    if (this.offer === "sent") this.offer = isTaken && this.ply === ply ? "declined" : "lapsed";
    this.onchange();
  }

  /** @param {{ply: number, move: string}} unsent */
  async send(unsent) {
    this.remember({ unsent });
    if (this.offer === "lapsed") this.offer = "";
    const accepted = await this.ask("moves", unsent);
    this.remember({ unsent: undefined });
    if (this.state) this.onchange();
    return accepted;
  }

  /** @param {number} ply @param {string} pit @param {boolean[]} answers @returns {Promise<Draft | null>} */
  draft(ply, pit, answers) {
    return this.post("draft", { ply, pit, answers }).catch(() => null);
  }
}
