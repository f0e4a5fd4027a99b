/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/study/igi-editor-page.h"

#include <glib/gi18n.h>

#include "game/igi-error.h"
#include "game/igi-rules-words.h"
#include "ui/pages/study/igi-editor-rules-dialog.h"
#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-arranger.h"
#include "ui/widgets/igi-main-menu.h"
#include "ui/widgets/igi-repeat-guard.h"
#include "ui/widgets/igi-widget-utils.h"

struct _IgiEditorPage
{
  AdwNavigationPage parent_instance;

  AdwWindowTitle *heading;
  GtkLabel *status;
  IgiArranger *arranger;

  IgiEditor *editor;
};

G_DEFINE_FINAL_TYPE (IgiEditorPage, igi_editor_page, ADW_TYPE_NAVIGATION_PAGE)

static const char *const start_actions[] = {
  [IGI_EDITOR_START_USUAL] = "editor.usual",
  [IGI_EDITOR_START_EMPTY] = "editor.empty",
  [IGI_EDITOR_START_GAME] = "editor.game",
};

static const char *
word_status (const IgiPosition *position, IgiFault fault)
{
  gboolean south = position->side == IGI_SOUTH;

  if (fault == IGI_FAULT_NONE)
    return south ? _ ("South (rows 1 and 2) starts.") : _ ("North (rows 3 and 4) starts.");
  if (fault == IGI_FAULT_NO_DIRECTION)
    return _ ("For North to start, choose a direction in the rules.");
  if (fault != IGI_FAULT_GAME_OVER)
    return igi_fault_message (fault);
  if (igi_position_moves_single_seeds (position) &&
      igi_position_count_seeds (position, position->side) > 0)
    return igi_fault_message (IGI_FAULT_NEXT_PIT_OCCUPIED);
  if (igi_rules_get_variant (position->rules)->win != IGI_WIN_BY_NO_MOVE)
    return south ? _ ("South (rows 1 and 2) has no seeds to sow.")
                 : _ ("North (rows 3 and 4) has no seeds to sow.");
  return south ? _ ("South (rows 1 and 2) needs a pit with two or more seeds.")
               : _ ("North (rows 3 and 4) needs a pit with two or more seeds.");
}

static void
refresh (IgiEditorPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  IgiPosition position = igi_editor_get_position (self->editor);
  IgiFault fault = igi_editor_check (self->editor);
  const char *status = word_status (&position, fault);

  adw_window_title_set_subtitle (self->heading, igi_rules_get_summary (position.rules));
  if (!g_str_equal (status, gtk_label_get_text (self->status)))
    igi_announce (widget, status);
  gtk_label_set_text (self->status, status);
  igi_widget_set_css_class (self->status, "error", fault != IGI_FAULT_NONE);

  gtk_widget_action_set_enabled (widget, "editor.done", fault == IGI_FAULT_NONE);
}

static void
rules_cb (IgiEditorPage *self)
{
  adw_dialog_present (igi_editor_rules_dialog_new (self->editor), GTK_WIDGET (self));
}

static void
finish (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  igi_repeat_guard_arm (widget);
  g_signal_emit_by_name (widget, "edited");
}

static void
start_from (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  for (IgiEditorStart start = 0; start < G_N_ELEMENTS (start_actions); start++)
    if (g_str_equal (action_name, start_actions[start]))
      igi_editor_start_from (IGI_EDITOR_PAGE (widget)->editor, start);
}

/* Escape also closes dialogs and menus, so a doubled one must not leave the page and lose work. */
static gboolean
swallow_escape (GtkWidget *widget, GVariant *args, gpointer data)
{
  return igi_editor_is_modified (IGI_EDITOR_PAGE (widget)->editor);
}

AdwNavigationPage *
igi_editor_page_new (IgiEditor *editor)
{
  IgiEditorPage *self;
  IgiArrangement *arrangement;

  g_return_val_if_fail (IGI_IS_EDITOR (editor), NULL);

  self = g_object_new (IGI_TYPE_EDITOR_PAGE, NULL);
  self->editor = g_object_ref (editor);
  arrangement = igi_editor_get_arrangement (editor);
  igi_arranger_set_arrangement (self->arranger, arrangement, IGI_SOUTH);
  igi_listen (self, arrangement, "changed", G_CALLBACK (refresh));
  refresh (self);
  return ADW_NAVIGATION_PAGE (self);
}

static void
igi_editor_page_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_EDITOR_PAGE);
  g_clear_object (&IGI_EDITOR_PAGE (object)->editor);

  G_OBJECT_CLASS (igi_editor_page_parent_class)->dispose (object);
}

static void
igi_editor_page_class_init (IgiEditorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_editor_page_dispose;

  g_signal_new ("edited", IGI_TYPE_EDITOR_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);

  g_type_ensure (IGI_TYPE_ARRANGER);
  g_type_ensure (IGI_TYPE_MAIN_MENU);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/study/igi-editor-page.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiEditorPage, heading);
  gtk_widget_class_bind_template_child (widget_class, IgiEditorPage, status);
  gtk_widget_class_bind_template_child (widget_class, IgiEditorPage, arranger);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_grab_focus);
  gtk_widget_class_bind_template_callback (widget_class, rules_cb);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, swallow_escape, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (start_actions); i++)
    gtk_widget_class_install_action (widget_class, start_actions[i], NULL, start_from);
  gtk_widget_class_install_action (widget_class, "editor.done", NULL, finish);
}

static void
igi_editor_page_init (IgiEditorPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
