// SPDX-License-Identifier: GPL-3.0-or-later
// One part of a game, which has the board while it lasts: arranging, kuvuna, the reveal, or play.

/** @typedef {[label: string, action: () => unknown, className?: string]} Action */
/** @typedef {{text: string, actions: Action[], isQuestion?: boolean}} Prompt */

export class Stage {
  /**
   * @param {import("./session.js").Session} session
   * @param {import("./sowing.js").Sowing} sowing
   * @param {() => void} onchange
   */
  constructor(session, sowing, onchange) {
    /** Whether seeds are being moved. The next stage waits for that. */
    this.busy = false;
    /** What there is to say, in the language of the moment. */
    this.remark = () => "";

    this.session = session;
    this.sowing = sowing;
    this.board = sowing.board;
    this.onchange = onchange;
  }

  /** @param {() => string} remark */
  say(remark) {
    this.remark = remark;
    this.onchange();
  }

  /** @returns {import("./protocol.js").Seat | null} The player who is shown as acting. */
  get actor() {
    return null;
  }

  /** @returns {string[]} */
  get playable() {
    return [];
  }

  get title() {
    return "";
  }

  /** @returns {Prompt} */
  get prompt() {
    return { text: this.remark(), actions: [] };
  }

  /** @returns {Node[]} Controls that last as long as the stage. */
  buildTools() {
    return [];
  }

  /** Called first, and then for each new state. */
  catchUp() {
    this.onchange();
  }

  /** @param {string} _pit */
  press(_pit) {}

  /**
   * Returns whether the key was used.
   * @param {string} _key @param {string} [_pit] The one in focus
   */
  type(_key, _pit) {
    return false;
  }
}
