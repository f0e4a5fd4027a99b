/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The register's files. Each call asks for the place, does the work, and says how it went. */

#pragma once

#include <gtk/gtk.h>

#include "app/igi-learners.h"

void igi_register_io_save_csv (GtkWidget *parent, IgiLearners *learners);
void igi_register_io_save_learner (GtkWidget *parent, IgiLearner *learner);
void igi_register_io_save_everyone (GtkWidget *parent, IgiLearners *learners);
void igi_register_io_bring_in (GtkWidget *parent, IgiLearners *learners);
