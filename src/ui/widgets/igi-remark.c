/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/igi-remark.h"

/* More characters than three lines of a phone hold. */
enum
{
  LONG_TEXT = 105
};

struct _IgiRemark
{
  AdwBin parent_instance;

  GtkWidget *icon;
  GtkWidget *label;
  IgiVerdict tone;
};

G_DEFINE_FINAL_TYPE (IgiRemark, igi_remark, ADW_TYPE_BIN)

gboolean
igi_remark_show (IgiRemark *self, const char *text, IgiVerdict tone)
{
  static const struct
  {
    const char *style;
    const char *icon;
  } looks[] = {
    [IGI_VERDICT_OPEN] = { "spoken", NULL },
    [IGI_VERDICT_WRONG] = { "wrong", "window-close-symbolic" },
    [IGI_VERDICT_RIGHT] = { "right", "object-select-symbolic" },
  };
  const char *styles[3] = { NULL };
  gboolean changed;

  g_return_val_if_fail (IGI_IS_REMARK (self) && text != NULL, FALSE);

  if (*text != '\0')
    styles[0] = looks[tone].style;
  if (g_utf8_strlen (text, -1) > LONG_TEXT)
    styles[1] = "long";
  gtk_widget_set_css_classes (GTK_WIDGET (self), styles);

  changed = !g_str_equal (text, gtk_label_get_text (GTK_LABEL (self->label)));
  self->tone = tone;
  gtk_label_set_text (GTK_LABEL (self->label), text);
  gtk_image_set_from_icon_name (GTK_IMAGE (self->icon), looks[tone].icon);
  gtk_widget_set_visible (self->icon, tone != IGI_VERDICT_OPEN);
  return changed;
}

IgiVerdict
igi_remark_get_tone (IgiRemark *self)
{
  g_return_val_if_fail (IGI_IS_REMARK (self), IGI_VERDICT_OPEN);

  return self->tone;
}

void
igi_remark_set_next (IgiRemark *self, GtkWidget *next)
{
  g_return_if_fail (IGI_IS_REMARK (self));

  gtk_accessible_update_relation (GTK_ACCESSIBLE (self->label), GTK_ACCESSIBLE_RELATION_FLOW_TO,
                                  next, NULL, -1);
}

static void
igi_remark_class_init (IgiRemarkClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "remark");
}

static void
igi_remark_init (IgiRemark *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  self->icon = g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                             "valign", GTK_ALIGN_CENTER, "visible", FALSE, NULL);
  self->label =
      g_object_new (GTK_TYPE_LABEL, "justify", GTK_JUSTIFY_CENTER, "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, NULL);
  gtk_box_append (GTK_BOX (box), self->icon);
  gtk_box_append (GTK_BOX (box), self->label);
  gtk_widget_set_halign (box, GTK_ALIGN_CENTER);
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", box, "focusable", FALSE,
                                   "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
}
