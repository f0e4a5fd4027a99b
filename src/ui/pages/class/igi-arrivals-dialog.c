/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/class/igi-arrivals-dialog.h"

#include <glib/gi18n.h>

#include "app/igi-arrivals.h"
#include "game/igi-string.h"
#include "learn/igi-register.h"
#include "ui/widgets/igi-click-guard.h"
#include "ui/widgets/igi-repeat-guard.h"
#include "ui/widgets/igi-stars.h"
#include "ui/widgets/igi-toast.h"

struct _IgiArrivalsDialog
{
  AdwDialog parent_instance;

  GtkWidget *toast_parent; /* the window's, which outlives its dialogs */
  IgiLearners *learners;
  GArray *arrivals;
  gboolean is_done;
};

G_DEFINE_FINAL_TYPE (IgiArrivalsDialog, igi_arrivals_dialog, ADW_TYPE_DIALOG)

static void
bring_in (GtkWidget *parent, IgiLearners *learners, GArray *arrivals)
{
  g_autofree char *text =
      g_strdup_printf (ngettext ("Progress brought in for %u learner",
                                 "Progress brought in for %u learners", arrivals->len),
                       arrivals->len);

  igi_arrivals_bring_in (arrivals, learners);
  igi_toast (parent, text);
}

static void
confirm_cb (IgiArrivalsDialog *self)
{
  if (self->is_done)
    return;
  self->is_done = TRUE;
  igi_repeat_guard_arm (GTK_WIDGET (self));
  bring_in (self->toast_parent, self->learners, self->arrivals);
  adw_dialog_close (ADW_DIALOG (self));
}

/* The first item is someone new. */
static void
selected_cb (AdwComboRow *row, GParamSpec *pspec, IgiArrival *arrival)
{
  guint index = adw_combo_row_get_selected (row) - 1;

  arrival->owner = index < arrival->choices->len ? arrival->choices->pdata[index] : NULL;
}

static GtkWidget *
build_row (IgiArrivalsDialog *self, IgiArrival *arrival)
{
  g_autoptr (GtkStringList) names =
      gtk_string_list_new ((const char *[]){ _ ("Someone New"), NULL });
  g_autofree char *name = igi_string_embed (igi_register_word_name (arrival->carried));
  g_autofree char *stars = igi_stars_describe_total (
      igi_learner_count_stars (arrival->carried, igi_learners_get_course (self->learners)));
  /* Translators: a name, and a count of stars. */
  g_autofree char *title = g_strdup_printf (_ ("File of %s (%s)"), name, stars);
  GtkWidget *row =
      g_object_new (ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "use-subtitle", TRUE, NULL);
  guint selected = 0;

  for (guint i = 0; i < arrival->choices->len; i++)
    {
      g_autofree char *choice =
          igi_string_embed (igi_register_word_name (arrival->choices->pdata[i]));

      gtk_string_list_take (names, g_strdup_printf (_ ("The same person as %s"), choice));
      if (arrival->choices->pdata[i] == arrival->owner)
        selected = i + 1;
    }
  g_object_set (row, "title", title, "model", names, "selected", selected, NULL);
  gtk_widget_add_css_class (row, "property");
  g_signal_connect (row, "notify::selected", G_CALLBACK (selected_cb), arrival);
  return row;
}

static void
fill (IgiArrivalsDialog *self)
{
  GtkWidget *view = adw_toolbar_view_new ();
  GtkWidget *page = adw_preferences_page_new ();
  AdwPreferencesGroup *group = g_object_new (
      ADW_TYPE_PREFERENCES_GROUP, "description",
      _ ("Check whose progress each file holds. It is added to what they have done here."), NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Bring In"), "use-underline", TRUE, "halign",
                    GTK_ALIGN_CENTER, "margin-top", 6, "margin-bottom", 12, NULL);

  for (guint i = 0; i < self->arrivals->len; i++)
    if (g_array_index (self->arrivals, IgiArrival, i).choices != NULL)
      adw_preferences_group_add (group,
                                 build_row (self, &g_array_index (self->arrivals, IgiArrival, i)));
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);
  gtk_widget_add_css_class (page, "dense");
  gtk_widget_add_css_class (button, "pill");
  gtk_widget_add_css_class (button, "suggested-action");
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (confirm_cb), self);
  adw_toolbar_view_add_top_bar (ADW_TOOLBAR_VIEW (view), adw_header_bar_new ());
  adw_toolbar_view_set_content (ADW_TOOLBAR_VIEW (view), page);
  adw_toolbar_view_add_bottom_bar (ADW_TOOLBAR_VIEW (view), button);
  adw_dialog_set_child (ADW_DIALOG (self), view);
}

void
igi_arrivals_dialog_bring_in (GtkWidget *parent, IgiLearners *learners, GPtrArray *carried)
{
  g_autoptr (GArray) arrivals = igi_arrivals_new (learners, carried);
  IgiArrivalsDialog *self;

  if (!igi_arrivals_need_asking (arrivals))
    {
      bring_in (parent, learners, arrivals);
      return;
    }
  self = g_object_new (IGI_TYPE_ARRIVALS_DIALOG, "title", _ ("Whose Progress Is It?"),
                       "content-width", 480, "content-height", 480, NULL);
  self->toast_parent = parent;
  self->learners = g_object_ref (learners);
  self->arrivals = g_steal_pointer (&arrivals);
  fill (self);
  adw_dialog_present (ADW_DIALOG (self), parent);
}

static void
igi_arrivals_dialog_finalize (GObject *object)
{
  g_object_unref (IGI_ARRIVALS_DIALOG (object)->learners);
  g_array_unref (IGI_ARRIVALS_DIALOG (object)->arrivals);

  G_OBJECT_CLASS (igi_arrivals_dialog_parent_class)->finalize (object);
}

static void
igi_arrivals_dialog_class_init (IgiArrivalsDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_arrivals_dialog_finalize;
}

static void
igi_arrivals_dialog_init (IgiArrivalsDialog *self)
{
  igi_click_guard_add (GTK_WIDGET (self));
}
