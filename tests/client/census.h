/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

/* Counts the objects of @type that are made from now on. It must have no constructed() method. */
void census_watch (GType type);

/* Waits until all of them are finalised, and fails with the name of a type if that never comes. */
void census_await_none (void);
