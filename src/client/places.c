/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/places.h"

#include "core/text.h"
#include "protocol/protocol.h"
#include "store/disk-worker.h"
#include "store/files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>

#define HEADING "Skirmish Places"
#define FORMAT 1
#define MOST_PLACES 32

struct SkPlaces
{
  char *path;
  /* A claim is a lock on one byte of this file, which the system lifts when a window dies. */
  int claims;
  GPtrArray *places;
};

/* What the disk worker gets. */
typedef struct
{
  char *path;
  /* Holds the one place. */
  GKeyFile *file;
} Change;

static const char *const states[] = { "open", "ended", "left" };

static void
person_free (gpointer data)
{
  SkPlacePerson *person = data;

  g_free (person->name);
  g_free (person->token);
  g_free (person->pass);
  g_free (person);
}

static void
place_free (gpointer data)
{
  SkPlace *place = data;

  g_free (place->id);
  g_free (place->certificate);
  g_free (place->host_name);
  g_free (place->address);
  g_free (place->party);
  g_free (place->wanted_name);
  g_ptr_array_unref (place->people);
  g_free (place);
}

SkPlacePerson *
sk_place_add_person (SkPlace *self, const char *name)
{
  SkPlacePerson *person = g_new0 (SkPlacePerson, 1);

  person->name = g_strdup (name);
  g_ptr_array_add (self->people, person);
  return person;
}

/* Reading */

static char *
read_text (GKeyFile *file, const char *id, const char *key)
{
  char *text = g_key_file_get_string (file, id, key, NULL);

  return text != NULL ? text : g_strdup ("");
}

static SkDevice
read_device (const char *kind, const char *index)
{
  guint64 kind_number = 0;
  guint64 index_number = 0;

  g_ascii_string_to_unsigned (kind, 10, 0, SK_DEVICE_GAMEPAD, &kind_number, NULL);
  g_ascii_string_to_unsigned (index, 10, 0, SK_MAX_SEATS - 1, &index_number, NULL);
  return (SkDevice){ (SkDeviceKind) kind_number, (int) index_number };
}

/* A name, a token and a pass; and for someone who is present, a device's kind and index. */
static gboolean
read_person (GKeyFile *file, SkPlace *place)
{
  g_autofree char *key = g_strdup_printf ("Person%u", place->people->len + 1);
  gsize length = 0;
  g_auto (GStrv) fields = g_key_file_get_string_list (file, place->id, key, &length, NULL);
  g_autofree char *name = NULL;
  SkPlacePerson *person;

  if (length < 3)
    return FALSE;

  name = sk_text_clean (fields[0], SK_LONGEST_NAME);
  person = sk_place_add_person (place, name);
  person->token = g_strdup (fields[1]);
  person->pass = *fields[2] != '\0' ? g_strdup (fields[2]) : NULL;
  person->is_present = length >= 5;
  if (person->is_present)
    person->device = read_device (fields[3], fields[4]);
  return TRUE;
}

static SkPlace *
read_place (GKeyFile *file, const char *id)
{
  g_autofree char *state = read_text (file, id, "State");
  g_autofree char *host_name = read_text (file, id, "Host");
  SkPlace *place = g_new (SkPlace, 1);

  *place = (SkPlace){
    .id = g_strdup (id),
    .certificate = read_text (file, id, "Certificate"),
    .host_name = sk_text_clean (host_name, SK_LONGEST_HOST_NAME),
    .is_own = g_key_file_get_boolean (file, id, "Own", NULL),
    .address = read_text (file, id, "Address"),
    .party = read_text (file, id, "Party"),
    .n_moves = g_key_file_get_integer (file, id, "Moves", NULL),
    .wanted_name = read_text (file, id, "Name"),
    .state = SK_PLACE_OPEN,
    .saved_at = g_key_file_get_int64 (file, id, "Saved", NULL),
    .people = g_ptr_array_new_with_free_func (person_free),
  };
  while (place->state < SK_PLACE_LEFT && !g_str_equal (states[place->state], state))
    place->state++;
  while (read_person (file, place))
    continue;
  return place;
}

/* NULL for a file of a newer format, which must be left alone. One that is damaged is of no use to
 * anyone, and counts as empty. */
static GKeyFile *
load (const char *path)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  if (!g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL))
    return g_key_file_new ();
  return g_key_file_get_integer (file, HEADING, "Format", NULL) <= FORMAT ? g_steal_pointer (&file)
                                                                          : NULL;
}

static void
read_places (SkPlaces *self)
{
  g_autoptr (GKeyFile) file = load (self->path);
  g_auto (GStrv) ids = file != NULL ? g_key_file_get_groups (file, NULL) : NULL;

  for (GStrv id = ids; id != NULL && *id != NULL; id++)
    {
      SkPlace *place = read_place (file, *id);

      if (place->people->len > 0 && g_uuid_string_is_valid (*id))
        g_ptr_array_add (self->places, place);
      else
        place_free (place);
    }
}

SkPlaces *
sk_places_new (const char *directory)
{
  SkPlaces *self = g_new0 (SkPlaces, 1);
  g_autofree char *claims = g_build_filename (directory, "places.lock", NULL);

  g_mkdir_with_parents (directory, 0700);
  self->path = g_build_filename (directory, "places.ini", NULL);
  self->claims = g_open (claims, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  self->places = g_ptr_array_new_with_free_func (place_free);
  /* With no way to claim them, two windows would keep taking one seat from each other. */
  if (self->claims >= 0)
    read_places (self);
  return self;
}

void
sk_places_free (SkPlaces *self)
{
  if (self->claims >= 0)
    g_close (self->claims, NULL);
  g_ptr_array_unref (self->places);
  g_free (self->path);
  g_free (self);
}

/* Claiming */

static struct flock
describe_claim (const SkPlace *place)
{
  return (struct flock){ .l_type = F_WRLCK, .l_start = g_str_hash (place->id) / 2, .l_len = 1 };
}

static gboolean
is_free (SkPlaces *self, const SkPlace *place)
{
  struct flock claim = describe_claim (place);

  return fcntl (self->claims, F_OFD_GETLK, &claim) != 0 || claim.l_type == F_UNLCK;
}

gboolean
sk_places_claim (SkPlaces *self, const SkPlace *place)
{
  struct flock claim = describe_claim (place);

  return fcntl (self->claims, F_OFD_SETLK, &claim) == 0 || errno != EAGAIN;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  const SkPlace *first = *(SkPlace *const *) a;
  const SkPlace *second = *(SkPlace *const *) b;

  return (first->saved_at < second->saved_at) - (first->saved_at > second->saved_at);
}

GPtrArray *
sk_places_list (SkPlaces *self)
{
  GPtrArray *list = g_ptr_array_new ();

  for (guint i = 0; i < self->places->len; i++)
    if (is_free (self, self->places->pdata[i]))
      g_ptr_array_add (list, self->places->pdata[i]);
  g_ptr_array_sort (list, compare_times);
  return list;
}

SkPlace *
sk_places_add (SkPlaces *self, const char *certificate)
{
  g_autoptr (GKeyFile) nothing = g_key_file_new ();
  g_autofree char *id = g_uuid_string_random ();
  SkPlace *place = read_place (nothing, id);

  g_free (place->certificate);
  place->certificate = g_strdup (certificate);
  g_ptr_array_add (self->places, place);
  sk_places_claim (self, place);
  return place;
}

/* Writing */

static void
write_person (GKeyFile *file, const SkPlace *place, guint index)
{
  const SkPlacePerson *person = place->people->pdata[index];
  g_autofree char *key = g_strdup_printf ("Person%u", index + 1);
  g_autofree char *kind = g_strdup_printf ("%d", person->device.kind);
  g_autofree char *device = g_strdup_printf ("%d", person->device.index);
  const char *fields[] = { person->name, person->token, person->pass != NULL ? person->pass : "",
                           kind, device };

  g_key_file_set_string_list (file, place->id, key, fields, person->is_present ? 5 : 3);
}

static GKeyFile *
write_place (const SkPlace *place)
{
  GKeyFile *file = g_key_file_new ();

  g_key_file_set_string (file, place->id, "Certificate", place->certificate);
  g_key_file_set_string (file, place->id, "Host", place->host_name);
  g_key_file_set_boolean (file, place->id, "Own", place->is_own);
  g_key_file_set_string (file, place->id, "Address", place->address);
  g_key_file_set_string (file, place->id, "Party", place->party);
  g_key_file_set_integer (file, place->id, "Moves", place->n_moves);
  g_key_file_set_string (file, place->id, "Name", place->wanted_name);
  g_key_file_set_string (file, place->id, "State", states[place->state]);
  g_key_file_set_int64 (file, place->id, "Saved", place->saved_at);
  for (guint i = 0; i < place->people->len; i++)
    write_person (file, place, i);
  return file;
}

/* A place goes to the end of the file when it changes, so the first is the oldest. */
static void
merge (GKeyFile *file, GKeyFile *change)
{
  g_autofree char *id = g_key_file_get_start_group (change);
  g_auto (GStrv) keys = g_key_file_get_keys (change, id, NULL, NULL);
  g_auto (GStrv) groups = NULL;
  gsize n_groups;

  g_key_file_set_integer (file, HEADING, "Format", FORMAT);
  g_key_file_remove_group (file, id, NULL);
  for (GStrv key = keys; *key != NULL; key++)
    {
      g_autofree char *value = g_key_file_get_value (change, id, *key, NULL);

      g_key_file_set_value (file, id, *key, value);
    }

  groups = g_key_file_get_groups (file, &n_groups);
  for (gsize i = 0; i + MOST_PLACES < n_groups; i++)
    if (!g_str_equal (groups[i], HEADING))
      g_key_file_remove_group (file, groups[i], NULL);
}

/* A failure costs only the way back after a crash, and the scores tell of a full disk. */
static void
write_change (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Change *change = data;
  g_autofree char *folder = g_path_get_dirname (change->path);
  int lock = sk_files_lock_folder (folder, NULL);
  g_autoptr (GKeyFile) file = lock >= 0 ? load (change->path) : NULL;

  if (file != NULL)
    {
      g_autoptr (GBytes) contents = NULL;
      char *text;

      merge (file, change->file);
      text = g_key_file_to_data (file, NULL, NULL);
      contents = g_bytes_new_take (text, strlen (text));
      sk_files_replace_locked (change->path, contents, NULL);
    }
  if (lock >= 0)
    g_close (lock, NULL);
  g_task_return_boolean (task, TRUE);
}

static void
change_free (gpointer data)
{
  Change *change = data;

  g_key_file_unref (change->file);
  g_free (change->path);
  g_free (change);
}

void
sk_places_save (SkPlaces *self, SkPlace *place)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);
  Change *change = g_new (Change, 1);

  place->saved_at = g_get_real_time ();
  *change = (Change){ g_strdup (self->path), write_place (place) };
  g_task_set_task_data (task, change, change_free);
  sk_disk_worker_run (task, write_change);
}
