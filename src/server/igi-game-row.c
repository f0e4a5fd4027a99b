/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-game-row.h"

#include "game/igi-game-syntax.h"
#include "protocol/igi-plain-json.h"
#include "protocol/igi-terms-json.h"
#include "search/igi-level.h"

/* Of a stored time: far beyond any real one, and far below an overflow of their sums. */
#define MAX_MILLISECONDS (G_GINT64_CONSTANT (1) << 50)

/* The names of a seat's parameters. Without the colon, they are its columns. */
static const struct
{
  const char *token, *name, *wins, *offer_ply, *opening, *time, *level, *entrant;
} seat_fields[] = {
  [IGI_SOUTH] = { ":south_token", ":south_name", ":south_wins", ":south_offer_ply",
                  ":south_opening", ":south_time", ":south_level", ":south_entrant" },
  [IGI_NORTH] = { ":north_token", ":north_name", ":north_wins", ":north_offer_ply",
                  ":north_opening", ":north_time", ":north_level", ":north_entrant" },
};

static gboolean
read_opening (sqlite3_stmt *row, IgiSide seat, IgiGameRecord *record)
{
  const char *text = igi_sql_get_text (row, seat_fields[seat].opening + 1);
  g_autoptr (JsonObject) object = igi_plain_json_parse (text, strlen (text));

  record->has_opened[seat] = *text != '\0';
  return *text == '\0' ||
         (object != NULL && igi_opening_from_json (object, seat, &record->opening, NULL));
}

static gboolean
read_time (sqlite3_stmt *row, const char *column, gint64 *time)
{
  *time = igi_sql_get_int (row, column);
  return *time >= 0 && *time <= MAX_MILLISECONDS;
}

static gboolean
read_clocks (sqlite3_stmt *row, IgiClocks *clocks)
{
  int side = igi_seat_from_text (igi_sql_get_text (row, "clock_side"));

  clocks->is_started = side != IGI_NO_SEAT;
  clocks->side = side == IGI_NORTH ? IGI_NORTH : IGI_SOUTH;
  return read_time (row, "south_time", &clocks->time_left[IGI_SOUTH]) &&
         read_time (row, "north_time", &clocks->time_left[IGI_NORTH]) &&
         read_time (row, "clock_starts_at", &clocks->starts_at) &&
         read_time (row, "clock_shown_at", &clocks->shown_at);
}

/* With the opening and the clocks that they call for. */
static gboolean
read_terms (sqlite3_stmt *row, IgiGameRecord *record)
{
  const char *text = igi_sql_get_text (row, "terms");
  g_autoptr (JsonObject) object = igi_plain_json_parse (text, strlen (text));

  if (*text == '\0')
    return TRUE;
  if (object == NULL || !igi_terms_from_json (object, &record->terms, NULL))
    return FALSE;

  record->clocks = igi_clocks_new (record->terms.time);
  if (igi_game_record_is_timed (record) && !read_clocks (row, &record->clocks))
    return FALSE;
  if (!igi_terms_need_setup (&record->terms))
    return TRUE;

  record->opening = (IgiOpening){
    .start = record->first,
    .first =
        igi_seat_from_text (igi_sql_get_text (row, "starter")) == IGI_NORTH ? IGI_NORTH : IGI_SOUTH,
    .by_lot = igi_sql_get_int (row, "by_lot") != 0,
  };
  return igi_rules_get_variant (record->first.rules)->offers_setup &&
         read_opening (row, IGI_SOUTH, record) && read_opening (row, IGI_NORTH, record);
}

gboolean
igi_game_row_read (sqlite3_stmt *row, IgiGameRecord *record)
{
  *record = (IgiGameRecord){
    .version = igi_sql_get_int (row, "version"),
    .is_pairing = igi_sql_get_int (row, "is_pairing") != 0,
    .pair = igi_sql_get_int (row, "pair"),
    .conclusion.ending = igi_syntax_find_ending (igi_sql_get_text (row, "ending")),
    .draw_offer = igi_seat_from_text (igi_sql_get_text (row, "draw_offer")),
    .rematch_offer = igi_seat_from_text (igi_sql_get_text (row, "rematch_offer")),
  };
  igi_code_parse (igi_sql_get_text (row, "code"), &record->code);
  igi_code_parse (igi_sql_get_text (row, "next"), &record->next);
  igi_code_parse (igi_sql_get_text (row, "tournament"), &record->tournament);

  for (int seat = IGI_SOUTH; seat <= IGI_NORTH; seat++)
    {
      IgiPlayerRecord *player = &record->players[seat];

      g_strlcpy (player->token.text, igi_sql_get_text (row, seat_fields[seat].token + 1),
                 sizeof player->token.text);
      g_strlcpy (player->name, igi_sql_get_text (row, seat_fields[seat].name + 1),
                 sizeof player->name);
      player->entrant = igi_sql_get_int (row, seat_fields[seat].entrant + 1);
      player->wins = igi_sql_get_int (row, seat_fields[seat].wins + 1);
      player->offer_ply = igi_sql_get_int (row, seat_fields[seat].offer_ply + 1);
      player->level = igi_sql_get_int (row, seat_fields[seat].level + 1);
      if (!g_utf8_validate (player->name, -1, NULL) || player->level < 0 ||
          player->level > IGI_LEVEL_STRONGEST)
        return FALSE;
    }
  return igi_syntax_parse_result (igi_sql_get_text (row, "result"), &record->conclusion.result) &&
         igi_position_parse (igi_sql_get_text (row, "first"), &record->first) == IGI_FAULT_NONE &&
         read_terms (row, record);
}

static void
bind_json (sqlite3_stmt *query, const char *name, JsonObject *object)
{
  g_autofree char *text = igi_json_to_text (object);

  igi_sql_bind_text (query, name, text);
}

static void
bind_opening (sqlite3_stmt *query, const IgiGameRecord *record)
{
  igi_sql_bind_text (query, ":starter", igi_seat_text (record->opening.first));
  igi_sql_bind_int (query, ":by_lot", record->opening.by_lot);
  for (IgiSide seat = IGI_SOUTH; seat <= IGI_NORTH; seat++)
    if (record->has_opened[seat])
      {
        g_autoptr (JsonObject) opening = igi_opening_to_json (&record->opening, seat);

        bind_json (query, seat_fields[seat].opening, opening);
      }
}

static void
bind_clocks (sqlite3_stmt *query, const IgiClocks *clocks)
{
  for (IgiSide seat = IGI_SOUTH; seat <= IGI_NORTH; seat++)
    igi_sql_bind_int (query, seat_fields[seat].time, clocks->time_left[seat]);
  igi_sql_bind_int (query, ":clock_starts_at", clocks->starts_at);
  igi_sql_bind_int (query, ":clock_shown_at", clocks->shown_at);
  if (!clocks->is_started)
    return;
  igi_sql_bind_text (query, ":clock_side", igi_seat_text (clocks->side));
  igi_sql_bind_int (query, ":deadline", igi_clocks_get_timeout (clocks, 0));
}

static void
bind_terms (sqlite3_stmt *query, const IgiGameRecord *record)
{
  g_autoptr (JsonObject) terms = json_object_new ();

  igi_terms_to_json (&record->terms, terms);
  bind_json (query, ":terms", terms);
  if (igi_terms_need_setup (&record->terms))
    bind_opening (query, record);
  if (igi_game_record_is_timed (record))
    bind_clocks (query, &record->clocks);
}

static void
bind_tournament (sqlite3_stmt *query, const IgiGameRecord *record)
{
  igi_sql_bind_text (query, ":tournament", record->tournament.text);
  igi_sql_bind_int (query, ":pair", record->pair);
  for (IgiSide seat = IGI_SOUTH; seat <= IGI_NORTH; seat++)
    igi_sql_bind_int (query, seat_fields[seat].entrant, record->players[seat].entrant);
}

void
igi_game_row_bind (sqlite3_stmt *query, const IgiGameRecord *record)
{
  sqlite3_clear_bindings (query);
  igi_sql_bind_text (query, ":code", record->code.text);
  igi_sql_bind_int (query, ":version", record->version);
  igi_sql_bind_text (query, ":first", igi_position_format (&record->first).text);
  igi_sql_bind_int (query, ":is_pairing", record->is_pairing);
  igi_sql_bind_text (query, ":result", igi_syntax_result_text (record->conclusion.result));
  igi_sql_bind_optional (query, ":ending", igi_syntax_ending_text (record->conclusion.ending));
  igi_sql_bind_optional (query, ":draw_offer", igi_seat_text (record->draw_offer));
  igi_sql_bind_optional (query, ":rematch_offer", igi_seat_text (record->rematch_offer));
  igi_sql_bind_optional (query, ":next", record->next.text);
  for (int seat = IGI_SOUTH; seat <= IGI_NORTH; seat++)
    {
      const IgiPlayerRecord *player = &record->players[seat];

      igi_sql_bind_optional (query, seat_fields[seat].token, player->token.text);
      igi_sql_bind_text (query, seat_fields[seat].name, player->name);
      igi_sql_bind_int (query, seat_fields[seat].wins, player->wins);
      igi_sql_bind_int (query, seat_fields[seat].offer_ply, player->offer_ply);
      igi_sql_bind_int (query, seat_fields[seat].level, player->level);
    }
  if (!igi_terms_are_ordinary (&record->terms))
    bind_terms (query, record);
  if (igi_game_record_is_in_tournament (record))
    bind_tournament (query, record);
}
