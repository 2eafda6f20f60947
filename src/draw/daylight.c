/* Interpolates the light between keyframes of the day. */
#include "draw/daylight.h"

#include "world/mode/run_themes.h"

/* The night is short and moonlit, so that the tank can still be watched. */
static const Daylight DAY[] = {
    {0, {0.3f, 0.42f, 0.72f}, 1},
    {3.5f, {0.3f, 0.42f, 0.72f}, 1},
    {5.5f, {0.95f, 0.72f, 0.85f}, 0.2f},
    {8, {1, 1, 1}, 0},
    {17, {1, 1, 1}, 0},
    {19.5f, {1.22f, 0.78f, 0.66f}, 0.1f},
    {21.5f, {0.3f, 0.42f, 0.72f}, 1},
    {24, {0.3f, 0.42f, 0.72f}, 1},
};

Daylight daylight_of(const LightSettings *settings, const Snapshot *snapshot)
{
    const double passed =
        settings->day > 0 ? snapshot_seconds(snapshot) / (double)settings->day : 0;
    const double days = (double)settings->hour / 24 + passed;
    const float hour = 24 * (float)(days - floor(days));
    const Daylight *next = DAY + 1;
    while (next + 1 < DAY + COUNT_OF(DAY) && next->hour < hour)
        next++;
    const Daylight *last = next - 1;
    const float fraction = smoothstep(last->hour, next->hour, hour);
    return (Daylight){hour, vec3_mix(last->color, next->color, fraction),
                      mix(last->night, next->night, fraction)};
}

Vec3 water_tint_of(const Stage *stage, const Snapshot *snapshot)
{
    const bool has_places = stage->scene.mode == MODE_RUN && snapshot->match.lanes;
    return has_places ? run_theme_water(snapshot->match.level) : vec3(1, 1, 1);
}
