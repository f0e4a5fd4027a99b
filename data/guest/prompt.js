// SPDX-License-Identifier: GPL-3.0-or-later
// What the game asks of the player now, under the board.

import { leaveGame } from "./address.js";
import { _ } from "./language.js";
import { otherSeat } from "./position.js";
import { showRules } from "./rules.js";
import { isMatchOver, wordChoice, wordEnding, wordScore } from "./words.js";

/** @import { Session } from "./session.js" */
/** @import { Action, Prompt } from "./stage.js" */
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
  /** @type {Action} */
  const undo = [_("Undo"), () => table.answer(null), "icon undo"];
  return { text, actions: [...ways, undo], isQuestion: true };
}

/** @type {(session: Session) => Prompt} */
function offerRematch(session) {
  const { state } = session;
  const goesOn = state.match && !isMatchOver(state);
  /** @type {Action} */
  const leave = [state.match ? _("Leave") : _("New Game"), () => leaveGame(session)];
  if (state.tournament && !goesOn) {
    return {
      text: state.match ? `${wordEnding(state)} ${wordScore(state)}` : wordEnding(state),
      actions: [[_("Back to the Tournament"), leave[1], "suggested"]],
    };
  }
  if (state.rematch_offer === state.seat) {
    return { text: _("You have asked to play again."), actions: [leave] };
  }
  // A wish cannot be taken back, and granting it would start a game with nobody there.
  if (state.rematch_offer && !state.present[state.rematch_offer]) {
    return { text: `${wordEnding(state)} ${_("The other player has left.")}`, actions: [leave] };
  }
  const label = goesOn ? _("Next Game") : state.match ? _("New Match") : _("Play Again");
  const ask = () => session.ask("rematch");
  const news = state.rematch_offer ? _("The other player wants to play again.") : wordEnding(state);
  return {
    text: state.match ? `${news} ${wordScore(state)}` : news,
    actions: [[label, ask, "suggested"], leave],
  };
}

/** @type {(session: Session) => Prompt | undefined} */
export function offerClaim(session) {
  if (performance.now() < session.claimTime) return;
  const claim = () => session.ask("claim");
  return {
    text: _("The other player has left."),
    actions: [[_("Claim the Win"), claim, "suggested"]],
  };
}

/** @param {Session["offer"]} offer */
function wordOffer(offer) {
  if (offer === "declined") return _("The draw was declined. The game goes on.");
  if (offer === "lapsed") return _("The other player moved, so your offer of a draw has ended.");
  return _("You have offered a draw.");
}

/** @type {(table: Table) => Prompt} Until the player's first move. */
function welcome({ session, board, mayPlay, remark }) {
  const task = mayPlay
    ? _("Choose one of your pits with a yellow ring.")
    : _("Wait for the other player’s move.");
  if (session.ply > 0) return { text: `${remark()} ${task}`, actions: [] };
  return {
    text: `${remark()} ${task}`.trim(),
    actions: [[_("How to Play"), () => showRules(board.rules, session.state), "slim"]],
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
  const claim = offerClaim(session);
  if (claim) return claim;
  if (state.draw_offer === otherSeat(state.seat)) {
    return {
      text: _("The other player offers a draw."),
      actions: [
        [_("Decline"), () => session.ask("draw", { ply, agree: false })],
        [_("Accept"), () => session.ask("draw", { ply, agree: true })],
      ],
    };
  }
  if (session.offer) return { text: `${remark} ${wordOffer(session.offer)}`, actions: [] };
  if (ply < 2 && (table.mayPlay || ply === 0)) return welcome(table);
  return {
    text: remark || (table.mayPlay ? _("Choose a pit to lift its seeds.") : ""),
    actions: [],
  };
}
