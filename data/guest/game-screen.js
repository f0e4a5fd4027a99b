// SPDX-License-Identifier: GPL-3.0-or-later
// A game being played: the players, the table and the prompt. All follow what the board shows.

import { button, element, fill, set, write } from "./dom.js";
import { languageSwitch, showScreen } from "./frame.js";
import { showMenu } from "./game-menu.js";
import { _, ngettext } from "./language.js";
import { otherSeat } from "./position.js";
import { findPrompt } from "./prompt.js";
import { showRules } from "./rules.js";
import { Table } from "./table.js";
import { nameOf, winnerOf, wordResult, wordSeeds, wordTurn } from "./words.js";

/** @import { Seat } from "./protocol.js" */

export class GameScreen {
  title = element("h1");
  players = { s: element("div"), n: element("div") };
  text = element("p");
  actions = element("div", "row");
  announcer = set(element("p", "unseen"), { role: "status" });
  /** The labels of the buttons on show, which keep their focus until these change. */
  labels = "";
  /** @type {import("./prompt.js").Action[]} */
  offered = [];
  drawOffered = false;
  claimTimer = 0;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    this.table = new Table(session, () => this.update());
    this.actions.onkeydown = ({ key }) => {
      if (key === "Escape") this.table.answer(null);
    };
    session.left.addEventListener("abort", () => clearTimeout(this.claimTimer));
    showScreen("game", () => this.build());
  }

  build() {
    const { board } = this.table;
    const { seat } = this.session.state;
    this.update();
    set(board.slab, { "aria-label": _("Board") });
    return [
      element(
        "header",
        "",
        button(_("Main Menu"), () => showMenu(this.session), "icon menu"),
        this.title,
        languageSwitch(),
        button(_("How to Play"), () => showRules(board.rules), "icon help"),
      ),
      this.players[otherSeat(seat)],
      board.node,
      this.players[seat],
      element("div", "prompt", this.text, this.actions),
      this.announcer,
    ];
  }

  /** Takes in a new state. */
  follow() {
    const { state, claimTime, ply } = this.session;
    if (this.drawOffered && !state.draw_offer && state.turn && ply === this.table.ply) {
      this.table.remark = () => _("The draw was declined. The game goes on.");
    }
    this.drawOffered = state.draw_offer === state.seat;
    clearTimeout(this.claimTimer);
    if (claimTime < Infinity) {
      this.claimTimer = setTimeout(() => this.update(), claimTime - Date.now() + 100);
    }
    this.table.catchUp();
  }

  update() {
    const { table } = this;
    const { state, left } = this.session;
    if (left.aborted) return;
    const turn = table.busy ? table.mover : state.turn;
    const title = turn ? wordTurn(nameOf(state, turn)) : wordResult(state);
    const prompt = findPrompt(table);

    write(this.title, title);
    write(this.text, prompt.text);
    document.title = `${title} – Igisoro`;
    this.showPlayer("s", turn);
    this.showPlayer("n", turn);
    this.showActions(prompt.actions);
    table.board.mark("playable", table.mayPlay ? state.playable : []);
    if (table.busy && !table.choice) return;
    table.board.describe();
    // A question takes the remark's place on the screen, but the last move is still told.
    const remark = prompt.actions.length > 0 ? table.remark() : "";
    write(this.announcer, `${remark} ${prompt.text} ${title}`);
  }

  /** @param {Seat} seat @param {Seat | null} turn */
  showPlayer(seat, turn) {
    const { state } = this.session;
    const name = nameOf(state, seat);
    const wins = state.wins[seat];
    const won = !turn && state.result !== "1/2-1/2" && winnerOf(state) === seat;
    const present = state.present[seat];
    const winsLabel = ngettext("%d game won", "%d games won", wins, wins);
    const node = this.players[seat];
    node.className = `player ${name ? "far" : "near"} ${won ? "winner" : turn === seat ? "active" : ""}`;
    fill(
      node,
      element("b", "", name ?? _("You")),
      wins > 0 &&
        set(element("span", "wins", `★${wins}`), { role: "img", "aria-label": winsLabel }),
      element(
        "small",
        "",
        wordSeeds(this.table.board.total(seat)),
        !!name && element("span", present ? "here" : "away", present ? _("Connected") : _("Away")),
      ),
    );
  }

  /** @param {import("./prompt.js").Action[]} actions */
  showActions(actions) {
    const labels = actions.map(([label]) => label).join();
    this.offered = actions;
    if (labels === this.labels) return;
    this.labels = labels;
    const hadFocus = this.actions.contains(document.activeElement);
    const buttons = actions.map(([label, , className], i) =>
      button(label, () => this.offered[i][1](), className),
    );
    fill(this.actions, ...buttons);
    if (this.table.choice)
      (buttons.find((node) => node.matches(".suggested")) ?? buttons[0]).focus();
    else if (hadFocus) this.table.board.focus();
  }
}
