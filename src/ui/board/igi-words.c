/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/board/igi-words.h"

#include <glib/gi18n.h>

#include "coach/igi-captures.h"
#include "rules/igi-notation.h"

char *
igi_words_pit (const IgiPosition *position, IgiPit pit, IgiPitSet hidden)
{
  IgiRules rules = position->rules;
  IgiPit inner = igi_pit_facing_inner (rules, pit);
  IgiPit outer = igi_pit_facing_outer (rules, pit);
  int seeds = position->seeds[pit];

  if (hidden & igi_pit_bit (pit))
    /* Translators: a pit whose seeds are secret, such as "c3, hidden". */
    return g_strdup_printf (_ ("%s, hidden"), igi_pit_name (rules, pit).text);
  if (hidden != 0 || !igi_pit_is_inner (rules, pit))
    /* Translators: a pit for a screen reader, such as "c1, 4 seeds". Keep the name and comma first. */
    return g_strdup_printf (ngettext ("%s, %d seed", "%s, %d seeds", seeds),
                            igi_pit_name (rules, pit).text, seeds);

  /* Translators: such as "c2, 4 seeds, facing c3 with 4 and c4 with 0". Keep the name and comma first. */
  return g_strdup_printf (ngettext ("%s, %d seed, facing %s with %d and %s with %d",
                                    "%s, %d seeds, facing %s with %d and %s with %d", seeds),
                          igi_pit_name (rules, pit).text, seeds, igi_pit_name (rules, inner).text,
                          position->seeds[inner], igi_pit_name (rules, outer).text,
                          position->seeds[outer]);
}

char *
igi_words_drawing (IgiRules rules, const IgiDrawing *drawing, IgiPitSet pits)
{
  g_autoptr (GString) words = g_string_new (NULL);

  for (int from = 0; from < IGI_N_PITS; from++)
    {
      IgiPitSet targets = drawing->arrows[from] & (pits & igi_pit_bit (from) ? G_MAXUINT32 : pits);

      if (drawing->rings & pits & igi_pit_bit (from))
        g_string_append_printf (g_string_append_c (words, ' '), _ ("There is a ring on %s."),
                                igi_pit_name (rules, from).text);
      for (int to = 0; targets != 0 && to < IGI_N_PITS; to++)
        if (targets & igi_pit_bit (to))
          g_string_append_printf (g_string_append_c (words, ' '),
                                  _ ("An arrow goes from %s to %s."),
                                  igi_pit_name (rules, from).text, igi_pit_name (rules, to).text);
    }
  return words->len > 0 ? g_strdup (words->str + 1) : NULL;
}

char *
igi_words_row (const IgiPosition *position, int row)
{
  int columns = igi_rules_columns (position->rules);
  g_autoptr (GString) counts = g_string_new (NULL);

  for (int column = 0; column < columns; column++)
    g_string_append_printf (counts, column == 0 ? "%d" : ", %d",
                            position->seeds[igi_pit_at (position->rules, row, column)]);

  /* Translators: such as "Row 2, from column a to h: 4, 4, 0, 5, 5, 4, 4, 4." */
  return g_strdup_printf (_ ("Row %d, from column a to %c: %s."), row + 1, 'a' + columns - 1,
                          counts->str);
}

char *
igi_words_turn (const char *name)
{
  /* Translators: %s is a player's name. */
  return name != NULL ? g_strdup_printf (_ ("%s’s turn"), name) : g_strdup (_ ("Your turn"));
}

static char *
word_total (const char *name, int seeds)
{
  if (name == NULL)
    return g_strdup_printf (ngettext ("You have %d seed.", "You have %d seeds.", seeds), seeds);
  /* Translators: %s is a player's name, or "Computer". */
  return g_strdup_printf (ngettext ("%s has %d seed.", "%s has %d seeds.", seeds), name, seeds);
}

char *
igi_words_totals (const char *const names[2], const IgiPosition *position)
{
  g_autofree char *south =
      word_total (names[IGI_SOUTH], igi_position_count_seeds (position, IGI_SOUTH));
  g_autofree char *north =
      word_total (names[IGI_NORTH], igi_position_count_seeds (position, IGI_NORTH));

  return g_strjoin (" ", south, north, NULL);
}

static char *
word_store (const char *name, int seeds)
{
  if (name == NULL)
    return g_strdup_printf (ngettext ("You have eaten %d seed.", "You have eaten %d seeds.", seeds),
                            seeds);
  /* Translators: %s is a player's name, or "Computer". The number is for the whole game so far. */
  return g_strdup_printf (ngettext ("%s has eaten %d seed.", "%s has eaten %d seeds.", seeds), name,
                          seeds);
}

char *
igi_words_stores (const char *const names[2], const int stores[2])
{
  g_autofree char *south = word_store (names[IGI_SOUTH], stores[IGI_SOUTH]);
  g_autofree char *north = word_store (names[IGI_NORTH], stores[IGI_NORTH]);

  return g_strjoin (" ", south, north, NULL);
}

static char *
word_lift (const char *name, int seeds, const char *pit)
{
  if (name == NULL)
    return g_strdup_printf (
        ngettext ("You lifted %d seed from %s.", "You lifted %d seeds from %s.", seeds), seeds,
        pit);
  /* Translators: such as "Keza lifted 4 seeds from c2." */
  return g_strdup_printf (
      ngettext ("%s lifted %d seed from %s.", "%s lifted %d seeds from %s.", seeds), name, seeds,
      pit);
}

static char *
word_capture (const char *name, IgiRules rules, IgiPit landing, int seeds)
{
  int column = 'a' + igi_pit_column (rules, landing);

  if (name == NULL)
    return g_strdup_printf (
        ngettext ("You ate %d seed from column %c.", "You ate %d seeds from column %c.", seeds),
        seeds, column);
  /* Translators: such as "Keza ate 7 seeds from column c." */
  return g_strdup_printf (
      ngettext ("%s ate %d seed from column %c.", "%s ate %d seeds from column %c.", seeds), name,
      seeds, column);
}

char *
igi_words_step (const char *name, IgiRules rules, const IgiStep *step)
{
  IgiPitName pit = igi_pit_name (rules, step->pit);

  switch (step->kind)
    {
    case IGI_STEP_LIFT:
      return word_lift (name, step->seeds, pit.text);
    case IGI_STEP_RELAY:
      /* Translators: the last seed fell among others, so all are lifted and sown on. %s is a pit. */
      return g_strdup_printf (ngettext ("Relay: %d seed goes on from %s.",
                                        "Relay: %d seeds go on from %s.", step->seeds),
                              step->seeds, pit.text);
    case IGI_STEP_CAPTURE:
      return word_capture (name, rules, step->pit, step->seeds);
    case IGI_STEP_RETREAT:
      /* Translators: a player chose not to eat (ndahise). Both %s are pits. */
      return g_strdup_printf (_ ("Passed: the seeds of %s retreat to %s."),
                              igi_pit_name (rules, igi_pit_facing_inner (rules, step->pit)).text,
                              igi_pit_name (rules, igi_pit_facing_outer (rules, step->pit)).text);
    case IGI_STEP_DROP:
    case IGI_STEP_CHOICE:
    case IGI_STEP_END:
    default:
      return NULL;
    }
}

static char *
word_captures (const char *name, IgiRules rules, const IgiMoveReport *report)
{
  g_autoptr (GString) columns = g_string_new (NULL);
  int seeds = report->captured;

  for (int i = 0; i < report->n_captures; i++)
    g_string_append_printf (columns, i == 0 ? "%c" : ", %c",
                            'a' + igi_pit_column (rules, report->captures[i].landing));

  if (name == NULL)
    return g_strdup_printf (
        ngettext ("You ate %d seed from columns %s.", "You ate %d seeds from columns %s.", seeds),
        seeds, columns->str);
  /* Translators: such as "Keza ate 12 seeds from columns c, f." */
  return g_strdup_printf (
      ngettext ("%s ate %d seed from columns %s.", "%s ate %d seeds from columns %s.", seeds), name,
      seeds, columns->str);
}

static char *
word_lap_limit (const IgiMoveReport *report)
{
  return g_strdup_printf (ngettext ("The turn ended in %s after %d lap, the most allowed.",
                                    "The turn ended in %s after %d laps, the most allowed.",
                                    report->laps),
                          igi_pit_name (report->after.rules, report->last_pit).text, report->laps);
}

char *
igi_words_move (const char *name, const IgiPosition *before, const IgiMove *move)
{
  IgiPitName first = igi_pit_name (before->rules, move->pit);
  IgiMoveReport report = igi_report_move (before, move);
  IgiPitName last = igi_pit_name (before->rules, report.last_pit);

  if (report.stop == IGI_STOP_LAP_LIMIT)
    return word_lap_limit (&report);
  if (report.n_captures > 1)
    return word_captures (name, before->rules, &report);
  if (report.n_captures == 1)
    return word_capture (name, before->rules, report.captures[0].landing, report.captured);
  if (name == NULL)
    return g_strdup_printf (_ ("You sowed from %s and stopped in %s."), first.text, last.text);
  /* Translators: such as "Keza sowed from c2 and stopped in f1." */
  return g_strdup_printf (_ ("%s sowed from %s and stopped in %s."), name, first.text, last.text);
}

static char *
word_capture_plainly (const char *name, int seeds)
{
  if (name == NULL)
    return g_strdup_printf (ngettext ("You ate %d seed.", "You ate %d seeds.", seeds), seeds);
  /* Translators: such as "Keza ate 7 seeds." */
  return g_strdup_printf (ngettext ("%s ate %d seed.", "%s ate %d seeds.", seeds), name, seeds);
}

char *
igi_words_step_plainly (const char *name, const IgiStep *step)
{
  switch (step->kind)
    {
    case IGI_STEP_LIFT:
      if (name == NULL)
        return g_strdup_printf (
            ngettext ("You lifted %d seed.", "You lifted %d seeds.", step->seeds), step->seeds);
      /* Translators: such as "Keza lifted 4 seeds." */
      return g_strdup_printf (ngettext ("%s lifted %d seed.", "%s lifted %d seeds.", step->seeds),
                              name, step->seeds);
    case IGI_STEP_RELAY:
      return g_strdup (_ ("The last seed landed on seeds, so they all go on."));
    case IGI_STEP_CAPTURE:
      return word_capture_plainly (name, step->seeds);
    case IGI_STEP_RETREAT:
      return g_strdup (_ ("Passed: the facing seeds retreat."));
    case IGI_STEP_DROP:
    case IGI_STEP_CHOICE:
    case IGI_STEP_END:
    default:
      return NULL;
    }
}

char *
igi_words_move_plainly (const char *name, const IgiPosition *before, const IgiMove *move)
{
  IgiMoveReport report = igi_report_move (before, move);

  if (report.captured > 0)
    return word_capture_plainly (name, report.captured);
  if (name == NULL)
    return g_strdup (_ ("You sowed, and ate nothing."));
  /* Translators: %s is a player's name. */
  return g_strdup_printf (_ ("%s sowed, and ate nothing."), name);
}

char *
igi_words_why_captured (const char *name, IgiRules rules, int seeds)
{
  IgiCaptureRule rule = igi_rules_get_variant (rules)->capture;
  bool joins = rule == IGI_CAPTURE_FROM_OCCUPIED_PIT;

  if (rule == IGI_CAPTURE_FROM_EMPTY_PIT && name == NULL)
    return g_strdup_printf (
        ngettext ("Your last seed fell in an empty inner pit and ate the %d seed facing it.",
                  "Your last seed fell in an empty inner pit and ate the %d seeds facing it.",
                  seeds),
        seeds);
  if (rule == IGI_CAPTURE_FROM_EMPTY_PIT)
    /* Translators: %s is a player's name. */
    return g_strdup_printf (
        ngettext ("%s’s last seed fell in an empty inner pit and ate the %d seed facing it.",
                  "%s’s last seed fell in an empty inner pit and ate the %d seeds facing it.",
                  seeds),
        name, seeds);
  if (joins && name == NULL)
    return g_strdup_printf (
        ngettext ("Your last seed landed on seeds and ate the %d seed facing it.",
                  "Your last seed landed on seeds and ate the %d seeds facing it.", seeds),
        seeds);
  if (joins)
    /* Translators: %s is a player's name. */
    return g_strdup_printf (
        ngettext ("%s’s last seed landed on seeds and ate the %d seed facing it.",
                  "%s’s last seed landed on seeds and ate the %d seeds facing it.", seeds),
        name, seeds);
  if (name == NULL)
    return g_strdup_printf (
        ngettext ("Your last seed fell in the inner row and ate the %d seed facing it.",
                  "Your last seed fell in the inner row and ate the %d seeds facing it.", seeds),
        seeds);
  /* Translators: %s is a player's name. */
  return g_strdup_printf (
      ngettext ("%s’s last seed fell in the inner row and ate the %d seed facing it.",
                "%s’s last seed fell in the inner row and ate the %d seeds facing it.", seeds),
      name, seeds);
}

char *
igi_words_why_lost (const char *name, const IgiPosition *position, IgiSide loser)
{
  bool has_seeds = igi_position_count_seeds (position, loser) > 0;

  if (has_seeds && igi_rules_get_variant (position->rules)->moves_single_seeds)
    return name != NULL
               ? g_strdup_printf (_ ("%s has one seed in every pit, so none can move."), name)
               : g_strdup (_ ("You have one seed in every pit, so none can move."));
  if (name == NULL)
    return g_strdup (has_seeds ? _ ("You have only single seeds left, and cannot sow.")
                               : _ ("You have no seeds left."));
  if (has_seeds)
    /* Translators: %s is a player's name. */
    return g_strdup_printf (_ ("%s has only single seeds left, and cannot sow."), name);
  /* Translators: %s is a player's name. */
  return g_strdup_printf (_ ("%s has no seeds left."), name);
}

static char *
word_end (const IgiMoveReport *report)
{
  if (report->stop == IGI_STOP_LAP_LIMIT)
    return word_lap_limit (report);
  return g_strdup_printf (ngettext ("The turn ended in %s after %d lap.",
                                    "The turn ended in %s after %d laps.", report->laps),
                          igi_pit_name (report->after.rules, report->last_pit).text, report->laps);
}

char *
igi_words_move_summary (const char *const names[2],
                        const IgiPosition *before,
                        const IgiMove *move,
                        gboolean tells_turn)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) sentences = NULL;
  IgiTurn turn = igi_turn_begin (before, move->pit);
  IgiMoveReport report = igi_report_move (before, move);
  IgiStep step;

  while (igi_turn_follow (&turn, move, &step))
    {
      if (step.kind == IGI_STEP_LIFT || step.kind == IGI_STEP_CAPTURE ||
          step.kind == IGI_STEP_RETREAT)
        g_strv_builder_take (builder, igi_words_step (names[before->side], before->rules, &step));
      else if (step.kind == IGI_STEP_CHOICE && step.choice != IGI_CHOICE_PASS && turn.clockwise)
        /* Translators: %s is a pit. */
        g_strv_builder_take (builder,
                             g_strdup_printf (_ ("The sowing went clockwise from %s."),
                                              igi_pit_name (before->rules, step.pit).text));
    }

  g_strv_builder_take (builder, word_end (&report));
  g_strv_builder_take (builder, igi_words_totals (names, &report.after));
  if (tells_turn && igi_position_result (&report.after) == IGI_RESULT_NONE)
    g_strv_builder_take (builder, igi_words_turn (names[report.after.side]));

  sentences = g_strv_builder_end (builder);
  return g_strjoinv (" ", sentences);
}
