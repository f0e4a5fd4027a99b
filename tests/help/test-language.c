/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The language of the process, whatever the system's locales. Each case is a process of its own. */

#include <glib/gi18n.h>

#include "ui/igi-language.h"

typedef struct
{
  const char *name;
  const char *lang;
  const char *language;
  const char *expected;
} Desktop;

static const Desktop desktops[] = {
  { "c", "C", "", "en" },
  { "c-utf8", "C.UTF-8", "", "en" },
  { "other-locale", "sw_KE.UTF-8", "", "en" },
  { "own-locale", "rw_RW.UTF-8", "", "rw" },
  { "second-choice", "C", "fr:rw:en", "rw" },
};

static void
test_desktop (gconstpointer data)
{
  const Desktop *desktop = data;

  if (!g_test_subprocess ())
    {
      g_auto (GStrv) env = g_environ_unsetenv (g_get_environ (), "LC_ALL");

      env = g_environ_unsetenv (env, "LC_MESSAGES");
      env = g_environ_setenv (env, "LANG", desktop->lang, TRUE);
      env = g_environ_setenv (env, "LANGUAGE", desktop->language, TRUE);
      g_test_trap_subprocess_with_envp (NULL, (const char *const *) env, 0,
                                        G_TEST_SUBPROCESS_INHERIT_STDERR);
      g_test_trap_assert_passed ();
      return;
    }

  igi_language_init ();
  igi_language_cover_toolkit ();
  g_assert_cmpstr (igi_language_get (), ==, desktop->expected);

  igi_language_set ("rw");
  g_assert_cmpstr (_ ("Language"), ==, "Ururimi");
  g_assert_cmpstr (g_dgettext ("libadwaita", "Back"), ==, "Subira inyuma");
  igi_language_set ("en");
  g_assert_cmpstr (_ ("Language"), ==, "Language");
}

static void
test_list (void)
{
  const char *const *codes = igi_language_list ();

  g_assert_true (g_strv_contains (codes, "rw"));
  g_assert_cmpstr (codes[g_strv_length ((char **) codes) - 1], ==, "en");
  g_assert_cmpstr (igi_language_get_name ("rw"), ==, "Ikinyarwanda");
  g_assert_cmpstr (igi_language_get_name ("en"), ==, "English");
  g_assert_false (igi_language_is_known (""));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/language/list", test_list);
  for (gsize i = 0; i < G_N_ELEMENTS (desktops); i++)
    {
      g_autofree char *path = g_strconcat ("/language/desktop/", desktops[i].name, NULL);

      g_test_add_data_func (path, &desktops[i], test_desktop);
    }
  return g_test_run ();
}
