/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pages/help/igi-help-dialog.h"

#include "ui/igi-language.h"
#include "ui/pages/help/igi-help-node.h"
#include "ui/widgets/igi-widget-utils.h"

enum
{
  MIN_WIDTH = 640,
  MIN_HEIGHT = 560,
};

struct _IgiHelpDialog
{
  AdwDialog parent_instance;

  AdwNavigationView *view;
  const char *language; /* interned */
};

G_DEFINE_FINAL_TYPE (IgiHelpDialog, igi_help_dialog, ADW_TYPE_DIALOG)

/* A box of text that takes the focus itself, so that a screen reader reads it. */
G_DECLARE_FINAL_TYPE (IgiHelpPassage, igi_help_passage, IGI, HELP_PASSAGE, GtkBox)

struct _IgiHelpPassage
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (IgiHelpPassage, igi_help_passage, GTK_TYPE_BOX)

static void
igi_help_passage_class_init (IgiHelpPassageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GtkWidgetClass *plain_class = g_type_class_peek (GTK_TYPE_WIDGET);

  /* A GtkBox hands the focus straight to its children. */
  widget_class->focus = plain_class->focus;
  widget_class->grab_focus = plain_class->grab_focus;
  gtk_widget_class_set_css_name (widget_class, "passage");
}

static void
igi_help_passage_init (IgiHelpPassage *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

static gboolean
link_activated_cb (GtkWidget *label, const char *id)
{
  return gtk_widget_activate_action (label, "help.open", "s", id);
}

static GtkWidget *
build_label (const IgiHelpNode *node, const char *style)
{
  g_autofree char *markup = igi_help_node_to_markup (node);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "hexpand", TRUE, NULL);

  if (style != NULL)
    gtk_widget_add_css_class (label, style);
  g_signal_connect (label, "activate-link", G_CALLBACK (link_activated_cb), NULL);
  return label;
}

static GtkBox *
build_passage (const IgiHelpNode *node, GtkAccessibleRole role, GtkOrientation orientation)
{
  g_autofree char *text = igi_help_node_to_text (node);
  GtkWidget *box = g_object_new (igi_help_passage_get_type (), "accessible-role", role,
                                 "orientation", orientation, NULL);

  gtk_widget_add_css_class (box, node->name);
  igi_widget_set_accessible_name (box, text);
  return GTK_BOX (box);
}

static GtkWidget *
build_paragraph (const IgiHelpNode *node)
{
  GtkBox *box = build_passage (node, GTK_ACCESSIBLE_ROLE_GROUP, GTK_ORIENTATION_VERTICAL);

  gtk_box_append (box, build_label (node, NULL));
  return GTK_WIDGET (box);
}

static GtkWidget *
build_heading (const IgiHelpNode *node)
{
  GtkBox *box = build_passage (node, GTK_ACCESSIBLE_ROLE_HEADING, GTK_ORIENTATION_VERTICAL);
  int level = igi_help_node_is (node->parent, "page") ? 1 : 2;

  gtk_accessible_update_property (GTK_ACCESSIBLE (box), GTK_ACCESSIBLE_PROPERTY_LEVEL, level, -1);
  gtk_box_append (box, build_label (node, level == 1 ? "page-title" : "section-title"));
  return GTK_WIDGET (box);
}

static GtkWidget *
build_figure (const IgiHelpNode *node)
{
  const IgiHelpNode *media = igi_help_node_get_child (node, "media");
  GtkBox *box = build_passage (node, GTK_ACCESSIBLE_ROLE_GROUP, GTK_ORIENTATION_VERTICAL);
  g_autofree char *alternative = igi_help_node_to_text (media);
  g_autofree char *path =
      g_strconcat (IGI_HELP_RESOURCES, igi_help_node_get_attribute (media, "src"), NULL);
  g_autoptr (GdkTexture) texture = gdk_texture_new_from_resource (path);

  gtk_box_append (box, g_object_new (GTK_TYPE_PICTURE, "paintable", texture, "alternative-text",
                                     alternative, NULL));
  gtk_box_append (box, build_label (igi_help_node_get_child (node, "desc"), NULL));
  return GTK_WIDGET (box);
}

/* A note, an item of a list or a row of a table. */
static GtkBox *
build_entry (const IgiHelpNode *node, GtkAccessibleRole role)
{
  gboolean is_row = igi_help_node_is (node, "tr");
  GtkBox *entry = build_passage (node, role, GTK_ORIENTATION_HORIZONTAL);
  GtkWidget *parts =
      gtk_box_new (is_row ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, is_row ? 12 : 2);

  for (const IgiHelpNode *child = node->first_child; child != NULL; child = child->next)
    {
      GtkWidget *label = build_label (child, igi_help_node_is (child, "title") ? "term" : NULL);

      if (is_row && child != node->first_child)
        g_object_set (label, "wrap", FALSE, "hexpand", FALSE, NULL);
      gtk_box_append (GTK_BOX (parts), label);
    }
  gtk_widget_set_valign (parts, GTK_ALIGN_CENTER);
  gtk_box_append (entry, parts);
  return entry;
}

static GtkWidget *
build_list (const IgiHelpNode *node)
{
  GtkWidget *list = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_LIST,
                                  "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  gboolean numbered = igi_help_node_is (node, "steps");
  int count = 0;

  gtk_widget_add_css_class (list, "card");
  for (const IgiHelpNode *child = node->first_child; child != NULL; child = child->next)
    {
      GtkBox *entry = build_entry (child, GTK_ACCESSIBLE_ROLE_LIST_ITEM);

      if (numbered || igi_help_node_is (node, "list"))
        {
          g_autofree char *marker = numbered ? g_strdup_printf ("%d", ++count) : g_strdup ("•");

          gtk_box_prepend (entry, g_object_new (GTK_TYPE_LABEL, "label", marker, "css-name",
                                                "marker", "valign", GTK_ALIGN_START, NULL));
        }
      gtk_box_append (GTK_BOX (list), GTK_WIDGET (entry));
    }
  return list;
}

/* @ids are page ids between spaces. */
static GtkWidget *
build_links (const char *ids, const char *language)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  g_auto (GStrv) targets = g_strsplit (ids, " ", -1);

  gtk_widget_add_css_class (list, "boxed-list");
  for (char **id = targets; *id != NULL; id++)
    {
      g_autoptr (IgiHelpNode) page = igi_help_node_load (language, *id);
      const IgiHelpNode *info = igi_help_node_get_child (page, "info");
      g_autofree char *title = igi_help_node_to_markup (igi_help_node_get_child (page, "title"));
      g_autofree char *summary = igi_help_node_to_markup (igi_help_node_get_child (info, "desc"));
      GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", summary,
                                     "activatable", TRUE, NULL);

      gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", *id);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "help.open");
      adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                                 g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                               "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                               NULL));
      gtk_list_box_append (GTK_LIST_BOX (list), row);
    }
  return list;
}

static GtkWidget *
build_block (const IgiHelpNode *node, const char *language)
{
  if (igi_help_node_is (node, "title"))
    return build_heading (node);
  if (igi_help_node_is (node, "p"))
    return build_paragraph (node);
  if (igi_help_node_is (node, "figure"))
    return build_figure (node);
  if (igi_help_node_is (node, "note"))
    return GTK_WIDGET (build_entry (node, GTK_ACCESSIBLE_ROLE_GROUP));
  if (igi_help_node_is (node, "links"))
    return build_links (igi_help_node_get_attribute (node, "groups"), language);
  return build_list (node);
}

static void
append_blocks (GtkBox *box, const IgiHelpNode *parent, const char *language)
{
  for (const IgiHelpNode *node = parent->first_child; node != NULL; node = node->next)
    if (igi_help_node_is (node, "section"))
      append_blocks (box, node, language);
    else if (!igi_help_node_is (node, "info"))
      gtk_box_append (box, build_block (node, language));
}

static GtkWidget *
build_body (const IgiHelpNode *page, const char *language)
{
  const IgiHelpNode *info = igi_help_node_get_child (page, "info");
  GtkWidget *body = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class (body, "handbook");
  append_blocks (GTK_BOX (body), page, language);
  for (const IgiHelpNode *node = info->first_child; node != NULL; node = node->next)
    if (g_strcmp0 (igi_help_node_get_attribute (node, "type"), "next") == 0)
      {
        GtkWidget *next = build_links (igi_help_node_get_attribute (node, "xref"), language);

        gtk_widget_add_css_class (next, "next");
        gtk_box_append (GTK_BOX (body), next);
      }
  return body;
}

/* By default the arrow keys move the focus between passages, which skips most of a tall one. */
static void
scroll_with_arrows (GtkWidget *scroller)
{
  static const struct
  {
    const char *keys;
    GtkScrollType scroll;
  } arrows[] = {
    { "Up|KP_Up", GTK_SCROLL_STEP_BACKWARD },
    { "Down|KP_Down", GTK_SCROLL_STEP_FORWARD },
  };
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (arrows); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (arrows[i].keys),
                                         gtk_signal_action_new ("scroll-child"), "(ib)",
                                         arrows[i].scroll, FALSE));
  gtk_widget_add_controller (scroller, controller);
}

/* The page's tag is @id. Its links activate "help.open". */
static AdwNavigationPage *
build_page (const char *language, const char *id)
{
  g_autoptr (IgiHelpNode) page = igi_help_node_load (language, id);
  g_autofree char *title = igi_help_node_to_text (igi_help_node_get_child (page, "title"));
  /* A picture's least height is nothing, so the page is laid out at its natural height. */
  GtkWidget *viewport = g_object_new (GTK_TYPE_VIEWPORT, "vscroll-policy", GTK_SCROLL_NATURAL,
                                      "child", build_body (page, language), NULL);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "child", viewport, NULL);
  GtkWidget *view = g_object_new (ADW_TYPE_TOOLBAR_VIEW, "content", scroller, NULL);

  gtk_widget_set_focusable (scroller, FALSE);
  if (g_strcmp0 (igi_help_node_get_attribute (page, "type"), "guide") != 0)
    scroll_with_arrows (scroller);
  adw_toolbar_view_add_top_bar (ADW_TOOLBAR_VIEW (view),
                                g_object_new (ADW_TYPE_HEADER_BAR, "show-title", FALSE, NULL));
  return adw_navigation_page_new_with_tag (view, title, id);
}

/* A page that has been closed is still in the view while it slides out. */
static gboolean
is_open (IgiHelpDialog *self, AdwNavigationPage *page)
{
  AdwNavigationPage *open = adw_navigation_view_get_visible_page (self->view);

  while (open != NULL && open != page)
    open = adw_navigation_view_get_previous_page (self->view, open);
  return open != NULL;
}

static void
open_page (GtkWidget *widget, const char *action, GVariant *target)
{
  IgiHelpDialog *self = IGI_HELP_DIALOG (widget);
  const char *id = g_variant_get_string (target, NULL);
  AdwNavigationPage *earlier = adw_navigation_view_find_page (self->view, id);

  if (earlier == NULL)
    adw_navigation_view_push (self->view, build_page (self->language, id));
  else if (is_open (self, earlier))
    adw_navigation_view_pop_to_page (self->view, earlier);
  else
    adw_navigation_view_push (self->view, earlier);
}

/* Grows with the window, so that a class can read it from a projector. */
static void
igi_help_dialog_root (GtkWidget *widget)
{
  GtkWidget *window;

  GTK_WIDGET_CLASS (igi_help_dialog_parent_class)->root (widget);

  window = GTK_WIDGET (gtk_widget_get_root (widget));
  adw_dialog_set_content_width (ADW_DIALOG (widget),
                                MAX (MIN_WIDTH, gtk_widget_get_width (window) * 11 / 20));
  adw_dialog_set_content_height (ADW_DIALOG (widget),
                                 MAX (MIN_HEIGHT, gtk_widget_get_height (window)));
}

static void
igi_help_dialog_class_init (IgiHelpDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  widget_class->root = igi_help_dialog_root;
  gtk_widget_class_install_action (widget_class, "help.open", "s", open_page);

  gtk_css_provider_load_from_resource (style, IGI_HELP_RESOURCES "handbook.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
igi_help_dialog_init (IgiHelpDialog *self)
{
  self->view = ADW_NAVIGATION_VIEW (adw_navigation_view_new ());
  adw_dialog_set_child (ADW_DIALOG (self), GTK_WIDGET (self->view));
}

AdwDialog *
igi_help_dialog_new (const char *language)
{
  IgiHelpDialog *self;
  AdwNavigationPage *index;

  g_return_val_if_fail (igi_language_is_known (language), NULL);

  self = g_object_new (IGI_TYPE_HELP_DIALOG, NULL);
  self->language = g_intern_string (language);
  index = build_page (language, "index");
  adw_navigation_view_add (self->view, index);
  adw_dialog_set_title (ADW_DIALOG (self), adw_navigation_page_get_title (index));
  return ADW_DIALOG (self);
}
