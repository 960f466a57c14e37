/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "client/session.h"
#include "store/archive.h"

/* Parties and cups on their way into the archive, and out of it. */

/* From now on, stores the standings of @session whenever they change. */
void sk_party_archive_follow_standings (SkArchive *archive, SkSession *session);

/* From now on, stores each cup of @model as it ends. */
void sk_party_archive_follow_cups (SkArchive *archive, SkCupModel *model);

/* The standings in the @entry of a party. */
SkStandingsModel *sk_party_archive_open_standings (const SkArchiveEntry *entry);

/* The cup in the @entry of one, to be freed with g_free(). */
SkCup *sk_party_archive_open_cup (const SkArchiveEntry *entry);
