/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/newcomers.h"

#include "client/known-names.h"
#include "core/object.h"
#include "core/text.h"

struct _SkNewcomers
{
  GObject parent_instance;

  SkSessionManager *sessions;
  SkSession *session;
  SkPeople *people;
  /* One of the two is NULL. */
  SkTableModel *table;
  SkCupModel *cup;
  GArray *newcomers;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SkNewcomers, sk_newcomers, G_TYPE_OBJECT)

static SkNewcomer *
get_newcomer (SkNewcomers *self, int index)
{
  return &g_array_index (self->newcomers, SkNewcomer, index);
}

static int
find_newcomer (SkNewcomers *self, SkDevice device)
{
  for (int i = 0; i < (int) self->newcomers->len; i++)
    if (sk_device_equal (get_newcomer (self, i)->device, device))
      return i;
  return -1;
}

/* The first person's name while that is on offer, and otherwise NULL. */
static const char *
get_unclaimed_name (SkNewcomers *self)
{
  const SkPerson *first = sk_people_get (self->people, 0);

  return first->device.kind == SK_DEVICE_ANY ? sk_client_get_name (first->client) : NULL;
}

static gboolean
is_open (SkNewcomers *self)
{
  return self->cup != NULL ? sk_cup_model_admits_entrants (self->cup)
                           : sk_table_model_is_for_party (self->table);
}

static gboolean
is_in_cup (const SkCup *cup, const char *name)
{
  for (int i = 0; i < cup->n_entrants; i++)
    if (g_str_equal (cup->entrants[i].name, name))
      return TRUE;
  return FALSE;
}

static gboolean
is_at_table (const SkTableEvent *table, const char *name)
{
  for (int seat = 0; seat < table->setup.n_seats; seat++)
    if (g_str_equal (table->seats[seat].name, name))
      return TRUE;
  return FALSE;
}

static gboolean
is_taken (SkNewcomers *self, const char *name, int asker)
{
  for (int i = 0; i < (int) self->newcomers->len; i++)
    if (i != asker && g_str_equal (get_newcomer (self, i)->name, name))
      return TRUE;
  if (g_strcmp0 (name, get_unclaimed_name (self)) == 0)
    return FALSE;
  return sk_people_find_name (self->people, name) >= 0
         || (self->cup != NULL ? is_in_cup (sk_cup_model_get_cup (self->cup), name)
                               : is_at_table (sk_table_model_get_table (self->table), name));
}

/* The first person's is last, so that no friend takes that seat by pressing fire twice. */
static GPtrArray *
list_free_names (SkNewcomers *self, int asker)
{
  g_auto (GStrv) known = sk_known_names_list ();
  const char *unclaimed = get_unclaimed_name (self);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (GStrv name = known; *name != NULL; name++)
    if (!is_taken (self, *name, asker) && g_strcmp0 (*name, unclaimed) != 0)
      g_ptr_array_add (names, g_strdup (*name));
  if (unclaimed != NULL && !is_taken (self, unclaimed, asker))
    g_ptr_array_add (names, g_strdup (unclaimed));
  return names;
}

static void
change_name (SkNewcomers *self, int index, int step)
{
  SkNewcomer *newcomer = get_newcomer (self, index);
  g_autoptr (GPtrArray) names = list_free_names (self, index);
  guint place = 0;

  if (g_ptr_array_find_with_equal_func (names, newcomer->name, g_str_equal, &place))
    place = (place + names->len + step) % names->len;
  if (names->len > 0)
    g_strlcpy (newcomer->name, names->pdata[place], sizeof newcomer->name);
  g_signal_emit (self, changed_signal, 0);
}

/* A computer gives its seat up to a person. */
static gboolean
has_room (SkNewcomers *self)
{
  int n_people = (int) self->newcomers->len;
  const SkSetup *setup;

  if (self->cup != NULL)
    return n_people + sk_people_count (self->people) < SK_MAX_SEATS;
  setup = &sk_table_model_get_table (self->table)->setup;
  for (int seat = 0; seat < setup->n_seats; seat++)
    n_people += setup->levels[seat] == SK_LEVEL_HUMAN;
  return n_people < setup->mode->max_seats;
}

static void
welcome (SkNewcomers *self, SkDevice device)
{
  const SkNewcomer newcomer = { .device = device };

  if (has_room (self))
    {
      g_array_append_val (self->newcomers, newcomer);
      change_name (self, (int) self->newcomers->len - 1, 0);
    }
  else if (get_unclaimed_name (self) != NULL)
    sk_people_set_device (self->people, 0, device);
}

static void
remove_newcomer (SkNewcomers *self, int index)
{
  g_array_remove_index (self->newcomers, index);
  g_signal_emit (self, changed_signal, 0);
}

static void
press_as_newcomer (SkNewcomers *self, int index, SkButtons button)
{
  if (button == SK_BUTTON_FIRE)
    sk_newcomers_seat (self, index, get_newcomer (self, index)->name);
  else if (button == SK_BUTTON_SPECIAL)
    remove_newcomer (self, index);
  else
    change_name (self, index, button & (SK_BUTTON_LEFT | SK_BUTTON_UP) ? -1 : 1);
}

static void
press_as_person (SkNewcomers *self, int person, SkButtons button)
{
  /* A slip of the thumb must not cost anyone their points. */
  gboolean may_leave =
      self->cup == NULL || sk_cup_model_get_cup (self->cup)->stage == SK_CUP_GATHERING;

  if (button == SK_BUTTON_SPECIAL && may_leave)
    sk_people_remove (self->people, person);
  else if (self->table != NULL && (button & (SK_BUTTON_LEFT | SK_BUTTON_RIGHT)))
    sk_table_model_change_team (self->table, sk_table_model_find_seat (self->table, person),
                                button == SK_BUTTON_LEFT ? -1 : 1);
}

static void
sk_newcomers_finalize (GObject *object)
{
  SkNewcomers *self = SK_NEWCOMERS (object);

  g_array_unref (self->newcomers);
  g_object_unref (self->sessions);
  G_OBJECT_CLASS (sk_newcomers_parent_class)->finalize (object);
}

static void
sk_newcomers_class_init (SkNewcomersClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_newcomers_finalize;
  changed_signal = sk_signal_new ("changed", SK_TYPE_NEWCOMERS, 0);
}

static void
sk_newcomers_init (SkNewcomers *self)
{
  self->newcomers = g_array_new (FALSE, FALSE, sizeof (SkNewcomer));
}

SkNewcomers *
sk_newcomers_new (SkSessionManager *sessions, SkSession *session)
{
  SkNewcomers *self = g_object_new (SK_TYPE_NEWCOMERS, NULL);

  self->sessions = g_object_ref (sessions);
  self->session = session;
  self->people = sk_session_get_people (session);
  self->table = sk_session_get_table (session);
  return self;
}

SkNewcomers *
sk_newcomers_new_for_cup (SkSessionManager *sessions, SkSession *session)
{
  SkNewcomers *self = sk_newcomers_new (sessions, session);

  self->table = NULL;
  self->cup = sk_session_get_cup (session);
  return self;
}

gboolean
sk_newcomers_press (SkNewcomers *self, const SkDevice *device, SkButtons button)
{
  const SkDevice page_keys = { SK_DEVICE_KEYS, 0 };
  int person = sk_people_find_device (self->people, *device);
  int newcomer = find_newcomer (self, *device);

  if (!is_open (self) || person == 0)
    return FALSE;

  if (person > 0)
    press_as_person (self, person, button);
  else if (newcomer >= 0)
    press_as_newcomer (self, newcomer, button);
  else if (button == SK_BUTTON_FIRE
           && !(sk_device_equal (*device, page_keys) && get_unclaimed_name (self) != NULL))
    welcome (self, *device);
  else
    /* A gamepad that has just left the table must not go back to the lobby for everyone. */
    return device->kind == SK_DEVICE_GAMEPAD && button == SK_BUTTON_SPECIAL
           && sk_people_count (self->people) > 1;
  return TRUE;
}

/* Someone who is alone and has named no device plays with all of them. */
static gboolean
is_unused_gamepad (SkNewcomers *self, SkDevice device)
{
  return device.kind == SK_DEVICE_GAMEPAD && sk_people_find_device (self->people, device) < 0
         && (sk_people_count (self->people) > 1 || get_unclaimed_name (self) == NULL);
}

gboolean
sk_newcomers_press_in_match (SkNewcomers *self, const SkDevice *device, SkButtons button)
{
  if (button != SK_BUTTON_FIRE || !sk_table_model_is_for_party (self->table)
      || !sk_match_client_is_playing (sk_session_get_match (self->session))
      || !sk_table_model_get_table (self->table)->setup.mode->admits_latecomers
      || !is_unused_gamepad (self, *device) || !has_room (self))
    return FALSE;

  welcome (self, *device);
  sk_newcomers_seat (self, 0, get_newcomer (self, 0)->name);
  return TRUE;
}

const SkNewcomer *
sk_newcomers_get (SkNewcomers *self, int index)
{
  return index >= 0 && index < (int) self->newcomers->len ? get_newcomer (self, index) : NULL;
}

void
sk_newcomers_seat (SkNewcomers *self, int index, const char *name)
{
  g_autofree char *clean = sk_text_clean (name, SK_LONGEST_NAME);
  SkDevice device = get_newcomer (self, index)->device;

  if (*clean == '\0' || !is_open (self))
    return;

  if (g_strcmp0 (clean, get_unclaimed_name (self)) == 0)
    sk_people_set_device (self->people, 0, device);
  else
    {
      sk_known_names_add (clean);
      sk_session_manager_add_person (self->sessions, self->session, clean, device);
      if (self->cup != NULL)
        sk_cup_model_enter (self->cup, sk_people_count (self->people) - 1);
    }
  remove_newcomer (self, index);
}
