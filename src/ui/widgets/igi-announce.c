#include "ui/widgets/igi-announce.h"

void
igi_announce (GtkWidget *widget, const char *text)
{
  /* GTK drops the announcement of a widget that no screen reader has looked at yet; the window is
   * always known. */
  if (gtk_widget_get_mapped (widget))
    gtk_accessible_announce (GTK_ACCESSIBLE (gtk_widget_get_root (widget)), text,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}
