/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "cli/igi-ugi-engine.h"

#include "cli/igi-ugi-text.h"
#include "game/igi-error.h"

enum
{
  SEED_FOR_EACH_GAME = -1
};

typedef enum
{
  LEVEL,
  SEED,
  HASH,
  THREADS,
  SKILL,
  N_OPTIONS,
} EngineOption;

static const struct
{
  const char *name;
  gint64 initial;
  gint64 min;
  gint64 max;
} options[N_OPTIONS] = {
  [LEVEL] = { "Level", IGI_LEVEL_STRONGEST, IGI_LEVEL_WEAKEST, IGI_LEVEL_STRONGEST },
  [SEED] = { "Seed", SEED_FOR_EACH_GAME, SEED_FOR_EACH_GAME, G_MAXUINT32 },
  [HASH] = { "Hash", IGI_DEFAULT_TABLE_MIB, 1, 4096 },
  [THREADS] = { "Threads", 1, 1, 64 },
  [SKILL] = { "Skill", IGI_SKILL_STRONGEST, IGI_SKILL_WEAKEST, IGI_SKILL_STRONGEST },
};

struct IgiUgiEngine
{
  IgiPosition position;
  gint64 values[N_OPTIONS];
  guint32 game_seed;
  IgiSearch *search;
};

static gboolean
resize_table (IgiUgiEngine *engine, gint64 mebibytes, GError **error)
{
  IgiSearch *search = igi_search_new (mebibytes);

  if (search == NULL)
    return igi_ugi_set_error (error, "there is no memory for a table of %d MiB", (int) mebibytes);
  g_clear_pointer (&engine->search, igi_search_free);
  engine->search = search;
  return TRUE;
}

IgiUgiEngine *
igi_ugi_engine_new (int table_mib, GError **error)
{
  g_autofree IgiUgiEngine *engine = g_new0 (IgiUgiEngine, 1);

  for (int option = 0; option < N_OPTIONS; option++)
    engine->values[option] = options[option].initial;
  engine->values[HASH] = table_mib;
  igi_ugi_engine_new_game (engine);

  /* Making the table takes some milliseconds, so it is not left to the first search. */
  return resize_table (engine, table_mib, error) ? g_steal_pointer (&engine) : NULL;
}

void
igi_ugi_engine_free (IgiUgiEngine *engine)
{
  igi_search_free (engine->search);
  g_free (engine);
}

void
igi_ugi_engine_introduce (void)
{
  igi_ugi_print ("id name Igisoro " IGI_VERSION);
  igi_ugi_print ("id author The Igisoro project");
  for (int option = 0; option < N_OPTIONS; option++)
    igi_ugi_print ("option name %s type spin default %" G_GINT64_FORMAT " min %" G_GINT64_FORMAT
                   " max %" G_GINT64_FORMAT,
                   options[option].name, options[option].initial, options[option].min,
                   options[option].max);
  igi_ugi_print ("ugiok");
}

void
igi_ugi_engine_new_game (IgiUgiEngine *engine)
{
  engine->position = igi_position_start_igisoro (IGI_RULES_STANDARD);
  engine->game_seed = g_random_int ();
}

gboolean
igi_ugi_engine_set_option (IgiUgiEngine *engine, char **words, GError **error)
{
  int option = 0;
  gint64 value;

  if (g_strv_length (words) != 4 || !g_str_equal (words[0], "name") ||
      !g_str_equal (words[2], "value"))
    return igi_ugi_set_error (error, "setoption needs \"name NAME value NUMBER\"");

  while (option < N_OPTIONS && g_ascii_strcasecmp (words[1], options[option].name) != 0)
    option++;
  if (option == N_OPTIONS)
    return igi_ugi_set_error (error, "there is no option \"%s\"", words[1]);

  if (!igi_ugi_read_number (options[option].name, words[3], options[option].min,
                            options[option].max, &value, error))
    return FALSE;
  if (option == HASH && !resize_table (engine, value, error))
    return FALSE;
  engine->values[option] = value;
  if (option == LEVEL)
    engine->values[SKILL] = igi_level_get_skill ((int) value);
  return TRUE;
}

/* Reads up to the word "moves" or the end, and leaves @cursor there. */
static gboolean
take_first_position (char ***cursor, IgiPosition *position, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const char *kind = **cursor;

  if (g_strcmp0 (kind, "startpos") != 0 && g_strcmp0 (kind, "fen") != 0)
    return igi_ugi_set_error (error, "position needs \"startpos\" or \"fen POSITION\"");

  for ((*cursor)++; **cursor != NULL && !g_str_equal (**cursor, "moves"); (*cursor)++)
    g_string_append_printf (text, text->len > 0 ? " %s" : "%s", **cursor);

  if (g_str_equal (kind, "fen"))
    return igi_read_position (text->str, position, error);
  if (text->len > 0)
    return igi_ugi_set_error (error, "only \"moves\" can follow \"startpos\"");
  *position = igi_position_start_igisoro (IGI_RULES_STANDARD);
  return TRUE;
}

gboolean
igi_ugi_engine_set_position (IgiUgiEngine *engine, char **words, GError **error)
{
  IgiPosition position;

  if (!take_first_position (&words, &position, error))
    return FALSE;

  for (int i = 1; words[0] != NULL && words[i] != NULL; i++)
    {
      IgiMove move;

      if (!igi_read_move (words[i], &position, &move, error))
        {
          g_prefix_error (error, "move %d, %s: ", i, words[i]);
          return FALSE;
        }
      igi_move_play (&move, &position, &position);
    }
  engine->position = position;
  return TRUE;
}

static bool
append_move (const IgiMove *move, const IgiPosition *after, void *data)
{
  g_string_append_printf (data, " %s", igi_move_format (after->rules, move).text);
  return true;
}

gboolean
igi_ugi_engine_query (IgiUgiEngine *engine, char **words, GError **error)
{
  static const char *const result_names[] = {
    [IGI_RESULT_NONE] = "none",
    [IGI_RESULT_SOUTH_WINS] = "p1win",
    [IGI_RESULT_NORTH_WINS] = "p2win",
    [IGI_RESULT_DRAW] = "draw",
  };
  const IgiPosition *position = &engine->position;
  const char *question = g_strv_length (words) == 1 ? words[0] : "";
  IgiResult result = igi_position_result (position);

  if (g_str_equal (question, "p1turn"))
    igi_ugi_print ("response %s", position->side == IGI_SOUTH ? "true" : "false");
  else if (g_str_equal (question, "gameover"))
    igi_ugi_print ("response %s", result != IGI_RESULT_NONE ? "true" : "false");
  else if (g_str_equal (question, "result"))
    igi_ugi_print ("response %s", result_names[result]);
  else if (g_str_equal (question, "fen"))
    igi_ugi_print ("response %s", igi_position_format (position).text);
  else if (g_str_equal (question, "moves"))
    {
      g_autoptr (GString) moves = g_string_new (NULL);

      igi_move_foreach (position, append_move, moves);
      igi_ugi_print ("response%s", moves->str);
    }
  else
    return igi_ugi_set_error (error, "query needs one of p1turn, gameover, result, fen and moves");
  return TRUE;
}

IgiUgiJob *
igi_ugi_engine_create_job (IgiUgiEngine *engine, char **words, GError **error)
{
  gint64 seed = engine->values[SEED];
  IgiUgiJobSetup setup = {
    .search = engine->search,
    .position = engine->position,
    .skill = (int) engine->values[SKILL],
    .seed = seed == SEED_FOR_EACH_GAME ? engine->game_seed : (guint32) seed,
    .threads = (int) engine->values[THREADS],
  };

  return igi_ugi_job_new (&setup, words, error);
}
