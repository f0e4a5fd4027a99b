/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "support/igi-test-store.h"
#include "ui/pages/course/igi-learners-dialog.h"

static GtkListBox *
ref_list (AdwDialog *dialog, const char *id)
{
  return g_object_ref (GTK_LIST_BOX (
      gtk_widget_get_template_child (GTK_WIDGET (dialog), G_OBJECT_TYPE (dialog), id)));
}

/* GTK may hold on to a dialog's widgets after the dialog has gone. */
static void
test_lists_outlive_it (void)
{
  g_autoptr (GSettings) settings = g_settings_new (IGI_APP_ID);
  IgiStore *store = igi_test_open_store ();
  IgiLearners *learners = igi_learners_new (store, settings);
  g_autoptr (GtkListBox) list = NULL;
  g_autoptr (GtkListBox) removed_list = NULL;
  AdwDialog *dialog;

  while (igi_learners_get_learner (learners) == NULL)
    g_main_context_iteration (NULL, TRUE);
  igi_learners_add_learner (learners, "Keza");
  igi_learners_add_learner (learners, "Ganza");
  dialog = g_object_ref_sink (igi_learners_dialog_new (learners));
  list = ref_list (dialog, "list");
  removed_list = ref_list (dialog, "removed_list");
  g_assert_nonnull (gtk_list_box_get_row_at_index (list, 1));
  g_assert_finalize_object (dialog);

  igi_learners_remove_learner (learners, igi_learners_get_learner (learners));
  g_assert_null (gtk_list_box_get_row_at_index (list, 0));
  g_assert_null (gtk_list_box_get_row_at_index (removed_list, 0));

  igi_store_flush (store);
  g_assert_finalize_object (learners);
  igi_test_release_store (store);
}

int
main (int argc, char **argv)
{
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  adw_init ();

  g_test_add_func ("/learners-dialog/lists-outlive-it", test_lists_outlive_it);
  return g_test_run ();
}
