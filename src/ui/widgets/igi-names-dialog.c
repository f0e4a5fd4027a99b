/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/igi-names-dialog.h"

#include <glib/gi18n.h>

#include "game/igi-name-list.h"
#include "game/igi-string.h"
#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-repeat-guard.h"
#include "ui/widgets/igi-widget-utils.h"

#define NAME_KEY "igi-name"

struct _IgiNamesDialog
{
  AdwDialog parent_instance;

  GtkTextBuffer *buffer;
  GtkCheckButton *by_rows;
  GtkLabel *status;
  GtkWidget *ticks;
  GtkWidget *add_button;

  GStrv known;
  guint room;
  IgiNameLayout guess;
  GHashTable *answers; /* the ticks that the user has changed, by name, which outlast an edit */
  guint reading;       /* an idle source: one edit can change the text several times */
};

G_DEFINE_FINAL_TYPE (IgiNamesDialog, igi_names_dialog, ADW_TYPE_DIALOG)

static GStrv
list_chosen (IgiNamesDialog *self)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (GtkWidget *tick = gtk_widget_get_first_child (self->ticks); tick != NULL;
       tick = gtk_widget_get_next_sibling (tick))
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (tick)))
      g_strv_builder_add (names, g_object_get_data (G_OBJECT (tick), NAME_KEY));
  return g_strv_builder_end (names);
}

static void
show_status (IgiNamesDialog *self, const char *text, gboolean is_error)
{
  if (!g_str_equal (text, gtk_label_get_text (self->status)))
    igi_announce (GTK_WIDGET (self), text);
  gtk_label_set_text (self->status, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->status),
                              (const char *[]){ "heading", is_error ? "error" : NULL, NULL });
}

static void
show_count (IgiNamesDialog *self)
{
  g_auto (GStrv) names = list_chosen (self);
  guint count = g_strv_length (names);
  g_autofree char *text =
      count > self->room
          ? g_strdup_printf (_ ("Names to add: %u. There is room for only %u."), count, self->room)
          : g_strdup_printf (_ ("Names to add: %u"), count);

  show_status (self, text, count > self->room);
  gtk_widget_set_sensitive (self->add_button, count > 0 && count <= self->room);
}

static void
tick_toggled_cb (IgiNamesDialog *self, GtkCheckButton *tick)
{
  g_hash_table_insert (self->answers, g_strdup (g_object_get_data (G_OBJECT (tick), NAME_KEY)),
                       GINT_TO_POINTER (gtk_check_button_get_active (tick)));
  show_count (self);
}

static char *
word_name (const IgiListedName *item)
{
  g_autofree char *name = igi_string_embed (item->name);
  g_autofree char *unique = igi_string_embed (item->unique);

  if (item->kind == IGI_NAME_KNOWN)
    return g_strdup_printf (_ ("%s is already here. Tick to add another, as “%s”."), name, unique);
  if (item->kind == IGI_NAME_REPEATED)
    return g_strdup_printf (_ ("%s is repeated, and will be added as “%s”."), name, unique);
  return g_strdup (item->name);
}

GtkWidget *
igi_name_tick_new (const char *name, gboolean is_ticked)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", name, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "xalign", 0.0, "hexpand", TRUE, "margin-start", 6, NULL);
  GtkWidget *tick = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", label, "active", is_ticked, NULL);

  igi_widget_set_accessible_name (tick, name);
  return tick;
}

static void
add_tick (IgiNamesDialog *self, const IgiListedName *item)
{
  g_autofree char *text = word_name (item);
  gboolean is_ticked = g_hash_table_contains (self->answers, item->unique)
                           ? g_hash_table_lookup (self->answers, item->unique) != NULL
                           : item->kind != IGI_NAME_KNOWN;
  GtkWidget *tick = igi_name_tick_new (text, is_ticked);

  g_object_set_data_full (G_OBJECT (tick), NAME_KEY, g_strdup (item->unique), g_free);
  igi_listen (self, tick, "toggled", G_CALLBACK (tick_toggled_cb));
  gtk_box_append (GTK_BOX (self->ticks), tick);
}

static void
read_names (gpointer user_data)
{
  IgiNamesDialog *self = user_data;
  g_autofree char *text = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) list = NULL;
  g_auto (GStrv) names = NULL;
  g_auto (GStrv) others = NULL;
  IgiNameLayout guess;
  gboolean by_rows;

  g_object_get (self->buffer, "text", &text, NULL);
  guess = igi_name_list_guess_layout (text);
  if (guess != self->guess)
    gtk_check_button_set_active (self->by_rows, guess == IGI_NAME_LAYOUT_ROWS);
  self->guess = guess;
  self->reading = 0;

  by_rows = gtk_check_button_get_active (self->by_rows);
  names = igi_name_list_read (text, by_rows ? IGI_NAME_LAYOUT_ROWS : IGI_NAME_LAYOUT_CELLS, &error);
  others = igi_name_list_read (text, by_rows ? IGI_NAME_LAYOUT_CELLS : IGI_NAME_LAYOUT_ROWS, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->by_rows),
                          names == NULL || others == NULL
                              ? names != others
                              : g_strv_length (names) != g_strv_length (others));

  while (gtk_widget_get_first_child (self->ticks) != NULL)
    gtk_box_remove (GTK_BOX (self->ticks), gtk_widget_get_first_child (self->ticks));
  if (names == NULL)
    {
      show_status (self, error->message, TRUE);
      gtk_widget_set_sensitive (self->add_button, FALSE);
      return;
    }
  list = igi_name_list_compare ((const char *const *) names, (const char *const *) self->known);
  for (guint i = 0; i < list->len; i++)
    add_tick (self, &g_array_index (list, IgiListedName, i));
  show_count (self);
}

static void
changed_cb (IgiNamesDialog *self)
{
  if (self->reading == 0)
    self->reading = g_idle_add_once (read_names, self);
}

/* Laying out a huge text would stall the window. */
static void
insert_text_cb (IgiNamesDialog *self, GtkTextIter *place, const char *text, int length)
{
  g_autoptr (GError) error = NULL;

  if (igi_name_list_check_size (gtk_text_buffer_get_char_count (self->buffer) + length, &error))
    return;
  g_signal_stop_emission_by_name (self->buffer, "insert-text");
  /* The paste may have replaced a selection, whose reading would hide the error. */
  if (self->reading != 0)
    {
      g_source_remove (self->reading);
      read_names (self);
    }
  show_status (self, error->message, TRUE);
}

static void
add_cb (IgiNamesDialog *self)
{
  g_auto (GStrv) names = list_chosen (self);

  if (self->room == 0 || self->reading != 0)
    return;
  self->room = 0;
  igi_repeat_guard_arm (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "names-chosen", names);
  adw_dialog_close (ADW_DIALOG (self));
}

AdwDialog *
igi_names_dialog_new (const char *title, const char *const *known, guint room)
{
  IgiNamesDialog *self = g_object_new (IGI_TYPE_NAMES_DIALOG, "title", title, NULL);

  self->known = g_strdupv ((GStrv) known);
  self->room = room;
  show_count (self);
  return ADW_DIALOG (self);
}

void
igi_names_dialog_paste (IgiNamesDialog *self)
{
  gtk_text_buffer_paste_clipboard (self->buffer, gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL,
                                   TRUE);
}

static void
igi_names_dialog_dispose (GObject *object)
{
  IgiNamesDialog *self = IGI_NAMES_DIALOG (object);

  /* A paste that is still on its way holds the buffer. */
  if (self->buffer != NULL)
    g_signal_handlers_disconnect_by_data (self->buffer, self);
  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_NAMES_DIALOG);
  g_clear_handle_id (&self->reading, g_source_remove);
  g_clear_pointer (&self->known, g_strfreev);
  g_clear_pointer (&self->answers, g_hash_table_unref);

  G_OBJECT_CLASS (igi_names_dialog_parent_class)->dispose (object);
}

static void
igi_names_dialog_class_init (IgiNamesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_names_dialog_dispose;

  g_signal_new ("names-chosen", IGI_TYPE_NAMES_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRV);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/widgets/igi-names-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiNamesDialog, buffer);
  gtk_widget_class_bind_template_child (widget_class, IgiNamesDialog, by_rows);
  gtk_widget_class_bind_template_child (widget_class, IgiNamesDialog, status);
  gtk_widget_class_bind_template_child (widget_class, IgiNamesDialog, ticks);
  gtk_widget_class_bind_template_child (widget_class, IgiNamesDialog, add_button);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, insert_text_cb);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);
}

static void
igi_names_dialog_init (IgiNamesDialog *self)
{
  self->answers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}
