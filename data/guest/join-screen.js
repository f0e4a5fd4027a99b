// SPDX-License-Identifier: GPL-3.0-or-later
// A game's link, in a tab that has no seat there yet. Only the button takes a seat: chat apps
// load a link to preview it.

import { goToTournament, takeSeat } from "./address.js";
import { requestWithRetries, isRefusal } from "./api.js";
import { button, element } from "./dom.js";
import {
  alertLine,
  form,
  loadScreen,
  nameField,
  playerName,
  showCard,
  showLoading,
  showNotice,
} from "./frame.js";
import { continueButton, showWrongCode } from "./home-screen.js";
import { _ } from "./language.js";
import { parsePosition } from "./position.js";
import { showRules } from "./rules.js";
import { load, save } from "./storage.js";
import { describeGame } from "./terms.js";
import { listTickets, makeKey } from "./tickets.js";
import { wordRefusal } from "./words.js";

/** @import { State } from "./protocol.js" */

/** @type {(left: AbortSignal, code: string) => Promise<void>} */
async function join(left, code) {
  const body = { name: playerName(), key: load(`key:${code}`) || makeKey(), protocol: 2 };
  save(`key:${code}`, body.key);
  const { token } = await requestWithRetries(left, `games/${code}/join`, { body }, isRefusal);
  takeSeat({ code, token }, true);
  save(`key:${code}`, null);
}

/** @type {(left: AbortSignal, state: State) => void} */
function showInvitation(left, state) {
  const { code, south, position } = state;
  const { rules } = parsePosition(position);
  showCard(() => {
    const error = alertLine();
    const submit = element("button", "button suggested", _("Join"));
    const accept = async () => {
      submit.disabled = true;
      await join(left, code).catch((refusal) => {
        if (refusal.status === 404) showWrongCode(code);
        else if (refusal.status === 409) showNotice(() => wordRefusal(refusal));
        else error.textContent = wordRefusal(refusal);
      });
      submit.disabled = false;
    };
    return [
      element(
        "h2",
        "",
        south ? _("%s invites you to play.", south) : _("A friend invites you to play."),
      ),
      describeGame({ ...state, seat: "n" }),
      form("stack", accept, nameField(), submit, error),
      // A host who plays in the app is a stranger to this browser.
      element(
        "p",
        "dim",
        _("Is this your own invitation? Then do not join. Give the link to your friend."),
      ),
      button(_("How to Play"), () => showRules(rules, state)),
    ];
  });
}

/** @type {(left: AbortSignal, state: State, ticket: import("./tickets.js").Ticket) => void} */
function showOwnInvitation(left, state, ticket) {
  showCard(() => [
    element("h2", "", _("This is your own invitation.")),
    element("p", "", _("Give your friend this code or the link. The game starts when they join.")),
    continueButton(ticket),
    button(_("Take Your Friend’s Place"), () => showInvitation(left, state)),
  ]);
}

/** @param {AbortSignal} left @param {string} code */
export async function showJoin(left, code) {
  showLoading();
  try {
    const state = await requestWithRetries(left, `games/${code}`, {}, isRefusal);
    const tickets = listTickets(code);
    const isOpen = state.north === null && !state.next;
    if (isOpen && tickets.length > 0) showOwnInvitation(left, state, tickets[0]);
    else if (isOpen) showInvitation(left, state);
    // A key that is still here means that Join was pressed, and its reply was lost.
    else if (load(`key:${code}`)) await join(left, code);
    else if (tickets.length === 1) takeSeat(tickets[0], true);
    else if (tickets.length > 1) showCard(() => tickets.map(continueButton));
    else (await loadScreen(left, () => import("./watcher.js"))).watch(left, state);
  } catch (refusal) {
    if (!isRefusal(refusal)) throw refusal;
    if (refusal.code === "tournament") return goToTournament(code, "");
    if (refusal.status < 429) save(`key:${code}`, null);
    if (refusal.status === 404) showWrongCode(code);
    else showNotice(() => wordRefusal(refusal));
  }
}
