/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "learn/igi-goal.h"

#include "coach/igi-captures.h"
#include "coach/igi-coach-search.h"
#include "coach/igi-laps.h"
#include "coach/igi-lookahead.h"
#include "rules/igi-notation.h"
#include "search/igi-level.h"

/* Wins are proved on the main thread, so they must be short. */
enum
{
  MAX_MOVES_TO_WIN = 4
};

typedef enum
{
  TAKES_NOTHING,
  TAKES_PIT,
  TAKES_PITS,
  TAKES_NUMBER,
  MAY_TAKE_NUMBER,
} Argument;

typedef struct
{
  const char *name;
  IgiGoalFamily family;
  IgiGoalKind kind;
  Argument argument;
  int max_number;
} GoalForm;

static const GoalForm forms[] = {
  { "pits", IGI_FAMILY_SET, IGI_GOAL_PITS, TAKES_PITS, 0 },
  { "own", IGI_FAMILY_SET, IGI_GOAL_OWN, TAKES_NOTHING, 0 },
  { "inner", IGI_FAMILY_SET, IGI_GOAL_INNER, TAKES_NOTHING, 0 },
  { "outer", IGI_FAMILY_SET, IGI_GOAL_OUTER, TAKES_NOTHING, 0 },
  { "opponent", IGI_FAMILY_SET, IGI_GOAL_OPPONENT, TAKES_NOTHING, 0 },
  { "next", IGI_FAMILY_SET, IGI_GOAL_NEXT, TAKES_PIT, 0 },
  { "facing", IGI_FAMILY_SET, IGI_GOAL_FACING, TAKES_PIT, 0 },
  { "playable", IGI_FAMILY_SET, IGI_GOAL_PLAYABLE, TAKES_NOTHING, 0 },
  { "landing", IGI_FAMILY_SET, IGI_GOAL_LANDING, MAY_TAKE_NUMBER, IGI_MAX_LAPS },
  { "edible", IGI_FAMILY_SET, IGI_GOAL_CAPTURABLE, TAKES_NOTHING, 0 },
  { "danger", IGI_FAMILY_SET, IGI_GOAL_DANGER, TAKES_NOTHING, 0 },
  { "reverse", IGI_FAMILY_SET, IGI_GOAL_REVERSE_PITS, TAKES_NOTHING, 0 },
  { "seeds", IGI_FAMILY_QUANTITY, IGI_GOAL_SEEDS, TAKES_PITS, 0 },
  { "own-seeds", IGI_FAMILY_QUANTITY, IGI_GOAL_OWN_SEEDS, TAKES_NOTHING, 0 },
  { "all-seeds", IGI_FAMILY_QUANTITY, IGI_GOAL_ALL_SEEDS, TAKES_NOTHING, 0 },
  { "eaten", IGI_FAMILY_QUANTITY, IGI_GOAL_CAPTURED, TAKES_NOTHING, 0 },
  { "laps", IGI_FAMILY_QUANTITY, IGI_GOAL_LAP_COUNT, TAKES_NOTHING, 0 },
  { "any", IGI_FAMILY_AIM, IGI_GOAL_ANY, TAKES_NOTHING, 0 },
  { "land", IGI_FAMILY_AIM, IGI_GOAL_LAND, TAKES_PIT, 0 },
  { "stop", IGI_FAMILY_AIM, IGI_GOAL_STOP, TAKES_PIT, 0 },
  { "laps", IGI_FAMILY_AIM, IGI_GOAL_LAPS, TAKES_NUMBER, IGI_MAX_LAPS },
  { "single-lap", IGI_FAMILY_AIM, IGI_GOAL_SINGLE_LAP, TAKES_NOTHING, 0 },
  { "eat", IGI_FAMILY_AIM, IGI_GOAL_CAPTURE, MAY_TAKE_NUMBER, G_MAXUINT8 },
  { "eat-most", IGI_FAMILY_AIM, IGI_GOAL_CAPTURE_MOST, TAKES_NOTHING, 0 },
  { "meals", IGI_FAMILY_AIM, IGI_GOAL_CAPTURES, TAKES_NUMBER, IGI_MAX_CAPTURES },
  { "reverse", IGI_FAMILY_AIM, IGI_GOAL_REVERSE, TAKES_NOTHING, 0 },
  { "safe", IGI_FAMILY_AIM, IGI_GOAL_SAFE, TAKES_NOTHING, 0 },
  { "trap", IGI_FAMILY_AIM, IGI_GOAL_TRAP, TAKES_NOTHING, 0 },
  { "win", IGI_FAMILY_AIM, IGI_GOAL_WIN, TAKES_NUMBER, MAX_MOVES_TO_WIN },
  { "beat", IGI_FAMILY_AIM, IGI_GOAL_BEAT, TAKES_NUMBER, IGI_LEVEL_STRONGEST },
};

char *
igi_normalize_space (const char *text)
{
  g_auto (GStrv) words = g_strsplit_set (text, " \t\r\n", -1);
  GString *normal = g_string_new (NULL);

  for (char **word = words; *word != NULL; word++)
    if (**word != '\0')
      g_string_append_printf (normal, "%s%s", normal->len > 0 ? " " : "", *word);
  return g_string_free_and_steal (normal);
}

gboolean
igi_parse_pits (const char *text, IgiRules rules, IgiPitSet *pits, GError **error)
{
  g_autofree char *normal = igi_normalize_space (text);
  g_auto (GStrv) names = g_strsplit (normal, " ", -1);

  *pits = 0;
  for (char **name = names; *name != NULL; name++)
    {
      IgiPit pit = igi_pit_parse (rules, *name);

      if (pit == IGI_NO_PIT)
        {
          g_set_error (error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, "“%s” is not a pit",
                       *name);
          return FALSE;
        }
      *pits |= igi_pit_bit (pit);
    }
  return TRUE;
}

static gboolean
refuse_argument (const GoalForm *form, const char *expected, GError **error)
{
  g_set_error (error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, "“%s” takes %s", form->name,
               expected);
  return FALSE;
}

static gboolean
parse_argument (
    const GoalForm *form, const char *text, IgiRules rules, IgiGoal *goal, GError **error)
{
  g_autofree char *range = NULL;
  gint64 number;

  switch (form->argument)
    {
    case TAKES_NOTHING:
      return *text == '\0' || refuse_argument (form, "nothing after it", error);
    case TAKES_PIT:
      goal->pits = igi_pit_bit (igi_pit_parse (rules, text));
      return goal->pits != 0 || refuse_argument (form, "one pit", error);
    case TAKES_PITS:
      return igi_parse_pits (text, rules, &goal->pits, error) &&
             (goal->pits != 0 || refuse_argument (form, "one pit or more", error));
    case MAY_TAKE_NUMBER:
      if (*text == '\0')
        return TRUE;
      break;
    case TAKES_NUMBER:
      break;
    }

  range = g_strdup_printf ("a number from 1 to %d", form->max_number);
  if (!g_ascii_string_to_signed (text, 10, 1, form->max_number, &number, NULL))
    return refuse_argument (form, range, error);
  goal->number = (int) number;
  return TRUE;
}

gboolean
igi_goal_parse (
    const char *text, IgiGoalFamily family, IgiRules rules, IgiGoal *goal, GError **error)
{
  static const char *const family_names[] = { "a set of pits", "a quantity", "an aim" };
  g_autofree char *normal = igi_normalize_space (text);
  g_auto (GStrv) parts = g_strsplit (normal, " ", 2);

  for (guint i = 0; i < G_N_ELEMENTS (forms) && parts[0] != NULL; i++)
    if (forms[i].family == family && g_str_equal (forms[i].name, parts[0]))
      {
        *goal = (IgiGoal){ .kind = forms[i].kind };
        return parse_argument (&forms[i], parts[1] != NULL ? parts[1] : "", rules, goal, error);
      }
  g_set_error (error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, "“%s” is not %s", normal,
               family_names[family]);
  return FALSE;
}

gboolean
igi_goal_needs_move (const IgiGoal *goal)
{
  return goal->kind == IGI_GOAL_LANDING || goal->kind == IGI_GOAL_CAPTURED ||
         goal->kind == IGI_GOAL_LAP_COUNT;
}

static IgiPitSet
first_places (IgiSide side, int count)
{
  return ((UINT32_C (1) << count) - 1) << igi_pit_in_ring (side, 0);
}

static IgiPitSet
pits_of (IgiRules rules, IgiSide side)
{
  return first_places (side, 2 * igi_rules_columns (rules));
}

/* Lap 0 stands for the last. */
static IgiPitSet
find_landing (const IgiPosition *position, const IgiMove *move, guint lap)
{
  g_autoptr (GArray) laps = igi_list_laps (position, move);

  if (lap > laps->len)
    return 0;
  return igi_pit_bit (g_array_index (laps, IgiLap, (lap > 0 ? lap : laps->len) - 1).last_pit);
}

IgiPitSet
igi_goal_find_pits (const IgiGoal *goal, const IgiPosition *position, const IgiMove *move)
{
  IgiRules rules = position->rules;
  IgiPitSet outer = first_places (position->side, igi_rules_columns (rules));
  int direction = rules & IGI_RULES_CLOCKWISE ? -1 : 1;

  switch (goal->kind)
    {
    case IGI_GOAL_PITS:
      return goal->pits;
    case IGI_GOAL_OWN:
      return pits_of (rules, position->side);
    case IGI_GOAL_INNER:
      return pits_of (rules, position->side) & ~outer;
    case IGI_GOAL_OUTER:
      return outer;
    case IGI_GOAL_OPPONENT:
      return pits_of (rules, igi_side_other (position->side));
    case IGI_GOAL_NEXT:
      return igi_pit_bit (igi_pit_advance (rules, igi_first_pit (goal->pits), direction));
    case IGI_GOAL_FACING:
      return igi_facing_pits (rules, igi_first_pit (goal->pits));
    case IGI_GOAL_PLAYABLE:
      return igi_position_playable_pits (position);
    case IGI_GOAL_LANDING:
      return find_landing (position, move, goal->number);
    case IGI_GOAL_CAPTURABLE:
      return igi_find_capturable (position, igi_side_other (position->side));
    case IGI_GOAL_DANGER:
      return igi_find_danger (position);
    case IGI_GOAL_REVERSE_PITS:
      return igi_pit_reverse_set (rules) & pits_of (rules, position->side);
    default:
      g_return_val_if_reached (0);
    }
}

IgiPitSet
igi_goal_find_counted (const IgiGoal *goal, const IgiPosition *position)
{
  if (goal->kind == IGI_GOAL_OWN_SEEDS)
    return pits_of (position->rules, position->side);
  if (goal->kind == IGI_GOAL_ALL_SEEDS)
    return pits_of (position->rules, IGI_SOUTH) | pits_of (position->rules, IGI_NORTH);
  return goal->pits;
}

int
igi_goal_count (const IgiGoal *goal, const IgiPosition *position, const IgiMove *move)
{
  if (goal->kind == IGI_GOAL_CAPTURED)
    return igi_report_move (position, move).captured;
  if (goal->kind == IGI_GOAL_LAP_COUNT)
    return igi_report_move (position, move).laps;
  return igi_count_seeds (position, igi_goal_find_counted (goal, position));
}

static gboolean
reverses (const IgiMove *move)
{
  for (int i = 0; i < move->n_choices; i++)
    if (move->choices[i].kind == IGI_CHOICE_REVERSE)
      return TRUE;
  return FALSE;
}

static gboolean
any_leads_to (const GArray *moves, const IgiPosition *position, const IgiPosition *wanted)
{
  for (guint i = 0; i < moves->len; i++)
    {
      IgiPosition after;

      if (igi_move_play (&g_array_index (moves, IgiMove, i), position, &after) == IGI_FAULT_NONE &&
          igi_position_equal (&after, wanted))
        return TRUE;
    }
  return FALSE;
}

gboolean
igi_goal_accepts (const IgiGoal *goal, const IgiPosition *position, const IgiMove *move)
{
  IgiMoveReport report = igi_report_move (position, move);
  IgiResult result = igi_position_result (&report.after);
  IgiMove reply;

  switch (goal->kind)
    {
    case IGI_GOAL_LAND:
      return find_landing (position, move, 1) == goal->pits;
    case IGI_GOAL_STOP:
      return igi_pit_bit (report.last_pit) == goal->pits;
    case IGI_GOAL_LAPS:
      return report.laps >= goal->number;
    case IGI_GOAL_SINGLE_LAP:
      return report.laps == 1;
    case IGI_GOAL_CAPTURE:
      return report.captured >= MAX (goal->number, 1);
    case IGI_GOAL_CAPTURE_MOST:
      return report.captured > 0 && report.captured == igi_find_biggest_capture (position).seeds;
    case IGI_GOAL_CAPTURES:
      return report.n_captures >= goal->number;
    case IGI_GOAL_REVERSE:
      return reverses (move);
    case IGI_GOAL_SAFE:
      return igi_find_biggest_capture (&report.after).seeds == 0;
    case IGI_GOAL_TRAP:
      if (result != IGI_RESULT_NONE)
        return result == igi_result_win_for (position->side);
      return igi_find_safest_move (&report.after, &reply) > 0;
    case IGI_GOAL_WIN:
      if (result != IGI_RESULT_NONE)
        return result == igi_result_win_for (position->side);
      return igi_find_longest_defence (&report.after, goal->number - 1, &reply) > 0;
    case IGI_GOAL_ANY:
    case IGI_GOAL_BEAT:
      return TRUE;
    case IGI_GOAL_BETTER:
      return result == igi_result_win_for (position->side) ||
             any_leads_to (goal->moves, position, &report.after);
    default:
      g_return_val_if_reached (FALSE);
    }
}

gboolean
igi_goal_find_move (const IgiGoal *goal, const IgiPosition *position, IgiMove *move)
{
  g_autoptr (GArray) moves = NULL;
  int fewest_drops = G_MAXINT;

  if (goal->kind == IGI_GOAL_WIN)
    return igi_find_forced_win (position, goal->number, move) > 0;
  if (goal->kind == IGI_GOAL_BETTER)
    {
      *move = g_array_index (goal->moves, IgiMove, 0);
      return TRUE;
    }
  if (goal->kind == IGI_GOAL_BEAT)
    {
      *move = igi_find_quick_move (position);
      return TRUE;
    }

  moves = igi_list_moves (position);
  for (guint i = 0; i < moves->len; i++)
    {
      const IgiMove *candidate = &g_array_index (moves, IgiMove, i);
      IgiMoveReport report = igi_report_move (position, candidate);

      if (report.drops < fewest_drops && igi_goal_accepts (goal, position, candidate))
        {
          *move = *candidate;
          fewest_drops = report.drops;
        }
    }
  return fewest_drops < G_MAXINT;
}

/* The reply that shows a move to be worse than @best, if one does: it wins, or captures more. */
static gboolean
find_punishment (const IgiPosition *before,
                 const IgiMove *best,
                 const IgiPosition *after,
                 IgiMove *reply)
{
  IgiPosition better;
  IgiCaptureMove capture;

  if (igi_find_forced_win (after, 1, reply) > 0)
    return TRUE;
  igi_move_play (best, before, &better);
  capture = igi_find_biggest_capture (after);
  *reply = capture.move;
  return capture.seeds > igi_find_biggest_capture (&better).seeds;
}

gboolean
igi_goal_find_reply (const IgiGoal *goal,
                     const IgiPosition *position,
                     const IgiMove *move,
                     IgiMove *reply)
{
  IgiPosition after = igi_report_move (position, move).after;
  IgiCaptureMove capture;

  if (igi_position_result (&after) != IGI_RESULT_NONE)
    return FALSE;

  switch (goal->kind)
    {
    case IGI_GOAL_SAFE:
      capture = igi_find_biggest_capture (&after);
      *reply = capture.move;
      return capture.seeds > 0;
    case IGI_GOAL_TRAP:
      igi_find_safest_move (&after, reply);
      return TRUE;
    case IGI_GOAL_WIN:
      igi_find_longest_defence (&after, goal->number - 1, reply);
      return TRUE;
    case IGI_GOAL_BETTER:
      return !igi_goal_accepts (goal, position, move) &&
             find_punishment (position, &g_array_index (goal->moves, IgiMove, 0), &after, reply);
    default:
      return FALSE;
    }
}
