// SPDX-License-Identifier: GPL-3.0-or-later
// Paints the grain of the board's wood, over the colour that the style sheet gives it.

import { chance } from "./heap.js";

const LENGTH = 900;
const WIDTH = 520;

/** @type {(canvas: HTMLCanvasElement, upright: boolean) => void} */
export function paintGrain(canvas, upright) {
  [canvas.width, canvas.height] = upright ? [WIDTH, LENGTH] : [LENGTH, WIDTH];
  const pen = canvas.getContext("2d");
  if (!pen) return;
  if (upright) pen.transform(0, 1, 1, 0, 0, 0);
  for (let y = -30; y < WIDTH + 30; y += 2) {
    pen.beginPath();
    for (let x = 0; x <= LENGTH; x += 20) {
      pen.lineTo(x, y + 9 * Math.sin(x / 170 + y / 90) + 3 * Math.sin(x / 53 - y / 37));
    }
    pen.strokeStyle = chance(y, 1) < 0.6 ? "#4a220a" : "#f0bd7c";
    pen.globalAlpha = 0.03 + 0.17 * chance(y, 2) ** 2;
    pen.lineWidth = 1 + 5 * chance(y, 3) ** 3;
    pen.stroke();
  }
}
