/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "client/match-seats.h"

#include "client/match-result.h"

void
sk_match_seats_clear (SkMatchSeats *self)
{
  sk_seating_clear (&self->seating);
  *self = (SkMatchSeats){ 0 };
}

/* No two at a host have one name, but a computer may have a person's. */
static int
find_person (const SkMatchEvent *match, int seat, SkPeople *people, SkClient *client)
{
  int hearer = sk_people_find_client (people, client);
  int named = sk_people_find_name (people, match->names[seat]);

  if (seat == match->seat)
    return hearer;
  return named != hearer && match->setup.levels[seat] == SK_LEVEL_HUMAN ? named : -1;
}

void
sk_match_seats_take (SkMatchSeats *self, const SkMatchEvent *match, SkPeople *people,
                     SkClient *client)
{
  sk_match_seats_clear (self);
  sk_seating_read (&self->seating, match);
  for (int seat = 0; seat < match->setup.n_seats && match->seat != SK_NO_SEAT; seat++)
    {
      int index = find_person (match, seat, people, client);

      if (index >= 0)
        sk_match_seats_give (self, seat, sk_people_get (people, index));
    }
}

void
sk_match_seats_give (SkMatchSeats *self, int seat, const SkPerson *person)
{
  self->clients[seat] = person->client;
  self->seating.is_here[seat] = TRUE;
  self->seating.devices[seat] = person->device;
}

int
sk_match_seats_find (const SkMatchSeats *self, SkClient *client)
{
  for (int seat = 0; seat < SK_MAX_SEATS; seat++)
    if (self->clients[seat] == client)
      return seat;
  return SK_NO_SEAT;
}

SkClient *
sk_match_seats_get_speaker (const SkMatchSeats *self, SkClient *first)
{
  int seat = sk_seating_get_own_seat (&self->seating);

  if (seat == SK_NO_SEAT || sk_match_seats_find (self, first) != SK_NO_SEAT)
    return first;
  return self->clients[seat];
}

void
sk_match_seats_reseat (SkMatchSeats *self, const SkSeatEvent *event, SkReseatedFunc reseated,
                       gpointer user_data)
{
  gboolean is_handed_over = sk_seating_hand_over (&self->seating, event);

  if (!is_handed_over)
    self->seating.is_away[event->seat] =
        event->state == SK_SEAT_AWAY
        || (event->state == SK_SEAT_LEFT && event->computer == SK_LEVEL_HUMAN);
  else if (event->state == SK_SEAT_JOINED)
    self->states[event->seat] = SK_SEAT_PRESENT;
  reseated (user_data, is_handed_over ? event : NULL);
}

void
sk_match_seats_catch_up (SkMatchSeats *self, const SkMatchEvent *match, SkReseatedFunc reseated,
                         gpointer user_data)
{
  const SkSeating *seating = &self->seating;

  for (int seat = 0; seat < match->setup.n_seats; seat++)
    {
      SkLevel level = match->setup.levels[seat];
      SkSeatEvent event = { .match = match->id, .seat = seat, .team = match->setup.teams[seat] };
      gboolean has_joined =
          seat >= seating->setup.n_seats
          || (level == SK_LEVEL_HUMAN && g_strcmp0 (seating->names[seat], match->names[seat]) != 0);

      g_strlcpy (event.name, match->names[seat], sizeof event.name);
      event.state = has_joined ? SK_SEAT_JOINED : SK_SEAT_PRESENT;
      sk_match_seats_reseat (self, &event, reseated, user_data);

      event.state = SK_SEAT_LEFT;
      event.computer = level;
      if (level != seating->setup.levels[seat])
        sk_match_seats_reseat (self, &event, reseated, user_data);
    }
}

gboolean
sk_match_seats_note (SkMatchSeats *self, const SkSeatEvent *event)
{
  if (event->seat >= self->seating.setup.n_seats)
    return FALSE;

  self->links[event->seat] = *event;
  if (event->state == SK_SEAT_AGAIN || event->state == SK_SEAT_LEFT)
    self->states[event->seat] = event->state;
  return TRUE;
}
