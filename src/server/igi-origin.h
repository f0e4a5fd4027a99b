/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The earlier names, which tests/fuzz/fuzz-network.c uses. */

#pragma once

#include "server/igi-rate-limiter.h"

#define IgiOrigin IgiClientAddress
#define igi_origin_read_forwarded igi_client_address_read_forwarded
