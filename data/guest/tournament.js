// SPDX-License-Identifier: GPL-3.0-or-later
// A player's way through a tournament: their name, and from the standings to each game and back.
// The name's token is also that of every seat.

import { goToTournament, takeSeat } from "./address.js";
import { backOff, requestWithRetries } from "./api.js";
import { follow } from "./events.js";
import { showLoading } from "./frame.js";
import { _ } from "./language.js";
import { load, save } from "./storage.js";
import { forget, makeKey } from "./tickets.js";
import { loadStyle, NameScreen, showClosed, StandingsScreen } from "./tournament-screens.js";
import { wordRefusal } from "./words.js";

/** @import { Tournament } from "./protocol.js" */

/** Long enough to read the round and the opponent. */
const BEFORE_GAME = 3000;

/**
 * Rejects if the tournament or the name is gone.
 * @type {(left: AbortSignal, code: string, token: string, accept: (state: Tournament) => void) => Promise<void>}
 */
const followTournament = (left, code, token, accept) =>
  follow({
    left,
    path: `tournaments/${code}`,
    ticket: { code, token },
    ply: 0,
    accept: (state) => left.aborted || accept(state),
  });

/** @type {(left: AbortSignal, code: string, player: number) => Promise<void>} */
async function claim(left, code, player) {
  const body = { player, key: (load(`claim:${code}`) || {}).key || makeKey() };
  save(`claim:${code}`, body);
  try {
    const { token } = await requestWithRetries(left, `tournaments/${code}/claim`, { body });
    save(`entry:${code}`, token);
    save(`claim:${code}`, null);
    goToTournament(code, token);
  } catch (refusal) {
    save(`claim:${code}`, null);
    throw refusal;
  }
}

/** @type {(code: string, token: string, wasFreed: boolean) => void} */
function dropName(code, token, wasFreed) {
  // Another tab may have a newer one.
  if (load(`entry:${code}`) === token) save(`entry:${code}`, null);
  goToTournament(code, "", { wasFreed });
}

/** @type {(left: AbortSignal, code: string) => (state: Tournament) => void} */
function offerNames(left, code) {
  let isClaiming = false;
  const choose = async (/** @type {number} */ player) => {
    if (isClaiming) return;
    isClaiming = true;
    await claim(left, code, player).catch((refusal) =>
      screen.complain(() =>
        refusal.code === "taken"
          ? _("Another phone has this name. If it is yours, ask the organiser to free it.")
          : wordRefusal(refusal),
      ),
    );
    isClaiming = false;
  };
  const screen = new NameScreen(choose);
  if (history.state.wasFreed) screen.complain(() => _("The organiser has freed your name."));
  // A claim that is still here was sent, and its reply was lost.
  if (load(`claim:${code}`)) choose(load(`claim:${code}`).player);
  return (state) => screen.show(state);
}

/** @type {(left: AbortSignal, code: string, token: string) => (state: Tournament) => void} */
function awaitGames(left, code, token) {
  let timer = 0;
  let game = "";
  const play = () => left.aborted || takeSeat({ code: game, token }, true);
  const giveUpName = () => {
    history.replaceState({ ...history.state, givesUp: true }, "");
    requestWithRetries(left, `tournaments/${code}/claim`, { method: "DELETE", token })
      .catch(() => {})
      .then(() => dropName(code, token, false));
  };
  const screen = new StandingsScreen(play, giveUpName);

  return (state) => {
    const { pair } = state;
    const due = (pair && !pair.result && pair.game) || "";
    // A player who has left a game to see the standings goes back when they choose.
    const hasLeft = due === history.state.leftGame;
    if (due !== game) {
      clearTimeout(timer);
      if (due && !hasLeft) timer = setTimeout(play, BEFORE_GAME);
    }
    game = due;
    screen.show(state, hasLeft);
  };
}

/** @type {(left: AbortSignal, code: string) => Promise<void>} */
export async function showTournament(left, code) {
  const token = (history.state && history.state.entry) || load(`entry:${code}`) || "";
  history.replaceState({ ...history.state, entry: token }, "");
  showLoading();
  await loadStyle();
  while (!left.aborted) {
    const accept = token ? awaitGames(left, code, token) : offerNames(left, code);
    const refusal = await followTournament(left, code, token, accept).catch((error) => error);
    if (left.aborted) return;
    if (refusal.code === "bad-token") return dropName(code, token, !history.state.givesUp);
    showClosed();
    await backOff(Infinity);
  }
}

/**
 * Takes a player back to the tournament once their game is no longer their pair's.
 * @param {import("./session.js").Session} session
 */
export function accompany(session) {
  const { left, ticket } = session;
  const code = session.state.tournament || "";
  let pairId = 0;
  const leave = () => {
    forget(ticket);
    goToTournament(code, ticket.token);
  };
  session.remember({ tournament: code });
  followTournament(left, code, ticket.token, ({ pair }) => {
    if (pair && pair.game === ticket.code) pairId = pair.id;
    // The game's own stream leads to the next game of a match.
    if (!(pair && pair.game && pair.id === pairId)) leave();
  }).catch(leave);
}
