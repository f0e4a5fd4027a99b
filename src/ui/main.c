/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/igi-application.h"
#include "ui/igi-language.h"

int
main (int argc, char **argv)
{
  g_autoptr (IgiApplication) application = NULL;

  igi_language_init ();
  application = igi_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
