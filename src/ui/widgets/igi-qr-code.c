/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/igi-qr-code.h"

#include <math.h>
#include <qrencode.h>

enum
{
  QUIET_ZONE = 4, /* modules on each side */
  SMALLEST_MODULE = 2,
};

struct _IgiQrCode
{
  GtkWidget parent_instance;

  QRcode *code;
};

G_DEFINE_FINAL_TYPE (IgiQrCode, igi_qr_code, GTK_TYPE_WIDGET)

void
igi_qr_code_set_text (IgiQrCode *self, const char *text)
{
  g_return_if_fail (IGI_IS_QR_CODE (self) && text != NULL);

  g_clear_pointer (&self->code, QRcode_free);
  self->code = QRcode_encodeString (text, 0, QR_ECLEVEL_M, QR_MODE_8, TRUE);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static int
count_modules (IgiQrCode *self)
{
  return self->code != NULL ? self->code->width + 2 * QUIET_ZONE : 0;
}

static GdkTexture *
make_texture (IgiQrCode *self)
{
  gsize side = count_modules (self);
  gsize width = self->code->width;
  guint8 *pixels = memset (g_malloc (side * side), 0xff, side * side);
  g_autoptr (GBytes) bytes = NULL;

  for (gsize y = 0; y < width; y++)
    for (gsize x = 0; x < width; x++)
      if (self->code->data[y * width + x] & 1)
        pixels[(y + QUIET_ZONE) * side + x + QUIET_ZONE] = 0;
  bytes = g_bytes_new_take (pixels, side * side);
  return gdk_memory_texture_new ((int) side, (int) side, GDK_MEMORY_G8, bytes, side);
}

static void
igi_qr_code_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  IgiQrCode *self = IGI_QR_CODE (widget);
  float scale =
      (float) gdk_surface_get_scale (gtk_native_get_surface (gtk_widget_get_native (widget)));
  float width = (float) gtk_widget_get_width (widget) * scale;
  float height = (float) gtk_widget_get_height (widget) * scale;
  float modules = (float) count_modules (self);
  g_autoptr (GdkTexture) texture = NULL;
  float side;

  if (self->code == NULL)
    return;

  texture = make_texture (self);
  side = floorf (MIN (width, height) / modules) * modules;
  /* In device pixels, or the renderer would smooth the edges as it scales. */
  gtk_snapshot_scale (snapshot, 1 / scale, 1 / scale);
  gtk_snapshot_append_scaled_texture (
      snapshot, texture, GSK_SCALING_FILTER_NEAREST,
      &GRAPHENE_RECT_INIT (floorf ((width - side) / 2), floorf ((height - side) / 2), side, side));
}

static void
igi_qr_code_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  *minimum = *natural = SMALLEST_MODULE * count_modules (IGI_QR_CODE (widget));
}

static void
igi_qr_code_finalize (GObject *object)
{
  g_clear_pointer (&IGI_QR_CODE (object)->code, QRcode_free);

  G_OBJECT_CLASS (igi_qr_code_parent_class)->finalize (object);
}

static void
igi_qr_code_class_init (IgiQrCodeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = igi_qr_code_finalize;
  widget_class->measure = igi_qr_code_measure;
  widget_class->snapshot = igi_qr_code_snapshot;
  gtk_widget_class_set_css_name (widget_class, "qrcode");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
igi_qr_code_init (IgiQrCode *self)
{
}
