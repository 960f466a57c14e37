/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/start/start-page.h"

#include "app/pages/match/score-list.h"
#include "app/pages/start/save-note.h"
#include "app/pages/table/party-modes.h"
#include "app/widgets/chooser.h"
#include "app/widgets/cover.h"
#include "app/widgets/name-entry.h"
#include "app/widgets/pair.h"
#include "app/widgets/parts.h"
#include "app/widgets/sheet.h"
#include "core/settings.h"
#include "core/text.h"
#include "net/connection.h"
#include "playfield/action/key-guide.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

#define SCORES_SHOWN 3

struct _SkStartPage
{
  SkPage parent_instance;

  GtkWidget *columns;
  SkCover *cover;
  GtkLabel *title;
  GtkLabel *summary;
  GtkBox *players_column;
  GtkWidget *names;
  GtkEditable *name_entry;
  GtkEditable *second_name_entry;
  GtkLabel *hint;
  AdwBin *keys;
  GtkBox *mode_column;
  GtkLabel *mode_summary;
  GtkBox *options_box;
  AdwBin *scores;
  SkSaveNote *save_note;
  GtkWidget *afresh_button;
  GtkWidget *party_button;
  GtkButton *start_button;

  const SkGameUi *ui;
  SkSessionManager *sessions;
  char *opponent;
  /* Start was pressed before it was known whether there is a game to continue. */
  gboolean awaits_save;
  SkChooser *play_mode;
  SkChooser *level;
  SkChooser *speed;
  SkChooser *mode;
  SkChooser *options[SK_MAX_OPTIONS];
};

G_DEFINE_FINAL_TYPE (SkStartPage, sk_start_page, SK_TYPE_PAGE)

static void
remember_choice (SkChooser *chooser)
{
  sk_settings_set_entry ("last-choices", gtk_widget_get_name (GTK_WIDGET (chooser)),
                         sk_chooser_get_id (chooser));
}

/* It opens on @wanted, or else on what was chosen last time, or else on @usual. */
static SkChooser *
create_chooser (SkStartPage *self, const SkOption *option, const char *wanted, const char *usual)
{
  g_autofree char *key = g_strjoin ("/", self->ui->game->id, option->id, NULL);
  g_autofree char *last = sk_settings_dup_entry ("last-choices", key);
  SkChooser *chooser;

  if (wanted == NULL)
    wanted = last != NULL ? last : usual;
  chooser = sk_chooser_new (_ (option->title), option->choices, option->n_choices, wanted);
  gtk_widget_set_name (GTK_WIDGET (chooser), key);
  g_signal_connect (chooser, "changed", G_CALLBACK (remember_choice), NULL);
  return chooser;
}

static const SkMode *
get_mode (SkStartPage *self)
{
  return &self->ui->game->modes[sk_chooser_get_index (self->mode)];
}

static SkPlayMode
get_play_mode (SkStartPage *self)
{
  return self->ui->game->modes[0].max_seats == 1 ? SK_PLAY_SOLO
                                                 : sk_chooser_get_index (self->play_mode);
}

static SkSetup
get_setup (SkStartPage *self)
{
  SkSetup setup = sk_setup_new (self->ui->game);

  setup.mode = get_mode (self);
  for (int i = 0; i < setup.mode->n_options; i++)
    setup.choices[i] = sk_chooser_get_index (self->options[i]);
  if (get_play_mode (self) != SK_PLAY_SOLO)
    setup.n_seats = 2;
  return setup;
}

static gboolean
offers_speeds (SkStartPage *self)
{
  return get_play_mode (self) == SK_PLAY_SOLO && sk_game_is_real_time (self->ui->game);
}

static gboolean
is_slow (SkStartPage *self)
{
  return offers_speeds (self) && sk_chooser_get_index (self->speed) > 0;
}

/* An older host would refuse a new mode, and start a match without its house rules. */
static gboolean
is_too_new_for_host (SkStartPage *self)
{
  SkSetup setup = get_setup (self);
  SkClient *client = sk_session_get_client (sk_session_manager_get_party (self->sessions));

  return get_play_mode (self) == SK_PLAY_NETWORK && sk_session_manager_is_online (self->sessions)
         && client != NULL && sk_setup_is_new (&setup)
         && !sk_client_has_house_rules (client, setup.game, setup.mode);
}

static char *
describe_play_mode (SkStartPage *self)
{
  if (is_too_new_for_host (self))
    return g_strdup (_ ("The host has an older Skirmish, which lacks these rules."));
  if (self->opponent != NULL)
    return sk_text_format (_ ("%s can accept your challenge, or decline."), self->opponent);
  if (get_play_mode (self) != SK_PLAY_NETWORK)
    return NULL;
  if (sk_session_manager_is_online (self->sessions))
    return g_strdup (_ ("You play the next free player. To pick your opponent, challenge them in "
                        "the sidebar."));
  return g_strdup (_ ("This computer becomes the host, and friends on the network see it in their "
                      "lobby."));
}

static const char *
get_start_label (SkStartPage *self)
{
  if (sk_save_note_get_save (self->save_note) != NULL)
    return _ ("_Continue");
  if (self->opponent != NULL)
    return _ ("_Challenge");
  if (get_play_mode (self) != SK_PLAY_NETWORK)
    return _ ("_Start");
  return sk_session_manager_is_online (self->sessions) ? _ ("_Find a Match") : _ ("_Host a Match");
}

static void
update (SkStartPage *self)
{
  SkSetup setup = get_setup (self);
  const SkSeating seating = { .setup = setup, .is_slow = is_slow (self) };
  SkPlayMode play_mode = get_play_mode (self);
  GtkWidget *guide = adw_bin_get_child (self->keys);
  g_autofree char *hint = describe_play_mode (self);

  gtk_widget_set_visible (GTK_WIDGET (self->level), play_mode == SK_PLAY_SOLO
                                                        && setup.mode->min_seats > 1
                                                        && self->ui->get_start_form_type == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->speed), offers_speeds (self));
  gtk_widget_set_visible (GTK_WIDGET (self->play_mode),
                          self->opponent == NULL && setup.game->modes[0].max_seats > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->scores), setup.game->keeps_scores);
  gtk_widget_set_visible (self->afresh_button, sk_save_note_get_save (self->save_note) != NULL);
  gtk_widget_set_visible (self->names, play_mode == SK_PLAY_TOGETHER);
  sk_label_show (self->hint, hint);
  gtk_button_set_label (self->start_button, get_start_label (self));
  gtk_widget_set_sensitive (GTK_WIDGET (self->start_button), !is_too_new_for_host (self));

  if (guide != NULL)
    sk_key_guide_set_n_players (SK_KEY_GUIDE (guide), play_mode == SK_PLAY_TOGETHER ? 2 : 1);
  if (setup.game->keeps_scores)
    adw_bin_set_child (self->scores,
                       sk_score_list_new (sk_session_manager_get_store (self->sessions), &seating,
                                          SCORES_SHOWN, FALSE));
}

static void
on_mode_changed (SkStartPage *self)
{
  const SkMode *mode = get_mode (self);
  const SkGameUi *ui = self->ui;
  SkSetup setup;

  sk_cover_set_ui (self->cover, ui);
  adw_bin_set_child (self->keys, ui->n_controls > 0 ? sk_key_guide_new (ui, 1) : NULL);
  sk_label_show (self->mode_summary, mode->summary != NULL ? _ (mode->summary) : NULL);
  sk_widget_empty (GTK_WIDGET (self->options_box));
  gtk_widget_set_visible (GTK_WIDGET (self->options_box), mode->n_options > 0);
  for (int i = 0; i < mode->n_options; i++)
    {
      self->options[i] = create_chooser (self, &mode->options[i], NULL, NULL);
      gtk_box_append (self->options_box, GTK_WIDGET (self->options[i]));
      g_signal_connect_swapped (self->options[i], "changed", G_CALLBACK (update), self);
    }
  setup = get_setup (self);
  self->awaits_save = FALSE;
  sk_save_note_look (self->save_note, ui, &setup);
  update (self);
}

static char *
dup_other_name (SkStartPage *self)
{
  g_autofree char *typed = NULL;

  if (get_play_mode (self) != SK_PLAY_TOGETHER)
    return sk_text_clean (self->opponent, SK_LONGEST_NAME);

  typed = sk_text_clean (gtk_editable_get_text (self->second_name_entry), SK_LONGEST_NAME);
  g_settings_set_string (sk_settings_get (), "second-name", typed);
  return g_strdup (*typed != '\0' ? typed : _ ("Guest"));
}

static void
start_from (SkStartPage *self, const char *save)
{
  g_autofree char *other_name = dup_other_name (self);
  SkMatchRequest request = {
    .setup = get_setup (self),
    .play_mode = get_play_mode (self),
    .is_slow = is_slow (self),
    .level = sk_level_from_string (sk_chooser_get_id (self->level)),
  };

  g_strlcpy (request.setup.save, save != NULL ? save : "", SK_SAVE_SIZE);
  g_strlcpy (request.other_name, other_name, sizeof request.other_name);
  if (request.play_mode == SK_PLAY_SOLO && self->ui->get_start_form_type != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.choose-game", "(ss)", self->ui->game->id,
                                sk_play_modes[SK_PLAY_SOLO].id);
  else
    sk_session_manager_play (self->sessions, &request);
}

static void
start (SkStartPage *self)
{
  self->awaits_save = sk_save_note_is_looking (self->save_note);
  if (!self->awaits_save)
    start_from (self, sk_save_note_get_save (self->save_note));
}

static void
on_save_changed (SkStartPage *self)
{
  update (self);
  if (self->awaits_save)
    start (self);
}

static void
ask_to_start_afresh (SkStartPage *self)
{
  sk_compat_confirm (GTK_WIDGET (self), _ ("Start Afresh?"),
                     _ ("The new game replaces the one that is saved."), _ ("_Replace"),
                     "start.afresh");
}

static void
start_afresh (GtkWidget *widget, const char *name, GVariant *parameter)
{
  start_from (SK_START_PAGE (widget), NULL);
}

static void
add_player_choices (SkStartPage *self, const SkStartChoices *choices)
{
  static const SkChoice speed_choices[] = { { "usual", N_ ("Full Speed") },
                                            { "slow", N_ ("Slower") } };
  const SkOption speeds = { "speed", N_ ("Speed"), speed_choices, G_N_ELEMENTS (speed_choices) };
  const SkOption play_modes = { "way", N_ ("Players"), sk_play_modes, SK_N_PLAY_MODES };
  const SkOption levels = { "level", N_ ("Computer"), sk_levels, G_N_ELEMENTS (sk_levels) };
  const char *play_mode =
      choices->opponent != NULL ? sk_play_modes[SK_PLAY_NETWORK].id : choices->play_mode;

  self->play_mode = create_chooser (self, &play_modes, play_mode, NULL);
  self->level = create_chooser (self, &levels, NULL, sk_level_to_string (SK_LEVEL_NORMAL));
  self->speed = create_chooser (self, &speeds, NULL, NULL);
  gtk_box_prepend (self->players_column, GTK_WIDGET (self->speed));
  gtk_box_prepend (self->players_column, GTK_WIDGET (self->level));
  gtk_box_prepend (self->players_column, GTK_WIDGET (self->play_mode));
  g_signal_connect_swapped (self->speed, "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->play_mode, "changed", G_CALLBACK (update), self);
  gtk_widget_set_visible (GTK_WIDGET (self->keys), self->ui->n_controls > 0);

  /* The first player has the keys on the right, and that side of the screen. */
  if (sk_game_is_real_time (self->ui->game))
    gtk_widget_set_direction (self->names, GTK_TEXT_DIR_RTL);
}

static void
add_mode_choices (SkStartPage *self, const SkStartChoices *choices)
{
  const SkGame *game = self->ui->game;
  g_autofree SkChoice *modes = g_new (SkChoice, game->n_modes);
  SkOption option = { "mode", N_ ("Mode"), modes, 0 };

  for (const SkMode *mode = game->modes; mode < game->modes + game->n_modes; mode++)
    modes[option.n_choices++] = (SkChoice){ mode->id, mode->title };

  self->mode = create_chooser (self, &option, choices->mode, NULL);
  gtk_box_prepend (self->mode_column, GTK_WIDGET (self->mode));
  gtk_widget_set_visible (GTK_WIDGET (self->mode), option.n_choices > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->mode_column), game->n_modes > 1 || game->keeps_scores
                                                              || game->save_format > 0
                                                              || game->modes[0].n_options > 0);
  g_signal_connect_swapped (self->mode, "changed", G_CALLBACK (on_mode_changed), self);
}

static gboolean
sk_start_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SK_START_PAGE (widget)->start_button));
}

static void
sk_start_page_finalize (GObject *object)
{
  SkStartPage *self = SK_START_PAGE (object);

  g_free (self->opponent);
  G_OBJECT_CLASS (sk_start_page_parent_class)->finalize (object);
}

static void
sk_start_page_class_init (SkStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_start_page_finalize;
  widget_class->grab_focus = sk_start_page_grab_focus;

  gtk_widget_class_install_action (widget_class, "start.afresh", NULL, start_afresh);
  g_type_ensure (SK_TYPE_COVER);
  g_type_ensure (SK_TYPE_SAVE_NOTE);
  g_type_ensure (SK_TYPE_SHEET);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/games/skirmish/Skirmish/pages/start/start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, columns);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, cover);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, title);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, summary);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, players_column);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, names);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, name_entry);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, second_name_entry);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, hint);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, keys);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, mode_column);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, mode_summary);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, options_box);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, scores);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, save_note);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, afresh_button);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, party_button);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, start_button);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, ask_to_start_afresh);
}

static void
sk_start_page_init (SkStartPage *self)
{
  g_autofree char *second_name = g_settings_get_string (sk_settings_get (), "second-name");

  gtk_widget_init_template (GTK_WIDGET (self));
  sk_box_make_pair (self->columns, 300, 20);
  g_signal_connect_object (self->save_note, "changed", G_CALLBACK (on_save_changed), self,
                           G_CONNECT_SWAPPED);
  gtk_editable_set_text (self->second_name_entry, second_name);
}

SkPage *
sk_start_page_new (SkSessionManager *sessions, const SkGameUi *ui, const SkStartChoices *choices)
{
  SkStartPage *self = g_object_new (SK_TYPE_START_PAGE, NULL);

  self->ui = ui;
  self->sessions = sessions;
  self->opponent = g_strdup (choices->opponent);
  sk_page_set_game (SK_PAGE (self), ui);
  sk_name_entry_bind (self->name_entry, sessions);

  gtk_label_set_text (self->title, _ (ui->game->title));
  gtk_label_set_text (self->summary, _ (ui->game->summary));
  if (choices->opponent == NULL && ui->game->save_format == 0
      && sk_party_find_game (ui->game->id) != NULL)
    g_object_set (self->party_button, "visible", TRUE, "label",
                  sk_party_get_title (sk_party_find_game (ui->game->id)), "action-target",
                  g_variant_new_string (ui->game->id), "action-name", "win.open-table", NULL);
  add_player_choices (self, choices);
  add_mode_choices (self, choices);
  on_mode_changed (self);
  return SK_PAGE (self);
}
