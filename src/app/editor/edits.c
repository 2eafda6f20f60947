#include "app/editor/edits.h"

enum { MARKS_BY_KEY = 3, PLACES_TRIED = 5 };

static const float LEAST_RADIUS = 0.5f;

const Zone *editor_selected(const Editor *editor, const Session *session)
{
    return zones_get(playback_zones(&session->playback), editor->selection);
}

void editor_validate(Editor *editor, const Session *session)
{
    if (!editor_selected(editor, session))
        editor->selection = (ZoneId){0};
    if (editor->species >= session->playback.stage->scene.species_count)
        editor->species = 0;
}

static void furnish(Session *session, const Zones *zones)
{
    document_set_zones(session->document, zones);
    playback_set_zones(&session->playback, zones);
}

static float room_around(const Zones *zones, Vec3 point)
{
    float room = HUGE_VALF;
    for (ZoneId zone_id = zones_next(zones, (ZoneId){0}); zone_id.kind != ZONE_NONE;
         zone_id = zones_next(zones, zone_id))
        room = float_min(room, vec3_distance(point, zones_get(zones, zone_id)->sphere.centre));
    return room;
}

/* Along the middle of the tank, from the centre outward. */
static Vec3 roomiest_place(const Zones *zones, Vec3 size)
{
    static const float shares[PLACES_TRIED] = {0.5f, 0.65f, 0.35f, 0.8f, 0.2f};
    Vec3 best = {0};
    for (int i = 0; i < PLACES_TRIED; i++) {
        const Vec3 place =
            vec3(floorf(shares[i] * size.x), floorf(0.55f * size.y), floorf(0.5f * size.z));
        if (i == 0 || room_around(zones, place) > room_around(zones, best))
            best = place;
    }
    return best;
}

void editor_add(Editor *editor, Session *session, ZoneKind kind)
{
    Zones zones = *playback_zones(&session->playback);
    const Vec3 size = session->playback.stage->size;
    const float span = float_min(size.y, float_min(size.x, size.z));
    const Sphere sphere = {roomiest_place(&zones, size),
                           ceilf(span / (kind == ZONE_BOWL ? 4.0f : 10.0f))};
    const ZoneId zone_id = zones_add(&zones, kind, sphere);
    if (zone_id.kind == ZONE_NONE) {
        session_notify(session, NOTICE_ERROR, "The limit is %d %s", MAX_ZONES,
                       kind == ZONE_BOWL ? "bowls" : "obstacles");
        return;
    }
    editor->selection = zone_id;
    furnish(session, &zones);
}

void editor_delete(Editor *editor, Session *session)
{
    if (!editor_selected(editor, session))
        return;
    Zones zones = *playback_zones(&session->playback);
    zones_remove(&zones, editor->selection);
    editor->selection = (ZoneId){0};
    furnish(session, &zones);
}

static void reshape(const Editor *editor, Session *session, Vec3 centre, float radius)
{
    Zones zones = *playback_zones(&session->playback);
    zones_set_sphere(&zones, editor->selection, (Sphere){centre, radius});
    furnish(session, &zones);
}

static float in_tenths(float value, float low, float high)
{
    return floorf(10 * clamp(value, low, high) + 0.5f) / 10;
}

void editor_move_to(const Editor *editor, Session *session, Vec3 centre)
{
    const Stage *stage = session->playback.stage;
    const Zone *zone = editor_selected(editor, session);
    if (zone)
        reshape(editor, session,
                vec3(in_tenths(centre.x, 0, stage->size.x),
                     in_tenths(centre.y, 0, floorf(stage->surface)),
                     in_tenths(centre.z, 0, stage->size.z)),
                zone->sphere.radius);
}

void editor_resize(const Editor *editor, Session *session, float way)
{
    const Zone *zone = editor_selected(editor, session);
    if (!zone)
        return;
    const Vec3 tank = session->playback.stage->size;
    const float most = editor->selection.kind == ZONE_BOWL ? floorf(vec3_length(tank) / 2)
                                                           : zones_max_obstacle_radius(tank);
    const float radius = zone->sphere.radius;
    const float step = radius + way / 4 < 8 ? 0.5f : 1;
    reshape(editor, session, zone->sphere.centre,
            in_tenths(radius + way * step, LEAST_RADIUS, float_max(most, radius)));
}

int editor_next_home(const Editor *editor, const Session *session)
{
    const ZoneId selection = editor->selection;
    const int home = playback_zones(&session->playback)->bowl_of[editor->species];
    return selection.kind == ZONE_BOWL && selection.index != home ? selection.index : NOT_FOUND;
}

void editor_assign(const Editor *editor, Session *session)
{
    Zones zones = *playback_zones(&session->playback);
    const int home = editor_next_home(editor, session);
    if (session->playback.stage->scene.species_count == 0 || home == zones.bowl_of[editor->species])
        return;
    zones.bowl_of[editor->species] = home;
    furnish(session, &zones);
}

/* Returns how many of the species are marked, or are not, and the id of the first of those. */
static int count_fish(const Editor *editor, const Session *session, bool marked, int *first)
{
    const Snapshot *snapshot = session->playback.snapshot;
    int count = 0;
    for (int i = 0; i < snapshot->fish.count; i++) {
        const FishPose *fish = &snapshot->fish.items[i];
        if (fish->species == editor->species &&
            playback_is_marked(&session->playback, fish->id) == marked && count++ == 0)
            *first = fish->id;
    }
    return count;
}

bool editor_can_mark(const Editor *editor, const Session *session)
{
    int id = 0;
    const int marked = count_fish(editor, session, true, &id);
    return marked == 0 || (marked < MARKS_BY_KEY && count_fish(editor, session, false, &id) > 0);
}

void editor_mark(const Editor *editor, Session *session)
{
    int id = 0;
    if (!editor_can_mark(editor, session))
        while (count_fish(editor, session, true, &id) > 0)
            playback_toggle_mark(&session->playback, id);
    else if (count_fish(editor, session, false, &id) > 0)
        playback_toggle_mark(&session->playback, id);
}
