/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "person.h"

/* Three people at one host. Only Bo's link goes through the relay. */
typedef struct
{
  RelayedHost *den;
  Person *ada;
  Person *bo;
  Person *cy;
} Trio;

/* Adds a test that gets a Trio. @limits may be NULL. */
void add_trio_test (const char *path, void (*test) (Trio *trio), const SkLimits *limits);
