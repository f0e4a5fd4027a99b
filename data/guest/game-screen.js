// SPDX-License-Identifier: GPL-3.0-or-later
// A game from its set-up to its end: the players, the board and the prompt. All follow the stage
// that has the board.

import { Arranging } from "./arranging.js";
import { Board } from "./board.js";
import { Clocks } from "./clocks.js";
import { button, element, fill, set, write } from "./dom.js";
import { languageSwitch, showScreen } from "./frame.js";
import { showMenu } from "./game-menu.js";
import { Kuvuna } from "./kuvuna.js";
import { _ } from "./language.js";
import { showPlayer } from "./player-card.js";
import { nearSeat, otherSeat, parsePosition } from "./position.js";
import { Reveal } from "./reveal.js";
import { showRules } from "./rules.js";
import { Sowing } from "./sowing.js";
import { Stage } from "./stage.js";
import { Table } from "./table.js";
import { wordHandicap, wordMatch } from "./terms.js";
import { fullNameOf } from "./words.js";

/** Up to this many letters, a name fits into half of a small phone's width. */
const SHORT_NAME = 12;

/** @type {(session: import("./session.js").Session) => typeof Stage} */
function findStage({ state, ticket, ply }) {
  const { openings, seat } = state;
  if (!openings) return Table;
  // A half is remembered until it has been revealed, which is too late once both have moved.
  if (openings.s && openings.n) return ticket.half && ply < 2 ? Reveal : Table;
  if (state.result !== "*") return Table;
  return state.arrange && !openings[seat] && !(ticket.half && ticket.half.moves)
    ? Arranging
    : Kuvuna;
}

export class GameScreen {
  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.title = element("h1");
    this.terms = element("p", "match");
    this.players = { s: element("div"), n: element("div") };
    this.text = element("p");
    this.tools = element("div", "presets tools");
    this.actions = element("div", "row");
    this.prompt = element("div", "prompt", this.text, this.tools, this.actions);
    this.announcer = set(element("p", "unseen"), { role: "status" });
    /** The labels of the buttons on show, which keep their focus until these change. */
    this.labels = "";
    /** @type {import("./stage.js").Action[]} */
    this.offered = [];
    this.claimTimer = 0;

    const { first, clock } = session.state;
    this.session = session;
    this.board = new Board(parsePosition(first), nearSeat(session.state), (pit) =>
      this.stage.press(pit),
    );
    this.sowing = new Sowing(this.board);
    this.stage = new Stage(session, this.sowing, () => {});
    this.clocks = clock && new Clocks(session, () => this.hurry());
    this.actions.onkeydown = this.board.node.onkeydown = (event) => {
      const isPlain = !event.ctrlKey && !event.altKey && !event.metaKey;
      if (isPlain && this.stage.type(event.key, this.board.focusedPit)) event.preventDefault();
    };
    session.left.addEventListener("abort", () => {
      clearTimeout(this.claimTimer);
      this.sowing.skip();
    });
    const [near, far] = [this.board.seat, otherSeat(this.board.seat)].map(
      (seat) => (fullNameOf(session.state, seat) || "").length > SHORT_NAME,
    );
    const layout = near ? "long-name" : far ? "long-name wide-far" : "";
    showScreen(`game ${layout}`, () => this.build());
  }

  build() {
    const { board, session } = this;
    const { seat } = board;
    this.update();
    fill(this.tools, ...this.stage.buildTools());
    set(board.slab, { "aria-label": _("Board") });
    return [
      element(
        "header",
        "",
        button(_("Main Menu"), () => this.showMenu(), "icon menu"),
        this.title,
        languageSwitch(),
        button(_("How to Play"), () => showRules(board.rules, session.state), "icon help"),
        this.terms,
      ),
      this.players[otherSeat(seat)],
      board.node,
      this.players[seat],
      this.prompt,
      this.announcer,
      !!this.clocks && this.clocks.alert,
    ];
  }

  findStage() {
    return findStage(this.session);
  }

  showMenu() {
    showMenu(this.session);
  }

  showTerms() {
    const { state } = this.session;
    const terms = [state.match && wordMatch(state.match), wordHandicap(state)];
    write(this.terms, terms.filter(Boolean).join(" · "));
  }

  /** Takes in a new state. */
  follow() {
    const { claimTime } = this.session;
    clearTimeout(this.claimTimer);
    if (claimTime < Infinity) {
      this.claimTimer = setTimeout(() => this.update(), claimTime - performance.now() + 100);
    }
    if (!this.advance()) this.stage.catchUp();
    if (this.clocks) this.clocks.tick();
  }

  /** Returns whether another stage has taken the board. */
  advance() {
    const { session, board, stage } = this;
    const Next = this.findStage();
    if (stage.busy || stage.constructor === Next) return false;
    const isSetup = Next === Arranging || Next === Kuvuna;
    if (isSetup) session.remember({ half: session.ticket.half || {} });
    board.cover(isSetup || Next === Reveal);
    board.markMove([]);
    this.prompt.classList.toggle("roomy", isSetup);
    this.stage = new Next(session, this.sowing, () => this.update());
    // A first move that was made during the reveal, or at once by the computer, has yet to be shown.
    const isUnseen = stage instanceof Reveal || (!!session.state.computer && session.ply === 1);
    if (this.stage instanceof Table) this.stage.begin(isUnseen ? 0 : session.ply);
    fill(this.tools, ...this.stage.buildTools());
    this.stage.catchUp();
    return true;
  }

  /** A slow phone or link may still be showing earlier moves when the player's own clock runs. */
  hurry() {
    const { stage } = this;
    if (!(stage instanceof Table && (stage.isDrafting || stage.isReplaying))) this.sowing.skip();
  }

  update() {
    if (this.session.left.aborted || this.advance()) return;
    const { stage, board } = this;
    const { state } = this.session;
    const { title, prompt } = stage;

    write(this.title, title);
    write(this.text, prompt.text);
    this.showTerms();
    document.title = `${title} – Igisoro`;
    for (const seat of [board.seat, otherSeat(board.seat)]) {
      showPlayer(this.players[seat], state, seat, {
        seeds: board.total(seat),
        acts: stage.actor === seat,
        isOver: stage instanceof Table && !stage.actor,
        clock: this.clocks && this.clocks.faces[seat],
      });
    }
    this.prompt.classList.toggle("playing", stage instanceof Table);
    this.prompt.classList.toggle("replayable", stage instanceof Table && !!stage.last);
    this.tools.classList.toggle("working", stage instanceof Table && stage.busy);
    this.showActions(prompt);
    board.mark("playable", stage.playable);
    if (stage.busy && !prompt.isQuestion) return;
    board.describe();
    // A question takes the remark's place on the screen, but the last move is still told.
    const remark = prompt.text.includes(stage.remark()) ? "" : stage.remark();
    write(this.announcer, `${remark} ${prompt.text} ${title}`);
  }

  /** @param {import("./stage.js").Prompt} prompt */
  showActions({ actions, isQuestion }) {
    const labels = actions.map(([label]) => label).join();
    this.offered = actions;
    if (labels === this.labels) return;
    this.labels = labels;
    const hadFocus = this.actions.contains(document.activeElement);
    const buttons = actions.map(([label, , className], i) =>
      button(label, () => this.offered[i][1](), className),
    );
    fill(this.actions, ...buttons);
    if (isQuestion) (buttons.find((node) => node.matches(".suggested")) || buttons[0]).focus();
    else if (hadFocus) this.board.focus();
  }
}
