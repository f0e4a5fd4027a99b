// SPDX-License-Identifier: GPL-3.0-or-later
// Two players on one phone. To the server it is an ordinary game, of which the page holds both
// tokens. The ticket's own token is the first player's, who has the near side of the board.

import { goHome, takeSeat } from "./address.js";
import { button, element, openDialog, set, write } from "./dom.js";
import { showCard } from "./frame.js";
import { GameScreen } from "./game-screen.js";
import { _, ngettext } from "./language.js";
import { otherSeat } from "./position.js";
import { Session } from "./session.js";
import { countGift, wordMatch } from "./terms.js";
import { nameOf } from "./words.js";

/** @import { Seat, State } from "./protocol.js" */

/** @type {(state: State, first: Seat) => Seat | null} Who may see the phone, if only one may. */
function findPreparer({ openings, result, seat }, first) {
  if (!openings || (openings.s && openings.n) || result !== "*") return null;
  // The second player's token hides the first opening, but is used only once that is in.
  return openings[first] || seat !== first ? otherSeat(first) : first;
}

export class SharedSession extends Session {
  /** @param {ConstructorParameters<typeof Session>} parts */
  constructor(...parts) {
    super(...parts);
    /** @type {Seat} The first player's, which a rematch may swap. */
    this.first = "s";
    /** @type {Seat | null} The same for the whole life of a session. */
    this.preparer = null;
    this.onstart = () => {};
    /** @type {Promise<void>} Until the first state, nobody knows whose token to send. */
    this.started = new Promise((resolve) => (this.onstart = resolve));
  }

  get mover() {
    return this.state.turn || this.state.seat;
  }

  get token() {
    return this.mover === this.first ? this.ticket.token : this.ticket.friend || "";
  }

  /** @type {Session["accept"]} */
  accept(state, streamed = false, seen = undefined) {
    if (this.left.aborted) return;
    if (streamed) this.first = state.seat;
    const preparer = findPreparer(state, this.first);
    // The next player gets a new screen, on which nothing of the last one's secret is left.
    if (this.state && preparer !== this.preparer) return takeSeat(this.ticket, true);
    if (preparer && preparer !== this.ticket.preparer) this.remember({ preparer, half: {} });
    this.preparer = preparer;

    const view = { seat: preparer || this.first, first_player: this.first };
    const silence = { claim_in: null, draw_offer: null, rematch_offer: null };
    super.accept({ ...state, ...view, ...silence }, streamed, seen);
    this.onstart();
  }

  /** @type {Session["post"]} */
  async post(route, body) {
    await this.started;
    if (route !== "draw" && route !== "rematch") return super.post(route, body);
    await super.post(route, body, this.ticket.token);
    return super.post(route, body, this.ticket.friend);
  }
}

class SharedGameScreen extends GameScreen {
  showTerms() {
    const { state } = this.session;
    const gift = countGift(state);
    const seeds = Math.abs(gift);
    const giver = nameOf(state, gift > 0 ? state.seat : otherSeat(state.seat)) || "";
    const terms = [
      state.match && wordMatch(state.match),
      gift && ngettext("%s gives %d seed", "%s gives %d seeds", seeds, giver, seeds),
    ];
    write(this.terms, terms.filter(Boolean).join(" · "));
  }

  showMenu() {
    const { session } = this;
    const { state, ply, mover } = session;
    const draw = () =>
      openDialog(
        _("End in a Draw?"),
        element("p", "", _("Both players must agree. Nobody will win.")),
        button(_("Keep Playing"), () => {}),
        button(_("Accept"), () => session.ask("draw", { ply, agree: true })),
      );
    const resign = () =>
      openDialog(
        _("Resign?"),
        element("p", "", _("%s will lose this game.", nameOf(state, mover) || "")),
        button(_("Keep Playing"), () => {}),
        // A move that was on its way may have passed the turn on.
        button(_("Resign"), () => session.mover === mover && session.ask("resign"), "destructive"),
      );
    openDialog(
      _("Game"),
      !!state.turn && button(_("End in a Draw"), draw),
      state.result === "*" && button(_("Resign"), resign),
      button(_("New Game"), goHome),
      button(_("Back to the Game"), () => {}, "suggested"),
    );
  }
}

/** Shows the game only once the phone is in the right hands, also after a reload. */
export class SharedScreen {
  /** @param {Session} session */
  constructor(session) {
    const { state, ticket, ply } = session;
    const { preparer } = /** @type {SharedSession} */ (session);
    const name = (/** @type {Seat} */ seat) => nameOf(state, seat) || "";
    /** @type {GameScreen | undefined} */
    this.game = undefined;
    this.session = session;

    if (preparer) {
      this.handOver(() => [
        _("Give the phone to %s.", name(preparer)),
        _("%s, look away!", name(otherSeat(preparer))),
      ]);
    } else if (ticket.half && ply === 0 && state.result === "*") {
      this.handOver(() => [
        _("You are both ready."),
        _("Put the phone where you can both see it."),
      ]);
    } else {
      this.game = new SharedGameScreen(session);
    }
  }

  /** @param {() => string[]} words */
  handOver(words) {
    const show = () => {
      this.game = new SharedGameScreen(this.session);
      this.game.follow();
      this.game.board.focus();
    };
    showCard(() => [
      set(element("div", "stack", element("h2", "", words()[0]), element("p", "", words()[1])), {
        role: "alert",
      }),
      button(_("Continue"), show, "suggested"),
      button(_("New Game"), goHome),
    ]);
  }

  follow() {
    if (this.game) this.game.follow();
  }
}
