#include "ui/igi-window-private.h"

void
igi_window_begin_setup (IgiWindow *self, IgiGame *plan)
{
  igi_application_play (igi_window_get_application (self), plan);
}

void
igi_window_class_init_setup (GtkWidgetClass *widget_class)
{
}
