/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/igi-main-menu.h"

#include "ui/igi-language.h"
#include "ui/widgets/igi-menu.h"

struct _IgiMainMenu
{
  AdwBin parent_instance;

  GMenu *menu;
  GMenu *languages;
};

G_DEFINE_FINAL_TYPE (IgiMainMenu, igi_main_menu, ADW_TYPE_BIN)

static void
igi_main_menu_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GMenuModel *sections = g_value_get_object (value);
  GMenu *menu = IGI_MAIN_MENU (object)->menu;

  g_menu_remove (menu, g_menu_model_get_n_items (G_MENU_MODEL (menu)) - 1);
  g_menu_remove (menu, 0);

  /* One by one, because sections within a section get no lines between them. */
  for (int i = 0; i < g_menu_model_get_n_items (sections); i++)
    {
      g_autoptr (GMenuItem) section = g_menu_item_new_from_model (sections, i);

      g_menu_insert_item (menu, i, section);
    }
}

static void
igi_main_menu_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_MAIN_MENU);

  G_OBJECT_CLASS (igi_main_menu_parent_class)->dispose (object);
}

static void
igi_main_menu_class_init (IgiMainMenuClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = igi_main_menu_set_property;
  object_class->dispose = igi_main_menu_dispose;
  g_object_class_install_property (object_class, 1,
                                   g_param_spec_object ("page-menu", NULL, NULL, G_TYPE_MENU_MODEL,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_NAME));

  gtk_widget_class_set_template_from_resource (widget_class, "/igisoro/widgets/igi-main-menu.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiMainMenu, menu);
  gtk_widget_class_bind_template_child (widget_class, IgiMainMenu, languages);
}

static void
igi_main_menu_init (IgiMainMenu *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (const char *const *code = igi_language_list (); *code != NULL; code++)
    {
      g_autofree char *action = g_strconcat ("app.language::", *code, NULL);

      g_menu_append (self->languages, igi_language_get_name (*code), action);
    }
  igi_menu_offer (GTK_MENU_BUTTON (adw_bin_get_child (ADW_BIN (self))), G_MENU_MODEL (self->menu));
}
