/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "game/igi-rules-words.h"

#include <glib/gi18n-lib.h>

/* By IgiRules. Every mix is a whole phrase, for the translators. */
static const struct
{
  const char *summary;
  const char *label;
  const char *explanation;
} words[] = {
  [IGI_RULES_STANDARD] = { N_ ("Standard rules"), N_ ("Standard"),
                           N_ ("Igisoro at its simplest: sow, relay and eat.") },
  [IGI_RULES_REVERSE] = { N_ ("With reverse") },
  [IGI_RULES_PASS] = { N_ ("With pass") },
  [IGI_RULES_REVERSE | IGI_RULES_PASS] = { N_ ("With reverse and pass") },
  [IGI_RULES_LAP] = { N_ ("With sowing from the last lap") },
  [IGI_RULES_REVERSE | IGI_RULES_LAP] = { N_ ("With reverse, and sowing from the last lap") },
  [IGI_RULES_PASS | IGI_RULES_LAP] = { N_ ("With pass, and sowing from the last lap") },
  [IGI_RULES_TRADITIONAL] = { N_ ("Traditional rules"), N_ ("Traditional"),
                              N_ ("Igisoro with all three traditional rules.") },
  [IGI_RULES_TSORO] = { N_ ("Tsoro"), N_ ("Tsoro"),
                        N_ ("Zimbabwe’s game, on seven columns: win all the seeds.") },
  [IGI_RULES_TSORO | IGI_RULES_ANTICLOCKWISE] = { N_ ("Tsoro, anticlockwise") },
  [IGI_RULES_TSORO | IGI_RULES_CLOCKWISE] = { N_ ("Tsoro, clockwise") },
  [IGI_RULES_FUVA] = { N_ ("Fuva"), N_ ("Fuva"),
                       N_ ("The Tsoro in which eaten seeds leave the board.") },
};

const char *
igi_rules_get_summary (IgiRules rules)
{
  g_return_val_if_fail (rules < G_N_ELEMENTS (words), NULL);

  return _ (words[rules].summary);
}

const char *
igi_rules_get_label (IgiRules rules)
{
  g_return_val_if_fail (rules < G_N_ELEMENTS (words), NULL);

  return _ (words[rules].label);
}

const char *
igi_rules_get_explanation (IgiRules rules)
{
  g_return_val_if_fail (rules < G_N_ELEMENTS (words), NULL);

  return _ (words[rules].explanation);
}
