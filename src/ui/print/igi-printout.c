/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/print/igi-printout.h"

#include <cairo-pdf.h>

#include "ui/print/igi-page-layout.h"

/* In points. */
#define A4_WIDTH 595.276
#define A4_HEIGHT 841.89
#define MARGIN 36

struct _IgiPrintout
{
  GObject parent_instance;

  char *title;
  GPtrArray *pages;
  GBytes *pdf;
};

G_DEFINE_FINAL_TYPE (IgiPrintout, igi_printout, G_TYPE_OBJECT)

void
igi_printout_draw (IgiPrintout *self, guint page, cairo_t *cr, double width, double height)
{
  double scale =
      MIN (width / (IGI_PAGE_WIDTH + 2 * MARGIN), height / (IGI_PAGE_HEIGHT + 2 * MARGIN));

  g_return_if_fail (IGI_IS_PRINTOUT (self) && page < self->pages->len);

  cairo_save (cr);
  cairo_translate (cr, width / 2, height / 2);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, self->pages->pdata[page], -IGI_PAGE_WIDTH / 2.0,
                            -IGI_PAGE_HEIGHT / 2.0);
  cairo_paint (cr);
  cairo_restore (cr);
}

static cairo_status_t
append_cb (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static GBytes *
make_pdf (IgiPrintout *self, GCancellable *cancellable)
{
  GByteArray *bytes = g_byte_array_new ();
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (append_cb, bytes, A4_WIDTH, A4_HEIGHT);
  cairo_t *cr = cairo_create (surface);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, self->title);
  for (guint i = 0; i < self->pages->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      igi_printout_draw (self, i, cr, A4_WIDTH, A4_HEIGHT);
      cairo_show_page (cr);
    }
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  if (cairo_surface_status (surface) != CAIRO_STATUS_SUCCESS)
    g_byte_array_set_size (bytes, 0);
  cairo_surface_destroy (surface);
  return g_byte_array_free_to_bytes (bytes);
}

IgiPrintout *
igi_printout_new (const IgiDocument *document, GCancellable *cancellable)
{
  g_autoptr (IgiPrintout) self = g_object_new (IGI_TYPE_PRINTOUT, NULL);

  self->title = g_strdup (document->title);
  self->pages = igi_lay_out_pages (document, cancellable);
  self->pdf = make_pdf (self, cancellable);
  if (g_cancellable_is_cancelled (cancellable) || g_bytes_get_size (self->pdf) == 0)
    return NULL;
  return g_steal_pointer (&self);
}

const char *
igi_printout_get_title (IgiPrintout *self)
{
  g_return_val_if_fail (IGI_IS_PRINTOUT (self), NULL);

  return self->title;
}

guint
igi_printout_get_n_pages (IgiPrintout *self)
{
  g_return_val_if_fail (IGI_IS_PRINTOUT (self), 0);

  return self->pages->len;
}

GBytes *
igi_printout_get_pdf (IgiPrintout *self)
{
  g_return_val_if_fail (IGI_IS_PRINTOUT (self), NULL);

  return self->pdf;
}

static void
igi_printout_finalize (GObject *object)
{
  IgiPrintout *self = IGI_PRINTOUT (object);

  g_free (self->title);
  g_ptr_array_unref (self->pages);
  g_bytes_unref (self->pdf);

  G_OBJECT_CLASS (igi_printout_parent_class)->finalize (object);
}

static void
igi_printout_class_init (IgiPrintoutClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_printout_finalize;
}

static void
igi_printout_init (IgiPrintout *self)
{
}
