/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "protocol/igi-plain-json.h"

#define JSON_SPACE " \t\r\n"

/* The code unit of an escape such as \u00e9 at @text, or -1. */
static int
read_code_unit (const char *text)
{
  int unit = 0;

  if (text[0] != '\\' || text[1] != 'u')
    return -1;
  for (int i = 2; i < 6; i++)
    {
      if (!g_ascii_isxdigit (text[i]))
        return -1;
      unit = unit * 16 + g_ascii_xdigit_value (text[i]);
    }
  return unit;
}

static gboolean
is_low_surrogate (int unit)
{
  return unit >= 0xdc00 && unit <= 0xdfff;
}

/* The length of the escape at @text, or 0 if it is NUL, half a character or not JSON. */
static int
measure_escape (const char *text)
{
  int unit = read_code_unit (text);

  if (text[1] != '\0' && strchr ("\"\\/bfnrt", text[1]) != NULL)
    return 2;
  if (unit >= 0xd800 && unit <= 0xdbff)
    return is_low_surrogate (read_code_unit (text + 6)) ? 12 : 0;
  return unit > 0 && !is_low_surrogate (unit) ? 6 : 0;
}

/* From a string's opening quote to its closing one, or NULL. */
static const char *
skip_string (const char *text)
{
  for (text++; *text != '"';)
    {
      int length = *text == '\\' ? measure_escape (text) : 1;

      if ((guchar) *text < ' ' || length == 0)
        return NULL;
      text += length;
    }
  return text;
}

static gboolean
is_one_plain_object (const char *text)
{
  int depth = 0, members = 0;

  text += strspn (text, JSON_SPACE);
  if (*text != '{')
    return FALSE;
  do
    {
      if (*text == '"')
        text = skip_string (text);
      else if (*text == '{' || *text == '[')
        depth++;
      else if (*text == '}' || *text == ']')
        depth--;
      else if (*text == ':')
        members++;
      else if (*text == '\0' || strchr (JSON_SPACE ",+-.0123456789Etruefalsn", *text) == NULL ||
               strspn (text, "0123456789") > IGI_JSON_MAX_DIGITS)
        return FALSE;
      if (text == NULL || depth > IGI_JSON_MAX_DEPTH || members > IGI_JSON_MAX_MEMBERS)
        return FALSE;
      text++;
    }
  while (depth > 0);
  return text[strspn (text, JSON_SPACE)] == '\0';
}

JsonObject *
igi_plain_json_parse (const char *bytes, gsize length)
{
  g_autofree char *text = NULL;
  g_autoptr (JsonNode) root = NULL;

  if (length == 0 || !g_utf8_validate_len (bytes, length, NULL))
    return NULL;
  text = g_strndup (bytes, length);
  if (is_one_plain_object (text))
    root = json_from_string (text, NULL);
  return root != NULL && JSON_NODE_HOLDS_OBJECT (root) ? json_node_dup_object (root) : NULL;
}

gboolean
igi_json_holds (JsonNode *node, GType type)
{
  return node != NULL && JSON_NODE_HOLDS_VALUE (node) && json_node_get_value_type (node) == type;
}

JsonNode *
igi_json_find_member (JsonObject *object, const char *name)
{
  JsonNode *node = json_object_get_member (object, name);

  return node != NULL && !JSON_NODE_HOLDS_NULL (node) ? node : NULL;
}

gboolean
igi_json_read_count (JsonNode *node, guint *count)
{
  if (!igi_json_holds (node, G_TYPE_INT64) || json_node_get_int (node) < 0 ||
      json_node_get_int (node) > G_MAXINT)
    return FALSE;
  *count = (guint) json_node_get_int (node);
  return TRUE;
}

char *
igi_json_to_text (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);

  return json_to_string (node, FALSE);
}
