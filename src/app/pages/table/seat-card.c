/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/table/seat-card.h"

#include "app/widgets/parts.h"
#include "app/wording.h"
#include "core/object.h"
#include "core/text.h"
#include "playfield/action/keys.h"
#include "playfield/badge.h"

#include <glib/gi18n.h>

struct _SkSeatCard
{
  AdwBin parent_instance;

  GtkWidget *badge;
  GtkLabel *name;
  GtkEditable *name_entry;
  GtkLabel *detail;
  GtkWidget *level_button;
  GtkLabel *level;
  GtkWidget *team_button;
  GtkLabel *team;
  GtkWidget *add_button;
  GtkWidget *remove_button;
  GtkLabel *tally;

  SkTableModel *table;
  SkPeople *people;
  SkNewcomers *newcomers;
  int seat;
  /* The name that was last put into the entry, so that typing there is not undone. */
  char offered_name[SK_NAME_SIZE];
};

G_DEFINE_FINAL_TYPE (SkSeatCard, sk_seat_card, ADW_TYPE_BIN)

/* Newcomers are shown in the free seats, and after those, in the seats of the last computers. */
static int
find_newcomer (SkSeatCard *self, const SkSetup *setup)
{
  int index = setup->mode->max_seats - setup->n_seats;

  if (self->seat >= setup->n_seats)
    return self->seat - setup->n_seats;
  if (setup->levels[self->seat] == SK_LEVEL_HUMAN)
    return -1;

  for (int seat = self->seat + 1; seat < setup->n_seats; seat++)
    index += setup->levels[seat] != SK_LEVEL_HUMAN;
  return index;
}

static void
show_look (SkSeatCard *self, const char *style, int team)
{
  gtk_widget_set_css_classes (GTK_WIDGET (self), (const char *[]){ "seat-card", style, NULL });
  g_object_set (self->badge, "team", team, NULL);
}

/* Frees @name, which is for a screen reader. */
static void
offer (GtkWidget *button, gboolean is_offered, char *name)
{
  gtk_widget_set_visible (button, is_offered);
  sk_widget_set_name (button, name);
  g_free (name);
}

static char *
describe_occupant (SkSeatCard *self, const SkTableEvent *table)
{
  int person = sk_table_model_find_person (self->table, self->seat);
  SkDevice device = person >= 0 ? sk_people_get (self->people, person)->device : (SkDevice){ 0 };

  if (table->setup.levels[self->seat] != SK_LEVEL_HUMAN)
    return g_strdup (_ ("Computer"));
  if (table->seats[self->seat].is_away)
    return g_strdup (_ ("Reconnecting…"));
  if (person < 0)
    return g_strdup (self->seat == table->opener ? _ ("Runs the table") : _ ("On the network"));
  if (device.kind == SK_DEVICE_ANY && sk_people_count (self->people) == 1)
    return g_strdup (_ ("You"));
  return sk_device_describe (device.kind == SK_DEVICE_ANY ? (SkDevice){ SK_DEVICE_KEYS, 0 }
                                                          : device);
}

static void
show_controls (SkSeatCard *self, const SkTableEvent *table, const char *name)
{
  SkLevel level = table->setup.levels[self->seat];
  int team = sk_setup_get_team (&table->setup, self->seat);
  int person = sk_table_model_find_person (self->table, self->seat);
  gboolean is_opener = sk_table_model_is_opener (self->table);
  gboolean is_computer = level != SK_LEVEL_HUMAN;

  gtk_label_set_text (self->level, is_computer ? sk_level_get_title (level) : "");
  gtk_label_set_text (self->team, team != SK_NO_TEAM ? sk_team_get_name (team) : "");
  /* Translators: a player, then their team or their level. */
  offer (self->level_button, is_computer,
         sk_text_format (_ ("%s: %s"), name, gtk_label_get_text (self->level)));
  offer (self->team_button, team != SK_NO_TEAM,
         sk_text_format (_ ("%s: %s"), name, gtk_label_get_text (self->team)));
  offer (self->remove_button, is_computer ? is_opener : person > 0,
         sk_text_format (_ ("Remove %s"), name));
  gtk_widget_set_sensitive (self->level_button, is_opener);
  gtk_widget_set_sensitive (self->team_button, is_opener || person >= 0);
}

static void
show_occupant (SkSeatCard *self, const SkTableEvent *table)
{
  const SkTableSeat *seat = &table->seats[self->seat];
  const char *name = table->setup.levels[self->seat] != SK_LEVEL_HUMAN
                         ? sk_emblem_get_name (self->seat)
                         : seat->name;
  g_autofree char *detail = describe_occupant (self, table);
  g_autofree char *tally = table->n_matches > 0 ? sk_wording_describe_tally (seat, "\n") : NULL;

  show_look (self, sk_table_model_find_person (self->table, self->seat) >= 0 ? "here" : "taken",
             sk_setup_get_team (&table->setup, self->seat));
  sk_label_show (self->name, name);
  sk_label_show (self->detail, detail);
  sk_label_show (self->tally, tally);
  show_controls (self, table, name);
}

static void
show_vacancy (SkSeatCard *self, const char *style, const char *hint)
{
  show_look (self, style, SK_NO_TEAM);
  sk_label_show (self->name, NULL);
  sk_label_show (self->detail, hint);
  sk_label_show (self->tally, NULL);
  gtk_widget_set_visible (self->level_button, FALSE);
  gtk_widget_set_visible (self->team_button, FALSE);
  gtk_widget_set_visible (self->remove_button, FALSE);
}

static void
show_newcomer (SkSeatCard *self, const SkNewcomer *newcomer)
{
  g_autofree char *fire = sk_device_get_prompt (newcomer->device, SK_BUTTON_FIRE);
  /* Translators: %s is a key or a gamepad's button. */
  g_autofree char *hint = g_strdup_printf (_ ("◀ ▶ picks a name, %s joins"), fire);

  show_vacancy (self, "newcomer", hint);
  if (!g_str_equal (self->offered_name, newcomer->name))
    gtk_editable_set_text (self->name_entry, newcomer->name);
}

static void
update (SkSeatCard *self)
{
  const SkTableEvent *table = sk_table_model_get_table (self->table);
  int index = table != NULL ? find_newcomer (self, &table->setup) : -1;
  const SkNewcomer *newcomer = sk_newcomers_get (self->newcomers, index);
  gboolean is_taken = table != NULL && self->seat < table->setup.n_seats;
  gboolean is_next = !is_taken && index >= 0 && newcomer == NULL
                     && (index == 0 || sk_newcomers_get (self->newcomers, index - 1) != NULL);

  if (newcomer != NULL)
    show_newcomer (self, newcomer);
  else if (is_taken)
    show_occupant (self, table);
  else
    show_vacancy (self, "free", _ ("Press fire to join"));

  g_strlcpy (self->offered_name, newcomer != NULL ? newcomer->name : "", sizeof self->offered_name);
  gtk_widget_set_visible (GTK_WIDGET (self->name_entry), newcomer != NULL);
  gtk_widget_set_visible (self->add_button, is_next && sk_table_model_is_opener (self->table));
  gtk_widget_set_visible (GTK_WIDGET (self),
                          table == NULL || self->seat < table->setup.mode->max_seats);
}

static void
on_name_typed (SkSeatCard *self)
{
  const SkTableEvent *table = sk_table_model_get_table (self->table);

  sk_newcomers_seat (self->newcomers, find_newcomer (self, &table->setup),
                     gtk_editable_get_text (self->name_entry));
}

static void
change_level (SkSeatCard *self)
{
  sk_table_model_change_level (self->table, self->seat);
}

static void
change_team (SkSeatCard *self)
{
  sk_table_model_change_team (self->table, self->seat, 1);
}

static void
remove_occupant (SkSeatCard *self)
{
  int person = sk_table_model_find_person (self->table, self->seat);

  if (person > 0)
    sk_people_remove (self->people, person);
  else
    sk_table_model_remove_computer (self->table, self->seat);
}

static void
sk_seat_card_finalize (GObject *object)
{
  g_object_unref (SK_SEAT_CARD (object)->newcomers);
  G_OBJECT_CLASS (sk_seat_card_parent_class)->finalize (object);
}

static void
sk_seat_card_class_init (SkSeatCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_seat_card_finalize;
  g_type_ensure (SK_TYPE_BADGE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/skirmish/Skirmish/pages/table/seat-card.ui");
  gtk_widget_class_bind_template_child (widget_class, SkSeatCard, badge);
  gtk_widget_class_bind_template_child (widget_class, SkSeatCard, name);
  gtk_widget_class_bind_template_child (widget_class, SkSeatCard, name_entry);
  gtk_widget_class_bind_template_child (widget_class, SkSeatCard, detail);
  gtk_widget_class_bind_template_child (widget_class, SkSeatCard, level_button);
  gtk_widget_class_bind_template_child (widget_class, SkSeatCard, level);
  gtk_widget_class_bind_template_child (widget_class, SkSeatCard, team_button);
  gtk_widget_class_bind_template_child (widget_class, SkSeatCard, team);
  gtk_widget_class_bind_template_child (widget_class, SkSeatCard, add_button);
  gtk_widget_class_bind_template_child (widget_class, SkSeatCard, remove_button);
  gtk_widget_class_bind_template_child (widget_class, SkSeatCard, tally);
  gtk_widget_class_bind_template_callback (widget_class, on_name_typed);
  gtk_widget_class_bind_template_callback (widget_class, change_level);
  gtk_widget_class_bind_template_callback (widget_class, change_team);
  gtk_widget_class_bind_template_callback (widget_class, remove_occupant);
}

static void
sk_seat_card_init (SkSeatCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sk_seat_card_new (SkSession *session, SkNewcomers *newcomers, int seat)
{
  SkSeatCard *self = g_object_new (SK_TYPE_SEAT_CARD, NULL);

  self->table = sk_session_get_table (session);
  self->people = sk_session_get_people (session);
  self->newcomers = g_object_ref (newcomers);
  self->seat = seat;
  g_object_set (self->badge, "seat", seat, NULL);
  sk_signal_follow (self->table, "changed", update, self);
  sk_signal_follow (newcomers, "changed", update, self);
  update (self);
  return GTK_WIDGET (self);
}
