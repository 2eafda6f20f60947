/* Tints the inside of a loop, draws the gap that is left to close, and animates the catch. */
#include "draw/overlay/coil_cue.h"

#include "draw/frame.h"
#include "raster/line.h"

static const Vec3 MINT = {0.35f, 1, 0.8f};
static const Vec3 SUNLIGHT = {1, 0.97f, 0.75f};
static const float FLASH_SECONDS = 0.35f, DRAW_IN_SECONDS = 0.5f;

Vec3 coil_cue_centre(const CoilLoop *loop, const Snapshot *snapshot, int eel)
{
    const Sphere *body = snapshot_eel_spheres(snapshot, eel);
    Vec3 sum = {0};
    for (int i = 0; i <= loop->last_sphere; i++)
        sum = vec3_add(sum, body[i].centre);
    return vec3_scale(sum, 1 / (float)(loop->last_sphere + 1));
}

float coil_cue_flash(const Snapshot *snapshot, int eel)
{
    float flash = 0;
    for (int i = 0; i < snapshot->events.count; i++) {
        const Event *event = &snapshot->events.items[i];
        if ((event->kind == EVENT_COIL || event->kind == EVENT_HUNTER_HIT) && event->eel == eel)
            flash = smoothstep(FLASH_SECONDS, 0.05f, snapshot_event_age(snapshot, event));
    }
    return flash;
}

int coil_cue_caught_fish(const Stage *stage, const Snapshot *snapshot, const Event *event,
                         FishPose fish[MAX_CAUGHT_SHOWN])
{
    const Scene *scene = &stage->scene;
    const float life = snapshot_event_age(snapshot, event) / DRAW_IN_SECONDS;
    int species = 0;
    while (species < scene->species_count && !scene->species[species].prey)
        species++;
    if (event->kind != EVENT_COIL || life >= 1 || species == scene->species_count ||
        event->eel < 0 || event->eel >= snapshot->eels.count)
        return 0;
    const Vec3 mouth = snapshot_eel_spheres(snapshot, event->eel)->centre;
    const int total = int_min(event->count, MAX_CAUGHT_SHOWN);
    int count = 0;
    for (int i = 0; i < total; i++) {
        /* They go in one after another. */
        const float turn = (float)i / (float)total;
        const float gone = smoothstep(0.15f + 0.45f * turn, 0.55f + 0.45f * turn, life);
        const float angle = TAU * turn + 7 * life;
        const Vec3 whirl = vec3_add_scaled(event->position, vec3_heading(angle, 0), 2.4f);
        const Vec3 velocity =
            vec3_mix(vec3_heading(angle + PI / 2, 0), vec3_sub(mouth, whirl), gone);
        if (gone < 1)
            fish[count++] = (FishPose){.id = CAUGHT_FISH_ID,
                                       .species = species,
                                       .position = vec3_mix(whirl, mouth, gone),
                                       .velocity = velocity,
                                       .stroke = fract(4 * life + turn),
                                       .kind = PREY_SHOAL,
                                       .balled = 1};
    }
    return count;
}

Vec3 coil_cue_ghost_point(const Snapshot *snapshot, const Prop *ghost, float dashes)
{
    const float creep = (float)(snapshot->tick % TICK_RATE) / TICK_RATE;
    return vec3_add_scaled(ghost->sphere.centre,
                           vec3_heading(TAU * (dashes + creep) / GHOST_DASHES, 0),
                           ghost->sphere.radius);
}

static void draw_dash(DrawContext *frame, MaterialId material, Vec3 from, Vec3 to, Vec3 color)
{
    const float width = float_max(0.3f, 1.2f * pixel_footprint(frame, from));
    const LinePoint ends[] = {{alpha_vertex(from, color, 0.95f), width},
                              {alpha_vertex(to, color, 0.95f), width}};
    line_add(&frame->meshes[material], &frame->projection, ends, COUNT_OF(ends));
}

/* A triangle fan fills the loop. Overlaps do no harm, since a blended mesh covers a pixel once. */
static void fill_loop(DrawContext *frame, const CoilLoop *loop, int eel, Vec3 color, float opacity)
{
    Mesh *mesh = &frame->meshes[MATERIAL_DEPTH_CUE];
    const Sphere *body = snapshot_eel_spheres(frame->snapshot, eel);
    const int centre = mesh->vertex_count;
    const int count = loop->last_sphere + 1;
    const Vertex middle =
        alpha_vertex(coil_cue_centre(loop, frame->snapshot, eel), color, 0.85f * opacity);
    mesh_add_vertex(mesh, &middle);
    for (int i = 0; i < count; i++) {
        const Vertex rim = alpha_vertex(body[i].centre, color, opacity);
        mesh_add_vertex(mesh, &rim);
    }
    for (int i = 0; i < count; i++)
        mesh_add_triangle(mesh, centre, centre + 1 + i, centre + 1 + (i + 1) % count);
}

/* A loop that has caught is spent, so it is found in a shallow copy in which it is not. */
static CoilLoop spent_loop(const DrawContext *frame, int eel)
{
    EelPose pose = frame->snapshot->eels.items[eel];
    pose.spent_from = 0;
    Snapshot alone = *frame->snapshot;
    alone.eels.items = &pose;
    alone.eels.count = 1;
    return coil_loop(frame->stage, &alone, 0);
}

/* Every eel's catch lights its loop, but only the player's loop shows while it forms. */
static void draw_loop(DrawContext *frame, int eel)
{
    const Snapshot *snapshot = frame->snapshot;
    const float flash = coil_cue_flash(snapshot, eel);
    if (flash == 0 && eel != frame->view->followed_eel)
        return;
    const CoilLoop loop =
        flash > 0 ? spent_loop(frame, eel) : coil_loop(frame->stage, snapshot, eel);
    if (!loop.forming)
        return;
    if (flash > 0) {
        fill_loop(frame, &loop, eel, SUNLIGHT, flash);
        return;
    }
    const bool holding = coil_loop_count(loop, frame->stage, snapshot, eel) > 0;
    /* In ASCII a tint would be a wall of letters, so the gap and the count are written as text. */
    if (frame->features.ascii || (!holding && !frame->view->depth_cues))
        return;
    fill_loop(frame, &loop, eel, MINT, holding ? 0.72f : 0.12f);
    const Sphere *body = snapshot_eel_spheres(snapshot, eel);
    if (holding)
        draw_dash(frame, MATERIAL_PARTICLE,
                  vec3_mix(body->centre, body[loop.last_sphere].centre, 0.35f),
                  body[loop.last_sphere].centre, MINT);
}

void draw_coil_cues(DrawContext *frame)
{
    const Snapshot *snapshot = frame->snapshot;
    for (int eel = 0; snapshot->match.lanes && eel < snapshot->eels.count; eel++)
        draw_loop(frame, eel);
    for (int i = 0; i < snapshot->props.count && !frame->features.ascii; i++) {
        const Prop *prop = &snapshot->props.items[i];
        for (int dash = 0; prop->kind == PROP_GHOST_LOOP && dash < GHOST_DASHES; dash++)
            draw_dash(frame, MATERIAL_DEPTH_CUE, coil_cue_ghost_point(snapshot, prop, (float)dash),
                      coil_cue_ghost_point(snapshot, prop, (float)dash + 0.45f), MINT);
    }
}
