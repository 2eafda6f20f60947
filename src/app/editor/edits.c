/* Adds, moves, resizes and deletes zones, assigns species to bowls, and marks fish. */
#include "app/editor/edits.h"

enum { MAX_MARKS_BY_KEY = 3, CANDIDATE_COUNT = 5 };

static const float MIN_RADIUS = 0.5f;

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

static void apply_zones(Session *session, const Zones *zones)
{
    document_set_zones(session->document, zones);
    playback_set_zones(&session->playback, zones);
}

static float clearance_at(const Zones *zones, Vec3 point)
{
    float clearance = HUGE_VALF;
    for (ZoneId zone_id = zones_next(zones, (ZoneId){0}); zone_id.kind != ZONE_NONE;
         zone_id = zones_next(zones, zone_id))
        clearance =
            float_min(clearance, vec3_distance(point, zones_get(zones, zone_id)->sphere.centre));
    return clearance;
}

/* Tries positions along the middle of the tank, from the centre outward. */
static Vec3 clearest_position(const Zones *zones, Vec3 size)
{
    static const float fractions[CANDIDATE_COUNT] = {0.5f, 0.65f, 0.35f, 0.8f, 0.2f};
    Vec3 best = {0};
    for (int i = 0; i < CANDIDATE_COUNT; i++) {
        const Vec3 position =
            vec3(floorf(fractions[i] * size.x), floorf(0.55f * size.y), floorf(0.5f * size.z));
        if (i == 0 || clearance_at(zones, position) > clearance_at(zones, best))
            best = position;
    }
    return best;
}

void editor_add(Editor *editor, Session *session, ZoneKind kind)
{
    Zones zones = *playback_zones(&session->playback);
    const Vec3 size = session->playback.stage->size;
    const float span = float_min(size.y, float_min(size.x, size.z));
    const Sphere sphere = {clearest_position(&zones, size),
                           ceilf(span / (kind == ZONE_BOWL ? 4.0f : 10.0f))};
    const ZoneId zone_id = zones_add(&zones, kind, sphere);
    if (zone_id.kind == ZONE_NONE) {
        session_notify(session, NOTICE_ERROR, "The limit is %d %s", MAX_ZONES,
                       kind == ZONE_BOWL ? "bowls" : "obstacles");
        return;
    }
    editor->selection = zone_id;
    apply_zones(session, &zones);
}

void editor_delete(Editor *editor, Session *session)
{
    if (!editor_selected(editor, session))
        return;
    Zones zones = *playback_zones(&session->playback);
    zones_remove(&zones, editor->selection);
    editor->selection = (ZoneId){0};
    apply_zones(session, &zones);
}

static void reshape(const Editor *editor, Session *session, Vec3 centre, float radius)
{
    Zones zones = *playback_zones(&session->playback);
    zones_set_sphere(&zones, editor->selection, (Sphere){centre, radius});
    apply_zones(session, &zones);
}

static float snap_to_tenths(float value, float low, float high)
{
    return floorf(10 * clamp(value, low, high) + 0.5f) / 10;
}

void editor_move_to(const Editor *editor, Session *session, Vec3 centre)
{
    const Stage *stage = session->playback.stage;
    const Zone *zone = editor_selected(editor, session);
    if (zone)
        reshape(editor, session,
                vec3(snap_to_tenths(centre.x, 0, stage->size.x),
                     snap_to_tenths(centre.y, 0, floorf(stage->surface)),
                     snap_to_tenths(centre.z, 0, stage->size.z)),
                zone->sphere.radius);
}

void editor_resize(const Editor *editor, Session *session, float direction)
{
    const Zone *zone = editor_selected(editor, session);
    if (!zone)
        return;
    const Vec3 tank_size = session->playback.stage->size;
    const float max_radius = editor->selection.kind == ZONE_BOWL
                                 ? floorf(vec3_length(tank_size) / 2)
                                 : zones_max_obstacle_radius(tank_size);
    const float radius = zone->sphere.radius;
    const float step = radius + direction / 4 < 8 ? 0.5f : 1;
    reshape(editor, session, zone->sphere.centre,
            snap_to_tenths(radius + direction * step, MIN_RADIUS, float_max(max_radius, radius)));
}

int editor_next_home(const Editor *editor, const Session *session)
{
    const ZoneId selection = editor->selection;
    const int home = playback_zones(&session->playback)->bowl_of[editor->species];
    return selection.kind == ZONE_BOWL && selection.index != home ? selection.index : NOT_FOUND;
}

void editor_move_species_to_bowl(const Editor *editor, Session *session)
{
    Zones zones = *playback_zones(&session->playback);
    const int home = editor_next_home(editor, session);
    if (session->playback.stage->scene.species_count == 0 || home == zones.bowl_of[editor->species])
        return;
    zones.bowl_of[editor->species] = home;
    apply_zones(session, &zones);
}

/* Counts the marked or the unmarked fish of the current species, and sets `first` to the id of
 * one. */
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
    return marked == 0 ||
           (marked < MAX_MARKS_BY_KEY && count_fish(editor, session, false, &id) > 0);
}

void editor_select_fish(const Editor *editor, Session *session)
{
    int id = 0;
    if (!editor_can_mark(editor, session))
        while (count_fish(editor, session, true, &id) > 0)
            playback_toggle_mark(&session->playback, id);
    else if (count_fish(editor, session, false, &id) > 0)
        playback_toggle_mark(&session->playback, id);
}
