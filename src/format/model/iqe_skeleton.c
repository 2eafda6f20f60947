/* Reads the joints and poses of an IQE file, and turns them into skinning matrices. */
#include "format/model/iqe_skeleton.h"

#include <stdio.h>

#include "base/text.h"
#include "format/text/field.h"

static const float DEFAULT_FRAME_RATE = 30;
/* An animation may move or stretch a model by up to this many times its size. */
static const float MAX_DISPLACEMENT = 10000;

static bool read_joint(Skeleton *skeleton, Statement *statement, Error *error)
{
    statement_take_name(statement);
    const Field field = {statement->location, "the joint's parent", statement_take_word(statement)};
    int parent = -1;
    if (field.text[0] && !field_int(&field, INT32_MIN, skeleton->parents.count - 1, &parent, error))
        return field_error(&field, error, "the number of an earlier joint, or -1");
    LIST_APPEND(skeleton->parents, parent);
    return true;
}

static Transform rotation_from_quaternion(Vec3 v, float w)
{
    const float norm = vec3_dot(v, v) + w * w;
    Transform rotation = transform_identity();
    Vec3 *const axes[] = {&rotation.x, &rotation.y, &rotation.z};
    for (int i = 0; i < 3 && norm > 1e-12f; i++) {
        const Vec3 aside = vec3_scale(vec3_cross(v, *axes[i]), 2 / norm);
        *axes[i] = vec3_add(vec3_add_scaled(*axes[i], aside, w), vec3_cross(v, aside));
    }
    return rotation;
}

/* Converts Euler angles in radians: a rotation about x, then y, then z. */
static Transform rotation_from_euler(const float angles[3])
{
    const Transform axes = transform_identity();
    Transform rotation = axes;
    for (int i = 0; i < 3; i++) {
        const Vec3 axis = i == 0 ? axes.x : i == 1 ? axes.y : axes.z;
        const Transform step =
            rotation_from_quaternion(vec3_scale(axis, sine(angles[i] / 2)), cosine(angles[i] / 2));
        rotation = transform_compose(&rotation, &step);
    }
    return rotation;
}

/* Parses the rotation of a pose: a matrix (pm), Euler angles (pa) or a quaternion (pq). On entry
 * `*length` is how many numbers there are, and on return how many were used. */
static Transform parse_rotation(const Statement *statement, const float *n, int *length)
{
    const bool has_w = *length > 3 && *length != 6;
    if (statement_is(statement, "pm")) {
        *length = 9;
        return (Transform){vec3(n[0], n[3], n[6]), vec3(n[1], n[4], n[7]), vec3(n[2], n[5], n[8]),
                           vec3(0, 0, 0)};
    }
    *length = 3;
    if (statement_is(statement, "pa"))
        return rotation_from_euler(n);
    *length += has_w;
    const Vec3 v = vec3(n[0], n[1], n[2]);
    return rotation_from_quaternion(v, has_w ? n[3] : -sqrtf(float_max(1 - vec3_dot(v, v), 0)));
}

/* Parses a pose: a translation, a rotation and an optional scale. */
static bool read_pose(Skeleton *skeleton, Statement *statement, Error *error)
{
    if (skeleton->animations.count > 0 && skeleton->frames.count == 0)
        return error_at(error, statement->location,
                        "a pose in an animation needs a frame before it");
    float numbers[15] = {0};
    int count = COUNT_OF(numbers);
    if (!statement_take_numbers(statement, numbers, &count, error))
        return false;
    int length = count - 3;
    Transform pose = parse_rotation(statement, numbers + 3, &length);
    pose.origin = vec3(numbers[0], numbers[1], numbers[2]);
    Vec3 *const axes[] = {&pose.x, &pose.y, &pose.z};
    for (int i = 0; i < 3 && 3 + length + i < count; i++)
        *axes[i] = vec3_scale(*axes[i], numbers[3 + length + i]);

    LIST_APPEND(skeleton->poses, pose);
    const int frames = skeleton->frames.count;
    (frames > 0 ? &skeleton->frames.items[frames - 1] : &skeleton->rest)->count++;
    return true;
}

static void begin_animation(Skeleton *skeleton, const char *name)
{
    Animation animation = {.first_frame = skeleton->frames.count, .frame_rate = DEFAULT_FRAME_RATE};
    snprintf(animation.name, sizeof animation.name, "%s", name);
    text_make_printable(text_lower(animation.name));
    LIST_APPEND(skeleton->animations, animation);
}

static bool read_frame_rate(Animation *animation, Statement *statement, Error *error)
{
    float rate = 0;
    int count = 1;
    if (!statement_take_numbers(statement, &rate, &count, error))
        return false;
    animation->frame_rate = rate > 0 ? rate : DEFAULT_FRAME_RATE;
    return true;
}

/* Handles `framerate`, `loop` and `frame`. If no animation has begun, it begins one with no
 * name. */
static bool add_to_animation(Skeleton *skeleton, Statement *statement, Error *error)
{
    if (skeleton->animations.count == 0)
        begin_animation(skeleton, "");
    Animation *animation = &skeleton->animations.items[skeleton->animations.count - 1];
    if (statement_is(statement, "framerate"))
        return read_frame_rate(animation, statement, error);
    if (statement_is(statement, "loop")) {
        animation->loops = true;
        return true;
    }
    animation->frame_count++;
    LIST_APPEND(skeleton->frames, ((Keyframe){skeleton->poses.count, 0, statement->location.line}));
    return true;
}

bool skeleton_read(Skeleton *skeleton, Statement *statement, ModelPart part, Error *error)
{
    if (part == PART_POSE)
        return read_pose(skeleton, statement, error);
    if (part == PART_FRAME || part == PART_SETTING)
        return add_to_animation(skeleton, statement, error);
    if (part == PART_ANIMATION)
        begin_animation(skeleton, statement_take_rest(statement));
    return part != PART_JOINT || read_joint(skeleton, statement, error);
}

/* Forward kinematics: finds each joint's transform in model space. A joint that the frame leaves
 * out keeps its bind pose. */
static void pose_joints(const Skeleton *skeleton, const Keyframe *frame, Transform *posed)
{
    for (int i = 0; i < skeleton->parents.count; i++) {
        const Keyframe *source = i < frame->count ? frame : &skeleton->rest;
        const int parent = skeleton->parents.items[i];
        posed[i] =
            i < source->count ? skeleton->poses.items[source->first + i] : transform_identity();
        if (parent >= 0)
            posed[i] = transform_compose(&posed[i], &posed[parent]);
    }
}

/* The comparison is written so that NaN fails it. */
static bool is_within_limit(const Transform *matrix, const Box3 *box)
{
    const float stretch = vec3_length(matrix->x) + vec3_length(matrix->y) + vec3_length(matrix->z);
    const float shift = vec3_distance(transform_point(matrix, box->min), box->min);
    const bool has_size = vec3_length(box_size(box)) > 0;
    return stretch + shift / (has_size ? box_longest_side(box) : 1e6f) < MAX_DISPLACEMENT;
}

/* Appends one frame's skinning matrices: each is the inverse bind pose followed by the joint's
 * transform in that frame. */
static bool add_skin_transforms(const Skeleton *skeleton, const Keyframe *frame,
                                const Transform *inverse_bind, SourceLocation location, Vec3 origin,
                                Model *model, Error *error)
{
    const int joints = model->joint_count;
    if (frame->count > joints)
        return error_at(error, location, "this frame has %d poses for %d joints", frame->count,
                        joints);
    LIST_RESIZE(model->skin_transforms, model->skin_transforms.count + joints);
    Transform *moves = &model->skin_transforms.items[model->skin_transforms.count - joints];
    pose_joints(skeleton, frame, moves);
    for (int i = 0; i < joints; i++) {
        moves[i] = transform_compose(&inverse_bind[i], &moves[i]);
        moves[i].origin = vec3_sub(transform_point(&moves[i], origin), origin);
        if (!is_within_limit(&moves[i], &model->box))
            return error_at(error, location,
                            "this frame moves joint %d past the limit of %g times the model's size",
                            i, (double)MAX_DISPLACEMENT);
    }
    return true;
}

bool skeleton_finish(const Skeleton *skeleton, const char *name, Vec3 origin, Model *model,
                     Error *error)
{
    model->joint_count = skeleton->parents.count;
    for (int i = 0; i < skeleton->animations.count; i++)
        LIST_APPEND(model->animations, skeleton->animations.items[i]);

    Transform *inverse_bind = memory_zeroed(model->joint_count, sizeof *inverse_bind);
    pose_joints(skeleton, &skeleton->rest, inverse_bind);
    for (int i = 0; i < model->joint_count; i++)
        inverse_bind[i] = transform_inverse(&inverse_bind[i]);
    bool valid = true;
    for (int i = 0; valid && model->joint_count > 0 && i < skeleton->frames.count; i++) {
        const Keyframe *frame = &skeleton->frames.items[i];
        valid = add_skin_transforms(skeleton, frame, inverse_bind,
                                    (SourceLocation){name, frame->line}, origin, model, error);
    }
    free(inverse_bind);
    return valid;
}

void skeleton_release(Skeleton *skeleton)
{
    free(skeleton->parents.items);
    free(skeleton->poses.items);
    free(skeleton->frames.items);
    free(skeleton->animations.items);
}
