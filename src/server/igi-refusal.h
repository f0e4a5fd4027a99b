/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The earlier names, which tests/fuzz/fuzz-network.c uses. */

#pragma once

#include "server/igi-http-error.h"

#define IGI_REFUSAL IGI_HTTP_ERROR
