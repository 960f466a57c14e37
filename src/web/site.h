/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/game.h"

#include <libsoup/soup.h>

/* The answers to HTTP requests: the embedded files, and nothing else. */
typedef struct SkSite SkSite;

/* A site whose page offers @games. */
SkSite *sk_site_new (const SkGame *const *games);
void sk_site_free (SkSite *self);

/* Refuses @request unless it is a plain GET or HEAD that no other site has made a browser send. */
void sk_site_check_request (SoupServerMessage *request);

/* Answers with the file at @path. */
void sk_site_answer (SkSite *self, SoupServerMessage *request, const char *path);
