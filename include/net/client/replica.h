/* net/client/replica.h: an Eel that stands in for one that is known only from moments.
 *
 * A moment does not tell how the muscles are swinging, nor what the head remembers, and its places
 * are rounded. But an eel that has swum the same way has all of that nearly right. So a double is
 * made to swim, and is then moved no more than it must be to agree with what was seen. */
#ifndef EELTANK_NET_CLIENT_REPLICA_H
#define EELTANK_NET_CLIENT_REPLICA_H
#include "world/eel/eel.h"

/* It may be zeroed, or have stood in for another. It must then be made to conform. */
void replica_reset(Eel *eel, const Stage *stage, const Snapshot *moment, int number);
void replica_correct(Eel *eel, const Stage *stage, const Snapshot *moment, int number);
/* Into an eel that is zeroed, or has room already. */
void replica_copy(Eel *copy, const Eel *eel);
#endif
