/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-json.h"

#include "game/igi-draft.h"
#include "server/igi-game-record.h"

static const char *const step_kinds[] = {
  [IGI_STEP_LIFT] = "lift",       [IGI_STEP_DROP] = "sow",        [IGI_STEP_RELAY] = "relay",
  [IGI_STEP_CAPTURE] = "capture", [IGI_STEP_RETREAT] = "retreat", [IGI_STEP_END] = "end",
};

static const char *const choice_kinds[] = {
  [IGI_CHOICE_REVERSE] = "reverse",
  [IGI_CHOICE_PASS] = "pass",
  [IGI_CHOICE_CLOCKWISE] = "clockwise",
};

static const char *const stops[] = {
  [IGI_STOP_EMPTY_PIT] = "empty-pit",
  [IGI_STOP_NOTHING_FACING] = "nothing-facing",
  [IGI_STOP_LAP_LIMIT] = "lap-limit",
  [IGI_STOP_CAPTURED] = "captured",
};

typedef struct
{
  IgiRules rules;
  JsonArray *steps;
  JsonArray *sown; /* the pits of the last step, if it is a "sow" */
} Writer;

void
igi_json_set_text (JsonObject *object, const char *member, const char *text)
{
  if (text != NULL)
    json_object_set_string_member (object, member, text);
  else
    json_object_set_null_member (object, member);
}

void
igi_json_set_position (JsonObject *object, const char *member, const IgiPosition *position)
{
  json_object_set_string_member (object, member, igi_position_format (position).text);
}

JsonArray *
igi_json_add_array (JsonObject *object, const char *member)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (object, member, array);
  return array;
}

static void
add_pit (Writer *writer, JsonArray *pits, IgiPit pit)
{
  json_array_add_string_element (pits, igi_pit_name (writer->rules, pit).text);
}

static JsonObject *
begin_step (Writer *writer, IgiStepKind kind)
{
  JsonObject *object = json_object_new ();

  igi_json_set_text (object, "kind", step_kinds[kind]);
  json_array_add_object_element (writer->steps, object);
  writer->sown = NULL;
  return object;
}

static void
write_step (Writer *writer, const IgiStep *step)
{
  JsonObject *object;

  if (step->kind == IGI_STEP_CHOICE)
    return;
  if (step->kind == IGI_STEP_DROP)
    {
      if (writer->sown == NULL)
        {
          object = begin_step (writer, step->kind);
          writer->sown = igi_json_add_array (object, "pits");
        }
      add_pit (writer, writer->sown, step->pit);
      return;
    }

  object = begin_step (writer, step->kind);
  if (step->kind != IGI_STEP_RETREAT)
    igi_json_set_text (object, "pit", igi_pit_name (writer->rules, step->pit).text);
  if (step->kind == IGI_STEP_CAPTURE || step->kind == IGI_STEP_RETREAT)
    {
      JsonArray *pits = igi_json_add_array (object, "pits");

      add_pit (writer, pits, igi_pit_facing_inner (writer->rules, step->pit));
      add_pit (writer, pits, igi_pit_facing_outer (writer->rules, step->pit));
    }
  if (step->kind == IGI_STEP_END)
    igi_json_set_text (object, "stop", stops[step->stop]);
  else
    json_object_set_int_member (object, "seeds", step->seeds);
}

static JsonObject *
choice_to_json (const IgiTurn *turn)
{
  JsonObject *choice = json_object_new ();

  igi_json_set_text (choice, "kind", choice_kinds[turn->offer]);
  igi_json_set_text (choice, "pit", igi_pit_name (turn->position.rules, turn->at).text);
  json_object_set_int_member (choice, "seeds", igi_draft_count_stake (turn));
  return choice;
}

JsonObject *
igi_draft_to_json (IgiTurn turn)
{
  JsonObject *reply = json_object_new ();
  Writer writer = { .rules = turn.position.rules, .steps = igi_json_add_array (reply, "steps") };
  IgiStep step;

  while (igi_turn_next (&turn, &step) && step.kind != IGI_STEP_CHOICE)
    write_step (&writer, &step);

  if (turn.offering)
    json_object_set_object_member (reply, "choice", choice_to_json (&turn));
  else
    igi_json_set_text (reply, "move", igi_move_format (writer.rules, &turn.move).text);
  return reply;
}

JsonObject *
igi_played_move_to_json (const IgiPosition *before, const IgiMove *move)
{
  JsonObject *reply = json_object_new ();
  Writer writer = { .rules = before->rules, .steps = igi_json_add_array (reply, "steps") };
  IgiTurn turn = igi_turn_begin (before, move->pit);
  IgiStep step;

  while (igi_turn_follow (&turn, move, &step))
    write_step (&writer, &step);

  igi_json_set_text (reply, "seat", igi_seat_text (before->side));
  igi_json_set_position (reply, "before", before);
  igi_json_set_position (reply, "after", &turn.position);
  return reply;
}
