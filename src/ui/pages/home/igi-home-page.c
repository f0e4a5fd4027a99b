/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/home/igi-home-page.h"

#include <glib/gi18n.h>

#include "ui/widgets/igi-main-menu.h"
#include "ui/widgets/igi-online-tile.h"
#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-tile.h"

struct _IgiHomePage
{
  AdwNavigationPage parent_instance;

  GtkWidget *learn_tile;
  GtkWidget *continue_tile;
  GtkWidget *online_tile;
};

G_DEFINE_FINAL_TYPE (IgiHomePage, igi_home_page, ADW_TYPE_NAVIGATION_PAGE)

void
igi_home_page_set_game (IgiHomePage *self, IgiGame *game)
{
  gboolean unfinished = game != NULL && igi_game_get_outcome (game).result == IGI_RESULT_NONE;

  g_return_if_fail (IGI_IS_HOME_PAGE (self));

  gtk_widget_set_visible (self->continue_tile, unfinished);
  if (unfinished)
    {
      g_autofree char *players = igi_players_describe (game);

      g_object_set (self->continue_tile, "subtitle", players, NULL);
    }
}

void
igi_home_page_show_progress (IgiHomePage *self, IgiLearners *learners)
{
  IgiLearner *learner = igi_learners_get_learner (learners);
  g_autofree char *subtitle = NULL;
  IgiLesson *next = NULL;
  gboolean begun = learner != NULL && igi_learner_has_begun (learner);

  g_return_if_fail (IGI_IS_HOME_PAGE (self));

  if (begun)
    next = igi_learner_find_next_lesson (learner, igi_learners_get_course (learners));
  if (next != NULL)
    subtitle = g_strdup_printf (_ ("Next lesson: %s"), igi_lesson_get_title (next));
  else
    subtitle =
        g_strdup (begun ? _ ("You have finished every lesson") : _ ("New to Igisoro? Start here."));

  g_object_set (self->learn_tile, "subtitle", subtitle, NULL);
  if (begun && next == NULL)
    gtk_widget_remove_css_class (self->learn_tile, "leading");
  else
    gtk_widget_add_css_class (self->learn_tile, "leading");
}

void
igi_home_page_show_online (IgiHomePage *self, IgiOnline *online)
{
  g_return_if_fail (IGI_IS_HOME_PAGE (self));

  igi_online_tile_show (self->online_tile, online);
}

void
igi_home_page_focus_learn (IgiHomePage *self)
{
  g_return_if_fail (IGI_IS_HOME_PAGE (self));

  gtk_widget_grab_focus (self->learn_tile);
}

static void
igi_home_page_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_HOME_PAGE);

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
  gtk_widget_class_bind_template_child (widget_class, IgiHomePage, learn_tile);
  gtk_widget_class_bind_template_child (widget_class, IgiHomePage, continue_tile);
  gtk_widget_class_bind_template_child (widget_class, IgiHomePage, online_tile);
}

static void
igi_home_page_init (IgiHomePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
