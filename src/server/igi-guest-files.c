/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-guest-files.h"

#include "igi-guest-resources.h"

#define SECURITY_POLICY                                                       \
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " \
  "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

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

/* A proxy that compresses marks the tag as weak, hence the search. */
static gboolean
is_cached (IgiHttpRequest *request, const char *tag)
{
  const char *known = soup_message_headers_get_list (
      soup_server_message_get_request_headers (request->message), "If-None-Match");

  return known != NULL && strstr (known, tag) != NULL;
}

gboolean
igi_guest_files_serve (IgiHttpRequest *request, const char *name, guint status, GError **error)
{
  g_autofree char *path = g_strconcat ("/igisoro/guest/", name, NULL);
  g_autoptr (GBytes) bytes =
      g_resource_lookup_data (igi_guest_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autofree char *checksum = NULL;
  g_autofree char *tag = NULL;

  if (bytes == NULL)
    return igi_refuse (error, IGI_REFUSAL_NOT_FOUND, "There is no such file.");

  checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
  tag = g_strdup_printf ("\"%.16s\"", checksum);
  igi_http_request_set_reply_header (request, "ETag", tag);
  igi_http_request_set_reply_header (request, "Cache-Control", "no-cache");
  igi_http_request_set_reply_header (request, "Content-Type", find_content_type (name));
  igi_http_request_set_reply_header (request, "Content-Security-Policy", SECURITY_POLICY);
  igi_http_request_set_reply_header (request, "Referrer-Policy", "no-referrer");

  if (status == SOUP_STATUS_OK && is_cached (request, tag))
    status = SOUP_STATUS_NOT_MODIFIED;
  else
    soup_message_body_append_bytes (soup_server_message_get_response_body (request->message),
                                    bytes);
  soup_server_message_set_status (request->message, status, NULL);
  return TRUE;
}
