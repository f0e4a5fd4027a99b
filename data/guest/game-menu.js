// SPDX-License-Identifier: GPL-3.0-or-later
// The menu of a game in progress.

import { leaveGame } from "./address.js";
import { button, element, openDialog } from "./dom.js";
import { loadScreen } from "./frame.js";
import { _ } from "./language.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
function confirmResigning(session) {
  openDialog(
    _("Resign?"),
    element("p", "", _("You will lose this game.")),
    button(_("Keep Playing"), () => {}),
    button(_("Resign"), () => session.ask("resign"), "destructive"),
  );
}

/** @param {Session} session */
export function showMenu(session) {
  const { state, ply } = session;
  const running = state.result === "*";
  openDialog(
    _("Game"),
    !!state.turn &&
      !state.draw_offer &&
      session.offeredAt !== ply &&
      button(_("Offer a Draw"), () => session.offerDraw()),
    running && button(_("Resign"), () => confirmResigning(session)),
    button(_("Link for Watching"), async () =>
      (await loadScreen(session.left, () => import("./watcher.js"))).showWatchingLink(state.code),
    ),
    button(state.tournament ? _("Standings") : _("New Game"), () => leaveGame(session)),
    button(_("Back to the Game"), () => {}, "suggested"),
  );
}
