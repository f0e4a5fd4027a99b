/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/igi-title-dialog.h"

#include <glib/gi18n.h>

#include "game/igi-game-syntax.h"
#include "ui/widgets/igi-click-guard.h"
#include "ui/widgets/igi-repeat-guard.h"
#include "ui/widgets/igi-widget-utils.h"

enum
{
  MAX_TITLE = 60, /* characters */
};

struct _IgiTitleDialog
{
  AdwAlertDialog parent_instance;

  IgiGame *game;
  gboolean is_edited; /* a longer title from a file stays whole otherwise */
};

G_DEFINE_FINAL_TYPE (IgiTitleDialog, igi_title_dialog, ADW_TYPE_ALERT_DIALOG)

static void
changed_cb (IgiTitleDialog *self)
{
  self->is_edited = TRUE;
}

static void
igi_title_dialog_response (AdwAlertDialog *dialog, const char *response)
{
  IgiTitleDialog *self = IGI_TITLE_DIALOG (dialog);
  GtkEditable *entry = GTK_EDITABLE (adw_alert_dialog_get_extra_child (dialog));

  igi_repeat_guard_arm (GTK_WIDGET (self));
  if (self->is_edited && g_str_equal (response, "save"))
    g_signal_emit_by_name (self, "title-chosen", self->game, gtk_editable_get_text (entry));
  self->is_edited = FALSE;
}

AdwDialog *
igi_title_dialog_new (IgiGame *game)
{
  const char *title = igi_game_get_tag (game, IGI_TAG_TITLE);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "max-length", MAX_TITLE, "activates-default",
                                   TRUE, "text", title != NULL ? title : "", NULL);
  IgiTitleDialog *self = g_object_new (IGI_TYPE_TITLE_DIALOG, "heading", _ ("Give a Title"),
                                       "extra-child", entry, NULL);

  self->game = g_object_ref (game);
  igi_widget_set_accessible_name (entry, _ ("Title"));
  igi_listen (self, entry, "changed", G_CALLBACK (changed_cb));
  adw_alert_dialog_add_responses (ADW_ALERT_DIALOG (self), "close", _ ("_Cancel"), "save",
                                  _ ("_Save"), NULL);
  adw_alert_dialog_set_default_response (ADW_ALERT_DIALOG (self), "save");
  adw_alert_dialog_set_response_appearance (ADW_ALERT_DIALOG (self), "save",
                                            ADW_RESPONSE_SUGGESTED);
  adw_dialog_set_focus (ADW_DIALOG (self), entry);
  igi_click_guard_add (GTK_WIDGET (self));
  return ADW_DIALOG (self);
}

static void
igi_title_dialog_finalize (GObject *object)
{
  g_clear_object (&IGI_TITLE_DIALOG (object)->game);

  G_OBJECT_CLASS (igi_title_dialog_parent_class)->finalize (object);
}

static void
igi_title_dialog_class_init (IgiTitleDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_title_dialog_finalize;
  ADW_ALERT_DIALOG_CLASS (klass)->response = igi_title_dialog_response;

  g_signal_new ("title-chosen", IGI_TYPE_TITLE_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, IGI_TYPE_GAME, G_TYPE_STRING);
}

static void
igi_title_dialog_init (IgiTitleDialog *self)
{
}
