/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/armada/widget/field.h"

#include "core/text.h"
#include "games/battleship/armada/view.h"
#include "games/battleship/armada/widget/battle-view.h"
#include "games/battleship/armada/widget/commentary.h"
#include "games/battleship/widget/fleet-editor.h"
#include "games/battleship/widget/pass-device-page.h"
#include "playfield/compat.h"
#include "playfield/input/devices.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

#define FIRST_CURSOR 44

struct _SkArmadaField
{
  SkPlayfield parent_instance;

  GtkLabel *headline;
  GtkLabel *news;
  GtkStack *stack;
  GtkWidget *placing_page;
  SkMap *map;
  SkFleetEditor *editor;
  SkPassDevicePage *pass_page;
  SkBattleView *battle_view;
  SkDeviceWatcher *devices;

  /* The one player here. Where several share the screen it shows no ship, and this is SK_NO_SEAT.
   */
  int viewer;
  /* Input follows the latest view; the news follows the picture, and was last about @told. */
  SkArmada latest;
  SkArmada told;
  /* The seat whose fleet is being placed, or is about to be. */
  int placer;
  gboolean hides_at_random;
  /* A bit for each seat whose move the host has not yet answered. */
  guint unanswered;
  int cursors[SK_MAX_SEATS];
  /* The viewer's in this round, which no view has. */
  int pick;
};

G_DEFINE_FINAL_TYPE (SkArmadaField, sk_armada_field, SK_TYPE_PLAYFIELD)

static const SkSeating *
get_seating (SkArmadaField *self)
{
  return sk_playfield_get_seating (SK_PLAYFIELD (self));
}

/* A bit for each seat at this window that is yet to move in @phase. */
static guint
get_awaited (SkArmadaField *self, SkPhase phase)
{
  if (self->latest.state.phase != phase || get_seating (self)->is_replay)
    return 0;
  return self->latest.state.waiting & sk_seating_get_seats_here (get_seating (self));
}

/* The pointer, and any device that is nobody's, serve the players here one after another. */
static int
get_leading_seat (SkArmadaField *self)
{
  return g_bit_nth_lsf (get_awaited (self, SK_PHASE_PLAYING), -1);
}

static void
send_move (SkArmadaField *self, int seat, JsonObject *move)
{
  self->unanswered |= 1U << seat;
  sk_playfield_send (SK_PLAYFIELD (self), seat, move);
}

static gboolean
sk_armada_field_grab_focus (GtkWidget *widget)
{
  SkArmadaField *self = SK_ARMADA_FIELD (widget);
  GtkWidget *page = gtk_stack_get_visible_child (self->stack);

  return gtk_widget_grab_focus (page == self->placing_page ? GTK_WIDGET (self->editor) : page);
}

static void
show_page (SkArmadaField *self, gpointer page)
{
  gboolean moves_focus = sk_playfield_may_move_focus (SK_PLAYFIELD (self));

  gtk_stack_set_visible_child (self->stack, page);
  if (page != self->placing_page)
    {
      sk_fleet_editor_close (self->editor);
      sk_map_reset (self->map);
    }
  if (moves_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* Words */

static void
show_headline (SkArmadaField *self)
{
  const SkArmada *shown = sk_battle_view_get_shown (self->battle_view);
  gboolean is_aiming = get_leading_seat (self) != SK_NO_SEAT;
  const SkArmada *armada = is_aiming ? &self->latest : shown;
  gboolean has_won = self->viewer != SK_NO_SEAT && armada->state.winner == self->viewer;
  g_autofree char *text =
      self->placer != SK_NO_SEAT
          ? sk_text_format (_ ("Place your fleet, %s"), get_seating (self)->names[self->placer])
          : sk_armada_describe_state (armada, get_seating (self), self->viewer);

  gtk_label_set_text (self->headline, text);
  if (is_aiming || has_won)
    gtk_widget_add_css_class (GTK_WIDGET (self->headline), "yours");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self->headline), "yours");
}

static void
tell (SkArmadaField *self, const char *news)
{
  g_autofree char *spoken = g_strjoin (" ", news, gtk_label_get_text (self->headline), NULL);

  gtk_label_set_text (self->news, news);
  sk_compat_announce (GTK_WIDGET (self->battle_view), g_strstrip (spoken));
}

static void
on_shown (SkArmadaField *self)
{
  const SkArmada *shown = sk_battle_view_get_shown (self->battle_view);
  int n_salvos = sk_armada_count_salvos (shown);
  int n_told = sk_armada_count_salvos (&self->told);

  show_headline (self);
  if (n_salvos == 0 && (self->told.n_seats == 0 || shown->state.phase != self->told.state.phase))
    tell (self, _ ("A shot strikes its square in every rival’s waters."));
  else if (n_salvos == n_told + 1 && shown->n_seats == self->told.n_seats)
    {
      g_autofree char *news =
          sk_armada_describe_salvo (&self->told, shown, get_seating (self), self->viewer);

      tell (self, news);
    }
  else if (n_salvos != n_told)
    tell (self, "");

  /* While shells come down, the picture runs ahead of its round. */
  if (n_salvos != n_told || n_salvos == 0)
    self->told = *shown;
  if (shown->state.phase == SK_PHASE_OVER && sk_battle_view_is_settled (self->battle_view))
    sk_playfield_finish (SK_PLAYFIELD (self));
}

/* Placing */

static void
open_editor (SkArmadaField *self)
{
  SkFleet fleet = sk_fleet_new_standard (SK_ARMADA_SIDE);

  if (self->placer == SK_NO_SEAT)
    return;

  sk_fleet_editor_open (self->editor, &fleet);
  show_page (self, self->placing_page);
}

static void
on_ready (SkArmadaField *self)
{
  g_autoptr (JsonObject) move = sk_fleet_to_move (sk_fleet_editor_get_fleet (self->editor));

  if (self->placer != SK_NO_SEAT && !(self->unanswered & (1U << self->placer)))
    send_move (self, self->placer, move);
}

static void
hide_at_random (SkArmadaField *self)
{
  SkRandom random = sk_random_new (sk_random_fresh_seed ());
  SkFleet fleet = sk_fleet_new_standard (SK_ARMADA_SIDE);
  g_autoptr (JsonObject) move = NULL;

  self->hides_at_random = TRUE;
  if (self->placer == SK_NO_SEAT || self->unanswered & (1U << self->placer))
    return;

  sk_fleet_shuffle (&fleet, &random);
  move = sk_fleet_to_move (&fleet);
  send_move (self, self->placer, move);
}

static void
call_next_placer (SkArmadaField *self)
{
  int placer = g_bit_nth_lsf (get_awaited (self, SK_PHASE_PLACING), -1);

  if (placer == self->placer)
    return;

  self->placer = placer;
  if (placer == SK_NO_SEAT)
    show_page (self, self->battle_view);
  else if (self->viewer != SK_NO_SEAT)
    open_editor (self);
  else if (self->hides_at_random)
    hide_at_random (self);
  else
    {
      sk_pass_device_page_show (self->pass_page, get_seating (self)->names[placer], NULL,
                                _ ("Remember your fleet: the screen will not show it again."));
      show_page (self, self->pass_page);
    }
}

/* Aiming */

static void
show_sights (SkArmadaField *self)
{
  guint aiming = get_awaited (self, SK_PHASE_PLAYING);
  SkSights sights = { .leading_seat = get_leading_seat (self) };
  SkGridView *grid = SK_GRID_VIEW (self->battle_view);
  g_autofree char *cell = NULL;

  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    sights.cells[seat] = aiming & (1U << seat) ? self->cursors[seat] : SK_NO_CELL;
  if (self->viewer != SK_NO_SEAT && aiming == 0)
    sights.cells[self->viewer] = self->pick;
  sk_battle_view_set_sights (self->battle_view, &sights);
  if (sights.leading_seat != SK_NO_SEAT)
    sk_grid_view_set_cursor (grid, self->cursors[sights.leading_seat]);

  cell = sk_armada_describe_cell (&self->latest, get_seating (self), self->viewer,
                                  sk_grid_view_get_cursor (grid));
  gtk_accessible_update_property (GTK_ACCESSIBLE (grid), GTK_ACCESSIBLE_PROPERTY_LABEL, cell, -1);
}

static void
on_cursor_moved (SkArmadaField *self)
{
  int seat = self->viewer != SK_NO_SEAT ? self->viewer : get_leading_seat (self);

  if (seat != SK_NO_SEAT)
    self->cursors[seat] = sk_grid_view_get_cursor (SK_GRID_VIEW (self->battle_view));
  show_sights (self);
}

static void
object_to (SkArmadaField *self, int seat, const char *fault)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (seat != self->viewer)
    sk_text_append (text, "", get_seating (self)->names[seat]);
  sk_text_append (text, " · ", fault);
  sk_sound_play (SK_SOUND_REFUSED, 0);
  gtk_label_set_text (self->news, text->str);
  sk_compat_announce (GTK_WIDGET (self->battle_view), text->str);
}

static void
fire (SkArmadaField *self, int seat, int cell)
{
  g_autoptr (JsonObject) move = sk_board_aim (&self->latest.seats[seat].board, cell);

  if (self->unanswered & (1U << seat))
    return;

  if (sk_armada_find_targets (&self->latest, seat, cell) != 0)
    {
      /* If the time runs out just now, this must not count for the next round. */
      json_object_set_int_member (move, "round", sk_armada_get_round (&self->latest));
      if (seat == self->viewer)
        self->pick = cell;
      sk_battle_view_load (self->battle_view, seat);
      send_move (self, seat, move);
    }
  /* A double click, whose first shell is still in the air, is no mistake. */
  else if (cell != sk_armada_get_last_shot (&self->latest, seat))
    object_to (self, seat, _ ("There is nothing left to hit on that square."));
  else if (sk_battle_view_is_settled (self->battle_view))
    object_to (self, seat, _ ("You have already fired at that square."));
}

static void
on_activated (SkArmadaField *self, int cell)
{
  int seat = get_leading_seat (self);

  if (cell == SK_NO_CELL)
    return;

  if (seat != SK_NO_SEAT)
    fire (self, seat, cell);
  else if (self->pick != SK_NO_CELL && cell != self->pick)
    object_to (self, self->viewer, _ ("You have already fired in this round."));
}

/* Where several play, each moves a sight of their own, all at once. */
static gboolean
on_device_pressed (SkArmadaField *self, const SkDevice *device, SkButtons button)
{
  int seat = sk_seating_find_seat (get_seating (self), *device);
  SkGrid grid = { .side = SK_ARMADA_SIDE };
  int columns = !!(button & SK_BUTTON_RIGHT) - !!(button & SK_BUTTON_LEFT);
  int rows = !!(button & SK_BUTTON_DOWN) - !!(button & SK_BUTTON_UP);

  if (seat == SK_NO_SEAT || self->viewer != SK_NO_SEAT
      || self->latest.state.phase != SK_PHASE_PLAYING
      || !gtk_widget_is_focus (GTK_WIDGET (self->battle_view)))
    return FALSE;

  if (get_awaited (self, SK_PHASE_PLAYING) & (1U << seat))
    {
      self->cursors[seat] = sk_grid_step (&grid, self->cursors[seat], columns, rows);
      show_sights (self);
      if (button & SK_BUTTON_FIRE)
        fire (self, seat, self->cursors[seat]);
    }
  return TRUE;
}

/* The playfield */

static void
sk_armada_field_begin (SkPlayfield *playfield)
{
  SkArmadaField *self = SK_ARMADA_FIELD (playfield);
  const SkSeating *seating = get_seating (self);
  gboolean is_shared = sk_seating_count_here (seating) > 1;

  self->viewer = is_shared ? SK_NO_SEAT : sk_seating_get_own_seat (seating);
  self->latest = self->told = (SkArmada){ 0 };
  self->placer = SK_NO_SEAT;
  self->hides_at_random = FALSE;
  self->unanswered = 0;
  self->pick = SK_NO_CELL;
  /* Around the middle, so that no sight hides another. */
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    self->cursors[seat] = is_shared ? 31 + seat % 4 * 2 + seat / 4 * 30 : FIRST_CURSOR;

  sk_battle_view_begin (self->battle_view, seating, self->viewer);
  gtk_label_set_text (self->headline, "");
  gtk_label_set_text (self->news, "");
  show_page (self, self->battle_view);
  show_sights (self);
}

static void
sk_armada_field_reseat (SkPlayfield *playfield)
{
  gtk_widget_queue_draw (GTK_WIDGET (SK_ARMADA_FIELD (playfield)->battle_view));
}

/* The views of several seats differ only in their secrets, so one seat's serve for all. */
static void
sk_armada_field_show_view (SkPlayfield *playfield, int seat, JsonObject *view)
{
  SkArmadaField *self = SK_ARMADA_FIELD (playfield);
  const SkSeating *seating = get_seating (self);
  SkArmada armada;

  if (seat != sk_seating_get_own_seat (seating)
      || !sk_armada_view_read (&armada, self->viewer, view)
      || armada.n_seats != seating->setup.n_seats)
    return;

  if (sk_armada_count_salvos (&armada) != sk_armada_count_salvos (&self->latest))
    self->pick = SK_NO_CELL;
  self->latest = armada;
  self->unanswered = 0;
  call_next_placer (self);
  sk_battle_view_push (self->battle_view, &armada);
  show_sights (self);
}

static void
sk_armada_field_refused (SkPlayfield *playfield, int seat)
{
  SK_ARMADA_FIELD (playfield)->unanswered = 0;
}

static void
sk_armada_field_dispose (GObject *object)
{
  g_clear_object (&SK_ARMADA_FIELD (object)->devices);
  G_OBJECT_CLASS (sk_armada_field_parent_class)->dispose (object);
}

static void
sk_armada_field_class_init (SkArmadaFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SkPlayfieldClass *playfield_class = SK_PLAYFIELD_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_armada_field_dispose;
  widget_class->focus = sk_compat_focus_child;
  widget_class->grab_focus = sk_armada_field_grab_focus;
  playfield_class->begin = sk_armada_field_begin;
  playfield_class->reseat = sk_armada_field_reseat;
  playfield_class->show_view = sk_armada_field_show_view;
  playfield_class->refused = sk_armada_field_refused;

  g_type_ensure (SK_TYPE_BATTLE_VIEW);
  g_type_ensure (SK_TYPE_FLEET_EDITOR);
  g_type_ensure (SK_TYPE_MAP);
  g_type_ensure (SK_TYPE_PASS_DEVICE_PAGE);
  sk_compat_add_style_sheet ("/games/skirmish/battleship/style.css");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/battleship/armada-field.ui");
  gtk_widget_class_bind_template_child (widget_class, SkArmadaField, headline);
  gtk_widget_class_bind_template_child (widget_class, SkArmadaField, news);
  gtk_widget_class_bind_template_child (widget_class, SkArmadaField, stack);
  gtk_widget_class_bind_template_child (widget_class, SkArmadaField, placing_page);
  gtk_widget_class_bind_template_child (widget_class, SkArmadaField, map);
  gtk_widget_class_bind_template_child (widget_class, SkArmadaField, editor);
  gtk_widget_class_bind_template_child (widget_class, SkArmadaField, pass_page);
  gtk_widget_class_bind_template_child (widget_class, SkArmadaField, battle_view);
  gtk_widget_class_bind_template_callback (widget_class, on_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_cursor_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_ready);
  gtk_widget_class_bind_template_callback (widget_class, open_editor);
  gtk_widget_class_bind_template_callback (widget_class, hide_at_random);
}

static void
sk_armada_field_init (SkArmadaField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->viewer = SK_NO_SEAT;
  self->placer = SK_NO_SEAT;
  self->pick = SK_NO_CELL;
  sk_fleet_editor_attach (self->editor, self->map);
  sk_pass_device_page_offer_skip (self->pass_page);

  self->devices = sk_device_watcher_new (GTK_WIDGET (self));
  g_signal_connect_swapped (self->devices, "pressed", G_CALLBACK (on_device_pressed), self);
}
