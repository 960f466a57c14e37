/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/lobby/game-card.h"

#include "app/pages/table/party-modes.h"
#include "app/widgets/cover.h"
#include "app/widgets/parts.h"
#include "app/wording.h"
#include "client/match-request.h"
#include "client/progress/missions.h"
#include "core/object.h"
#include "games/games.h"
#include "playfield/compat.h"
#include "store/saves.h"

#include <glib/gi18n.h>

struct _SkGameCard
{
  GtkBox parent_instance;

  GtkOverlay *top;
  GtkWidget *button;
  SkCover *cover;
  GtkLabel *title;
  GtkLabel *record;
  GtkBox *play_modes;

  const SkGameUi *ui;
  const SkGame *game;
};

G_DEFINE_FINAL_TYPE (SkGameCard, sk_game_card, GTK_TYPE_BOX)

static char *
describe_record (const SkGame *game, SkRecord record)
{
  /* Only a solo game sets the best score. */
  if (game->keeps_scores && record.played > 0 && record.best_score == 0)
    return g_strdup_printf (ngettext ("%d game", "%d games", record.played), record.played);
  if (game->keeps_scores && record.played > 0)
    return g_strdup_printf (
        ngettext ("Best score %d · %d game", "Best score %d · %d games", record.played),
        record.best_score, record.played);
  if (record.wins + record.losses + record.draws == 0)
    return g_strdup (_ ("Not played yet"));
  return sk_wording_describe_record (record.wins, record.losses, record.draws);
}

static void
show_record (SkGameCard *self, const char *text)
{
  gtk_label_set_text (self->record, text);
  sk_compat_set_description (GTK_WIDGET (self->button), text);
}

static void
update_record (SkGameCard *self, SkStore *store)
{
  g_autofree char *text = describe_record (self->game, sk_store_get_record (store, self->game->id));

  show_record (self, text);
}

/* What is wrong with a save is for the start page to say. */
static void
on_save_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (SkGameCard) self = user_data;
  g_autofree char *save = sk_saves_load_finish (result, NULL);
  g_autofree char *text = save != NULL ? self->ui->describe_save (save) : NULL;

  show_record (self, text != NULL ? text : _ ("Not played yet"));
}

static void
look_for_save (SkGameCard *self)
{
  SkSetup setup = sk_setup_new (self->game);

  sk_saves_load_async (&setup, on_save_loaded, g_object_ref (self));
}

static void
add_button (SkGameCard *self, const char *title, const char *style, const char *action,
            GVariant *target)
{
  GtkWidget *button = sk_button_new (title, action, target);
  /* Translators: a game, then a way to play it. */
  g_autofree char *name = g_strdup_printf (_ ("%s: %s"), _ (self->game->title), title);

  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                           PANGO_ELLIPSIZE_END);
  gtk_widget_add_css_class (button, style);
  gtk_widget_set_hexpand (button, TRUE);
  sk_widget_set_name (button, name);
  gtk_box_append (self->play_modes, button);
}

/* Someone who plays alone would not look for them under Party. */
static void
offer_missions (SkGameCard *self, const SkMode *mode)
{
  GtkWidget *button = sk_button_new (_ (mode->title), "win.choose-mode",
                                     g_variant_new ("(ss)", self->game->id, mode->id));
  g_autofree char *name = g_strdup_printf (_ ("%s: %s"), _ (self->game->title), _ (mode->title));

  g_object_set (button, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class (button, "missions");
  sk_widget_set_name (button, name);
  gtk_overlay_add_overlay (self->top, button);
}

static void
add_play_modes (SkGameCard *self)
{
  const char *id = self->game->id;

  g_object_set (self->button, "action-target", g_variant_new ("(ss)", id, ""), "action-name",
                "win.choose-game", NULL);
  for (const SkChoice *mode = sk_play_modes; mode < sk_play_modes + SK_N_PLAY_MODES; mode++)
    add_button (self, _ (mode->title), "flat", "win.choose-game",
                g_variant_new ("(ss)", id, mode->id));
  if (sk_party_find_game (id) != NULL)
    add_button (self, sk_party_get_title (sk_party_find_game (id)), "party", "win.open-table",
                g_variant_new_string (id));
  for (const SkGame *const *game = sk_games; *game != NULL; game++)
    if (g_str_equal ((*game)->id, id) && sk_mode_count_missions ((*game)->modes) > 0)
      offer_missions (self, (*game)->modes);
}

static void
sk_game_card_class_init (SkGameCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SK_TYPE_COVER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/Skirmish/pages/lobby/game-card.ui");
  gtk_widget_class_bind_template_child (widget_class, SkGameCard, top);
  gtk_widget_class_bind_template_child (widget_class, SkGameCard, button);
  gtk_widget_class_bind_template_child (widget_class, SkGameCard, cover);
  gtk_widget_class_bind_template_child (widget_class, SkGameCard, title);
  gtk_widget_class_bind_template_child (widget_class, SkGameCard, record);
  gtk_widget_class_bind_template_child (widget_class, SkGameCard, play_modes);
}

static void
sk_game_card_init (SkGameCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sk_game_card_new (const SkGameUi *ui, SkStore *store)
{
  SkGameCard *self = g_object_new (SK_TYPE_GAME_CARD, NULL);

  self->ui = ui;
  self->game = ui->game;
  sk_cover_set_ui (self->cover, ui);
  gtk_label_set_text (self->title, _ (self->game->title));
  sk_widget_set_name (self->button, _ (self->game->title));
  if (self->game->modes[0].max_seats == 1)
    {
      g_object_set (self->button, "action-target",
                    g_variant_new ("(ss)", self->game->id, self->game->modes->id), "action-name",
                    "win.choose-mode", NULL);
      gtk_widget_set_visible (GTK_WIDGET (self->play_modes), FALSE);
      gtk_widget_add_css_class (GTK_WIDGET (self), "no-choice");
    }
  else
    add_play_modes (self);

  if (self->game->save_format > 0)
    g_signal_connect (self, "map", G_CALLBACK (look_for_save), NULL);
  else
    {
      sk_signal_follow (store, "changed", update_record, self);
      update_record (self, store);
    }
  return GTK_WIDGET (self);
}
