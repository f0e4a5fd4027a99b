/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "game/igi-game.h"
