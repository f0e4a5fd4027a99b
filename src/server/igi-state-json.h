/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A game's state, as docs/protocol.md defines it. */

#pragma once

#include "server/igi-room.h"

G_BEGIN_DECLS

/* For @seat, which may be IGI_NO_SEAT, with the moves from ply @from on. */
JsonObject *igi_state_to_json (IgiRoom *room, int seat, guint from);

G_END_DECLS
