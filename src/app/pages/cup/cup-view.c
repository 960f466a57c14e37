/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/cup/cup-view.h"

#include "app/pages/cup/art.h"
#include "app/pages/cup/wording.h"
#include "app/widgets/cover.h"
#include "app/widgets/parts.h"
#include "games/game-uis.h"

#include <glib/gi18n.h>

#define NARROW_WIDTH 560
#define PAGE_PADDING 32

struct _SkCupView
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkWidget *column;
  GtkBox *hero;
  GtkBox *headline;
  SkCover *cover;
  GtkLabel *kicker;
  GtkLabel *title;
  GtkLabel *status;
  AdwBin *podium;
  AdwBin *board;
  AdwBin *rounds;
  AdwBin *slots[SK_N_CUP_SLOTS];
  GtkWidget *confetti;

  SkCup *cup;
  SkCupLook look;
  gboolean has_picture;
  int width;
  /* What the rounds were made from. They may be hundreds of cards, and seldom change. */
  char *rounds_key;
  guint layout_idle;
};

G_DEFINE_FINAL_TYPE (SkCupView, sk_cup_view, ADW_TYPE_BIN)

/* Text is larger on a wide screen, which may be a projector's, unless there is a crowd to fit. */
static double
choose_scale (SkCupView *self)
{
  static const struct
  {
    const char *style;
    double scale;
    int least_room;
  } sizes[] = {
    { "huge", 1.75, 1500 }, { "larger", 1.4, 1150 }, { "large", 1.2, 880 }, { "normal", 1, 0 }
  };
  int room = self->cup->n_entrants > 8 ? self->width * 3 / 4 : self->width;
  int i = 0;

  while (room < sizes[i].least_room)
    i++;
  gtk_widget_set_css_classes (
      self->column,
      (const char *[]){ "page", "cup", self->width < NARROW_WIDTH ? "narrow" : sizes[i].style,
                        NULL });
  return sizes[i].scale;
}

static GtkWidget *
step_through (GtkWidget *widget, GtkWidget *top)
{
  if (gtk_widget_get_first_child (widget) != NULL)
    return gtk_widget_get_first_child (widget);
  while (widget != top && gtk_widget_get_next_sibling (widget) == NULL)
    widget = gtk_widget_get_parent (widget);
  return widget != top ? gtk_widget_get_next_sibling (widget) : NULL;
}

/* The keyboard stays on the button that it was on, though that is a new one. */
static void
replace_board (SkCupView *self, GtkWidget *board)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  g_autofree char *name = focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->board))
                              ? g_strdup (gtk_widget_get_name (focus))
                              : NULL;

  adw_bin_set_child (self->board, board);
  for (GtkWidget *part = board; name != NULL && part != NULL; part = step_through (part, board))
    if (g_str_equal (gtk_widget_get_name (part), name))
      gtk_widget_grab_focus (part);
}

static char *
make_rounds_key (const SkCupLook *look)
{
  const SkCup *cup = look->cup;
  GString *key = g_string_new (NULL);
  int n_rounds = cup->stage == SK_CUP_GATHERING ? sk_cup_plan_rounds (cup) : cup->n_rounds;

  g_string_printf (key, "%d %d %d %d %d %d %g", cup->id, cup->stage, cup->format, cup->round,
                   n_rounds, look->width, look->scale);
  for (int i = 0; i < cup->n_games; i++)
    {
      g_autofree char *game = sk_cup_wording_describe_game (&cup->games[i]);

      g_string_append_printf (key, "\n%s %s", sk_cup_wording_name_game (&cup->games[i]), game);
    }
  for (const SkEntrant *entrant = cup->entrants;
       cup->stage != SK_CUP_GATHERING && entrant < cup->entrants + cup->n_entrants; entrant++)
    g_string_append_printf (key, "\n%s %d", entrant->name, entrant->has_left);
  return g_string_free (key, FALSE);
}

static void
update_rounds (SkCupView *self)
{
  gboolean has_cup = self->cup->stage != SK_CUP_NONE;
  g_autofree char *key = has_cup ? make_rounds_key (&self->look) : NULL;

  if (g_strcmp0 (key, self->rounds_key) != 0)
    adw_bin_set_child (self->rounds, has_cup ? sk_cup_rounds_new (&self->look) : NULL);
  g_free (self->rounds_key);
  self->rounds_key = g_steal_pointer (&key);
}

static void
lay_out (SkCupView *self)
{
  const SkCup *cup = self->cup;
  gboolean is_narrow = self->width < NARROW_WIDTH;
  double scale = choose_scale (self);

  self->look.scale = scale;
  self->look.width = (int) (self->width / scale);
  gtk_widget_set_visible (GTK_WIDGET (self->cover), self->has_picture && !is_narrow);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->headline),
                                  is_narrow ? GTK_ORIENTATION_VERTICAL
                                            : GTK_ORIENTATION_HORIZONTAL);
  g_object_set (self->cover, "content-width", (int) (128 * scale), "content-height",
                (int) (80 * scale), NULL);
  adw_bin_set_child (self->podium,
                     cup->stage == SK_CUP_OVER ? sk_cup_podium_new (cup, scale) : NULL);
  if (self->width == 0)
    return;
  replace_board (self, cup->stage != SK_CUP_NONE ? sk_cup_board_new (&self->look) : NULL);
  update_rounds (self);
}

static void
lay_out_once (gpointer user_data)
{
  SkCupView *self = user_data;

  self->layout_idle = 0;
  lay_out (self);
}

/* Later, because this is called while the window is laid out. */
static void
on_resized (SkCupView *self, GtkAdjustment *adjustment)
{
  int width = MAX ((int) gtk_adjustment_get_page_size (adjustment) - PAGE_PADDING, 0);

  if (width != self->width && self->layout_idle == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->layout_idle = g_idle_add_once (lay_out_once, self);
  self->width = width;
}

static void
sk_cup_view_dispose (GObject *object)
{
  g_clear_handle_id (&SK_CUP_VIEW (object)->layout_idle, g_source_remove);
  G_OBJECT_CLASS (sk_cup_view_parent_class)->dispose (object);
}

static void
sk_cup_view_finalize (GObject *object)
{
  g_free (SK_CUP_VIEW (object)->cup);
  g_free (SK_CUP_VIEW (object)->rounds_key);
  G_OBJECT_CLASS (sk_cup_view_parent_class)->finalize (object);
}

static void
sk_cup_view_class_init (SkCupViewClass *klass)
{
  static const char *const slots[SK_N_CUP_SLOTS] = { "button", "tools", "notices", "footer",
                                                     "end" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_cup_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = sk_cup_view_finalize;
  g_type_ensure (SK_TYPE_COVER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/Skirmish/pages/cup/cup-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SkCupView, scroller);
  gtk_widget_class_bind_template_child (widget_class, SkCupView, column);
  gtk_widget_class_bind_template_child (widget_class, SkCupView, hero);
  gtk_widget_class_bind_template_child (widget_class, SkCupView, headline);
  gtk_widget_class_bind_template_child (widget_class, SkCupView, cover);
  gtk_widget_class_bind_template_child (widget_class, SkCupView, kicker);
  gtk_widget_class_bind_template_child (widget_class, SkCupView, title);
  gtk_widget_class_bind_template_child (widget_class, SkCupView, status);
  gtk_widget_class_bind_template_child (widget_class, SkCupView, podium);
  gtk_widget_class_bind_template_child (widget_class, SkCupView, board);
  gtk_widget_class_bind_template_child (widget_class, SkCupView, rounds);
  for (SkCupSlot slot = 0; slot < SK_N_CUP_SLOTS; slot++)
    gtk_widget_class_bind_template_child_full (widget_class, slots[slot], FALSE,
                                               G_STRUCT_OFFSET (SkCupView, slots)
                                                   + (gssize) (slot * sizeof (AdwBin *)));
}

static void
sk_cup_view_init (SkCupView *self)
{
  self->cup = g_new0 (SkCup, 1);
  self->look = (SkCupLook){ .cup = self->cup, .own = SK_NOBODY };
  gtk_widget_init_template (GTK_WIDGET (self));
  sk_cup_stage_put_behind (self->hero);
  for (SkCupSlot slot = 0; slot < SK_N_CUP_SLOTS; slot++)
    gtk_widget_set_visible (GTK_WIDGET (self->slots[slot]), FALSE);
  /* The scroller may be narrower than its contents, or a wide board would keep the window wide. */
  g_signal_connect_object (gtk_scrolled_window_get_hadjustment (self->scroller), "changed",
                           G_CALLBACK (on_resized), self, G_CONNECT_SWAPPED);
}

void
sk_cup_view_put (SkCupView *self, SkCupSlot slot, GtkWidget *widget)
{
  adw_bin_set_child (self->slots[slot], widget);
  g_object_bind_property (widget, "visible", self->slots[slot], "visible", G_BINDING_SYNC_CREATE);
}

void
sk_cup_view_show (SkCupView *self, const SkCupLook *look, const SkCupHeadline *headline)
{
  const SkSetup *setup = headline->setup;

  if (look->cup->id != self->cup->id || look->cup->stage != self->cup->stage)
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  *self->cup = *look->cup;
  self->look = *look;
  self->look.cup = self->cup;
  self->has_picture = setup != NULL;
  sk_label_show (self->kicker, headline->kicker);
  sk_label_show (self->title, headline->title);
  sk_label_show (self->status, headline->status);
  if (setup != NULL)
    sk_cover_set_mode (self->cover, sk_game_ui_for_game (setup->game), setup->mode);
  lay_out (self);
}

void
sk_cup_view_show_finished (SkCupView *self, const SkCupLook *look)
{
  g_autofree char *title = sk_cup_wording_name_champion (look->cup);
  g_autofree char *status = sk_cup_wording_describe_place (look->cup, look->own);

  sk_cup_view_show (self, look,
                    &(SkCupHeadline){ .kicker = _ (sk_cup_formats[look->cup->format].title),
                                      .title = title,
                                      .status = status });
}

void
sk_cup_view_celebrate (SkCupView *self)
{
  if (self->confetti != NULL)
    gtk_box_remove (self->hero, self->confetti);
  self->confetti = sk_cup_confetti_new ();
  gtk_box_append (self->hero, self->confetti);
}
