/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/widget/fleet-editor.h"

#include "games/battleship/widget/commentary.h"
#include "playfield/compat.h"
#include "playfield/gamepad/gamepads.h"
#include "playfield/keyboard.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

struct _SkFleetEditor
{
  GtkBox parent_instance;

  GtkLabel *hint;
  GtkWidget *ready_button;
  SkMap *map;

  /* Always a legal layout. A ship that is held keeps its old place here until it is put down. */
  SkFleet fleet;
  SkRandom random;
  /* The index of the ship that was touched last. */
  int selected;
  gboolean is_holding;
  gboolean is_dragging;
  SkShip held;
  /* The part of the held ship that is under the cursor. */
  int grip;
};

static guint ready_signal;

G_DEFINE_FINAL_TYPE (SkFleetEditor, sk_fleet_editor, GTK_TYPE_BOX)

static gboolean
held_fits (SkFleetEditor *self)
{
  return sk_fleet_find_obstacle (&self->fleet, &self->held, self->selected) == SK_NO_SHIP;
}

static void
name_map (SkFleetEditor *self)
{
  g_autofree char *place = NULL;
  g_autofree char *label = NULL;

  if (self->is_holding)
    {
      place = sk_commentary_describe_placement (&self->held, self->fleet.side);
      /* Translators: %s is such as "Cruiser from B4 to D4". */
      label =
          g_strdup_printf (held_fits (self) ? _ ("Holding %s") : _ ("Holding %s, blocked"), place);
    }
  else
    {
      place = sk_commentary_describe_cell (sk_map_get_board (self->map),
                                           sk_grid_view_get_cursor (SK_GRID_VIEW (self->map)));
      label = g_strdup_printf (_ ("Your fleet, %s"), place);
    }
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->map), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

static char *
compose_hint (SkFleetEditor *self)
{
  const char *take = sk_gamepads_get_label (SK_GAMEPAD_A);
  const char *turn = sk_gamepads_get_label (SK_GAMEPAD_X);

  if (self->is_holding && !held_fits (self))
    return g_strdup (self->fleet.keeps_apart ? _ ("Ships may not touch in this game.")
                                             : _ ("Ships may not overlap."));
  if (take == NULL)
    return g_strdup (
        self->is_holding
            ? _ ("Put the ship down with a click or Enter. R rotates it.")
            : _ (
                "Drag or click a ship to move it, or use the arrow keys and Enter. R rotates it."));
  /* Translators: each %s is a button of a gamepad. */
  if (self->is_holding)
    return g_strdup_printf (_ ("Put the ship down with %s. %s rotates it."), take, turn);
  return g_strdup_printf (_ ("Pick a ship up with %s. %s rotates it, and %s goes back to Ready."),
                          take, turn, sk_gamepads_get_label (SK_GAMEPAD_B));
}

static void
update_hint (SkFleetEditor *self)
{
  g_autofree char *hint = compose_hint (self);

  gtk_label_set_text (self->hint, hint);
}

static void
refresh (SkFleetEditor *self)
{
  SkFleet moored = self->fleet;
  SkBoard board;

  if (self->is_holding)
    moored.ships[self->selected].is_placed = FALSE;
  board = sk_board_new (&moored);
  sk_map_set_board (self->map, &board);
  sk_map_hold_ship (self->map, self->is_holding ? &self->held : NULL, held_fits (self));
  update_hint (self);
  name_map (self);
}

static void
announce (SkFleetEditor *self, const char *text)
{
  GtkWidget *focus = gtk_widget_get_focus_child (GTK_WIDGET (self));

  while (focus != NULL && gtk_widget_get_focus_child (focus) != NULL)
    focus = gtk_widget_get_focus_child (focus);
  sk_compat_announce (focus != NULL ? focus : GTK_WIDGET (self->map), text);
}

static char *
describe_layout (SkFleetEditor *self)
{
  g_auto (GStrv) placements = g_new0 (char *, self->fleet.n_ships + 1);

  for (int i = 0; i < self->fleet.n_ships; i++)
    placements[i] = sk_commentary_describe_placement (&self->fleet.ships[i], self->fleet.side);
  return g_strjoinv (", ", placements);
}

/* Moves the held ship so that its grip is on the cursor, or as near as the board's edge allows. */
static void
follow_cursor (SkFleetEditor *self)
{
  SkShip *ship = &self->held;
  int side = self->fleet.side;
  int cursor = sk_grid_view_get_cursor (SK_GRID_VIEW (self->map));
  int *along = ship->vertical ? &ship->y : &ship->x;

  ship->x = cursor % side;
  ship->y = cursor / side;
  *along = CLAMP (*along - self->grip, 0, side - ship->length);
}

static gboolean
pick_up (SkFleetEditor *self, int cell)
{
  int index = cell == SK_NO_CELL ? SK_NO_SHIP : sk_fleet_find_ship (&self->fleet, cell);

  if (index == SK_NO_SHIP)
    return FALSE;

  self->selected = index;
  self->held = self->fleet.ships[index];
  self->grip = cell % self->fleet.side - self->held.x + cell / self->fleet.side - self->held.y;
  self->is_holding = TRUE;
  sk_sound_play (SK_SOUND_CLICK, 0);
  refresh (self);
  return TRUE;
}

static void
let_go (SkFleetEditor *self)
{
  self->is_holding = FALSE;
  self->is_dragging = FALSE;
  refresh (self);
}

static gboolean
put_down (SkFleetEditor *self)
{
  g_autofree char *placement = sk_commentary_describe_placement (&self->held, self->fleet.side);

  if (!held_fits (self))
    {
      sk_sound_play (SK_SOUND_REFUSED, 0);
      announce (self, gtk_label_get_text (self->hint));
      return FALSE;
    }

  self->fleet.ships[self->selected] = self->held;
  sk_sound_play (SK_SOUND_PLACE, 0);
  let_go (self);
  announce (self, placement);
  return TRUE;
}

/* The ship under the cursor if there is one, else the one touched last, by its middle. */
static void
pick_up_nearest (SkFleetEditor *self)
{
  const SkShip *ship = &self->fleet.ships[self->selected];

  if (sk_fleet_find_ship (&self->fleet, sk_grid_view_get_cursor (SK_GRID_VIEW (self->map)))
      == SK_NO_SHIP)
    sk_grid_view_set_cursor (SK_GRID_VIEW (self->map),
                             sk_ship_get_cell (ship, self->fleet.side, ship->length / 2));
  pick_up (self, sk_grid_view_get_cursor (SK_GRID_VIEW (self->map)));
}

static void
rotate (SkFleetEditor *self)
{
  gboolean was_holding = self->is_holding;

  if (!was_holding)
    pick_up_nearest (self);
  self->held.vertical = !self->held.vertical;
  follow_cursor (self);
  refresh (self);
  /* A ship that has no room to turn stays in the hand, to be put somewhere else. */
  if (!was_holding && !put_down (self))
    gtk_widget_grab_focus (GTK_WIDGET (self->map));
}

/* On the way to the button the pointer may have crossed other ships, which are not meant. */
static void
on_rotate_clicked (SkFleetEditor *self)
{
  const SkShip *ship = &self->fleet.ships[self->selected];

  if (!self->is_holding)
    sk_grid_view_set_cursor (SK_GRID_VIEW (self->map),
                             sk_ship_get_cell (ship, self->fleet.side, ship->length / 2));
  rotate (self);
}

static void
shuffle (SkFleetEditor *self)
{
  g_autofree char *layout = NULL;

  sk_fleet_shuffle (&self->fleet, &self->random);
  sk_sound_play (SK_SOUND_PLACE, 0);
  let_go (self);
  layout = describe_layout (self);
  announce (self, layout);
}

static void
on_ready_clicked (SkFleetEditor *self)
{
  if (sk_fleet_editor_is_open (self) && (!self->is_holding || put_down (self)))
    g_signal_emit (self, ready_signal, 0);
}

static void
on_cursor_moved (SkFleetEditor *self)
{
  if (!sk_fleet_editor_is_open (self))
    return;

  if (self->is_holding)
    follow_cursor (self);
  refresh (self);
}

static void
on_dragged (SkFleetEditor *self, int cell)
{
  if (sk_fleet_editor_is_open (self))
    self->is_dragging = self->is_holding || pick_up (self, cell);
}

static void
on_activated (SkFleetEditor *self, int cell)
{
  if (!sk_fleet_editor_is_open (self))
    return;

  if (!self->is_holding)
    pick_up (self, cell);
  else if (!put_down (self) && self->is_dragging)
    let_go (self);
}

static void
on_secondary_click (SkFleetEditor *self)
{
  if (sk_fleet_editor_is_open (self)
      && (self->is_holding
          || sk_fleet_find_ship (&self->fleet, sk_grid_view_get_cursor (SK_GRID_VIEW (self->map)))
                 != SK_NO_SHIP))
    rotate (self);
}

static gboolean
on_key_pressed (SkFleetEditor *self, guint keyval, guint keycode, GdkModifierType state)
{
  char letter = sk_keyboard_match (keyval, keycode, "rs");

  if (!sk_fleet_editor_is_open (self) || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return GDK_EVENT_PROPAGATE;

  if (letter == 'r')
    rotate (self);
  else if (letter == 's')
    shuffle (self);
  else if (keyval == GDK_KEY_Escape && self->is_holding)
    let_go (self);
  else if (keyval == GDK_KEY_Escape && gtk_widget_is_focus (GTK_WIDGET (self->map)))
    gtk_widget_grab_focus (self->ready_button);
  else if (keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down
           && !gtk_widget_is_focus (GTK_WIDGET (self->map)))
    gtk_widget_grab_focus (GTK_WIDGET (self->map));
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
listen_to_keys (SkFleetEditor *self, GtkWidget *widget)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key_pressed), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (widget, keys);
}

static gboolean
sk_fleet_editor_grab_focus (GtkWidget *widget)
{
  SkFleetEditor *self = SK_FLEET_EDITOR (widget);

  return gtk_widget_grab_focus (self->is_holding ? GTK_WIDGET (self->map) : self->ready_button);
}

static void
sk_fleet_editor_class_init (SkFleetEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = sk_fleet_editor_grab_focus;
  ready_signal = g_signal_new ("ready", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/battleship/fleet-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, SkFleetEditor, hint);
  gtk_widget_class_bind_template_child (widget_class, SkFleetEditor, ready_button);
  gtk_widget_class_bind_template_callback (widget_class, on_rotate_clicked);
  gtk_widget_class_bind_template_callback (widget_class, shuffle);
  gtk_widget_class_bind_template_callback (widget_class, on_ready_clicked);
}

static void
sk_fleet_editor_init (SkFleetEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->random = sk_random_new (sk_random_fresh_seed ());
  listen_to_keys (self, GTK_WIDGET (self));
  g_signal_connect_object (sk_gamepads_get (), "changed", G_CALLBACK (update_hint), self,
                           G_CONNECT_SWAPPED);
}

void
sk_fleet_editor_attach (SkFleetEditor *self, SkMap *map)
{
  GtkGesture *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);

  self->map = map;
  g_signal_connect_object (map, "cursor-moved", G_CALLBACK (on_cursor_moved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (map, "dragged", G_CALLBACK (on_dragged), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (map, "activated", G_CALLBACK (on_activated), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (click, "pressed", G_CALLBACK (on_secondary_click), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (map), GTK_EVENT_CONTROLLER (click));
  listen_to_keys (self, GTK_WIDGET (map));
}

void
sk_fleet_editor_open (SkFleetEditor *self, const SkFleet *fleet)
{
  g_autofree char *layout = NULL;
  g_autofree char *description = NULL;

  self->fleet = *fleet;
  self->selected = 0;
  if (!sk_fleet_shuffle (&self->fleet, &self->random))
    return;

  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  let_go (self);
  sk_grid_view_set_cursor (SK_GRID_VIEW (self->map),
                           sk_ship_get_cell (&self->fleet.ships[0], fleet->side, 0));
  layout = describe_layout (self);
  /* Translators: %s lists the ships and where they lie. */
  description =
      g_strdup_printf (_ ("Your fleet is laid out: %s. To change it, use the arrow keys."), layout);
  sk_compat_set_description (GTK_WIDGET (self->ready_button), description);
  sk_compat_set_description (GTK_WIDGET (self->map), gtk_label_get_text (self->hint));
}

void
sk_fleet_editor_close (SkFleetEditor *self)
{
  if (!sk_fleet_editor_is_open (self))
    return;

  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  gtk_accessible_reset_property (GTK_ACCESSIBLE (self->ready_button),
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
  sk_map_hold_ship (self->map, NULL, FALSE);
}

gboolean
sk_fleet_editor_is_open (SkFleetEditor *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self));
}

const SkFleet *
sk_fleet_editor_get_fleet (SkFleetEditor *self)
{
  return &self->fleet;
}
