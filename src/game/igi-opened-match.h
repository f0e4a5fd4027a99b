/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "game/igi-local-match.h"

#define IGI_OPENED_MATCH IGI_LOCAL_MATCH
#define igi_opened_match_new igi_local_match_new_at_rest
#define igi_opened_match_resume igi_local_match_resume
