/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gives each fuzz target its seeds and its kept findings, without libFuzzer. */

#include "fuzz/igi-fuzz.h"

typedef struct
{
  const char *name;
  IgiFuzzTarget *run;
} Target;

static const Target targets[] = {
  { "position", igi_fuzz_position }, { "move", igi_fuzz_move },
  { "game", igi_fuzz_game },         { "engine", igi_fuzz_engine },
  { "strategy", igi_fuzz_strategy }, { "lessons", igi_fuzz_lessons },
  { "progress", igi_fuzz_progress }, { "names", igi_fuzz_names },
  { "network", igi_fuzz_network },   { "tournament", igi_fuzz_tournament },
};

static void
test_corpus (gconstpointer data)
{
  const Target *target = data;
  const char *folder = g_test_get_filename (G_TEST_DIST, "fuzz", "corpus", target->name, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) files = g_dir_open (folder, 0, &error);
  guint n_files = 0;

  g_assert_no_error (error);
  for (const char *name; (name = g_dir_read_name (files)) != NULL; n_files++)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *input = NULL;
      gsize size;

      g_test_message ("%s", name);
      g_assert_true (g_file_get_contents (path, &input, &size, NULL));
      target->run (input, size);
    }
  g_assert_cmpuint (n_files, >, 0);
  target->run ("", 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (targets); i++)
    {
      g_autofree char *path = g_strconcat ("/corpus/", targets[i].name, NULL);

      g_test_add_data_func (path, &targets[i], test_corpus);
    }
  return g_test_run ();
}
