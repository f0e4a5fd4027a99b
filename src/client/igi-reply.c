/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "client/igi-reply.h"

#include <libsoup/soup.h>

#include "protocol/igi-plain-json.h"
#include "protocol/igi-seat-text.h"

static const struct
{
  const char *name;
  IgiNetError code;
} refusals[] = {
  { "bad-name", IGI_NET_ERROR_BAD_NAME },
  { "bad-position", IGI_NET_ERROR_BAD_POSITION },
  { "bad-token", IGI_NET_ERROR_BAD_TOKEN },
  { "not-found", IGI_NET_ERROR_NOT_FOUND },
  { "tournament", IGI_NET_ERROR_TOURNAMENT },
  { "too-slow", IGI_NET_ERROR_UNREACHABLE },
  { "full", IGI_NET_ERROR_FULL },
  { "started", IGI_NET_ERROR_STARTED },
  { "not-started", IGI_NET_ERROR_NOT_STARTED },
  { "not-your-turn", IGI_NET_ERROR_NOT_YOUR_TURN },
  { "wrong-ply", IGI_NET_ERROR_NOT_YOUR_TURN },
  { "game-over", IGI_NET_ERROR_GAME_OVER },
  { "too-early", IGI_NET_ERROR_TOO_EARLY },
  { "too-old", IGI_NET_ERROR_OLD_APP },
  { "illegal-move", IGI_NET_ERROR_ILLEGAL_MOVE },
};

enum
{
  STATUS_TOO_MANY_REQUESTS = 429,
  STATUS_NETWORK_LOGIN = 511,
  MAX_TOKEN_BYTES = 256,
};

JsonObject *
igi_reply_parse (const char *data, gsize length, GError **error)
{
  JsonObject *reply = length <= IGI_REPLY_MAX_BYTES ? igi_plain_json_parse (data, length) : NULL;

  if (reply == NULL)
    igi_net_fail (error, IGI_NET_ERROR_BAD_REPLY);
  return reply;
}

/* Only the server's own error name ends a game: a bare 404 may come from a proxy or a login page.
 */
static IgiNetError
find_failure (guint status, const char *refusal)
{
  if (status == STATUS_TOO_MANY_REQUESTS)
    return IGI_NET_ERROR_TOO_MANY;
  if (SOUP_STATUS_IS_SERVER_ERROR (status) && status != STATUS_NETWORK_LOGIN)
    return refusal != NULL ? IGI_NET_ERROR_BUSY : IGI_NET_ERROR_UNREACHABLE;
  if (!SOUP_STATUS_IS_CLIENT_ERROR (status) || refusal == NULL)
    return IGI_NET_ERROR_NOT_A_SERVER;

  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    if (g_str_equal (refusal, refusals[i].name))
      return refusals[i].code;
  return IGI_NET_ERROR_REFUSED;
}

JsonObject *
igi_reply_parse_response (guint status, const char *data, gsize length, GError **error)
{
  g_autoptr (JsonObject) reply = igi_reply_parse (data, length, NULL);

  if (SOUP_STATUS_IS_SUCCESSFUL (status) && reply != NULL)
    return g_steal_pointer (&reply);

  if (SOUP_STATUS_IS_SUCCESSFUL (status) && (length == 0 || data[0] == '{'))
    igi_net_fail (error, IGI_NET_ERROR_BAD_REPLY);
  else
    igi_net_fail (error, find_failure (status, reply ? igi_reply_get_text (reply, "error") : NULL));
  return NULL;
}

static JsonNode *
get_member (JsonObject *reply, const char *name, GType type)
{
  JsonNode *node = json_object_get_member (reply, name);

  return node != NULL && json_node_get_value_type (node) == type ? node : NULL;
}

const char *
igi_reply_get_text (JsonObject *reply, const char *name)
{
  JsonNode *node = get_member (reply, name, G_TYPE_STRING);
  const char *text = node != NULL ? json_node_get_string (node) : NULL;

  return text != NULL && g_utf8_validate (text, -1, NULL) ? text : NULL;
}

JsonObject *
igi_reply_get_object (JsonObject *reply, const char *name)
{
  JsonNode *node = get_member (reply, name, JSON_TYPE_OBJECT);

  return node != NULL ? json_node_get_object (node) : NULL;
}

JsonArray *
igi_reply_get_array (JsonObject *reply, const char *name)
{
  JsonNode *node = get_member (reply, name, JSON_TYPE_ARRAY);

  return node != NULL ? json_node_get_array (node) : NULL;
}

gboolean
igi_reply_get_boolean (JsonObject *reply, const char *name, gboolean *value)
{
  JsonNode *node = get_member (reply, name, G_TYPE_BOOLEAN);

  if (node == NULL)
    return FALSE;
  *value = json_node_get_boolean (node);
  return TRUE;
}

gboolean
igi_reply_get_count (JsonObject *reply, const char *name, gint64 most, gint64 *count)
{
  JsonNode *node = get_member (reply, name, G_TYPE_INT64);

  if (node == NULL || json_node_get_int (node) < 0 || json_node_get_int (node) > most)
    return FALSE;
  *count = json_node_get_int (node);
  return TRUE;
}

gboolean
igi_reply_get_code (JsonObject *reply, const char *name, IgiCode *code)
{
  const char *text = igi_reply_get_text (reply, name);

  return text != NULL && igi_code_parse (text, code);
}

gboolean
igi_reply_get_seat (JsonObject *reply, const char *name, IgiSide *seat)
{
  int read = igi_seat_from_text (igi_reply_get_text (reply, name));

  if (read == IGI_NO_SEAT)
    return FALSE;
  *seat = read;
  return TRUE;
}

gboolean
igi_reply_is_null (JsonObject *reply, const char *name)
{
  return igi_json_find_member (reply, name) == NULL;
}

gboolean
igi_reply_is_token (const char *text)
{
  return text != NULL && *text != '\0' && strlen (text) <= MAX_TOKEN_BYTES &&
         text[strspn (text, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-._~+/=")] == '\0';
}
