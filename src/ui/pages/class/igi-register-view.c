/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pages/class/igi-register-view.h"

struct _IgiRegisterView
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (IgiRegisterView, igi_register_view, ADW_TYPE_BIN)

GtkWidget *
igi_register_view_new (IgiLearners *learners)
{
  return g_object_new (IGI_TYPE_REGISTER_VIEW, NULL);
}

static void
igi_register_view_class_init (IgiRegisterViewClass *klass)
{
}

static void
igi_register_view_init (IgiRegisterView *self)
{
}
