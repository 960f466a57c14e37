/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host/lobby/guest-book.h"

#include "host/lobby/parts.h"
#include "protocol/fields.h"
#include "protocol/token.h"

#define MOST_ABSENT 256

struct SkGuestBook
{
  SkLobby *lobby;
  char *party;
  int n_moves;
  GHashTable *by_id;
  GHashTable *by_digest;
  /* Who left first comes first. */
  GQueue absent;
};

static void
entry_free (gpointer data)
{
  SkGuestEntry *entry = data;

  g_free (entry->name);
  g_free (entry->digest);
  g_free (entry);
}

static SkGuestEntry *
get_entry (SkGuestBook *self, int id)
{
  return g_hash_table_lookup (self->by_id, GINT_TO_POINTER (id));
}

static SkGuestEntry *
add_entry (SkGuestBook *self, int id, const char *name)
{
  SkGuestEntry *entry = g_new0 (SkGuestEntry, 1);

  entry->id = id;
  entry->name = g_strdup (name);
  g_hash_table_insert (self->by_id, GINT_TO_POINTER (id), entry);
  return entry;
}

static void
set_digest (SkGuestBook *self, SkGuestEntry *entry, const char *digest)
{
  if (entry->digest != NULL)
    g_hash_table_remove (self->by_digest, entry->digest);
  g_free (entry->digest);
  entry->digest = g_strdup (digest);
  if (digest != NULL)
    g_hash_table_insert (self->by_digest, entry->digest, entry);
}

/* Those who are absent */

static void
end_absence (SkGuestBook *self, SkGuestEntry *entry)
{
  if (entry->holds_name)
    sk_names_release (self->lobby->names, entry->name);
  entry->holds_name = FALSE;
  g_queue_remove (&self->absent, entry);
}

static void
forget (SkGuestBook *self, SkGuestEntry *entry)
{
  end_absence (self, entry);
  set_digest (self, entry, NULL);
  g_hash_table_remove (self->by_id, GINT_TO_POINTER (entry->id));
}

static void
forget_one (SkGuestBook *self)
{
  const GList *item = self->absent.head;

  while (item != NULL && ((SkGuestEntry *) item->data)->has_played)
    item = item->next;
  forget (self, item != NULL ? item->data : g_queue_peek_head (&self->absent));
}

static void
begin_absence (SkGuestBook *self, SkGuestEntry *entry, gboolean holds_name)
{
  if (self->absent.length == MOST_ABSENT)
    forget_one (self);
  g_queue_push_tail (&self->absent, entry);
  entry->holds_name = holds_name;
  if (holds_name)
    {
      g_autofree char *wanted = entry->name;

      entry->name = sk_names_claim (self->lobby->names, wanted, NULL);
    }
}

/* What happens in the lobby */

/* A window of version 1.0 forgets its token, and would find its own name taken. */
static void
on_player_left (SkPlayer *player, SkDeparture departure, SkGuestBook *self)
{
  SkGuestEntry *entry = get_entry (self, player->id);

  g_signal_handlers_disconnect_by_data (player, self);
  entry->has_quit = departure == SK_DEPARTURE_QUIT;
  entry->is_removed = departure == SK_DEPARTURE_REMOVED || departure == SK_DEPARTURE_BANNED;
  if (player->is_screen)
    forget (self, entry);
  else
    begin_absence (self, entry, departure == SK_DEPARTURE_STAYED_AWAY && player->knows_tables);
}

static void
on_player_renamed (SkPlayer *player, const char *before, SkGuestBook *self)
{
  SkGuestEntry *entry = get_entry (self, player->id);

  g_free (entry->name);
  entry->name = g_strdup (player->name);
}

static void
on_player_changed (SkPlayer *player, SkGuestBook *self)
{
  get_entry (self, player->id)->has_played |= player->seat != SK_NO_SEAT;
}

static void
on_player_joined (SkLobby *lobby, SkPlayer *player, SkGuestBook *self)
{
  on_player_renamed (player, NULL, self);
  g_signal_connect (player, "changed", G_CALLBACK (on_player_changed), self);
  g_signal_connect (player, "renamed", G_CALLBACK (on_player_renamed), self);
  g_signal_connect (player, "left", G_CALLBACK (on_player_left), self);
}

/* Looking up and signing */

const SkGuestEntry *
sk_guest_book_find_id (SkGuestBook *self, int id)
{
  return get_entry (self, id);
}

static const SkGuestEntry *
find_pass (SkGuestBook *self, const char *pass)
{
  g_autofree char *digest = sk_pass_dup_digest (pass);

  return g_hash_table_lookup (self->by_digest, digest);
}

const SkGuestEntry *
sk_guest_book_find (SkGuestBook *self, const char *token, const char *pass)
{
  g_autofree char *own_pass = NULL;
  const SkGuestEntry *entry;

  if (!sk_token_is_valid (token))
    return NULL;

  own_pass = sk_token_dup_pass (token);
  entry = find_pass (self, own_pass);
  if (entry != NULL || !sk_token_is_valid (pass))
    return entry;

  entry = find_pass (self, pass);
  return entry != NULL && entry->takes_pass ? entry : NULL;
}

SkPlayer *
sk_guest_book_readmit (SkGuestBook *self, int id, SkLink *link)
{
  SkGuestEntry *entry = get_entry (self, id);

  end_absence (self, entry);
  entry->is_removed = FALSE;
  entry->has_quit = FALSE;
  return sk_lobby_add_player (self->lobby, id, entry->name, link);
}

void
sk_guest_book_sign (SkGuestBook *self, SkPlayer *player, const char *token)
{
  SkGuestEntry *entry = get_entry (self, player->id);
  g_autofree char *pass = sk_token_dup_pass (token);
  g_autofree char *digest = sk_pass_dup_digest (pass);

  if (entry == NULL)
    entry = add_entry (self, player->id, player->name);
  g_free (player->token);
  player->token = g_strdup (token);
  entry->takes_pass = FALSE;
  set_digest (self, entry, digest);
}

const char *
sk_guest_book_get_party (SkGuestBook *self)
{
  return self->party;
}

int
sk_guest_book_count_moves (SkGuestBook *self)
{
  return self->n_moves;
}

/* Saving and restoring */

static void
set_flag (JsonObject *object, const char *name, gboolean is_set)
{
  if (is_set)
    json_object_set_boolean_member (object, name, TRUE);
}

static JsonObject *
save_entry (JsonArray *guests, const SkGuestEntry *entry)
{
  JsonObject *saved = json_object_new ();

  json_object_set_int_member (saved, "id", entry->id);
  json_object_set_string_member (saved, "name", entry->name);
  json_object_set_string_member (saved, "digest", entry->digest);
  set_flag (saved, "played", entry->has_played);
  set_flag (saved, "removed", entry->is_removed);
  set_flag (saved, "quit", entry->has_quit);
  set_flag (saved, "held", entry->holds_name);
  set_flag (saved, "moved", entry->takes_pass);
  json_array_add_object_element (guests, saved);
  return saved;
}

/* In the form in which a hello lists them. */
static void
save_modes (JsonObject *saved, const SkPlayer *player)
{
  JsonArray *modes = sk_json_add_array (saved, "modes");

  for (const SkGame *const *game = player->lobby->games; *game != NULL; game++)
    for (int i = 0; i < (*game)->n_modes + (*game)->n_unlisted_modes; i++)
      if (g_ptr_array_find (player->new_modes, &(*game)->modes[i], NULL))
        {
          g_autofree char *name = g_strconcat ((*game)->id, "/", (*game)->modes[i].id, NULL);

          json_array_add_string_element (modes, name);
        }
}

static void
save_player (JsonObject *saved, const SkPlayer *player, gboolean is_public)
{
  /* These will not follow the party by themselves. */
  if (is_public
      && ((player->is_local && !player->is_screen) || player->is_phone || !player->knows_tables))
    {
      set_flag (saved, "held", player->knows_tables && !player->is_phone);
      return;
    }

  set_flag (saved, "here", TRUE);
  set_flag (saved, "local", player->is_local);
  set_flag (saved, "tables", player->knows_tables);
  set_flag (saved, "screen", player->is_screen);
  if (is_public)
    return;

  set_flag (saved, "phone", player->is_phone);
  json_object_set_int_member (saved, "serial", player->serial);
  save_modes (saved, player);
  if (player->window != NULL)
    json_object_set_string_member (saved, "window", player->window);
}

static JsonObject *
save (gpointer data, SkSaveScope scope)
{
  SkGuestBook *self = data;
  JsonObject *saved = json_object_new ();
  JsonArray *guests = sk_json_add_array (saved, "guests");
  g_autoptr (GList) players = g_hash_table_get_values (self->lobby->players);

  json_object_set_string_member (saved, "party", self->party);
  json_object_set_int_member (saved, "moves", self->n_moves);
  json_object_set_int_member (saved, "last", self->lobby->last_player_id);
  for (const GList *item = players; item != NULL; item = item->next)
    {
      const SkPlayer *player = item->data;

      save_player (save_entry (guests, get_entry (self, player->id)), player,
                   scope == SK_SAVE_PUBLIC);
    }
  for (const GList *item = self->absent.head; item != NULL; item = item->next)
    save_entry (guests, item->data);
  return saved;
}

static void
restore_player (SkGuestBook *self, const SkGuestEntry *entry, JsonObject *saved, gboolean is_public)
{
  SkPlayer *player = sk_lobby_add_player (self->lobby, entry->id, entry->name, NULL);

  player->knows_tables = sk_json_get_boolean (saved, "tables", FALSE);
  player->is_screen = sk_json_get_boolean (saved, "screen", FALSE);
  if (!is_public)
    {
      player->is_phone = sk_json_get_boolean (saved, "phone", FALSE);
      player->is_local = sk_json_get_boolean (saved, "local", FALSE);
      player->window = g_strdup (sk_json_get_string (saved, "window"));
      player->serial = sk_json_get_int64 (saved, "serial", 0);
      sk_player_add_listed_modes (player, saved);
    }
  sk_lobby_emit_joined (self->lobby, player);
}

static void
restore_entry (SkGuestBook *self, JsonObject *saved, gboolean is_public)
{
  SkLobby *lobby = self->lobby;
  int id = sk_event_read_count (saved, "id");
  const char *digest = sk_json_get_string (saved, "digest");
  g_autofree char *name = sk_name_clean (sk_json_get_string (saved, "name"), NULL);
  SkGuestEntry *entry;

  if (id == 0 || name == NULL || !sk_token_is_valid (digest) || get_entry (self, id) != NULL
      || g_hash_table_contains (self->by_digest, digest))
    return;

  entry = add_entry (self, id, name);
  set_digest (self, entry, digest);
  entry->has_played = sk_json_get_boolean (saved, "played", FALSE);
  entry->is_removed = sk_json_get_boolean (saved, "removed", FALSE);
  entry->has_quit = sk_json_get_boolean (saved, "quit", FALSE);
  entry->takes_pass = is_public || sk_json_get_boolean (saved, "moved", FALSE);
  lobby->last_player_id = MAX (lobby->last_player_id, id);
  if (sk_json_get_boolean (saved, "here", FALSE)
      && g_hash_table_size (lobby->players) < (guint) lobby->options.limits.most_connections)
    restore_player (self, entry, saved, is_public);
  else
    begin_absence (self, entry, sk_json_get_boolean (saved, "held", FALSE));
}

static gboolean
restore (gpointer data, JsonObject *saved, SkSaveScope scope)
{
  SkGuestBook *self = data;
  gboolean is_public = scope == SK_SAVE_PUBLIC;
  const char *party = sk_json_get_string (saved, "party");

  if (!sk_token_is_valid (party))
    return FALSE;

  g_free (self->party);
  self->party = g_strdup (party);
  self->n_moves = sk_event_read_count (saved, "moves") + (is_public ? 1 : 0);
  self->lobby->last_player_id = sk_event_read_count (saved, "last");
  for (guint i = 0; i < sk_json_get_length (saved, "guests"); i++)
    restore_entry (self, sk_json_get_object_at (saved, "guests", i), is_public);
  return TRUE;
}

SkGuestBook *
sk_guest_book_new (SkLobby *lobby)
{
  static const SkPart part = { "guests", SK_RESTORE_PLAYERS, save, restore };
  SkGuestBook *self = g_new0 (SkGuestBook, 1);

  self->lobby = lobby;
  self->party = sk_token_new ();
  self->by_id = g_hash_table_new_full (NULL, NULL, NULL, entry_free);
  self->by_digest = g_hash_table_new (g_str_hash, g_str_equal);
  g_signal_connect (lobby, "player-joined", G_CALLBACK (on_player_joined), self);
  sk_lobby_add_part (lobby, &part, self);
  return self;
}

void
sk_guest_book_free (SkGuestBook *self)
{
  g_queue_clear (&self->absent);
  g_hash_table_unref (self->by_digest);
  g_hash_table_unref (self->by_id);
  g_free (self->party);
  g_free (self);
}

JsonObject *
sk_guest_book_save_player (SkGuestBook *self, const SkPlayer *player)
{
  g_autoptr (JsonArray) guests = json_array_new ();
  JsonObject *saved = save_entry (guests, get_entry (self, player->id));

  save_player (saved, player, FALSE);
  return json_object_ref (saved);
}

void
sk_guest_book_restore_player (SkGuestBook *self, JsonObject *saved)
{
  SkGuestEntry *entry = get_entry (self, sk_event_read_count (saved, "id"));

  if (entry == NULL)
    restore_entry (self, saved, FALSE);
  else if (sk_lobby_find_player (self->lobby, entry->id) == NULL)
    {
      end_absence (self, entry);
      restore_player (self, entry, saved, FALSE);
    }
}
