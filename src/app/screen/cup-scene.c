/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/screen/cup-scene.h"

#include "app/pages/cup/art.h"
#include "app/pages/cup/countdown.h"
#include "app/pages/cup/wording.h"
#include "app/screen/cup-board.h"
#include "app/screen/notice.h"
#include "app/widgets/cover.h"
#include "app/widgets/parts.h"
#include "app/widgets/zoom-bin.h"
#include "core/object.h"
#include "games/game-uis.h"
#include "playfield/sound/sound.h"

#include <glib/gi18n.h>

struct _SkCupScene
{
  AdwBin parent_instance;

  GtkBox *column;
  SkCover *cover;
  GtkLabel *kicker;
  GtkLabel *title;
  GtkLabel *countdown;
  GtkLabel *advice;
  GtkWidget *paused;
  AdwBin *body;
  AdwBin *confetti;

  SkScreenLink *link;
  SkCupModel *model;
  int celebrated_id;
};

G_DEFINE_FINAL_TYPE (SkCupScene, sk_cup_scene, ADW_TYPE_BIN)

static void
celebrate (SkCupScene *self, const SkCup *cup)
{
  self->celebrated_id = cup->id;
  adw_bin_set_child (self->confetti, sk_cup_confetti_new ());
  sk_sound_play (SK_SOUND_VICTORY, 0);
}

static char *
describe_plan (const SkCup *cup)
{
  int n_rounds = sk_cup_plan_rounds (cup);
  g_autofree char *rule = sk_cup_wording_explain (cup->format, cup->n_entrants, n_rounds);
  g_autofree char *time = sk_cup_wording_estimate (cup->games, cup->n_games, 0, n_rounds);

  return g_strjoin (" ", rule, time, NULL);
}

static char *
advise (SkCupModel *model)
{
  const SkCup *cup = sk_cup_model_get_cup (model);
  const SkSetup *setup = sk_cup_wording_get_setup (model);

  if (cup->stage == SK_CUP_GATHERING)
    return describe_plan (cup);
  if (setup == NULL)
    return NULL;
  if (setup->mode->is_new && !cup->is_paused && !sk_cup_lacks_players (cup))
    return g_strdup (_ (setup->mode->summary));
  return sk_cup_wording_advise (model);
}

static void
update (SkCupScene *self)
{
  const SkCup *cup = sk_cup_model_get_cup (self->model);
  const SkSetup *setup = sk_cup_wording_get_setup (self->model);
  g_autofree char *kicker = sk_cup_wording_describe_stage (self->model);
  g_autofree char *title = sk_cup_wording_get_title (self->model);
  g_autofree char *advice = advise (self->model);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  sk_label_show (self->kicker, kicker);
  sk_label_show (self->title, title);
  if (setup != NULL)
    sk_cover_set_mode (self->cover, sk_game_ui_for_game (setup->game), setup->mode);
  gtk_widget_set_visible (GTK_WIDGET (self->cover), setup != NULL);
  sk_label_show (self->advice, advice);
  gtk_widget_set_visible (self->paused, cup->is_paused);
  adw_bin_set_child (self->body, sk_screen_cup_board_new (cup, self->link));
  if (cup->stage == SK_CUP_OVER && cup->id != self->celebrated_id)
    celebrate (self, cup);
}

static void
sk_cup_scene_map (GtkWidget *widget)
{
  SkCupScene *self = SK_CUP_SCENE (widget);

  GTK_WIDGET_CLASS (sk_cup_scene_parent_class)->map (widget);
  update (self);
}

static void
sk_cup_scene_unmap (GtkWidget *widget)
{
  SkCupScene *self = SK_CUP_SCENE (widget);

  GTK_WIDGET_CLASS (sk_cup_scene_parent_class)->unmap (widget);
  adw_bin_set_child (self->confetti, NULL);
}

static void
sk_cup_scene_class_init (SkCupSceneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = sk_cup_scene_map;
  widget_class->unmap = sk_cup_scene_unmap;
  g_type_ensure (SK_TYPE_COVER);
  g_type_ensure (SK_TYPE_ZOOM_BIN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/Skirmish/screen/cup-scene.ui");
  gtk_widget_class_bind_template_child (widget_class, SkCupScene, column);
  gtk_widget_class_bind_template_child (widget_class, SkCupScene, cover);
  gtk_widget_class_bind_template_child (widget_class, SkCupScene, kicker);
  gtk_widget_class_bind_template_child (widget_class, SkCupScene, title);
  gtk_widget_class_bind_template_child (widget_class, SkCupScene, countdown);
  gtk_widget_class_bind_template_child (widget_class, SkCupScene, advice);
  gtk_widget_class_bind_template_child (widget_class, SkCupScene, paused);
  gtk_widget_class_bind_template_child (widget_class, SkCupScene, body);
  gtk_widget_class_bind_template_child (widget_class, SkCupScene, confetti);
}

static void
sk_cup_scene_init (SkCupScene *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sk_cup_scene_new (SkScreenLink *link)
{
  SkCupScene *self = g_object_new (SK_TYPE_CUP_SCENE, NULL);
  SkSession *session = sk_screen_link_get_session (link);

  self->link = link;
  self->model = sk_session_get_cup (session);
  gtk_box_append (self->column, sk_screen_notice_new (session));
  sk_cup_countdown_attach (self->countdown, self->model);
  sk_signal_follow (self->model, "changed", update, self);
  return GTK_WIDGET (self);
}
