// SPDX-License-Identifier: GPL-3.0-or-later
// One seat in one game: the newest state, and what the player asks of the server.

import { requestWithRetries, isRefusal } from "./api.js";
import { keep } from "./tickets.js";

/** @import { Draft, State } from "./protocol.js" */

export class Session {
  /** @param {import("./tickets.js").Ticket} ticket @param {AbortSignal} left */
  constructor(ticket, left) {
    /** @type {State} Set before the first `onchange`. */
    this.state = /** @type {any} */ (null);
    this.ply = 0;
    /** When the state came, by `performance.now()`, which a change of the phone's time leaves alone. */
    this.heardAt = 0;
    /** When the game may be claimed, likewise. */
    this.claimTime = Infinity;
    /** The server takes one offer of a draw in a ply. */
    this.offeredAt = -1;
    this.onchange = () => {};

    this.ticket = ticket;
    this.left = left;
    this.path = `games/${ticket.code}`;
  }

  /** @param {State} state @param {boolean} streamed */
  accept(state, streamed = false) {
    if (this.left.aborted) return;
    // Presence changes without a new version, and only the stream has it in order.
    if (this.state && state.version < this.state.version + (streamed ? 0 : 1)) return;
    this.state = state;
    this.ply = state.from + state.moves.length;
    this.heardAt = performance.now();
    this.claimTime = this.heardAt + 1000 * (state.claim_in === null ? Infinity : state.claim_in);
    const [player, opponent] =
      state.seat === "s" ? [state.south, state.north] : [state.north, state.south];
    this.remember({ player, opponent, over: state.result !== "*" });
    this.onchange();
  }

  /** @param {Partial<import("./tickets.js").Ticket>} changes */
  remember(changes) {
    keep(Object.assign(this.ticket, changes));
  }

  /** @param {string} route @param {object} body */
  post(route, body) {
    return requestWithRetries(this.left, `${this.path}/${route}`, {
      token: this.ticket.token,
      body,
    });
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

  /** @param {{ply: number, move: string}} unsent */
  async send(unsent) {
    this.remember({ unsent });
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
