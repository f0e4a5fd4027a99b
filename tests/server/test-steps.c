/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-draft.h"
#include "server/igi-json.h"
#include "support/igi-test-positions.h"

/* A client that knows only what docs/protocol.md says of steps, with the stepper beside it. */
typedef struct
{
  IgiPosition board;
  int hand;
  IgiTurn turn;
  const IgiMove *move;
} Viewer;

static IgiPit
pit_at (Viewer *viewer, JsonObject *step, guint index)
{
  JsonArray *pits = json_object_get_array_member (step, "pits");

  return igi_pit_parse (viewer->board.rules, json_array_get_string_element (pits, index));
}

static int
take (Viewer *viewer, IgiPit pit)
{
  int seeds = viewer->board.seeds[pit];

  viewer->board.seeds[pit] = 0;
  return seeds;
}

static IgiStep
compare_with_stepper (Viewer *viewer, IgiStepKind kind)
{
  IgiStep step;

  do
    g_assert_true (igi_turn_follow (&viewer->turn, viewer->move, &step));
  while (step.kind == IGI_STEP_CHOICE);
  g_assert_cmpint (step.kind, ==, kind);
  g_assert_cmpint (viewer->hand, ==, viewer->turn.hand);
  g_assert_cmpmem (viewer->board.seeds, IGI_N_PITS, viewer->turn.position.seeds, IGI_N_PITS);
  return step;
}

static void
show_step (JsonArray *steps, guint index, JsonNode *node, gpointer data)
{
  static const char *const stops[] = { "empty-pit", "nothing-facing", "lap-limit", "captured" };
  Viewer *viewer = data;
  JsonObject *step = json_node_get_object (node);
  const char *kind = json_object_get_string_member (step, "kind");
  gint64 seeds = json_object_get_int_member_with_default (step, "seeds", -1);
  IgiPit pit = igi_pit_parse (viewer->board.rules,
                              json_object_get_string_member_with_default (step, "pit", ""));

  if (g_str_equal (kind, "sow"))
    for (guint i = 0; i < json_array_get_length (json_object_get_array_member (step, "pits")); i++)
      {
        viewer->board.seeds[pit_at (viewer, step, i)]++;
        viewer->hand--;
        compare_with_stepper (viewer, IGI_STEP_DROP);
      }
  else if (g_str_equal (kind, "capture"))
    {
      viewer->hand =
          take (viewer, pit_at (viewer, step, 0)) + take (viewer, pit_at (viewer, step, 1));
      g_assert_cmpint (seeds, ==, viewer->hand);
      if (json_object_get_boolean_member_with_default (step, "off", FALSE))
        viewer->hand = 0;
      g_assert_cmpint (compare_with_stepper (viewer, IGI_STEP_CAPTURE).pit, ==, pit);
    }
  else if (g_str_equal (kind, "retreat"))
    {
      g_assert_cmpint (take (viewer, pit_at (viewer, step, 0)), ==, seeds);
      viewer->board.seeds[pit_at (viewer, step, 1)] += seeds;
      compare_with_stepper (viewer, IGI_STEP_RETREAT);
    }
  else if (g_str_equal (kind, "end"))
    {
      IgiStep end = compare_with_stepper (viewer, IGI_STEP_END);

      g_assert_cmpint (end.pit, ==, pit);
      g_assert_cmpstr (json_object_get_string_member (step, "stop"), ==, stops[end.stop]);
    }
  else
    {
      viewer->hand = take (viewer, pit);
      g_assert_cmpint (seeds, ==, viewer->hand);
      compare_with_stepper (viewer, g_str_equal (kind, "lift") ? IGI_STEP_LIFT : IGI_STEP_RELAY);
    }
}

static Viewer
viewer_for (const IgiPosition *position, const IgiMove *move)
{
  return (Viewer){ *position, 0, igi_turn_begin (position, move->pit), move };
}

static void
check_played (const IgiPosition *position, const IgiMove *move)
{
  g_autoptr (JsonObject) reply = igi_played_move_to_json (position, move);
  Viewer viewer = viewer_for (position, move);

  json_array_foreach_element (json_object_get_array_member (reply, "steps"), show_step, &viewer);
  g_assert_cmpint (viewer.turn.phase, ==, IGI_PHASE_ENDED);
  g_assert_cmpstr (json_object_get_string_member (reply, "after"), ==,
                   igi_position_format (&viewer.turn.position).text);
}

static void
check_draft (const IgiPosition *position, const IgiMove *move)
{
  static const char *const kinds[] = { "reverse", "pass", "clockwise" };
  g_autoptr (GArray) answers = g_array_new (FALSE, FALSE, sizeof (gboolean));
  Viewer viewer = viewer_for (position, move);

  for (;;)
    {
      IgiDraft draft = { move->pit, (gboolean *) answers->data, answers->len };
      g_autoptr (JsonObject) reply = NULL;
      JsonObject *choice;
      gboolean departs;
      IgiTurn turn;
      IgiStep step;

      g_assert_cmpint (igi_draft_resume (&draft, position, &turn), ==, IGI_FAULT_NONE);
      reply = igi_draft_to_json (turn);
      json_array_foreach_element (json_object_get_array_member (reply, "steps"), show_step,
                                  &viewer);
      if (!json_object_has_member (reply, "choice"))
        {
          g_assert_cmpint (viewer.turn.phase, ==, IGI_PHASE_ENDED);
          g_assert_cmpstr (json_object_get_string_member (reply, "move"), ==,
                           igi_move_format (position->rules, move).text);
          return;
        }

      choice = json_object_get_object_member (reply, "choice");
      igi_turn_follow (&viewer.turn, move, &step);
      g_assert_cmpint (step.kind, ==, IGI_STEP_CHOICE);
      g_assert_cmpstr (json_object_get_string_member (choice, "kind"), ==, kinds[step.choice]);
      g_assert_cmpstr (json_object_get_string_member (choice, "pit"), ==,
                       igi_pit_name (position->rules, step.pit).text);
      departs = !viewer.turn.offering;
      g_array_append_val (answers, departs);
    }
}

static void
test_every_rule_set (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);

  for (int i = 0; i < 2000; i++)
    {
      IgiPosition position = i % 8 ? igi_test_random_position (rand) : igi_test_random_start (rand);
      IgiMove move = igi_test_random_move (rand, &position);

      check_played (&position, &move);
      check_draft (&position, &move);
    }
}

static void
test_endless_relay (void)
{
  IgiPosition position = igi_test_position (IGI_TEST_ENDLESS_RELAY);
  IgiMove move = igi_test_move (&position, "f1");

  check_played (&position, &move);
  check_draft (&position, &move);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/steps/every-rule-set", test_every_rule_set);
  g_test_add_func ("/steps/endless-relay", test_endless_relay);
  return g_test_run ();
}
