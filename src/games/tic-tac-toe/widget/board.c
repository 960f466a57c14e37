/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/tic-tac-toe/widget/board.h"

#include "playfield/compat.h"
#include "playfield/keyboard.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

#define SMALLEST_SIZE 150
#define CENTRE_CELL 4

struct _SkTicTacToeBoard
{
  SkCanvas parent_instance;

  GtkWidget *cells[SK_TIC_TAC_TOE_CELLS];
  /* The cell that has the focus, or had it last. */
  int cursor;
  gboolean shows_cursor;
  SkTicTacToePosition position;
  gboolean is_open;
  SkColor x_color;

  SkTicTacToePicture *picture;
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE (SkTicTacToeBoard, sk_tic_tac_toe_board, SK_TYPE_CANVAS)

const char *
sk_tic_tac_toe_get_cell_title (int cell)
{
  static const char *const titles[SK_TIC_TAC_TOE_CELLS] = {
    N_ ("Top left"),    N_ ("Top middle"),    N_ ("Top right"),
    N_ ("Middle left"), N_ ("Centre"),        N_ ("Middle right"),
    N_ ("Bottom left"), N_ ("Bottom middle"), N_ ("Bottom right"),
  };

  return _ (titles[cell]);
}

static int
find_cell (SkTicTacToeBoard *self, GtkStateFlags flags)
{
  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    if ((gtk_widget_get_state_flags (self->cells[cell]) & flags) == flags)
      return cell;
  return SK_NO_CELL;
}

static void
sk_tic_tac_toe_board_draw (SkCanvas *canvas, SkDrawing *drawing)
{
  SkTicTacToeBoard *self = SK_TIC_TAC_TOE_BOARD (canvas);
  int hovered = find_cell (self, GTK_STATE_FLAG_PRELIGHT);
  SkTicTacToeLayout layout = {
    .width = sk_drawing_get_width (drawing),
    .height = sk_drawing_get_height (drawing),
    .look = sk_tic_tac_toe_look_new (self->x_color,
                                     adw_style_manager_get_dark (adw_style_manager_get_default ())),
    .preview_cell = SK_NO_CELL,
    .focus_cell = self->shows_cursor ? find_cell (self, GTK_STATE_FLAG_FOCUSED) : SK_NO_CELL,
  };

  if (self->is_open)
    layout.preview_cell = self->shows_cursor ? layout.focus_cell : hovered;
  sk_tic_tac_toe_layout_enter (&layout, drawing);
  sk_tic_tac_toe_picture_draw_board (self->picture, drawing, &layout);
  sk_tic_tac_toe_picture_draw_marks (self->picture, drawing, &layout);
}

static gboolean
sk_tic_tac_toe_board_advance (SkCanvas *canvas, double seconds)
{
  return sk_tic_tac_toe_picture_advance (SK_TIC_TAC_TOE_BOARD (canvas)->picture, seconds);
}

static void
pick (SkTicTacToeBoard *self, int cell)
{
  gtk_widget_grab_focus (self->cells[cell]);
  if (!self->is_open)
    return;

  if (sk_tic_tac_toe_get_empty (&self->position) & SK_CELL (cell))
    g_signal_emit (self, picked_signal, 0, cell);
  else
    {
      sk_sound_play (SK_SOUND_REFUSED, 0);
      sk_tic_tac_toe_picture_nudge (self->picture, cell);
      sk_tic_tac_toe_board_announce (self, _ ("That square is taken."));
      sk_canvas_animate (SK_CANVAS (self));
    }
}

static void
on_cell_clicked (SkTicTacToeBoard *self, GtkWidget *button)
{
  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    if (self->cells[cell] == button)
      pick (self, cell);
}

/* The cursor shows from the first key until the pointer takes over. GTK's own sign of keyboard use
 * lapses after a few seconds, which is less than a player may think. */
static void
on_cell_state_changed (SkTicTacToeBoard *self, GtkStateFlags old_flags, GtkWidget *button)
{
  GtkStateFlags gained = gtk_widget_get_state_flags (button) & ~old_flags;

  if (gained & GTK_STATE_FLAG_FOCUSED)
    self->cursor = find_cell (self, GTK_STATE_FLAG_FOCUSED);
  if (gained & GTK_STATE_FLAG_FOCUS_VISIBLE)
    self->shows_cursor = TRUE;
  else if (gained & GTK_STATE_FLAG_PRELIGHT)
    self->shows_cursor = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
move_cursor (SkTicTacToeBoard *self, int right, int down)
{
  int column = CLAMP (self->cursor % SK_TIC_TAC_TOE_SIDE + right, 0, SK_TIC_TAC_TOE_SIDE - 1);
  int row = CLAMP (self->cursor / SK_TIC_TAC_TOE_SIDE + down, 0, SK_TIC_TAC_TOE_SIDE - 1);

  gtk_widget_grab_focus (self->cells[row * SK_TIC_TAC_TOE_SIDE + column]);
}

static gboolean
on_key_pressed (SkTicTacToeBoard *self, guint key, guint code, GdkModifierType modifiers)
{
  static const int keypad_cells[] = { 6, 7, 8, 3, 4, 5, 0, 1, 2 };
  char digit = sk_keyboard_match (key, code, "123456789");
  int right = (key == GDK_KEY_Right || key == GDK_KEY_KP_Right)
              - (key == GDK_KEY_Left || key == GDK_KEY_KP_Left);
  int down =
      (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) - (key == GDK_KEY_Up || key == GDK_KEY_KP_Up);

  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return GDK_EVENT_PROPAGATE;

  if (right != 0 || down != 0)
    move_cursor (self, right, down);
  else if (key >= GDK_KEY_KP_1 && key <= GDK_KEY_KP_9)
    pick (self, keypad_cells[key - GDK_KEY_KP_1]);
  else if (digit != '\0')
    pick (self, digit - '1');
  else if (key == GDK_KEY_space || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    pick (self, self->cursor);
  else
    return GDK_EVENT_PROPAGATE;

  self->shows_cursor = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return GDK_EVENT_STOP;
}

static void
name_cells (SkTicTacToeBoard *self)
{
  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    {
      const char *title = sk_tic_tac_toe_get_cell_title (cell);
      const char *content = self->position.marks[0] & SK_CELL (cell)   ? "X"
                            : self->position.marks[1] & SK_CELL (cell) ? "O"
                                                                       : _ ("free");
      /* Translators: a square and what is on it, such as "Top left: X". */
      g_autofree char *label = g_strdup_printf (C_ ("square", "%s: %s"), title, content);

      gtk_accessible_update_property (GTK_ACCESSIBLE (self->cells[cell]),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
    }
}

static gboolean
sk_tic_tac_toe_board_grab_focus (GtkWidget *widget)
{
  SkTicTacToeBoard *self = SK_TIC_TAC_TOE_BOARD (widget);

  return gtk_widget_grab_focus (self->cells[self->cursor]);
}

/* Tab treats the board as one stop. */
static gboolean
sk_tic_tac_toe_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (gtk_widget_get_focus_child (widget) == NULL)
    return sk_tic_tac_toe_board_grab_focus (widget);
  if (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)
    return FALSE;
  return GTK_WIDGET_CLASS (sk_tic_tac_toe_board_parent_class)->focus (widget, direction);
}

static void
sk_tic_tac_toe_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SkTicTacToeBoard *self = SK_TIC_TAC_TOE_BOARD (widget);

  GTK_WIDGET_CLASS (sk_tic_tac_toe_board_parent_class)
      ->size_allocate (widget, width, height, baseline);
  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    {
      GdkRectangle area = sk_tic_tac_toe_locate (width, height, cell);

      /* GTK wants every widget measured before it is given a size. */
      gtk_widget_get_preferred_size (self->cells[cell], NULL, NULL);
      gtk_widget_size_allocate (self->cells[cell], &area, -1);
    }
}

static void
sk_tic_tac_toe_board_dispose (GObject *object)
{
  SkTicTacToeBoard *self = SK_TIC_TAC_TOE_BOARD (object);

  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    if (self->cells[cell] != NULL)
      g_signal_handlers_disconnect_by_data (self->cells[cell], self);
  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    g_clear_pointer (&self->cells[cell], gtk_widget_unparent);
  G_OBJECT_CLASS (sk_tic_tac_toe_board_parent_class)->dispose (object);
}

static void
sk_tic_tac_toe_board_finalize (GObject *object)
{
  sk_tic_tac_toe_picture_free (SK_TIC_TAC_TOE_BOARD (object)->picture);
  G_OBJECT_CLASS (sk_tic_tac_toe_board_parent_class)->finalize (object);
}

static void
sk_tic_tac_toe_board_class_init (SkTicTacToeBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_tic_tac_toe_board_dispose;
  G_OBJECT_CLASS (klass)->finalize = sk_tic_tac_toe_board_finalize;
  SK_CANVAS_CLASS (klass)->draw = sk_tic_tac_toe_board_draw;
  SK_CANVAS_CLASS (klass)->advance = sk_tic_tac_toe_board_advance;
  widget_class->grab_focus = sk_tic_tac_toe_board_grab_focus;
  widget_class->focus = sk_tic_tac_toe_board_focus;
  widget_class->size_allocate = sk_tic_tac_toe_board_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  picked_signal = g_signal_new ("picked", SK_TYPE_TIC_TAC_TOE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static GtkWidget *
create_cell (SkTicTacToeBoard *self)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "css-name", "cell", NULL);

  gtk_widget_set_parent (button, GTK_WIDGET (self));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_cell_clicked), self);
  return button;
}

static void
sk_tic_tac_toe_board_init (SkTicTacToeBoard *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->picture = sk_tic_tac_toe_picture_new ();
  self->cursor = CENTRE_CELL;
  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    self->cells[cell] = create_cell (self);
  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    g_signal_connect_swapped (self->cells[cell], "state-flags-changed",
                              G_CALLBACK (on_cell_state_changed), self);
  name_cells (self);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  gtk_widget_set_size_request (GTK_WIDGET (self), SMALLEST_SIZE, SMALLEST_SIZE);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

void
sk_tic_tac_toe_board_set_players (SkTicTacToeBoard *self, const char *x_name, const char *o_name,
                                  SkColor x_color)
{
  self->x_color = x_color;
  sk_tic_tac_toe_picture_set_color (self->picture, x_color);
  sk_tic_tac_toe_picture_set_name (self->picture, 0, x_name);
  sk_tic_tac_toe_picture_set_name (self->picture, 1, o_name);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sk_tic_tac_toe_board_show (SkTicTacToeBoard *self, const SkTicTacToePosition *position,
                           gboolean is_open, gboolean is_welcome)
{
  self->position = *position;
  self->is_open = is_open;
  name_cells (self);
  sk_tic_tac_toe_picture_show (self->picture, position, is_welcome);
  sk_canvas_animate (SK_CANVAS (self));
}

void
sk_tic_tac_toe_board_show_hint (SkTicTacToeBoard *self, int cell)
{
  sk_tic_tac_toe_picture_set_hint (self->picture, cell);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (cell == SK_NO_CELL)
    return;

  self->cursor = cell;
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (self->cells[cell]);
}

void
sk_tic_tac_toe_board_announce (SkTicTacToeBoard *self, const char *text)
{
  /* What was said earlier would be read out again when the cursor came back to that cell. */
  for (int cell = 0; cell < SK_TIC_TAC_TOE_CELLS; cell++)
    if (cell != self->cursor)
      sk_compat_set_description (GTK_WIDGET (self->cells[cell]), "");
  sk_compat_announce (self->cells[self->cursor], text);
}
