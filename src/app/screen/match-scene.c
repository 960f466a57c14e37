/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/screen/match-scene.h"

#include "app/pages/cup/boards.h"
#include "app/pages/standings/standings-view.h"
#include "app/screen/caption.h"
#include "app/screen/join-card.h"
#include "app/screen/notice.h"
#include "app/screen/screen-field.h"
#include "app/widgets/zoom-bin.h"
#include "core/object.h"

#include <glib/gi18n.h>

struct _SkMatchScene
{
  AdwBin parent_instance;

  GtkBox *captions;
  GtkBox *fields;
  GtkBox *side;
  GtkLabel *table_title;
  AdwBin *cup_table;
  AdwBin *standings;

  GtkWidget *replay_field;
  SkScreenModel *model;
  SkCupModel *cup;
};

G_DEFINE_FINAL_TYPE (SkMatchScene, sk_match_scene, ADW_TYPE_BIN)

static GtkWidget *
create_cup_table (const SkCup *cup)
{
  const SkCupLook look = { .cup = cup,
                           .own = SK_NOBODY,
                           .width = SK_CUP_COMPACT_WIDTH,
                           .is_display = TRUE,
                           .is_compact = TRUE };

  return cup->format == SK_CUP_KNOCK_OUT ? sk_cup_fixtures_new (&look, cup->round)
                                         : sk_cup_standings_new (&look);
}

static void
update_table (SkMatchScene *self)
{
  const SkCup *cup = sk_cup_model_get_cup (self->cup);
  /* The last match of a cup is still on show when it ends. */
  gboolean has_cup =
      cup->stage == SK_CUP_PLAYING
      || (cup->stage == SK_CUP_OVER && sk_screen_model_get_scene (self->model) == SK_SCENE_MATCH
          && sk_match_client_get_seating (sk_screen_model_get_side (self->model, 0))->is_in_cup);
  g_autofree char *round = has_cup ? sk_cup_name_round (cup, cup->round) : NULL;

  gtk_label_set_text (self->table_title, has_cup ? round : _ ("Standings"));
  adw_bin_set_child (self->cup_table, has_cup ? create_cup_table (cup) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->cup_table), has_cup);
  gtk_widget_set_visible (GTK_WIDGET (self->standings), !has_cup);
}

static void
on_scene_changed (SkMatchScene *self, SkScreenModel *model)
{
  gtk_widget_set_visible (self->replay_field, sk_screen_model_get_scene (model) == SK_SCENE_REPLAY);
  gtk_widget_set_visible (gtk_widget_get_last_child (GTK_WIDGET (self->captions)),
                          sk_screen_model_shows_two_matches (model));
  update_table (self);
}

static void
sk_match_scene_class_init (SkMatchSceneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SK_TYPE_ZOOM_BIN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/Skirmish/screen/match-scene.ui");
  gtk_widget_class_bind_template_child (widget_class, SkMatchScene, captions);
  gtk_widget_class_bind_template_child (widget_class, SkMatchScene, fields);
  gtk_widget_class_bind_template_child (widget_class, SkMatchScene, side);
  gtk_widget_class_bind_template_child (widget_class, SkMatchScene, table_title);
  gtk_widget_class_bind_template_child (widget_class, SkMatchScene, cup_table);
  gtk_widget_class_bind_template_child (widget_class, SkMatchScene, standings);
}

static void
sk_match_scene_init (SkMatchScene *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sk_match_scene_new (SkScreenModel *model, SkScreenLink *link)
{
  SkMatchScene *self = g_object_new (SK_TYPE_MATCH_SCENE, NULL);
  SkSession *session = sk_screen_link_get_session (link);

  self->model = model;
  self->cup = sk_session_get_cup (session);
  for (int side = 0; side < SK_SCREEN_SIDES; side++)
    {
      gtk_box_append (self->captions, sk_screen_caption_new (model, side));
      gtk_box_append (self->fields, sk_screen_field_new (sk_screen_model_get_side (model, side)));
    }
  self->replay_field = sk_screen_field_new_for_replay (sk_screen_model_get_replay (model));
  gtk_box_append (self->fields, self->replay_field);
  adw_bin_set_child (self->standings, sk_standings_view_new (sk_session_get_standings (session)));
  g_object_set (adw_bin_get_child (self->standings), "most-rows", SK_CUP_COMPACT_ROWS, "compact",
                TRUE, NULL);
  gtk_box_append (self->side, sk_screen_notice_new (session));
  gtk_box_append (self->side, sk_join_card_new (link, TRUE));
  sk_signal_follow (model, "changed", on_scene_changed, self);
  return GTK_WIDGET (self);
}
