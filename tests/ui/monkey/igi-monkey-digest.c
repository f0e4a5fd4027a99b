/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A checksum of all that the user has seen, by which two runs can be compared. */

#include "igi-monkey.h"

static void
add_text (IgiMonkey *self, const char *text)
{
  g_checksum_update (self->digest, (const guchar *) text, (gssize) strlen (text) + 1);
  if (self->verbose)
    g_print ("    %s\n", text);
}

static void
add_widget (IgiMonkey *self, GtkWidget *widget)
{
  g_autofree char *facts = NULL;

  if (!gtk_widget_get_mapped (widget))
    return;
  facts =
      g_strdup_printf ("%s %dx%d %x", G_OBJECT_TYPE_NAME (widget), gtk_widget_get_width (widget),
                       gtk_widget_get_height (widget), gtk_widget_get_state_flags (widget));
  add_text (self, facts);
  if (GTK_IS_LABEL (widget))
    add_text (self, gtk_label_get_text (GTK_LABEL (widget)));
  else if (gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget),
                                             GTK_ACCESSIBLE_PROPERTY_LABEL))
    {
      /* It returns the label if that is not the given one. A pit's label has its count. */
      g_autofree char *label = gtk_test_accessible_check_property (
          GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, "");

      add_text (self, label != NULL ? label : "");
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    add_widget (self, child);
}

void
igi_monkey_digest_window (IgiMonkey *self, const char *action)
{
  g_autofree char *now = g_strdup_printf ("%" G_GINT64_FORMAT, g_get_real_time ());

  add_text (self, now);
  add_widget (self, igi_monkey_get_window (self));
  add_text (self, action);
}

void
igi_monkey_digest_files (IgiMonkey *self, const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *text = NULL;
  const char *name;

  add_text (self, path);
  if (folder == NULL && g_file_get_contents (path, &text, NULL, NULL))
    add_text (self, text);
  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    g_ptr_array_add (entries, g_build_filename (path, name, NULL));
  g_ptr_array_sort_values (entries, (GCompareFunc) strcmp);
  for (guint i = 0; i < entries->len; i++)
    igi_monkey_digest_files (self, entries->pdata[i]);
}

char *
igi_monkey_get_digest (IgiMonkey *self)
{
  /* Reading a checksum closes it. */
  g_autoptr (GChecksum) copy = g_checksum_copy (self->digest);

  return g_strndup (g_checksum_get_string (copy), 8);
}
