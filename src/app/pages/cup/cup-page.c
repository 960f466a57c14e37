/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/cup/cup-page.h"

#include "app/pages/cup/art.h"
#include "app/pages/cup/boards.h"
#include "app/pages/cup/questions.h"
#include "app/pages/cup/wording.h"
#include "app/widgets/columns.h"
#include "app/widgets/cover.h"
#include "app/widgets/parts.h"
#include "core/object.h"
#include "games/game-uis.h"
#include "playfield/compat.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

#define NARROW_WIDTH 560
#define PAGE_PADDING 32

struct _SkCupPage
{
  SkPage parent_instance;

  GtkScrolledWindow *scroller;
  GtkWidget *column;
  GtkBox *hero;
  GtkBox *headline;
  SkCover *cover;
  GtkLabel *kicker;
  GtkLabel *title;
  GtkLabel *status;
  GtkLabel *countdown;
  GtkButton *main_button;
  AdwBin *podium;
  AdwBin *board;
  GtkWidget *join_button;
  GtkWidget *more_button;
  GtkWidget *fewer_button;
  GtkWidget *withdraw_button;
  GtkWidget *cancel_button;

  SkCupModel *model;
  /* Detailed. It is not set on the button, which would lose the keyboard at each change. */
  const char *main_action;
  int width;
  guint update_idle;
  guint timer;
  gboolean has_celebrated;
};

G_DEFINE_FINAL_TYPE (SkCupPage, sk_cup_page, SK_TYPE_PAGE)

static GtkWidget *
get_focus (SkCupPage *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  return root != NULL ? gtk_root_get_focus (root) : NULL;
}

/* Text is larger on a wide screen, which may be a projector's, unless there is a crowd to fit. */
static double
choose_scale (SkCupPage *self, const SkCup *cup)
{
  static const struct
  {
    const char *style;
    double scale;
    int least_room;
  } sizes[] = {
    { "huge", 1.75, 1500 }, { "larger", 1.4, 1150 }, { "large", 1.2, 880 }, { "normal", 1, 0 }
  };
  int room = cup->n_entrants > 8 ? self->width * 3 / 4 : self->width;
  int i = 0;

  while (room < sizes[i].least_room)
    i++;
  gtk_widget_set_css_classes (
      self->column,
      (const char *[]){ "page", "cup", self->width < NARROW_WIDTH ? "narrow" : sizes[i].style,
                        NULL });
  return sizes[i].scale;
}

static void
offer (SkCupPage *self, const char *label, const char *action)
{
  GtkWidget *button = GTK_WIDGET (self->main_button);
  gboolean is_new = label != NULL && !gtk_widget_get_visible (button);

  gtk_widget_set_visible (button, label != NULL);
  if (label == NULL)
    return;
  gtk_button_set_label (self->main_button, label);
  self->main_action = action;
  if (is_new && !GTK_IS_EDITABLE (get_focus (self)))
    gtk_widget_grab_focus (button);
}

static void
on_main_clicked (SkCupPage *self)
{
  sk_compat_activate_detailed (GTK_WIDGET (self), self->main_action);
}

static void
update_main_button (SkCupPage *self, const SkCup *cup, int own)
{
  const SkFixture *fixture = sk_cup_model_get_own_fixture (self->model);
  gboolean is_up = fixture != NULL && fixture->state == SK_FIXTURE_WAITING;

  if (!sk_cup_model_is_running (self->model))
    offer (self, _ ("_New Cup"), "win.new-cup");
  else if (cup->stage == SK_CUP_GATHERING && own == SK_NOBODY
           && !sk_cup_model_is_organiser (self->model))
    offer (self, _ ("_Join the Cup"), "cup.ask::join");
  else if (cup->stage == SK_CUP_GATHERING && sk_cup_model_is_in_charge (self->model))
    offer (self, _ ("_Start the Cup"), "cup.ask::start");
  else if (is_up && cup->entrants[own].is_ready)
    offer (self, _ ("Not _Ready"), "cup.ready(false)");
  else
    offer (self, is_up ? _ ("_Ready") : NULL, "cup.ready(true)");
}

static void
update_footer (SkCupPage *self, const SkCup *cup, int own)
{
  gboolean is_in_charge = sk_cup_model_is_in_charge (self->model);
  gboolean is_filling = is_in_charge && cup->stage == SK_CUP_GATHERING;

  gtk_widget_set_visible (self->join_button, cup->stage == SK_CUP_GATHERING && own == SK_NOBODY
                                                 && sk_cup_model_is_organiser (self->model));
  gtk_widget_set_visible (self->more_button, is_filling);
  gtk_widget_set_sensitive (self->more_button, cup->n_entrants < SK_CUP_MOST_ENTRANTS);
  gtk_widget_set_visible (self->fewer_button, is_filling && sk_cup_count_computers (cup) > 0);
  gtk_widget_set_visible (self->withdraw_button, sk_cup_model_is_running (self->model)
                                                     && own != SK_NOBODY
                                                     && !cup->entrants[own].has_left);
  gtk_widget_set_visible (self->cancel_button, is_in_charge);
}

static gboolean
update_countdown (gpointer user_data)
{
  SkCupPage *self = user_data;
  int seconds = sk_cup_model_get_seconds_left (self->model);
  g_autofree char *text = g_strdup_printf (_ ("%d:%02d to get ready"), seconds / 60, seconds % 60);

  sk_label_show (self->countdown, seconds >= 0 ? text : NULL);
  if (seconds <= 0)
    self->timer = 0;
  return seconds > 0;
}

static void
update_headline (SkCupPage *self, const SkCup *cup)
{
  const SkGame *game = sk_cup_wording_get_game (self->model);
  g_autofree char *kicker = sk_cup_wording_describe_stage (self->model);
  g_autofree char *title = sk_cup_wording_get_title (self->model);
  g_autofree char *status = sk_cup_wording_advise (self->model);
  gboolean is_narrow = self->width < NARROW_WIDTH;

  if (!g_str_equal (status, gtk_label_get_text (self->status)))
    sk_compat_announce (GTK_WIDGET (self), status);
  sk_label_show (self->kicker, kicker);
  sk_label_show (self->title, title);
  sk_label_show (self->status, status);
  sk_cover_set_ui (self->cover, sk_game_ui_for_game (game));
  gtk_widget_set_visible (GTK_WIDGET (self->cover), game != NULL && !is_narrow);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->headline),
                                  is_narrow ? GTK_ORIENTATION_VERTICAL
                                            : GTK_ORIENTATION_HORIZONTAL);
  g_clear_handle_id (&self->timer, g_source_remove);
  if (update_countdown (self))
    self->timer = g_timeout_add (1000, update_countdown, self);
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
replace_board (SkCupPage *self, GtkWidget *board)
{
  GtkWidget *focus = get_focus (self);
  g_autofree char *name = focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->board))
                              ? g_strdup (gtk_widget_get_name (focus))
                              : NULL;

  adw_bin_set_child (self->board, board);
  for (GtkWidget *part = board; name != NULL && part != NULL; part = step_through (part, board))
    if (g_str_equal (gtk_widget_get_name (part), name))
      gtk_widget_grab_focus (part);
}

static void
celebrate (SkCupPage *self)
{
  self->has_celebrated = TRUE;
  gtk_box_append (self->hero, sk_cup_confetti_new ());
  sk_sound_play (SK_SOUND_VICTORY, 0);
}

static void
update (SkCupPage *self)
{
  const SkCup *cup = sk_cup_model_get_cup (self->model);
  double scale = choose_scale (self, cup);
  const SkCupLook look = { cup, sk_cup_model_get_own (self->model), (int) (self->width / scale) };

  update_headline (self, cup);
  update_main_button (self, cup, look.own);
  update_footer (self, cup, look.own);
  g_object_set (self->cover, "content-width", (int) (128 * scale), "content-height",
                (int) (80 * scale), NULL);
  adw_bin_set_child (self->podium,
                     cup->stage == SK_CUP_OVER ? sk_cup_podium_new (cup, scale) : NULL);
  if (self->width == 0)
    return;
  replace_board (self, cup->stage != SK_CUP_NONE ? sk_cup_board_new (&look) : NULL);
  if (cup->stage == SK_CUP_OVER && !self->has_celebrated)
    celebrate (self);
}

static void
update_once (gpointer user_data)
{
  SkCupPage *self = user_data;

  self->update_idle = 0;
  update (self);
}

/* Later, because this is also called while the window is laid out. */
static void
queue_update (SkCupPage *self)
{
  if (self->update_idle == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->update_idle = g_idle_add_once (update_once, self);
}

static void
on_resized (SkCupPage *self, GtkAdjustment *adjustment)
{
  int width = MAX ((int) gtk_adjustment_get_page_size (adjustment) - PAGE_PADDING, 0);

  if (width != self->width && self->model != NULL)
    queue_update (self);
  self->width = width;
}

static void
on_ask (GtkWidget *widget, const char *action, GVariant *command)
{
  sk_cup_model_ask (SK_CUP_PAGE (widget)->model, g_variant_get_string (command, NULL));
}

static void
on_ready (GtkWidget *widget, const char *action, GVariant *is_ready)
{
  sk_cup_model_set_ready (SK_CUP_PAGE (widget)->model, g_variant_get_boolean (is_ready));
}

static void
on_add_computers (GtkWidget *widget, const char *action, GVariant *count)
{
  sk_cup_model_add_computers (SK_CUP_PAGE (widget)->model, g_variant_get_int32 (count));
}

static void
on_withdraw (GtkWidget *widget, const char *action, GVariant *target)
{
  sk_cup_ask_to_withdraw (SK_CUP_PAGE (widget)->model, widget, "cup.ask::withdraw");
}

static void
on_cancel (GtkWidget *widget, const char *action, GVariant *target)
{
  sk_cup_ask_to_cancel (widget, "cup.ask::cancel");
}

/* Under a match the page rests, so that it neither speaks nor celebrates unseen. */
static void
sk_cup_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sk_cup_page_parent_class)->map (widget);
  update (SK_CUP_PAGE (widget));
}

static gboolean
sk_cup_page_grab_focus (GtkWidget *widget)
{
  GtkWidget *button = GTK_WIDGET (SK_CUP_PAGE (widget)->main_button);

  /* Never Withdraw, which a key that is still held from the game might press. */
  return !gtk_widget_get_visible (button) || gtk_widget_grab_focus (button);
}

static void
sk_cup_page_dispose (GObject *object)
{
  SkCupPage *self = SK_CUP_PAGE (object);

  g_clear_handle_id (&self->update_idle, g_source_remove);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->model);
  G_OBJECT_CLASS (sk_cup_page_parent_class)->dispose (object);
}

static void
sk_cup_page_class_init (SkCupPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_cup_page_dispose;
  widget_class->map = sk_cup_page_map;
  widget_class->grab_focus = sk_cup_page_grab_focus;

  gtk_widget_class_install_action (widget_class, "cup.ask", "s", on_ask);
  gtk_widget_class_install_action (widget_class, "cup.ready", "b", on_ready);
  gtk_widget_class_install_action (widget_class, "cup.add-computers", "i", on_add_computers);
  gtk_widget_class_install_action (widget_class, "cup.withdraw", NULL, on_withdraw);
  gtk_widget_class_install_action (widget_class, "cup.cancel", NULL, on_cancel);
  g_type_ensure (SK_TYPE_COVER);
  g_type_ensure (SK_TYPE_COLUMNS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/Skirmish/pages/cup/cup-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, column);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, hero);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, headline);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, cover);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, kicker);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, title);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, status);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, countdown);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, main_button);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, podium);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, board);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, join_button);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, more_button);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, fewer_button);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, withdraw_button);
  gtk_widget_class_bind_template_child (widget_class, SkCupPage, cancel_button);
}

static void
sk_cup_page_init (SkCupPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sk_cup_stage_put_behind (self->hero);
  /* The scroller may be narrower than its contents, or a wide board would keep the window wide. */
  g_signal_connect_object (gtk_scrolled_window_get_hadjustment (self->scroller), "changed",
                           G_CALLBACK (on_resized), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->main_button, "clicked", G_CALLBACK (on_main_clicked), self);
}

SkPage *
sk_cup_page_new (SkCupModel *model)
{
  SkCupPage *self = g_object_new (SK_TYPE_CUP_PAGE, NULL);

  self->model = g_object_ref (model);
  g_signal_connect_object (model, "changed", G_CALLBACK (queue_update), self, G_CONNECT_SWAPPED);
  return SK_PAGE (self);
}
