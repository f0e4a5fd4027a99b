// SPDX-License-Identifier: GPL-3.0-or-later
// Chooses the screen, from the address and from the state of the game.

import { parseCode, takeSeat } from "./address.js";
import { follow } from "./events.js";
import { showLoading, showNotice } from "./frame.js";
import { GameScreen } from "./game-screen.js";
import { showHome } from "./home-screen.js";
import { showJoin } from "./join-screen.js";
import { loadLanguage } from "./language.js";
import { Session } from "./session.js";
import { forget, keep, recall } from "./tickets.js";
import { showWaiting } from "./waiting-screen.js";
import { wordRefusal } from "./words.js";

let leave = new AbortController();

/** @param {import("./tickets.js").Ticket} ticket */
async function play(ticket) {
  const session = new Session(ticket, leave.signal);
  /** @type {GameScreen | undefined} */
  let game;
  let waiting = false;

  session.onchange = () => {
    const { next, north } = session.state;
    if (next) {
      // Kept, so that the first link still leads to the game in progress.
      keep({ ...ticket, over: true });
      takeSeat({ code: next, token: ticket.token, pairing: ticket.pairing }, true);
    } else if (north !== null) {
      game = game || new GameScreen(session);
      game.follow();
    } else if (!waiting) {
      waiting = true;
      showWaiting(session);
    }
  };
  showLoading();
  if (ticket.unsent) session.send(ticket.unsent);
  await follow(session).catch((refusal) => {
    leave.abort();
    if (refusal.code === "not-found") forget(ticket);
    showNotice(() => wordRefusal(refusal));
  });
}

function route() {
  leave.abort();
  leave = new AbortController();
  const code = parseCode(location.pathname);
  if (code && history.state && history.state.code === code) play(recall(history.state));
  else if (code) showJoin(leave.signal, code);
  else if (location.pathname.endsWith("/")) showHome(leave.signal);
  else showNotice(() => wordRefusal({ code: "not-found" }));
}

loadLanguage().then(() => {
  addEventListener("popstate", route);
  route();
});
