#include "config.h"

#include "ui/igi-window.h"

#include <glib/gi18n.h>

#include "game/igi-seats.h"
#include "ui/about/igi-about.h"
#include "ui/course/igi-course-page.h"
#include "ui/help/igi-help-dialog.h"
#include "ui/home/igi-home-page.h"
#include "ui/igi-language.h"
#include "ui/lesson/igi-lesson-page.h"
#include "ui/new-game/igi-new-game-dialog.h"
#include "ui/play/igi-game-page.h"
#include "ui/preferences/igi-preferences-dialog.h"
#include "ui/shortcuts/igi-shortcuts-dialog.h"

struct _IgiWindow
{
  AdwApplicationWindow parent_instance;

  AdwNavigationView *navigation;
};

G_DEFINE_FINAL_TYPE (IgiWindow, igi_window, ADW_TYPE_APPLICATION_WINDOW)

static IgiApplication *
get_application (IgiWindow *self)
{
  return IGI_APPLICATION (gtk_window_get_application (GTK_WINDOW (self)));
}

static GSettings *
get_settings (IgiWindow *self)
{
  return igi_application_get_settings (get_application (self));
}

static IgiClassroom *
get_classroom (IgiWindow *self)
{
  return igi_application_get_classroom (get_application (self));
}

static void
game_changed_cb (IgiHomePage *home, IgiApplication *application)
{
  igi_home_page_set_game (home, igi_application_get_game (application));
}

static AdwNavigationPage *
build_home_page (IgiApplication *application)
{
  IgiHomePage *home = g_object_new (IGI_TYPE_HOME_PAGE, NULL);
  IgiClassroom *classroom = igi_application_get_classroom (application);

  g_signal_connect_object (application, "game-changed", G_CALLBACK (game_changed_cb), home,
                           G_CONNECT_SWAPPED);
  game_changed_cb (home, application);
  g_signal_connect_object (classroom, "changed", G_CALLBACK (igi_home_page_show_progress), home,
                           G_CONNECT_SWAPPED);
  igi_home_page_show_progress (home, classroom);
  return ADW_NAVIGATION_PAGE (home);
}

static AdwNavigationPage *
build_page_of_type (IgiWindow *self, GType type)
{
  IgiApplication *application = get_application (self);

  if (type == IGI_TYPE_GAME_PAGE)
    return igi_game_page_new (igi_application_get_match (application), get_settings (self),
                              igi_application_get_sounds (application));
  if (type == IGI_TYPE_COURSE_PAGE)
    return igi_course_page_new (get_classroom (self));
  if (type == IGI_TYPE_LESSON_PAGE)
    return igi_lesson_page_new (get_classroom (self), get_settings (self),
                                igi_application_get_sounds (application));
  return build_home_page (application);
}

static void
page_showing_cb (GtkWidget *page)
{
  gtk_widget_set_visible (page, TRUE);
}

static void
page_hidden_cb (GtkWidget *page)
{
  gtk_widget_set_visible (page, FALSE);
}

static AdwNavigationPage *
build_page (IgiWindow *self, GType type)
{
  AdwNavigationPage *page = build_page_of_type (self, type);

  /* libadwaita would leave the pages underneath in a screen reader's view. */
  gtk_widget_set_visible (GTK_WIDGET (page), FALSE);
  g_signal_connect (page, "showing", G_CALLBACK (page_showing_cb), NULL);
  g_signal_connect (page, "hidden", G_CALLBACK (page_hidden_cb), NULL);
  return page;
}

/* Shows a new page above the home page, and above one of type @parent unless that is 0. */
static void
show_page (IgiWindow *self, GType parent, GType type)
{
  g_autoptr (GListModel) stack = adw_navigation_view_get_navigation_stack (self->navigation);
  g_autoptr (AdwNavigationPage) home = g_list_model_get_item (stack, 0);
  g_autoptr (AdwNavigationPage) second = g_list_model_get_item (stack, 1);
  AdwNavigationPage *pages[3] = { home };
  int n_pages = 1;

  if (parent != 0)
    pages[n_pages++] =
        second != NULL && G_OBJECT_TYPE (second) == parent ? second : build_page (self, parent);
  pages[n_pages++] = build_page (self, type);
  adw_navigation_view_replace (self->navigation, pages, n_pages);
}

static void
show_preferences (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  adw_dialog_present (igi_preferences_dialog_new (get_settings (IGI_WINDOW (widget))), widget);
}

void
igi_window_rebuild (IgiWindow *self)
{
  AdwDialog *dialog = adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (self));
  gboolean in_preferences = IGI_IS_PREFERENCES_DIALOG (dialog);
  g_autoptr (GListModel) stack = adw_navigation_view_get_navigation_stack (self->navigation);
  g_autoptr (GPtrArray) pages = g_ptr_array_new ();

  for (guint i = 0; i < g_list_model_get_n_items (stack); i++)
    {
      g_autoptr (GObject) old = g_list_model_get_item (stack, i);

      g_ptr_array_add (pages, build_page (self, G_OBJECT_TYPE (old)));
    }

  if (dialog != NULL)
    adw_dialog_force_close (dialog);
  adw_navigation_view_replace (self->navigation, (AdwNavigationPage **) pages->pdata,
                               (int) pages->len);
  if (in_preferences)
    show_preferences (GTK_WIDGET (self), NULL, NULL);
}

void
igi_window_show_game (IgiWindow *self)
{
  g_return_if_fail (IGI_IS_WINDOW (self));

  show_page (self, 0, IGI_TYPE_GAME_PAGE);
}

void
igi_window_show_error (IgiWindow *self, const char *heading, const char *body)
{
  AdwDialog *dialog = adw_alert_dialog_new (heading, body);

  adw_alert_dialog_add_response (ADW_ALERT_DIALOG (dialog), "close", _ ("_Close"));
  adw_dialog_present (dialog, GTK_WIDGET (self));
}

static void
continue_game (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  igi_window_show_game (IGI_WINDOW (widget));
}

static void
show_course (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  if (igi_classroom_get_learner (get_classroom (IGI_WINDOW (widget))) != NULL)
    show_page (IGI_WINDOW (widget), 0, IGI_TYPE_COURSE_PAGE);
}

static void
start_run (IgiWindow *self, IgiRun *run)
{
  igi_classroom_take_run (get_classroom (self), run);
  show_page (self, IGI_TYPE_COURSE_PAGE, IGI_TYPE_LESSON_PAGE);
}

static void
start_lesson (GtkWidget *widget, const char *action_name, GVariant *number)
{
  IgiClassroom *classroom = get_classroom (IGI_WINDOW (widget));
  IgiLesson *lesson =
      igi_course_get_lesson (igi_classroom_get_course (classroom), g_variant_get_uint32 (number));

  start_run (IGI_WINDOW (widget),
             igi_lesson_run_new (lesson, igi_classroom_get_learner (classroom)));
}

static void
start_drill (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiLearner *learner = igi_classroom_get_learner (get_classroom (IGI_WINDOW (widget)));

  start_run (IGI_WINDOW (widget), igi_drill_new (learner, g_random_int ()));
}

static void
ask_new_game (IgiWindow *self, gboolean against_computer)
{
  AdwDialog *dialog = igi_new_game_dialog_new (get_settings (self), against_computer);

  g_signal_connect_object (dialog, "game-chosen", G_CALLBACK (igi_application_play),
                           get_application (self), G_CONNECT_SWAPPED);
  adw_dialog_present (dialog, GTK_WIDGET (self));
}

static void
play_computer (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  ask_new_game (IGI_WINDOW (widget), TRUE);
}

static void
play_friend (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  ask_new_game (IGI_WINDOW (widget), FALSE);
}

static void
new_game (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiGame *game = igi_application_get_game (get_application (IGI_WINDOW (widget)));

  ask_new_game (IGI_WINDOW (widget), game == NULL || igi_game_get_computer_level (game) > 0);
}

static void
show_shortcuts (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  adw_dialog_present (igi_shortcuts_dialog_new (), widget);
}

static void
show_help (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  adw_dialog_present (igi_help_dialog_new (igi_language_get ()), widget);
}

static void
show_about (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  adw_dialog_present (igi_about_new (), widget);
}

/* One dialog at a time: a held key would otherwise stack them. */
static void
visible_dialog_cb (GtkWidget *widget)
{
  gboolean is_clear =
      adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (widget)) == NULL;

  gtk_widget_action_set_enabled (widget, "window.new-game", is_clear);
  gtk_widget_action_set_enabled (widget, "window.preferences", is_clear);
  gtk_widget_action_set_enabled (widget, "window.shortcuts", is_clear);
  gtk_widget_action_set_enabled (widget, "window.help", is_clear);
}

/* Text grows with the window: each breakpoint is named after its style class. */
static void
breakpoint_cb (GtkWidget *widget)
{
  AdwBreakpoint *current =
      adw_application_window_get_current_breakpoint (ADW_APPLICATION_WINDOW (widget));

  gtk_widget_remove_css_class (widget, "roomy");
  gtk_widget_remove_css_class (widget, "projected");
  if (current != NULL)
    gtk_widget_add_css_class (widget, gtk_buildable_get_buildable_id (GTK_BUILDABLE (current)));
}

IgiWindow *
igi_window_new (IgiApplication *application)
{
  IgiWindow *self = g_object_new (IGI_TYPE_WINDOW, "application", application, NULL);
  GSettings *settings = igi_application_get_settings (application);

  g_settings_bind (settings, "window-width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "window-height", self, "default-height", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "window-maximized", self, "maximized", G_SETTINGS_BIND_DEFAULT);
  adw_navigation_view_push (self->navigation, build_page (self, IGI_TYPE_HOME_PAGE));
  return self;
}

static void
igi_window_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_WINDOW);

  G_OBJECT_CLASS (igi_window_parent_class)->dispose (object);
}

static void
igi_window_class_init (IgiWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_window_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/igisoro/igi-window.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiWindow, navigation);
  gtk_widget_class_bind_template_callback (widget_class, visible_dialog_cb);
  gtk_widget_class_bind_template_callback (widget_class, breakpoint_cb);

  gtk_widget_class_install_action (widget_class, "window.learn", NULL, show_course);
  gtk_widget_class_install_action (widget_class, "window.lesson", "u", start_lesson);
  gtk_widget_class_install_action (widget_class, "window.drill", NULL, start_drill);
  gtk_widget_class_install_action (widget_class, "window.help", NULL, show_help);
  gtk_widget_class_install_action (widget_class, "window.continue", NULL, continue_game);
  gtk_widget_class_install_action (widget_class, "window.play-computer", NULL, play_computer);
  gtk_widget_class_install_action (widget_class, "window.play-friend", NULL, play_friend);
  gtk_widget_class_install_action (widget_class, "window.new-game", NULL, new_game);
  gtk_widget_class_install_action (widget_class, "window.preferences", NULL, show_preferences);
  gtk_widget_class_install_action (widget_class, "window.shortcuts", NULL, show_shortcuts);
  gtk_widget_class_install_action (widget_class, "window.about", NULL, show_about);
  gtk_widget_class_install_property_action (widget_class, "window.fullscreen", "fullscreened");
}

static void
igi_window_init (IgiWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
