/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pages/help/igi-help-dialog.h"

#include "ui/pages/help/igi-help-node.h"
#include "ui/pages/help/igi-help-page.h"

enum
{
  LEAST_WIDTH = 640,
  LEAST_HEIGHT = 560,
};

struct _IgiHelpDialog
{
  AdwDialog parent_instance;

  AdwNavigationView *view;
  const char *language; /* interned */
};

G_DEFINE_FINAL_TYPE (IgiHelpDialog, igi_help_dialog, ADW_TYPE_DIALOG)

static void
open_page (GtkWidget *widget, const char *action, GVariant *target)
{
  IgiHelpDialog *self = IGI_HELP_DIALOG (widget);
  const char *id = g_variant_get_string (target, NULL);
  AdwNavigationPage *earlier = adw_navigation_view_find_page (self->view, id);

  if (earlier != NULL)
    adw_navigation_view_pop_to_page (self->view, earlier);
  else
    adw_navigation_view_push (self->view, igi_help_page_new (self->language, id));
}

/* Grows with the window, so that a class can read it from a projector. */
static void
igi_help_dialog_root (GtkWidget *widget)
{
  GtkWidget *window;

  GTK_WIDGET_CLASS (igi_help_dialog_parent_class)->root (widget);

  window = GTK_WIDGET (gtk_widget_get_root (widget));
  adw_dialog_set_content_width (ADW_DIALOG (widget),
                                MAX (LEAST_WIDTH, gtk_widget_get_width (window) * 11 / 20));
  adw_dialog_set_content_height (ADW_DIALOG (widget),
                                 MAX (LEAST_HEIGHT, gtk_widget_get_height (window)));
}

static void
igi_help_dialog_class_init (IgiHelpDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  widget_class->root = igi_help_dialog_root;
  gtk_widget_class_install_action (widget_class, "help.open", "s", open_page);

  gtk_css_provider_load_from_resource (style, IGI_HELP_RESOURCES "handbook.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
igi_help_dialog_init (IgiHelpDialog *self)
{
  self->view = ADW_NAVIGATION_VIEW (adw_navigation_view_new ());
  adw_dialog_set_child (ADW_DIALOG (self), GTK_WIDGET (self->view));
}

AdwDialog *
igi_help_dialog_new (const char *language)
{
  IgiHelpDialog *self;
  AdwNavigationPage *index;

  g_return_val_if_fail (g_strcmp0 (language, "en") == 0 || g_strcmp0 (language, "rw") == 0, NULL);

  self = g_object_new (IGI_TYPE_HELP_DIALOG, NULL);
  self->language = g_intern_string (language);
  index = igi_help_page_new (language, "index");
  adw_navigation_view_add (self->view, index);
  adw_dialog_set_title (ADW_DIALOG (self), adw_navigation_page_get_title (index));
  return ADW_DIALOG (self);
}
