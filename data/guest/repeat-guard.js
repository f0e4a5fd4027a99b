// SPDX-License-Identifier: GPL-3.0-or-later
// Keeps the second half of a doubled press from doing whatever has taken the first one's place.
// After a button, a repeat can press only that button again.

const REPEAT_TIME = 600;
const REPEAT_DISTANCE = 40;

let last = { time: -Infinity, x: 0, y: 0 };
/** @type {Element | null} */
let lastButton = null;
let dropsAll = false;

/** Drops every repeat of the press that is being handled. */
export const dropRepeats = () => void (dropsAll = true);

/** @param {MouseEvent} event */
function filter(event) {
  // A key's click has no place, so its repeat is near wherever the focus has gone.
  const [x, y] = event.detail ? [event.clientX, event.clientY] : [0, 0];
  const time = performance.now();
  const button = /** @type {Element} */ (event.target).closest("button.button, .backdrop");
  const isRepeat =
    time - last.time < REPEAT_TIME && Math.hypot(x - last.x, y - last.y) < REPEAT_DISTANCE;
  if (isRepeat && (dropsAll || (lastButton && lastButton !== button))) {
    event.preventDefault();
    event.stopPropagation();
    // A child who drums on the board is still pressing the same thing.
    last.time = time;
  } else {
    last = { time, x, y };
    lastButton = button;
    dropsAll = false;
  }
}

addEventListener("click", filter, true);
addEventListener(
  "keydown",
  ({ key }) => {
    if (key !== "Enter" && key !== " ") last.time = -Infinity;
  },
  true,
);
