/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "protocol/chat.h"
#include "protocol/cup-messages.h"
#include "protocol/listing.h"
#include "protocol/match.h"
#include "protocol/pairing.h"
#include "protocol/sign-on.h"
#include "protocol/table.h"
