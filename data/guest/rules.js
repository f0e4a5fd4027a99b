// SPDX-License-Identifier: GPL-3.0-or-later
// The rules of a game, in words.

import { button, element, openDialog } from "./dom.js";
import { _ } from "./language.js";

/** @import { Child } from "./dom.js" */
/** @import { State } from "./protocol.js" */

/** @param {string[]} rules */
export function wordRules(rules) {
  if (rules.includes("fuva")) return _("Fuva");
  if (rules.includes("cw")) return _("Tsoro, clockwise");
  if (rules.includes("acw")) return _("Tsoro, anticlockwise");
  if (rules.includes("tsoro")) return _("Tsoro");
  return [
    _("Standard rules"),
    _("With reverse"),
    _("With pass"),
    _("With reverse and pass"),
    _("With sowing from the last lap"),
    _("With reverse, and sowing from the last lap"),
    _("With pass, and sowing from the last lap"),
    _("Traditional rules"),
  ][+rules.includes("reverse") + 2 * +rules.includes("pass") + 4 * +rules.includes("lap")];
}

const igisoro = () => [
  _(
    "Lift a pit of yours that has two seeds or more. Sow them one by one, the way the arrows point.",
  ),
  _(
    "If the last seed falls in an empty pit, your turn ends. If it falls among other seeds, lift them all and sow on.",
  ),
  _(
    "But if it falls among seeds in your inner row, and both facing pits have seeds, you eat those two pits and sow their seeds.",
  ),
  _("You win when the other player has no pit with two seeds or more."),
];

const tsoro = () => [
  _("Lift any pit of yours, and sow its seeds one by one. The first move chooses the direction."),
  _(
    "In your outer row: if the last seed falls in an empty pit, your turn ends. If not, lift that pit and sow on.",
  ),
  _(
    "In your inner row: if the facing inner pit is empty, your turn ends. If not, eat both facing pits and sow their seeds.",
  ),
  _("You win when you hold all the seeds."),
];

/** @type {(rules: string[]) => (string | false)[]} */
const options = (rules) => [
  rules.includes("lap")
    ? _(
        "Eaten seeds are sown from where the handful that ate began, not from the turn’s first pit.",
      )
    : _("Eaten seeds are sown from the turn’s first pit."),
  rules.includes("reverse") &&
    _("From a U-turn arrow, you may sow backwards if that handful eats."),
  rules.includes("pass") &&
    _("You may sow on instead of eating, and the seeds that you spare retreat to the outer pit."),
];

const fuva = () => [
  _(
    "Lift a pit of yours that has two seeds or more. Sow them one by one, the way the arrows point.",
  ),
  _("If you have no such pit, move one single seed to the next pit, which must be empty."),
  _(
    "If the last seed falls in an empty pit, your turn ends. If it falls among other seeds, lift them all and sow on.",
  ),
  _(
    "If your turn ends in your inner row, and the facing inner pit has seeds, you eat both facing pits. Their seeds leave the board.",
  ),
  _("You win when the other player has no seeds left, or no move."),
];

/** @type {(rules: string[]) => (string | false)[]} */
function listRules(rules) {
  if (rules[0] === "tsoro") return tsoro();
  if (rules[0] === "fuva") return fuva();
  const texts = igisoro();
  return [...texts.slice(0, -1), ...options(rules), ...texts.slice(-1)];
}

/** @type {(state: State) => (string | false)[]} */
const listSetup = ({ arrange, opening }) => [
  !!arrange &&
    _(
      "Set out your seeds as you like, unseen by the other player. Choose a pit to lift its seeds, then choose pits to put them in.",
    ),
  !!opening &&
    _(
      "Kuvuna: both players sow two moves at the same time, each unseen by the other. These moves never eat.",
    ),
  !!opening &&
    _(
      "Then both sides are shown. The winner of the last game moves first. If there is none, a lot decides.",
    ),
];

/** @type {(title: string | null, texts: (string | false)[]) => Child[]} */
function section(title, texts) {
  const items = texts.flatMap((text) => (text ? element("li", "", text) : []));
  if (items.length === 0) return [];
  return [title && element("h3", "", title), element("ol", "rules", ...items)];
}

function listMarks() {
  const marks = {
    playable: _("You can play this pit."),
    origin: _("The last move began here."),
    stop: _("The last move stopped here."),
    eaten: _("The last move ate these seeds."),
  };
  return [
    ...Object.entries(marks).map(([mark, text]) =>
      element("li", "", element("span", `sample ${mark}`), text),
    ),
    element("li", "", element("span", "icon replay"), _("Replay the Move")),
  ];
}

/** @param {string[]} rules @param {State} state */
export function showRules(rules, state) {
  const setup = section(_("Opening"), listSetup(state));
  const clock = _(
    "Your clock runs in your turn, once the last move has been shown. If it runs out, you lose.",
  );
  openDialog(
    wordRules(rules),
    ...setup,
    ...section(setup.length > 0 ? _("Rules") : null, [...listRules(rules), !!state.clock && clock]),
    element("h3", "", _("Marks on the Board")),
    element("ul", "rules marks", ...listMarks()),
    button(_("Close"), () => {}, "suggested"),
  );
}
