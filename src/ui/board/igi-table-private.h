#pragma once

#include "ui/board/igi-playback.h"
#include "ui/board/igi-preview.h"
#include "ui/board/igi-seating.h"
#include "ui/board/igi-table.h"

G_BEGIN_DECLS

typedef enum
{
  IGI_SOWING_NONE,
  IGI_SOWING_DRAFT, /* the user's move, with a choice still to come */
  IGI_SOWING_MOVE,
  IGI_SOWING_REPLAY,
} IgiSowing;

/* How far a paused table still runs. */
typedef enum
{
  IGI_STRIDE_NONE,
  IGI_STRIDE_STEP,
  IGI_STRIDE_SEED,
  IGI_STRIDE_LAP,
} IgiStride;

struct _IgiTable
{
  AdwBin parent_instance;

  IgiSeating *seating;
  IgiBoard *board;
  GtkInscription *caption;
  GtkLabel *notice;
  GtkStack *bar;
  GtkWidget *page_bar; /* NULL unless compact */
  GtkWidget *controls;
  GtkButton *pause_button;
  GtkWidget *choices;
  GtkWidget *plain_button;
  GtkWidget *depart_button;

  GSettings *settings;
  IgiSounds *sounds;
  char *names[2];

  IgiPosition position;
  IgiPosition last_before;
  IgiMove last_move; /* its pit is IGI_NO_PIT when there is none */
  gboolean finished;
  char *story; /* the caption, when no preview covers it */

  char *refusal;
  IgiPit pointed;
  gboolean asks_before_eating; /* fixed for the length of a draft */
  gboolean picking;
  gboolean hides_previews;
  IgiPitSet highlighted;
  IgiPitSet chosen;
  IgiMove suggestion; /* its pit is IGI_NO_PIT when there is none */
  gboolean warns;
  IgiPitSet danger;

  IgiSowing sowing;
  IgiPlayback playback;
  gboolean step_begun;
  guint ply;
  GArray *queue; /* IgiMove */
  gboolean insists_on_sowing;
  guint drop_limit;
  gboolean paused;
  IgiStride stride;
  guint tick_id;
  gint64 last_frame;
};

/* igi-table.c */
void igi_table_set_caption (IgiTable *self, const char *text);
void igi_table_take_story (IgiTable *self, char *story);
void igi_table_mark_last_move (IgiTable *self);
void igi_table_refresh (IgiTable *self);

/* igi-table-sowing.c */
void igi_table_begin_sowing (IgiTable *self,
                             IgiSowing sowing,
                             const IgiPosition *before,
                             const IgiMove *move);
void igi_table_advance (IgiTable *self, double time);
void igi_table_stop_sowing (IgiTable *self);
gboolean igi_table_awaits_choice (IgiTable *self);
gboolean igi_table_is_held (IgiTable *self);
void igi_table_speed_changed (IgiTable *self);

/* igi-table-input.c */
void igi_table_init_input (IgiTable *self);
void igi_table_refresh_input (IgiTable *self);
void igi_table_continue_draft (IgiTable *self);

/* igi-table-aids.c */
void igi_table_init_aids (IgiTable *self);
void igi_table_refresh_aids (IgiTable *self);
IgiPreview igi_table_get_preview (IgiTable *self);

/* igi-table-choice.c */
void igi_table_class_init_choice (GtkWidgetClass *widget_class);
void igi_table_ask_choice (IgiTable *self);
gboolean igi_table_choose_by_pit (IgiTable *self, IgiPit pit);

/* igi-table-actions.c */
void igi_table_class_init_actions (GtkWidgetClass *widget_class);
void igi_table_refresh_actions (IgiTable *self);

G_END_DECLS
