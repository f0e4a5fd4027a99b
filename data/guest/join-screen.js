// SPDX-License-Identifier: GPL-3.0-or-later
// A game's link, in a tab that has no seat there yet. Only the button takes a seat: chat apps
// load a link to preview it.

import { takeSeat } from "./address.js";
import { requestWithRetries, isRefusal } from "./api.js";
import { button, element } from "./dom.js";
import {
  alertLine,
  form,
  nameField,
  playerName,
  showCard,
  showLoading,
  showNotice,
} from "./frame.js";
import { continueButton } from "./home-screen.js";
import { _ } from "./language.js";
import { parsePosition } from "./position.js";
import { dropRepeats } from "./repeat-guard.js";
import { showRules } from "./rules.js";
import { load, save } from "./storage.js";
import { describeGame } from "./terms.js";
import { listTickets, makeKey } from "./tickets.js";
import { wordRefusal } from "./words.js";

/** @type {(left: AbortSignal, code: string) => Promise<void>} */
async function join(left, code) {
  const body = { name: playerName(), key: load(`key:${code}`) || makeKey(), protocol: 2 };
  save(`key:${code}`, body.key);
  const { token } = await requestWithRetries(left, `games/${code}/join`, { body }, isRefusal);
  takeSeat({ code, token }, true);
  save(`key:${code}`, null);
}

/** @type {(left: AbortSignal, state: import("./protocol.js").State) => void} */
function showInvitation(left, state) {
  const { code, south, position } = state;
  const { rules } = parsePosition(position);
  showCard(() => {
    const error = alertLine();
    const submit = element("button", "button suggested", _("Join"));
    const accept = async () => {
      dropRepeats();
      submit.disabled = true;
      await join(left, code).catch((refusal) => {
        if (refusal.status === 404 || refusal.status === 409)
          showNotice(() => wordRefusal(refusal));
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
      button(_("How to Play"), () => showRules(rules, state)),
      ...listTickets(code).map(continueButton),
    ];
  });
}

/** @param {AbortSignal} left @param {string} code */
export async function showJoin(left, code) {
  showLoading();
  try {
    const state = await requestWithRetries(left, `games/${code}`, {}, isRefusal);
    const tickets = listTickets(code);
    if (state.north === null && !state.next) showInvitation(left, state);
    // A key that is still here means that Join was pressed, and its reply was lost.
    else if (load(`key:${code}`)) await join(left, code);
    else if (tickets.length === 1) takeSeat(tickets[0], true);
    else if (tickets.length > 1) showCard(() => tickets.map(continueButton));
    else if (state.result !== "*") showNotice(() => _("The game is over."));
    else showNotice(() => wordRefusal({ code: "full" }));
  } catch (refusal) {
    if (!isRefusal(refusal)) throw refusal;
    if (refusal.status < 429) save(`key:${code}`, null);
    showNotice(() => wordRefusal(refusal));
  }
}
