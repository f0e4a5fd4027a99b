/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/home/igi-home-page.h"

#include <glib/gi18n.h>

#include "game/igi-terms-words.h"
#include "ui/igi-language.h"
#include "ui/widgets/igi-main-menu.h"
#include "ui/widgets/igi-online-tile.h"
#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-repeat-guard.h"
#include "ui/widgets/igi-tile.h"
#include "ui/widgets/igi-widget-utils.h"

struct _IgiHomePage
{
  AdwNavigationPage parent_instance;

  GtkBox *languages;
  GtkWidget *learn_tile;
  GtkWidget *continue_tile;
  GtkWidget *online_tile;

  IgiLearners *learners;
  gboolean learn_was_pressed;
};

G_DEFINE_FINAL_TYPE (IgiHomePage, igi_home_page, ADW_TYPE_NAVIGATION_PAGE)

/* Who plays, and how their match stands. */
static char *
describe_game (IgiGame *game)
{
  IgiMatchScore score = igi_game_get_score (game);
  g_autofree char *players = igi_players_describe (game);
  g_autofree char *standing = NULL;

  if (igi_game_is_over (game) || score.wins[IGI_SOUTH] + score.wins[IGI_NORTH] > 0)
    standing = igi_players_word_score (game, score);
  else if (score.target > 1)
    standing = igi_terms_describe_length (score.target);
  return g_strjoin ("\n", players, standing, NULL);
}

static void
show_game (IgiHomePage *self, GParamSpec *pspec, IgiSession *session)
{
  IgiGame *game = igi_session_get_game (session);
  g_autofree char *subtitle =
      game != NULL && igi_game_can_continue (game) ? describe_game (game) : NULL;

  gtk_widget_set_visible (self->continue_tile, subtitle != NULL);
  if (subtitle != NULL)
    g_object_set (self->continue_tile, "subtitle", subtitle, NULL);
}

static void
show_progress (IgiHomePage *self, GParamSpec *pspec, IgiLearners *learners)
{
  g_autoptr (IgiLesson) next = NULL;
  g_autofree char *subtitle = NULL;
  gboolean begun;

  g_object_get (learners, "begun", &begun, "next-lesson", &next, NULL);
  if (next != NULL)
    subtitle = g_strdup_printf (_ ("Next lesson: %s"), igi_lesson_get_title (next));
  else
    subtitle =
        g_strdup (begun ? _ ("You have finished every lesson") : _ ("New to Igisoro? Start here."));
  g_object_set (self->learn_tile, "subtitle", subtitle, NULL);

  igi_widget_set_css_class (self->learn_tile, "leading", !begun || next != NULL);
}

/* Someone who has left the first lesson and presses again is looking for something else. */
static void
learn_cb (IgiHomePage *self)
{
  gboolean begins = !self->learn_was_pressed && igi_learners_is_fresh (self->learners);

  self->learn_was_pressed = TRUE;
  igi_repeat_guard_arm (GTK_WIDGET (self));
  if (begins)
    gtk_widget_activate_action (GTK_WIDGET (self), "window.lesson", "u", 1);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "window.learn", NULL);
}

/* Left alone, the focus would start on a language. */
static void
map_cb (IgiHomePage *self)
{
  if (gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))) == NULL)
    gtk_widget_grab_focus (self->learn_tile);
  g_signal_handlers_disconnect_by_func (self, map_cb, NULL);
}

AdwNavigationPage *
igi_home_page_new (IgiSession *session)
{
  IgiHomePage *self = g_object_new (IGI_TYPE_HOME_PAGE, NULL);
  IgiLearners *learners = igi_session_get_learners (session);

  self->learners = g_object_ref (learners);
  igi_listen (self, session, "notify::game", G_CALLBACK (show_game));
  show_game (self, NULL, session);
  igi_listen (self, learners, "notify", G_CALLBACK (show_progress));
  show_progress (self, NULL, learners);
  igi_online_tile_bind (self->online_tile, igi_session_get_online (session));
  g_signal_connect (self, "map", G_CALLBACK (map_cb), NULL);
  return ADW_NAVIGATION_PAGE (self);
}

static void
igi_home_page_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_HOME_PAGE);
  g_clear_object (&IGI_HOME_PAGE (object)->learners);

  G_OBJECT_CLASS (igi_home_page_parent_class)->dispose (object);
}

static void
igi_home_page_class_init (IgiHomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_home_page_dispose;

  g_type_ensure (IGI_TYPE_MAIN_MENU);
  g_type_ensure (IGI_TYPE_TILE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/home/igi-home-page.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiHomePage, languages);
  gtk_widget_class_bind_template_child (widget_class, IgiHomePage, learn_tile);
  gtk_widget_class_bind_template_child (widget_class, IgiHomePage, continue_tile);
  gtk_widget_class_bind_template_child (widget_class, IgiHomePage, online_tile);
  gtk_widget_class_bind_template_callback (widget_class, learn_cb);
}

static void
igi_home_page_init (IgiHomePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (const char *const *code = igi_language_list (); *code != NULL; code++)
    gtk_box_append (self->languages,
                    g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", igi_language_get_name (*code),
                                  "action-target", g_variant_new_string (*code), "action-name",
                                  "app.language", NULL));
}
