/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/screen/cup-scene.h"

#include "app/pages/cup/art.h"
#include "app/pages/cup/boards.h"
#include "app/pages/cup/countdown.h"
#include "app/pages/cup/wording.h"
#include "app/screen/join-card.h"
#include "app/screen/notice.h"
#include "app/widgets/cover.h"
#include "app/widgets/parts.h"
#include "app/widgets/zoom-bin.h"
#include "core/object.h"
#include "games/game-uis.h"
#include "playfield/sound/sound.h"

/* In pixels of text at its normal size, which the scene's is this much larger than. */
#define TEXT_SCALE 1.25
#define WHOLE_WIDTH 720
#define TABLE_WIDTH 400
#define ROUND_WIDTH 300

struct _SkCupScene
{
  AdwBin parent_instance;

  GtkBox *column;
  SkCover *cover;
  GtkLabel *kicker;
  GtkLabel *title;
  GtkLabel *countdown;
  GtkBox *body;
  AdwBin *confetti;

  SkScreenLink *link;
  SkCupModel *model;
  int celebrated_id;
};

G_DEFINE_FINAL_TYPE (SkCupScene, sk_cup_scene, ADW_TYPE_BIN)

static SkCupLook
look_at (const SkCup *cup, int width)
{
  return (SkCupLook){ .cup = cup, .own = SK_NOBODY, .width = width, .is_display = TRUE };
}

static void
add (SkCupScene *self, GtkWidget *part, int width)
{
  g_object_set (part, "valign", GTK_ALIGN_CENTER, "hexpand", width == 0, "width-request",
                (int) (width * TEXT_SCALE), NULL);
  gtk_box_append (self->body, part);
}

static void
fill (SkCupScene *self, const SkCup *cup)
{
  SkCupLook whole = look_at (cup, WHOLE_WIDTH);
  SkCupLook table = look_at (cup, TABLE_WIDTH);
  SkCupLook round = look_at (cup, ROUND_WIDTH);

  sk_widget_empty (GTK_WIDGET (self->body));
  if (cup->stage == SK_CUP_GATHERING)
    {
      add (self, sk_join_card_new (self->link, FALSE), 264);
      add (self, sk_cup_entrants_new (&table), 0);
    }
  else if (cup->stage == SK_CUP_OVER)
    {
      add (self, sk_cup_podium_new (cup, TEXT_SCALE), 0);
      add (self, sk_cup_standings_new (&round), ROUND_WIDTH);
    }
  else if (cup->stage == SK_CUP_PLAYING && cup->format == SK_CUP_KNOCK_OUT)
    add (self, sk_cup_bracket_new (&whole), 0);
  else if (cup->stage == SK_CUP_PLAYING)
    {
      add (self, sk_cup_standings_new (&table), 0);
      add (self, sk_cup_fixtures_new (&round, cup->round), ROUND_WIDTH);
    }
}

static void
celebrate (SkCupScene *self, const SkCup *cup)
{
  self->celebrated_id = cup->id;
  adw_bin_set_child (self->confetti, sk_cup_confetti_new ());
  sk_sound_play (SK_SOUND_VICTORY, 0);
}

static void
update (SkCupScene *self)
{
  const SkCup *cup = sk_cup_model_get_cup (self->model);
  const SkSetup *setup = sk_cup_wording_get_setup (self->model);
  g_autofree char *kicker = sk_cup_wording_describe_stage (self->model);
  g_autofree char *title = sk_cup_wording_get_title (self->model);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  sk_label_show (self->kicker, kicker);
  sk_label_show (self->title, title);
  if (setup != NULL)
    sk_cover_set_mode (self->cover, sk_game_ui_for_game (setup->game), setup->mode);
  gtk_widget_set_visible (GTK_WIDGET (self->cover), setup != NULL);
  fill (self, cup);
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
