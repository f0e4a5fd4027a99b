// SPDX-License-Identifier: GPL-3.0-or-later
// Keeps the second half of a doubled press from doing whatever has taken the first one's place.

const REPEAT_TIME = 600;
const REPEAT_DISTANCE = 40;

let last = { time: 0, x: 0, y: 0 };
let armed = false;

/** Drops the repeats of the press that is being handled. */
export const dropRepeats = () => void (armed = true);

/** @param {MouseEvent} event */
function filter(event) {
  // A key's click has no place, so its repeat is near wherever the focus has gone.
  const [x, y] = event.detail ? [event.clientX, event.clientY] : [0, 0];
  const time = performance.now();
  armed =
    armed && time - last.time < REPEAT_TIME && Math.hypot(x - last.x, y - last.y) < REPEAT_DISTANCE;
  if (armed) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    last = { time, x, y };
  }
}

addEventListener("click", filter, true);
addEventListener("keydown", ({ key }) => (armed = armed && (key === "Enter" || key === " ")), true);
