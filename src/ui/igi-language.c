/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/igi-language.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>
#include <locale.h>

/* Written from the catalogues by build-aux/make-languages.py, in the same order. */
extern const char *const igi_language_codes[];
extern const char *const igi_language_names[];

/* An uninstalled app is told where its files are. */
static const char *
get_directory (const char *variable, const char *installed)
{
  const char *directory = g_getenv (variable);

  return directory != NULL ? directory : installed;
}

static char *
build_private_locale_path (void)
{
  return g_build_filename (get_directory ("IGISORO_DATADIR", IGI_PKGDATADIR), "locale", NULL);
}

static const char *
find_desktop_language (void)
{
  for (const char *const *name = g_get_language_names (); *name != NULL; name++)
    if (igi_language_is_known (*name))
      return *name;
  return "en";
}

/* gettext translates nothing in the C locale, which is also what a missing locale becomes. */
static void
leave_c_locale (void)
{
  const char *locale = setlocale (LC_MESSAGES, NULL);
  g_autofree char *old_path = g_strdup (g_getenv ("LOCPATH"));
  g_autofree char *path = build_private_locale_path ();

  if (!g_str_equal (locale, "C") && !g_str_has_prefix (locale, "C."))
    return;

  g_setenv ("LOCPATH", path, TRUE);
  setlocale (LC_MESSAGES, "stub");
  if (old_path != NULL)
    g_setenv ("LOCPATH", old_path, TRUE);
  else
    g_unsetenv ("LOCPATH");
}

static void
bind_catalogue (const char *domain)
{
  bindtextdomain (domain, get_directory ("IGISORO_LOCALEDIR", IGI_LOCALEDIR));
  bind_textdomain_codeset (domain, "UTF-8");
}

void
igi_language_init (void)
{
  g_autofree char *desktop = g_strdup (find_desktop_language ());

  setlocale (LC_ALL, "");
  gtk_disable_setlocale ();
  leave_c_locale ();
  bind_catalogue (GETTEXT_PACKAGE);
  bind_catalogue (GETTEXT_PACKAGE "-lessons");

  /* GLib decides at its first call whether it will ever translate, so make that call while a
   * language with a catalogue is set. */
  igi_language_set (igi_language_codes[0]);
  g_dgettext (GETTEXT_PACKAGE, "");

  igi_language_set (desktop);
}

void
igi_language_cover_toolkit (void)
{
  g_autofree char *path = build_private_locale_path ();

  bindtextdomain ("gtk40", path);
  bindtextdomain ("libadwaita", path);
}

const char *const *
igi_language_list (void)
{
  return igi_language_codes;
}

const char *
igi_language_get_name (const char *language)
{
  for (int i = 0; igi_language_codes[i] != NULL; i++)
    if (g_str_equal (igi_language_codes[i], language))
      return igi_language_names[i];
  g_return_val_if_reached (NULL);
}

gboolean
igi_language_is_known (const char *language)
{
  return g_strv_contains (igi_language_codes, language);
}

const char *
igi_language_get (void)
{
  return g_getenv ("LANGUAGE");
}

void
igi_language_set (const char *language)
{
  g_return_if_fail (igi_language_is_known (language));

  /* Other threads may be reading the environment. The variable has existed since before they
   * started, so glibc only swaps one pointer, and it frees no old value. */
  g_setenv ("LANGUAGE", language, TRUE);
  /* Empties gettext's cache. */
  textdomain (GETTEXT_PACKAGE);
}
