/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/armada/widget/battle-view.h"

#include "games/battleship/armada/art/chart.h"
#include "games/battleship/armada/art/fleet-card.h"
#include "games/battleship/armada/art/round-animation.h"
#include "games/battleship/armada/widget/commentary.h"

#include <adwaita.h>

#define LEAST_WIDTH 300
#define LEAST_HEIGHT 200

struct _SkBattleView
{
  SkGridView parent_instance;

  const SkSeating *seating;
  int viewer;
  SkArmadaLayout layout;
  SkRoundAnimation *salvo;
  SkSights sights;
  /* Unseen, over each card, for a screen reader. */
  GtkWidget *cards[SK_MAX_SEATS];
};

static guint shown_signal;

G_DEFINE_FINAL_TYPE (SkBattleView, sk_battle_view, SK_TYPE_GRID_VIEW)

static gboolean
is_aiming (SkBattleView *self)
{
  return self->sights.leading_seat != SK_NO_SEAT;
}

static void
draw_card (SkBattleView *self, SkDrawing *drawing, const SkArmada *armada, int seat, int place)
{
  const SkFleetCard *card = &self->layout.cards[seat];
  double end = sk_smooth_step (0.6, 1, sk_round_animation_get_depth (self->salvo, seat));
  int cell = self->viewer != SK_NO_SEAT ? self->sights.cells[self->viewer] : SK_NO_CELL;

  sk_draw_save (drawing);
  sk_draw_translate (drawing, sk_round_animation_get_shake (self->salvo, seat));
  sk_fleet_card_draw (card, drawing, armada, self->seating, seat,
                      sk_round_animation_get_sinking (self->salvo, seat));
  if (cell != SK_NO_CELL && sk_armada_find_targets (armada, self->viewer, cell) & (1U << seat))
    sk_board_draw_cursor (drawing, &card->grid, cell, FALSE);
  sk_round_animation_draw_on_card (self->salvo, drawing, seat);
  if (armada->state.winner == seat)
    sk_fleet_card_draw_winner (card, drawing);
  else if (!sk_armada_is_afloat (armada, seat))
    sk_fleet_card_draw_out (card, drawing, place, end);
  sk_draw_restore (drawing);
}

static void
draw_sights (SkBattleView *self, SkDrawing *drawing, int n_seats)
{
  const SkGrid *chart = &self->layout.chart;
  int cursor = sk_grid_view_get_cursor (SK_GRID_VIEW (self));

  if (is_aiming (self) && self->viewer != SK_NO_SEAT)
    {
      sk_board_draw_cursor (drawing, chart, cursor, TRUE);
      return;
    }
  if (!is_aiming (self) && sk_grid_view_shows_cursor (SK_GRID_VIEW (self)))
    sk_board_draw_cursor (drawing, chart, cursor, FALSE);
  for (int seat = 0; seat < n_seats; seat++)
    if (self->sights.cells[seat] != SK_NO_CELL)
      sk_armada_draw_sight (drawing, chart, seat, self->sights.cells[seat]);
}

static void
sk_battle_view_draw (SkCanvas *canvas, SkDrawing *drawing)
{
  SkBattleView *self = SK_BATTLE_VIEW (canvas);
  const SkArmada *armada = sk_round_animation_get_shown (self->salvo);
  const SkGrid *chart = &self->layout.chart;
  int places[SK_MAX_SEATS];

  if (armada->n_seats == 0)
    return;

  sk_armada_rank (armada, places);
  for (int seat = 0; seat < armada->n_seats; seat++)
    draw_card (self, drawing, armada, seat, places[seat]);

  sk_armada_draw_chart (drawing, chart, armada, self->viewer);
  if (!sk_round_animation_is_behind (self->salvo))
    sk_armada_draw_last_shots (drawing, chart, armada);
  sk_board_draw_frame (drawing, chart, is_aiming (self) ? 3 : 1.5,
                       is_aiming (self) ? SK_AMBER : 0x4d7796);
  if (armada->state.phase == SK_PHASE_PLAYING)
    draw_sights (self, drawing, armada->n_seats);
  sk_round_animation_draw (self->salvo, drawing);
}

static void
announce_shown (SkBattleView *self)
{
  const SkArmada *armada = sk_round_animation_get_shown (self->salvo);

  for (int seat = 0; seat < armada->n_seats; seat++)
    {
      g_autofree char *label = sk_armada_describe_fleet (armada, self->seating, seat);

      gtk_accessible_update_property (GTK_ACCESSIBLE (self->cards[seat]),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
    }
  g_signal_emit (self, shown_signal, 0);
}

static gboolean
sk_battle_view_advance (SkCanvas *canvas, double seconds)
{
  SkBattleView *self = SK_BATTLE_VIEW (canvas);
  const SkArmada *shown = sk_round_animation_get_shown (self->salvo);
  int n_salvos = sk_armada_count_salvos (shown);
  gboolean was_settled = sk_round_animation_is_settled (self->salvo);
  gboolean moves = sk_round_animation_advance (self->salvo, seconds);

  if (n_salvos != sk_armada_count_salvos (shown)
      || was_settled != sk_round_animation_is_settled (self->salvo))
    announce_shown (self);
  return moves;
}

static SkGrid
sk_battle_view_get_grid (SkGridView *view)
{
  return SK_BATTLE_VIEW (view)->layout.chart;
}

static void
lay_out (SkBattleView *self, int width, int height)
{
  int n_seats = self->seating != NULL ? self->seating->setup.n_seats : 0;

  self->layout =
      sk_armada_layout_new (MAX (n_seats, 1), MAX (width, LEAST_WIDTH), MAX (height, LEAST_HEIGHT));
}

static void
sk_battle_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SkBattleView *self = SK_BATTLE_VIEW (widget);

  GTK_WIDGET_CLASS (sk_battle_view_parent_class)->size_allocate (widget, width, height, baseline);
  lay_out (self, width, height);
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    {
      SkRect area = self->layout.cards[seat].area;

      /* GTK wants every widget measured before it is given a size. */
      gtk_widget_get_preferred_size (self->cards[seat], NULL, NULL);
      gtk_widget_size_allocate (self->cards[seat],
                                &(GtkAllocation){ area.x, area.y, area.width, area.height }, -1);
    }
}

static void
sk_battle_view_dispose (GObject *object)
{
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    g_clear_pointer (&SK_BATTLE_VIEW (object)->cards[seat], gtk_widget_unparent);
  G_OBJECT_CLASS (sk_battle_view_parent_class)->dispose (object);
}

static void
sk_battle_view_finalize (GObject *object)
{
  sk_round_animation_free (SK_BATTLE_VIEW (object)->salvo);
  G_OBJECT_CLASS (sk_battle_view_parent_class)->finalize (object);
}

static void
sk_battle_view_class_init (SkBattleViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sk_battle_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = sk_battle_view_finalize;
  GTK_WIDGET_CLASS (klass)->size_allocate = sk_battle_view_size_allocate;
  SK_CANVAS_CLASS (klass)->draw = sk_battle_view_draw;
  SK_CANVAS_CLASS (klass)->advance = sk_battle_view_advance;
  SK_GRID_VIEW_CLASS (klass)->get_grid = sk_battle_view_get_grid;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);

  shown_signal = g_signal_new ("shown", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
sk_battle_view_init (SkBattleView *self)
{
  self->salvo = sk_round_animation_new (&self->layout);
  lay_out (self, 0, 0);
  gtk_widget_set_size_request (GTK_WIDGET (self), LEAST_WIDTH, LEAST_HEIGHT);
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    {
      self->cards[seat] = g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                                        "can-target", FALSE, "visible", FALSE, NULL);
      gtk_widget_set_parent (self->cards[seat], GTK_WIDGET (self));
    }
}

void
sk_battle_view_begin (SkBattleView *self, const SkSeating *seating, int viewer)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->seating = seating;
  self->viewer = viewer;
  sk_round_animation_reset (self->salvo);
  lay_out (self, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    gtk_widget_set_visible (self->cards[seat], seat < seating->setup.n_seats);
  gtk_widget_queue_allocate (widget);
  gtk_widget_queue_draw (widget);
}

void
sk_battle_view_push (SkBattleView *self, const SkArmada *armada)
{
  gboolean is_awaited = (armada->state.waiting & sk_seating_get_seats_here (self->seating)) != 0;

  sk_round_animation_push (self->salvo, armada, is_awaited && !self->seating->is_replay);
  if (!sk_round_animation_is_settled (self->salvo))
    sk_canvas_animate (SK_CANVAS (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
  announce_shown (self);
}

void
sk_battle_view_set_sights (SkBattleView *self, const SkSights *sights)
{
  self->sights = *sights;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sk_battle_view_load (SkBattleView *self, int seat)
{
  sk_round_animation_load (self->salvo, seat);
  sk_canvas_animate (SK_CANVAS (self));
}

const SkArmada *
sk_battle_view_get_shown (SkBattleView *self)
{
  return sk_round_animation_get_shown (self->salvo);
}

gboolean
sk_battle_view_is_settled (SkBattleView *self)
{
  return sk_round_animation_is_settled (self->salvo);
}
