/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/igi-window.h"

G_BEGIN_DECLS

struct _IgiWindow
{
  AdwApplicationWindow parent_instance;

  AdwToastOverlay *toasts;
  AdwNavigationView *navigation;
  AdwBin *hosting_bar;

  gboolean shows_online_game;
};

/* Makes a page that shows @model. Called again, with the same model, when the language changes. */
typedef AdwNavigationPage *(*IgiPageBuilder) (IgiWindow *self, gpointer model);

/* igi-window.c */
IgiApplication *igi_window_get_application (IgiWindow *self);
GSettings *igi_window_get_settings (IgiWindow *self);
IgiSounds *igi_window_get_sounds (IgiWindow *self);

/* igi-window-pages.c. A model is a GObject or NULL, and is held for as long as its page is open. */
void igi_window_push_page (IgiWindow *self, IgiPageBuilder builder, gpointer model);

/* Closes every page above the home page, or above a page of @parent, which is built if need be. */
void igi_window_show_page (IgiWindow *self,
                           IgiPageBuilder parent,
                           IgiPageBuilder builder,
                           gpointer model);
void igi_window_rebuild_pages (IgiWindow *self);

/* The lowest open page that @builder made, or NULL. @model may be NULL. */
AdwNavigationPage *igi_window_find_page (IgiWindow *self, IgiPageBuilder builder, gpointer *model);

/* igi-window-online.c */
void igi_window_class_init_online (GtkWidgetClass *widget_class);
void igi_window_follow_online (IgiWindow *self);
IgiOnline *igi_window_get_online (IgiWindow *self);
AdwNavigationPage *igi_window_build_online_page (IgiWindow *self, gpointer unused);

/* igi-window-hosting.c */
void igi_window_class_init_hosting (GtkWidgetClass *widget_class);
void igi_window_follow_hosting (IgiWindow *self);
void igi_window_rebuild_hosting_bar (IgiWindow *self);

/* igi-window-learn.c */
void igi_window_class_init_learn (GtkWidgetClass *widget_class);
AdwNavigationPage *igi_window_build_lesson_page (IgiWindow *self, gpointer run);

/* igi-window-coach.c */
void igi_window_class_init_coach (GtkWidgetClass *widget_class);
void igi_window_review (IgiWindow *self, IgiGame *game);

/* igi-window-play.c */
void igi_window_class_init_play (GtkWidgetClass *widget_class);
AdwNavigationPage *igi_window_build_game_page (IgiWindow *self, gpointer match);

/* igi-window-games.c */
void igi_window_class_init_games (GtkWidgetClass *widget_class);

/* igi-window-files.c */
void igi_window_class_init_files (GtkWidgetClass *widget_class);
void igi_window_init_files (IgiWindow *self);

/* igi-window-setup.c */
void igi_window_class_init_setup (GtkWidgetClass *widget_class);

/* @plan has no moves: it gives the rules, names, levels and home side. */
void igi_window_begin_setup (IgiWindow *self, IgiGame *plan);

G_END_DECLS
