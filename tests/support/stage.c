/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/stage.h"

#include "support/frames.h"

typedef struct
{
  int seat;
  JsonObject *message;
} Letter;

static void
letter_free (Letter *letter)
{
  json_object_unref (letter->message);
  g_free (letter);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Letter, letter_free)

void
stage_init_tests (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);
  adw_init ();
}

/* A real host never answers from inside the call, so neither does the stage. */
static void
on_send (Stage *self, int seat, JsonObject *message)
{
  Letter *letter = g_new (Letter, 1);

  *letter = (Letter){ seat, json_object_ref (message) };
  g_queue_push_tail (&self->outbox, letter);
}

static void
on_finished (Stage *self)
{
  self->finished = TRUE;
}

Stage *
stage_new (const SkGameUi *ui, const SkSetup *setup, int width, int height)
{
  static const char *const names[SK_MAX_SEATS] = { "Ada", "Bo",  "Cy",  "Di",
                                                   "Ed",  "Flo", "Gus", "Hal" };
  Stage *self = g_new0 (Stage, 1);

  self->seating = (SkSeating){ .setup = *setup, .is_local = TRUE };
  for (int seat = 0; seat < setup->n_seats; seat++)
    {
      self->seating.names[seat] = g_strdup (names[seat]);
      self->seating.is_here[seat] = setup->levels[seat] == SK_LEVEL_HUMAN;
    }

  self->playfield = g_object_new (ui->get_playfield_type (), NULL);
  g_signal_connect_swapped (self->playfield, "send", G_CALLBACK (on_send), self);
  g_signal_connect_swapped (self->playfield, "finished", G_CALLBACK (on_finished), self);

  self->window = g_object_new (ADW_TYPE_WINDOW, "content", self->playfield, NULL);
  gtk_window_set_default_size (self->window, width, height);
  gtk_window_present (self->window);
  stage_await_frame (self);
  return self;
}

void
stage_free (Stage *self)
{
  g_object_add_weak_pointer (G_OBJECT (self->playfield), (gpointer *) &self->playfield);
  gtk_window_destroy (self->window);
  while (self->playfield != NULL && g_main_context_iteration (NULL, FALSE))
    ;
  g_assert_null (self->playfield);

  g_queue_clear_full (&self->outbox, (GDestroyNotify) letter_free);
  g_clear_pointer (&self->referee, sk_referee_free);
  sk_seating_clear (&self->seating);
  g_free (self);
}

void
stage_show_views (Stage *self)
{
  for (int seat = SK_NO_SEAT; seat < self->seating.setup.n_seats; seat++)
    if (seat == SK_NO_SEAT ? sk_seating_count_here (&self->seating) == 0
                           : self->seating.is_here[seat])
      {
        g_autoptr (JsonObject) view = sk_referee_view (self->referee, seat);

        sk_playfield_show_view (self->playfield, seat, view);
      }
}

static void
show_views_and_answers (Stage *self)
{
  do
    stage_show_views (self);
  while (sk_referee_play_computer (self->referee));
}

void
stage_begin (Stage *self)
{
  g_clear_pointer (&self->referee, sk_referee_free);
  self->referee = sk_referee_new (&self->seating.setup);
  self->finished = FALSE;
  sk_playfield_begin (self->playfield, &self->seating);
  gtk_widget_grab_focus (GTK_WIDGET (self->playfield));
  show_views_and_answers (self);
}

static void
deliver_letter (Stage *self, const Letter *letter)
{
  if (sk_json_is_type (letter->message, "pause"))
    {
      sk_referee_ask_pause (self->referee, letter->seat,
                            sk_json_get_boolean (letter->message, "paused", TRUE));
      stage_show_views (self);
    }
  else if (!sk_referee_move (self->referee, letter->seat, letter->message, NULL))
    {
      self->n_refusals++;
      sk_playfield_refused (self->playfield, letter->seat);
    }
  else if (!sk_referee_is_buttons (self->referee, letter->message))
    show_views_and_answers (self);
}

void
stage_deliver (Stage *self)
{
  while (!g_queue_is_empty (&self->outbox))
    {
      g_autoptr (Letter) letter = g_queue_pop_head (&self->outbox);

      deliver_letter (self, letter);
    }
}

void
stage_tick (Stage *self, int n_ticks)
{
  stage_deliver (self);
  for (int i = 0; i < n_ticks && sk_referee_is_ticking (self->referee); i++)
    {
      sk_referee_tick (self->referee);
      stage_show_views (self);
    }
}

static void
on_painted (gboolean *painted)
{
  *painted = TRUE;
}

void
stage_await_frame (Stage *self)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self->window));
  gboolean painted = FALSE;
  gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (on_painted), &painted);

  gtk_widget_queue_draw (GTK_WIDGET (self->window));
  while (!painted)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (clock, handler);
}

static gboolean
is_complete (GtkWidget *window)
{
  SkCanvas *canvas;

  for (int i = 0; (canvas = frames_find_canvas (window, i)) != NULL; i++)
    if (!sk_canvas_is_complete (canvas))
      return FALSE;
  return TRUE;
}

cairo_surface_t *
stage_take_picture (Stage *self)
{
  GtkWidget *window = GTK_WIDGET (self->window);
  g_autoptr (GdkPaintable) paintable = NULL;
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  cairo_surface_t *picture;
  cairo_t *cr;

  do
    stage_await_frame (self);
  while (!is_complete (window));
  paintable = gtk_widget_paintable_new (window);
  gdk_paintable_snapshot (paintable, snapshot, gtk_widget_get_width (window),
                          gtk_widget_get_height (window));
  node = gtk_snapshot_free_to_node (snapshot);
  g_assert_nonnull (node);

  picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, gtk_widget_get_width (window),
                                        gtk_widget_get_height (window));
  cr = cairo_create (picture);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  return picture;
}

void
stage_await_finish (Stage *self)
{
  while (!self->finished)
    g_main_context_iteration (NULL, TRUE);
}
