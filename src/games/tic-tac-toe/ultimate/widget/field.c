/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/ultimate/widget/field.h"

#include "core/text.h"
#include "games/tic-tac-toe/ultimate/view.h"
#include "games/tic-tac-toe/ultimate/widget/board.h"
#include "games/tic-tac-toe/widget/aid-buttons.h"
#include "games/tic-tac-toe/widget/board.h"
#include "games/tic-tac-toe/widget/prompt.h"
#include "games/tic-tac-toe/widget/table.h"
#include "playfield/compat.h"
#include "playfield/sound/hush.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

/* A computer answers sooner than a mark is drawn, and before one can see where it was sent. */
#define MILLISECONDS_FOR_A_MOVE 600
#define MILLISECONDS_FOR_THE_END 1500

struct _SkUltimateField
{
  SkPlayfield parent_instance;

  GtkLabel *title_label;
  GtkLabel *detail_label;
  SkUltimateBoard *board;
  SkAidButtons *aid_buttons;

  SkUltimate shown;
  /* While the timer runs, a computer's answer waits here. */
  SkUltimate latest;
  SkAidsView aids;
  guint timer;
  gboolean has_moved;
};

G_DEFINE_FINAL_TYPE (SkUltimateField, sk_ultimate_field, SK_TYPE_PLAYFIELD)

static const SkSeating *
get_seating (SkUltimateField *self)
{
  return sk_playfield_get_seating (SK_PLAYFIELD (self));
}

/* SK_NO_SEAT unless exactly one plays here. */
static int
get_own_seat (SkUltimateField *self)
{
  const SkSeating *seating = get_seating (self);

  return sk_seating_count_here (seating) == 1 ? sk_seating_get_own_seat (seating) : SK_NO_SEAT;
}

static gboolean
is_open (SkUltimateField *self)
{
  int turn = self->shown.large.state.turn;

  return turn != SK_NO_SEAT && get_seating (self)->is_here[turn] && !self->has_moved
         && !get_seating (self)->is_replay;
}

static char *
write_hint (int square)
{
  g_autofree char *name = sk_ultimate_name_square (square);

  return sk_tic_tac_toe_write_hint (name);
}

static char *
write_detail (SkUltimateField *self)
{
  const SkUltimate *position = &self->shown;
  const char *mark = position->large.state.turn == 0 ? "X" : "O";
  char *const *names = get_seating (self)->names;

  if (position->large.state.turn == SK_NO_SEAT)
    return sk_text_format (_ ("%s is X, and %s is O"), names[0], names[1]);
  if (self->aids.hint != SK_NO_CELL)
    return write_hint (self->aids.hint);
  if (position->next == SK_ANY_BOARD)
    /* Translators: %s is X or O. */
    return g_strdup_printf (_ ("%s may play in any open board"), mark);
  /* Translators: X or O, and a small board such as "Top left". */
  return g_strdup_printf (_ ("%s must play in the lit board: %s"), mark,
                          sk_tic_tac_toe_get_cell_title (position->next));
}

static void
update_buttons (SkUltimateField *self)
{
  sk_aid_buttons_show (self->aid_buttons, &self->aids,
                       get_own_seat (self) != SK_NO_SEAT && !get_seating (self)->is_replay,
                       is_open (self));
}

static void
update (SkUltimateField *self)
{
  const SkTicTacToePosition *large = &self->shown.large;
  SkTicTacToeModel model = {
    large->state.phase == SK_PHASE_OVER ? SK_TIC_TAC_TOE_GAME_OVER : SK_TIC_TAC_TOE_PLAYING,
    .own_seat = get_own_seat (self),
    .position = *large,
  };
  g_autofree char *title = sk_tic_tac_toe_write_title (&model, get_seating (self)->names);
  g_autofree char *detail = write_detail (self);

  gtk_label_set_text (self->title_label, title);
  gtk_label_set_text (self->detail_label, detail);
  sk_ultimate_board_show (self->board, &self->shown, is_open (self),
                          model.own_seat == SK_NO_SEAT || model.own_seat == large->state.winner);
  sk_ultimate_board_show_hint (self->board, self->aids.hint);
  update_buttons (self);
}

static void
report_move (SkUltimateField *self, int seat, gboolean wins_board)
{
  int square = self->shown.last;
  g_autofree char *name = sk_ultimate_name_square (square);
  g_autofree char *move = sk_text_format (_ ("%s: %s played %s."), name,
                                          get_seating (self)->names[seat], seat == 0 ? "X" : "O");
  g_autofree char *text = g_strjoin ("\n", move, wins_board ? _ ("That wins the board.") : "",
                                     gtk_label_get_text (self->title_label),
                                     gtk_label_get_text (self->detail_label), NULL);

  sk_sound_play (seat == 0 ? SK_SOUND_MARK_X : SK_SOUND_MARK_O,
                 square % SK_ULTIMATE_SIDE / (SK_ULTIMATE_SIDE - 1.0) - 0.5);
  if (wins_board)
    sk_sound_play (SK_SOUND_REWARD, 0);
  sk_compat_announce (GTK_WIDGET (self->board), text);
}

static void
report_undo (SkUltimateField *self)
{
  g_autofree char *text =
      g_strjoin ("\n", _ ("Move taken back."), gtk_label_get_text (self->detail_label), NULL);

  sk_sound_play (SK_SOUND_WHOOSH, 0);
  sk_compat_announce (GTK_WIDGET (self->board), text);
}

static void on_time_up (gpointer data);

static void
show_latest (SkUltimateField *self)
{
  SkUltimate before = self->shown;
  const SkUltimate *shown = &self->shown;
  int mover = before.large.state.turn;
  gboolean is_move = mover != SK_NO_SEAT && self->latest.last != SK_NO_CELL
                     && self->latest.last != before.last
                     && sk_ultimate_get_owner (&self->latest, self->latest.last) == mover;
  gboolean is_over = self->latest.large.state.phase == SK_PHASE_OVER;

  self->shown = self->latest;
  update (self);
  if (is_move)
    report_move (self, mover, shown->large.marks[mover] != before.large.marks[mover]);
  else if (before.last != SK_NO_CELL && sk_ultimate_get_owner (shown, before.last) == SK_NO_SEAT)
    report_undo (self);
  else if (self->aids.hint != SK_NO_CELL)
    sk_compat_announce (GTK_WIDGET (self->board), gtk_label_get_text (self->detail_label));

  g_clear_handle_id (&self->timer, g_source_remove);
  if (is_move && sk_paint_wants_motion ())
    self->timer = sk_hush_add_timeout (is_over ? MILLISECONDS_FOR_THE_END : MILLISECONDS_FOR_A_MOVE,
                                       on_time_up, self);
  else if (is_over)
    sk_playfield_finish (SK_PLAYFIELD (self));
}

static void
on_time_up (gpointer data)
{
  SkUltimateField *self = data;

  self->timer = 0;
  if (self->latest.last != self->shown.last || self->latest.large.state.phase == SK_PHASE_OVER)
    show_latest (self);
}

static void
send_move (SkUltimateField *self, JsonObject *move)
{
  self->has_moved = TRUE;
  update_buttons (self);
  sk_playfield_send (SK_PLAYFIELD (self), self->shown.large.state.turn, move);
}

static void
on_aid_asked (SkUltimateField *self, JsonObject *move)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  send_move (self, move);
}

static void
on_activated (SkUltimateField *self, int square)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) move = NULL;

  if (square == SK_NO_CELL || !is_open (self))
    return;

  if (!sk_ultimate_check (&self->shown, square, &error))
    {
      sk_sound_play (SK_SOUND_REFUSED, 0);
      sk_ultimate_board_point_out (self->board);
      gtk_label_set_text (self->detail_label, _ (error->message));
      sk_compat_announce (GTK_WIDGET (self->board), _ (error->message));
      return;
    }

  move = sk_ultimate_new_move (square);
  send_move (self, move);
}

static void
sk_ultimate_field_reseat (SkPlayfield *playfield)
{
  SkUltimateField *self = SK_ULTIMATE_FIELD (playfield);

  sk_ultimate_board_set_names (self->board, get_seating (self)->names);
  update (self);
}

static void
sk_ultimate_field_begin (SkPlayfield *playfield)
{
  SkUltimateField *self = SK_ULTIMATE_FIELD (playfield);

  g_clear_handle_id (&self->timer, g_source_remove);
  self->shown = self->latest = sk_ultimate_new ();
  self->aids = SK_NO_AIDS;
  /* Nobody may move before the first view. */
  self->has_moved = TRUE;
  sk_ultimate_field_reseat (playfield);
}

static void
sk_ultimate_field_show_view (SkPlayfield *playfield, int seat, JsonObject *view)
{
  SkUltimateField *self = SK_ULTIMATE_FIELD (playfield);
  const SkSeating *seating = get_seating (self);
  int mover = self->shown.large.state.turn;
  gboolean is_behind = self->latest.last != self->shown.last;

  if (seat != sk_seating_get_own_seat (seating) || !sk_ultimate_read_view (&self->latest, view))
    return;

  self->aids = sk_aids_read (view, SK_ULTIMATE_SIDE);
  self->has_moved = FALSE;
  if (self->timer == 0 || is_behind
      || (mover != SK_NO_SEAT && seating->setup.levels[mover] == SK_LEVEL_HUMAN))
    show_latest (self);
}

static void
sk_ultimate_field_refused (SkPlayfield *playfield, int seat)
{
  SkUltimateField *self = SK_ULTIMATE_FIELD (playfield);

  self->has_moved = FALSE;
  update_buttons (self);
}

static gboolean
sk_ultimate_field_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SK_ULTIMATE_FIELD (widget)->board));
}

static void
sk_ultimate_field_dispose (GObject *object)
{
  g_clear_handle_id (&SK_ULTIMATE_FIELD (object)->timer, g_source_remove);
  G_OBJECT_CLASS (sk_ultimate_field_parent_class)->dispose (object);
}

static void
sk_ultimate_field_class_init (SkUltimateFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SkPlayfieldClass *playfield_class = SK_PLAYFIELD_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_ultimate_field_dispose;
  widget_class->focus = sk_compat_focus_child;
  widget_class->grab_focus = sk_ultimate_field_grab_focus;
  playfield_class->begin = sk_ultimate_field_begin;
  playfield_class->reseat = sk_ultimate_field_reseat;
  playfield_class->show_view = sk_ultimate_field_show_view;
  playfield_class->refused = sk_ultimate_field_refused;

  g_type_ensure (SK_TYPE_AID_BUTTONS);
  g_type_ensure (SK_TYPE_TIC_TAC_TOE_TABLE);
  g_type_ensure (SK_TYPE_ULTIMATE_BOARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/tic-tac-toe/ultimate-field.ui");
  gtk_widget_class_bind_template_child (widget_class, SkUltimateField, title_label);
  gtk_widget_class_bind_template_child (widget_class, SkUltimateField, detail_label);
  gtk_widget_class_bind_template_child (widget_class, SkUltimateField, board);
  gtk_widget_class_bind_template_child (widget_class, SkUltimateField, aid_buttons);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_aid_asked);
}

static void
sk_ultimate_field_init (SkUltimateField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sk_aid_buttons_listen (self->aid_buttons, GTK_WIDGET (self));
  self->aids = SK_NO_AIDS;
  self->shown = self->latest = sk_ultimate_new ();
}
