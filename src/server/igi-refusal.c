/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-refusal.h"

#include "server/igi-json.h"

static const struct
{
  guint status;
  const char *code;
} refusals[] = {
  [IGI_REFUSAL_BAD_REQUEST] = { 400, "bad-request" },
  [IGI_REFUSAL_BAD_NAME] = { 400, "bad-name" },
  [IGI_REFUSAL_BAD_POSITION] = { 400, "bad-position" },
  [IGI_REFUSAL_BAD_TOKEN] = { 401, "bad-token" },
  [IGI_REFUSAL_NOT_FOUND] = { 404, "not-found" },
  [IGI_REFUSAL_BAD_METHOD] = { 405, "bad-method" },
  [IGI_REFUSAL_TOO_SLOW] = { 408, "too-slow" },
  [IGI_REFUSAL_FULL] = { 409, "full" },
  [IGI_REFUSAL_STARTED] = { 409, "started" },
  [IGI_REFUSAL_NOT_STARTED] = { 409, "not-started" },
  [IGI_REFUSAL_NOT_YOUR_TURN] = { 409, "not-your-turn" },
  [IGI_REFUSAL_WRONG_PLY] = { 409, "wrong-ply" },
  [IGI_REFUSAL_GAME_OVER] = { 409, "game-over" },
  [IGI_REFUSAL_GAME_NOT_OVER] = { 409, "game-not-over" },
  [IGI_REFUSAL_TOO_EARLY] = { 409, "too-early" },
  [IGI_REFUSAL_TOO_LARGE] = { 413, "too-large" },
  [IGI_REFUSAL_ILLEGAL_MOVE] = { 422, "illegal-move" },
  [IGI_REFUSAL_TOO_MANY] = { 429, "too-many" },
  [IGI_REFUSAL_UNAVAILABLE] = { 503, "unavailable" },
};

G_DEFINE_QUARK (igi - refusal - quark, igi_refusal)

gboolean
igi_refuse (GError **error, IgiRefusal refusal, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (IGI_REFUSAL, refusal, format, arguments));
  va_end (arguments);
  return FALSE;
}

guint
igi_refusal_status (IgiRefusal refusal)
{
  return refusals[refusal].status;
}

char *
igi_refusal_to_json (IgiRefusal refusal, const char *message)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "error", refusals[refusal].code);
  json_object_set_string_member (object, "message", message);
  return igi_json_to_text (object);
}
