#include "ui/igi-window-private.h"

void
igi_window_class_init_games (GtkWidgetClass *widget_class)
{
}
