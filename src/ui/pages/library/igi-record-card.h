/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Games won, drawn and lost against each level that has been played. Hidden while there are none.
 */

#pragma once

#include <adwaita.h>

#include "store/igi-library.h"

G_BEGIN_DECLS

GtkWidget *igi_record_card_new (IgiLibrary *library);

G_END_DECLS
