/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pages/editor/igi-editor-rules-dialog.h"

#include "ui/widgets/igi-rules-group.h"

struct _IgiEditorRulesDialog
{
  AdwDialog parent_instance;

  IgiRulesGroup *rules_group;
  GtkWidget *kept_note;
  GtkWidget *direction_group;
  GtkCheckButton *undecided;
  GtkCheckButton *anticlockwise;
  GtkCheckButton *clockwise;
  GtkCheckButton *south;
  GtkCheckButton *north;

  IgiEditor *editor;
  gboolean opened_in_tsoro;
};

G_DEFINE_FINAL_TYPE (IgiEditorRulesDialog, igi_editor_rules_dialog, ADW_TYPE_DIALOG)

static void
refresh (IgiEditorRulesDialog *self)
{
  IgiPosition position = igi_editor_get_position (self->editor);
  gboolean tsoro = igi_rules_is_tsoro (position.rules);

  gtk_widget_set_visible (self->direction_group, tsoro);
  gtk_widget_set_visible (self->kept_note, tsoro != self->opened_in_tsoro);
  gtk_check_button_set_active (position.side == IGI_SOUTH ? self->south : self->north, TRUE);
  if (tsoro)
    gtk_check_button_set_active (position.rules & IGI_RULES_CLOCKWISE       ? self->clockwise
                                 : position.rules & IGI_RULES_ANTICLOCKWISE ? self->anticlockwise
                                                                            : self->undecided,
                                 TRUE);
}

static void
rules_changed_cb (IgiEditorRulesDialog *self)
{
  igi_editor_set_rules (self->editor, igi_rules_group_get_rules (self->rules_group));
  refresh (self);
}

static void
direction_cb (IgiEditorRulesDialog *self, GtkCheckButton *button)
{
  if (gtk_check_button_get_active (button))
    igi_editor_set_direction (self->editor, button == self->clockwise ? IGI_RULES_CLOCKWISE
                                            : button == self->anticlockwise
                                                ? IGI_RULES_ANTICLOCKWISE
                                                : 0);
}

static void
side_cb (IgiEditorRulesDialog *self, GtkCheckButton *button)
{
  if (gtk_check_button_get_active (button))
    igi_editor_set_side (self->editor, button == self->south ? IGI_SOUTH : IGI_NORTH);
}

AdwDialog *
igi_editor_rules_dialog_new (IgiEditor *editor)
{
  IgiEditorRulesDialog *self;
  IgiRules rules;

  g_return_val_if_fail (IGI_IS_EDITOR (editor), NULL);

  self = g_object_new (IGI_TYPE_EDITOR_RULES_DIALOG, NULL);
  self->editor = g_object_ref (editor);
  rules = igi_editor_get_position (editor).rules;
  self->opened_in_tsoro = igi_rules_is_tsoro (rules);
  igi_rules_group_set_rules (self->rules_group, rules);
  return ADW_DIALOG (self);
}

static void
igi_editor_rules_dialog_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_EDITOR_RULES_DIALOG);
  g_clear_object (&IGI_EDITOR_RULES_DIALOG (object)->editor);

  G_OBJECT_CLASS (igi_editor_rules_dialog_parent_class)->dispose (object);
}

static void
igi_editor_rules_dialog_class_init (IgiEditorRulesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_editor_rules_dialog_dispose;

  g_type_ensure (IGI_TYPE_RULES_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/editor/igi-editor-rules-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiEditorRulesDialog, rules_group);
  gtk_widget_class_bind_template_child (widget_class, IgiEditorRulesDialog, kept_note);
  gtk_widget_class_bind_template_child (widget_class, IgiEditorRulesDialog, direction_group);
  gtk_widget_class_bind_template_child (widget_class, IgiEditorRulesDialog, undecided);
  gtk_widget_class_bind_template_child (widget_class, IgiEditorRulesDialog, anticlockwise);
  gtk_widget_class_bind_template_child (widget_class, IgiEditorRulesDialog, clockwise);
  gtk_widget_class_bind_template_child (widget_class, IgiEditorRulesDialog, south);
  gtk_widget_class_bind_template_child (widget_class, IgiEditorRulesDialog, north);
  gtk_widget_class_bind_template_callback (widget_class, rules_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, direction_cb);
  gtk_widget_class_bind_template_callback (widget_class, side_cb);
  gtk_widget_class_bind_template_callback (widget_class, adw_dialog_close);
}

static void
igi_editor_rules_dialog_init (IgiEditorRulesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
