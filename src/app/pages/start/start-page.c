/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/start/start-page.h"

#include "app/pages/match/score-list.h"
#include "app/pages/start/save-note.h"
#include "app/profile.h"
#include "app/widgets/chooser.h"
#include "app/widgets/cover.h"
#include "app/widgets/parts.h"
#include "app/widgets/sheet.h"
#include "app/widgets/wrap-layout.h"
#include "core/settings.h"
#include "core/text.h"
#include "net/connection.h"
#include "playfield/action/key-guide.h"
#include "playfield/compat.h"

#include <glib/gi18n.h>

#define SCORES_SHOWN 3

struct _SkStartPage
{
  AdwBin parent_instance;

  SkCover *cover;
  GtkLabel *title;
  GtkLabel *summary;
  GtkWidget *columns;
  GtkBox *players_column;
  GtkWidget *names;
  GtkEditable *name_entry;
  GtkEditable *second_name_entry;
  GtkLabel *way_hint;
  AdwBin *keys;
  GtkBox *mode_column;
  GtkLabel *mode_summary;
  GtkBox *options_box;
  AdwBin *scores;
  SkSaveNote *save_note;
  GtkWidget *afresh_button;
  GtkButton *start_button;

  const SkGameUi *ui;
  SkStore *store;
  char *opponent;
  gboolean is_online;
  /* Start was pressed before it was known whether there is a game to continue. */
  gboolean awaits_save;
  SkChooser *way;
  SkChooser *level;
  SkChooser *speed;
  SkChooser *mode;
  SkChooser *options[SK_MAX_OPTIONS];
};

static guint start_signal;

G_DEFINE_FINAL_TYPE (SkStartPage, sk_start_page, ADW_TYPE_BIN)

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

static SkWay
get_way (SkStartPage *self)
{
  return self->ui->game->modes[0].max_seats == 1 ? SK_WAY_SOLO : sk_chooser_get_index (self->way);
}

static SkSetup
get_setup (SkStartPage *self)
{
  SkSetup setup = sk_setup_new (self->ui->game);

  setup.mode = get_mode (self);
  for (int i = 0; i < setup.mode->n_options; i++)
    setup.choices[i] = sk_chooser_get_index (self->options[i]);
  if (get_way (self) != SK_WAY_SOLO)
    setup.n_seats = 2;
  return setup;
}

static gboolean
offers_speeds (SkStartPage *self)
{
  return get_way (self) == SK_WAY_SOLO && sk_game_is_real_time (self->ui->game);
}

static gboolean
is_slow (SkStartPage *self)
{
  return offers_speeds (self) && sk_chooser_get_index (self->speed) > 0;
}

static char *
describe_way (SkStartPage *self)
{
  if (self->opponent != NULL)
    return g_strdup_printf (_ ("%s can accept your challenge, or decline."), self->opponent);
  if (get_way (self) != SK_WAY_NETWORK)
    return NULL;
  if (self->is_online)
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
  if (get_way (self) != SK_WAY_NETWORK)
    return _ ("_Start");
  return self->is_online ? _ ("_Find a Match") : _ ("_Host a Match");
}

static void
update (SkStartPage *self)
{
  SkSetup setup = get_setup (self);
  const SkSeating seating = { .setup = setup, .is_slow = is_slow (self) };
  SkWay way = get_way (self);
  GtkWidget *guide = adw_bin_get_child (self->keys);
  g_autofree char *hint = describe_way (self);

  gtk_widget_set_visible (GTK_WIDGET (self->level), way == SK_WAY_SOLO && setup.mode->min_seats > 1
                                                        && !self->ui->has_own_form);
  gtk_widget_set_visible (GTK_WIDGET (self->speed), offers_speeds (self));
  gtk_widget_set_visible (GTK_WIDGET (self->way),
                          self->opponent == NULL && setup.mode->max_seats > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->scores), setup.game->keeps_scores);
  gtk_widget_set_visible (self->afresh_button, sk_save_note_get_save (self->save_note) != NULL);
  gtk_widget_set_visible (self->names, way == SK_WAY_TOGETHER);
  sk_label_show (self->way_hint, hint);
  gtk_button_set_label (self->start_button, get_start_label (self));

  if (guide != NULL)
    sk_key_guide_set_n_players (SK_KEY_GUIDE (guide), way == SK_WAY_TOGETHER ? 2 : 1);
  if (setup.game->keeps_scores)
    adw_bin_set_child (self->scores,
                       sk_score_list_new (self->store, &seating, SCORES_SHOWN, FALSE));
}

static void
on_mode_changed (SkStartPage *self)
{
  const SkMode *mode = get_mode (self);
  const SkGameUi *ui = sk_start_page_get_ui (self);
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
    }
  setup = get_setup (self);
  self->awaits_save = FALSE;
  sk_save_note_look (self->save_note, ui, &setup);
  update (self);
}

static void
start_from (SkStartPage *self, const char *save)
{
  g_autofree char *second_name =
      sk_text_clean (gtk_editable_get_text (self->second_name_entry), SK_LONGEST_NAME);
  /* The handler replaces this page, so the plan must not borrow from it. */
  g_autofree char *opponent = g_strdup (self->opponent);
  SkPlan plan = {
    .setup = get_setup (self),
    .way = get_way (self),
    .is_slow = is_slow (self),
    .level = sk_level_from_string (sk_chooser_get_id (self->level)),
    .name = sk_profile_get_name (),
    .other_name = opponent,
  };

  g_strlcpy (plan.setup.save, save != NULL ? save : "", SK_SAVE_SIZE);
  if (plan.way == SK_WAY_TOGETHER)
    {
      g_settings_set_string (sk_settings_get (), "second-name", second_name);
      plan.other_name = *second_name != '\0' ? second_name : _ ("Guest");
    }
  g_signal_emit (self, start_signal, 0, &plan);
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
  const SkOption ways = { "way", N_ ("Players"), sk_ways, SK_N_WAYS };
  const SkOption levels = { "level", N_ ("Computer"), sk_levels, G_N_ELEMENTS (sk_levels) };
  const char *way = choices->opponent != NULL ? sk_ways[SK_WAY_NETWORK].id : choices->way;

  self->way = create_chooser (self, &ways, way, NULL);
  self->level = create_chooser (self, &levels, NULL, sk_level_to_string (SK_LEVEL_NORMAL));
  self->speed = create_chooser (self, &speeds, NULL, NULL);
  gtk_box_prepend (self->players_column, GTK_WIDGET (self->speed));
  gtk_box_prepend (self->players_column, GTK_WIDGET (self->level));
  gtk_box_prepend (self->players_column, GTK_WIDGET (self->way));
  g_signal_connect_swapped (self->speed, "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->way, "changed", G_CALLBACK (update), self);
  gtk_widget_set_visible (GTK_WIDGET (self->keys), self->ui->n_controls > 0);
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

  g_object_unref (self->store);
  g_free (self->opponent);
  G_OBJECT_CLASS (sk_start_page_parent_class)->finalize (object);
}

static void
sk_start_page_class_init (SkStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_start_page_finalize;
  widget_class->focus = sk_compat_focus_child;
  widget_class->grab_focus = sk_start_page_grab_focus;
  start_signal = g_signal_new ("start", SK_TYPE_START_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_install_action (widget_class, "start.afresh", NULL, start_afresh);
  g_type_ensure (SK_TYPE_COVER);
  g_type_ensure (SK_TYPE_SAVE_NOTE);
  g_type_ensure (SK_TYPE_SHEET);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/games/skirmish/Skirmish/pages/start/start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, cover);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, title);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, summary);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, columns);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, players_column);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, names);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, name_entry);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, second_name_entry);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, way_hint);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, keys);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, mode_column);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, mode_summary);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, options_box);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, scores);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, save_note);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, afresh_button);
  gtk_widget_class_bind_template_child (widget_class, SkStartPage, start_button);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, ask_to_start_afresh);
}

static void
sk_start_page_init (SkStartPage *self)
{
  g_autofree char *second_name = g_settings_get_string (sk_settings_get (), "second-name");

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->columns, sk_wrap_layout_new (300, 2, 20));
  g_signal_connect_object (self->save_note, "changed", G_CALLBACK (on_save_changed), self,
                           G_CONNECT_SWAPPED);
  sk_profile_bind_name (self->name_entry);
  gtk_editable_set_text (self->second_name_entry, second_name);
}

GtkWidget *
sk_start_page_new (const SkGameUi *ui, SkStore *store, const SkStartChoices *choices)
{
  SkStartPage *self = g_object_new (SK_TYPE_START_PAGE, NULL);

  self->ui = ui;
  self->store = g_object_ref (store);
  self->opponent = g_strdup (choices->opponent);
  self->is_online = choices->is_online;

  gtk_label_set_text (self->title, _ (ui->game->title));
  gtk_label_set_text (self->summary, _ (ui->game->summary));
  add_player_choices (self, choices);
  add_mode_choices (self, choices);
  on_mode_changed (self);
  return GTK_WIDGET (self);
}

const SkGameUi *
sk_start_page_get_ui (SkStartPage *self)
{
  return self->ui;
}
