// SPDX-License-Identifier: GPL-3.0-or-later
// The rules of a game, in words.

import { button, element, openDialog } from "./dom.js";
import { _ } from "./language.js";

/** @param {string[]} rules */
export function wordRules(rules) {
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

/** @param {string[]} rules */
export function showRules(rules) {
  const texts = rules[0] === "tsoro" ? tsoro() : igisoro();
  const more = rules[0] === "tsoro" ? [] : options(rules);
  const items = [...texts.slice(0, -1), ...more, ...texts.slice(-1)];
  openDialog(
    wordRules(rules),
    element("ol", "rules", ...items.map((text) => text !== false && element("li", "", text))),
    button(_("Close"), () => {}, "suggested"),
  );
}
