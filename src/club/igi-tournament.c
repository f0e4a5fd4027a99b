/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "club/igi-tournament.h"

#include <glib/gi18n-lib.h>

#include "game/igi-error.h"
#include "game/igi-name-list.h"
#include "game/igi-string.h"

#define GROUP "Tournament"

enum
{
  FORMAT = 1,
  MAX_ROUNDS = 1000,
};

struct _IgiTournament
{
  GObject parent_instance;

  char *id;
  char *title;
  char *date;
  IgiTournamentPlan plan;
  GPtrArray *names;
  guint64 left;
  GArray *rounds;
  guint last_pair_id;
  guint port;
  gboolean is_ended; /* by the organiser, before its last round */
};

G_DEFINE_FINAL_TYPE (IgiTournament, igi_tournament, G_TYPE_OBJECT)

static void
emit_changed (IgiTournament *self)
{
  g_signal_emit_by_name (self, "changed");
}

const char *
igi_tournament_get_id (IgiTournament *self)
{
  return self->id;
}

const char *
igi_tournament_get_title (IgiTournament *self)
{
  return self->title;
}

const char *
igi_tournament_get_date (IgiTournament *self)
{
  return self->date;
}

const IgiTournamentPlan *
igi_tournament_get_plan (IgiTournament *self)
{
  return &self->plan;
}

guint
igi_tournament_get_port (IgiTournament *self)
{
  return self->port;
}

void
igi_tournament_set_port (IgiTournament *self, guint port)
{
  g_return_if_fail (port <= G_MAXUINT16);

  if (self->port == port)
    return;
  self->port = port;
  emit_changed (self);
}

guint
igi_all_play_all_count_rounds (guint n_players)
{
  return (MAX (n_players, 2) - 1) | 1;
}

guint
igi_swiss_get_max_rounds (guint n_players)
{
  return MIN (igi_all_play_all_count_rounds (n_players), IGI_TOURNAMENT_MAX_SWISS_ROUNDS);
}

guint
igi_swiss_suggest_rounds (guint n_players)
{
  return MAX (g_bit_storage (MAX (n_players, 1) - 1), 3);
}

/* Players */

guint
igi_tournament_get_n_players (IgiTournament *self)
{
  return self->names->len;
}

const char *
igi_tournament_get_name (IgiTournament *self, guint player)
{
  g_return_val_if_fail (player < self->names->len, NULL);

  return self->names->pdata[player];
}

GStrv
igi_tournament_list_names (IgiTournament *self)
{
  GStrv names = g_new0 (char *, self->names->len + 1);

  for (guint i = 0; i < self->names->len; i++)
    names[i] = g_strdup (self->names->pdata[i]);
  return names;
}

gboolean
igi_tournament_has_left (IgiTournament *self, guint player)
{
  g_return_val_if_fail (player < self->names->len, FALSE);

  return (self->left & igi_bit (player)) != 0;
}

/* @typed as it is kept, if @player may have it. */
static char *
check_name (IgiTournament *self, guint player, const char *typed, GError **error)
{
  g_autofree char *name = igi_string_plain_spaces (typed);
  g_autofree char *shown = igi_string_embed (name);
  g_autofree char *folded = igi_name_fold (name);

  if (*name == '\0')
    {
      g_set_error_literal (error, IGI_ERROR, IGI_ERROR_SYNTAX, _ ("A player needs a name."));
      return NULL;
    }
  if (g_utf8_strlen (name, -1) > IGI_TOURNAMENT_MAX_NAME)
    {
      g_set_error (error, IGI_ERROR, IGI_ERROR_TOO_LARGE, _ ("The name “%s” is too long."), shown);
      return NULL;
    }
  for (guint i = 0; i < self->names->len; i++)
    {
      g_autofree char *other = igi_name_fold (self->names->pdata[i]);

      if (i != player && g_str_equal (other, folded))
        {
          g_set_error (error, IGI_ERROR, IGI_ERROR_SYNTAX,
                       _ ("Another player is already called “%s”."), shown);
          return NULL;
        }
    }
  return g_steal_pointer (&name);
}

static gboolean
refuse_size (GError **error)
{
  g_set_error_literal (error, IGI_ERROR, IGI_ERROR_TOO_LARGE,
                       _ ("A tournament has 3 to 64 players."));
  return FALSE;
}

gboolean
igi_tournament_add_player (IgiTournament *self, const char *name, GError **error)
{
  char *checked;

  if (self->names->len == IGI_TOURNAMENT_MAX_PLAYERS)
    return refuse_size (error);
  checked = check_name (self, self->names->len, name, error);
  if (checked == NULL)
    return FALSE;
  g_ptr_array_add (self->names, checked);
  emit_changed (self);
  return TRUE;
}

gboolean
igi_tournament_rename_player (IgiTournament *self, guint player, const char *name, GError **error)
{
  char *checked;

  g_return_val_if_fail (player < self->names->len, FALSE);

  checked = check_name (self, player, name, error);
  if (checked == NULL)
    return FALSE;
  g_free (self->names->pdata[player]);
  self->names->pdata[player] = checked;
  emit_changed (self);
  return TRUE;
}

void
igi_tournament_set_left (IgiTournament *self, guint player, gboolean has_left)
{
  g_return_if_fail (player < self->names->len);

  if (igi_tournament_has_left (self, player) == !!has_left)
    return;
  self->left ^= igi_bit (player);
  emit_changed (self);
}

/* Rounds */

guint
igi_tournament_get_n_rounds (IgiTournament *self)
{
  return self->rounds->len;
}

const IgiRound *
igi_tournament_get_round (IgiTournament *self, guint round)
{
  g_return_val_if_fail (round < self->rounds->len, NULL);

  return &g_array_index (self->rounds, IgiRound, round);
}

const IgiRound *
igi_tournament_get_current_round (IgiTournament *self)
{
  return self->rounds->len > 0 ? igi_tournament_get_round (self, self->rounds->len - 1) : NULL;
}

guint
igi_tournament_count_open (IgiTournament *self)
{
  const IgiRound *round = igi_tournament_get_current_round (self);
  guint n_open = 0;

  for (guint i = 0; round != NULL && i < round->n_pairs; i++)
    n_open += round->pairs[i].result == IGI_PAIR_OPEN;
  return n_open;
}

guint
igi_pair_get_half_points (const IgiPair *pair, guint seat)
{
  if (pair->result == (seat == 0 ? IGI_PAIR_FIRST_WINS : IGI_PAIR_SECOND_WINS))
    return 2;
  return pair->result == IGI_PAIR_DRAW;
}

gboolean
igi_pair_is_played (const IgiPair *pair)
{
  return pair->result != IGI_PAIR_OPEN && pair->result != IGI_PAIR_NOT_PLAYED;
}

static void
tally_pair (IgiPairingField *field, const IgiPair *pair)
{
  for (guint seat = 0; seat < 2 && pair->result != IGI_PAIR_NOT_PLAYED; seat++)
    {
      IgiPlayerTally *tally = &field->tallies[pair->players[seat]];

      tally->met |= igi_bit (pair->players[!seat]);
      tally->half_points += igi_pair_get_half_points (pair, seat);
      tally->games += igi_pair_is_played (pair);
      tally->last = seat == 0 ? 1 : -1;
      tally->balance += tally->last;
    }
}

IgiPairingField
igi_tournament_get_field (IgiTournament *self)
{
  IgiPairingField field = {
    .n_players = self->names->len,
    .n_rounds = self->rounds->len,
    .seed = g_str_hash (self->id),
  };

  for (guint player = 0; player < self->names->len; player++)
    field.present |= igi_bit (player) & ~self->left;
  for (guint i = 0; i < self->rounds->len; i++)
    {
      const IgiRound *round = igi_tournament_get_round (self, i);

      for (guint j = 0; j < round->n_pairs; j++)
        tally_pair (&field, &round->pairs[j]);
      IGI_FOR_EACH_BIT (player, round->byes)
        {
          field.tallies[player].byes++;
          field.tallies[player].half_points += self->plan.system == IGI_SYSTEM_SWISS ? 2 : 0;
        }
    }
  return field;
}

guint
igi_tournament_get_total_rounds (IgiTournament *self)
{
  IgiPairingField field;

  if (self->is_ended)
    return self->rounds->len;
  if (self->plan.system == IGI_SYSTEM_SWISS)
    return MAX (self->rounds->len, self->plan.n_rounds);
  field = igi_tournament_get_field (self);
  return self->rounds->len + igi_pairing_count_rounds_left (&field);
}

gboolean
igi_tournament_can_pair (IgiTournament *self)
{
  IgiPairingField field = igi_tournament_get_field (self);

  if (igi_tournament_count_open (self) > 0 || self->rounds->len == MAX_ROUNDS)
    return FALSE;
  if (self->plan.system == IGI_SYSTEM_SWISS)
    return igi_bits_count (field.present) >= 2;
  return igi_pairing_count_rounds_left (&field) > 0;
}

void
igi_tournament_pair_round (IgiTournament *self)
{
  IgiPairingField field = igi_tournament_get_field (self);
  guint number = self->rounds->len + 1;
  IgiRound round = { .byes = field.present };
  IgiPairing pairing;

  if (!igi_tournament_can_pair (self))
    return;
  if (self->plan.system == IGI_SYSTEM_SWISS)
    pairing = igi_pairing_swiss (&field, MAX (self->plan.n_rounds, number) - number);
  else
    pairing = igi_pairing_all_play_all (&field);

  for (guint i = 0; i < pairing.n_pairs; i++)
    {
      const guint *players = pairing.pairs[i];

      round.pairs[round.n_pairs++] = (IgiPair){
        .id = ++self->last_pair_id,
        .players = { players[0], players[1] },
      };
      round.byes &= ~(igi_bit (players[0]) | igi_bit (players[1]));
    }
  g_array_append_val (self->rounds, round);
  self->is_ended = FALSE;
  emit_changed (self);
}

gboolean
igi_tournament_can_take_back (IgiTournament *self)
{
  const IgiRound *round = igi_tournament_get_current_round (self);

  return round != NULL && igi_tournament_count_open (self) == round->n_pairs;
}

void
igi_tournament_take_back (IgiTournament *self)
{
  if (!igi_tournament_can_take_back (self))
    return;
  g_array_remove_index (self->rounds, self->rounds->len - 1);
  self->is_ended = FALSE;
  emit_changed (self);
}

gboolean
igi_tournament_is_finished (IgiTournament *self)
{
  return self->rounds->len > 0 && igi_tournament_count_open (self) == 0 &&
         igi_tournament_get_total_rounds (self) == self->rounds->len;
}

void
igi_tournament_end (IgiTournament *self)
{
  IgiRound *round;

  if (self->rounds->len == 0 || igi_tournament_is_finished (self))
    return;
  if (self->rounds->len > 1 && igi_tournament_can_take_back (self))
    g_array_remove_index (self->rounds, self->rounds->len - 1);
  round = &g_array_index (self->rounds, IgiRound, self->rounds->len - 1);
  for (guint i = 0; i < round->n_pairs; i++)
    if (round->pairs[i].result == IGI_PAIR_OPEN)
      {
        round->pairs[i].result = IGI_PAIR_NOT_PLAYED;
        round->pairs[i].by_organiser = TRUE;
      }
  self->is_ended = TRUE;
  emit_changed (self);
}

/* Pairs */

static IgiPair *
find_pair (IgiTournament *self, guint id, guint *index)
{
  for (guint i = self->rounds->len; i-- > 0;)
    {
      IgiRound *round = &g_array_index (self->rounds, IgiRound, i);

      for (guint j = 0; j < round->n_pairs; j++)
        if (round->pairs[j].id == id)
          {
            if (index != NULL)
              *index = i;
            return &round->pairs[j];
          }
    }
  return NULL;
}

const IgiPair *
igi_tournament_find_pair (IgiTournament *self, guint id, guint *round)
{
  return find_pair (self, id, round);
}

static void
enter_result (IgiTournament *self, guint id, IgiPairResult result, gboolean by_organiser)
{
  guint round;
  IgiPair *pair = find_pair (self, id, &round);

  if (pair == NULL || (pair->by_organiser && !by_organiser) ||
      (result == IGI_PAIR_OPEN && round + 1 < self->rounds->len))
    return;
  if (pair->result == result && (result == IGI_PAIR_OPEN || pair->by_organiser == by_organiser))
    return;
  if (result == IGI_PAIR_OPEN && by_organiser && !pair->by_organiser)
    {
      pair->id = ++self->last_pair_id;
      g_clear_pointer (&pair->game_name, g_free);
    }
  pair->result = result;
  pair->by_organiser = by_organiser && result != IGI_PAIR_OPEN;
  emit_changed (self);
}

void
igi_tournament_set_result (IgiTournament *self, guint id, IgiPairResult result)
{
  enter_result (self, id, result, TRUE);
}

void
igi_tournament_report_result (IgiTournament *self, guint id, IgiPairResult result)
{
  enter_result (self, id, result, FALSE);
}

void
igi_tournament_set_venue (IgiTournament *self, guint id, IgiVenue venue)
{
  IgiPair *pair = find_pair (self, id, NULL);

  if (pair == NULL || pair->venue == venue)
    return;
  pair->venue = venue;
  emit_changed (self);
}

void
igi_tournament_set_game_name (IgiTournament *self, guint id, const char *name)
{
  IgiPair *pair = find_pair (self, id, NULL);

  if (pair != NULL && g_set_str (&pair->game_name, name))
    emit_changed (self);
}

/* The file. Players and rounds count from 1 there. */

static const char *const system_words[] = { "swiss", "all-play-all", NULL };
static const char *const result_words[] = { "*", "1-0", "0-1", "1/2-1/2", "0-0", NULL };
static const char *const source_words[] = { "game", "organiser", NULL };
static const char *const venue_words[] = { "any", "board", "screen", NULL };

static void
write_round (GKeyFile *file, const char *group, const IgiRound *round)
{
  int byes[IGI_TOURNAMENT_MAX_PLAYERS];
  gsize n_byes = 0;

  g_key_file_set_uint64 (file, group, "Pairs", round->n_pairs);
  for (guint i = 0; i < round->n_pairs; i++)
    {
      const IgiPair *pair = &round->pairs[i];
      g_autofree char *key = g_strdup_printf ("Pair%u", i + 1);
      g_autofree char *line = g_strdup_printf (
          "%u %u %u %s %s %s %s", pair->id, pair->players[0] + 1, pair->players[1] + 1,
          result_words[pair->result], source_words[pair->by_organiser], venue_words[pair->venue],
          pair->game_name != NULL ? pair->game_name : "");

      g_key_file_set_string (file, group, key, g_strchomp (line));
    }
  IGI_FOR_EACH_BIT (player, round->byes)
    byes[n_byes++] = (int) player + 1;
  g_key_file_set_integer_list (file, group, "Byes", byes, n_byes);
}

char *
igi_tournament_format (IgiTournament *self)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  const IgiTerms *terms = &self->plan.terms;

  g_key_file_set_uint64 (file, GROUP, "Format", FORMAT);
  g_key_file_set_string (file, GROUP, "Title", self->title);
  g_key_file_set_string (file, GROUP, "Date", self->date);
  g_key_file_set_string (file, GROUP, "System", system_words[self->plan.system]);
  g_key_file_set_uint64 (file, GROUP, "PlannedRounds", self->plan.n_rounds);
  g_key_file_set_string (file, GROUP, "Position", igi_position_format (&self->plan.start).text);
  g_key_file_set_boolean (file, GROUP, "Kugereka", terms->arranges);
  g_key_file_set_boolean (file, GROUP, "Kuvuna", terms->kuvuna);
  g_key_file_set_uint64 (file, GROUP, "MatchLength", terms->wins);
  g_key_file_set_uint64 (file, GROUP, "Seconds", terms->time.seconds);
  g_key_file_set_uint64 (file, GROUP, "Increment", terms->time.increment);
  g_key_file_set_uint64 (file, GROUP, "Players", self->names->len);
  g_key_file_set_uint64 (file, GROUP, "Rounds", self->rounds->len);
  g_key_file_set_uint64 (file, GROUP, "LastPair", self->last_pair_id);
  g_key_file_set_uint64 (file, GROUP, "Port", self->port);
  g_key_file_set_boolean (file, GROUP, "Ended", self->is_ended);
  for (guint i = 0; i < self->names->len; i++)
    {
      g_autofree char *group = g_strdup_printf ("Player %u", i + 1);

      g_key_file_set_string (file, group, "Name", self->names->pdata[i]);
      g_key_file_set_boolean (file, group, "Left", igi_tournament_has_left (self, i));
    }
  for (guint i = 0; i < self->rounds->len; i++)
    {
      g_autofree char *group = g_strdup_printf ("Round %u", i + 1);

      write_round (file, group, igi_tournament_get_round (self, i));
    }
  return g_key_file_to_data (file, NULL, NULL);
}

/* Keeps the first fault, and goes on with harmless values. */
typedef struct
{
  GKeyFile *file;
  const char *group;
  const char *key;
  GHashTable *pair_ids;
  GError *error;
} Reader;

static void
require (Reader *reader, gboolean is_right)
{
  if (!is_right && reader->error == NULL)
    g_set_error (&reader->error, IGI_ERROR, IGI_ERROR_SYNTAX,
                 /* Translators: the names of a line and of a section in a file. */
                 _ ("The line “%s” under “%s” is missing or wrong."), reader->key, reader->group);
}

static char *
read_text (Reader *reader, const char *key)
{
  char *text = g_key_file_get_string (reader->file, reader->group, key, NULL);

  reader->key = key;
  require (reader, text != NULL);
  return text != NULL ? text : g_strdup ("");
}

static guint
parse_number (Reader *reader, const char *text, guint least, guint most)
{
  guint64 number = least;

  require (reader,
           least <= most && g_ascii_string_to_unsigned (text, 10, least, most, &number, NULL));
  return (guint) number;
}

static guint
parse_word (Reader *reader, const char *text, const char *const *words)
{
  for (guint i = 0; words[i] != NULL; i++)
    if (g_str_equal (text, words[i]))
      return i;
  require (reader, FALSE);
  return 0;
}

static guint
read_number (Reader *reader, const char *key, guint least, guint most)
{
  g_autofree char *text = read_text (reader, key);

  return parse_number (reader, g_strchomp (text), least, most);
}

static guint
read_word (Reader *reader, const char *key, const char *const *words)
{
  g_autofree char *text = read_text (reader, key);

  return parse_word (reader, g_strchomp (text), words);
}

static gboolean
read_boolean (Reader *reader, const char *key)
{
  return read_word (reader, key, (const char *const[]){ "false", "true", NULL }) == 1;
}

static gboolean
is_start (const IgiPosition *position)
{
  IgiPosition start = igi_position_start (position->rules);

  if (igi_variant_chooses_seeds (igi_rules_get_variant (position->rules)))
    return position->side == IGI_SOUTH && igi_position_result (position) == IGI_RESULT_NONE;
  return igi_position_equal (position, &start);
}

static void
read_plan (Reader *reader, IgiTournamentPlan *plan)
{
  g_autofree char *position = read_text (reader, "Position");
  IgiTerms *terms = &plan->terms;

  require (reader, igi_read_position (position, &plan->start, NULL));
  if (reader->error != NULL)
    return;
  require (reader, is_start (&plan->start));
  plan->system = read_word (reader, "System", system_words);
  plan->n_rounds = read_number (reader, "PlannedRounds", 0, IGI_TOURNAMENT_MAX_SWISS_ROUNDS);
  terms->arranges = read_boolean (reader, "Kugereka");
  terms->kuvuna = read_boolean (reader, "Kuvuna");
  require (reader, !igi_terms_need_setup (terms) ||
                       igi_rules_get_variant (plan->start.rules)->offers_setup);
  terms->wins = read_number (reader, "MatchLength", 0, IGI_MATCH_MAX_WINS);
  require (reader, igi_terms_allows_wins (terms->wins));
  terms->time.increment = read_number (reader, "Increment", 0, IGI_TIME_MAX_INCREMENT);
  terms->time.seconds = read_number (reader, "Seconds", 0, IGI_TIME_MAX_SECONDS);
  require (reader, igi_time_control_is_valid (terms->time));
}

static void
read_player (IgiTournament *self, Reader *reader)
{
  g_autofree char *group = g_strdup_printf ("Player %u", self->names->len + 1);
  g_autofree char *name = NULL;

  reader->group = group;
  self->left |= read_boolean (reader, "Left") ? igi_bit (self->names->len) : 0;
  name = read_text (reader, "Name");
  require (reader, igi_tournament_add_player (self, name, NULL));
}

/* Nobody is in a round twice. */
static guint
parse_player (IgiTournament *self, Reader *reader, const char *text, guint64 *seen)
{
  guint player = parse_number (reader, text, 1, self->names->len) - 1;

  require (reader, (*seen & igi_bit (player)) == 0);
  *seen |= igi_bit (player);
  return player;
}

static void
read_pair (IgiTournament *self, Reader *reader, IgiPair *pair, guint64 *seen)
{
  g_autofree char *line = read_text (reader, reader->key);
  g_auto (GStrv) words = g_strsplit (g_strchomp (line), " ", 7);

  require (reader, g_strv_length (words) >= 6);
  if (reader->error != NULL)
    return;
  pair->id = parse_number (reader, words[0], 1, self->last_pair_id);
  require (reader, g_hash_table_add (reader->pair_ids, GUINT_TO_POINTER (pair->id)));
  pair->players[0] = parse_player (self, reader, words[1], seen);
  pair->players[1] = parse_player (self, reader, words[2], seen);
  pair->result = parse_word (reader, words[3], result_words);
  pair->by_organiser = parse_word (reader, words[4], source_words) && pair->result != IGI_PAIR_OPEN;
  pair->venue = parse_word (reader, words[5], venue_words);
  pair->game_name = g_strdup (words[6]);
  require (reader, words[6] == NULL || strchr (words[6], G_DIR_SEPARATOR) == NULL);
}

static void
read_round (IgiTournament *self, Reader *reader, gboolean is_current)
{
  g_autofree char *group = g_strdup_printf ("Round %u", self->rounds->len + 1);
  g_autofree char *list = NULL;
  g_auto (GStrv) byes = NULL;
  IgiRound round = { 0 };
  guint64 seen = 0;

  reader->group = group;
  round.n_pairs = read_number (reader, "Pairs", 1, self->names->len / 2);
  for (guint i = 0; i < round.n_pairs; i++)
    {
      g_autofree char *key = g_strdup_printf ("Pair%u", i + 1);

      reader->key = key;
      read_pair (self, reader, &round.pairs[i], &seen);
      require (reader, is_current || round.pairs[i].result != IGI_PAIR_OPEN);
    }
  list = read_text (reader, "Byes");
  byes = g_strsplit (g_strchomp (list), ";", -1);
  for (guint i = 0; byes[i] != NULL; i++)
    if (*byes[i] != '\0')
      round.byes |= igi_bit (parse_player (self, reader, byes[i], &seen));
  g_array_append_val (self->rounds, round);
}

IgiTournament *
igi_tournament_parse (const char *id, const char *text, GError **error)
{
  g_autoptr (IgiTournament) self = g_object_new (IGI_TYPE_TOURNAMENT, NULL);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GHashTable) pair_ids = g_hash_table_new (NULL, NULL);
  Reader reader = { .file = file, .group = GROUP, .pair_ids = pair_ids };
  guint n_players, n_rounds;

  if (!g_utf8_validate (text, -1, NULL) ||
      !g_key_file_load_from_data (file, text, strlen (text), G_KEY_FILE_NONE, NULL))
    {
      g_set_error_literal (error, IGI_ERROR, IGI_ERROR_SYNTAX, _ ("This is not a tournament."));
      return NULL;
    }
  if (read_number (&reader, "Format", 1, G_MAXINT) > FORMAT)
    {
      g_set_error_literal (error, IGI_ERROR, IGI_ERROR_NEWER_FORMAT,
                           _ ("This tournament is in a newer format. Update Igisoro to open it."));
      return NULL;
    }

  self->id = g_strdup (id);
  self->title = read_text (&reader, "Title");
  self->date = read_text (&reader, "Date");
  read_plan (&reader, &self->plan);
  self->port = read_number (&reader, "Port", 0, G_MAXUINT16);
  self->is_ended = read_boolean (&reader, "Ended");
  self->last_pair_id = read_number (&reader, "LastPair", 0, G_MAXINT);
  n_players =
      read_number (&reader, "Players", IGI_TOURNAMENT_MIN_PLAYERS, IGI_TOURNAMENT_MAX_PLAYERS);
  n_rounds = read_number (&reader, "Rounds", 0, MAX_ROUNDS);
  for (guint i = 0; i < n_players && reader.error == NULL; i++)
    read_player (self, &reader);
  for (guint i = 0; i < n_rounds && reader.error == NULL; i++)
    read_round (self, &reader, i + 1 == n_rounds);

  if (reader.error == NULL)
    return g_steal_pointer (&self);
  g_propagate_error (error, reader.error);
  return NULL;
}

/* The object */

IgiTournament *
igi_tournament_new (const char *id,
                    const char *title,
                    const IgiTournamentPlan *plan,
                    const char *const *names,
                    GError **error)
{
  g_autoptr (IgiTournament) self = NULL;
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  g_return_val_if_fail (plan->n_rounds <= IGI_TOURNAMENT_MAX_SWISS_ROUNDS, NULL);

  self = g_object_new (IGI_TYPE_TOURNAMENT, NULL);
  self->id = g_strdup (id);
  self->title = igi_string_plain_spaces (title);
  self->date = g_date_time_format (now, "%F");
  self->plan = *plan;
  for (; *names != NULL; names++)
    if (!igi_tournament_add_player (self, *names, error))
      return NULL;
  if (self->names->len >= IGI_TOURNAMENT_MIN_PLAYERS)
    return g_steal_pointer (&self);
  refuse_size (error);
  return NULL;
}

IgiTournament *
igi_tournament_copy (IgiTournament *self)
{
  IgiTournament *copy = g_object_new (IGI_TYPE_TOURNAMENT, NULL);

  copy->id = g_strdup (self->id);
  copy->title = g_strdup (self->title);
  copy->date = g_strdup (self->date);
  copy->plan = self->plan;
  copy->left = self->left;
  copy->last_pair_id = self->last_pair_id;
  copy->port = self->port;
  copy->is_ended = self->is_ended;
  for (guint i = 0; i < self->names->len; i++)
    g_ptr_array_add (copy->names, g_strdup (self->names->pdata[i]));
  for (guint i = 0; i < self->rounds->len; i++)
    {
      IgiRound round = g_array_index (self->rounds, IgiRound, i);

      for (guint j = 0; j < round.n_pairs; j++)
        round.pairs[j].game_name = g_strdup (round.pairs[j].game_name);
      g_array_append_val (copy->rounds, round);
    }
  return copy;
}

static void
clear_round (gpointer data)
{
  IgiRound *round = data;

  for (guint i = 0; i < round->n_pairs; i++)
    g_free (round->pairs[i].game_name);
}

static void
igi_tournament_finalize (GObject *object)
{
  IgiTournament *self = IGI_TOURNAMENT (object);

  g_free (self->id);
  g_free (self->title);
  g_free (self->date);
  g_ptr_array_unref (self->names);
  g_array_unref (self->rounds);

  G_OBJECT_CLASS (igi_tournament_parent_class)->finalize (object);
}

static void
igi_tournament_class_init (IgiTournamentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_tournament_finalize;

  g_signal_new ("changed", IGI_TYPE_TOURNAMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
igi_tournament_init (IgiTournament *self)
{
  self->names = g_ptr_array_new_with_free_func (g_free);
  self->rounds = g_array_new (FALSE, FALSE, sizeof (IgiRound));
  g_array_set_clear_func (self->rounds, clear_round);
}
