/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "game/igi-terms-words.h"

#include <glib/gi18n-lib.h>

void
igi_summary_add (GString *summary, const char *phrase)
{
  if (phrase != NULL && *phrase != '\0')
    g_string_append_printf (summary, "%s%s", summary->len > 0 ? " · " : "", phrase);
}

char *
igi_terms_describe_length (guint wins)
{
  if (wins == 1)
    return g_strdup (_ ("The first win decides"));
  /* Translators: the length of a match. */
  return g_strdup_printf (ngettext ("First to %u win", "First to %u wins", wins), wins);
}

static char *
describe_clock (IgiTimeControl time)
{
  g_autofree char *each = g_strdup_printf ("%u:%02u", time.seconds / 60, time.seconds % 60);

  if (time.increment == 0)
    /* Translators: %s is each player's time, such as 5:00. */
    return g_strdup_printf (_ ("Clock %s"), each);
  /* Translators: each player's time, such as 5:00, and the seconds added after each move. */
  return g_strdup_printf (_ ("Clock %s + %u s"), each, time.increment);
}

char *
igi_terms_describe (const IgiTerms *terms)
{
  g_autofree char *length = terms->wins > 0 ? igi_terms_describe_length (terms->wins) : NULL;
  g_autofree char *clock = terms->time.seconds > 0 ? describe_clock (terms->time) : NULL;
  GString *summary = g_string_new (NULL);

  igi_summary_add (summary, terms->arranges ? _ ("Arranged seeds") : NULL);
  igi_summary_add (summary, terms->kuvuna ? _ ("Kuvuna") : NULL);
  igi_summary_add (summary, length);
  igi_summary_add (summary, clock);
  return g_string_free (summary, FALSE);
}
