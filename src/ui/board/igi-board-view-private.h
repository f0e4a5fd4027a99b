/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/board/igi-board-view.h"
#include "ui/board/igi-playback.h"
#include "ui/board/igi-preview.h"
#include "ui/board/igi-seating.h"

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

struct _IgiBoardView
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

/* igi-board-view.c */
void igi_board_view_set_caption (IgiBoardView *self, const char *text);
void igi_board_view_take_story (IgiBoardView *self, char *story);
void igi_board_view_mark_last_move (IgiBoardView *self);
void igi_board_view_refresh (IgiBoardView *self);

/* igi-board-view-sowing.c */
void igi_board_view_begin_sowing (IgiBoardView *self,
                                  IgiSowing sowing,
                                  const IgiPosition *before,
                                  const IgiMove *move);
void igi_board_view_advance (IgiBoardView *self, double time);
void igi_board_view_stop_sowing (IgiBoardView *self);
gboolean igi_board_view_awaits_choice (IgiBoardView *self);
gboolean igi_board_view_is_held (IgiBoardView *self);
void igi_board_view_speed_changed (IgiBoardView *self);

/* igi-board-view-input.c */
void igi_board_view_init_input (IgiBoardView *self);
void igi_board_view_refresh_input (IgiBoardView *self);
void igi_board_view_continue_draft (IgiBoardView *self);

/* igi-board-view-aids.c */
void igi_board_view_init_aids (IgiBoardView *self);
void igi_board_view_refresh_aids (IgiBoardView *self);
IgiPreview igi_board_view_get_preview (IgiBoardView *self);

/* igi-board-view-choice.c */
void igi_board_view_class_init_choice (GtkWidgetClass *widget_class);
void igi_board_view_ask_choice (IgiBoardView *self);
gboolean igi_board_view_choose_by_pit (IgiBoardView *self, IgiPit pit);

/* igi-board-view-actions.c */
void igi_board_view_class_init_actions (GtkWidgetClass *widget_class);
void igi_board_view_refresh_actions (IgiBoardView *self);

G_END_DECLS
