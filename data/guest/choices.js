// SPDX-License-Identifier: GPL-3.0-or-later
// The choice of a new game. All but the game itself is folded away, and all is remembered.

import { element, fill, radio, set, write } from "./dom.js";
import { _, ngettext } from "./language.js";
import { load, save } from "./storage.js";
import { MOST_HANDICAP, wordClock, wordGift, wordMatch } from "./terms.js";

/** @typedef {[value: string | number, label: string]} Option */

const MATCHES = [1, 2, 3, 5, 7];
/** Seconds, and the increment. */
const CLOCKS = ["180+2", "300+5", "900+10"];
const HANDICAPS = [1, 2, 3, 4, 6, 8, 12, MOST_HANDICAP];
const LIMITS = { minutes: 180, seconds: 59, increment: 180 };
const SHORTEST_TIME = 10;

/** @typedef {typeof DEFAULTS} Choices */
const DEFAULTS = {
  /** @type {Record<string, string | undefined>} For each game that has a set-up. */
  openings: { standard: "turns", traditional: "kuvuna" },
  handicap: 0,
  match: 0,
  clock: "",
  minutes: 10,
  seconds: 0,
  increment: 0,
};

/** @returns {string} */
const chosenPreset = () => load("preset") || "standard";
/** @returns {Choices} */
const loadChoices = () => ({ ...DEFAULTS, ...load("choices") });

/** @param {string} clock */
function parseClock(clock) {
  const [seconds, increment] = clock.split("+").map(Number);
  return { seconds, increment };
}

/** What to ask of the server. */
export function chosenGame() {
  const preset = chosenPreset();
  const { openings, handicap, match, clock, minutes, seconds, increment } = loadChoices();
  const opening = openings[preset] || "";
  const total = Math.max(SHORTEST_TIME, Math.min(60 * LIMITS.minutes, 60 * minutes + seconds));
  return {
    preset,
    handicap: opening ? handicap : 0,
    terms: {
      arrange: opening.includes("arranged") || undefined,
      opening: opening.includes("kuvuna") ? "kuvuna" : undefined,
      match: match || undefined,
      clock:
        clock === "custom" ? { seconds: total, increment } : clock ? parseClock(clock) : undefined,
    },
  };
}

/** @type {(seeds: number) => string} */
const wordHandicap = (seeds) =>
  seeds > 0 ? wordGift(seeds) : ngettext("You get %d seed", "You get %d seeds", -seeds, -seeds);

function summarize() {
  const { handicap, terms } = chosenGame();
  return [
    terms.arrange && _("Arranged seeds"),
    terms.opening && _("Kuvuna"),
    handicap && wordHandicap(handicap),
    terms.match && wordMatch(terms.match),
    ...(terms.clock ? wordClock(terms.clock) : []),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @type {(name: string, value: unknown, options: Option[], choose: (value: string) => void) => HTMLElement} */
function select(name, value, options, choose) {
  const items = options.map(([id, label]) => set(element("option", "", label), { value: `${id}` }));
  const node = element("select", "", ...items);
  node.value = String(value);
  node.onchange = () => choose(node.value);
  return element("label", "field", name, set(node, { "aria-label": name }));
}

/** @param {(changes: Partial<Choices>) => void} change */
function customTime(change) {
  /** @type {(key: keyof typeof LIMITS, name: string) => HTMLElement} */
  const field = (key, name) => {
    const input = set(element("input"), { type: "number", min: "0", max: `${LIMITS[key]}` });
    input.value = String(loadChoices()[key]);
    const read = () => Math.max(0, Math.min(LIMITS[key], Math.round(+input.value)));
    input.oninput = () => change({ [key]: read() });
    input.onchange = () => (input.value = String(read()));
    return element("label", "field", name, input);
  };
  const fields = [field("minutes", _("Minutes")), field("seconds", _("Seconds"))];
  return element("div", "custom-time", ...fields, field("increment", _("Seconds Added per Move")));
}

/** @param {() => void} onchange */
function optionFields(onchange) {
  const preset = chosenPreset();
  const { openings, handicap, match, clock } = loadChoices();
  const change = (/** @type {Partial<Choices>} */ changes) => {
    save("choices", { ...loadChoices(), ...changes });
    custom.hidden = loadChoices().clock !== "custom";
    onchange();
  };
  const custom = customTime(change);
  custom.hidden = clock !== "custom";

  /** @type {Record<string, Option[]>} */
  const options = {
    opening: [
      ["turns", _("In turns")],
      ["kuvuna", _("Kuvuna")],
      ["arranged", _("Arranged seeds")],
      ["arranged kuvuna", _("Arranged seeds, then kuvuna")],
    ],
    handicap: [...HANDICAPS, ...HANDICAPS.map((n) => -n)].map((n) => [n, wordHandicap(n)]),
    match: MATCHES.map((wins) => [wins, wordMatch(wins)]),
    clock: CLOCKS.map((id) => {
      const { seconds, increment } = parseClock(id);
      return [id, _("%d min + %d s", seconds / 60, increment)];
    }),
  };
  const setup = [
    select(_("Opening"), openings[preset], options.opening, (id) =>
      change({ openings: { ...openings, [preset]: id } }),
    ),
    select(_("Handicap"), handicap, [[0, _("No handicap")], ...options.handicap], (seeds) =>
      change({ handicap: +seeds }),
    ),
    element("p", "dim", _("“Find a Player” uses no handicap.")),
  ];
  return [
    ...(openings[preset] ? setup : []),
    select(_("Match"), match, [[0, _("No End")], ...options.match], (wins) =>
      change({ match: +wins }),
    ),
    select(
      _("Clock"),
      clock,
      [["", _("No Clock")], ...options.clock, ["custom", _("Another Time")]],
      (id) => change({ clock: id }),
    ),
    custom,
  ];
}

/** Outlives a change of language, which builds the fields again. */
let isUnfolded = false;

export function gameFields() {
  /** @type {Record<string, string[]>} */
  const presets = {
    standard: [_("Standard"), _("Igisoro at its simplest: sow, relay and eat.")],
    traditional: [_("Traditional"), _("Igisoro with all three traditional rules.")],
    tsoro: [_("Tsoro"), _("Zimbabwe’s game, on seven columns: win all the seeds.")],
    fuva: [_("Fuva"), _("The Tsoro in which eaten seeds leave the board.")],
  };
  const note = element("p", "dim");
  const chosen = element("small", "dim");
  const fields = element("div", "stack");
  const showSummary = () => write(chosen, summarize());
  const showPreset = () => {
    write(note, (presets[chosenPreset()] || ["", ""])[1]);
    fill(fields, ...optionFields(showSummary));
    showSummary();
  };
  const games = Object.entries(presets).map(([id, [name]]) =>
    radio("preset", name, id === chosenPreset(), () => {
      save("preset", id);
      showPreset();
    }),
  );
  const more = element("details", "", element("summary", "", _("More Options"), chosen), fields);
  more.open = isUnfolded;
  more.ontoggle = () => (isUnfolded = more.open);
  showPreset();
  const legend = element("legend", "", _("Rules"));
  return [element("fieldset", "field", legend, element("div", "presets", ...games), note), more];
}
