// SPDX-License-Identifier: GPL-3.0-or-later
// Chooses the screen, from the address and from the state of the game.

import { codeInAddress, goToTournament, lastSegment, takeSeat } from "./address.js";
import { button, element, openDialog } from "./dom.js";
import { follow } from "./events.js";
import { loadScreen, showLoading, showNotice } from "./frame.js";
import { GameScreen } from "./game-screen.js";
import { showHome, showWrongCode } from "./home-screen.js";
import { showJoin } from "./join-screen.js";
import { _, loadLanguage } from "./language.js";
import { Session } from "./session.js";
import { load } from "./storage.js";
import { forget, keep, recall } from "./tickets.js";
import { sendCancellations, showWaiting } from "./waiting-screen.js";
import { wordRefusal } from "./words.js";

let leave = new AbortController();

function leaveScreen() {
  leave.abort();
  leave = new AbortController();
}

const loadTournament = () => loadScreen(leave.signal, () => import("./tournament.js"));

function tellOfLoss() {
  openDialog(
    _("The game has gone back"),
    element(
      "p",
      "",
      _(
        "The server lost the last moments of this game, perhaps in a power cut. The game goes on from what the server kept.",
      ),
    ),
    button(_("Continue"), () => {}, "suggested"),
  );
}

/** @param {import("./tickets.js").Ticket} ticket @param {boolean} afterLoss */
async function play(ticket, afterLoss = false) {
  const { token, friend, pairing } = ticket;
  showLoading();
  const shared = friend && (await loadScreen(leave.signal, () => import("./shared-phone.js")));
  const session = new (shared ? shared.SharedSession : Session)(ticket, leave.signal);
  /** @type {{follow: () => void} | undefined} */
  let game;
  let waiting = false;

  session.onchange = () => {
    const { next, north } = session.state;
    if (next) {
      // Kept, so that the first link still leads to the game in progress.
      keep({ ...ticket, over: true });
      takeSeat({ code: next, token, friend, pairing }, true);
    } else if (north !== null) {
      if (!game && session.state.tournament) loadTournament().then((it) => it.accompany(session));
      game = game || new (shared ? shared.SharedScreen : GameScreen)(session);
      game.follow();
    } else if (!waiting) {
      waiting = true;
      showWaiting(session);
    }
    if (afterLoss && !next) tellOfLoss();
    afterLoss = false;
  };
  session.onloss = () => {
    leaveScreen();
    play({ ...ticket, seen: undefined }, true);
  };
  if (ticket.unsent) session.send(ticket.unsent);
  await follow(session).catch((refusal) => {
    leave.abort();
    if (["not-found", "bad-token"].includes(refusal.code)) forget(ticket);
    if (ticket.tournament) return goToTournament(ticket.tournament, ticket.token);
    // A power cut may have taken the join back, and then a reload shows the invitation again.
    history.replaceState(null, "");
    if (refusal.code === "not-found") return showWrongCode(ticket.code);
    showNotice(() => wordRefusal(refusal), route);
  });
}

function route() {
  leaveScreen();
  const code = codeInAddress();
  if (code && history.state && history.state.code === code) play(recall(history.state));
  else if (code && ((history.state && "entry" in history.state) || load(`entry:${code}`))) {
    loadTournament().then((it) => it.showTournament(leave.signal, code));
  } else if (code) showJoin(leave.signal, code);
  else if (["", "index.html"].includes(lastSegment())) showHome(leave.signal);
  else showWrongCode(/^[a-z\d]+$/i.test(lastSegment()) ? lastSegment() : "");
}

sendCancellations();
loadLanguage().then(() => {
  addEventListener("popstate", route);
  route();
});
