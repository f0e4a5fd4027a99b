/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/igi-library-filter.h"

#include "game/igi-game-syntax.h"
#include "search/igi-level.h"

enum
{
  PROP_TEXT = 1,
  PROP_VARIANT,
  PROP_OPPONENT,
  PROP_RESULT,
  N_PROPS,
};

struct _IgiLibraryFilter
{
  GObject parent_instance;

  IgiLibrary *library;
  GArray *places; /* of the matching games in the library, in order */

  char *text;
  GStrv words;
  guint choices[N_PROPS]; /* the other properties */
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (IgiLibraryFilter,
                               igi_library_filter,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static gboolean
has_variant (IgiGame *game, guint variant)
{
  return variant == 0 ||
         igi_rules_get_variant (igi_game_get_position (game).rules) == &igi_variants[variant - 1];
}

static gboolean
has_opponent (IgiGame *game, IgiOpponentFilter opponent)
{
  int level = igi_game_get_computer_level (game);

  if (opponent == IGI_OPPONENT_FILTER_ANY)
    return TRUE;
  if (level == 0)
    return opponent == IGI_OPPONENT_FILTER_PERSON;
  if (opponent == IGI_OPPONENT_FILTER_COMPUTER)
    return TRUE;
  if (igi_game_is_adaptive (game))
    return opponent == IGI_OPPONENT_FILTER_ADAPTIVE;
  return (int) opponent == IGI_OPPONENT_FILTER_LEVEL_1 + level - 1;
}

static gboolean
has_result (IgiGame *game, IgiResultFilter wanted)
{
  IgiResult result = igi_game_get_outcome (game).result;
  gboolean is_study = igi_game_get_tag (game, IGI_TAG_STUDY) != NULL;

  if (wanted == IGI_RESULT_FILTER_ANY)
    return TRUE;
  if (wanted == IGI_RESULT_FILTER_STUDY)
    return is_study;
  if (result == IGI_RESULT_NONE)
    return wanted == IGI_RESULT_FILTER_UNFINISHED && !is_study;
  if (result == IGI_RESULT_DRAW)
    return wanted == IGI_RESULT_FILTER_DRAWN;
  return wanted == (result == igi_result_win_for (igi_game_get_home_side (game))
                        ? IGI_RESULT_FILTER_WON
                        : IGI_RESULT_FILTER_LOST);
}

static gboolean
matches (IgiLibraryFilter *self, guint place)
{
  g_autoptr (IgiSavedGame) saved = NULL;
  IgiGame *game;

  if (!igi_library_filter_is_set (self))
    return TRUE;
  saved = g_list_model_get_item (igi_library_get_games (self->library), place);
  game = igi_saved_game_get_summary (saved);
  return game != NULL && igi_saved_game_has_words (saved, (const char *const *) self->words) &&
         has_variant (game, self->choices[PROP_VARIANT]) &&
         has_opponent (game, self->choices[PROP_OPPONENT]) &&
         has_result (game, self->choices[PROP_RESULT]);
}

static guint
count_before (IgiLibraryFilter *self, guint place)
{
  guint count = self->places->len;

  while (count > 0 && g_array_index (self->places, guint, count - 1) >= place)
    count--;
  return count;
}

static void
games_changed_cb (IgiLibraryFilter *self, guint place, guint removed, guint added)
{
  guint first = count_before (self, place);
  guint n_gone = count_before (self, place + removed) - first;
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint each = place; each < place + added; each++)
    if (matches (self, each))
      g_array_append_val (found, each);

  for (guint i = first + n_gone; i < self->places->len; i++)
    g_array_index (self->places, guint, i) += added - removed;
  if (n_gone > 0)
    g_array_remove_range (self->places, first, n_gone);
  g_array_insert_vals (self->places, first, found->data, found->len);
  if (n_gone > 0 || found->len > 0)
    g_list_model_items_changed (G_LIST_MODEL (self), first, n_gone, found->len);
}

static void
filter_all (IgiLibraryFilter *self)
{
  guint n_games = g_list_model_get_n_items (igi_library_get_games (self->library));

  games_changed_cb (self, 0, n_games, n_games);
}

IgiLibraryFilter *
igi_library_filter_new (IgiLibrary *library)
{
  IgiLibraryFilter *self;

  g_return_val_if_fail (IGI_IS_LIBRARY (library), NULL);

  self = g_object_new (IGI_TYPE_LIBRARY_FILTER, NULL);
  self->library = g_object_ref (library);
  g_signal_connect_object (igi_library_get_games (library), "items-changed",
                           G_CALLBACK (games_changed_cb), self, G_CONNECT_SWAPPED);
  filter_all (self);
  return self;
}

IgiLibrary *
igi_library_filter_get_library (IgiLibraryFilter *self)
{
  return self->library;
}

gboolean
igi_library_filter_is_set (IgiLibraryFilter *self)
{
  return self->words[0] != NULL || self->choices[PROP_VARIANT] != 0 ||
         self->choices[PROP_OPPONENT] != 0 || self->choices[PROP_RESULT] != 0;
}

void
igi_library_filter_clear (IgiLibraryFilter *self)
{
  g_object_set (self, "variant", 0, "opponent", 0, "result", 0, "text", "", NULL);
}

static GType
get_item_type (GListModel *model)
{
  return IGI_TYPE_SAVED_GAME;
}

static guint
get_n_items (GListModel *model)
{
  return IGI_LIBRARY_FILTER (model)->places->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  IgiLibraryFilter *self = IGI_LIBRARY_FILTER (model);

  if (position >= self->places->len)
    return NULL;
  return g_list_model_get_item (igi_library_get_games (self->library),
                                g_array_index (self->places, guint, position));
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
igi_library_filter_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  IgiLibraryFilter *self = IGI_LIBRARY_FILTER (object);

  if (id == PROP_TEXT)
    g_value_set_string (value, self->text);
  else
    g_value_set_uint (value, self->choices[id]);
}

static gboolean
set_text (IgiLibraryFilter *self, const char *text)
{
  if (!g_set_str (&self->text, text != NULL ? text : ""))
    return FALSE;
  g_strfreev (self->words);
  self->words = igi_library_split_words (self->text);
  return TRUE;
}

static gboolean
set_choice (IgiLibraryFilter *self, guint id, guint choice)
{
  gboolean differs = self->choices[id] != choice;

  self->choices[id] = choice;
  return differs;
}

static void
igi_library_filter_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  IgiLibraryFilter *self = IGI_LIBRARY_FILTER (object);

  if (id == PROP_TEXT ? set_text (self, g_value_get_string (value))
                      : set_choice (self, id, g_value_get_uint (value)))
    {
      filter_all (self);
      g_object_notify_by_pspec (object, pspec);
    }
}

static void
igi_library_filter_finalize (GObject *object)
{
  IgiLibraryFilter *self = IGI_LIBRARY_FILTER (object);

  g_clear_object (&self->library);
  g_array_unref (self->places);
  g_free (self->text);
  g_strfreev (self->words);

  G_OBJECT_CLASS (igi_library_filter_parent_class)->finalize (object);
}

static void
igi_library_filter_class_init (IgiLibraryFilterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = igi_library_filter_get_property;
  object_class->set_property = igi_library_filter_set_property;
  object_class->finalize = igi_library_filter_finalize;

  g_object_class_install_property (object_class, PROP_TEXT,
                                   g_param_spec_string ("text", NULL, NULL, "", flags));
  g_object_class_install_property (
      object_class, PROP_VARIANT,
      g_param_spec_uint ("variant", NULL, NULL, 0, IGI_N_VARIANTS, 0, flags));
  g_object_class_install_property (
      object_class, PROP_OPPONENT,
      g_param_spec_uint ("opponent", NULL, NULL, 0,
                         IGI_OPPONENT_FILTER_LEVEL_1 + IGI_LEVEL_STRONGEST - 1, 0, flags));
  g_object_class_install_property (
      object_class, PROP_RESULT,
      g_param_spec_uint ("result", NULL, NULL, 0, IGI_RESULT_FILTER_STUDY, 0, flags));
}

static void
igi_library_filter_init (IgiLibraryFilter *self)
{
  self->places = g_array_new (FALSE, FALSE, sizeof (guint));
  set_text (self, "");
}
