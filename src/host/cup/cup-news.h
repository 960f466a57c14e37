/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "host/lobby/lobby.h"
#include "protocol/cup.h"

/* Tells those who follow a lobby's cup how it stands. */
typedef struct SkCupNews SkCupNews;

/* The seconds that are left to get ready, or -1. */
typedef int (*SkCupClockFunc) (gpointer user_data);

/* News of @cup and of the finished SkCups in @past, both of which must outlive it. */
SkCupNews *sk_cup_news_new (SkLobby *lobby, const SkCup *cup, const GPtrArray *past,
                            SkCupClockFunc get_seconds, gpointer user_data);
void sk_cup_news_free (SkCupNews *self);

/* Tells @player now, and whenever the cup changes until they leave. */
void sk_cup_news_add_follower (SkCupNews *self, SkPlayer *player);

gboolean sk_cup_news_has_follower (SkCupNews *self, const SkPlayer *player);

/* Tells the followers soon; or later and only those who are not playing, if it @is_only_score. */
void sk_cup_news_queue (SkCupNews *self, gboolean is_only_score);

/* Tells them now, if there is anything to tell. */
void sk_cup_news_flush (SkCupNews *self);
