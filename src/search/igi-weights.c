#include "search/igi-network.h"

static const IgiNetwork standard = {
#include "networks/standard.inc"
};

const IgiNetwork *
igi_network_for_rules (IgiRules rules)
{
  return igi_rules_is_tsoro (rules) ? NULL : &standard;
}
