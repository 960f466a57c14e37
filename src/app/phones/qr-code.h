/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A QR code, black on white in every style, as large as the square that fits. It asks for 14 em.
 *
 * Properties:
 *   "text"   what it holds, or NULL for nothing
 */
#define SK_TYPE_QR_CODE (sk_qr_code_get_type ())
G_DECLARE_FINAL_TYPE (SkQrCode, sk_qr_code, SK, QR_CODE, GtkWidget)
