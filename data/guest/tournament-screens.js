// SPDX-License-Identifier: GPL-3.0-or-later
// A tournament's screens. Each changes in place, since news comes while a finger is on its way.

import { goHome } from "./address.js";
import { button, element, fill, openDialog, set, write } from "./dom.js";
import { alertLine, languageSwitch, showCard, showScreen } from "./frame.js";
import { _, isolate } from "./language.js";

/** @import { Child } from "./dom.js" */
/** @import { Entrant, Tournament } from "./protocol.js" */

/** @type {Promise<unknown> | undefined} */
let style;

/** The screens can be used without it. */
export function loadStyle() {
  style =
    style ||
    new Promise((resolve) => {
      const link = set(element("link"), { rel: "stylesheet", href: "guest/tournament.css" });
      link.onload = link.onerror = resolve;
      document.head.append(link);
    });
  return style;
}

export const showClosed = () =>
  showCard(() => [
    set(element("h2", "", _("This tournament is not open to phones now.")), { role: "alert" }),
    button(_("New Game"), goHome),
  ]);

/** @type {(screen: {state: Tournament, title: Element}, build: () => Child[]) => void} */
const showColumn = (screen, build) =>
  showScreen("card stack tournament", () => [languageSwitch(), screen.title, ...build()]);

/** @type {(state: Tournament) => string} */
const wordTitle = ({ title }) => (title ? isolate(title) : _("Tournament"));

/** @type {(points: number) => string} They come in quarters. */
const wordPoints = (points) =>
  `${points >= 1 || points === 0 ? Math.floor(points) : ""}${["", "¼", "½", "¾"][(points * 4) % 4]}`;

/** @type {(state: Tournament, id: number | null) => Entrant} */
const findEntrant = ({ players }, id) => players.filter((player) => player.id === id)[0];

export class NameScreen {
  /** @param {(player: number) => void} choose */
  constructor(choose) {
    this.choose = choose;
    /** @type {Tournament} */
    this.state = /** @type {any} */ (null);
    this.title = element("h1");
    this.list = element("div", "stack");
    this.error = alertLine();
    this.complaint = () => "";
    /** @type {Map<number, HTMLButtonElement>} */
    this.buttons = new Map();
  }

  /** @param {Tournament} state */
  show(state) {
    const isFirst = !this.state;
    this.state = state;
    if (!isFirst) return this.update();
    showColumn(this, () => {
      this.update();
      return [element("h2", "", _("Choose your name.")), this.error, this.list];
    });
  }

  /** @param {() => string} complaint */
  complain(complaint) {
    this.complaint = complaint;
    write(this.error, complaint());
    scrollTo(0, 0);
  }

  update() {
    const { state, buttons } = this;
    const players = state.players.slice().sort((a, b) => a.name.localeCompare(b.name));
    write(this.title, wordTitle(state));
    write(this.error, this.complaint());
    players.forEach(({ id, name, taken }, place) => {
      const node = buttons.get(id) || button("", () => this.confirm(id), "entrant");
      buttons.set(id, node);
      node.classList.toggle("taken", taken);
      fill(node, isolate(name), taken && element("small", "dim", _("Has a phone")));
      const there = this.list.children[place];
      if (there !== node) this.list.insertBefore(node, there || null);
    });
  }

  /** @param {number} id */
  confirm(id) {
    const { name, taken } = findEntrant(this.state, id);
    if (taken) {
      const help = _("Another phone has this name. If it is yours, ask the organiser to free it.");
      openDialog(
        isolate(name),
        element("p", "", help),
        button(_("Close"), () => {}),
      );
    } else {
      openDialog(
        _("Are you %s?", name),
        button(_("Yes, I Am"), () => this.choose(id), "suggested"),
        button(_("Cancel"), () => {}),
      );
    }
  }
}

/** @type {(state: Tournament) => string[]} What the player's round is, and what to do. */
function wordRound(state) {
  const { pair } = state;
  const wait =
    state.round < state.rounds
      ? _("Keep this page open. It will tell you when the next round begins.")
      : "";
  if (state.finished) return [_("The tournament is over."), ""];
  if (state.round === 0) return [_("The tournament has not begun."), wait];
  if (state.bye) return [_("You rest in this round."), wait];
  if (!pair) {
    const hasLeft = findEntrant(state, state.player).left;
    return hasLeft
      ? [_("You have left the tournament."), ""]
      : [_("You rest in this round."), wait];
  }

  const { name } = findEntrant(state, pair.opponent);
  if (pair.result === "win") return [_("You won against %s.", name), wait];
  if (pair.result === "loss") return [_("You lost against %s.", name), wait];
  if (pair.result === "draw") return [_("You drew with %s.", name), wait];
  if (pair.result) return [_("Your game against %s was not played.", name), wait];

  const order = pair.first ? _("You move first.") : _("%s moves first.", name);
  const advice = {
    phones: _("%s has no phone yet. Wait, or play at board %u.", name, pair.board),
    board: _("Play at board %u, and tell the organiser the result.", pair.board),
    screen: _("Play at the organiser’s computer."),
  }[pair.place];
  return [_("You play against %s.", name), pair.game ? "" : `${advice} ${order}`];
}

export class StandingsScreen {
  /** @param {() => void} play @param {() => void} giveUpName */
  constructor(play, giveUpName) {
    this.giveUpName = giveUpName;
    /** @type {Tournament} */
    this.state = /** @type {any} */ (null);
    this.hasLeftGame = false;
    this.title = element("h1");
    this.name = element("p");
    this.lines = [element("p", "dim"), element("h2"), element("p")];
    this.playButton = button("", play, "suggested");
    this.table = element("table");
  }

  /** @param {Tournament} state @param {boolean} hasLeftGame */
  show(state, hasLeftGame) {
    const isFirst = !this.state;
    this.state = state;
    this.hasLeftGame = hasLeftGame;
    if (!isFirst) return this.update();
    showColumn(this, () => {
      this.update();
      return [
        this.name,
        set(element("div", "round stack", ...this.lines), { role: "status" }),
        this.playButton,
        this.table,
        element("p", "dim", _("The tie-break is in brackets.")),
        button(_("Change the Name"), () => this.confirmChange()),
      ];
    });
    scrollTo(0, 0);
  }

  confirmChange() {
    const { name } = findEntrant(this.state, this.state.player);
    openDialog(
      _("Change the Name"),
      element("p", "", _("%s stays in the tournament, and can use another phone.", name)),
      button(_("Give Up the Name"), this.giveUpName, "suggested"),
      button(_("Cancel"), () => {}),
    );
  }

  update() {
    const { state } = this;
    const { pair, round, rounds } = state;
    const lines = [round > 0 ? _("Round %u of %u", round, rounds) : "", ...wordRound(state)];
    write(this.title, wordTitle(state));
    write(this.name, _("You are %s.", findEntrant(state, state.player).name));
    lines.forEach((line, i) => write(this.lines[i], line));
    write(this.playButton, this.hasLeftGame ? _("Back to the Game") : _("Play"));
    this.playButton.hidden = !(pair && pair.game && !pair.result);
    this.table.hidden = round === 0;
    this.showTable();
  }

  showTable() {
    const { players, player, finished } = this.state;
    const heading = (/** @type {string} */ text) => set(element("th", "", text), { scope: "col" });
    const rows = players.map(({ id, rank, name, points, tie_break }) => {
      const row = element(
        "tr",
        "",
        element("td", "", String(rank)),
        set(element("th", "", isolate(name)), { scope: "row" }),
        element(
          "td",
          "",
          wordPoints(points),
          element("span", "dim", ` (${wordPoints(tie_break)})`),
        ),
      );
      return id === player ? set(row, { "aria-current": "true" }) : row;
    });
    fill(
      this.table,
      element("caption", "", finished ? _("Final Standings") : _("Standings")),
      element("tr", "dim", ...["#", _("Name"), _("Points")].map(heading)),
      ...rows,
    );
  }
}
