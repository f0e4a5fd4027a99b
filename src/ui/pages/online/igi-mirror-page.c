/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pages/online/igi-mirror-page.h"

#include "app/igi-seat-request.h"
#include "ui/widgets/igi-arranger.h"
#include "ui/widgets/igi-main-menu.h"

struct _IgiMirrorPage
{
  AdwNavigationPage parent_instance;

  IgiArranger *arranger;
  GtkWidget *invite_button;

  IgiArrangement *arrangement;
};

G_DEFINE_FINAL_TYPE (IgiMirrorPage, igi_mirror_page, ADW_TYPE_NAVIGATION_PAGE)

static void
invite_cb (IgiMirrorPage *self)
{
  IgiPosition first = igi_arrangement_get_mirrored (self->arrangement);

  g_signal_emit_by_name (self, "chosen", &first);
}

/* With every seed put down, there are more seeds than pits, so there is a move. */
static void
refresh (IgiMirrorPage *self)
{
  gtk_widget_set_sensitive (self->invite_button, igi_arrangement_get_hand (self->arrangement) == 0);
}

/* Escape also closes menus, so a doubled one must not leave the page and lose the arrangement. */
static gboolean
swallow_escape (GtkWidget *widget, GVariant *args, gpointer data)
{
  return igi_arrangement_can_undo (IGI_MIRROR_PAGE (widget)->arrangement);
}

AdwNavigationPage *
igi_mirror_page_new (IgiArrangement *arrangement)
{
  IgiMirrorPage *self = g_object_new (IGI_TYPE_MIRROR_PAGE, NULL);

  self->arrangement = g_object_ref (arrangement);
  igi_arranger_mirror (self->arranger, arrangement);
  g_signal_connect_object (arrangement, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return ADW_NAVIGATION_PAGE (self);
}

static void
igi_mirror_page_dispose (GObject *object)
{
  IgiMirrorPage *self = IGI_MIRROR_PAGE (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_MIRROR_PAGE);
  g_clear_object (&self->arrangement);

  G_OBJECT_CLASS (igi_mirror_page_parent_class)->dispose (object);
}

static void
igi_mirror_page_class_init (IgiMirrorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_mirror_page_dispose;
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, swallow_escape, NULL);

  g_signal_new ("chosen", IGI_TYPE_MIRROR_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_POINTER);

  g_type_ensure (IGI_TYPE_ARRANGER);
  g_type_ensure (IGI_TYPE_MAIN_MENU);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/online/igi-mirror-page.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiMirrorPage, arranger);
  gtk_widget_class_bind_template_child (widget_class, IgiMirrorPage, invite_button);
  gtk_widget_class_bind_template_callback (widget_class, invite_cb);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_grab_focus);
}

static void
igi_mirror_page_init (IgiMirrorPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
