/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-json.h"

const char *
igi_seat_text (int seat)
{
  if (seat == IGI_NO_SEAT)
    return NULL;
  return seat == IGI_SOUTH ? "s" : "n";
}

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

char *
igi_json_to_text (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);

  return json_to_string (node, FALSE);
}
