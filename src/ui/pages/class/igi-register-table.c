/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/class/igi-register-table.h"

#include <glib/gi18n.h>

#include "learn/igi-register.h"
#include "ui/widgets/igi-stars.h"
#include "ui/widgets/igi-widget-utils.h"

struct _IgiRegisterTable
{
  AdwBreakpointBin parent_instance;

  IgiCourse *course;
  GListStore *learners;
  GtkOrientation orientation; /* of a name and its cells */
};

enum
{
  PROP_ORIENTATION = 1,
};

G_DEFINE_FINAL_TYPE (IgiRegisterTable, igi_register_table, ADW_TYPE_BREAKPOINT_BIN)

/* A row speaks as a whole, so its labels are silent. */
static GtkWidget *
new_label (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

/* A name, and then a box of equal cells. No label asks for room, so that all lines agree. */
static GtkWidget *
new_line (IgiRegisterTable *self, const char *text)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *name = new_label (text);

  g_object_set (name, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, "single-line-mode",
                TRUE, "xalign", 0.0, NULL);
  gtk_widget_add_css_class (name, "name");
  gtk_widget_add_css_class (line, "line");
  g_object_bind_property (name, "label", name, "tooltip-text", G_BINDING_DEFAULT);
  gtk_box_append (GTK_BOX (line), name);
  gtk_box_append (GTK_BOX (line),
                  g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "hexpand", TRUE, NULL));
  g_object_bind_property (self, "orientation", line, "orientation", G_BINDING_SYNC_CREATE);
  return line;
}

static void
add_cell (GtkWidget *line, GtkWidget *cell)
{
  gtk_box_append (GTK_BOX (gtk_widget_get_last_child (line)), cell);
}

static void
add_heading (GtkWidget *line, AdwBreakpoint *narrow, const char *mark, const char *title)
{
  GtkWidget *label = new_label (title);

  g_object_set (label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify",
                GTK_JUSTIFY_CENTER, "max-width-chars", 1, "yalign", 1.0, "tooltip-text", title,
                NULL);
  adw_breakpoint_add_setters (narrow, G_OBJECT (label), "label", mark, NULL);
  add_cell (line, label);
}

static GtkWidget *
build_headings (IgiRegisterTable *self, AdwBreakpoint *narrow)
{
  GtkWidget *line = new_line (self, _ ("Lessons Finished"));

  for (guint i = 0; i < igi_course_get_n_chapters (self->course); i++)
    {
      g_autofree char *number = g_strdup_printf ("%u", i + 1);

      add_heading (line, narrow, number,
                   igi_chapter_get_title (igi_course_get_chapter (self->course, i)));
    }
  add_heading (line, narrow, "★", _ ("Stars"));
  adw_breakpoint_add_setters (narrow, G_OBJECT (gtk_widget_get_first_child (line)), "label",
                              _ ("Lessons Finished in Each Chapter"), NULL);
  gtk_widget_add_css_class (line, "headings");
  return line;
}

/* Also says the chapter in @speech, unless it has not been begun. */
static void
show_chapter (
    GtkWidget *cell, GString *speech, IgiLearner *learner, IgiChapter *chapter, gboolean is_current)
{
  guint finished = igi_register_count_finished (learner, chapter);
  guint total = igi_chapter_get_n_lessons (chapter);
  g_autofree char *count = g_strdup_printf ("%u/%u", finished, total);
  gboolean is_begun = finished > 0 || is_current;
  const char *state = finished == total ? "finished" : is_begun ? "begun" : "dim-label";

  gtk_label_set_text (GTK_LABEL (cell), finished == total ? "✓" : is_begun ? count : "–");
  gtk_widget_set_css_classes (
      cell, (const char *[]){ "cell", state, is_current ? "current" : NULL, NULL });
  if (!is_begun)
    return;
  g_string_append_c (speech, ' ');
  /* Translators: a chapter's title, and two counts of lessons. */
  g_string_append_printf (speech, is_current ? _ ("Now in %s: %u of %u.") : _ ("%s: %u of %u."),
                          igi_chapter_get_title (chapter), finished, total);
}

static void
show_row (GtkListItem *item)
{
  GtkWidget *line = gtk_list_item_get_child (item);
  IgiRegisterTable *self = g_object_get_data (G_OBJECT (item), "table");
  IgiLearner *learner = gtk_list_item_get_item (item);
  IgiChapter *current = igi_register_find_chapter (learner, self->course);
  GtkWidget *cell = gtk_widget_get_first_child (gtk_widget_get_last_child (line));
  guint n_stars = igi_learner_count_stars (learner, self->course);
  g_autofree char *number = g_strdup_printf ("%u", n_stars);
  g_autofree char *stars = igi_stars_describe_total (n_stars);
  g_autoptr (GString) speech = g_string_new (NULL);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (line)),
                      igi_register_word_name (learner));
  g_string_printf (speech, "%s, %s.", igi_register_word_name (learner), stars);
  for (guint i = 0; i < igi_course_get_n_chapters (self->course); i++)
    {
      IgiChapter *chapter = igi_course_get_chapter (self->course, i);

      show_chapter (cell, speech, learner, chapter, chapter == current);
      cell = gtk_widget_get_next_sibling (cell);
    }
  gtk_label_set_text (GTK_LABEL (cell), number);
  gtk_list_item_set_accessible_label (item, speech->str);
}

static void
setup_cb (IgiRegisterTable *self, GtkListItem *item)
{
  GtkWidget *line = new_line (self, NULL);

  for (guint i = 0; i <= igi_course_get_n_chapters (self->course); i++)
    add_cell (line, new_label (NULL));
  g_object_set_data (G_OBJECT (item), "table", self);
  gtk_list_item_set_child (item, line);
}

static void
bind_cb (IgiRegisterTable *self, GtkListItem *item)
{
  igi_listen (item, gtk_list_item_get_item (item), "changed", G_CALLBACK (show_row));
  show_row (item);
}

static void
unbind_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  g_signal_handlers_disconnect_by_func (gtk_list_item_get_item (item), show_row, item);
}

static void
activate_cb (IgiRegisterTable *self, guint position)
{
  g_autoptr (IgiLearner) learner = g_list_model_get_item (G_LIST_MODEL (self->learners), position);

  g_signal_emit_by_name (self, "learner-chosen", learner);
}

static GtkWidget *
build_list (IgiRegisterTable *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *list = gtk_list_view_new (
      GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->learners)))),
      factory);

  igi_listen (self, factory, "setup", G_CALLBACK (setup_cb));
  igi_listen (self, factory, "bind", G_CALLBACK (bind_cb));
  g_signal_connect (factory, "unbind", G_CALLBACK (unbind_cb), NULL);
  g_object_set (list, "single-click-activate", TRUE, "show-separators", TRUE, "tab-behavior",
                GTK_LIST_TAB_ITEM, NULL);
  igi_widget_set_accessible_name (list, _ ("Lessons Finished in Each Chapter"));
  g_signal_connect_swapped (list, "activate", G_CALLBACK (activate_cb), self);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "vexpand", TRUE, NULL);
}

GtkWidget *
igi_register_table_new (IgiCourse *course)
{
  IgiRegisterTable *self =
      g_object_new (IGI_TYPE_REGISTER_TABLE, "width-request", 340, "height-request", 90, NULL);
  AdwBreakpoint *narrow = adw_breakpoint_new (adw_breakpoint_condition_parse ("max-width: 880sp"));
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  self->course = g_object_ref (course);
  adw_breakpoint_add_setters (narrow, G_OBJECT (self), "orientation", GTK_ORIENTATION_VERTICAL,
                              NULL);
  gtk_box_append (GTK_BOX (box), build_headings (self, narrow));
  gtk_box_append (GTK_BOX (box), build_list (self));
  adw_breakpoint_bin_set_child (ADW_BREAKPOINT_BIN (self), box);
  adw_breakpoint_bin_add_breakpoint (ADW_BREAKPOINT_BIN (self), narrow);
  return GTK_WIDGET (self);
}

void
igi_register_table_show (IgiRegisterTable *self, GPtrArray *learners)
{
  GListModel *shown = G_LIST_MODEL (self->learners);
  guint kept = 0;

  while (kept < g_list_model_get_n_items (shown))
    {
      g_autoptr (IgiLearner) learner = g_list_model_get_item (shown, kept);

      if (kept < learners->len && learners->pdata[kept] == learner)
        kept++;
      else
        g_list_store_remove (self->learners, kept);
    }
  if (kept < learners->len)
    g_list_store_splice (self->learners, kept, 0, learners->pdata + kept, learners->len - kept);
}

static void
igi_register_table_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_enum (value, IGI_REGISTER_TABLE (object)->orientation);
}

static void
igi_register_table_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  IGI_REGISTER_TABLE (object)->orientation = g_value_get_enum (value);
}

static void
igi_register_table_finalize (GObject *object)
{
  g_object_unref (IGI_REGISTER_TABLE (object)->course);
  g_object_unref (IGI_REGISTER_TABLE (object)->learners);

  G_OBJECT_CLASS (igi_register_table_parent_class)->finalize (object);
}

static void
igi_register_table_class_init (IgiRegisterTableClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = igi_register_table_get_property;
  object_class->set_property = igi_register_table_set_property;
  object_class->finalize = igi_register_table_finalize;

  g_object_class_install_property (
      object_class, PROP_ORIENTATION,
      g_param_spec_enum ("orientation", NULL, NULL, GTK_TYPE_ORIENTATION,
                         GTK_ORIENTATION_HORIZONTAL, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  g_signal_new ("learner-chosen", IGI_TYPE_REGISTER_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, IGI_TYPE_LEARNER);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "registertable");
}

static void
igi_register_table_init (IgiRegisterTable *self)
{
  self->learners = g_list_store_new (IGI_TYPE_LEARNER);
}
