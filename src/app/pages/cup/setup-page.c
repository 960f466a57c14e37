/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/cup/setup-page.h"

#include "app/pages/cup/art.h"
#include "app/pages/cup/wording.h"
#include "app/widgets/chooser.h"
#include "app/widgets/columns.h"
#include "app/widgets/cover.h"
#include "app/widgets/parts.h"
#include "app/widgets/sheet.h"
#include "games/game-uis.h"
#include "games/games.h"

#include <glib/gi18n.h>

#define USUAL_COMPUTERS 3

struct _SkCupSetupPage
{
  SkPage parent_instance;

  SkSheet *sheet;
  GtkBox *heading;
  GtkLabel *summary;
  SkColumns *choices;
  SkColumns *games;
  SkColumns *rivals;
  GtkSpinButton *computers;
  GtkCheckButton *plays;
  GtkButton *start_button;

  SkChooser *rivals_chooser;
  SkChooser *format;
  SkChooser *level;
  SkSessionManager *sessions;
};

G_DEFINE_FINAL_TYPE (SkCupSetupPage, sk_cup_setup_page, SK_TYPE_PAGE)

static const SkChoice rival_kinds[] = { { "solo", N_ ("Computers") },
                                        { "network", N_ ("Network") } };

static gboolean
is_on_network (SkCupSetupPage *self)
{
  return sk_chooser_get_index (self->rivals_chooser) == 1;
}

static SkCupRequest
read_request (SkCupSetupPage *self)
{
  SkCupRequest request = {
    .format = sk_chooser_get_index (self->format),
    .n_computers = gtk_spin_button_get_value_as_int (self->computers),
    .level = sk_level_from_string (sk_chooser_get_id (self->level)),
    .plays = !is_on_network (self) || gtk_check_button_get_active (self->plays),
  };
  GtkWidget *tile;

  for (int i = 0; (tile = sk_columns_get_child (self->games, i)) != NULL; i++)
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (tile)))
      request.games[request.n_games++] = sk_game_ui_find (gtk_widget_get_name (tile), NULL)->game;
  return request;
}

static void
update (SkCupSetupPage *self)
{
  int n_games = read_request (self).n_games;
  int n_entrants = MAX (gtk_spin_button_get_value_as_int (self->computers) + 1, 2);
  g_autofree char *summary = sk_cup_wording_explain (
      (SkCupFormat) sk_chooser_get_index (self->format), n_entrants, n_games);

  gtk_widget_set_sensitive (GTK_WIDGET (self->start_button), n_games > 0);
  if (n_games == 0)
    gtk_label_set_text (self->summary, _ ("Pick at least one game."));
  else if (is_on_network (self))
    gtk_label_set_text (self->summary, _ ("Up to 64 players, and a new game each round."));
  else
    gtk_label_set_text (self->summary, summary);
}

static void
on_rivals_changed (SkCupSetupPage *self)
{
  const char *invite = sk_session_manager_is_online (self->sessions) ? _ ("_Invite Everyone")
                                                                     : _ ("_Host and Invite");
  gboolean is_open = is_on_network (self);

  gtk_spin_button_set_range (self->computers, is_open ? 0 : 1, SK_CUP_MOST_ENTRANTS - 1);
  gtk_spin_button_set_value (self->computers, is_open ? 0 : USUAL_COMPUTERS);
  gtk_widget_set_visible (GTK_WIDGET (self->plays), is_open);
  gtk_button_set_label (self->start_button, is_open ? invite : _ ("_Start"));
  update (self);
}

static void
start (SkCupSetupPage *self)
{
  SkCupRequest request;

  gtk_spin_button_update (self->computers);
  request = read_request (self);
  sk_session_manager_open_cup (self->sessions, &request, is_on_network (self));
}

static void
add_game (SkCupSetupPage *self, const SkGameUi *ui)
{
  GtkWidget *cover = g_object_new (SK_TYPE_COVER, "content-height", 64, NULL);
  GtkWidget *picture =
      g_object_new (GTK_TYPE_OVERLAY, "child", cover, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *tile = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, "active", TRUE, "name",
                                  ui->game->id, NULL);

  sk_cover_set_ui (SK_COVER (cover), ui);
  gtk_overlay_add_overlay (GTK_OVERLAY (picture),
                           g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                         "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL));
  gtk_box_append (GTK_BOX (content), picture);
  gtk_box_append (GTK_BOX (content), g_object_new (GTK_TYPE_LABEL, "label", _ (ui->game->title),
                                                   "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_widget_add_css_class (tile, "cup-game");
  sk_widget_set_name (tile, _ (ui->game->title));
  g_signal_connect_swapped (tile, "toggled", G_CALLBACK (update), self);
  sk_columns_append (self->games, tile);
}

static gboolean
sk_cup_setup_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SK_CUP_SETUP_PAGE (widget)->start_button));
}

static void
sk_cup_setup_page_class_init (SkCupSetupPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = sk_cup_setup_page_grab_focus;
  g_type_ensure (SK_TYPE_SHEET);
  g_type_ensure (SK_TYPE_COLUMNS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/Skirmish/pages/cup/setup-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SkCupSetupPage, sheet);
  gtk_widget_class_bind_template_child (widget_class, SkCupSetupPage, heading);
  gtk_widget_class_bind_template_child (widget_class, SkCupSetupPage, summary);
  gtk_widget_class_bind_template_child (widget_class, SkCupSetupPage, choices);
  gtk_widget_class_bind_template_child (widget_class, SkCupSetupPage, games);
  gtk_widget_class_bind_template_child (widget_class, SkCupSetupPage, rivals);
  gtk_widget_class_bind_template_child (widget_class, SkCupSetupPage, computers);
  gtk_widget_class_bind_template_child (widget_class, SkCupSetupPage, plays);
  gtk_widget_class_bind_template_child (widget_class, SkCupSetupPage, start_button);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
sk_cup_setup_page_init (SkCupSetupPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sk_sheet_set_backdrop (self->sheet, sk_cup_stage_new ());
  gtk_box_prepend (self->heading, sk_cup_trophy_new (64));
  for (const SkGameUi *const *ui = sk_game_uis; *ui != NULL; ui++)
    if (sk_cup_takes_mode ((*ui)->game, &(*ui)->game->modes[0]))
      add_game (self, *ui);
}

static SkChooser *
add_chooser (SkCupSetupPage *self, SkColumns *columns, SkChooser *chooser, GCallback on_change)
{
  g_signal_connect_swapped (chooser, "changed", on_change, self);
  sk_columns_append (columns, GTK_WIDGET (chooser));
  return chooser;
}

SkPage *
sk_cup_setup_page_new (SkSessionManager *sessions)
{
  SkCupSetupPage *self = g_object_new (SK_TYPE_CUP_SETUP_PAGE, NULL);
  gboolean is_online = sk_session_manager_is_online (sessions);
  const SkChoice levels[] = { { "mixed", N_ ("Mixed") }, sk_levels[0], sk_levels[1], sk_levels[2] };

  self->sessions = sessions;
  self->rivals_chooser = add_chooser (
      self, self->choices,
      sk_chooser_new (_ ("Against"), rival_kinds, 2, rival_kinds[is_online ? 1 : 0].id),
      G_CALLBACK (on_rivals_changed));
  self->format = add_chooser (self, self->choices,
                              sk_chooser_new (_ ("Format"), sk_cup_formats, SK_N_CUP_FORMATS, NULL),
                              G_CALLBACK (update));
  self->level = add_chooser (self, self->rivals,
                             sk_chooser_new (_ ("Difficulty"), levels, G_N_ELEMENTS (levels), NULL),
                             G_CALLBACK (update));
  on_rivals_changed (self);
  return SK_PAGE (self);
}
