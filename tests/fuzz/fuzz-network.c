/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The first byte of the input picks one of the readers, which gets the rest. */

#include "client/igi-address.h"
#include "client/igi-event-reader.h"
#include "client/igi-invitation.h"
#include "client/igi-request.h"
#include "client/igi-state.h"
#include "fuzz/igi-fuzz.h"
#include "protocol/igi-discovery.h"
#include "server/igi-body.h"
#include "server/igi-http-error.h"
#include "server/igi-json.h"
#include "server/igi-rate-limiter.h"

#define SERVER "https://example.org"

static void
check_code (const IgiCode *code)
{
  g_assert_cmpuint (strspn (code->text, IGI_CODE_LETTERS), ==, IGI_CODE_LENGTH);
  g_assert_cmpint (code->text[IGI_CODE_LENGTH], ==, '\0');
}

static void
check_server (const char *server)
{
  g_autofree char *again = igi_address_parse (server, NULL);
  g_autoptr (SoupMessage) unsent = igi_request_new ("GET", server, "presets", NULL, NULL);

  g_assert_true (g_str_has_suffix (g_uri_get_path (soup_message_get_uri (unsent)), "/v1/presets"));
  g_assert_cmpstr (again, ==, server);
  g_assert_true (g_str_is_ascii (server));
  g_assert_false (g_str_has_suffix (server, "/"));
}

static void
check_ticket (const IgiTicket *ticket)
{
  g_autofree char *text = igi_ticket_format (ticket);
  g_autoptr (GError) error = NULL;
  g_autoptr (IgiTicket) again = igi_ticket_parse (text, -1, &error);
  g_autofree char *text_again = NULL;

  g_assert_no_error (error);
  text_again = igi_ticket_format (again);
  g_assert_cmpstr (text, ==, text_again);
  igi_fuzz_check_same_game (ticket->game, again->game);
}

/* What a server writes of a client's text, the other client must read. */
static void
check_relayed (const char *text)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (JsonObject) reply = NULL;
  g_autofree char *json = NULL;

  igi_json_set_text (object, "text", text);
  json = igi_json_to_text (object);
  reply = igi_reply_parse (json, strlen (json), NULL);
  g_assert_nonnull (reply);
  g_assert_cmpstr (igi_reply_get_text (reply, "text"), ==, text);
}

static void
check_terms (const IgiBody *body)
{
  g_autofree char *pairing = igi_pairing_format (&body->position, &body->terms);
  IgiPosition first;
  IgiTerms terms;

  g_assert_true (igi_pairing_parse (pairing, &first, &terms));
  g_assert_true (igi_position_equal (&first, &body->position));
  g_assert_true (igi_terms_equal (&terms, &body->terms));
  g_assert_true (igi_time_control_is_valid (terms.time) && igi_terms_allows_wins (terms.wins));
  g_assert_true (!igi_terms_need_setup (&terms) ||
                 igi_rules_get_variant (first.rules)->offers_setup);
}

/* A seat can neither change the number of its seeds nor touch the other half. */
static void
try_opening (JsonObject *object, IgiSide side)
{
  const IgiPosition usual = igi_position_start (IGI_RULES_TRADITIONAL);
  IgiOpening opening = { .start = usual }, again = opening;
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) written = NULL;
  gboolean accepted = igi_opening_from_json (object, side, &opening, &error);
  IgiPosition first = igi_opening_get_position (&opening), first_again;
  IgiPosition other = igi_position_get_half (&first, igi_side_other (side));
  IgiPosition other_before = igi_position_get_half (&usual, igi_side_other (side));

  igi_fuzz_check_error (accepted, error);
  g_assert_true (igi_position_equal (&other, &other_before));
  g_assert_cmpint (igi_position_count_seeds (&first, side), ==,
                   igi_position_count_seeds (&usual, side));

  written = igi_opening_to_json (&opening, side);
  g_assert_true (igi_opening_from_json (written, side, &again, NULL));
  first_again = igi_opening_get_position (&again);
  g_assert_true (igi_position_equal (&first, &first_again));
  json_object_unref (igi_opening_draft_to_json (&opening, side, TRUE));
}

static void
try_body_with (const char *data, gsize size, IgiBodyFields fields)
{
  g_auto (IgiBody) body = { 0 };
  g_autoptr (GError) error = NULL;
  gboolean accepted = igi_body_parse (&body, data, size, fields, &error);

  igi_fuzz_check_error (accepted, error);
  if (!accepted)
    {
      g_assert_true (error->domain == IGI_HTTP_ERROR);
      return;
    }
  if (fields & IGI_BODY_NAME)
    {
      g_assert_cmpint (g_utf8_strlen (body.name, -1), <=, IGI_MAX_NAME_LENGTH);
      g_assert_null (strpbrk (body.name, "\r\n"));
      check_relayed (body.name);
    }
  if (fields & IGI_BODY_POSITION)
    g_assert_cmpuint (igi_position_playable_pits (&body.position), !=, 0);
  if (fields & IGI_BODY_MOVE)
    g_assert_true (g_utf8_validate (body.move, -1, NULL));
  if (fields & IGI_BODY_ANSWERS)
    g_assert_nonnull (body.answers);
  if (fields & IGI_BODY_TERMS)
    check_terms (&body);
  if (fields & IGI_BODY_COMPUTER)
    g_assert_true (body.computer >= 0 && body.computer <= 5);
  if (fields & IGI_BODY_PLAYER)
    g_assert_cmpuint (body.player, <=, G_MAXINT);
  if (fields & IGI_BODY_PROTOCOL)
    g_assert_cmpint (body.protocol, >=, 1);
  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH && body.opening != NULL; side++)
    try_opening (body.opening, side);
}

static void
try_body (const char *data, gsize size)
{
  try_body_with (data, size, IGI_BODY_NAME | IGI_BODY_KEY | IGI_BODY_POSITION | IGI_BODY_TERMS);
  try_body_with (data, size, IGI_BODY_PROTOCOL);
  try_body_with (data, size, IGI_BODY_COMPUTER);
  try_body_with (data, size, IGI_BODY_PLAYER | IGI_BODY_KEY);
  try_body_with (data, size, IGI_BODY_OPENING);
  try_body_with (data, size, IGI_BODY_PLY | IGI_BODY_MOVE);
  try_body_with (data, size, IGI_BODY_AGREE);
  try_body_with (data, size, IGI_BODY_PIT | IGI_BODY_ANSWERS);
}

static void
follow_state (const IgiState *state, IgiTicket **ticket)
{
  g_autoptr (GError) error = NULL;
  IgiPosition position;

  if (*ticket == NULL)
    *ticket = igi_state_make_ticket (state, SERVER, &state->code, "token", &error);
  else if (igi_state_check (state, *ticket, &error))
    igi_state_apply (state, *ticket);
  if (*ticket == NULL || error != NULL)
    {
      igi_fuzz_check_error (FALSE, error);
      return;
    }

  position = igi_game_get_position ((*ticket)->game);
  g_assert_true (igi_position_equal (&position, &state->position));
  g_assert_cmpint (igi_game_get_outcome ((*ticket)->game).result, ==, state->outcome.result);
  g_assert_true (igi_state_check (state, *ticket, NULL));
  check_ticket (*ticket);
}

static void
try_reply (const char *data, gsize size, IgiTicket **ticket)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GError) refusal = NULL;
  g_autoptr (JsonObject) reply = igi_reply_parse (data, size, &error);
  g_autoptr (IgiState) state = reply != NULL ? igi_state_read (reply, &error) : NULL;

  g_assert_null (igi_reply_parse_response (409, data, size, &refusal));
  igi_fuzz_check_error (FALSE, refusal);
  igi_fuzz_check_error (state != NULL, error);
  if (state != NULL)
    follow_state (state, ticket);
}

/* Successive states of one game, with a form feed between them. */
static void
try_replies (const char *data, gsize size)
{
  g_autoptr (IgiTicket) ticket = NULL;

  for (gsize start = 0, end = 0; end <= size; end++)
    if (end == size || data[end] == '\f')
      {
        try_reply (data + start, end - start, &ticket);
        start = end + 1;
      }
}

static GPtrArray *
read_events (const char *data, gsize size, gsize piece)
{
  g_autoptr (IgiEventReader) reader = igi_event_reader_new ();
  GPtrArray *events = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  for (gsize at = 0; at < size; at += piece)
    if (!igi_event_reader_feed (reader, data + at, MIN (piece, size - at), events, NULL))
      break;
  return events;
}

static void
try_events (const char *data, gsize size)
{
  g_autoptr (GPtrArray) whole = read_events (data, size, size);
  g_autoptr (GPtrArray) in_pieces = read_events (data, size, 1 + size % 3);
  g_autoptr (IgiTicket) ticket = NULL;

  g_assert_cmpuint (whole->len, ==, in_pieces->len);
  for (guint i = 0; i < whole->len; i++)
    {
      gsize length;
      const char *event = g_bytes_get_data (whole->pdata[i], &length);

      g_assert_true (g_bytes_equal (whole->pdata[i], in_pieces->pdata[i]));
      try_reply (event, length, &ticket);
    }
}

static void
try_ticket (const char *data, gsize size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IgiTicket) ticket = igi_ticket_parse (data, (gssize) size, &error);

  igi_fuzz_check_error (ticket != NULL, error);
  if (ticket == NULL)
    return;
  check_code (&ticket->code);
  check_server (ticket->server);
  check_ticket (ticket);
}

static void
try_address (const char *data, gsize size)
{
  g_autofree char *text = g_strndup (data, size);
  g_autoptr (GError) error = NULL;
  g_autofree char *server = igi_address_parse (text, &error);
  const IgiCode code = { "BCDFHJ" };
  g_autofree char *link = NULL;
  g_autofree char *linked_server = NULL;
  IgiCode linked_code;

  igi_fuzz_check_error (server != NULL, error);
  if (server == NULL)
    return;
  check_server (server);

  link = igi_invitation_make_link (server, &code);
  g_assert_true (igi_invitation_parse (link, &linked_code, &linked_server, NULL));
  g_assert_cmpstr (linked_server, ==, server);
  g_assert_cmpstr (linked_code.text, ==, code.text);
}

static void
try_invitation (const char *data, gsize size)
{
  g_autofree char *text = g_strndup (data, size);
  g_autoptr (GError) error = NULL;
  g_autofree char *server = NULL;
  IgiCode code;
  gboolean accepted = igi_invitation_parse (text, &code, &server, &error);

  igi_fuzz_check_error (accepted, error);
  if (accepted)
    check_code (&code);
  if (server != NULL)
    check_server (server);
}

static void
try_code (const char *data, gsize size)
{
  g_autofree char *text = g_strndup (data, size);
  IgiCode code = { "" };

  if (igi_code_parse (text, &code))
    check_code (&code);
  else
    g_assert_cmpstr (code.text, ==, "");
}

static void
try_discovery (const char *data, gsize size)
{
  IgiDiscoveryQuestion question, question_again;
  IgiCode code, code_again;
  guint16 port, port_again;

  if (igi_discovery_read_question (data, size, &question))
    {
      g_autofree char *line = igi_discovery_format_question (&question);

      g_assert_true (igi_discovery_read_question (line, strlen (line), &question_again));
      g_assert_cmpint (question.kind, ==, question_again.kind);
      g_assert_cmpstr (question.code.text, ==, question_again.code.text);
      g_assert_true (igi_position_equal (&question.first, &question_again.first));
      g_assert_true (igi_terms_equal (&question.terms, &question_again.terms));
    }
  if (igi_discovery_read_answer (data, size, &port, &code))
    {
      g_autofree char *line = igi_discovery_format_answer (port, &code);

      g_assert_true (igi_discovery_read_answer (line, strlen (line), &port_again, &code_again));
      g_assert_cmpuint (port, ==, port_again);
      g_assert_cmpstr (code.text, ==, code_again.text);
    }
}

/* What a client writes before the proxy's own entry must change nothing. */
static void
try_forwarded (const char *data, gsize size)
{
  g_autofree char *header = g_strndup (data, size);
  g_autofree char *proxied = g_strconcat (header, ", 192.0.2.7", NULL);
  g_autofree char *network = NULL;
  IgiClientAddress origin = { "192.0.2.1" }, again = { "" };

  igi_client_address_read_forwarded (&origin, header);
  network = g_strndup (origin.text, strcspn (origin.text, "/"));
  igi_client_address_read_forwarded (&again, network);
  g_assert_cmpstr (again.text, ==, origin.text);

  igi_client_address_read_forwarded (&origin, proxied);
  g_assert_cmpstr (origin.text, ==, "192.0.2.7");
}

void
igi_fuzz_network (const char *data, gsize size)
{
  static const struct
  {
    char letter;
    IgiFuzzTarget *try;
  } readers[] = {
    { 'B', try_body },   { 'R', try_replies },   { 'E', try_events },
    { 'T', try_ticket }, { 'A', try_address },   { 'I', try_invitation },
    { 'C', try_code },   { 'D', try_discovery }, { 'F', try_forwarded },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (readers) && size > 0; i++)
    if (data[0] == readers[i].letter)
      readers[i].try (data + 1, size - 1);
}
