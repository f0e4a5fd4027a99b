/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "client/igi-online-match.h"
#include "coach/igi-advice.h"
#include "ui/board/igi-board-view.h"
#include "ui/pages/play/igi-game-page.h"
#include "ui/widgets/igi-move-list.h"

G_BEGIN_DECLS

struct _IgiGamePage
{
  AdwNavigationPage parent_instance;

  AdwWindowTitle *heading;
  GtkLabel *rules_label;
  AdwBanner *countdown;
  AdwBanner *history_banner;
  AdwOverlaySplitView *split_view;
  IgiBoardView *table;
  IgiMoveList *move_list;
  GtkWidget *replay_bar;
  GtkWidget *result;
  GtkLabel *result_title;
  GtkLabel *result_reason;
  GtkWidget *review_button;
  AdwBanner *level_banner;
  AdwToolbarView *bars;
  GtkWidget *undo_buttons;
  GtkWidget *hint_button;
  GtkActionable *new_game_button;

  IgiMatch *match;
  GSettings *settings;
  IgiSounds *sounds;
  IgiGame *game;          /* the one on the table */
  gboolean browsing;      /* the user looks at an earlier position */
  gboolean awaits_result; /* the page has seen this game unfinished */

  GCancellable *advising;
  IgiAdvice advice;
  guint hints_given; /* for that advice */
};

/* igi-game-page.c */
void igi_game_page_follow_match (IgiGamePage *self);
void igi_game_page_go_to (IgiGamePage *self, guint ply);
guint igi_game_page_get_shown_ply (IgiGamePage *self);

/* igi-game-page-actions.c */
void igi_game_page_class_init_actions (GtkWidgetClass *widget_class);
void igi_game_page_refresh_actions (IgiGamePage *self);
void igi_game_page_say_turn (IgiGamePage *self, const char *event);

/* igi-game-page-coach.c */
void igi_game_page_class_init_coach (GtkWidgetClass *widget_class);
void igi_game_page_refresh_coach (IgiGamePage *self);
void igi_game_page_forget_hint (IgiGamePage *self);
void igi_game_page_count_result (IgiGamePage *self);

/* igi-game-page-online.c. Go online before following the match. */
void igi_game_page_class_init_online (GtkWidgetClass *widget_class);
void igi_game_page_go_online (IgiGamePage *self, IgiOnlineMatch *match);
gboolean igi_game_page_is_sending (IgiGamePage *self);
gboolean igi_game_page_is_lost (IgiGamePage *self);

G_END_DECLS
