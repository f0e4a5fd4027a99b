/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/print/igi-print-dialog.h"

#include <glib/gi18n.h>

#include "store/igi-exchange.h"
#include "ui/print/igi-printout.h"
#include "ui/widgets/igi-alert.h"
#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-click-guard.h"
#include "ui/widgets/igi-file-dialog.h"
#include "ui/widgets/igi-widget-utils.h"

/* The window keeps the last job's printer, paper and so on for the next. */
#define SETTINGS_KEY "igi-print-settings"

typedef struct
{
  IgiDocumentFunc make;
  gpointer data;
  guint choices[IGI_PRINT_MAX_OPTIONS];
} PrintJob;

struct _IgiPrintDialog
{
  AdwDialog parent_instance;

  GtkWidget *content;
  GtkListBox *options;
  GtkStack *stack;
  GtkWidget *preview;
  GtkLabel *page_label;
  GtkWidget *print_button;

  PrintJob job;
  GDestroyNotify destroy;
  GCancellable *making; /* while a job runs */
  IgiPrintout *printout;
  guint page;
  gboolean is_printing; /* from the moment that GTK's dialog is asked for */
  GtkWindow *window;    /* weak; errors are shown there, even after this dialog has closed */
};

G_DEFINE_FINAL_TYPE (IgiPrintDialog, igi_print_dialog, ADW_TYPE_DIALOG)

static gboolean
is_open (IgiPrintDialog *self)
{
  return gtk_widget_get_root (GTK_WIDGET (self)) != NULL;
}

static void
update (IgiPrintDialog *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  guint n_pages = self->printout != NULL ? igi_printout_get_n_pages (self->printout) : 0;
  g_autofree char *text = g_strdup_printf (_ ("Page %u of %u"), self->page + 1, n_pages);

  gtk_widget_action_set_enabled (widget, "print.print", n_pages > 0);
  gtk_widget_action_set_enabled (widget, "print.save", n_pages > 0);
  gtk_widget_action_set_enabled (widget, "print.previous", n_pages > 0 && self->page > 0);
  gtk_widget_action_set_enabled (widget, "print.next", self->page + 1 < n_pages);
  gtk_label_set_text (self->page_label, n_pages > 0 ? text : _ ("Preparing the pages…"));
  gtk_stack_set_visible_child_name (self->stack, n_pages > 0 ? "page" : "busy");
  gtk_widget_queue_draw (self->preview);
}

static void
show_error (IgiPrintDialog *self, const char *heading, const char *body)
{
  if (self->window != NULL)
    igi_alert_show (GTK_WIDGET (self->window), heading, body);
}

/* Making the pages */

static void make_pages (IgiPrintDialog *self);

static void
make_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const PrintJob *job = data;
  g_autoptr (IgiDocument) document = job->make (job->data, job->choices, cancellable);

  g_task_return_pointer (task, igi_printout_new (document, cancellable), g_object_unref);
}

static void
made_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiPrintDialog) self = user_data;
  g_autoptr (GCancellable) making = g_steal_pointer (&self->making);
  g_autoptr (IgiPrintout) printout = g_task_propagate_pointer (G_TASK (result), NULL);

  if (!is_open (self))
    return;

  if (g_cancellable_is_cancelled (making))
    make_pages (self);
  else if (printout == NULL)
    {
      adw_dialog_close (ADW_DIALOG (self));
      show_error (self, _ ("Could Not Print"), _ ("The pages could not be drawn."));
    }
  else
    {
      self->printout = g_steal_pointer (&printout);
      update (self);
      if (!gtk_widget_get_visible (GTK_WIDGET (self->options)))
        adw_dialog_set_focus (ADW_DIALOG (self), self->print_button);
    }
}

/* A job that is running is cancelled, and followed by a new one. */
static void
make_pages (IgiPrintDialog *self)
{
  g_autoptr (GTask) task = NULL;
  GtkListBoxRow *row;

  if (!is_open (self))
    return;

  g_clear_object (&self->printout);
  self->page = 0;
  update (self);
  if (self->making != NULL)
    {
      g_cancellable_cancel (self->making);
      return;
    }

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->options, i)) != NULL; i++)
    self->job.choices[i] = adw_combo_row_get_selected (ADW_COMBO_ROW (row));
  self->making = g_cancellable_new ();
  /* The dialog is not the task's source, whose last reference the other thread may drop. */
  task = g_task_new (NULL, self->making, made_cb, g_object_ref (self));
  g_task_set_task_data (task, &self->job, NULL);
  g_task_run_in_thread (task, make_in_thread);
}

static void
draw_preview_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  IgiPrintDialog *self = user_data;

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  if (self->printout != NULL)
    igi_printout_draw (self->printout, self->page, cr, width, height);
}

static void
turn_page (GtkWidget *widget, const char *action, GVariant *parameter)
{
  IgiPrintDialog *self = IGI_PRINT_DIALOG (widget);

  self->page += g_str_equal (action, "print.next") ? 1 : -1;
  update (self);
  igi_announce (widget, gtk_label_get_text (self->page_label));
}

/* To a printer */

static void
draw_page_cb (GtkPrintOperation *operation, GtkPrintContext *context, int page, gpointer printout)
{
  igi_printout_draw (printout, page, gtk_print_context_get_cairo_context (context),
                     gtk_print_context_get_width (context), gtk_print_context_get_height (context));
}

static void
printed_cb (GtkPrintOperation *operation, GtkPrintOperationResult result, IgiPrintDialog *self)
{
  g_autoptr (GError) error = NULL;

  self->is_printing = FALSE;
  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    {
      gtk_print_operation_get_error (operation, &error);
      show_error (self, _ ("Could Not Print"), error != NULL ? error->message : NULL);
    }
  else if (result == GTK_PRINT_OPERATION_RESULT_APPLY && self->window != NULL)
    {
      GtkPrintSettings *settings =
          gtk_print_settings_copy (gtk_print_operation_get_print_settings (operation));

      /* These belong to the one job. */
      gtk_print_settings_set_n_copies (settings, 1);
      gtk_print_settings_set_print_pages (settings, GTK_PRINT_PAGES_ALL);
      gtk_print_settings_unset (settings, GTK_PRINT_SETTINGS_OUTPUT_URI);
      g_object_set_data_full (G_OBJECT (self->window), SETTINGS_KEY, settings, g_object_unref);
    }
}

static void
print (GtkWidget *widget, const char *action, GVariant *parameter)
{
  IgiPrintDialog *self = IGI_PRINT_DIALOG (widget);
  g_autoptr (GtkPrintOperation) operation = NULL;

  if (self->is_printing)
    return;

  self->is_printing = TRUE;
  operation = g_object_new (GTK_TYPE_PRINT_OPERATION, "allow-async", TRUE, "job-name",
                            igi_printout_get_title (self->printout), "n-pages",
                            igi_printout_get_n_pages (self->printout), "unit", GTK_UNIT_POINTS,
                            "use-full-page", TRUE, "embed-page-setup", TRUE, "print-settings",
                            g_object_get_data (G_OBJECT (self->window), SETTINGS_KEY), NULL);
  g_signal_connect_data (operation, "draw-page", G_CALLBACK (draw_page_cb),
                         g_object_ref (self->printout), (GClosureNotify) (GCallback) g_object_unref,
                         G_CONNECT_DEFAULT);
  g_signal_connect_data (operation, "done", G_CALLBACK (printed_cb), g_object_ref (self),
                         (GClosureNotify) (GCallback) g_object_unref, G_CONNECT_DEFAULT);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, self->window, NULL);
}

/* To a file */

static void
write_in_thread (GTask *task, gpointer file, gpointer pdf, GCancellable *cancellable)
{
  GError *error = NULL;

  if (igi_exchange_write (file, pdf, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
save_pdf (GFile *file, gpointer printout, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, callback, user_data);

  g_task_set_task_data (task, igi_printout_get_pdf (printout), NULL);
  g_task_run_in_thread (task, write_in_thread);
}

static void
save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  IgiPrintDialog *self = IGI_PRINT_DIALOG (widget);
  g_autofree char *name = igi_exchange_name_after (igi_printout_get_title (self->printout), ".pdf");
  g_autoptr (GtkFileDialog) dialog =
      igi_file_dialog_new (_ ("Save a PDF"), _ ("_Save"), "PDF", "pdf");

  gtk_file_dialog_set_initial_name (dialog, name);
  igi_file_dialog_save (dialog, self->content, _ ("PDF saved"), save_pdf,
                        g_object_ref (self->printout), g_object_unref);
}

IgiPrintDialog *
igi_print_dialog_new (const char *title,
                      IgiDocumentFunc make,
                      gpointer data,
                      GDestroyNotify destroy)
{
  IgiPrintDialog *self = g_object_new (IGI_TYPE_PRINT_DIALOG, "title", title, NULL);

  self->job = (PrintJob){ .make = make, .data = data };
  self->destroy = destroy;
  return self;
}

static void
bind_choice_cb (GtkListItemFactory *factory, GtkListItem *item, gpointer user_data)
{
  const char *text = gtk_string_object_get_string (gtk_list_item_get_item (item));

  gtk_list_item_set_child (item,
                           g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, NULL));
}

GtkWidget *
igi_print_dialog_add_option (IgiPrintDialog *self, const char *title, const char *const *labels)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkStringList) model = gtk_string_list_new (labels);
  g_autoptr (GtkExpression) text =
      gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string");
  GtkWidget *row = g_object_new (ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "title", title,
                                 "use-subtitle", TRUE, "expression", text, "model", model, NULL);

  g_assert (gtk_list_box_get_row_at_index (self->options, IGI_PRINT_MAX_OPTIONS - 1) == NULL);

  /* The row's own list cuts a label off at twenty characters. */
  g_signal_connect (factory, "bind", G_CALLBACK (bind_choice_cb), NULL);
  adw_combo_row_set_list_factory (ADW_COMBO_ROW (row), factory);
  gtk_widget_add_css_class (row, "property");
  gtk_list_box_append (self->options, row);
  gtk_widget_set_visible (GTK_WIDGET (self->options), TRUE);
  igi_listen (self, row, "notify::selected", G_CALLBACK (make_pages));
  return row;
}

void
igi_print_dialog_present (IgiPrintDialog *self, GtkWidget *parent)
{
  g_autoptr (IgiPrintDialog) held = g_object_ref_sink (self);
  GtkRoot *root = gtk_widget_get_root (parent);

  if (root == NULL || IGI_IS_PRINT_DIALOG (adw_application_window_get_visible_dialog (
                          ADW_APPLICATION_WINDOW (root))))
    return;

  g_set_weak_pointer (&self->window, GTK_WINDOW (root));
  adw_dialog_present (ADW_DIALOG (held), parent);
  make_pages (self);
}

static void
igi_print_dialog_unroot (GtkWidget *widget)
{
  g_cancellable_cancel (IGI_PRINT_DIALOG (widget)->making);

  GTK_WIDGET_CLASS (igi_print_dialog_parent_class)->unroot (widget);
}

static void
igi_print_dialog_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_PRINT_DIALOG);

  G_OBJECT_CLASS (igi_print_dialog_parent_class)->dispose (object);
}

static void
igi_print_dialog_finalize (GObject *object)
{
  IgiPrintDialog *self = IGI_PRINT_DIALOG (object);

  if (self->destroy != NULL)
    self->destroy (self->job.data);
  g_clear_object (&self->printout);
  g_clear_weak_pointer (&self->window);

  G_OBJECT_CLASS (igi_print_dialog_parent_class)->finalize (object);
}

static void
igi_print_dialog_class_init (IgiPrintDialogClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = igi_print_dialog_dispose;
  object_class->finalize = igi_print_dialog_finalize;
  widget_class->unroot = igi_print_dialog_unroot;

  gtk_widget_class_set_template_from_resource (widget_class, "/igisoro/print/igi-print-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiPrintDialog, content);
  gtk_widget_class_bind_template_child (widget_class, IgiPrintDialog, options);
  gtk_widget_class_bind_template_child (widget_class, IgiPrintDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, IgiPrintDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, IgiPrintDialog, page_label);
  gtk_widget_class_bind_template_child (widget_class, IgiPrintDialog, print_button);

  gtk_widget_class_install_action (widget_class, "print.print", NULL, print);
  gtk_widget_class_install_action (widget_class, "print.save", NULL, save);
  gtk_widget_class_install_action (widget_class, "print.previous", NULL, turn_page);
  gtk_widget_class_install_action (widget_class, "print.next", NULL, turn_page);
}

static void
igi_print_dialog_init (IgiPrintDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->preview), draw_preview_cb, self, NULL);
  igi_click_guard_add (GTK_WIDGET (self));
}
