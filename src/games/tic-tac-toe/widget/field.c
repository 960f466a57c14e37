/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/widget/field.h"

#include "core/text.h"
#include "games/tic-tac-toe/view.h"
#include "games/tic-tac-toe/widget/aid-buttons.h"
#include "games/tic-tac-toe/widget/board.h"
#include "games/tic-tac-toe/widget/form.h"
#include "games/tic-tac-toe/widget/prompt.h"
#include "games/tic-tac-toe/widget/table.h"
#include "playfield/compat.h"
#include "playfield/sound/hush.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>
#include <string.h>

/* The host answers for the computer at once, which would look like no thought at all. */
#define THINKING_MILLISECONDS 620
#define ENDING_MILLISECONDS                                                                        \
  ((guint) (1000 * (SK_TIC_TAC_TOE_MARK_SECONDS + SK_TIC_TAC_TOE_LINE_SECONDS)))

struct _SkTicTacToeField
{
  SkPlayfield parent_instance;

  GtkLabel *title_label;
  GtkLabel *detail_label;
  GtkLabel *clock_label;
  SkTicTacToeBoard *board;
  GtkWidget *again_button;
  SkAidButtons *aid_buttons;
  GtkWidget *bar;
  GtkLabel *wins_label;
  GtkLabel *losses_label;
  GtkLabel *draws_label;
  GtkWidget *reset_button;

  SkTicTacToeModel model;
  /* Those of the newest view, even while its position is held back. */
  SkAidsView aids;
  /* The form started the match: one person against the computer, with nobody else waiting. */
  gboolean is_solo;
  /* Of X and O, as the board shows them. */
  char *names[2];
  SkColor x_color;
  /* A move is on its way to the host, so a second click is not meant as another. */
  gboolean has_moved;
  /* The computer's answer, while it is held back. */
  SkTicTacToePosition answer;
  guint answer_timer;
  guint ending_timer;
  guint clock_timer;
};

/* It outlives the widget, because it counts from the start of the app. */
static SkTicTacToeTally tally;

G_DEFINE_FINAL_TYPE (SkTicTacToeField, sk_tic_tac_toe_field, SK_TYPE_PLAYFIELD)

static const SkSeating *
get_seating (SkTicTacToeField *self)
{
  return sk_playfield_get_seating (SK_PLAYFIELD (self));
}

static gboolean
update_clock (gpointer data)
{
  SkTicTacToeField *self = data;
  gint64 milliseconds =
      sk_tic_tac_toe_model_get_time (&self->model, g_get_monotonic_time ()) / 1000;
  int seconds = (int) (milliseconds / 1000);
  g_autofree char *text = sk_text_format_time (seconds);

  gtk_label_set_text (self->clock_label, text);
  g_clear_handle_id (&self->clock_timer, g_source_remove);
  if (self->model.state == SK_TIC_TAC_TOE_PLAYING)
    self->clock_timer = g_timeout_add (1000 - milliseconds % 1000, update_clock, self);
  return G_SOURCE_REMOVE;
}

static void
show_count (GtkLabel *label, int count)
{
  g_autofree char *text = g_strdup_printf ("%d", count);

  gtk_label_set_text (label, text);
}

static void
update_board (SkTicTacToeField *self)
{
  const SkTicTacToeModel *model = &self->model;
  const SkSeating *seating = get_seating (self);
  const SkGameState *state = &model->position.state;
  gboolean is_open = state->turn != SK_NO_SEAT && seating->is_here[state->turn] && !self->has_moved;

  sk_tic_tac_toe_board_set_players (self->board, self->names[0], self->names[1], self->x_color);
  sk_tic_tac_toe_board_show (self->board, &model->position, is_open,
                             model->own_seat == SK_NO_SEAT || model->own_seat == state->winner);
  sk_aid_buttons_show (self->aid_buttons, &self->aids, model->own_seat != SK_NO_SEAT, is_open);
}

static char *
write_solo_detail (SkTicTacToeField *self)
{
  g_autofree char *detail =
      sk_tic_tac_toe_write_solo_detail (&self->model, get_seating (self)->setup.levels[1]);
  gboolean tells_of_help = self->aids.is_helped && self->model.state == SK_TIC_TAC_TOE_GAME_OVER;

  return g_strjoin (" · ", detail, tells_of_help ? _ ("With help") : NULL, NULL);
}

static char *
write_detail (SkTicTacToeField *self)
{
  if (self->aids.hint != SK_NO_CELL)
    return sk_tic_tac_toe_write_hint (sk_tic_tac_toe_get_cell_title (self->aids.hint));
  if (self->is_solo)
    return write_solo_detail (self);
  return sk_tic_tac_toe_write_detail (&self->model, self->names);
}

/* Sets every widget from the model. */
static void
update (SkTicTacToeField *self)
{
  const SkTicTacToeModel *model = &self->model;
  g_autofree char *title = sk_tic_tac_toe_write_title (model, self->names);
  g_autofree char *detail = write_detail (self);
  gboolean offers_again =
      self->is_solo && self->ending_timer == 0 && model->state == SK_TIC_TAC_TOE_GAME_OVER;

  gtk_label_set_text (self->title_label, title);
  gtk_label_set_text (self->detail_label, detail);
  update_clock (self);
  update_board (self);

  show_count (self->wins_label, model->tally->wins);
  show_count (self->losses_label, model->tally->losses);
  show_count (self->draws_label, model->tally->draws);
  /* Where no result is ours to count, the window's own help is enough. */
  gtk_widget_set_visible (self->bar, model->own_seat != SK_NO_SEAT);
  gtk_widget_set_visible (self->reset_button, self->is_solo);
  gtk_widget_set_visible (self->again_button, offers_again);
  /* Play Again lies over them, and the board must keep its size. */
  gtk_widget_set_opacity (GTK_WIDGET (self->aid_buttons), offers_again ? 0 : 1);
}

static char *
describe_state (SkTicTacToeField *self)
{
  g_autofree char *title = sk_tic_tac_toe_write_title (&self->model, self->names);
  g_autofree char *detail = write_detail (self);

  return g_strjoin ("\n", title, detail, NULL);
}

static gboolean
has_focus_within (GtkWidget *widget)
{
  return gtk_widget_get_focus_child (widget) != NULL;
}

static void
offer_to_play_again (SkTicTacToeField *self)
{
  g_autofree char *result = describe_state (self);

  sk_sound_play (self->model.position.state.winner == 0 ? SK_SOUND_VICTORY : SK_SOUND_DEFEAT, 0);
  sk_compat_set_description (GTK_WIDGET (self->again_button), result);
  if (has_focus_within (GTK_WIDGET (self->board)))
    gtk_widget_grab_focus (self->again_button);
}

static gboolean
on_ending_shown (gpointer data)
{
  SkTicTacToeField *self = data;

  self->ending_timer = 0;
  update (self);
  if (self->is_solo)
    offer_to_play_again (self);
  else
    sk_playfield_finish (SK_PLAYFIELD (self));
  return G_SOURCE_REMOVE;
}

/* Lets the ear know what has changed since @was_empty were the free cells, and what comes next. */
static void
report_move (SkTicTacToeField *self, SkCells was_empty)
{
  SkCells empty = sk_tic_tac_toe_get_empty (&self->model.position);
  SkCells added = was_empty & ~empty;
  g_autofree char *state = describe_state (self);
  g_autoptr (GString) text = g_string_new (NULL);

  if (__builtin_popcount (added) == 1)
    {
      int cell = g_bit_nth_lsf (added, -1);
      int seat = self->model.position.marks[0] & added ? 0 : 1;
      /* Translators: a square, the player who marked it, and X or O. */
      g_autofree char *move =
          sk_text_format (_ ("%s: %s played %s."), sk_tic_tac_toe_get_cell_title (cell),
                          self->names[seat], seat == 0 ? "X" : "O");

      sk_sound_play (seat == 0 ? SK_SOUND_MARK_X : SK_SOUND_MARK_O,
                     sk_tic_tac_toe_get_center (cell).x / 2);
      g_string_append_printf (text, "%s\n", move);
    }
  else if (empty & ~was_empty)
    {
      sk_sound_play (SK_SOUND_WHOOSH, 0);
      g_string_append_printf (text, "%s\n", _ ("Move taken back."));
    }
  g_string_append (text, state);
  sk_tic_tac_toe_board_announce (self->board, text->str);
}

static void
show_position (SkTicTacToeField *self, const SkTicTacToePosition *position)
{
  SkCells was_empty = sk_tic_tac_toe_get_empty (&self->model.position);
  gboolean is_news = sk_tic_tac_toe_model_advance (&self->model, position, g_get_monotonic_time ());

  if (is_news && self->model.state == SK_TIC_TAC_TOE_GAME_OVER)
    self->ending_timer =
        g_timeout_add (sk_paint_wants_motion () ? ENDING_MILLISECONDS : 0, on_ending_shown, self);
  /* Even an old view may mean that a move was lost with the link, and must be made again. */
  self->has_moved = FALSE;
  update (self);
  sk_tic_tac_toe_board_show_hint (self->board, self->aids.hint);
  if (is_news || self->aids.hint != SK_NO_CELL)
    report_move (self, was_empty);
}

static void
on_answer_due (gpointer data)
{
  SkTicTacToeField *self = data;

  self->answer_timer = 0;
  show_position (self, &self->answer);
}

static gboolean
is_computers_answer (SkTicTacToeField *self, const SkTicTacToePosition *position)
{
  const SkTicTacToePosition *shown = &self->model.position;
  int seat = shown->state.turn;

  return seat != SK_NO_SEAT && get_seating (self)->setup.levels[seat] != SK_LEVEL_HUMAN
         && position->marks[seat] != shown->marks[seat];
}

static void
stop_timers (SkTicTacToeField *self)
{
  g_clear_handle_id (&self->answer_timer, g_source_remove);
  g_clear_handle_id (&self->ending_timer, g_source_remove);
  g_clear_handle_id (&self->clock_timer, g_source_remove);
}

static void
send_move (SkTicTacToeField *self, JsonObject *move)
{
  self->has_moved = TRUE;
  update_board (self);
  sk_playfield_send (SK_PLAYFIELD (self), self->model.position.state.turn, move);
}

static void
on_picked (SkTicTacToeField *self, int cell)
{
  g_autoptr (JsonObject) move = sk_tic_tac_toe_new_move (cell);

  send_move (self, move);
}

static void
on_aid_asked (SkTicTacToeField *self, JsonObject *move)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  send_move (self, move);
}

/* The buttons stay, so that the board keeps its size from one game to the next. */
static void
forget_aids (SkTicTacToeField *self)
{
  self->aids = (SkAidsView){ .are_allowed = self->aids.are_allowed, .hint = SK_NO_CELL };
  sk_tic_tac_toe_board_show_hint (self->board, SK_NO_CELL);
}

static void
clear_board (SkTicTacToeField *self)
{
  stop_timers (self);
  forget_aids (self);
  sk_tic_tac_toe_model_reset (&self->model);
  update (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_again_clicked (SkTicTacToeField *self)
{
  if (self->model.state != SK_TIC_TAC_TOE_GAME_OVER)
    return;

  clear_board (self);
  sk_sound_play (SK_SOUND_PLACE, 0);
  gtk_widget_activate_action (GTK_WIDGET (self), "match.restart", NULL);
}

static void
on_reset_clicked (SkTicTacToeField *self)
{
  clear_board (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "match.set-up", NULL);
}

static void
set_players (SkTicTacToeField *self, const char *x_name, const char *o_name, SkColor x_color)
{
  g_free (self->names[0]);
  g_free (self->names[1]);
  self->names[0] = g_strdup (x_name);
  self->names[1] = g_strdup (o_name);
  self->x_color = x_color;
}

static void
sk_tic_tac_toe_field_begin (SkPlayfield *playfield)
{
  SkTicTacToeField *self = SK_TIC_TAC_TOE_FIELD (playfield);
  const SkSeating *seating = get_seating (self);
  const SkTicTacToeChoices *choices = sk_tic_tac_toe_form_get_submitted ();
  int own_seat = sk_seating_count_here (seating) == 1 && !seating->is_replay
                     ? sk_seating_get_own_seat (seating)
                     : SK_NO_SEAT;

  self->is_solo = seating->is_local && !seating->is_in_cup && own_seat == 0
                  && seating->setup.levels[1] != SK_LEVEL_HUMAN;
  if (self->is_solo && choices != NULL)
    set_players (self, choices->name, _ ("Computer"), choices->color);
  else
    set_players (self, seating->names[0], seating->names[1], SK_TIC_TAC_TOE_DEFAULT_COLOR);

  stop_timers (self);
  forget_aids (self);
  sk_tic_tac_toe_model_begin (&self->model, own_seat, seating->elapsed * G_TIME_SPAN_MILLISECOND);
  sk_sound_prepare ();
  update (self);
}

static void
sk_tic_tac_toe_field_show_view (SkPlayfield *playfield, int seat, JsonObject *view)
{
  SkTicTacToeField *self = SK_TIC_TAC_TOE_FIELD (playfield);
  int own_seat = sk_seating_get_own_seat (get_seating (self));
  SkTicTacToePosition position;

  /* Two seats here get the same views, but one may be a move behind the other. */
  if (seat != own_seat || !sk_tic_tac_toe_read_view (&position, view))
    return;

  if (self->answer_timer != 0 && memcmp (&position, &self->answer, sizeof position) != 0)
    {
      g_source_remove (self->answer_timer);
      on_answer_due (self);
    }

  self->aids = sk_aids_read (view, SK_TIC_TAC_TOE_SIDE);
  if (!is_computers_answer (self, &position))
    show_position (self, &position);
  else if (self->answer_timer == 0)
    {
      self->answer = position;
      self->answer_timer = sk_hush_add_timeout (THINKING_MILLISECONDS, on_answer_due, self);
    }
}

static void
sk_tic_tac_toe_field_refused (SkPlayfield *playfield, int seat)
{
  SkTicTacToeField *self = SK_TIC_TAC_TOE_FIELD (playfield);

  self->has_moved = FALSE;
  update_board (self);
}

static gboolean
sk_tic_tac_toe_field_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SK_TIC_TAC_TOE_FIELD (widget)->board));
}

static void
sk_tic_tac_toe_field_dispose (GObject *object)
{
  stop_timers (SK_TIC_TAC_TOE_FIELD (object));
  G_OBJECT_CLASS (sk_tic_tac_toe_field_parent_class)->dispose (object);
}

static void
sk_tic_tac_toe_field_finalize (GObject *object)
{
  SkTicTacToeField *self = SK_TIC_TAC_TOE_FIELD (object);

  g_free (self->names[0]);
  g_free (self->names[1]);
  G_OBJECT_CLASS (sk_tic_tac_toe_field_parent_class)->finalize (object);
}

static void
bind_template (GtkWidgetClass *klass)
{
  g_type_ensure (SK_TYPE_AID_BUTTONS);
  g_type_ensure (SK_TYPE_TIC_TAC_TOE_BOARD);
  g_type_ensure (SK_TYPE_TIC_TAC_TOE_TABLE);
  gtk_widget_class_set_template_from_resource (klass, "/games/skirmish/tic-tac-toe/field.ui");
  gtk_widget_class_bind_template_child (klass, SkTicTacToeField, title_label);
  gtk_widget_class_bind_template_child (klass, SkTicTacToeField, detail_label);
  gtk_widget_class_bind_template_child (klass, SkTicTacToeField, clock_label);
  gtk_widget_class_bind_template_child (klass, SkTicTacToeField, board);
  gtk_widget_class_bind_template_child (klass, SkTicTacToeField, again_button);
  gtk_widget_class_bind_template_child (klass, SkTicTacToeField, aid_buttons);
  gtk_widget_class_bind_template_child (klass, SkTicTacToeField, bar);
  gtk_widget_class_bind_template_child (klass, SkTicTacToeField, wins_label);
  gtk_widget_class_bind_template_child (klass, SkTicTacToeField, losses_label);
  gtk_widget_class_bind_template_child (klass, SkTicTacToeField, draws_label);
  gtk_widget_class_bind_template_child (klass, SkTicTacToeField, reset_button);
  gtk_widget_class_bind_template_callback (klass, on_picked);
  gtk_widget_class_bind_template_callback (klass, on_aid_asked);
  gtk_widget_class_bind_template_callback (klass, on_again_clicked);
  gtk_widget_class_bind_template_callback (klass, on_reset_clicked);
}

static void
sk_tic_tac_toe_field_class_init (SkTicTacToeFieldClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sk_tic_tac_toe_field_dispose;
  G_OBJECT_CLASS (klass)->finalize = sk_tic_tac_toe_field_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = sk_tic_tac_toe_field_grab_focus;
  GTK_WIDGET_CLASS (klass)->focus = sk_compat_focus_child;
  SK_PLAYFIELD_CLASS (klass)->begin = sk_tic_tac_toe_field_begin;
  SK_PLAYFIELD_CLASS (klass)->show_view = sk_tic_tac_toe_field_show_view;
  SK_PLAYFIELD_CLASS (klass)->refused = sk_tic_tac_toe_field_refused;

  bind_template (GTK_WIDGET_CLASS (klass));
}

static void
sk_tic_tac_toe_field_init (SkTicTacToeField *self)
{
  self->model = sk_tic_tac_toe_model_new (&tally);
  gtk_widget_init_template (GTK_WIDGET (self));
  self->aids = SK_NO_AIDS;
  sk_aid_buttons_listen (self->aid_buttons, GTK_WIDGET (self));
  set_players (self, "", "", SK_TIC_TAC_TOE_DEFAULT_COLOR);
  update (self);
}
