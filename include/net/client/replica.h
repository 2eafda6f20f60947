/* net/client/replica.h: a simulated Eel that stands in for one that is known only from
 * snapshots.
 *
 * A snapshot's positions are rounded, and it lacks the spine's momentum and the head's timers.
 * But an eel that has swum the same way has all of those nearly right. So the replica is
 * simulated, and then moved no more than it must be to agree with the snapshot. */
#ifndef EELTANK_NET_CLIENT_REPLICA_H
#define EELTANK_NET_CLIENT_REPLICA_H
#include "world/eel/eel.h"

/* Starts a replica of the snapshot's eel `index`. `eel` is zeroed, or was a replica before. Call
 * replica_correct() next. */
void replica_reset(Eel *eel, const Stage *stage, const Snapshot *snapshot, int index);
/* Makes the replica agree with the snapshot, to within the snapshot's rounding. */
void replica_correct(Eel *eel, const Stage *stage, const Snapshot *snapshot, int index);
/* Makes a deep copy. `copy` is zeroed, or is an eel whose memory is reused. */
void replica_copy(Eel *copy, const Eel *eel);
#endif
