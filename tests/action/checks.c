/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "action/checks.h"

/* In CIELAB, where about 2 can just be noticed side by side. */
#define LEAST_COLOR_DISTANCE 20

#define N_CHANGED_COPIES 24
#define N_GPU_FRAMES 120

typedef double Matrix[3][3];

typedef struct
{
  double channels[3];
} Triple;

static GtkEventController *
find_key_controller (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_KEY (controller))
        return controller;
    }
  g_assert_not_reached ();
}

gboolean
check_press (Stage *stage, guint code, guint keyval, GdkModifierType state)
{
  gboolean handled = FALSE;

  g_signal_emit_by_name (find_key_controller (GTK_WIDGET (stage->playfield)), "key-pressed", keyval,
                         code, state, &handled);
  return handled;
}

gboolean
check_send_key (GtkWidget *widget, guint code, gboolean down)
{
  GtkEventController *keys = find_key_controller (widget);
  gboolean handled = FALSE;

  if (down)
    g_signal_emit_by_name (keys, "key-pressed", GDK_KEY_VoidSymbol, code, 0, &handled);
  else
    g_signal_emit_by_name (keys, "key-released", GDK_KEY_VoidSymbol, code, 0);
  return handled;
}

void
check_key (Stage *stage, const SkKey *key, gboolean down)
{
  check_send_key (GTK_WIDGET (stage->playfield), sk_key_get_code (key), down);
}

void
check_tap_escape (Stage *stage)
{
  const guint code = 9;

  g_assert_true (check_press (stage, code, GDK_KEY_Escape, 0));
  check_send_key (GTK_WIDGET (stage->playfield), code, FALSE);
  stage_deliver (stage);
}

void
check_play (Stage *stage, int n_ticks)
{
  stage_tick (stage, n_ticks);
  sk_action_field_catch_up (SK_ACTION_FIELD (stage->playfield));
}

void
check_pass_frame (Stage *stage)
{
  check_play (stage, 1);
  sk_action_field_animate (SK_ACTION_FIELD (stage->playfield), 1.0 / SK_TICKS_PER_SECOND);
}

GtkWidget *
check_find_text (GtkWidget *widget, const char *text)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_visible (widget))
    return NULL;
  if (GTK_IS_LABEL (widget))
    return strstr (gtk_label_get_text (GTK_LABEL (widget)), text) != NULL ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = check_find_text (child, text);
  return found;
}

gboolean
check_shows_text (GtkWidget *widget, const char *text)
{
  return check_find_text (widget, text) != NULL;
}

static int
count_light_pixels (Stage *stage, GdkRectangle area, int dpi)
{
  g_autoptr (cairo_surface_t) picture = NULL;
  int count = 0;

  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", dpi * 1024, NULL);
  picture = check_draw (stage, 1600, 900, 1);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-xft-dpi");
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      count += (check_get_pixel (picture, x, y) & 0xc0c0c0) == 0xc0c0c0;
  return count;
}

void
check_text_grows (Stage *stage, GdkRectangle area)
{
  int usual = count_light_pixels (stage, area, 96);

  g_assert_cmpint (usual, >, 0);
  g_assert_cmpfloat (count_light_pixels (stage, area, 192), >, 1.5 * usual);
}

static Triple
transform (const Matrix matrix, Triple triple)
{
  Triple result = { 0 };

  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++)
      result.channels[row] += matrix[row][column] * triple.channels[column];
  return result;
}

/* @color in CIELAB, as seen through @vision. */
static Triple
perceive (SkColor color, const Matrix vision)
{
  /* Linear sRGB to XYZ, with each row divided by that of white. */
  static const Matrix to_xyz = { { 0.4339, 0.3762, 0.1899 },
                                 { 0.2126, 0.7152, 0.0722 },
                                 { 0.0177, 0.1095, 0.8728 } };
  Triple light;
  double value[3];

  for (int i = 0; i < 3; i++)
    {
      double encoded = (color >> (16 - 8 * i) & 0xff) / 255.0;

      light.channels[i] =
          encoded <= 0.04045 ? encoded / 12.92 : pow ((encoded + 0.055) / 1.055, 2.4);
    }

  light = transform (to_xyz, transform (vision, light));
  for (int i = 0; i < 3; i++)
    value[i] = light.channels[i] > 0.008856 ? cbrt (light.channels[i])
                                            : 7.787 * MAX (light.channels[i], 0) + 16.0 / 116;
  return (
      Triple){ { 116 * value[1] - 16, 500 * (value[0] - value[1]), 200 * (value[1] - value[2]) } };
}

void
check_colors_differ (SkColor first, SkColor second)
{
  /* The last two are from Machado, Oliveira and Fernandes (2009), at full severity. */
  static const struct
  {
    const char *name;
    Matrix matrix;
  } visions[] = {
    { "full colour vision", { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } } },
    { "protanopia",
      { { 0.1523, 1.0526, -0.2049 }, { 0.1145, 0.7863, 0.0992 }, { -0.0039, -0.0481, 1.0520 } } },
    { "deuteranopia",
      { { 0.3673, 0.8606, -0.2280 }, { 0.2801, 0.6725, 0.0474 }, { -0.0118, 0.0429, 0.9689 } } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (visions); i++)
    {
      Triple a = perceive (first, visions[i].matrix);
      Triple b = perceive (second, visions[i].matrix);
      double distance =
          hypot (a.channels[0] - b.channels[0],
                 hypot (a.channels[1] - b.channels[1], a.channels[2] - b.channels[2]));

      if (distance < LEAST_COLOR_DISTANCE)
        g_test_fail_printf ("#%06x and #%06x are only %.0f apart with %s", first, second, distance,
                            visions[i].name);
    }
}

static GskRenderNode *
draw_frame (SkActionField *field, const SkDrawingTarget *target)
{
  const SkActionFieldClass *game = SK_ACTION_FIELD_GET_CLASS (field);
  g_autoptr (SkSpriteCache) cache = sk_sprite_cache_ref_shared ();
  g_autoptr (SkDrawing) drawing = sk_drawing_new (cache, target);
  SkActionFrame frame = *sk_action_field_get_frame (field);
  g_autoptr (GskRenderNode) node = NULL;

  frame.width = target->width;
  frame.height = target->height;
  frame.scale = target->scale;
  game->draw (field, drawing, &frame);
  node = sk_drawing_finish (drawing);
  return sk_drawing_is_complete (drawing) ? g_steal_pointer (&node) : NULL;
}

cairo_surface_t *
check_draw (Stage *stage, int width, int height, int scale_factor)
{
  SkActionField *field = SK_ACTION_FIELD (stage->playfield);
  SkDrawingTarget target = { SK_BACKEND_CAIRO, width, height, scale_factor, .is_still = TRUE };
  cairo_surface_t *picture =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * scale_factor, height * scale_factor);
  g_autoptr (cairo_t) cr = cairo_create (picture);
  g_autoptr (GskRenderNode) node = NULL;

  sk_action_field_catch_up (field);
  g_assert_nonnull (sk_action_field_get_frame (field));
  while (node == NULL)
    node = draw_frame (field, &target);
  gsk_render_node_draw (node, cr);
  g_assert_cmpstr (cairo_status_to_string (cairo_status (cr)), ==,
                   cairo_status_to_string (CAIRO_STATUS_SUCCESS));
  cairo_surface_flush (picture);
  return picture;
}

guint32
check_get_pixel (cairo_surface_t *picture, int x, int y)
{
  guint32 pixel;

  memcpy (&pixel,
          cairo_image_surface_get_data (picture) + y * cairo_image_surface_get_stride (picture)
              + x * sizeof pixel,
          sizeof pixel);
  return pixel;
}

/* Shows the current view with @value, which it takes, as its member @name. NULL removes that. */
static void
show_wrong_view (Stage *stage, const char *name, JsonNode *value)
{
  SkActionField *field = SK_ACTION_FIELD (stage->playfield);
  const SkActionFieldClass *game = SK_ACTION_FIELD_GET_CLASS (field);
  int seat = sk_seating_get_own_seat (&stage->seating);
  g_autoptr (JsonObject) view = sk_referee_view (stage->referee, seat);
  const SkInput inputs[] = { { SK_BUTTON_ALL, SK_BUTTON_ALL }, { SK_BUTTON_LEFT, 0 } };
  SkPose pose;

  if (value != NULL)
    json_object_set_member (view, name, value);
  else
    json_object_remove_member (view, name);
  sk_playfield_show_view (stage->playfield, seat, view);

  cairo_surface_destroy (check_draw (stage, 96, 64, 1));
  if (game->advance != NULL)
    game->advance (field, sk_action_field_get_frame (field), 1.0 / SK_TICKS_PER_SECOND);
  if (game->predict != NULL && seat != SK_NO_SEAT)
    game->predict (field, sk_action_field_get_newest_view (field), seat, inputs,
                   G_N_ELEMENTS (inputs), &pose);
  sk_effects_reset (sk_action_field_get_effects (field));
}

static void
show_wrong_bytes (Stage *stage, const char *name, const char *packed)
{
  SkRandom random = sk_random_new (1);

  for (int copy = 0; copy < N_CHANGED_COPIES; copy++)
    {
      gsize length;
      g_autofree guchar *bytes = g_base64_decode (packed, &length);
      g_autofree char *changed = NULL;

      for (int i = 0; i <= copy / 4 && length > 0; i++)
        bytes[sk_random_below (&random, length)] =
            copy % 2 == 0 ? 0x7e : sk_random_below (&random, 256);
      changed = g_base64_encode (bytes, copy % 8 == 0 ? length * copy / N_CHANGED_COPIES : length);
      show_wrong_view (stage, name, json_node_init_string (json_node_alloc (), changed));
    }
}

void
check_wrong_views (Stage *stage)
{
  g_autoptr (JsonObject) view =
      sk_referee_view (stage->referee, sk_seating_get_own_seat (&stage->seating));
  g_autoptr (GList) names = json_object_get_members (view);

  for (const GList *each = names; each != NULL; each = each->next)
    {
      const char *name = each->data;
      const char *text = sk_json_get_string (view, name);

      show_wrong_view (stage, name, NULL);
      show_wrong_view (stage, name, json_node_init_int (json_node_alloc (), G_MAXINT64));
      show_wrong_view (stage, name, json_node_init_int (json_node_alloc (), G_MININT64));
      show_wrong_view (stage, name, json_node_init_string (json_node_alloc (), "%s<b>"));
      /* No word in a view is as long as its packed bytes. */
      if (text != NULL && strlen (text) >= 12)
        show_wrong_bytes (stage, name, text);
    }

  /* A good view must still get through. */
  stage_show_views (stage);
  g_assert_cmpint (sk_action_field_get_newest_view (SK_ACTION_FIELD (stage->playfield))->tick, ==,
                   sk_json_get_int (view, "tick", -1));
}

static void
check_covers (Stage *stage, int width, int height, int scale_factor)
{
  g_autoptr (cairo_surface_t) picture = check_draw (stage, width, height, scale_factor);
  int n_gaps = 0;

  for (int y = 0; y < height * scale_factor; y++)
    for (int x = 0; x < width * scale_factor; x++)
      n_gaps += check_get_pixel (picture, x, y) >> 24 != 0xff;
  g_assert_cmpint (n_gaps, ==, 0);
}

void
check_screens (Stage *stage)
{
  GtkWidget *field = GTK_WIDGET (stage->playfield);
  int width;
  int height;

  gtk_widget_measure (field, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, 320);
  gtk_widget_measure (field, GTK_ORIENTATION_VERTICAL, 320, &height, NULL, NULL, NULL);
  /* The header bar takes the rest. */
  g_assert_cmpint (height, <=, 480 - 47);

  check_covers (stage, 320, 395, 2);
  check_covers (stage, 1024, 515, 1);
  check_covers (stage, 1280, 715, 1);
}

void
check_gpu_frames (Stage *stage, const char *name)
{
  SkCanvas *canvas = frames_find_canvas (GTK_WIDGET (stage->playfield), 0);
  int n_steady = 0;

  frames_assert_alike (canvas, 1.25, name);
  for (int i = 0; i < N_GPU_FRAMES; i++)
    {
      check_pass_frame (stage);
      n_steady += frames_count_uploads (canvas, 1.25) < 0.02;
    }
  /* The others are those in which something appears for the first time. */
  g_assert_cmpint (n_steady, >=, N_GPU_FRAMES * 9 / 10);
  frames_assert_alike (canvas, 1, name);
}
