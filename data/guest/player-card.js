// SPDX-License-Identifier: GPL-3.0-or-later
// One player's name, wins, seeds, presence and clock.

import { element, fill, set } from "./dom.js";
import { _, isolate, ngettext } from "./language.js";
import { nearSeat } from "./position.js";
import { fullNameOf, scoreOf, winnerOf, wordLevel, wordSeeds } from "./words.js";

/** @type {(state: import("./protocol.js").State, seat: import("./protocol.js").Seat) => Node} */
function showStatus({ present, computer = 0, computer_seat }, seat) {
  if (seat === computer_seat) return element("span", "here", wordLevel(computer));
  return present[seat]
    ? element("span", "here", _("Connected"))
    : element("span", "away", _("Away"));
}

/**
 * `isOver` says that the board has shown the game's end, which then counts in the score.
 * @typedef {{seeds: number, acts: boolean, isOver: boolean, clock?: Node}} Facts
 * @type {(node: HTMLElement, state: import("./protocol.js").State,
 *   seat: import("./protocol.js").Seat, facts: Facts) => void}
 */
export function showPlayer(node, state, seat, { seeds, acts, isOver, clock }) {
  const name = fullNameOf(state, seat);
  const wins = isOver ? scoreOf(state, seat) : state.wins[seat];
  const won = isOver && winnerOf(state) === seat;
  const place = seat === nearSeat(state) ? "near" : "far";
  const winsLabel = ngettext("%d game won", "%d games won", wins, wins);
  node.className = `player ${place} ${won ? "winner" : acts ? "active" : ""}`;
  node.classList.toggle("timed", !!clock);
  fill(
    node,
    element("b", "", name ? isolate(name) : _("You")),
    set(element("span", "wins", `★${wins}`), { role: "img", "aria-label": winsLabel }),
    element(
      "small",
      "",
      wordSeeds(seeds),
      !!name && !state.first_player && showStatus(state, seat),
    ),
    clock || null,
  );
}
