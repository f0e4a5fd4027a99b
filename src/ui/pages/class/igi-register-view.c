/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/class/igi-register-view.h"

#include <glib/gi18n.h>

#include "game/igi-name-list.h"
#include "learn/igi-register.h"
#include "ui/pages/class/igi-progress-dialog.h"
#include "ui/pages/class/igi-register-io.h"
#include "ui/pages/class/igi-register-table.h"
#include "ui/widgets/igi-menu.h"
#include "ui/widgets/igi-names-dialog.h"
#include "ui/widgets/igi-repeat-guard.h"
#include "ui/widgets/igi-toast.h"
#include "ui/widgets/igi-widget-utils.h"

#define MISS_KEY "igi-miss"

enum
{
  MISSES_IN_A_ROW = 4
};

struct _IgiRegisterView
{
  AdwBreakpointBin parent_instance;

  GtkStack *stack;
  GtkLabel *count;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
  AdwBin *table;
  GtkWidget *misses_group;
  GtkWidget *misses;
  AdwBreakpoint *narrow;

  IgiLearners *learners;
  GArray *shown_misses;
  guint refreshing; /* an idle source, so that a whole class is shown once */
};

G_DEFINE_FINAL_TYPE (IgiRegisterView, igi_register_view, ADW_TYPE_BREAKPOINT_BIN)

/* What most got wrong */

static void
miss_clicked_cb (IgiRegisterView *self, GObject *button)
{
  g_autoptr (IgiSeries) series = igi_register_open_miss (g_object_get_data (button, MISS_KEY));

  g_signal_emit_by_name (self, "series-wanted", series);
}

static GtkWidget *
new_line (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "lines", 2, "ellipsize",
                       PANGO_ELLIPSIZE_END, "xalign", 0.0, NULL);
}

static GtkWidget *
build_miss (IgiRegisterView *self, IgiMiss *miss)
{
  /* Translators: a lesson's title, and the number of an exercise in it. */
  g_autofree char *title = g_strdup_printf (_ ("%s · exercise %u"),
                                            igi_lesson_get_title (miss->lesson), miss->index + 1);
  /* Translators: two counts of learners: who got it wrong, and who tried it. */
  g_autofree char *count =
      g_strdup_printf (_ ("%u of %u got it wrong"), miss->n_wrong, miss->n_tried);
  g_autofree char *name = g_strdup_printf ("%s. %s", title, count);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "tooltip-text", title, NULL);

  gtk_box_append (GTK_BOX (box), new_line (title));
  gtk_box_append (GTK_BOX (box), new_line (count));
  igi_widget_set_accessible_name (button, name);
  g_object_set_data (G_OBJECT (button), MISS_KEY, miss);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (miss_clicked_cb), self);
  return button;
}

static gboolean
are_shown (IgiRegisterView *self, GArray *misses)
{
  if (self->shown_misses == NULL || self->shown_misses->len != misses->len)
    return FALSE;
  for (guint i = 0; i < misses->len; i++)
    {
      const IgiMiss *a = &g_array_index (misses, IgiMiss, i);
      const IgiMiss *b = &g_array_index (self->shown_misses, IgiMiss, i);

      if (a->lesson != b->lesson || a->index != b->index || a->n_wrong != b->n_wrong ||
          a->n_tried != b->n_tried)
        return FALSE;
    }
  return TRUE;
}

/* As many as leave the table its room. */
static guint
count_places (IgiRegisterView *self)
{
  AdwBreakpoint *current = adw_breakpoint_bin_get_current_breakpoint (ADW_BREAKPOINT_BIN (self));

  if (current == NULL)
    return 2 * MISSES_IN_A_ROW;
  return current == self->narrow ? MISSES_IN_A_ROW / 2 : MISSES_IN_A_ROW;
}

static void
show_misses (IgiRegisterView *self)
{
  g_autoptr (GPtrArray) everyone = igi_learners_list (self->learners);
  g_autoptr (GArray) misses = igi_register_list_misses (
      everyone, igi_learners_get_course (self->learners), count_places (self));

  /* The button that opened an exercise keeps the focus, for the way back. */
  if (are_shown (self, misses))
    return;
  while (gtk_widget_get_first_child (self->misses) != NULL)
    gtk_grid_remove (GTK_GRID (self->misses), gtk_widget_get_first_child (self->misses));
  for (guint i = 0; i < misses->len; i++)
    gtk_grid_attach (GTK_GRID (self->misses),
                     build_miss (self, &g_array_index (misses, IgiMiss, i)),
                     (int) i % MISSES_IN_A_ROW, (int) i / MISSES_IN_A_ROW, 1, 1);
  gtk_widget_set_visible (self->misses_group, misses->len > 0);
  g_clear_pointer (&self->shown_misses, g_array_unref);
  self->shown_misses = g_steal_pointer (&misses);
}

/* The whole view */

static void queue_refresh (IgiRegisterView *self);

static void
refresh (gpointer user_data)
{
  IgiRegisterView *self = user_data;
  GListModel *all = igi_learners_get_learners (self->learners);
  g_autoptr (GPtrArray) everyone = igi_learners_list (self->learners);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u learner", "%u learners", everyone->len), everyone->len);

  self->refreshing = 0;
  for (guint i = 0; i < g_list_model_get_n_items (all); i++)
    {
      g_autoptr (IgiLearner) learner = g_list_model_get_item (all, i);

      g_signal_handlers_disconnect_by_func (learner, queue_refresh, self);
      igi_listen (self, learner, "changed", G_CALLBACK (queue_refresh));
    }
  gtk_stack_set_visible_child_name (self->stack, everyone->len > 0 ? "class" : "empty");
  gtk_label_set_text (self->count, count);
  igi_register_table_show (IGI_REGISTER_TABLE (adw_bin_get_child (self->table)), everyone);
  show_misses (self);
}

static void
queue_refresh (IgiRegisterView *self)
{
  if (self->refreshing == 0 && self->learners != NULL)
    self->refreshing = g_idle_add_once (refresh, self);
}

static void
names_chosen_cb (IgiRegisterView *self, GStrv names)
{
  guint count = g_strv_length (names);
  g_autofree char *text =
      g_strdup_printf (ngettext ("%u learner added", "%u learners added", count), count);

  igi_learners_add_class (self->learners, (const char *const *) names);
  igi_toast (GTK_WIDGET (self), text);
}

static void
add_names (GtkWidget *widget, const char *action, GVariant *parameter)
{
  IgiRegisterView *self = IGI_REGISTER_VIEW (widget);
  g_auto (GStrv) known = igi_learners_list_names (self->learners);
  guint room = IGI_NAME_LIST_MAX_NAMES - MIN (g_strv_length (known), IGI_NAME_LIST_MAX_NAMES);
  AdwDialog *dialog = igi_names_dialog_new (_ ("Add Learners"), (const char *const *) known, room);

  igi_listen (self, dialog, "names-chosen", G_CALLBACK (names_chosen_cb));
  igi_repeat_guard_arm (widget);
  adw_dialog_present (dialog, widget);
  if (g_str_equal (action, "register.paste"))
    igi_names_dialog_paste (IGI_NAMES_DIALOG (dialog));
}

static void
use_files (GtkWidget *widget, const char *action, GVariant *parameter)
{
  IgiLearners *learners = IGI_REGISTER_VIEW (widget)->learners;

  if (g_str_equal (action, "register.save-csv"))
    igi_register_io_save_csv (widget, learners);
  else if (g_str_equal (action, "register.save-everyone"))
    igi_register_io_save_everyone (widget, learners);
  else
    igi_register_io_bring_in (widget, learners);
}

static void
learner_chosen_cb (IgiRegisterView *self, IgiLearner *learner)
{
  igi_progress_dialog_present (GTK_WIDGET (self), self->learners, learner);
}

GtkWidget *
igi_register_view_new (IgiLearners *learners)
{
  IgiRegisterView *self = g_object_new (IGI_TYPE_REGISTER_VIEW, NULL);
  GtkWidget *table = igi_register_table_new (igi_learners_get_course (learners));

  self->learners = g_object_ref (learners);
  adw_bin_set_child (self->table, table);
  g_signal_connect_swapped (table, "learner-chosen", G_CALLBACK (learner_chosen_cb), self);
  igi_listen (self, igi_learners_get_learners (learners), "items-changed",
              G_CALLBACK (queue_refresh));
  refresh (self);
  return GTK_WIDGET (self);
}

static void
igi_register_view_dispose (GObject *object)
{
  IgiRegisterView *self = IGI_REGISTER_VIEW (object);

  /* The template would take the stack away without telling the bin. */
  adw_breakpoint_bin_set_child (ADW_BREAKPOINT_BIN (self), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_REGISTER_VIEW);
  g_clear_handle_id (&self->refreshing, g_source_remove);
  g_clear_pointer (&self->shown_misses, g_array_unref);
  g_clear_object (&self->learners);

  G_OBJECT_CLASS (igi_register_view_parent_class)->dispose (object);
}

static void
igi_register_view_class_init (IgiRegisterViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_register_view_dispose;

  g_signal_new ("series-wanted", IGI_TYPE_REGISTER_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, IGI_TYPE_SERIES);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/class/igi-register-view.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiRegisterView, stack);
  gtk_widget_class_bind_template_child (widget_class, IgiRegisterView, count);
  gtk_widget_class_bind_template_child (widget_class, IgiRegisterView, menu_button);
  gtk_widget_class_bind_template_child (widget_class, IgiRegisterView, menu);
  gtk_widget_class_bind_template_child (widget_class, IgiRegisterView, table);
  gtk_widget_class_bind_template_child (widget_class, IgiRegisterView, misses_group);
  gtk_widget_class_bind_template_child (widget_class, IgiRegisterView, misses);
  gtk_widget_class_bind_template_child (widget_class, IgiRegisterView, narrow);
  gtk_widget_class_bind_template_callback (widget_class, show_misses);

  gtk_widget_class_install_action (widget_class, "register.add", NULL, add_names);
  gtk_widget_class_install_action (widget_class, "register.paste", NULL, add_names);
  gtk_widget_class_install_action (widget_class, "register.save-csv", NULL, use_files);
  gtk_widget_class_install_action (widget_class, "register.save-everyone", NULL, use_files);
  gtk_widget_class_install_action (widget_class, "register.bring-in", NULL, use_files);
}

static void
igi_register_view_init (IgiRegisterView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  igi_menu_offer (self->menu_button, self->menu);
}
