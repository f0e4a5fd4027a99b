/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A QR code: black on white in every style, with its quiet zone, and on whole device pixels. */

#pragma once

#include <gtk/gtk.h>

#define IGI_TYPE_QR_CODE (igi_qr_code_get_type ())
G_DECLARE_FINAL_TYPE (IgiQrCode, igi_qr_code, IGI, QR_CODE, GtkWidget)

/* A text too long for a QR code draws nothing. */
void igi_qr_code_set_text (IgiQrCode *self, const char *text);
