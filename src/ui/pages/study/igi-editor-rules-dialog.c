/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/study/igi-editor-rules-dialog.h"

#include <glib/gi18n.h>

#include "ui/widgets/igi-radio-group.h"
#include "ui/widgets/igi-rules-group.h"
#include "ui/widgets/igi-widget-utils.h"

struct _IgiEditorRulesDialog
{
  AdwDialog parent_instance;

  IgiRulesGroup *rules_group;
  GtkWidget *kept_note;
  IgiRadioGroup *direction;
  IgiRadioGroup *side;

  const IgiVariant *first_variant;
};

G_DEFINE_FINAL_TYPE (IgiEditorRulesDialog, igi_editor_rules_dialog, ADW_TYPE_DIALOG)

static void
refresh (IgiEditorRulesDialog *self)
{
  const IgiVariant *variant = igi_rules_get_variant (igi_rules_group_get_rules (self->rules_group));

  gtk_widget_set_visible (GTK_WIDGET (self->direction), variant->chooses_direction);
  gtk_widget_set_visible (self->kept_note, variant != self->first_variant);
}

AdwDialog *
igi_editor_rules_dialog_new (IgiEditor *editor)
{
  GBindingFlags flags = G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE;
  IgiEditorRulesDialog *self;

  g_return_val_if_fail (IGI_IS_EDITOR (editor), NULL);

  self = g_object_new (IGI_TYPE_EDITOR_RULES_DIALOG, NULL);
  self->first_variant = igi_rules_get_variant (igi_editor_get_position (editor).rules);
  g_object_bind_property (editor, "rules", self->rules_group, "rules", flags);
  g_object_bind_property (editor, "direction", self->direction, "value", flags);
  g_object_bind_property (editor, "side", self->side, "value", flags);
  igi_listen (self, self->rules_group, "notify::rules", G_CALLBACK (refresh));
  refresh (self);
  return ADW_DIALOG (self);
}

static void
igi_editor_rules_dialog_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_EDITOR_RULES_DIALOG);

  G_OBJECT_CLASS (igi_editor_rules_dialog_parent_class)->dispose (object);
}

static void
igi_editor_rules_dialog_class_init (IgiEditorRulesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_editor_rules_dialog_dispose;

  g_type_ensure (IGI_TYPE_RADIO_GROUP);
  g_type_ensure (IGI_TYPE_RULES_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/study/igi-editor-rules-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiEditorRulesDialog, rules_group);
  gtk_widget_class_bind_template_child (widget_class, IgiEditorRulesDialog, kept_note);
  gtk_widget_class_bind_template_child (widget_class, IgiEditorRulesDialog, direction);
  gtk_widget_class_bind_template_child (widget_class, IgiEditorRulesDialog, side);
  gtk_widget_class_bind_template_callback (widget_class, adw_dialog_close);
}

static void
igi_editor_rules_dialog_init (IgiEditorRulesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  igi_radio_group_add (self->direction, 0, _ ("Chosen with the First Move"));
  igi_radio_group_add (self->direction, IGI_RULES_ANTICLOCKWISE, _ ("Anticlockwise"));
  igi_radio_group_add (self->direction, IGI_RULES_CLOCKWISE, _ ("Clockwise"));
  igi_radio_group_add_sides (self->side);
}
