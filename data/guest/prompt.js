// SPDX-License-Identifier: GPL-3.0-or-later
// What the game asks of the player now, under the board.

import { goHome } from "./address.js";
import { _ } from "./language.js";
import { otherSeat } from "./position.js";
import { wordChoice, wordEnding } from "./words.js";

/** @typedef {[label: string, action: () => unknown, className?: string]} Action */
/** @typedef {{text: string, actions: Action[]}} Prompt */
/** @import { Table } from "./table.js" */

/** @type {(table: Table, choice: import("./protocol.js").Choice) => Prompt} */
function askChoice(table, { kind, seeds }) {
  const [text, ...labels] = wordChoice(kind);
  const eating = ["pass", "reverse"].indexOf(kind);
  /** @type {Action[]} */
  const ways = labels.map((label, way) => [
    way === eating ? `${label} +${seeds}` : label,
    () => table.answer(way === 1),
    way === eating ? "suggested" : "",
  ]);
  return { text, actions: [...ways, [_("Undo"), () => table.answer(null), "icon undo"]] };
}

/** @type {(session: import("./session.js").Session) => Prompt} */
function offerRematch(session) {
  const { state } = session;
  /** @type {Action} */
  const leave = [_("New Game"), goHome];
  if (state.rematch_offer === state.seat) {
    return { text: _("You have asked to play again."), actions: [leave] };
  }
  return {
    text: state.rematch_offer ? _("The other player wants to play again.") : wordEnding(state),
    actions: [[_("Play Again"), () => session.ask("rematch"), "suggested"], leave],
  };
}

/** @type {(table: Table) => Prompt} */
export function findPrompt(table) {
  const { session } = table;
  const { state, ply } = session;
  const remark = table.remark();

  if (table.choice) return askChoice(table, table.choice);
  if (table.busy) return { text: remark, actions: [] };
  if (state.result !== "*") return offerRematch(session);
  if (session.ticket.unsent) return { text: _("Your move is being sent."), actions: [] };
  if (Date.now() >= session.claimTime) {
    return {
      text: _("The other player has left."),
      actions: [[_("Claim the Win"), () => session.ask("claim"), "suggested"]],
    };
  }
  if (state.draw_offer === otherSeat(state.seat)) {
    return {
      text: _("The other player offers a draw."),
      actions: [
        [_("Decline"), () => session.ask("draw", { ply, agree: false })],
        [_("Accept"), () => session.ask("draw", { ply, agree: true })],
      ],
    };
  }
  if (state.draw_offer) return { text: `${remark} ${_("You have offered a draw.")}`, actions: [] };
  return {
    text: remark || (table.mayPlay ? _("Choose a pit to lift its seeds.") : ""),
    actions: [],
  };
}
