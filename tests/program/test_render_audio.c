/* The WAV track of eeltank render --audio. */
#include <unistd.h>

#include "base/file.h"
#include "format/wav.h"
#include "sound/mixer.h"
#include "support/program.h"
#include "support/suite.h"

/* The eel eats the one fish at once, and the fanfare fills the first two seconds. */
#define FILM \
    "render --size 8x8 --set fish.red.count=1 --set fish.red.at=22,12,17 --set eel.bite=11 "

typedef struct {
    char *file;
    const char *samples;
    int count;
} Wav;

static Wav render_wav(const char *arguments)
{
    char line[512];
    snprintf(line, sizeof line, FILM "-o - --force --audio a.wav %s", arguments);
    const Outcome outcome = run_program(line);
    ck_assert_msg(outcome.status == 0, "%s", outcome.errors);
    size_t size = 0;
    char *file = read_text("a.wav", &size);
    return (Wav){file, file + WAV_HEADER_SIZE,
                 (int)(size - WAV_HEADER_SIZE - WAV_TRAILER_SIZE) / SAMPLE_SIZE};
}

static int loudest(const Wav *wav)
{
    int peak = 0;
    for (int i = 0; i < 2 * wav->count; i++)
        peak = int_max(peak, 256 * abs((int8_t)wav->samples[2 * i + 1]));
    return peak;
}

START_TEST(a_range_has_the_same_samples_as_the_whole_at_any_frame_rate)
{
    const Wav whole = render_wav("--fps 2 --frames 4");
    const Wav stretch = render_wav("--fps 7 --frames 5:8");
    const int first = 5 * SAMPLE_RATE / 7;
    ck_assert_int_eq(whole.count, 2 * SAMPLE_RATE);
    ck_assert_mem_eq(whole.file,
                     "RIFF\x5e\xdc\x05\0WAVEfmt \x10\0\0\0\1\0\2\0\x80\xbb\0\0"
                     "\0\xee\2\0\4\0\x10\0data\0\xdc\x05\0",
                     WAV_HEADER_SIZE);
    ck_assert_int_eq(stretch.count, 8 * SAMPLE_RATE / 7 - first);
    ck_assert_int_gt(loudest(&stretch), 4000);
    ck_assert(memcmp(stretch.samples, whole.samples + first * SAMPLE_SIZE,
                     (size_t)stretch.count * SAMPLE_SIZE) == 0);
    free(whole.file);
    free(stretch.file);
}
END_TEST

START_TEST(a_loop_begins_with_what_would_follow_its_end)
{
    const Wav longer = render_wav("--fps 4 --frames 5");
    const Wav loop = render_wav("--fps 4 --frames 4 --loop");
    ck_assert_int_eq(loop.count, SAMPLE_RATE);
    ck_assert_mem_eq(loop.samples, longer.samples + SAMPLE_RATE * SAMPLE_SIZE, SAMPLE_SIZE);
    ck_assert(memcmp(loop.samples + SAMPLE_RATE, longer.samples + SAMPLE_RATE, 3 * SAMPLE_RATE) ==
              0);
    free(longer.file);
    free(loop.file);
}
END_TEST

START_TEST(only_the_first_part_writes_the_audio_and_writes_all_of_it)
{
    assert_contains(run_program(FILM "-o - --frames 2 --part 2/2 --audio a.wav").errors, "part 1");
    ck_assert(!exists("a.wav"));
    const Wav wav = render_wav("--frames 2 --part 1/2");
    ck_assert_int_eq(wav.count, 2 * SAMPLE_RATE / 30);
    free(wav.file);
}
END_TEST

START_TEST(bad_audio_fails_before_any_frame_is_drawn_and_spares_existing_files)
{
    write_text("a.wav", "mine");
    assert_refused(FILM "-o f.png --audio a.wav", 1, "a.wav: already exists");
    assert_refused(FILM "-o f.png --audio no/a.wav", 1, "no/a.wav: cannot write");
    assert_refused(FILM "-o f.png --audio a.mp3", 2, "ffmpeg can convert");
    assert_refused(FILM "-o f#.png --audio b.wav --frames 999999", 2, "the limit of a WAV file");
    assert_refused(FILM "-o f.png --audio a.wav --resume", 1, "a.wav: has no fingerprint");
    ck_assert(!exists("f.png"));
    char *text = read_text("a.wav", NULL);
    ck_assert_str_eq(text, "mine");
    free(text);
}
END_TEST

static void assert_resumed_sound_lasts(const char *range, int frames)
{
    char line[256];
    snprintf(line, sizeof line, FILM "-o f#.png --audio a.wav --resume --frames %s", range);
    ck_assert_int_eq(run_program(line).status, 0);
    ck_assert_int_eq(file_size("a.wav"),
                     WAV_HEADER_SIZE + frames * SAMPLE_RATE / 30 * SAMPLE_SIZE + WAV_TRAILER_SIZE);
}

START_TEST(resume_fits_the_audio_to_the_frames_and_refuses_that_of_another_render)
{
    assert_resumed_sound_lasts("2:3", 1);
    assert_resumed_sound_lasts("6", 6);
    static const off_t cuts[] = {0, 20, 1000};
    for (int i = 0; i < COUNT_OF(cuts); i++) {
        ck_assert_int_eq(truncate("a.wav", cuts[i]), 0);
        assert_resumed_sound_lasts("6", 6);
    }
    assert_refused(FILM "-o g.png --audio a.wav --resume --seed 2", 1, "a.wav: belongs to a film");
}
END_TEST

SUITE(program_render_audio, resume_fits_the_audio_to_the_frames_and_refuses_that_of_another_render,
      a_range_has_the_same_samples_as_the_whole_at_any_frame_rate,
      a_loop_begins_with_what_would_follow_its_end,
      only_the_first_part_writes_the_audio_and_writes_all_of_it,
      bad_audio_fails_before_any_frame_is_drawn_and_spares_existing_files)
