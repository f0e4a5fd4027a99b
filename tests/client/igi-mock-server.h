/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A server on loopback that says only what a test makes it say, and the states that it tells. */

#pragma once

#include <gio/gio.h>

#include "client/igi-ticket.h"

#define IGI_MOCK_CODE "BCDFHJ"
#define IGI_MOCK_GAME "/v1/games/" IGI_MOCK_CODE

typedef struct
{
  GSocketService *service;
  char *address;
  GPtrArray *calls; /* IgiMockCall, every one so far */
} IgiMock;

typedef struct
{
  GSocketConnection *connection;
  GString *request;
  gboolean is_taken;
} IgiMockCall;

IgiMock *igi_mock_new (void);
void igi_mock_free (IgiMock *self);

/* Waits for a request that starts with @start. */
IgiMockCall *igi_mock_take (IgiMock *self, const char *start);

const char *igi_mock_get_body (IgiMockCall *call);
void igi_mock_write (IgiMockCall *call, const char *text);
void igi_mock_cut (IgiMockCall *call);

/* @status may go on with header lines. */
void igi_mock_reply (IgiMockCall *call, const char *status, const char *body);

/* Waits for the event stream to be asked for, and sends its headers. */
IgiMockCall *igi_mock_take_stream (IgiMock *self);
void igi_mock_tell (IgiMockCall *stream, const char *moves, const char *changes);

/* South's state after @moves, such as "d2 e3", from the Standard start. @changes are JSON members
 * that replace the true ones, with ' for each quote. */
char *igi_mock_state (const char *moves, const char *changes);

/* Changes for a game of kuvuna: before South's opening, g2 f2, is in; and after. */
#define IGI_MOCK_KUVUNA "'opening':'kuvuna','lot':false,'openings':{'s':null,'n':null}"
#define IGI_MOCK_SOUTH \
  "'s':{'seeds':{'a2':4,'b2':4,'c2':4,'d2':4,'e2':4,'f2':4,'g2':4,'h2':4},'moves':['g2','f2']}"
#define IGI_MOCK_SOUTH_IS_IN IGI_MOCK_KUVUNA ",'openings':{" IGI_MOCK_SOUTH ",'n':null}"

/* South's ticket after @moves. */
IgiTicket *igi_mock_ticket (const char *server, const char *moves);
IgiTicket *igi_mock_changed_ticket (const char *server, const char *moves, const char *changes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IgiMock, igi_mock_free)
