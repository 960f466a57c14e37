/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/phones/qr-code.h"

#include <qrencode.h>

/* In modules: the white border that the standard asks for. */
#define QUIET_ZONE 4
#define SIZE_IN_EM 14
#define LEAST_SIZE 120

struct _SkQrCode
{
  GtkWidget parent_instance;

  QRcode *code;
};

enum
{
  PROP_TEXT = 1,
};

G_DEFINE_FINAL_TYPE (SkQrCode, sk_qr_code, GTK_TYPE_WIDGET)

static void
sk_qr_code_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));
  int em = PANGO_PIXELS (pango_font_description_get_size (font));

  *minimum = LEAST_SIZE;
  *natural = MAX (SIZE_IN_EM * em, LEAST_SIZE);
}

/* As one path, so that no seam shows between two modules. */
static void
paint_modules (const QRcode *code, cairo_t *cr, int size)
{
  double module = (double) size / (code->width + 2 * QUIET_ZONE);
  double margin = QUIET_ZONE * module;

  for (int y = 0; y < code->width; y++)
    for (int x = 0; x < code->width; x++)
      if (code->data[y * code->width + x] & 1)
        cairo_rectangle (cr, margin + x * module, margin + y * module, module, module);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_fill (cr);
}

static void
sk_qr_code_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const QRcode *code = SK_QR_CODE (widget)->code;
  int size = MIN (gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  int left = (gtk_widget_get_width (widget) - size) / 2;
  int top = (gtk_widget_get_height (widget) - size) / 2;
  graphene_rect_t square = GRAPHENE_RECT_INIT (left, top, size, size);
  GskRoundedRect card;
  cairo_t *cr;

  if (code == NULL)
    return;
  gtk_snapshot_push_rounded_clip (
      snapshot, gsk_rounded_rect_init_from_rect (&card, &square, (float) size / 20));
  cr = gtk_snapshot_append_cairo (snapshot, &square);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_translate (cr, left, top);
  paint_modules (code, cr, size);
  cairo_destroy (cr);
  gtk_snapshot_pop (snapshot);
}

static void
sk_qr_code_set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  SkQrCode *self = SK_QR_CODE (object);
  const char *text = g_value_get_string (value);

  g_clear_pointer (&self->code, QRcode_free);
  if (text != NULL)
    self->code = QRcode_encodeString (text, 0, QR_ECLEVEL_L, QR_MODE_8, TRUE);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
sk_qr_code_finalize (GObject *object)
{
  g_clear_pointer (&SK_QR_CODE (object)->code, QRcode_free);
  G_OBJECT_CLASS (sk_qr_code_parent_class)->finalize (object);
}

static void
sk_qr_code_class_init (SkQrCodeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = sk_qr_code_set_property;
  object_class->finalize = sk_qr_code_finalize;
  widget_class->measure = sk_qr_code_measure;
  widget_class->snapshot = sk_qr_code_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  g_object_class_install_property (
      object_class, PROP_TEXT,
      g_param_spec_string ("text", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
sk_qr_code_init (SkQrCode *self)
{
}
