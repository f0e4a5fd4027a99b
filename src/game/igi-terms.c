/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-terms.h"

#define TAG_OPENING "Opening"
#define TAG_MATCH_LENGTH "MatchLength"
#define TAG_TIME_CONTROL "TimeControl"

/* By "arranges", then by "kuvuna". */
static const char *const opening_names[2][2] = {
  { NULL, "kuvuna" },
  { "kugereka", "kugereka+kuvuna" },
};

gboolean
igi_time_control_is_valid (IgiTimeControl time)
{
  if (time.seconds == 0)
    return time.increment == 0;
  return time.seconds >= IGI_TIME_MIN_SECONDS && time.seconds <= IGI_TIME_MAX_SECONDS &&
         time.increment <= IGI_TIME_MAX_INCREMENT;
}

gboolean
igi_terms_allows_wins (guint wins)
{
  return wins <= 3 || wins == 5 || wins == IGI_MATCH_MAX_WINS;
}

gboolean
igi_terms_equal (const IgiTerms *a, const IgiTerms *b)
{
  return !a->arranges == !b->arranges && !a->kuvuna == !b->kuvuna && a->wins == b->wins &&
         a->time.seconds == b->time.seconds && a->time.increment == b->time.increment;
}

gboolean
igi_terms_are_ordinary (const IgiTerms *terms)
{
  return igi_terms_equal (terms, &(IgiTerms){ 0 });
}

gboolean
igi_terms_need_setup (const IgiTerms *terms)
{
  return terms->arranges || terms->kuvuna;
}

gboolean
igi_rules_open_with_kuvuna (IgiRules rules)
{
  return rules == IGI_RULES_TRADITIONAL;
}

static const char *
get_tag_or_empty (IgiGame *game, const char *name)
{
  const char *value = igi_game_get_tag (game, name);

  return value != NULL ? value : "";
}

static gboolean
parse_number (const char *text, guint *number)
{
  guint64 value = 0;
  gboolean is_number = g_ascii_string_to_unsigned (text, 10, 0, G_MAXINT, &value, NULL);

  *number = (guint) value;
  return is_number;
}

/* "300+5", or "300" with no increment. */
static IgiTimeControl
parse_time_control (const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, "+", 2);
  IgiTimeControl time = { 0 };

  if (parts[0] != NULL && parse_number (parts[0], &time.seconds) &&
      (parts[1] == NULL || parse_number (parts[1], &time.increment)) &&
      igi_time_control_is_valid (time))
    return time;
  return (IgiTimeControl){ 0 };
}

IgiTerms
igi_game_get_terms (IgiGame *game)
{
  IgiTerms terms = { 0 };
  g_autofree char *opening = NULL;
  guint wins;

  g_return_val_if_fail (IGI_IS_GAME (game), terms);

  opening = g_ascii_strdown (get_tag_or_empty (game, TAG_OPENING), -1);
  if (igi_rules_get_variant (igi_game_get_position (game).rules)->offers_setup)
    for (int arranges = 0; arranges < 2; arranges++)
      for (int kuvuna = 0; kuvuna < 2; kuvuna++)
        if (g_strcmp0 (opening, opening_names[arranges][kuvuna]) == 0)
          terms = (IgiTerms){ .arranges = arranges, .kuvuna = kuvuna };

  if (parse_number (get_tag_or_empty (game, TAG_MATCH_LENGTH), &wins) &&
      igi_terms_allows_wins (wins))
    terms.wins = wins;
  terms.time = parse_time_control (get_tag_or_empty (game, TAG_TIME_CONTROL));
  return terms;
}

void
igi_game_set_terms (IgiGame *game, const IgiTerms *terms)
{
  g_autofree char *wins = NULL;
  g_autofree char *time = NULL;

  g_return_if_fail (igi_terms_allows_wins (terms->wins) && igi_time_control_is_valid (terms->time));

  if (terms->wins > 0)
    wins = g_strdup_printf ("%u", terms->wins);
  if (terms->time.seconds > 0)
    time = g_strdup_printf ("%u+%u", terms->time.seconds, terms->time.increment);
  igi_game_set_tag (game, TAG_OPENING, opening_names[!!terms->arranges][!!terms->kuvuna]);
  igi_game_set_tag (game, TAG_MATCH_LENGTH, wins);
  igi_game_set_tag (game, TAG_TIME_CONTROL, time);
}
