/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GtkShortcutsWindow does not fit a phone and is deprecated; AdwShortcutsDialog is above our floor.
 */

#include "config.h"

#include "ui/pages/shortcuts/igi-shortcuts-dialog.h"

#include <glib/gi18n.h>

/* An entry without keys is the heading of a group. */
static const struct
{
  const char *title;
  const char *keys;
} entries[] = {
  { N_ ("Board"), NULL },
  { N_ ("Go to another pit"), "Left Right Up Down" },
  { N_ ("Go to an end of the row"), "Home End" },
  { N_ ("Play the pit"), "Return space" },
  { N_ ("Take back an unfinished move"), "Escape" },
  { N_ ("Ask for a hint"), "h" },

  { N_ ("Game"), NULL },
  { N_ ("New game"), "<Control>n" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z" },
  { N_ ("Turn the board"), "<Control>t" },
  { N_ ("Show or hide the moves"), "F9" },
  { N_ ("Look at the previous move"), "Page_Up" },
  { N_ ("Look at the next move"), "Page_Down" },

  { N_ ("Study"), NULL },
  { N_ ("Go to the start"), "<Control>Page_Up" },
  { N_ ("Go to the end"), "<Control>Page_Down" },
  { N_ ("Turn the engine on or off"), "<Control>e" },
  { N_ ("Draw rings and arrows"), "d" },
  { N_ ("Delete from this move on"), "Delete" },
  { N_ ("Give the game a title"), "F2" },

  { N_ ("Files"), NULL },
  { N_ ("Open a game"), "<Control>o" },
  { N_ ("Search the saved games"), "<Control>f" },
  { N_ ("Save the game"), "<Control>s" },
  { N_ ("Print the game"), "<Control>p" },
  { N_ ("Copy the game"), "<Control>c" },
  { N_ ("Copy the position"), "<Control><Shift>c" },
  { N_ ("Paste a game or a position"), "<Control>v" },

  { N_ ("Sowing"), NULL },
  { N_ ("Pause or resume"), "p" },
  { N_ ("Sow one seed"), "s" },
  { N_ ("Sow one lap"), "l" },
  { N_ ("Skip to the end of the move"), "e" },
  { N_ ("Replay the move"), "r" },

  { N_ ("Arranging Seeds"), NULL },
  { N_ ("Set the number of seeds in the pit"), "0...9" },
  { N_ ("Add or take one seed"), "plus minus" },
  { N_ ("Empty the pit"), "Delete" },

  { N_ ("Screen Reader"), NULL },
  { N_ ("Say the last move again"), "m" },
  { N_ ("Say how many seeds each side has"), "t" },
  { N_ ("Say how much time each side has"), "c" },
  { N_ ("Read out a row"), "1...4" },

  { N_ ("General"), NULL },
  { N_ ("Help"), "F1" },
  { N_ ("Go back"), "<Alt>Left" },
  { N_ ("Main menu"), "F10" },
  { N_ ("Full screen"), "F11" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("Keyboard shortcuts"), "<Control>question" },
  { N_ ("Close the window"), "<Control>w" },
  { N_ ("Quit"), "<Control>q" },
};

/* GTK writes “Page_Up” where it has no translation. */
static void
tidy_key_names (GtkWidget *shortcut)
{
  for (GtkWidget *key = gtk_widget_get_first_child (shortcut); key != NULL;
       key = gtk_widget_get_next_sibling (key))
    if (GTK_IS_LABEL (key))
      {
        g_autofree char *name = g_strdup (gtk_label_get_text (GTK_LABEL (key)));

        gtk_label_set_text (GTK_LABEL (key), g_strdelimit (name, "_", ' '));
      }
}

static GtkWidget *
build_row (const char *title, const char *keys)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, NULL);
  GtkWidget *label = gtk_shortcut_label_new (keys);

  tidy_key_names (label);
  gtk_widget_set_valign (label, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), label);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, label,
                                  NULL, -1);
  return row;
}

AdwDialog *
igi_shortcuts_dialog_new (void)
{
  AdwPreferencesDialog *dialog = ADW_PREFERENCES_DIALOG (adw_preferences_dialog_new ());
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    if (entries[i].keys == NULL)
      {
        group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (entries[i].title), NULL);
        adw_preferences_page_add (page, group);
      }
    else
      adw_preferences_group_add (group, build_row (_ (entries[i].title), entries[i].keys));

  adw_preferences_dialog_add (dialog, page);
  adw_dialog_set_title (ADW_DIALOG (dialog), _ ("Keyboard Shortcuts"));
  return ADW_DIALOG (dialog);
}
