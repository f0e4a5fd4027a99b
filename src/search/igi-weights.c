/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/igi-network.h"

static const IgiNetwork standard = {
#include "standard.inc"
};

static const IgiNetwork traditional = {
#include "traditional.inc"
};

/* The other mixes of options go by reverse, since it alone changes the features. */
const IgiNetwork *
igi_network_for_rules (IgiRules rules)
{
  if (igi_rules_is_tsoro (rules))
    return NULL;
  return rules & IGI_RULES_REVERSE ? &traditional : &standard;
}
