#include "world/seabed.h"

Seabed *seabed_create(const Stage *stage, const Furnishing *furnishing)
{
    Seabed *seabed = memory_zeroed(1, sizeof *seabed);
    seabed->stage = stage;
    seabed_furnish(seabed, furnishing);
    return seabed;
}

void seabed_destroy(Seabed *seabed)
{
    free(seabed->food.flakes.items);
    free(seabed);
}

void seabed_furnish(Seabed *seabed, const Furnishing *furnishing)
{
    (void)seabed, (void)furnishing;
}

bool seabed_step(Seabed *seabed, const Eel *eels, int eel_count, Vec3 *pearl)
{
    (void)seabed, (void)eels, (void)eel_count, (void)pearl;
    return false;
}

void seabed_capture(const Seabed *seabed, Moment *moment)
{
    for (int i = 0; i < seabed->food.flakes.count; i++)
        LIST_APPEND(moment->props, seabed->food.flakes.items[i]);
}
