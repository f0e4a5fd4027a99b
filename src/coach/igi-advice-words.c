/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "coach/igi-advice.h"
#include "coach/igi-move-words.h"
#include "rules/igi-notation.h"

char *
igi_advice_word_pit (const IgiAdvice *advice)
{
  /* Translators: a hint. %s is a pit, such as c2. */
  return g_strdup_printf (_ ("Try sowing from %s."),
                          igi_pit_name (advice->position.rules, advice->move.pit).text);
}

static char *
word_win (int moves)
{
  if (moves == 1)
    /* Translators: this and the like are a hint's reasons. Their subject is "this move". */
    return g_strdup (_ ("Wins the game."));
  return g_strdup_printf (ngettext ("Wins in %d move, whatever the other player does.",
                                    "Wins in %d moves, whatever the other player does.", moves),
                          moves);
}

static char *
word_capture (const IgiReason *reason)
{
  int seeds = reason->seeds;

  if (reason->n_columns > 1)
    return g_strdup_printf (
        ngettext ("Eats %d seed from %d columns.", "Eats %d seeds from %d columns.", seeds), seeds,
        reason->n_columns);
  if (reason->relays == 0)
    return g_strdup_printf (
        ngettext ("Eats %d seed in column %c.", "Eats %d seeds in column %c.", seeds), seeds,
        'a' + reason->column);
  if (reason->relays == 1)
    return g_strdup_printf (
        ngettext ("Eats %d seed after one relay.", "Eats %d seeds after one relay.", seeds), seeds);
  if (reason->relays == 2)
    return g_strdup_printf (
        ngettext ("Eats %d seed after two relays.", "Eats %d seeds after two relays.", seeds),
        seeds);
  return g_strdup_printf (
      ngettext ("Eats %d seed after %d relays.", "Eats %d seeds after %d relays.", seeds), seeds,
      reason->relays);
}

static char *
word_reason (const IgiReason *reason)
{
  int seeds = reason->seeds;

  switch (reason->kind)
    {
    case IGI_REASON_WINS:
      return word_win (reason->moves);
    case IGI_REASON_CAPTURES:
      return word_capture (reason);
    case IGI_REASON_ESCAPES:
      return g_strdup_printf (ngettext ("Moves your %d seed in column %c out of danger.",
                                        "Moves your %d seeds in column %c out of danger.", seeds),
                              seeds, 'a' + reason->column);
    case IGI_REASON_ONLY_MOVE:
      return g_strdup (_ ("It is your only move."));
    case IGI_REASON_TRAPS:
      return g_strdup_printf (
          ngettext ("Gets ready to eat at least %d seed, whatever the other player does.",
                    "Gets ready to eat at least %d seeds, whatever the other player does.", seeds),
          seeds);
    case IGI_REASON_THREATENS:
      return g_strdup_printf (
          ngettext ("Gets ready to eat %d seed, unless the other player stops you.",
                    "Gets ready to eat %d seeds, unless the other player stops you.", seeds),
          seeds);
    case IGI_REASON_LOSES_LEAST:
      return g_strdup_printf (ngettext ("Risks %d seed, and no move risks fewer.",
                                        "Risks %d seeds, and no move risks fewer.", seeds),
                              seeds);
    case IGI_REASON_SAFE:
      return g_strdup (_ ("Leaves the other player nothing to eat."));
    case IGI_REASON_CAPTURES_BACK:
      return g_strdup_printf (
          ngettext ("If the other player eats, you can eat at least %d seed back.",
                    "If the other player eats, you can eat at least %d seeds back.", seeds),
          seeds);
    case IGI_REASON_BEST_FOUND:
    default:
      return g_strdup_printf (
          ngettext ("The other player can then eat %d seed, but no other move looks better.",
                    "The other player can then eat %d seeds, but no other move looks better.",
                    seeds),
          seeds);
    }
}

char *
igi_advice_word_reason (const IgiAdvice *advice)
{
  g_autofree char *reason = word_reason (&advice->reason);
  g_autofree char *choices = igi_word_choices (&advice->position, &advice->move);

  return g_strjoin (" ", reason, choices, NULL);
}
