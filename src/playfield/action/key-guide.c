/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "playfield/action/key-guide.h"

#include "core/settings.h"
#include "playfield/action/notices.h"
#include "playfield/gamepad/gamepads.h"

#include <glib/gi18n.h>

struct _SkKeyGuide
{
  AdwBin parent_instance;

  const SkGameUi *ui;
  int n_players;
  /* If there are any, only these are shown. */
  SkDevice devices[SK_N_KEY_SETS + 1];
  int n_devices;
  /* The window's, while the guide is in one. */
  GtkEventController *watcher;
  char *labels;
};

G_DEFINE_FINAL_TYPE (SkKeyGuide, sk_key_guide, ADW_TYPE_BIN)

static GtkWidget *
create_text (const char *text, double align, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", align, "wrap", TRUE,
                                   "valign", GTK_ALIGN_CENTER, NULL);

  if (style != NULL)
    gtk_widget_add_css_class (label, style);
  return label;
}

/* What the first or the second player has when nobody has chosen. One alone has every gamepad. */
static SkDevice
get_usual_device (SkKeyGuide *self, int set)
{
  gboolean is_alone = self->n_players == 1;

  for (int number = 0; number < SK_N_GAMEPADS; number++)
    if ((is_alone ? set == 0 : set == number)
        && sk_gamepads_read (number).kind != SK_GAMEPAD_UNPLUGGED)
      return (SkDevice){ SK_DEVICE_GAMEPAD, number };
  return (SkDevice){ SK_DEVICE_KEYS, set };
}

/* SK_BUTTON_NONE stands for pause. */
static GtkWidget *
create_cap (SkDevice device, SkButtons button)
{
  g_autofree char *label = sk_device_get_prompt (device, button);
  GtkWidget *cap = create_text (label, 0.5, "key-cap");

  if (device.kind == SK_DEVICE_GAMEPAD)
    gtk_widget_add_css_class (cap, "gamepad");
  gtk_label_set_justify (GTK_LABEL (cap), GTK_JUSTIFY_CENTER);
  gtk_widget_set_halign (cap, GTK_ALIGN_CENTER);
  return cap;
}

static GtkWidget *
create_caps (SkDevice device, SkButtons buttons)
{
  /* In the order that spells WASD. */
  static const SkButtons order[] = { SK_BUTTON_UP,    SK_BUTTON_LEFT, SK_BUTTON_DOWN,
                                     SK_BUTTON_RIGHT, SK_BUTTON_FIRE, SK_BUTTON_SPECIAL };
  GtkWidget *caps = g_object_new (GTK_TYPE_GRID, "column-spacing", 3, "row-spacing", 3, "halign",
                                  GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  /* All four directions stand as they do on the keyboard. */
  gboolean is_cluster = (buttons & SK_BUTTON_DIRECTIONS) == SK_BUTTON_DIRECTIONS;
  int column = 0;

  gtk_widget_set_direction (caps, GTK_TEXT_DIR_LTR);
  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    if (buttons & order[i])
      {
        gboolean is_on_top = is_cluster && order[i] == SK_BUTTON_UP;

        gtk_grid_attach (GTK_GRID (caps), create_cap (device, order[i]), is_on_top ? 1 : column++,
                         is_on_top ? 0 : 1, 1, 1);
      }
  return caps;
}

/* The sets stand as they do on the keyboard and in the game, the first on the right, whichever way
 * the text runs. */
static int
get_column (int set)
{
  return (set == 0) == (gtk_widget_get_default_direction () == GTK_TEXT_DIR_RTL) ? 1 : 3;
}

static void
add_control (SkKeyGuide *self, GtkGrid *grid, int row, const SkControl *control)
{
  GtkWidget *title = create_text (_ (control->title), 0, NULL);

  gtk_widget_set_hexpand (title, TRUE);
  gtk_grid_attach (grid, title, 0, row, 1, 1);
  for (int i = 0; i < self->n_devices; i++)
    gtk_grid_attach (grid, create_caps (self->devices[i], control->buttons), 1 + i, row, 1, 1);
  if (self->n_devices > 0)
    return;

  gtk_grid_attach (grid, create_caps (get_usual_device (self, 0), control->buttons), get_column (0),
                   row, 1, 1);
  if (self->n_players == 1)
    /* Translators: between two keys that do the same. */
    gtk_grid_attach (grid, create_text (_ ("or"), 0.5, "dim-label"), 2, row, 1, 1);
  gtk_grid_attach (grid, create_caps (get_usual_device (self, 1), control->buttons), get_column (1),
                   row, 1, 1);
}

static void
rebuild (SkKeyGuide *self)
{
  /* It fills its width: to centre it, current GTK asks for its width at a height that is too low
   * for its wrapped texts, and warns. */
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "column-spacing", 9, "row-spacing", 6, "hexpand", FALSE, NULL);
  gboolean has_both_sets = self->n_devices == 0;
  int row = 1;

  if (has_both_sets && self->n_players > 1)
    {
      gtk_grid_attach (grid, create_text (_ ("Player 1"), 0.5, "caption-heading"), get_column (0),
                       0, 1, 1);
      gtk_grid_attach (grid, create_text (_ ("Player 2"), 0.5, "caption-heading"), get_column (1),
                       0, 1, 1);
    }

  for (int i = 0; i < self->ui->n_controls; i++)
    add_control (self, grid, row++, &self->ui->controls[i]);

  if (has_both_sets)
    {
      gtk_grid_attach (grid, create_text (_ (sk_key_get_pause ()->title), 0, NULL), 0, row, 1, 1);
      gtk_grid_attach (grid, create_cap (get_usual_device (self, 0), SK_BUTTON_NONE), 1, row, 3, 1);
    }
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (grid));
}

static char *
join_labels (void)
{
  GString *labels = g_string_new (NULL);

  for (const SkKey *key = sk_keys; key < sk_keys + SK_N_KEYS; key++)
    {
      g_autofree char *label = sk_key_get_label (key);

      g_string_append (labels, label);
    }
  return g_string_free (labels, FALSE);
}

static void
follow_layout (SkKeyGuide *self)
{
  g_autofree char *old_labels = self->labels;

  self->labels = join_labels ();
  if (g_strcmp0 (old_labels, self->labels) != 0)
    rebuild (self);
}

/* GDK has no signal for a new layout, and names the active one only in key events. */
static gboolean
on_window_event (SkKeyGuide *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  gboolean is_key = type == GDK_KEY_PRESS || type == GDK_KEY_RELEASE;

  if (is_key)
    sk_keys_note_layout (gdk_key_event_get_layout (event));
  if ((is_key || type == GDK_FOCUS_CHANGE) && gtk_widget_get_mapped (GTK_WIDGET (self)))
    follow_layout (self);
  return GDK_EVENT_PROPAGATE;
}

static void
sk_key_guide_root (GtkWidget *widget)
{
  SkKeyGuide *self = SK_KEY_GUIDE (widget);

  GTK_WIDGET_CLASS (sk_key_guide_parent_class)->root (widget);
  self->watcher = gtk_event_controller_legacy_new ();
  gtk_event_controller_set_propagation_phase (self->watcher, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (self->watcher, "event", G_CALLBACK (on_window_event), self);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (widget)), self->watcher);
}

static void
sk_key_guide_unroot (GtkWidget *widget)
{
  SkKeyGuide *self = SK_KEY_GUIDE (widget);

  gtk_widget_remove_controller (GTK_WIDGET (gtk_widget_get_root (widget)),
                                g_steal_pointer (&self->watcher));
  GTK_WIDGET_CLASS (sk_key_guide_parent_class)->unroot (widget);
}

static void
sk_key_guide_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sk_key_guide_parent_class)->map (widget);
  follow_layout (SK_KEY_GUIDE (widget));
}

static void
sk_key_guide_finalize (GObject *object)
{
  g_free (SK_KEY_GUIDE (object)->labels);
  G_OBJECT_CLASS (sk_key_guide_parent_class)->finalize (object);
}

static void
sk_key_guide_class_init (SkKeyGuideClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_key_guide_finalize;
  widget_class->root = sk_key_guide_root;
  widget_class->unroot = sk_key_guide_unroot;
  widget_class->map = sk_key_guide_map;
}

static void
sk_key_guide_init (SkKeyGuide *self)
{
  self->labels = join_labels ();
  sk_action_load_style ();
}

GtkWidget *
sk_key_guide_new (const SkGameUi *ui, int n_players)
{
  SkKeyGuide *self = g_object_new (SK_TYPE_KEY_GUIDE, NULL);

  self->ui = ui;
  sk_key_guide_set_n_players (self, n_players);
  g_signal_connect_object (sk_settings_get (), "changed::key-bindings", G_CALLBACK (rebuild), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sk_gamepads_get (), "changed", G_CALLBACK (rebuild), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
sk_key_guide_set_n_players (SkKeyGuide *self, int n_players)
{
  self->n_players = n_players;
  rebuild (self);
}

static void
add_device (SkKeyGuide *self, SkDevice device)
{
  for (int i = 0; i < self->n_devices; i++)
    if (self->devices[i].kind == device.kind
        && (device.kind == SK_DEVICE_GAMEPAD || self->devices[i].index == device.index))
      return;
  if (device.kind != SK_DEVICE_ANY)
    self->devices[self->n_devices++] = device;
}

void
sk_key_guide_set_seat (SkKeyGuide *self, const SkSeating *seating, int seat)
{
  self->n_devices = 0;
  for (int each = 0; sk_seating_count_here (seating) > 1 && each < SK_MAX_SEATS; each++)
    if (seating->is_here[each] && (seat == SK_NO_SEAT || each == seat))
      add_device (self, sk_seat_get_device (seating, each));
  rebuild (self);
}
