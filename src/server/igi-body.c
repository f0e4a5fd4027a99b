/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-body.h"

#include "game/igi-error.h"
#include "protocol/igi-plain-json.h"
#include "search/igi-level.h"
#include "server/igi-http-error.h"

static gboolean
read_text (JsonObject *object, const char *member, char **text, GError **error)
{
  JsonNode *node = json_object_get_member (object, member);

  if (!igi_json_holds (node, G_TYPE_STRING))
    return igi_http_fail (error, IGI_HTTP_ERROR_BAD_REQUEST, "\"%s\" must be a text.", member);
  *text = json_node_dup_string (node);
  return TRUE;
}

/* These would break a line, or reorder the words around the name. */
static gboolean
disturbs_text (gunichar character)
{
  return g_unichar_iscntrl (character) || (character >= 0x2028 && character <= 0x202e) ||
         (character >= 0x2066 && character <= 0x2069);
}

static gboolean
read_name (IgiBody *body, JsonObject *object, GError **error)
{
  if (!read_text (object, "name", &body->name, error))
    return FALSE;
  if (g_utf8_strlen (body->name, -1) > IGI_MAX_NAME_LENGTH)
    return igi_http_fail (error, IGI_HTTP_ERROR_BAD_NAME, "A name has at most %d characters.",
                          IGI_MAX_NAME_LENGTH);
  for (const char *rest = body->name; *rest != '\0'; rest = g_utf8_next_char (rest))
    if (disturbs_text (g_utf8_get_char (rest)))
      return igi_http_fail (error, IGI_HTTP_ERROR_BAD_NAME,
                            "A name cannot have control characters.");
  return TRUE;
}

static gboolean
read_key (IgiBody *body, JsonObject *object, GError **error)
{
  if (igi_json_find_member (object, "key") == NULL)
    return TRUE;
  if (!read_text (object, "key", &body->key, error))
    return FALSE;
  if (strlen (body->key) > IGI_MAX_KEY_BYTES)
    return igi_http_fail (error, IGI_HTTP_ERROR_BAD_REQUEST, "A key has at most %d bytes.",
                          IGI_MAX_KEY_BYTES);
  if (*body->key == '\0')
    g_clear_pointer (&body->key, g_free);
  return TRUE;
}

static gboolean
read_position (IgiBody *body, JsonObject *object, GError **error)
{
  g_autofree char *text = NULL;
  IgiFault fault;

  body->position = igi_position_start (IGI_RULES_STANDARD);
  if (igi_json_find_member (object, "position") == NULL)
    return TRUE;
  if (!read_text (object, "position", &text, error))
    return FALSE;

  fault = igi_position_parse (text, &body->position);
  if (fault == IGI_FAULT_NONE && igi_position_result (&body->position) != IGI_RESULT_NONE)
    fault = IGI_FAULT_GAME_OVER;
  return fault == IGI_FAULT_NONE ||
         igi_http_fail (error, IGI_HTTP_ERROR_BAD_POSITION, "%s", igi_fault_message (fault));
}

static gboolean
check_setup (const IgiPosition *position, GError **error)
{
  const IgiVariant *variant = igi_rules_get_variant (position->rules);
  IgiPosition south = igi_position_get_half (position, IGI_SOUTH);

  if (!variant->offers_setup)
    return igi_http_fail (error, IGI_HTTP_ERROR_BAD_REQUEST,
                          "%s has no kuvuna, and its seeds are not arranged.", variant->name);
  if (igi_position_playable_pits (&south) == 0 ||
      igi_position_count_seeds (position, IGI_NORTH) < variant->min_to_sow)
    return igi_http_fail (error, IGI_HTTP_ERROR_BAD_POSITION,
                          "A set-up needs a move for South, and two seeds or more for North.");
  return TRUE;
}

static gboolean
read_terms (IgiBody *body, JsonObject *object, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (!igi_terms_from_json (object, &body->terms, &cause))
    return igi_http_fail_with (error, cause);
  return !igi_terms_need_setup (&body->terms) || check_setup (&body->position, error);
}

static gboolean
read_protocol (IgiBody *body, JsonObject *object, GError **error)
{
  JsonNode *node = igi_json_find_member (object, "protocol");

  body->protocol = 1;
  if (node == NULL)
    return TRUE;
  body->protocol = igi_json_holds (node, G_TYPE_INT64) ? json_node_get_int (node) : 0;
  return body->protocol >= 1 || igi_http_fail (error, IGI_HTTP_ERROR_BAD_REQUEST,
                                               "\"protocol\" must be a whole number from 1.");
}

static gboolean
read_computer (IgiBody *body, JsonObject *object, GError **error)
{
  JsonNode *node = igi_json_find_member (object, "computer");
  gint64 level = igi_json_holds (node, G_TYPE_INT64) ? json_node_get_int (node) : 0;

  if (node != NULL && (level < IGI_LEVEL_WEAKEST || level > IGI_LEVEL_STRONGEST))
    return igi_http_fail (error, IGI_HTTP_ERROR_BAD_REQUEST,
                          "\"computer\" must be a level from %d to %d.", IGI_LEVEL_WEAKEST,
                          IGI_LEVEL_STRONGEST);
  body->computer = (int) level;
  return TRUE;
}

static gboolean
read_count (JsonObject *object, const char *member, guint *count, GError **error)
{
  return igi_json_read_count (json_object_get_member (object, member), count) ||
         igi_http_fail (error, IGI_HTTP_ERROR_BAD_REQUEST, "\"%s\" must be a whole number from 0.",
                        member);
}

static gboolean
read_agree (IgiBody *body, JsonObject *object, GError **error)
{
  JsonNode *node = json_object_get_member (object, "agree");

  if (!igi_json_holds (node, G_TYPE_BOOLEAN))
    return igi_http_fail (error, IGI_HTTP_ERROR_BAD_REQUEST, "\"agree\" must be true or false.");
  body->agree = json_node_get_boolean (node);
  return TRUE;
}

static gboolean
read_answers (IgiBody *body, JsonObject *object, GError **error)
{
  JsonNode *node = json_object_get_member (object, "answers");
  JsonArray *array;

  if (node == NULL || !JSON_NODE_HOLDS_ARRAY (node))
    return igi_http_fail (error, IGI_HTTP_ERROR_BAD_REQUEST, "\"answers\" must be an array.");
  array = json_node_get_array (node);
  body->answers = g_array_new (FALSE, FALSE, sizeof (gboolean));
  for (guint i = 0; i < json_array_get_length (array); i++)
    {
      gboolean answer;

      if (!igi_json_holds (json_array_get_element (array, i), G_TYPE_BOOLEAN))
        return igi_http_fail (error, IGI_HTTP_ERROR_BAD_REQUEST,
                              "Each answer must be true or false.");
      answer = json_array_get_boolean_element (array, i);
      g_array_append_val (body->answers, answer);
    }
  return TRUE;
}

gboolean
igi_body_parse (IgiBody *body, const char *text, gsize length, IgiBodyFields fields, GError **error)
{
  g_autoptr (JsonObject) object = igi_plain_json_parse (text, length);

  if (object == NULL)
    return igi_http_fail (error, IGI_HTTP_ERROR_BAD_REQUEST,
                          "The body must be one JSON object in UTF-8, at most %d deep, with no NUL "
                          "and no number of more than %d digits.",
                          IGI_JSON_MAX_DEPTH, IGI_JSON_MAX_DIGITS);

  if (fields & IGI_BODY_OPENING)
    body->opening = json_object_ref (object);
  return (!(fields & IGI_BODY_NAME) || read_name (body, object, error)) &&
         (!(fields & IGI_BODY_KEY) || read_key (body, object, error)) &&
         (!(fields & IGI_BODY_POSITION) || read_position (body, object, error)) &&
         (!(fields & IGI_BODY_TERMS) || read_terms (body, object, error)) &&
         (!(fields & IGI_BODY_PROTOCOL) || read_protocol (body, object, error)) &&
         (!(fields & IGI_BODY_COMPUTER) || read_computer (body, object, error)) &&
         (!(fields & IGI_BODY_PLY) || read_count (object, "ply", &body->ply, error)) &&
         (!(fields & IGI_BODY_MOVE) || read_text (object, "move", &body->move, error)) &&
         (!(fields & IGI_BODY_AGREE) || read_agree (body, object, error)) &&
         (!(fields & IGI_BODY_PLAYER) || read_count (object, "player", &body->player, error)) &&
         (!(fields & IGI_BODY_PIT) || read_text (object, "pit", &body->pit, error)) &&
         (!(fields & IGI_BODY_ANSWERS) || read_answers (body, object, error));
}

void
igi_body_clear (IgiBody *body)
{
  g_clear_pointer (&body->name, g_free);
  g_clear_pointer (&body->key, g_free);
  g_clear_pointer (&body->move, g_free);
  g_clear_pointer (&body->pit, g_free);
  g_clear_pointer (&body->answers, g_array_unref);
  g_clear_pointer (&body->opening, json_object_unref);
}
