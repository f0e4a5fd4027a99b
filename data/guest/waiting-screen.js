// SPDX-License-Identifier: GPL-3.0-or-later
// A game that has no second player yet: the invitation to pass on, or the wait for a pairing.

import { go, isPrivate, linkTo } from "./address.js";
import { requestWithRetries } from "./api.js";
import { button, element, set } from "./dom.js";
import { showCard } from "./frame.js";
import { _ } from "./language.js";
import { parsePosition } from "./position.js";
import { showRules } from "./rules.js";
import { describeGame } from "./terms.js";
import { forget, listCancelled } from "./tickets.js";

/** @type {(link: string, message: string) => import("./dom.js").Child[]} The ways to pass it on. */
export function linkTools(link, message) {
  const field = set(element("input", "link"), {
    readonly: "",
    value: link,
    "aria-label": _("Code or Link"),
  });
  const copy = button(_("Copy Link"), () => {
    field.select();
    // navigator.clipboard needs https.
    if (document.execCommand("copy")) copy.textContent = _("Link copied");
  });
  // A dialog would close before its answer was read.
  copy.addEventListener("click", (event) => event.stopPropagation());
  const share = set(element("a", "button suggested", _("Share on WhatsApp")), {
    href: `https://wa.me/?text=${encodeURIComponent(message)}`,
    target: "_blank",
    rel: "noreferrer",
  });
  return [
    field,
    isPrivate(location.hostname) && element("p", "dim", _("Same network only")),
    share,
    set(copy, { "aria-live": "polite" }),
  ];
}

/** @param {string} code */
function invitation(code) {
  const link = linkTo(code);
  const message = isPrivate(location.hostname)
    ? _("Play Igisoro with me! We must be on the same network. %s", link)
    : _("Play Igisoro with me! %s", link);
  return [
    element("h2", "", _("Waiting for your friend")),
    element(
      "p",
      "dim",
      _("Give your friend this code or the link. The game starts when they join."),
    ),
    set(element("p", "code", code), { translate: "no" }),
    ...linkTools(link, message),
  ];
}

/** Goes on whatever the screen shows. @param {import("./tickets.js").Ticket} ticket */
async function withdraw(ticket) {
  const { signal } = new AbortController();
  const { code, token } = ticket;
  /** @type {(path: string, method?: string) => Promise<any>} */
  const ask = (path, method) => requestWithRetries(signal, `games/${path}`, { method, token });
  try {
    await ask(code, "DELETE").catch(async (refusal) => {
      if (refusal.code !== "started") return;
      // Somebody was seated before the server heard, and must not wait for a player who has gone.
      const { next } = await ask(code);
      await ask(`${next || code}/resign`, "POST");
    });
  } catch {
    // That game has ended by itself.
  }
  forget(ticket);
}

/** Those that were made offline, on a page that has since been closed. */
export const sendCancellations = () => listCancelled().forEach(withdraw);

/** @param {import("./session.js").Session} session */
export function showWaiting(session) {
  const { ticket, state } = session;
  const { rules } = parsePosition(state.position);
  // Leaving closes the stream, and the server pairs only a player who is connected.
  const cancel = () => {
    session.remember({ cancelled: true });
    go("./", null, true);
    withdraw(ticket);
  };
  showCard(() => [
    ...(ticket.pairing
      ? [
          element("h2", "", _("Looking for a player")),
          element("p", "", _("The game starts when someone chooses the same rules.")),
        ]
      : invitation(ticket.code)),
    describeGame(state),
    !!ticket.pairing && element("div", "busy"),
    element(
      "div",
      "row",
      button(_("How to Play"), () => showRules(rules, state)),
      button(_("Cancel"), cancel),
    ),
  ]);
}
