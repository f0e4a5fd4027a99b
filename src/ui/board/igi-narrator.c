/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/igi-narrator.h"

#include "ui/board/igi-words.h"
#include "ui/widgets/igi-widget-utils.h"

enum
{
  PROP_CAPTION = 1,
  PROP_NOTICE,
};

struct _IgiNarrator
{
  GObject parent_instance;

  IgiPlayback *playback;
  char *names[2];
  char *caption;
  char *cover;
  char *notice;
  char *explanation;
  gboolean hides_coordinates;
  gboolean omits_turn;
};

G_DEFINE_FINAL_TYPE (IgiNarrator, igi_narrator, G_TYPE_OBJECT)

/* The notice and the explanation both go into both properties. */
static void
set_text (IgiNarrator *self, char **field, const char *text)
{
  if (!g_set_str (field, text))
    return;
  g_object_notify (G_OBJECT (self), "notice");
  g_object_notify (G_OBJECT (self), "caption");
}

static void
set_notice (IgiNarrator *self, const char *text)
{
  set_text (self, &self->notice, text);
}

static void
set_caption (IgiNarrator *self, const char *text)
{
  gboolean was_covered = g_set_str (&self->cover, NULL);

  if (g_set_str (&self->caption, text) || was_covered)
    g_object_notify (G_OBJECT (self), "caption");
  set_notice (self, NULL);
}

/* Takes @text. */
static void
speak (IgiNarrator *self, char *text)
{
  g_signal_emit_by_name (self, "speak", text);
  g_free (text);
}

static void
step_began_cb (IgiNarrator *self, const IgiStep *step)
{
  const IgiPosition *before = &igi_playback_get_timeline (self->playback)->before;
  const char *name = self->names[before->side];
  g_autofree char *text = self->hides_coordinates ? igi_words_step_plainly (name, step)
                                                  : igi_words_step (name, before->rules, step);

  if (text != NULL)
    set_caption (self, text);
}

static void
move_ended_cb (IgiNarrator *self, gboolean is_new)
{
  igi_narrator_caption_last_move (self);
  if (is_new)
    igi_narrator_read_move (self);
}

IgiNarrator *
igi_narrator_new (IgiPlayback *playback)
{
  IgiNarrator *self = g_object_new (IGI_TYPE_NARRATOR, NULL);

  self->playback = g_object_ref (playback);
  igi_listen (self, playback, "step-began", G_CALLBACK (step_began_cb));
  igi_listen (self, playback, "move-ended", G_CALLBACK (move_ended_cb));
  return self;
}

void
igi_narrator_set_name (IgiNarrator *self, IgiSide side, const char *name)
{
  g_set_str (&self->names[side], name);
}

void
igi_narrator_hide_coordinates (IgiNarrator *self, gboolean hide)
{
  self->hides_coordinates = hide;
}

void
igi_narrator_omit_turn (IgiNarrator *self, gboolean omit)
{
  self->omits_turn = omit;
}

/* Takes @text. */
static void
explain (IgiNarrator *self, char *text)
{
  set_text (self, &self->explanation, text);
  speak (self, text);
}

void
igi_narrator_explain_capture (IgiNarrator *self, const IgiStep *step)
{
  explain (self,
           igi_words_why_captured (self->names[igi_pit_side (step->pit)],
                                   igi_playback_get_position (self->playback)->rules, step->seeds));
}

void
igi_narrator_explain_loss (IgiNarrator *self, IgiSide loser)
{
  explain (self, igi_words_why_lost (self->names[loser], igi_playback_get_position (self->playback),
                                     loser));
}

void
igi_narrator_withdraw_explanation (IgiNarrator *self)
{
  set_text (self, &self->explanation, NULL);
}

void
igi_narrator_caption_last_move (IgiNarrator *self)
{
  IgiPosition before;
  const IgiMove *move = igi_playback_get_last_move (self->playback, &before);
  g_autofree char *text = NULL;

  if (move != NULL && self->hides_coordinates)
    text = igi_words_move_plainly (self->names[before.side], &before, move);
  else if (move != NULL)
    text = igi_words_move (self->names[before.side], &before, move);
  set_caption (self, text);
}

void
igi_narrator_cover_caption (IgiNarrator *self, const char *text)
{
  if (g_set_str (&self->cover, self->hides_coordinates ? NULL : text))
    g_object_notify (G_OBJECT (self), "caption");
}

void
igi_narrator_say (IgiNarrator *self, const char *text)
{
  set_caption (self, text);
  set_notice (self, text);
  speak (self, g_strdup (text));
}

void
igi_narrator_withdraw_notice (IgiNarrator *self)
{
  set_notice (self, NULL);
}

void
igi_narrator_read_move (IgiNarrator *self)
{
  IgiPosition before;
  const IgiMove *move = igi_playback_get_last_move (self->playback, &before);

  if (move == NULL)
    speak (self, igi_words_turn (self->names[igi_playback_get_position (self->playback)->side]));
  else if (igi_playback_is_kuvuna (self->playback))
    speak (self, igi_words_move (self->names[before.side], &before, move));
  else
    speak (self, igi_words_move_summary ((const char *const *) self->names, &before, move,
                                         !self->omits_turn));
}

char *
igi_narrator_describe_stores (IgiNarrator *self)
{
  IgiRules rules = igi_playback_get_position (self->playback)->rules;
  const int stores[] = { igi_playback_count_store (self->playback, IGI_SOUTH),
                         igi_playback_count_store (self->playback, IGI_NORTH) };

  if (igi_rules_get_variant (rules)->captured != IGI_CAPTURED_LEAVE_BOARD)
    return NULL;
  return igi_words_stores ((const char *const *) self->names, stores);
}

void
igi_narrator_read_totals (IgiNarrator *self)
{
  g_autofree char *totals = igi_words_totals ((const char *const *) self->names,
                                              igi_playback_get_position (self->playback));
  g_autofree char *stores = igi_narrator_describe_stores (self);

  speak (self, g_strjoin (" ", totals, stores, NULL));
}

void
igi_narrator_read_row (IgiNarrator *self, int row)
{
  speak (self, igi_words_row (igi_playback_get_position (self->playback), row));
}

static void
igi_narrator_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  IgiNarrator *self = IGI_NARRATOR (object);
  const char *notice = self->notice != NULL ? self->notice : self->explanation;
  const char *caption = self->cover != NULL ? self->cover : notice != NULL ? notice : self->caption;

  /* A GtkInscription with NULL for its text makes GTK fail when a screen reader reads it. */
  if (id == PROP_CAPTION)
    g_value_set_string (value, caption != NULL ? caption : "");
  else if (id == PROP_NOTICE)
    g_value_set_string (value, notice);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
igi_narrator_finalize (GObject *object)
{
  IgiNarrator *self = IGI_NARRATOR (object);

  g_object_unref (self->playback);
  g_free (self->names[IGI_SOUTH]);
  g_free (self->names[IGI_NORTH]);
  g_free (self->caption);
  g_free (self->cover);
  g_free (self->notice);
  g_free (self->explanation);

  G_OBJECT_CLASS (igi_narrator_parent_class)->finalize (object);
}

static void
igi_narrator_class_init (IgiNarratorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = igi_narrator_finalize;
  object_class->get_property = igi_narrator_get_property;

  g_object_class_install_property (
      object_class, PROP_CAPTION,
      g_param_spec_string ("caption", NULL, NULL, "", G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_NOTICE,
      g_param_spec_string ("notice", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  g_signal_new ("speak", IGI_TYPE_NARRATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
}

static void
igi_narrator_init (IgiNarrator *self)
{
}
