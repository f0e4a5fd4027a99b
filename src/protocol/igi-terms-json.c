/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "protocol/igi-terms-json.h"

#include "protocol/igi-plain-json.h"
#include "rules/igi-notation.h"

G_DEFINE_QUARK (IgiWireError, igi_wire_error)

G_GNUC_PRINTF (3, 4)
static gboolean
refuse (GError **error, IgiWireError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (IGI_WIRE_ERROR, code, format, arguments));
  va_end (arguments);
  return FALSE;
}

int
igi_protocol_for_game (IgiRules rules, const IgiTerms *terms)
{
  return MAX (igi_rules_get_variant (rules)->format, igi_terms_are_ordinary (terms) ? 1 : 2);
}

void
igi_terms_to_json (const IgiTerms *terms, JsonObject *object)
{
  if (terms->kuvuna)
    json_object_set_string_member (object, "opening", "kuvuna");
  if (terms->arranges)
    json_object_set_boolean_member (object, "arrange", TRUE);
  if (terms->wins > 0)
    json_object_set_int_member (object, "match", terms->wins);
  if (terms->time.seconds > 0)
    {
      JsonObject *clock = json_object_new ();

      json_object_set_int_member (clock, "seconds", terms->time.seconds);
      json_object_set_int_member (clock, "increment", terms->time.increment);
      json_object_set_object_member (object, "clock", clock);
    }
}

static gboolean
read_time_control (JsonNode *node, IgiTimeControl *time)
{
  JsonNode *increment;

  if (!JSON_NODE_HOLDS_OBJECT (node))
    return FALSE;
  increment = igi_json_find_member (json_node_get_object (node), "increment");
  return igi_json_read_count (igi_json_find_member (json_node_get_object (node), "seconds"),
                              &time->seconds) &&
         (increment == NULL || igi_json_read_count (increment, &time->increment)) &&
         time->seconds > 0 && igi_time_control_is_valid (*time);
}

gboolean
igi_terms_from_json (JsonObject *object, IgiTerms *terms, GError **error)
{
  JsonNode *opening = igi_json_find_member (object, "opening");
  JsonNode *arrange = igi_json_find_member (object, "arrange");
  JsonNode *match = igi_json_find_member (object, "match");
  JsonNode *clock = igi_json_find_member (object, "clock");
  IgiTerms read = { .kuvuna = opening != NULL };

  if (opening != NULL && !(igi_json_holds (opening, G_TYPE_STRING) &&
                           g_str_equal (json_node_get_string (opening), "kuvuna")))
    return refuse (error, IGI_WIRE_ERROR_MALFORMED, "\"opening\" must be \"kuvuna\", or left out.");
  if (arrange != NULL && !igi_json_holds (arrange, G_TYPE_BOOLEAN))
    return refuse (error, IGI_WIRE_ERROR_MALFORMED, "\"arrange\" must be true or false.");
  if (match != NULL &&
      !(igi_json_read_count (match, &read.wins) && igi_terms_allows_wins (read.wins)))
    return refuse (error, IGI_WIRE_ERROR_MALFORMED, "\"match\" must be 1, 2, 3, 5 or 7 wins.");
  if (clock != NULL && !read_time_control (clock, &read.time))
    return refuse (error, IGI_WIRE_ERROR_MALFORMED,
                   "\"clock\" must be an object of whole numbers: \"seconds\" from %d to %d, and "
                   "\"increment\" from 0 to %d.",
                   IGI_TIME_MIN_SECONDS, IGI_TIME_MAX_SECONDS, IGI_TIME_MAX_INCREMENT);

  read.arranges = arrange != NULL && json_node_get_boolean (arrange);
  *terms = read;
  return TRUE;
}

char *
igi_pairing_format (const IgiPosition *first, const IgiTerms *terms)
{
  g_autoptr (JsonObject) object = NULL;
  g_autofree char *json = NULL;

  if (igi_terms_are_ordinary (terms))
    return g_strdup (igi_position_format (first).text);
  object = json_object_new ();
  igi_terms_to_json (terms, object);
  json = igi_json_to_text (object);
  return g_strconcat (igi_position_format (first).text, " ", json, NULL);
}

gboolean
igi_pairing_parse (const char *text, IgiPosition *first, IgiTerms *terms)
{
  const char *json = text + strcspn (text, "{");
  g_autofree char *position = g_strchomp (g_strndup (text, json - text));
  g_autoptr (JsonObject) object =
      *json != '\0' ? igi_plain_json_parse (json, strlen (json)) : json_object_new ();

  return object != NULL && igi_position_parse (position, first) == IGI_FAULT_NONE &&
         igi_terms_from_json (object, terms, NULL);
}

JsonObject *
igi_seeds_to_json (const IgiPosition *position, IgiSide side)
{
  JsonObject *seeds = json_object_new ();

  for (int place = 0; place < IGI_RING_SIZE; place++)
    {
      IgiPit pit = igi_pit_in_ring (side, place);

      if (position->seeds[pit] > 0)
        json_object_set_int_member (seeds, igi_pit_name (position->rules, pit).text,
                                    position->seeds[pit]);
    }
  return seeds;
}

JsonObject *
igi_opening_to_json (const IgiOpening *opening, IgiSide side)
{
  JsonObject *object = json_object_new ();
  JsonArray *moves = json_array_new ();

  for (guint i = 0; i < opening->n_moves[side]; i++)
    json_array_add_string_element (
        moves, igi_pit_name (opening->start.rules, opening->moves[side][i]).text);
  json_object_set_object_member (object, "seeds", igi_seeds_to_json (&opening->start, side));
  json_object_set_array_member (object, "moves", moves);
  return object;
}

static gboolean
read_seeds (JsonNode *node, IgiSide side, IgiPosition *position, GError **error)
{
  IgiPosition half = { .rules = position->rules, .side = side };
  gint64 owned = igi_position_count_seeds (position, side), total = 0;
  JsonObjectIter iter;
  const char *name;
  JsonNode *member;

  if (!JSON_NODE_HOLDS_OBJECT (node))
    return refuse (error, IGI_WIRE_ERROR_MALFORMED, "\"seeds\" must be an object of pits.");

  json_object_iter_init_ordered (&iter, json_node_get_object (node));
  while (json_object_iter_next_ordered (&iter, &name, &member))
    {
      IgiPit pit = igi_pit_parse (half.rules, name);
      guint count;

      if (!igi_json_read_count (member, &count))
        return refuse (error, IGI_WIRE_ERROR_MALFORMED, "Each pit in \"seeds\" must have a count.");
      if (pit == IGI_NO_PIT || igi_pit_side (pit) != side)
        return refuse (error, IGI_WIRE_ERROR_ILLEGAL_SEEDS,
                       "Seeds can be put only into this seat's own pits.");
      total += count;
      half.seeds[pit] += (guint8) count;
    }
  if (total != owned)
    return refuse (error, IGI_WIRE_ERROR_ILLEGAL_SEEDS,
                   "This seat has %d seeds to set out, not %" G_GINT64_FORMAT ".", (int) owned,
                   total);
  igi_position_set_half (position, &half);
  return TRUE;
}

static gboolean
read_moves (JsonNode *node, IgiSide side, IgiOpening *opening, GError **error)
{
  JsonArray *moves = JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
  guint n_moves = moves != NULL ? json_array_get_length (moves) : 0, n_texts = 0;

  for (guint i = 0; i < n_moves; i++)
    n_texts += igi_json_holds (json_array_get_element (moves, i), G_TYPE_STRING);
  if (moves == NULL || n_texts < n_moves)
    return refuse (error, IGI_WIRE_ERROR_MALFORMED, "\"moves\" must be an array of pits' names.");
  if (n_moves > IGI_KUVUNA_MOVES)
    return refuse (error, IGI_WIRE_ERROR_ILLEGAL_MOVE, "Kuvuna has %d moves.", IGI_KUVUNA_MOVES);

  for (guint i = 0; i < n_moves; i++)
    {
      IgiPit pit = igi_pit_parse (opening->start.rules, json_array_get_string_element (moves, i));

      if (pit == IGI_NO_PIT || igi_pit_side (pit) != side || !igi_opening_play (opening, pit))
        return refuse (error, IGI_WIRE_ERROR_ILLEGAL_MOVE,
                       "Move %u must be a pit of this seat's that holds two seeds or more.", i + 1);
    }
  return TRUE;
}

gboolean
igi_opening_from_json (JsonObject *object, IgiSide side, IgiOpening *opening, GError **error)
{
  JsonNode *seeds = igi_json_find_member (object, "seeds");
  JsonNode *moves = igi_json_find_member (object, "moves");
  IgiOpening read = *opening;

  read.n_moves[side] = 0;
  if ((seeds != NULL && !read_seeds (seeds, side, &read.start, error)) ||
      (moves != NULL && !read_moves (moves, side, &read, error)))
    return FALSE;
  *opening = read;
  return TRUE;
}
