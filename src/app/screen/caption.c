/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/screen/caption.h"

#include "app/pages/match/duel-bar.h"
#include "app/pages/match/outcome.h"
#include "app/widgets/parts.h"
#include "app/wording.h"
#include "core/object.h"
#include "core/text.h"
#include "playfield/badge.h"

#include <glib/gi18n.h>

struct _SkScreenCaption
{
  GtkBox parent_instance;

  GtkLabel *game;
  GtkLabel *status;
  GtkBox *players;
  SkDuelBar *duel_bar;

  SkScreenModel *model;
  SkMatchClient *match;
  SkReplayReceiver *replay;
};

G_DEFINE_FINAL_TYPE (SkScreenCaption, sk_screen_caption, GTK_TYPE_BOX)

static gboolean
is_duel (const SkSeating *seating)
{
  return seating->is_in_cup && seating->setup.game->keeps_scores && !seating->setup.mode->is_new;
}

static GtkWidget *
create_player (const SkSeating *seating, int seat)
{
  g_autofree char *name = sk_seating_dup_short_name (seating, seat);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

  /* The first release's modes have colours of their own, and no emblems. */
  if (seating->setup.mode->is_new && seating->setup.mode->max_seats > 2)
    gtk_box_append (GTK_BOX (box), sk_badge_new (seat, sk_setup_get_team (&seating->setup, seat)));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize",
                                               PANGO_ELLIPSIZE_END, NULL));
  if (seating->is_away[seat])
    gtk_widget_add_css_class (box, "dim-label");
  return box;
}

static void
list_players (SkScreenCaption *self, const SkSeating *seating)
{
  gboolean are_rivals = seating->setup.n_seats == 2 && !seating->setup.game->keeps_scores;

  for (int seat = 0; seat < seating->setup.n_seats; seat++)
    {
      if (seat == 1 && are_rivals)
        /* Translators: between the names of two who play each other. */
        gtk_box_append (self->players, sk_label_new (_ ("against"), "advice"));
      gtk_box_append (self->players, create_player (seating, seat));
    }
}

static char *
describe_status (SkScreenCaption *self)
{
  const SkResult *result = sk_match_client_get_result (self->match);
  const SkDuelEvent *duel = sk_match_client_get_duel (self->match);
  const SkSeating *seating = sk_match_client_get_seating (self->match);

  if (sk_screen_model_get_scene (self->model) == SK_SCENE_REPLAY)
    return sk_text_format (_ ("Replay from %s"), sk_replay_receiver_get_sender (self->replay));
  if (sk_match_client_get_state (self->match) != SK_MATCH_OVER
      || (is_duel (seating) && !duel->is_rival_done))
    return g_strdup (seating->is_in_cup ? _ ("Party Cup") : _ ("Live"));
  if (!is_duel (seating))
    return sk_outcome_get_title (result);
  if (duel->scores[0] == duel->scores[1])
    return g_strdup (_ ("Draw"));
  return sk_text_format (_ ("%s Wins"),
                         duel->scores[0] > duel->scores[1] ? seating->names[0] : duel->rival);
}

static const SkSeating *
get_seating (SkScreenCaption *self)
{
  if (sk_screen_model_get_scene (self->model) == SK_SCENE_REPLAY)
    return sk_replay_receiver_get_seating (self->replay);
  if (sk_screen_model_get_scene (self->model) == SK_SCENE_MATCH
      && sk_match_client_get_state (self->match) >= SK_MATCH_RUNNING)
    return sk_match_client_get_seating (self->match);
  return NULL;
}

static void
update (SkScreenCaption *self)
{
  const SkSeating *seating = get_seating (self);
  SkDuelEvent duel = *sk_match_client_get_duel (self->match);
  g_autofree char *game = NULL;
  g_autofree char *status = NULL;
  gboolean shows_duel;

  if (seating == NULL)
    return;
  shows_duel = is_duel (seating) && !seating->is_replay;
  game = sk_wording_describe_setup (&seating->setup);
  status = describe_status (self);
  gtk_label_set_text (self->game, game);
  gtk_label_set_text (self->status, status);
  gtk_widget_set_visible (GTK_WIDGET (self->duel_bar), shows_duel);
  gtk_widget_set_visible (GTK_WIDGET (self->players), !shows_duel);
  sk_widget_empty (GTK_WIDGET (self->players));
  /* At the end the bar would speak to one side, of having won or lost. */
  if (duel.seconds == 0)
    duel.seconds = -1;
  if (shows_duel)
    sk_duel_bar_show (self->duel_bar, seating->names[0], &duel);
  else
    list_players (self, seating);
}

static void
sk_screen_caption_class_init (SkScreenCaptionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SK_TYPE_DUEL_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/Skirmish/screen/caption.ui");
  gtk_widget_class_bind_template_child (widget_class, SkScreenCaption, game);
  gtk_widget_class_bind_template_child (widget_class, SkScreenCaption, status);
  gtk_widget_class_bind_template_child (widget_class, SkScreenCaption, players);
  gtk_widget_class_bind_template_child (widget_class, SkScreenCaption, duel_bar);
}

static void
sk_screen_caption_init (SkScreenCaption *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sk_screen_caption_new (SkScreenModel *model, int side)
{
  SkScreenCaption *self = g_object_new (SK_TYPE_SCREEN_CAPTION, NULL);

  self->model = model;
  self->match = sk_screen_model_get_side (model, side);
  self->replay = sk_screen_model_get_replay (model);
  sk_signal_follow (model, "changed", update, self);
  sk_signal_follow (self->match, "reseated", update, self);
  sk_signal_follow (self->match, "duel-changed", update, self);
  return GTK_WIDGET (self);
}
