/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/cup/setup-page.h"

#include "app/pages/cup/art.h"
#include "app/pages/cup/game-picker.h"
#include "app/pages/cup/wording.h"
#include "app/widgets/chooser.h"
#include "app/widgets/columns.h"
#include "app/widgets/parts.h"
#include "app/widgets/sheet.h"
#include "core/object.h"

#include <glib/gi18n.h>

struct _SkCupSetupPage
{
  SkPage parent_instance;

  SkSheet *sheet;
  GtkBox *heading;
  GtkLabel *summary;
  SkColumns *choices;
  GtkLabel *hint;
  GtkBox *games;
  SkColumns *rivals;
  GtkSpinButton *rounds;
  GtkSpinButton *computers;
  GtkCheckButton *plays;
  GtkButton *start_button;

  SkChooser *rivals_chooser;
  SkChooser *format;
  SkChooser *level;
  SkCupGamePicker *games_for_two;
  SkCupGamePicker *games_for_all;
  SkSessionManager *sessions;
  /* Until the player sets these, they follow the number of entrants. */
  gboolean has_format;
  gboolean has_rounds;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (SkCupSetupPage, sk_cup_setup_page, SK_TYPE_PAGE)

static const SkChoice rival_kinds[SK_N_PLAY_MODES] = {
  [SK_PLAY_SOLO] = { "solo", N_ ("Computers") },
  [SK_PLAY_TOGETHER] = { "together", N_ ("Friends") },
  [SK_PLAY_NETWORK] = { "network", N_ ("Network") },
};

static const int usual_computers[SK_N_PLAY_MODES] = { [SK_PLAY_SOLO] = 3, [SK_PLAY_TOGETHER] = 2 };

static SkPlayMode
get_play_mode (SkCupSetupPage *self)
{
  return sk_chooser_get_index (self->rivals_chooser);
}

static SkCupFormat
get_format (SkCupSetupPage *self)
{
  return sk_chooser_get_index (self->format);
}

static gboolean
is_playing (SkCupSetupPage *self)
{
  return get_play_mode (self) != SK_PLAY_NETWORK || gtk_check_button_get_active (self->plays);
}

/* Whether the cup would be at a host of the first release. */
static gboolean
is_at_old_host (SkCupSetupPage *self)
{
  SkSession *party = sk_session_manager_get_party (self->sessions);

  return get_play_mode (self) == SK_PLAY_NETWORK && sk_session_is_connected (party)
         && !sk_cup_model_is_flexible (sk_session_get_cup (party));
}

/* If everyone joins who could. */
static int
count_entrants (SkCupSetupPage *self)
{
  SkRoster *roster = sk_session_get_roster (sk_session_manager_get_party (self->sessions));
  int n_people = get_play_mode (self) == SK_PLAY_TOGETHER ? 2 : 1;
  int count;

  if (get_play_mode (self) == SK_PLAY_NETWORK)
    n_people = MAX ((int) sk_roster_count (roster, SK_LIST_PLAYERS), 1) - !is_playing (self);
  count = n_people + gtk_spin_button_get_value_as_int (self->computers);
  return CLAMP (count, 2, SK_CUP_MOST_ENTRANTS);
}

static gboolean
can_choose_rounds (SkCupSetupPage *self)
{
  return get_format (self) != SK_CUP_KNOCK_OUT && !is_at_old_host (self);
}

static SkCupRequest
read_request (SkCupSetupPage *self)
{
  SkCupRequest request = {
    .format = get_format (self),
    .n_computers = gtk_spin_button_get_value_as_int (self->computers),
    .level = sk_level_from_string (sk_chooser_get_id (self->level)),
    .plays = is_playing (self),
  };

  request.n_games = sk_cup_game_picker_get_games (
      request.format == SK_CUP_ALL_PLAY ? self->games_for_all : self->games_for_two, request.games);
  if (self->has_rounds && can_choose_rounds (self))
    request.n_rounds = gtk_spin_button_get_value_as_int (self->rounds);
  return request;
}

/* Why @request cannot be played, or NULL. */
static const char *
find_fault (SkCupSetupPage *self, const SkCupRequest *request)
{
  for (int i = 0; i < request->n_games; i++)
    if (sk_setup_is_new (&request->games[i]) && is_at_old_host (self))
      return _ ("The host has an older Skirmish, which lacks those modes.");
  return request->n_games == 0 ? _ ("Pick at least one game.") : NULL;
}

static void
update_summary (SkCupSetupPage *self, const SkCupRequest *request)
{
  const char *fault = find_fault (self, request);
  int n_rounds = gtk_spin_button_get_value_as_int (self->rounds);
  g_autofree char *shape = NULL;
  g_autofree char *time = NULL;
  g_autofree char *summary = NULL;

  gtk_widget_set_sensitive (GTK_WIDGET (self->start_button), fault == NULL);
  if (fault == NULL)
    {
      shape = sk_cup_wording_explain (request->format, count_entrants (self), n_rounds);
      time = sk_cup_wording_estimate (request->games, request->n_games, 0, n_rounds);
      summary = g_strjoin ("\n", shape, time, NULL);
    }
  gtk_label_set_text (self->summary, fault != NULL ? fault : summary);
}

static void
update (SkCupSetupPage *self)
{
  int n_entrants = count_entrants (self);
  g_autofree char *suggestion =
      is_at_old_host (self) ? NULL : sk_cup_wording_suggest_all_play (n_entrants);
  SkCupRequest request;

  if (!self->has_format)
    sk_chooser_set_index (self->format, suggestion != NULL ? SK_CUP_ALL_PLAY : SK_CUP_LEAGUE);
  request = read_request (self);
  if (request.format != SK_CUP_ALL_PLAY && suggestion != NULL)
    sk_label_show (self->hint, suggestion);
  else
    sk_label_show (self->hint, get_play_mode (self) == SK_PLAY_TOGETHER
                                   ? _ ("Friends join at this computer, with keys or gamepads.")
                                   : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->level), request.n_computers > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->games_for_all), request.format == SK_CUP_ALL_PLAY);
  gtk_widget_set_visible (GTK_WIDGET (self->games_for_two), request.format != SK_CUP_ALL_PLAY);
  gtk_widget_set_sensitive (GTK_WIDGET (self->rounds), can_choose_rounds (self));

  self->is_updating = TRUE;
  if (request.n_rounds == 0)
    gtk_spin_button_set_value (self->rounds,
                               sk_cup_count_rounds (request.format, n_entrants, request.n_games));
  self->is_updating = FALSE;
  update_summary (self, &request);
}

static void
on_format_changed (SkCupSetupPage *self)
{
  self->has_format = TRUE;
  self->has_rounds = FALSE;
  update (self);
}

/* The format must not change under games that the player has picked for it. */
static void
on_games_changed (SkCupSetupPage *self)
{
  self->has_format = TRUE;
  update (self);
}

static void
on_rounds_changed (SkCupSetupPage *self)
{
  if (self->is_updating)
    return;
  self->has_rounds = TRUE;
  update (self);
}

static void
on_rivals_changed (SkCupSetupPage *self)
{
  SkPlayMode play_mode = get_play_mode (self);
  const char *label = play_mode == SK_PLAY_SOLO ? _ ("_Start") : _ ("_Continue");

  if (play_mode == SK_PLAY_NETWORK)
    label = sk_session_manager_is_online (self->sessions) ? _ ("_Invite Everyone")
                                                          : _ ("_Host and Invite");
  gtk_spin_button_set_range (self->computers, play_mode == SK_PLAY_SOLO ? 1 : 0,
                             SK_CUP_MOST_ENTRANTS - 1);
  gtk_spin_button_set_value (self->computers, usual_computers[play_mode]);
  gtk_widget_set_visible (GTK_WIDGET (self->plays), play_mode == SK_PLAY_NETWORK);
  gtk_button_set_label (self->start_button, label);
  update (self);
}

static void
start (SkCupSetupPage *self)
{
  SkCupRequest request;

  self->has_format = TRUE;
  gtk_spin_button_update (self->rounds);
  gtk_spin_button_update (self->computers);
  request = read_request (self);
  sk_session_manager_open_cup (self->sessions, &request, get_play_mode (self));
}

static SkCupGamePicker *
add_picker (SkCupSetupPage *self, SkCupFormat format)
{
  SkCupGamePicker *picker = sk_cup_game_picker_new (format);

  sk_signal_follow (picker, "changed", on_games_changed, self);
  gtk_box_append (self->games, GTK_WIDGET (picker));
  return picker;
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
  gtk_widget_class_bind_template_child (widget_class, SkCupSetupPage, hint);
  gtk_widget_class_bind_template_child (widget_class, SkCupSetupPage, games);
  gtk_widget_class_bind_template_child (widget_class, SkCupSetupPage, rounds);
  gtk_widget_class_bind_template_child (widget_class, SkCupSetupPage, rivals);
  gtk_widget_class_bind_template_child (widget_class, SkCupSetupPage, computers);
  gtk_widget_class_bind_template_child (widget_class, SkCupSetupPage, plays);
  gtk_widget_class_bind_template_child (widget_class, SkCupSetupPage, start_button);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_rounds_changed);
}

static void
sk_cup_setup_page_init (SkCupSetupPage *self)
{
  self->is_updating = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  sk_sheet_set_backdrop (self->sheet, sk_cup_stage_new ());
  gtk_box_prepend (self->heading, sk_cup_trophy_new (64));
  self->games_for_two = add_picker (self, SK_CUP_LEAGUE);
  self->games_for_all = add_picker (self, SK_CUP_ALL_PLAY);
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
  self->rivals_chooser =
      add_chooser (self, self->choices,
                   sk_chooser_new (_ ("Against"), rival_kinds, SK_N_PLAY_MODES,
                                   rival_kinds[is_online ? SK_PLAY_NETWORK : SK_PLAY_SOLO].id),
                   G_CALLBACK (on_rivals_changed));
  self->format = add_chooser (self, self->choices,
                              sk_chooser_new (_ ("Format"), sk_cup_formats, SK_N_CUP_FORMATS, NULL),
                              G_CALLBACK (on_format_changed));
  self->level = add_chooser (self, self->rivals,
                             sk_chooser_new (_ ("Difficulty"), levels, G_N_ELEMENTS (levels), NULL),
                             G_CALLBACK (update));
  sk_signal_follow (self->plays, "toggled", update, self);
  on_rivals_changed (self);
  return SK_PAGE (self);
}
