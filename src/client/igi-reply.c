/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "client/igi-reply.h"

#include <libsoup/soup.h>

#include "protocol/igi-plain-json.h"

static const struct
{
  const char *name;
  IgiNetError code;
} refusals[] = {
  { "bad-name", IGI_NET_ERROR_BAD_NAME },
  { "bad-position", IGI_NET_ERROR_BAD_POSITION },
  { "bad-token", IGI_NET_ERROR_BAD_TOKEN },
  { "not-found", IGI_NET_ERROR_NOT_FOUND },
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
  const char *text = igi_reply_get_text (reply, name);

  if (g_strcmp0 (text, "s") != 0 && g_strcmp0 (text, "n") != 0)
    return FALSE;
  *seat = *text == 's' ? IGI_SOUTH : IGI_NORTH;
  return TRUE;
}

gboolean
igi_reply_is_null (JsonObject *reply, const char *name)
{
  JsonNode *node = json_object_get_member (reply, name);

  return node == NULL || JSON_NODE_HOLDS_NULL (node);
}

gboolean
igi_reply_is_token (const char *text)
{
  return text != NULL && *text != '\0' && strlen (text) <= MAX_TOKEN_BYTES &&
         text[strspn (text, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-._~+/=")] == '\0';
}

#define DATA_FIELD "data:"

struct _IgiEventReader
{
  GString *line;
  GString *data; /* each of its lines ends in a line feed */
  gboolean after_return;
};

IgiEventReader *
igi_event_reader_new (void)
{
  IgiEventReader *self = g_new0 (IgiEventReader, 1);

  self->line = g_string_new (NULL);
  self->data = g_string_new (NULL);
  return self;
}

void
igi_event_reader_free (IgiEventReader *self)
{
  g_string_free (self->line, TRUE);
  g_string_free (self->data, TRUE);
  g_free (self);
}

/* An event's id is not kept: the game itself says how many moves have arrived. */
static void
end_line (IgiEventReader *self, GPtrArray *events)
{
  if (self->line->len == 0 && self->data->len > 0)
    {
      g_ptr_array_add (events, g_bytes_new (self->data->str, self->data->len - 1));
      g_string_truncate (self->data, 0);
    }
  else if (g_str_has_prefix (self->line->str, DATA_FIELD))
    {
      gsize start = strlen (DATA_FIELD);

      start += self->line->str[start] == ' ';
      g_string_append_len (self->data, self->line->str + start, (gssize) (self->line->len - start));
      g_string_append_c (self->data, '\n');
    }
  g_string_truncate (self->line, 0);
}

gboolean
igi_event_reader_feed (
    IgiEventReader *self, const char *data, gsize length, GPtrArray *events, GError **error)
{
  for (gsize i = 0; i < length; i++)
    {
      if (data[i] == '\r' || (data[i] == '\n' && !self->after_return))
        end_line (self, events);
      else if (data[i] != '\n')
        g_string_append_c (self->line, data[i]);
      self->after_return = data[i] == '\r';
      if (self->line->len + self->data->len > IGI_REPLY_MAX_BYTES)
        return igi_net_fail (error, IGI_NET_ERROR_BAD_REPLY);
    }
  return TRUE;
}
