/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/class/igi-class-page.h"

#include <glib/gi18n.h>

#include "learn/igi-series.h"
#include "ui/pages/class/igi-games-view.h"
#include "ui/pages/class/igi-paper-view.h"
#include "ui/pages/class/igi-register-view.h"
#include "ui/pages/class/igi-tournament-view.h"
#include "ui/widgets/igi-main-menu.h"

struct _IgiClassPage
{
  AdwNavigationPage parent_instance;

  AdwViewStack *views;
};

G_DEFINE_FINAL_TYPE (IgiClassPage, igi_class_page, ADW_TYPE_NAVIGATION_PAGE)

static void
add_view (
    IgiClassPage *self, GtkWidget *view, const char *name, const char *title, const char *icon)
{
  adw_view_stack_add_titled_with_icon (self->views, view, name, title, icon);
}

static void
series_wanted_cb (IgiClassPage *self, IgiSeries *series)
{
  g_signal_emit_by_name (self, "series-wanted", series);
}

static void
view_changed_cb (AdwViewStack *views, GParamSpec *pspec, GAction *view)
{
  const char *name = adw_view_stack_get_visible_child_name (views);

  if (name != NULL && gtk_widget_get_mapped (GTK_WIDGET (views)))
    g_action_change_state (view, g_variant_new_string (name));
}

/* On the register, what is pasted is names and not a game. */
static gboolean
paste_cb (GtkWidget *page, GVariant *arguments, gpointer unused)
{
  GtkWidget *view = adw_view_stack_get_visible_child (IGI_CLASS_PAGE (page)->views);

  return IGI_IS_REGISTER_VIEW (view) && gtk_widget_activate_action (view, "register.paste", NULL);
}

AdwNavigationPage *
igi_class_page_new (IgiSession *session, GAction *view)
{
  IgiClassPage *self = g_object_new (IGI_TYPE_CLASS_PAGE, NULL);
  g_autoptr (GVariant) name = g_action_get_state (view);
  GtkWidget *register_view = igi_register_view_new (igi_session_get_learners (session));

  g_signal_connect_swapped (register_view, "series-wanted", G_CALLBACK (series_wanted_cb), self);
  /* Translators: the list of a class's pupils, with their progress. */
  add_view (self, register_view, "register", _ ("Register"), "view-list-symbolic");
  add_view (self, igi_tournament_view_new (session), "tournament", _ ("Tournament"),
            "starred-symbolic");
  add_view (self, igi_games_view_new (igi_online_get_hosting (igi_session_get_online (session))),
            "games", _ ("Games"), "network-workgroup-symbolic");
  /* Translators: things to print. */
  add_view (self, igi_paper_view_new (session), "paper", _ ("Paper"), "printer-symbolic");

  adw_view_stack_set_visible_child_name (self->views, g_variant_get_string (name, NULL));
  g_signal_connect_object (self->views, "notify::visible-child", G_CALLBACK (view_changed_cb), view,
                           G_CONNECT_DEFAULT);
  return ADW_NAVIGATION_PAGE (self);
}

static void
igi_class_page_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_CLASS_PAGE);

  G_OBJECT_CLASS (igi_class_page_parent_class)->dispose (object);
}

static void
igi_class_page_class_init (IgiClassPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_class_page_dispose;

  g_signal_new ("series-wanted", IGI_TYPE_CLASS_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, IGI_TYPE_SERIES);

  g_type_ensure (IGI_TYPE_MAIN_MENU);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/class/igi-class-page.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiClassPage, views);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, paste_cb, NULL);
}

static void
igi_class_page_init (IgiClassPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
