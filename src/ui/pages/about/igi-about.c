/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/about/igi-about.h"

#include <glib/gi18n.h>

AdwDialog *
igi_about_new (void)
{
  AdwAboutDialog *about = ADW_ABOUT_DIALOG (adw_about_dialog_new ());

  adw_about_dialog_set_application_name (about, "Igisoro");
  adw_about_dialog_set_application_icon (about, "igi-app");
  adw_about_dialog_set_version (about, IGI_VERSION);
  adw_about_dialog_set_developer_name (about, _ ("The Igisoro developers"));
  adw_about_dialog_set_license_type (about, GTK_LICENSE_GPL_3_0);
  adw_about_dialog_set_comments (about, _ ("Learn and play Rwanda’s game of seeds.\n\n"
                                           "The Kinyarwanda is model-translated. "
                                           "No native speaker has checked it yet."));
  return ADW_DIALOG (about);
}
