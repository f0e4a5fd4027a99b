// SPDX-License-Identifier: GPL-3.0-or-later
// All the page's tests, in one process so that they share a browser.

import "./clocks.js";
import "./double-taps.js";
import "./files.js";
import "./fuva.js";
import "./languages.js";
import "./matches.js";
import "./newcomers.js";
import "./old-browsers.js";
import "./one-phone.js";
import "./playing.js";
import "./poor-links.js";
import "./seats.js";
import "./setup.js";
import "./watching.js";
