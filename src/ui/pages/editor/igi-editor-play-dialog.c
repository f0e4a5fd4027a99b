/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pages/editor/igi-editor-play-dialog.h"

#include "search/igi-level.h"
#include "ui/widgets/igi-click-guard.h"
#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-radio-group.h"

struct _IgiEditorPlayDialog
{
  AdwDialog parent_instance;

  AdwComboRow *opponent; /* its index is the level, and 0 a friend */
  GtkStringList *opponents;
  IgiRadioGroup *side;

  IgiPosition position;
};

G_DEFINE_FINAL_TYPE (IgiEditorPlayDialog, igi_editor_play_dialog, ADW_TYPE_DIALOG)

static void
start_cb (IgiEditorPlayDialog *self)
{
  g_autoptr (IgiGame) game =
      igi_game_new_against (&self->position, igi_radio_group_get_value (self->side),
                            (int) adw_combo_row_get_selected (self->opponent));

  g_object_ref (self);
  adw_dialog_close (ADW_DIALOG (self));
  g_signal_emit_by_name (self, "game-chosen", game);
  g_object_unref (self);
}

AdwDialog *
igi_editor_play_dialog_new (IgiEditor *editor)
{
  IgiEditorPlayDialog *self;

  g_return_val_if_fail (igi_editor_check (editor) == IGI_FAULT_NONE, NULL);

  self = g_object_new (IGI_TYPE_EDITOR_PLAY_DIALOG, NULL);
  self->position = igi_editor_get_position (editor);
  for (int level = IGI_LEVEL_WEAKEST; level <= IGI_LEVEL_STRONGEST; level++)
    gtk_string_list_take (self->opponents, igi_players_describe_level (level));
  igi_radio_group_add_sides (self->side);
  igi_radio_group_set_value (self->side, self->position.side);

  /* In a narrow window, Start Game appears where Play was just pressed. */
  igi_click_guard_add (GTK_WIDGET (self));
  return ADW_DIALOG (self);
}

static void
igi_editor_play_dialog_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_EDITOR_PLAY_DIALOG);

  G_OBJECT_CLASS (igi_editor_play_dialog_parent_class)->dispose (object);
}

static void
igi_editor_play_dialog_class_init (IgiEditorPlayDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_editor_play_dialog_dispose;

  g_signal_new ("game-chosen", IGI_TYPE_EDITOR_PLAY_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, IGI_TYPE_GAME);

  g_type_ensure (IGI_TYPE_RADIO_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/editor/igi-editor-play-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiEditorPlayDialog, opponent);
  gtk_widget_class_bind_template_child (widget_class, IgiEditorPlayDialog, opponents);
  gtk_widget_class_bind_template_child (widget_class, IgiEditorPlayDialog, side);
  gtk_widget_class_bind_template_callback (widget_class, start_cb);
}

static void
igi_editor_play_dialog_init (IgiEditorPlayDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
