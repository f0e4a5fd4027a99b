/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-guest-files.h"

#include "igi-guest-resources.h"
#include "server/igi-http-error.h"

#define SECURITY_POLICY                                                       \
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " \
  "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

typedef struct
{
  GBytes *plain;
  GBytes *packed;
  char *checksum;
} File;

struct _IgiGuestFiles
{
  GHashTable *by_name;
};

/* g_content_type_guess() needs a desktop's database, which a server may lack. */
static const char *
find_content_type (const char *name)
{
  static const char *const types[][2] = {
    { ".html", "text/html; charset=utf-8" },
    { ".css", "text/css; charset=utf-8" },
    { ".js", "text/javascript; charset=utf-8" },
    { ".json", "application/json" },
    { ".svg", "image/svg+xml" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    if (g_str_has_suffix (name, types[i][0]))
      return types[i][1];
  return "application/octet-stream";
}

/* A proxy that compresses puts "W/" before the tag, so the header is searched and not compared. */
static gboolean
is_cached (IgiHttpRequest *request, const char *tag)
{
  const char *known = soup_message_headers_get_list (
      soup_server_message_get_request_headers (request->message), "If-None-Match");

  return known != NULL && strstr (known, tag) != NULL;
}

static gboolean
accepts (IgiHttpRequest *request, const char *name, const char *value)
{
  const char *header = soup_message_headers_get_list (
      soup_server_message_get_request_headers (request->message), name);
  GSList *values = header != NULL ? soup_header_parse_quality_list (header, NULL) : NULL;
  gboolean found = g_slist_find_custom (values, value, (GCompareFunc) strcmp) != NULL;

  soup_header_free_list (values);
  return found;
}

static GBytes *
gzip (GBytes *bytes)
{
  g_autoptr (GZlibCompressor) zlib = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream = g_converter_output_stream_new (memory, G_CONVERTER (zlib));

  /* Writing to memory cannot fail. */
  g_output_stream_write_all (stream, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL,
                             NULL, NULL);
  g_output_stream_close (stream, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
}

static void
file_free (gpointer data)
{
  File *file = data;

  g_bytes_unref (file->plain);
  g_bytes_unref (file->packed);
  g_free (file->checksum);
  g_free (file);
}

IgiGuestFiles *
igi_guest_files_new (void)
{
  IgiGuestFiles *self = g_new0 (IgiGuestFiles, 1);

  self->by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, file_free);
  return self;
}

void
igi_guest_files_free (IgiGuestFiles *self)
{
  g_hash_table_unref (self->by_name);
  g_free (self);
}

static const File *
find_file (IgiGuestFiles *self, const char *name)
{
  File *file = g_hash_table_lookup (self->by_name, name);
  g_autofree char *path = NULL;
  GBytes *bytes;

  /* GResource ignores a last slash, which would give a file a second name. */
  if (file != NULL || strchr (name, '/') != NULL)
    return file;
  path = g_strconcat ("/igisoro/guest/", name, NULL);
  bytes =
      g_resource_lookup_data (igi_guest_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  if (bytes == NULL)
    return NULL;

  file = g_new (File, 1);
  *file = (File){ bytes, gzip (bytes), g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes) };
  g_hash_table_insert (self->by_name, g_strdup (name), file);
  return file;
}

gboolean
igi_guest_files_serve (
    IgiGuestFiles *self, IgiHttpRequest *request, const char *name, guint status, GError **error)
{
  const File *file = find_file (self, name);
  gboolean packs = accepts (request, "Accept-Encoding", "gzip");
  g_autofree char *tag = NULL;

  if (file == NULL)
    return igi_http_fail (error, IGI_HTTP_ERROR_NOT_FOUND, "There is no such file.");

  tag = g_strdup_printf ("\"%.16s%s\"", file->checksum, packs ? "-gzip" : "");
  igi_http_request_set_reply_header (request, "ETag", tag);
  igi_http_request_set_reply_header (request, "Vary", "Accept-Encoding");
  igi_http_request_set_reply_header (request, "Cache-Control", "no-cache");
  igi_http_request_set_reply_header (request, "Content-Type", find_content_type (name));
  igi_http_request_set_reply_header (request, "Content-Security-Policy", SECURITY_POLICY);
  igi_http_request_set_reply_header (request, "Referrer-Policy", "no-referrer");

  if (status == SOUP_STATUS_OK && is_cached (request, tag))
    {
      soup_server_message_set_status (request->message, SOUP_STATUS_NOT_MODIFIED, NULL);
      return TRUE;
    }
  if (packs)
    igi_http_request_set_reply_header (request, "Content-Encoding", "gzip");
  soup_message_body_append_bytes (soup_server_message_get_response_body (request->message),
                                  packs ? file->packed : file->plain);
  soup_server_message_set_status (request->message, status, NULL);
  return TRUE;
}

gboolean
igi_guest_files_redirect (IgiGuestFiles *self,
                          IgiHttpRequest *request,
                          const char *name,
                          GError **error)
{
  const char *query = g_uri_get_query (soup_server_message_get_uri (request->message));
  g_autoptr (GString) location = g_string_new (NULL);

  /* Relative, since a proxy may have given the server a sub-path. */
  for (const char *at = request->path + 1; *at != '\0'; at++)
    if (*at == '/')
      g_string_append (location, "../");
  g_string_append (location, name);
  if (query != NULL)
    {
      g_string_append_c (location, '?');
      g_string_append_uri_escaped (location, query, "%&=+", FALSE);
    }
  igi_http_request_set_reply_header (request, "Location", location->str);
  return igi_guest_files_serve (self, request, IGI_GUEST_PAGE, SOUP_STATUS_FOUND, error);
}

gboolean
igi_guest_request_is_for_page (IgiHttpRequest *request)
{
  return accepts (request, "Accept", "text/html");
}

gboolean
igi_guest_path_find_code (const char *path, IgiCode *code)
{
  g_autofree char *start = g_strndup (path + 1, IGI_CODE_LENGTH);

  return igi_code_parse (start, code) && !g_ascii_isalnum (path[1 + IGI_CODE_LENGTH]);
}
