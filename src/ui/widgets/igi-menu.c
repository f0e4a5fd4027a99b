/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/igi-menu.h"

#include "ui/widgets/igi-widget-utils.h"

/* GTK 4.22 leaves menu items without an accessible name. */
static void
name_items (GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (accessible);

  if (role == GTK_ACCESSIBLE_ROLE_MENU_ITEM || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO ||
      role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX)
    {
      g_autofree char *text = NULL;
      g_autoptr (GString) name = NULL;

      g_object_get (widget, "text", &text, NULL);
      name = g_string_new (text);
      g_string_replace (name, "_", "", 1);
      igi_widget_set_accessible_name (accessible, name->str);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    name_items (child);
}

static void
create_popup_cb (GtkMenuButton *button, gpointer model)
{
  if (gtk_menu_button_get_popover (button) != NULL)
    return;
  gtk_menu_button_set_menu_model (button, model);
  name_items (GTK_WIDGET (gtk_menu_button_get_popover (button)));
}

void
igi_menu_offer (GtkMenuButton *button, GMenuModel *model)
{
  g_return_if_fail (GTK_IS_MENU_BUTTON (button) && G_IS_MENU_MODEL (model));

  gtk_menu_button_set_create_popup_func (button, create_popup_cb, g_object_ref (model),
                                         g_object_unref);
}
