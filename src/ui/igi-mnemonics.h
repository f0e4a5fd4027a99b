/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GTK 4.14 leaves the underscore of a mnemonic in a label's accessible name, so a screen reader is
 * given "_Invite". */

#pragma once

/* Corrects the name of every label that is shown from now on, libadwaita's too. Call it once. It
 * does nothing from GTK 4.18, which is known to be right. */
void igi_mnemonics_correct_names (void);
