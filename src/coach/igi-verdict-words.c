/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "coach/igi-move-words.h"
#include "coach/igi-verdict.h"

static char *
word_missed_last_move (const char *name)
{
  if (name == NULL)
    return g_strdup (_ ("You could have won at once."));
  /* Translators: %s is a player's name. */
  return g_strdup_printf (_ ("%s could have won at once."), name);
}

static char *
word_missed_win (const char *name, int moves)
{
  if (name == NULL)
    return g_strdup_printf (
        ngettext ("You could have won in %d move.", "You could have won in %d moves.", moves),
        moves);
  /* Translators: %s is a player's name. */
  return g_strdup_printf (
      ngettext ("%s could have won in %d move.", "%s could have won in %d moves.", moves), name,
      moves);
}

static char *
word_allowed_last_move (const char *name)
{
  if (name == NULL)
    return g_strdup (_ ("This let the other player win at once."));
  /* Translators: %s is a player's name. */
  return g_strdup_printf (_ ("%s let the other player win at once."), name);
}

static char *
word_allowed_win (const char *name, int moves)
{
  if (name == NULL)
    return g_strdup_printf (ngettext ("This let the other player win in %d move.",
                                      "This let the other player win in %d moves.", moves),
                            moves);
  /* Translators: %s is a player's name. */
  return g_strdup_printf (ngettext ("%s let the other player win in %d move.",
                                    "%s let the other player win in %d moves.", moves),
                          name, moves);
}

static char *
word_missed_capture (const char *name, int seeds)
{
  if (name == NULL)
    return g_strdup_printf (
        ngettext ("You could have eaten %d seed.", "You could have eaten %d seeds.", seeds), seeds);
  /* Translators: %s is a player's name. */
  return g_strdup_printf (
      ngettext ("%s could have eaten %d seed.", "%s could have eaten %d seeds.", seeds), name,
      seeds);
}

static char *
word_allowed_capture (const char *name, int seeds)
{
  if (name == NULL)
    return g_strdup_printf (ngettext ("This let the other player eat %d seed.",
                                      "This let the other player eat %d seeds.", seeds),
                            seeds);
  /* Translators: %s is a player's name. */
  return g_strdup_printf (ngettext ("%s let the other player eat %d seed.",
                                    "%s let the other player eat %d seeds.", seeds),
                          name, seeds);
}

static char *
word_allowed_trap (const char *name, int seeds)
{
  if (name == NULL)
    return g_strdup_printf (ngettext ("This let the other player set a trap for %d seed.",
                                      "This let the other player set a trap for %d seeds.", seeds),
                            seeds);
  /* Translators: %s is a player's name. */
  return g_strdup_printf (ngettext ("%s let the other player set a trap for %d seed.",
                                    "%s let the other player set a trap for %d seeds.", seeds),
                          name, seeds);
}

static char *
word_missed_trap (const char *name, int seeds)
{
  if (name == NULL)
    return g_strdup_printf (ngettext ("You could have set a trap for %d seed.",
                                      "You could have set a trap for %d seeds.", seeds),
                            seeds);
  /* Translators: %s is a player's name. */
  return g_strdup_printf (ngettext ("%s could have set a trap for %d seed.",
                                    "%s could have set a trap for %d seeds.", seeds),
                          name, seeds);
}

static char *
word_weaker (const char *name)
{
  if (name == NULL)
    return g_strdup (_ ("This made it harder for you to win."));
  /* Translators: %s is a player's name. */
  return g_strdup_printf (_ ("This made it harder for %s to win."), name);
}

static char *
word_flaw (const IgiFlaw *flaw, const char *name)
{
  int count = flaw->count;

  switch (flaw->kind)
    {
    case IGI_FLAW_MISSED_WIN:
      return count == 1 ? word_missed_last_move (name) : word_missed_win (name, count);
    case IGI_FLAW_ALLOWED_WIN:
      return count == 1 ? word_allowed_last_move (name) : word_allowed_win (name, count);
    case IGI_FLAW_MISSED_CAPTURE:
      return word_missed_capture (name, count);
    case IGI_FLAW_ALLOWED_CAPTURE:
      return word_allowed_capture (name, count);
    case IGI_FLAW_ALLOWED_TRAP:
      return word_allowed_trap (name, count);
    case IGI_FLAW_MISSED_TRAP:
      return word_missed_trap (name, count);
    case IGI_FLAW_WEAKER:
    default:
      return word_weaker (name);
    }
}

static char *
word_better_move (const IgiFlaw *flaw, const char *move)
{
  int risk = flaw->better_risk;

  if (flaw->kind == IGI_FLAW_MISSED_WIN || flaw->kind == IGI_FLAW_MISSED_CAPTURE ||
      flaw->kind == IGI_FLAW_MISSED_TRAP)
    /* Translators: follows "You could have…". %s is a move, such as f1. */
    return g_strdup_printf (_ ("The move for that was %s."), move);
  if (flaw->kind != IGI_FLAW_ALLOWED_CAPTURE)
    /* Translators: %s is a move, such as f1. */
    return g_strdup_printf (_ ("%s was better."), move);
  if (risk == 0)
    /* Translators: %s is a move, such as f1. */
    return g_strdup_printf (_ ("%s was safe."), move);

  /* Translators: %s is a move, such as f1. */
  return g_strdup_printf (ngettext ("%s risked only %d seed.", "%s risked only %d seeds.", risk),
                          move, risk);
}

char *
igi_verdict_word (const IgiMoveVerdict *verdict, const IgiPosition *position, const char *name)
{
  g_autofree char *move = NULL;
  g_autofree char *flaw = NULL;
  g_autofree char *better = NULL;

  g_return_val_if_fail (verdict->grade > IGI_GRADE_GOOD, NULL);

  move = igi_word_move (position, &g_array_index (verdict->good_moves, IgiMove, 0));
  flaw = word_flaw (&verdict->flaw, name);
  better = word_better_move (&verdict->flaw, move);
  return g_strjoin (" ", flaw, better, NULL);
}
