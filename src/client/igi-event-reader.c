/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "client/igi-event-reader.h"

#include "client/igi-reply.h"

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
