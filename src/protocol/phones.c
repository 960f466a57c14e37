/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "protocol/phones.h"

char *
sk_phone_invitation_dup_url (const SkPhoneInvitation *self)
{
  return g_strdup_printf ("http://%s/#%s", self->address, self->key);
}

JsonObject *
sk_event_phones (const SkPhoneInvitation *invitation)
{
  JsonObject *message = sk_json_new_message ("phones");

  if (*invitation->key == '\0')
    return message;
  json_object_set_string_member (message, "address", invitation->address);
  json_object_set_string_member (message, "key", invitation->key);
  json_object_set_string_member (message, "code", invitation->code);
  return message;
}

static gboolean
copy_member (char *copy, gsize size, JsonObject *message, const char *name, const char *alphabet)
{
  const char *text = sk_json_get_string (message, name);

  return text != NULL && *text != '\0' && text[strspn (text, alphabet)] == '\0'
         && g_strlcpy (copy, text, size) < size;
}

SkPhoneInvitation
sk_event_read_phones (JsonObject *message)
{
  SkPhoneInvitation self = { 0 };

  if (copy_member (self.address, sizeof self.address, message, "address", "0123456789abcdef.:[]")
      && copy_member (self.key, sizeof self.key, message, "key", G_CSET_A_2_Z)
      && copy_member (self.code, sizeof self.code, message, "code", G_CSET_A_2_Z))
    return self;
  return (SkPhoneInvitation){ 0 };
}

static void
write_gauge (JsonObject *message, const char *name, int value)
{
  if (value != SK_NO_GAUGE)
    json_object_set_int_member (message, name, value);
}

JsonObject *
sk_event_gauges (int match, const SkGauges *gauges)
{
  JsonObject *message = sk_json_new_message ("gauges");

  json_object_set_int_member (message, "match", match);
  json_object_set_int_member (message, "score", gauges->score);
  write_gauge (message, "health", gauges->health);
  write_gauge (message, "special", gauges->special);
  write_gauge (message, "lives", gauges->lives);
  return message;
}

static JsonObject *
describe (const char *id, const char *title)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "id", id);
  json_object_set_string_member (object, "title", title);
  return object;
}

static JsonObject *
describe_option (const SkOption *option)
{
  JsonObject *object = describe (option->id, option->title);
  JsonArray *choices = sk_json_add_array (object, "choices");

  for (int i = 0; i < option->n_choices; i++)
    json_array_add_object_element (choices,
                                   describe (option->choices[i].id, option->choices[i].title));
  return object;
}

static JsonObject *
describe_figure (const SkFigure *figure)
{
  static const char *const kinds[] = {
    [SK_FIGURE_COUNT] = "count",
    [SK_FIGURE_PERCENT] = "percent",
    [SK_FIGURE_SECONDS] = "seconds",
  };
  JsonObject *object = describe (figure->id, figure->title);

  json_object_set_string_member (object, "kind", kinds[figure->kind]);
  return object;
}

static void
write_title (JsonObject *object, const char *name, const char *title)
{
  if (title != NULL)
    json_object_set_string_member (object, name, title);
}

static JsonObject *
describe_pad (const SkPad *pad)
{
  JsonObject *object = json_object_new ();

  write_title (object, "anywhere", pad->anywhere);
  write_title (object, "up", pad->up);
  write_title (object, "down", pad->down);
  write_title (object, "sideways", pad->sideways);
  write_title (object, "special", pad->special);
  if (pad->pick != NULL)
    json_object_set_object_member (object, "pick", describe_option (pad->pick));
  return object;
}

static JsonObject *
describe_mode (const SkGame *game, const SkMode *mode)
{
  JsonObject *object = describe (mode->id, mode->title);
  JsonArray *options = sk_json_add_array (object, "options");
  JsonArray *figures = sk_json_add_array (object, "figures");

  json_object_set_string_member (object, "game", game->id);
  json_object_set_string_member (object, "game_title", game->title);
  write_title (object, "summary", mode->summary);
  json_object_set_int_member (object, "min_seats", mode->min_seats);
  json_object_set_int_member (object, "max_seats", mode->max_seats);
  json_object_set_int_member (object, "teams", sk_mode_get_max_teams (mode));
  json_object_set_boolean_member (object, "new", mode->is_new);
  json_object_set_boolean_member (object, "house_rules", mode->has_house_rules);
  json_object_set_boolean_member (object, "scores", game->keeps_scores);
  json_object_set_boolean_member (object, "listed", mode < game->modes + game->n_modes);
  for (int i = 0; i < mode->n_options; i++)
    json_array_add_object_element (options, describe_option (&mode->options[i]));
  for (int i = 0; i < mode->n_figures; i++)
    json_array_add_object_element (figures, describe_figure (&mode->figures[i]));
  if (game->pad != NULL)
    json_object_set_object_member (object, "pad", describe_pad (game->pad));
  return object;
}

char *
sk_phones_describe_games (const SkGame *const *games)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *modes = sk_json_add_array (object, "modes");

  for (; *games != NULL; games++)
    {
      const SkGame *game = *games;

      if (sk_game_is_real_time (game) && game->pad == NULL)
        continue;
      for (int i = 0; i < game->n_modes + game->n_unlisted_modes; i++)
        json_array_add_object_element (modes, describe_mode (game, &game->modes[i]));
    }
  return sk_json_to_string (object);
}
