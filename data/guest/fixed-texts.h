/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The texts of index.html, for xgettext. They are shown when no script runs, and so no language can
 * be chosen: the build writes each in every language. Nothing includes this file. */

/* Translators: what a chat app shows under a game's link. */
N_ ("Come and play Rwanda’s game of seeds.");
N_ ("This game needs JavaScript. Turn it on, or use another browser.");
N_ ("This browser is too old. Update it, or use another phone.");
N_ ("Try Again");
