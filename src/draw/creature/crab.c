/* Builds the mesh of each crab, with procedural animation.
 *
 * A crab is modelled one unit across its legs. A point's x is forward, y up and z outward, on
 * whichever side is being drawn. */
#include "draw/frame.h"
#include "draw/primitives.h"

/* A crab is enlarged toward this many footprints, so that it can be recognised. */
static const float MIN_SIZE = 8;
static const float GLOSS = 0.8f;
static const Vec3 CREAM = {1, 0.93f, 0.76f};
static const Vec3 BLACK = {0.03f, 0.02f, 0.04f};

/* The pose of one side of a crab. */
typedef struct {
    float height, rearing; /* The shell's height, and its pitch in radians. */
    float spread;          /* This scales how far apart the feet are. */
    float stepping;        /* How high the feet are lifted. */
    float alert;           /* This is 1 with the eyes up and open, and 0 with them in and shut. */
    Vec3 wrist, pointing;  /* The claw's position and direction. */
    float gape;
} CrabPosture;

typedef struct {
    Mesh *mesh;
    Basis ground, body; /* Each axis is as long as the crab's size. */
    float size, footprint;
    float phase; /* The animation's phase, in radians. */
    float side;  /* This is -1 for the left and 1 for the right. */
    bool fine;   /* The crab is large enough on screen for a face and all its legs. */
    Vec3 shell, limb;
    CrabPosture posture;
} CrabFigure;

typedef struct {
    Vec3 at; /* This is in world space. */
    float radius;
    Vec3 color;
} LimbJoint;

static const CrabPosture AT_EASE = {
    0.2f, 0.14f, 1, 0, 1, {0.25f, 0.17f, 0.37f}, {0.4f, 0.55f, -0.75f}, 0.4f};

/* The claws take turns, so each side is half a cycle behind the other. */
static CrabPosture posture_in(CrabState state, float phase, float side)
{
    const float beat = side * sine(phase);
    CrabPosture posture = AT_EASE;
    if (state == CRAB_IDLE) {
        const float wave = smoothstep(0.4f, 1, beat);
        posture.wrist.y += 0.1f * wave;
        posture.pointing = vec3_add_scaled(posture.pointing, vec3(-0.15f, 0.4f, 0.8f), wave);
        posture.gape += 0.4f * wave * (1 + sine(8 * phase)) / 2;
    } else if (state == CRAB_MOVE) {
        posture.height += 0.025f + 0.008f * sine(2 * phase);
        posture.stepping = 0.075f;
        posture.wrist.y += 0.04f + 0.015f * beat;
        posture.pointing = vec3(0.3f, 0.85f, -0.4f);
    } else if (state == CRAB_EAT) {
        const float raised = smoothstep(-0.7f, 0.7f, beat);
        posture.height = 0.18f;
        posture.wrist = vec3_mix(vec3(0.29f, 0.17f, 0.2f), vec3(0.35f, 0.2f, 0.27f), raised);
        posture.pointing = vec3_mix(vec3(0.6f, -0.75f, -0.5f), vec3(-0.3f, -0.1f, -1), raised);
        posture.gape = 0.6f * smoothstep(0, -0.8f, side * cosine(phase));
    } else if (state == CRAB_DRINK) {
        posture.height = 0.28f;
        posture.rearing = 0.5f;
        posture.spread = 0.88f;
        posture.wrist = vec3(0.2f, 0.42f + 0.03f * beat, 0.36f + 0.05f * beat);
        posture.pointing = vec3(0.2f, 1, 0.15f + 0.4f * beat);
        posture.gape = 0.55f + 0.2f * sine(2 * phase);
    } else {
        posture = (CrabPosture){.height = 0.085f + 0.012f * sine(phase),
                                .spread = 0.68f,
                                .wrist = {0.22f, 0.07f, 0.26f},
                                .pointing = {0.25f, 0, -1}};
    }
    return posture;
}

static CrabPosture posture_of(const CrabPose *crab, float side)
{
    const CrabPosture full = posture_in(crab->state, TAU * crab->stroke, side);
    const float fraction = smoothstep(0, 1, crab->effort);
    CrabPosture posture;
    posture.height = mix(AT_EASE.height, full.height, fraction);
    posture.rearing = mix(AT_EASE.rearing, full.rearing, fraction);
    posture.spread = mix(AT_EASE.spread, full.spread, fraction);
    posture.stepping = mix(AT_EASE.stepping, full.stepping, fraction);
    posture.alert = mix(AT_EASE.alert, full.alert, fraction);
    posture.wrist = vec3_mix(AT_EASE.wrist, full.wrist, fraction);
    posture.pointing = vec3_normalize(vec3_mix(AT_EASE.pointing, full.pointing, fraction));
    posture.gape = mix(AT_EASE.gape, full.gape, fraction);
    return posture;
}

static Vec3 to_world(const CrabFigure *crab, const Basis *basis, Vec3 point)
{
    return basis_point(basis, point.x, crab->side * point.z, point.y);
}

/* Lofts a tube through the joints. It bends about the axis `hinge`, and so must never point along
 * it. */
static void draw_limb(const CrabFigure *crab, const LimbJoint *joints, int count, Vec3 hinge)
{
    LoftSection sections[6];
    for (int i = 0; i < count; i++) {
        Basis basis = {.origin = joints[i].at};
        basis.forward = vec3_normalize(
            vec3_sub(joints[int_max(i - 1, 0)].at, joints[int_min(i + 1, count - 1)].at));
        basis.up = vec3_normalize(vec3_cross(hinge, basis.forward));
        basis.right = vec3_cross(basis.forward, basis.up);
        const float radius = joints[i].radius * crab->size;
        sections[i] =
            (LoftSection){basis, radius, radius, joints[i].color, joints[i].color, GLOSS, 0};
    }
    const int sides =
        crab->fine ? primitive_sides(joints[1].radius * crab->size, crab->footprint) : 4;
    primitive_closed_loft(crab->mesh, sections, count, sides);
}

static void draw_shell(const CrabFigure *crab)
{
    /* Each rib, from the front, gives its distance forward, its half height and its half width. */
    static const Vec3 ribs[] = {{0.2f, 0, 0},
                                {0.19f, 0.04f, 0.12f},
                                {0.15f, 0.08f, 0.22f},
                                {0.1f, 0.1f, 0.275f},
                                {0.04f, 0.112f, 0.295f},
                                {-0.04f, 0.11f, 0.27f},
                                {-0.12f, 0.088f, 0.21f},
                                {-0.18f, 0.045f, 0.12f},
                                {-0.2f, 0, 0}};
    Basis basis = {crab->body.origin, vec3_normalize(crab->body.forward),
                   vec3_normalize(crab->body.right), vec3_normalize(crab->body.up)};
    LoftSection sections[COUNT_OF(ribs)];
    int count = 0;
    for (int i = 0; i < COUNT_OF(ribs); i += crab->fine ? 1 : 2) {
        const Vec3 back = vec3_mix(crab->shell, crab->limb, smoothstep(0.12f, -0.2f, ribs[i].x));
        const Vec3 belly = vec3_mix(crab->shell, CREAM, crab->fine ? 0.75f : 0);
        basis.origin = basis_point(&crab->body, ribs[i].x, 0, 0);
        sections[count++] = (LoftSection){
            basis, ribs[i].z * crab->size, ribs[i].y * crab->size, back, belly, GLOSS, 0};
    }
    primitive_closed_loft(crab->mesh, sections, count,
                          primitive_sides(0.3f * crab->size, crab->footprint));
}

/* Every other leg is lifted and drawn in, while those between push out. */
static void draw_legs(const CrabFigure *crab)
{
    const int count = crab->fine ? 4 : 2;
    const float girth = crab->fine ? 0.028f : 0.055f;
    const CrabPosture *posture = &crab->posture;
    for (int i = 0; i < count; i++) {
        const float aft = (float)i / (float)(count - 1);
        const float beat = crab->side * sine(crab->phase + (float)i * 0.85f * PI);
        const float lift = posture->stepping * float_max(beat, 0);
        const float reach =
            0.33f * posture->spread * posture->spread - 0.6f * posture->stepping * beat;
        const Vec3 out = vec3_heading(mix(-70, -140, aft) * DEGREE, 0);
        const Vec3 hip = vec3(mix(0.04f, -0.11f, aft), -0.035f, mix(0.21f, 0.13f, aft));
        Vec3 knee = vec3_add_scaled(hip, out, 0.1f + 0.3f * reach);
        Vec3 ankle = vec3_add_scaled(hip, out, 0.05f + 0.78f * reach);
        Vec3 toe = vec3_add_scaled(hip, out, reach);
        knee.y = 0.09f + 0.6f * posture->height + 0.7f * lift;
        ankle.y = 0.55f * posture->height + lift;
        toe.y = lift - 0.015f;
        const LimbJoint leg[4] = {
            {to_world(crab, &crab->body, hip), girth, crab->limb},
            {to_world(crab, &crab->ground, knee), 1.1f * girth,
             crab->fine ? crab->shell : crab->limb},
            {to_world(crab, &crab->ground, ankle), 0.8f * girth, crab->limb},
            {to_world(crab, &crab->ground, toe), 0.15f * girth, vec3_scale(crab->limb, 0.6f)}};
        draw_limb(crab, leg, COUNT_OF(leg), crab->ground.forward);
    }
}

/* The axes of `hand` are one claw long. The finger curls toward the other, from above or below. */
static void draw_finger(const CrabFigure *crab, const Basis *hand, float above, float gape)
{
    const LimbJoint finger[4] = {
        {basis_point(hand, 0.4f, 0, 0.08f * above), 0.045f, crab->shell},
        {basis_point(hand, 0.68f, 0, (0.17f + 0.2f * gape) * above), 0.04f, crab->shell},
        {basis_point(hand, 0.9f, 0, (0.12f + 0.42f * gape) * above), 0.024f,
         vec3_mix(crab->shell, CREAM, 0.7f)},
        {basis_point(hand, 1.05f, 0, 0.45f * gape * above), 0, CREAM}};
    draw_limb(crab, finger, COUNT_OF(finger), hand->right);
}

static void draw_claw(const CrabFigure *crab)
{
    const CrabPosture *posture = &crab->posture;
    const float bulk = crab->side > 0 ? 1.22f : 1.04f;
    const Vec3 wrist = to_world(crab, &crab->ground, posture->wrist);
    const Vec3 ahead =
        vec3_sub(to_world(crab, &crab->ground, posture->pointing), crab->ground.origin);
    /* The pincers open across the line of sight from in front, however the claw is held. */
    const Vec3 flat =
        vec3_sub(to_world(crab, &crab->ground, vec3(1, 0, 0.8f)), crab->ground.origin);
    const float length = 0.25f * bulk * crab->size;
    Basis hand = {.origin = wrist, .forward = vec3_scale(vec3_normalize(ahead), length)};
    hand.up = vec3_scale(vec3_normalize(vec3_cross(flat, ahead)), crab->side * length);
    hand.right = vec3_cross(vec3_normalize(ahead), hand.up);

    const Vec3 shoulder = to_world(crab, &crab->body, vec3(0.09f, -0.03f, 0.2f));
    const Vec3 elbow =
        vec3_add_scaled(vec3_mix(shoulder, wrist, 0.45f), crab->ground.right, 0.07f * crab->side);
    const LimbJoint arm[3] = {{shoulder, 0.035f, crab->limb},
                              {elbow, 0.038f, crab->shell},
                              {basis_point(&hand, 0.05f, 0, 0), 0.032f, crab->limb}};
    draw_limb(crab, arm, COUNT_OF(arm), vec3_cross(vec3_sub(wrist, shoulder), crab->ground.right));

    const LimbJoint palm[5] = {
        {basis_point(&hand, -0.08f, 0, 0), 0, crab->limb},
        {basis_point(&hand, 0.06f, 0, 0), 0.056f * bulk, crab->shell},
        {basis_point(&hand, 0.3f, 0, 0), (crab->fine ? 0.076f : 0.11f) * bulk, crab->shell},
        {basis_point(&hand, 0.52f, 0, 0), (crab->fine ? 0.06f : 0.1f) * bulk, crab->shell},
        {basis_point(&hand, crab->fine ? 0.64f : 1, 0, 0), 0, crab->fine ? crab->limb : CREAM}};
    draw_limb(crab, palm, COUNT_OF(palm), hand.right);
    if (crab->fine) {
        draw_finger(crab, &hand, 1, posture->gape);
        draw_finger(crab, &hand, -1, 0.35f * posture->gape);
    }
}

static void draw_eye(const CrabFigure *crab)
{
    const float alert = crab->posture.alert;
    const Vec3 eye = vec3(0.14f + 0.02f * alert, 0.075f + 0.125f * alert, 0.075f + 0.02f * alert);
    const Vec3 centre = to_world(crab, &crab->body, eye);
    if (!crab->fine) {
        primitive_sphere(crab->mesh, centre, (0.02f + 0.025f * alert) * crab->size, BLACK,
                         crab->footprint);
        return;
    }
    const LimbJoint stalk[2] = {
        {to_world(crab, &crab->body, vec3(0.13f, 0.04f, 0.07f)), 0.022f, crab->limb},
        {centre, 0.016f, crab->shell}};
    draw_limb(crab, stalk, COUNT_OF(stalk), crab->body.right);
    const float open = smoothstep(0.1f, 0.6f, alert);
    primitive_sphere(crab->mesh, centre, 0.052f * crab->size,
                     vec3_mix(crab->shell, vec3(1, 1, 1), open), crab->footprint);
    primitive_sphere(
        crab->mesh, to_world(crab, &crab->body, vec3_add_scaled(eye, vec3(0.03f, 0.008f, 0), open)),
        0.031f * crab->size, BLACK, crab->footprint);
}

/* Small green crosses rise from a crab that is healing. */
static void draw_healing(DrawContext *frame, const CrabPose *pose, const CrabFigure *crab)
{
    enum { MOTES = 3 };
    for (int i = 0; i < MOTES; i++) {
        const float risen = fract(pose->stroke + (float)i / MOTES);
        const Vec3 at = basis_point(&crab->ground, 0, 0.16f * (float)(i - 1), 0.2f + 0.5f * risen);
        const float arm = float_max(0.05f * crab->size, 0.6f * pixel_footprint(frame, at)) *
                          pose->effort * sine(PI * risen);
        const Vec3 half[2] = {vec3(arm, arm / 3, arm / 3), vec3(arm / 3, arm, arm / 3)};
        for (int bar = 0; bar < 2; bar++)
            primitive_box(&frame->meshes[MATERIAL_EMISSIVE], vec3_sub(at, half[bar]),
                          vec3_add(at, half[bar]), vec3(0.5f, 1, 0.6f));
    }
}

static CrabFigure figure_of(DrawContext *frame, const CrabPose *pose, int index)
{
    const CrabSettings *settings = &frame->stage->scene.crab;
    CrabFigure crab = {.mesh = &frame->meshes[MATERIAL_CRAB],
                       .footprint = frame->lod_footprint,
                       .phase = TAU * pose->stroke};
    crab.size = clamp(MIN_SIZE * pixel_footprint(frame, pose->position), settings->size,
                      1.6f * settings->size);
    crab.fine = settings->size > 18 * frame->lod_footprint;
    crab.posture = posture_of(pose, 1);

    /* Each crab has its own shade. */
    const Vec3 color = settings->color;
    const Vec3 deep = vec3(color.x * color.x, color.y * color.y, color.z * color.z);
    crab.shell = vec3_mix(color, deep, 0.5f * fract(0.618f * (float)index));
    crab.limb = vec3_scale(vec3_mix(crab.shell, deep, 0.5f), crab.fine ? 0.88f : 1);

    const Vec3 up = terrain_normal(&frame->stage->terrain, pose->position.x, pose->position.z);
    const Vec3 right = vec3_normalize(vec3_cross(vec3_heading(pose->yaw, 0), up));
    crab.ground = (Basis){pose->position, vec3_scale(vec3_cross(up, right), crab.size),
                          vec3_scale(right, crab.size), vec3_scale(up, crab.size)};
    crab.body = crab.ground;
    crab.body.origin = basis_point(&crab.ground, 0, 0, crab.posture.height);
    crab.body.forward =
        vec3_add_scaled(vec3_scale(crab.ground.forward, cosine(crab.posture.rearing)),
                        crab.ground.up, sine(crab.posture.rearing));
    crab.body.up = vec3_cross(right, crab.body.forward);
    return crab;
}

void draw_crabs(DrawContext *frame)
{
    for (int i = 0; i < frame->snapshot->crabs.count; i++) {
        const CrabPose *pose = &frame->snapshot->crabs.items[i];
        CrabFigure crab = figure_of(frame, pose, i);
        draw_shell(&crab);
        if (crab.size < 2.5f * frame->lod_footprint)
            continue;
        for (int side = -1; side <= 1; side += 2) {
            crab.side = (float)side;
            crab.posture = posture_of(pose, crab.side);
            draw_legs(&crab);
            draw_claw(&crab);
            draw_eye(&crab);
        }
        if (pose->state == CRAB_HEAL)
            draw_healing(frame, pose, &crab);
    }
}
