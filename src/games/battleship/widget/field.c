/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/battleship/widget/field.h"

#include "core/text.h"
#include "games/battleship/widget/boards-view.h"
#include "games/battleship/widget/commentary.h"
#include "games/battleship/widget/narration.h"
#include "games/battleship/widget/pass-device-page.h"
#include "games/battleship/widget/past-fleets.h"
#include "games/battleship/widget/review-page.h"
#include "games/battleship/widget/view-queue.h"
#include "playfield/compat.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

/* Milliseconds more to take in a shot, when the device is passed on after it. */
#define LINGER_BEFORE_PASS_PAGE 700

struct _SkBattleshipField
{
  SkPlayfield parent_instance;

  GtkStack *stack;
  GtkLabel *headline;
  GtkLabel *news;
  SkBoardsView *boards_view;
  SkPassDevicePage *pass_page;
  SkReviewPage *review_page;

  SkViewQueue *view_queue;
  /* The seat whose fleet is on the screen, or SK_NO_SEAT for a spectator. */
  int viewer;
  gboolean is_passing;
  /* By seat, a spectator's first. Input and speech follow these; the picture follows the queue. */
  SkBattleshipView latest[2];
  int cursors[2];
  gboolean awaits_answer;
  /* Cells that were chosen before the computer's answer was in. */
  GQueue orders;
  /* The cells picked so far for the next salvo. */
  SkSalvo aimed;
  /* A bit for each seat that has moved at this window in this match, as none does in a replay. */
  guint movers;
};

G_DEFINE_FINAL_TYPE (SkBattleshipField, sk_battleship_field, SK_TYPE_PLAYFIELD)

static const SkSeating *
get_seating (SkBattleshipField *self)
{
  return sk_playfield_get_seating (SK_PLAYFIELD (self));
}

static gboolean
is_shared (SkBattleshipField *self)
{
  return sk_seating_count_here (get_seating (self)) > 1;
}

static gboolean
faces_computer (SkBattleshipField *self)
{
  return self->viewer != SK_NO_SEAT
         && get_seating (self)->setup.levels[1 - self->viewer] != SK_LEVEL_HUMAN;
}

/* NULL before the first view. */
static const SkBattleshipView *
get_latest (SkBattleshipField *self)
{
  const SkBattleshipView *view = &self->latest[MAX (self->viewer, 0)];

  return view->boards[0].fleet.side > 0 ? view : NULL;
}

static SkSide
get_side (SkBattleshipField *self, int seat)
{
  return seat == MAX (self->viewer, 0) ? SK_SIDE_OWN : SK_SIDE_TARGET;
}

static SkMap *
get_map (SkBattleshipField *self, int seat)
{
  return sk_boards_view_get_map (self->boards_view, get_side (self, seat));
}

static SkMap *
get_target_map (SkBattleshipField *self)
{
  return sk_boards_view_get_map (self->boards_view, SK_SIDE_TARGET);
}

static SkFleetEditor *
get_editor (SkBattleshipField *self)
{
  return sk_boards_view_get_editor (self->boards_view);
}

static gboolean
sk_battleship_field_grab_focus (GtkWidget *widget)
{
  SkBattleshipField *self = SK_BATTLESHIP_FIELD (widget);

  if (self->is_passing)
    return gtk_widget_grab_focus (GTK_WIDGET (self->pass_page));
  if (gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->review_page))
    return gtk_widget_grab_focus (GTK_WIDGET (self->review_page));
  if (sk_fleet_editor_is_open (get_editor (self)))
    return gtk_widget_grab_focus (GTK_WIDGET (get_editor (self)));
  return gtk_widget_grab_focus (GTK_WIDGET (get_target_map (self)));
}

static void
name_maps (SkBattleshipField *self)
{
  const SkBattleshipView *view = get_latest (self);

  for (int seat = 0; seat < 2 && view != NULL && !self->is_passing; seat++)
    if (seat != self->viewer || !sk_fleet_editor_is_open (get_editor (self)))
      sk_narration_name_map (get_map (self, seat), view, get_seating (self), self->viewer, seat);
}

static SkMapStyle
choose_style (SkBattleshipField *self, const SkBattleshipView *view, int seat)
{
  if (view->phase == SK_PHASE_PLACING)
    return seat == self->viewer ? SK_MAP_QUIET : SK_MAP_DIMMED;
  if (view->phase == SK_PHASE_OVER || view->turn == seat)
    return SK_MAP_QUIET;
  return view->turn == self->viewer ? SK_MAP_AIMING : SK_MAP_THREATENED;
}

/* What the hard computer may know of the viewer. A daily challenge is the same for everyone. */
static SkHabits
recall_habits (SkBattleshipField *self, int side)
{
  const SkSeating *seating = get_seating (self);

  if (self->viewer == SK_NO_SEAT || seating->setup.levels[1 - self->viewer] != SK_LEVEL_HARD
      || seating->day != 0)
    return (SkHabits){ .side = side };
  return sk_past_fleets_load (seating->names[self->viewer], side);
}

static char *
describe_state (SkBattleshipField *self, const SkBattleshipView *view)
{
  int n_left;

  if (!view->is_salvo || view->phase != SK_PHASE_PLAYING || view->turn != self->viewer)
    return sk_commentary_describe_state (view, get_seating (self), self->viewer);

  n_left = MAX (sk_battleship_view_count_due (view, self->viewer) - self->aimed.n_shots, 1);
  return sk_text_format (
      ngettext ("Your turn, %s: aim %d shot", "Your turn, %s: aim %d shots", n_left),
      get_seating (self)->names[self->viewer], n_left);
}

static char *
describe_news (SkBattleshipField *self, const SkBattleshipView *view)
{
  int n_known = sk_fleet_editor_is_open (get_editor (self))
                    ? recall_habits (self, view->boards[0].fleet.side).n_fleets
                    : 0;

  if (n_known == 0)
    return sk_commentary_describe_news (view, get_seating (self), self->viewer);
  return g_strdup_printf (ngettext ("The computer remembers %d past fleet of yours.",
                                    "The computer remembers %d past fleets of yours.", n_known),
                          n_known);
}

static void
show_status (SkBattleshipField *self, const SkBattleshipView *view)
{
  g_autofree char *state = describe_state (self, view);
  g_autofree char *news = describe_news (self, view);

  gtk_label_set_text (self->headline, state);
  gtk_label_set_text (self->news, news);
  if (self->viewer != SK_NO_SEAT && (view->turn == self->viewer || view->winner == self->viewer))
    gtk_widget_add_css_class (GTK_WIDGET (self->headline), "yours");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self->headline), "yours");
}

static void
show_side (SkBattleshipField *self, const SkBattleshipView *view, int seat)
{
  const char *name = get_seating (self)->names[seat];
  /* Translators: %s is the player's own name. */
  g_autofree char *own_name = sk_text_format (_ ("%s (you)"), name);

  sk_boards_view_show (self->boards_view, get_side (self, seat),
                       seat == self->viewer ? own_name : name, &view->boards[seat]);
  sk_map_set_style (get_map (self, seat), choose_style (self, view, seat));
}

static void
on_show (SkBattleshipField *self, int struck_seat)
{
  const SkBattleshipView *view = sk_view_queue_get_view (self->view_queue);
  SkFleetEditor *editor = get_editor (self);
  gboolean is_placing = view->phase == SK_PHASE_PLACING && self->viewer != SK_NO_SEAT
                        && !view->boards[self->viewer].is_ready;
  gboolean changes = is_placing != sk_fleet_editor_is_open (editor);
  gboolean moves_focus = changes && sk_playfield_may_move_focus (SK_PLAYFIELD (self));

  if (changes && is_placing)
    sk_fleet_editor_open (editor, &view->boards[self->viewer].fleet);
  else if (changes)
    {
      sk_fleet_editor_close (editor);
      sk_boards_view_set_active (self->boards_view, SK_SIDE_TARGET);
    }

  for (int seat = 0; seat < 2; seat++)
    show_side (self, view, seat);
  if (struck_seat != SK_NO_SEAT)
    sk_map_strike (get_map (self, struck_seat));
  show_status (self, view);
  name_maps (self);
  if (moves_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_launch (SkBattleshipField *self, int seat, const SkSalvo *salvo)
{
  if (self->viewer == SK_NO_SEAT)
    sk_boards_view_set_active (self->boards_view, get_side (self, seat));
  sk_map_flash_gun (get_map (self, 1 - seat));
  sk_map_launch (get_map (self, seat), salvo);
}

static void
clear_screen (SkBattleshipField *self)
{
  sk_view_queue_reset (self->view_queue, is_shared (self) ? LINGER_BEFORE_PASS_PAGE : 0);
  sk_boards_view_reset (self->boards_view);
  sk_boards_view_set_active (self->boards_view, SK_SIDE_TARGET);
  gtk_label_set_text (self->headline, "");
  gtk_label_set_text (self->news, "");
  g_queue_clear (&self->orders);
  self->aimed.n_shots = 0;
  self->awaits_answer = FALSE;
}

static void
set_passing (SkBattleshipField *self, gboolean is_passing)
{
  gboolean moves_focus = sk_playfield_may_move_focus (SK_PLAYFIELD (self));

  self->is_passing = is_passing;
  gtk_stack_set_visible_child_name (self->stack, is_passing ? "pass-device" : "battle");
  if (moves_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
hand_over (SkBattleshipField *self, int seat, const char *news)
{
  const SkSeating *seating = get_seating (self);

  self->cursors[1 - seat] = sk_grid_view_get_cursor (SK_GRID_VIEW (get_target_map (self)));
  self->viewer = seat;
  sk_pass_device_page_show (self->pass_page, seating->names[seat], seating->names[1 - seat], news);
  set_passing (self, TRUE);
  clear_screen (self);
}

static void
present (SkBattleshipField *self, const SkBattleshipView *view)
{
  sk_view_queue_push (self->view_queue, view);
  name_maps (self);
  if (!self->is_passing)
    sk_narration_tell (self->boards_view, view, get_seating (self), self->viewer);
}

static void
end_passing (SkBattleshipField *self)
{
  const SkBattleshipView *view = get_latest (self);

  if (!self->is_passing)
    return;

  set_passing (self, FALSE);
  if (view == NULL)
    return;

  present (self, view);
  sk_grid_view_set_cursor (SK_GRID_VIEW (get_target_map (self)), self->cursors[self->viewer]);
  sk_map_strike (get_map (self, self->viewer));
}

static void
on_settled (SkBattleshipField *self)
{
  const SkBattleshipView *view = sk_view_queue_get_view (self->view_queue);
  g_autofree char *shot = NULL;

  if (view == NULL)
    return;

  if (view->phase == SK_PHASE_OVER)
    sk_playfield_finish (SK_PLAYFIELD (self));
  else if (is_shared (self) && view->boards[self->viewer].is_ready && view->turn != self->viewer)
    {
      shot = sk_commentary_describe_shot (view, get_seating (self), self->viewer);
      hand_over (self, 1 - self->viewer, shot);
    }
}

static void
send_move (SkBattleshipField *self, JsonObject *move)
{
  self->awaits_answer = TRUE;
  self->movers |= 1U << self->viewer;
  sk_playfield_send (SK_PLAYFIELD (self), self->viewer, move);
}

static void
on_ready (SkBattleshipField *self)
{
  const SkFleet *fleet = sk_fleet_editor_get_fleet (get_editor (self));
  SkHabits habits = recall_habits (self, fleet->side);
  g_autoptr (JsonObject) move = sk_fleet_to_move (fleet);

  sk_habits_write (&habits, move);
  if (!self->awaits_answer)
    send_move (self, move);
}

static void
object_to (SkBattleshipField *self, const char *text)
{
  sk_sound_play (SK_SOUND_REFUSED, 0);
  gtk_label_set_text (self->news, text);
  sk_narration_announce (self->boards_view, text);
}

static void
fire (SkBattleshipField *self, const SkBoard *target, int cell)
{
  g_autoptr (JsonObject) move = sk_board_aim (target, cell);
  g_autoptr (GError) error = NULL;

  if (sk_board_read_shot (target, move, &error) != SK_NO_CELL)
    {
      sk_view_queue_hurry (self->view_queue);
      send_move (self, move);
    }
  /* A double click, whose first shell is still in the air, is no mistake. */
  else if (cell != target->last_shot
           || sk_board_look_alike (target, sk_map_get_board (get_target_map (self))))
    object_to (self, _ (error->message));
}

/* Squares may have been picked ahead of the turn, and since then been fired at, or ships lost. */
static void
fire_salvo_if_full (SkBattleshipField *self, const SkBattleshipView *view)
{
  const SkBoard *target = &view->boards[1 - self->viewer];
  int n_due = sk_battleship_view_count_due (view, self->viewer);
  g_autoptr (JsonObject) move = NULL;

  for (int cell = 0; cell < sk_board_count_cells (target); cell++)
    if (sk_board_is_shot (target, cell) || view->phase != SK_PHASE_PLAYING)
      sk_salvo_remove_cell (&self->aimed, cell);

  if (view->turn == self->viewer && !self->awaits_answer && self->aimed.n_shots >= n_due)
    {
      self->aimed.n_shots = n_due;
      move = sk_salvo_to_move (&self->aimed, target);
      self->aimed.n_shots = 0;
      sk_view_queue_hurry (self->view_queue);
      send_move (self, move);
    }
  sk_map_set_sights (get_target_map (self), &self->aimed);
}

static void
toggle_aim (SkBattleshipField *self, const SkBattleshipView *view, int cell)
{
  g_autofree char *name = sk_commentary_name_cell (view->boards[0].fleet.side, cell);
  g_autofree char *speech = NULL;

  if (sk_board_is_shot (&view->boards[1 - self->viewer], cell))
    {
      object_to (self, _ ("You have already fired at that square."));
      return;
    }

  if (!sk_salvo_remove_cell (&self->aimed, cell)
      && self->aimed.n_shots < sk_battleship_view_count_due (view, self->viewer))
    self->aimed.cells[self->aimed.n_shots++] = cell;
  speech = g_strdup_printf (
      sk_salvo_has_cell (&self->aimed, cell) ? _ ("Aiming at %s") : _ ("Not aiming at %s"), name);
  sk_sound_play (SK_SOUND_CLICK, 0);
  sk_narration_announce (self->boards_view, speech);
  show_status (self, sk_view_queue_get_view (self->view_queue));
  fire_salvo_if_full (self, view);
}

static void
carry_out_orders (SkBattleshipField *self)
{
  const SkBattleshipView *view = get_latest (self);

  if (self->aimed.n_shots > 0)
    fire_salvo_if_full (self, view);
  while (!g_queue_is_empty (&self->orders) && !self->awaits_answer
         && view->phase == SK_PHASE_PLAYING && view->turn == self->viewer)
    fire (self, &view->boards[1 - self->viewer],
          GPOINTER_TO_INT (g_queue_pop_head (&self->orders)));
}

static void
on_target_activated (SkBattleshipField *self, int cell)
{
  const SkBattleshipView *view = get_latest (self);

  if (cell == SK_NO_CELL || view == NULL || self->viewer == SK_NO_SEAT || self->is_passing)
    return;

  if (view->phase == SK_PHASE_PLACING)
    object_to (self, _ ("Both fleets must be placed before the first shot."));
  else if (view->phase == SK_PHASE_OVER || (is_shared (self) && view->turn != self->viewer))
    sk_view_queue_hurry (self->view_queue);
  else if (!faces_computer (self) && (view->turn != self->viewer || self->awaits_answer))
    object_to (self, _ ("It is not your turn."));
  else if (view->is_salvo)
    toggle_aim (self, view, cell);
  else
    {
      if (g_queue_find (&self->orders, GINT_TO_POINTER (cell)) == NULL)
        g_queue_push_tail (&self->orders, GINT_TO_POINTER (cell));
      carry_out_orders (self);
    }
}

static void
sk_battleship_field_begin (SkPlayfield *playfield)
{
  SkBattleshipField *self = SK_BATTLESHIP_FIELD (playfield);

  memset (self->latest, 0, sizeof self->latest);
  memset (self->cursors, 0, sizeof self->cursors);
  self->movers = 0;
  sk_review_page_clear (self->review_page);
  self->viewer = sk_seating_get_own_seat (get_seating (self));
  clear_screen (self);
  if (is_shared (self))
    hand_over (self, 0, NULL);
  else
    set_passing (self, FALSE);
}

/* Only once, and only if the game was played until a fleet sank. */
static void
remember_fleet (SkBattleshipField *self, const SkBattleshipView *view, int seat)
{
  if (seat == SK_NO_SEAT || (self->movers & 1U << seat) == 0 || view->winner == SK_NO_SEAT
      || sk_fleet_count_afloat (&view->boards[1 - view->winner].fleet) > 0)
    return;

  self->movers &= ~(1U << seat);
  sk_past_fleets_add (get_seating (self)->names[seat], &view->boards[seat]);
}

static void
sk_battleship_field_show_view (SkPlayfield *playfield, int seat, JsonObject *json)
{
  SkBattleshipField *self = SK_BATTLESHIP_FIELD (playfield);
  SkBattleshipView view;

  if (!sk_battleship_view_read (&view, seat, json) || (seat != self->viewer && !is_shared (self)))
    return;

  self->latest[MAX (seat, 0)] = view;
  remember_fleet (self, &view, seat);
  if (seat != self->viewer)
    return;

  self->awaits_answer = FALSE;
  if (!self->is_passing)
    present (self, &view);
  else if (view.phase == SK_PHASE_OVER)
    end_passing (self);
  carry_out_orders (self);
}

static void
sk_battleship_field_refused (SkPlayfield *playfield, int seat)
{
  SkBattleshipField *self = SK_BATTLESHIP_FIELD (playfield);

  self->awaits_answer = FALSE;
  g_queue_clear (&self->orders);
}

static char *
sk_battleship_field_describe_result (SkPlayfield *playfield)
{
  SkBattleshipField *self = SK_BATTLESHIP_FIELD (playfield);
  const SkBattleshipView *view = get_latest (self);
  int seat = self->viewer;

  if (view != NULL && (seat == SK_NO_SEAT || is_shared (self)))
    seat = view->winner;
  if (view == NULL || seat == SK_NO_SEAT)
    return NULL;
  return sk_commentary_describe_accuracy (view, get_seating (self), seat);
}

static gboolean
sk_battleship_field_can_review (SkPlayfield *playfield)
{
  const SkBattleshipView *view = get_latest (SK_BATTLESHIP_FIELD (playfield));

  return view != NULL && sk_review_page_can_show (view);
}

static void
sk_battleship_field_review (SkPlayfield *playfield)
{
  SkBattleshipField *self = SK_BATTLESHIP_FIELD (playfield);

  sk_review_page_show (self->review_page, get_latest (self), get_seating (self),
                       MAX (self->viewer, 0));
  gtk_stack_set_visible_child_name (self->stack, "review");
}

static void
end_review (SkBattleshipField *self)
{
  gtk_stack_set_visible_child_name (self->stack, "battle");
  sk_review_page_clear (self->review_page);
  sk_playfield_end_review (SK_PLAYFIELD (self));
}

static void
sk_battleship_field_dispose (GObject *object)
{
  SkBattleshipField *self = SK_BATTLESHIP_FIELD (object);

  g_clear_object (&self->view_queue);
  g_queue_clear (&self->orders);
  G_OBJECT_CLASS (sk_battleship_field_parent_class)->dispose (object);
}

static void
sk_battleship_field_class_init (SkBattleshipFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SkPlayfieldClass *playfield_class = SK_PLAYFIELD_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_battleship_field_dispose;
  widget_class->focus = sk_compat_focus_child;
  widget_class->grab_focus = sk_battleship_field_grab_focus;
  playfield_class->begin = sk_battleship_field_begin;
  playfield_class->show_view = sk_battleship_field_show_view;
  playfield_class->refused = sk_battleship_field_refused;
  playfield_class->describe_result = sk_battleship_field_describe_result;
  playfield_class->can_review = sk_battleship_field_can_review;
  playfield_class->review = sk_battleship_field_review;

  g_type_ensure (SK_TYPE_PASS_DEVICE_PAGE);
  g_type_ensure (SK_TYPE_BOARDS_VIEW);
  g_type_ensure (SK_TYPE_REVIEW_PAGE);
  sk_compat_add_style_sheet ("/games/skirmish/battleship/style.css");
  gtk_widget_class_set_template_from_resource (widget_class, "/games/skirmish/battleship/field.ui");
  gtk_widget_class_bind_template_child (widget_class, SkBattleshipField, stack);
  gtk_widget_class_bind_template_child (widget_class, SkBattleshipField, headline);
  gtk_widget_class_bind_template_child (widget_class, SkBattleshipField, news);
  gtk_widget_class_bind_template_child (widget_class, SkBattleshipField, boards_view);
  gtk_widget_class_bind_template_child (widget_class, SkBattleshipField, pass_page);
  gtk_widget_class_bind_template_child (widget_class, SkBattleshipField, review_page);
  gtk_widget_class_bind_template_callback (widget_class, end_passing);
  gtk_widget_class_bind_template_callback (widget_class, end_review);
}

static void
sk_battleship_field_init (SkBattleshipField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->viewer = SK_NO_SEAT;

  self->view_queue = g_object_new (SK_TYPE_VIEW_QUEUE, NULL);
  g_signal_connect_swapped (self->view_queue, "launch", G_CALLBACK (on_launch), self);
  g_signal_connect_swapped (self->view_queue, "show", G_CALLBACK (on_show), self);
  g_signal_connect_swapped (self->view_queue, "settled", G_CALLBACK (on_settled), self);

  g_signal_connect_swapped (get_editor (self), "ready", G_CALLBACK (on_ready), self);
  g_signal_connect_swapped (get_target_map (self), "activated", G_CALLBACK (on_target_activated),
                            self);
  for (SkSide side = 0; side < SK_N_SIDES; side++)
    g_signal_connect_swapped (sk_boards_view_get_map (self->boards_view, side), "cursor-moved",
                              G_CALLBACK (name_maps), self);
}
