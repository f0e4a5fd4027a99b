/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-json.h"

#include "game/igi-draft.h"
#include "game/igi-handicap.h"
#include "game/igi-pattern.h"
#include "protocol/igi-host-proof.h"
#include "protocol/igi-terms-json.h"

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

static const char *const pattern_ids[IGI_N_PATTERNS] = {
  [IGI_PATTERN_USUAL] = "usual",   [IGI_PATTERN_OUTER_ROW] = "outer-row",
  [IGI_PATTERN_ZIGZAG] = "zigzag", [IGI_PATTERN_HEAP] = "heap",
  [IGI_PATTERN_EVEN] = "even",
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

void
igi_json_set_pits (JsonObject *object, const char *member, IgiRules rules, IgiPitSet pits)
{
  JsonArray *array = igi_json_add_array (object, member);

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (pits & igi_pit_bit (pit))
      json_array_add_string_element (array, igi_pit_name (rules, pit).text);
}

void
igi_json_add_terms (JsonObject *state, const IgiGameRecord *record, int seat)
{
  gboolean is_revealed = !igi_game_record_awaits_opening (record);
  JsonObject *openings;

  igi_terms_to_json (&record->terms, state);
  if (!igi_terms_need_setup (&record->terms))
    return;

  openings = json_object_new ();
  for (int side = IGI_SOUTH; side <= IGI_NORTH; side++)
    if (is_revealed || (side == seat && record->has_opened[side]))
      json_object_set_object_member (openings, igi_seat_text (side),
                                     igi_opening_to_json (&record->opening, side));
    else
      json_object_set_null_member (openings, igi_seat_text (side));
  json_object_set_object_member (state, "openings", openings);
  json_object_set_boolean_member (state, "lot", is_revealed && record->opening.by_lot);
}

void
igi_json_add_clocks (JsonObject *state, const IgiClockReading *reading)
{
  JsonObject *time_left = json_object_new ();

  for (int seat = IGI_SOUTH; seat <= IGI_NORTH; seat++)
    json_object_set_int_member (time_left, igi_seat_text (seat), reading->time_left[seat]);
  json_object_set_object_member (state, "time_left", time_left);
  if (reading->is_started)
    json_object_set_int_member (state, "clock_starts_in", reading->starts_in);
  else
    json_object_set_null_member (state, "clock_starts_in");
}

static JsonObject *
preset_to_json (const IgiPreset *preset, int protocol, IgiHandicap handicap)
{
  gboolean offers_setup = igi_rules_get_variant (preset->rules)->offers_setup;
  IgiPosition position = offers_setup ? igi_handicap_lay_out (handicap, preset->rules)
                                      : igi_position_start (preset->rules);
  JsonObject *object = json_object_new ();

  igi_json_set_text (object, "id", preset->id);
  igi_json_set_position (object, "position", &position);
  if (protocol > 1)
    {
      json_object_set_boolean_member (object, "setup", offers_setup);
      igi_terms_to_json (&(IgiTerms){ .kuvuna = igi_rules_open_with_kuvuna (preset->rules) },
                         object);
    }
  return object;
}

JsonObject *
igi_presets_to_json (int protocol, int handicap)
{
  IgiHandicap given = { handicap >= 0 ? IGI_SOUTH : IGI_NORTH, ABS (handicap) };
  JsonObject *reply = json_object_new ();
  JsonArray *presets = igi_json_add_array (reply, "presets");

  for (int i = 0; i < IGI_N_PRESETS; i++)
    if (igi_protocol_for_game (igi_presets[i].rules, &(IgiTerms){ 0 }) <= protocol)
      json_array_add_object_element (presets, preset_to_json (&igi_presets[i], protocol, given));
  if (protocol > 1)
    json_object_set_int_member (reply, "protocol", IGI_PROTOCOL_VERSION);
  return reply;
}

JsonObject *
igi_patterns_to_json (const IgiPosition *position, IgiSide side)
{
  JsonObject *reply = json_object_new ();
  JsonArray *patterns = igi_json_add_array (reply, "patterns");

  for (IgiPattern pattern = 0; pattern < IGI_N_PATTERNS; pattern++)
    {
      IgiPosition half = igi_pattern_lay_out (pattern, position->rules, side,
                                              igi_position_count_seeds (position, side));
      JsonObject *object = json_object_new ();

      igi_json_set_text (object, "id", pattern_ids[pattern]);
      json_object_set_object_member (object, "seeds", igi_seeds_to_json (&half, side));
      json_array_add_object_element (patterns, object);
    }
  return reply;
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
  if (step->kind == IGI_STEP_CAPTURE &&
      igi_rules_get_variant (writer->rules)->captured == IGI_CAPTURED_LEAVE_BOARD)
    json_object_set_boolean_member (object, "off", TRUE);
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

static JsonObject *
kuvuna_move_to_json (const IgiOpening *opening, IgiSide side, guint index)
{
  IgiPosition before = igi_opening_get_half (opening, side, index);
  IgiPosition after = igi_opening_get_half (opening, side, index + 1);
  JsonObject *reply =
      igi_played_move_to_json (&before, &(IgiMove){ .pit = opening->moves[side][index] });

  /* In kuvuna the turn does not pass. */
  igi_json_set_position (reply, "after", &after);
  return reply;
}

JsonObject *
igi_opening_draft_to_json (const IgiOpening *opening, IgiSide side, gboolean has_kuvuna)
{
  guint n_moves = opening->n_moves[side];
  IgiPosition half = igi_opening_get_half (opening, side, n_moves);
  JsonObject *reply =
      n_moves > 0 ? kuvuna_move_to_json (opening, side, n_moves - 1) : json_object_new ();

  if (n_moves == 0)
    igi_json_add_array (reply, "steps");
  igi_json_set_position (reply, "position", &half);
  igi_json_set_pits (reply, "playable", half.rules,
                     has_kuvuna ? igi_opening_playable_pits (opening, side) : 0);
  return reply;
}

JsonObject *
igi_played_opening_to_json (const IgiOpening *opening)
{
  JsonObject *reply = json_object_new ();

  igi_json_set_position (reply, "start", &opening->start);
  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    {
      JsonArray *moves = igi_json_add_array (reply, igi_seat_text (side));

      for (guint i = 0; i < opening->n_moves[side]; i++)
        json_array_add_object_element (moves, kuvuna_move_to_json (opening, side, i));
    }
  return reply;
}

JsonObject *
igi_host_proofs_to_json (const IgiGameRecord *record, const char *server, const char *nonce)
{
  JsonObject *proofs = json_object_new ();

  for (int seat = IGI_SOUTH; seat <= IGI_NORTH; seat++)
    {
      const char *hash = record->players[seat].token.text;
      g_autofree char *proof =
          *hash != '\0' ? igi_host_proof_compute (hash, &record->code, server, nonce) : NULL;

      igi_json_set_text (proofs, igi_seat_text (seat), proof);
    }
  return proofs;
}
