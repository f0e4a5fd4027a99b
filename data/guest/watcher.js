// SPDX-License-Identifier: GPL-3.0-or-later
// A game for someone without a seat, and the link that leads to it. It sends no token and only
// reads, so it gets nothing that the server keeps from a stranger.

import { go, goHome, linkTo } from "./address.js";
import { button, element, openDialog, write } from "./dom.js";
import { follow } from "./events.js";
import { showNotice } from "./frame.js";
import { GameScreen } from "./game-screen.js";
import { showWrongCode } from "./home-screen.js";
import { _ } from "./language.js";
import { Reveal } from "./reveal.js";
import { Session } from "./session.js";
import { Stage } from "./stage.js";
import { Table } from "./table.js";
import { wordMatch } from "./terms.js";
import { linkTools } from "./waiting-screen.js";
import { wordEnding, wordRefusal, wordScore } from "./words.js";

/** @import { State } from "./protocol.js" */

/** How long a result stays before the players' next game, in milliseconds. */
const RESULT_TIME = 5000;

/** @param {string} code */
export function showWatchingLink(code) {
  const link = linkTo(code);
  openDialog(
    _("Link for Watching"),
    element(
      "div",
      "stack",
      element("p", "", _("Anyone who opens this link can watch the game.")),
      ...linkTools(link, _("Watch this game of Igisoro! %s", link)),
    ),
    button(_("Back to the Game"), () => {}),
  );
}

class Watching extends Session {
  /** @param {State} state @param {boolean} streamed @param {import("./tickets.js").Seen} [seen] */
  accept(state, streamed, seen) {
    const south = state.south || _("Player 1");
    super.accept({ ...state, south, north: state.north || _("Player 2") }, streamed, seen);
  }

  /** Nothing is stored, since there is no seat to come back to. @param {object} changes */
  remember(changes) {
    Object.assign(this.ticket, changes);
  }
}

class SettingUp extends Stage {
  /** @param {ConstructorParameters<typeof Stage>} parts */
  constructor(...parts) {
    super(...parts);
    this.session.remember({ half: {} });
    this.remark = () => _("The openings are hidden until both players are ready.");
  }

  get title() {
    return _("Getting ready");
  }
}

class WatchedTable extends Table {
  get mayPlay() {
    return false;
  }

  get prompt() {
    const { state } = this.session;
    if (this.actor) return { text: this.remark(), actions: [] };
    const score = state.match ? ` ${wordScore(state)}` : "";
    return { text: wordEnding(state) + score, actions: [] };
  }

  press() {
    if (!this.busy) this.say(() => _("You are watching this game."));
  }
}

class WatchScreen extends GameScreen {
  findStage() {
    const { state, ticket, ply } = this.session;
    const { openings } = state;
    if (!openings) return WatchedTable;
    if (openings.s && openings.n) return ticket.half && ply < 2 ? Reveal : WatchedTable;
    return state.result === "*" ? SettingUp : WatchedTable;
  }

  showMenu() {
    openDialog(
      _("Game"),
      button(_("Link for Watching"), () => showWatchingLink(this.session.state.code)),
      button(_("New Game"), goHome),
      button(_("Back to the Game"), () => {}, "suggested"),
    );
  }

  showTerms() {
    const { match } = this.session.state;
    write(this.terms, _("You are watching this game.") + (match ? ` ${wordMatch(match)}` : ""));
  }
}

/** @param {AbortSignal} left @param {State} state As it was fetched without a token. */
export async function watch(left, { code, next }) {
  // Whoever comes late to a match wants the game that is being played.
  if (next) return go(next, null, true);

  const session = new Watching({ code, token: "" }, left);
  /** @type {WatchScreen | undefined} */
  let screen;
  let timer = 0;
  /** @param {string} to */
  const goOn = (to) => {
    if (screen && screen.stage.busy) timer = setTimeout(goOn, RESULT_TIME, to);
    else go(to, null, true);
  };

  left.addEventListener("abort", () => clearTimeout(timer));
  session.onloss = () => go(code, null, true);
  session.onchange = () => {
    screen = screen || new WatchScreen(session);
    screen.follow();
    if (session.state.next && !timer) timer = setTimeout(goOn, RESULT_TIME, session.state.next);
  };
  await follow(session).catch((refusal) =>
    refusal.code === "not-found" ? showWrongCode(code) : showNotice(() => wordRefusal(refusal)),
  );
}
