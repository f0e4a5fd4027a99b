/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-http-error.h"

#include "protocol/igi-plain-json.h"
#include "protocol/igi-terms-json.h"

static const struct
{
  guint status;
  const char *name;
} errors[] = {
  [IGI_HTTP_ERROR_BAD_REQUEST] = { 400, "bad-request" },
  [IGI_HTTP_ERROR_BAD_NAME] = { 400, "bad-name" },
  [IGI_HTTP_ERROR_BAD_POSITION] = { 400, "bad-position" },
  [IGI_HTTP_ERROR_BAD_TOKEN] = { 401, "bad-token" },
  [IGI_HTTP_ERROR_NOT_FOUND] = { 404, "not-found" },
  [IGI_HTTP_ERROR_TOURNAMENT] = { 404, "tournament" },
  [IGI_HTTP_ERROR_BAD_METHOD] = { 405, "bad-method" },
  [IGI_HTTP_ERROR_TOO_SLOW] = { 408, "too-slow" },
  [IGI_HTTP_ERROR_FULL] = { 409, "full" },
  [IGI_HTTP_ERROR_STARTED] = { 409, "started" },
  [IGI_HTTP_ERROR_NOT_STARTED] = { 409, "not-started" },
  [IGI_HTTP_ERROR_NOT_YOUR_TURN] = { 409, "not-your-turn" },
  [IGI_HTTP_ERROR_WRONG_PLY] = { 409, "wrong-ply" },
  [IGI_HTTP_ERROR_GAME_OVER] = { 409, "game-over" },
  [IGI_HTTP_ERROR_GAME_NOT_OVER] = { 409, "game-not-over" },
  [IGI_HTTP_ERROR_TOO_EARLY] = { 409, "too-early" },
  [IGI_HTTP_ERROR_TOO_OLD] = { 409, "too-old" },
  [IGI_HTTP_ERROR_SETTING_UP] = { 409, "setting-up" },
  [IGI_HTTP_ERROR_OPENING_SENT] = { 409, "opening-sent" },
  [IGI_HTTP_ERROR_NO_OPENING] = { 409, "no-opening" },
  [IGI_HTTP_ERROR_TAKEN] = { 409, "taken" },
  [IGI_HTTP_ERROR_IN_TOURNAMENT] = { 409, "in-tournament" },
  [IGI_HTTP_ERROR_TOO_LARGE] = { 413, "too-large" },
  [IGI_HTTP_ERROR_ILLEGAL_MOVE] = { 422, "illegal-move" },
  [IGI_HTTP_ERROR_ILLEGAL_SEEDS] = { 422, "illegal-seeds" },
  [IGI_HTTP_ERROR_TOO_MANY] = { 429, "too-many" },
  [IGI_HTTP_ERROR_UNAVAILABLE] = { 503, "unavailable" },
  [IGI_HTTP_ERROR_COMPUTER_BUSY] = { 503, "computer-busy" },
};

G_DEFINE_QUARK (IgiHttpError, igi_http_error)

gboolean
igi_http_fail (GError **error, IgiHttpError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (IGI_HTTP_ERROR, code, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
igi_http_fail_with (GError **error, const GError *cause)
{
  static const IgiHttpError codes[] = {
    [IGI_WIRE_ERROR_MALFORMED] = IGI_HTTP_ERROR_BAD_REQUEST,
    [IGI_WIRE_ERROR_ILLEGAL_SEEDS] = IGI_HTTP_ERROR_ILLEGAL_SEEDS,
    [IGI_WIRE_ERROR_ILLEGAL_MOVE] = IGI_HTTP_ERROR_ILLEGAL_MOVE,
  };

  return igi_http_fail (error, codes[cause->code], "%s", cause->message);
}

guint
igi_http_error_status (IgiHttpError code)
{
  return errors[code].status;
}

char *
igi_http_error_to_json (IgiHttpError code, const char *message)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "error", errors[code].name);
  json_object_set_string_member (object, "message", message);
  return igi_json_to_text (object);
}
