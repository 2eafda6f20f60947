/* The high-score file under concurrent writers, crashes, full disks and damage. */
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "format/score_file.h"
#include "support/program.h"
#include "support/suite.h"

#define ADA "classic 2026-03-01 41.250 1 \"ada\"\n"
#define LATER "regatta 2026-03-04 of a later program\n"

static bool try_to_add(const char *path, int seed, Error *message)
{
    const Score score = {
        .name = "eel", .date = "2026-04-01", .milliseconds = 1000 + seed, .seed = seed};
    Scores scores = {0};
    int rank = 0;
    const bool saved = score_file_add(path, &score, &scores, &rank, message);
    if (saved)
        *message = scores.first_error;
    scores_release(&scores);
    return saved;
}

static Error add(const char *path, int seed)
{
    Error message;
    ck_assert_msg(try_to_add(path, seed, &message), "%s", message.text);
    return message;
}

static void assert_not_added(const char *path, const char *why)
{
    Error error;
    ck_assert(!try_to_add(path, 0, &error));
    assert_contains(error.text, why);
}

/* Counts the classic scores in a file, which must be undamaged. */
static int count_times(const char *path)
{
    Scores scores = {0};
    Error error;
    ck_assert_msg(score_file_read(path, &scores, &error), "%s", error.text);
    ck_assert_str_eq(scores.first_error.text, "");
    const int count = scores.tables[SCORE_TIME].count;
    scores_release(&scores);
    return count;
}

static void assert_holds(const char *path, const char *part)
{
    char *text = read_text(path, NULL);
    assert_contains(text, part);
    free(text);
}

static int status_of(pid_t child)
{
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    return status;
}

static void save_at_once(const char *path, int processes, int each)
{
    int gate[2];
    ck_assert_int_eq(pipe(gate), 0);
    for (int process = 0; process < processes; process++) {
        if (fork() != 0)
            continue;
        Error error;
        close(gate[1]);
        bool saved = read(gate[0], &error, 1) == 0;
        for (int i = 0; i < each; i++)
            saved &= try_to_add(path, process * each + i, &error);
        _exit(!saved);
    }
    close(gate[1]);
    for (int status = 0; wait(&status) > 0;)
        ck_assert_int_eq(status, 0);
}

START_TEST(twenty_processes_saving_at_once_lose_none)
{
    save_at_once(NULL, 20, 10);
    Scores scores = {0};
    Error error;
    ck_assert(score_file_read(".local/share/eeltank/scores", &scores, &error));
    ck_assert(scores.bad_lines.count == 0 && scores.rows == 200);
    for (int i = 0; i < 200; i++)
        ck_assert_int_eq(scores.tables[SCORE_TIME].items[i].seed, i);
    scores_release(&scores);
}
END_TEST

START_TEST(twenty_processes_that_find_damage_at_once_back_it_up_once)
{
    write_text("s", "eeltank scores 1\n" ADA "classic 20");
    save_at_once("s", 20, 2);
    ck_assert_int_eq(count_times("s"), 41);
    ck_assert(exists("s.damaged-1") && !exists("s.damaged-2"));
}
END_TEST

/* The system lets a write go up to the limit on a file's size, and kills the writer there. */
static int add_within(const char *path, int capacity, void (*on_excess)(int))
{
    struct stat status;
    ck_assert_int_eq(stat(path, &status), 0);
    const pid_t child = fork();
    if (child == 0) {
        Error error;
        const rlim_t limit = (rlim_t)(status.st_size + capacity);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){limit, limit});
        signal(SIGXFSZ, on_excess);
        _exit(!try_to_add(path, 0, &error));
    }
    return status_of(child);
}

START_TEST(death_after_any_byte_of_a_write_loses_no_earlier_score)
{
    add("s", 0);
    for (int capacity = 1; capacity < (int)strlen("classic 2026-04-01 1.000 0 \"eel\"");
         capacity++) {
        ck_assert(was_killed(add_within("s", capacity, SIG_DFL)));
        const Error damage = add("s", capacity);
        assert_contains(damage.text, "is kept as s.damaged-");
        ck_assert_int_eq(count_times("s"), capacity + 1);
    }
}
END_TEST

START_TEST(a_full_disk_leaves_no_part_of_a_row)
{
    add("s", 0);
    const int status = add_within("s", 10, SIG_IGN);
    ck_assert_int_eq(exit_code_of(status), 1);
    ck_assert_int_eq(count_times("s"), 1);
}
END_TEST

START_TEST(a_kill_at_any_time_loses_none_that_was_saved_and_frees_the_lock)
{
    int saved = 0;
    for (int round = 0; round < 20; round++) {
        int receipts[2];
        ck_assert_int_eq(pipe(receipts), 0);
        const pid_t child = fork();
        if (child == 0) {
            Error error;
            while (try_to_add("s", round, &error) && write(receipts[1], "", 1) == 1)
                continue;
            _exit(1);
        }
        close(receipts[1]);
        poll(NULL, 0, 1 + round % 5);
        kill(child, SIGKILL);
        ck_assert(was_killed(status_of(child)));
        for (char receipt = 0; read(receipts[0], &receipt, 1) == 1;)
            saved++;
        close(receipts[0]);
        add("s", round);
        ck_assert_int_ge(count_times("s"), ++saved);
    }
}
END_TEST

START_TEST(a_lock_that_is_never_given_up_stops_saving_but_not_reading)
{
    add("s", 0);
    const int held = open("s", O_RDWR);
    ck_assert_int_eq(fcntl(held, F_SETLK, &(struct flock){.l_type = F_WRLCK}), 0);
    const pid_t child = fork();
    if (child == 0) {
        Error error;
        Scores scores = {0};
        _exit(try_to_add("s", 1, &error) || !strstr(error.text, "keeping it locked") ||
              !score_file_read("s", &scores, &error) || scores.rows != 1);
    }
    ck_assert_int_eq(status_of(child), 0);
}
END_TEST

START_TEST(damage_is_reported_once_and_backed_up_and_the_rest_survives)
{
    static const char text[] = "eeltank scores 1\nclassic 2026-03-01 nan 1 \"x\"\n" LATER ADA;
    write_text("s", text);
    const Error damage = add("s", 0);
    assert_contains(damage.text, "s:2: the time is \"nan\"");
    assert_holds("s.damaged-1", text);
    assert_holds("s", LATER ADA);
    ck_assert_int_eq(count_times("s"), 2);
}
END_TEST

START_TEST(ones_own_file_recovers_from_being_nothing_but_damage)
{
    char here[PATH_SIZE];
    ck_assert_ptr_nonnull(getcwd(here, sizeof here));
    setenv("XDG_DATA_HOME", here, 1);
    add(NULL, 0);
    ck_assert_int_eq(truncate("eeltank/scores", 0) + truncate("eeltank/scores", 5000), 0);
    const Error damage = add(NULL, 1);
    assert_contains(damage.text, "scores:1: this is not a line of text");
    assert_holds("eeltank/scores", "eeltank scores 1\n");
    ck_assert_int_eq(count_times(NULL), 1);
}
END_TEST

START_TEST(a_ruined_file_of_any_size_is_set_aside_and_its_good_rows_survive)
{
    static const off_t sizes[] = {(8 << 20) - 40, 8 << 20, 40 << 20};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        write_text("s", "eeltank scores 1\n" ADA LATER);
        ck_assert(truncate("s", sizes[i]) == 0 && chmod("s", 0640) == 0);
        FILE *file = fopen("s", "a");
        ck_assert(file && fputs("\n" ADA, file) >= 0 && fclose(file) == 0);
        const int64_t ruined_size = file_size("s");

        const Error damage = add("s", 0);
        assert_contains(damage.text, "is kept as s.damaged-1");
        ck_assert_int_eq(count_times("s"), 3);
        assert_holds("s", ADA LATER ADA);
        struct stat status;
        ck_assert(stat("s.damaged-1", &status) == 0 && status.st_size == ruined_size);
        ck_assert_int_eq(status.st_mode & 0777, 0640);
        assert_holds("s.damaged-1", ADA LATER);
        unlink("s.damaged-1");
    }
}
END_TEST

START_TEST(a_huge_file_with_no_scores_is_set_aside_only_if_it_is_ones_own)
{
    static const char own[] = ".local/share/eeltank/scores";
    add(NULL, 0);
    ck_assert_int_eq(truncate(own, 0) + truncate(own, 9 << 20), 0);
    assert_not_added(own, "is not a file of scores");
    ck_assert_int_eq(file_size(own), 9 << 20);
    add(NULL, 1);
    ck_assert_int_eq(count_times(NULL), 1);
}
END_TEST

START_TEST(a_new_shared_file_is_never_seen_without_its_permissions)
{
    umask(077);
    ck_assert(mkdir("club", 0700) == 0 && chmod("club", 0777) == 0);
    for (int round = 0; round < 20; round++) {
        const pid_t child = fork();
        if (child == 0) {
            Error error;
            _exit(!try_to_add("club/s", 0, &error));
        }
        struct stat status;
        for (int tries = 0; stat("club/s", &status) != 0; tries++)
            if (tries > 100000000)
                ck_abort_msg("the file never appeared");
        ck_assert_int_eq(status.st_mode & 0777, 0666);
        ck_assert_int_eq(status_of(child), 0);
        unlink("club/s");
    }
    save_at_once("club/s", 20, 1);
    ck_assert_int_eq(count_times("club/s"), 20);
    ck_assert_msg(unlink("club/s") == 0 && rmdir("club") == 0, "a temporary file is left");
}
END_TEST

START_TEST(what_is_newer_or_not_ours_is_never_touched)
{
    static const char *const cases[][2] = {
        {"eeltank scores 2\n{}\n", "is of version 2"},
        {"Dear Sir,\nmeet 2026-03-01 at noon\n", "is not a file of scores"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_text("s", cases[i][0]);
        assert_not_added("s", cases[i][1]);
        char *text = read_text("s", NULL);
        ck_assert_str_eq(text, cases[i][0]);
        free(text);
    }
    ck_assert_int_eq(mkfifo("pipe", 0600), 0);
    assert_not_added("pipe", "is not a plain file");
    assert_not_added(".", "is not a plain file");
    assert_not_added("no/s", "no/s: cannot write");
}
END_TEST

START_TEST(a_new_shared_file_is_as_open_as_its_folder_and_keeps_its_links)
{
    struct stat status;
    umask(077);
    ck_assert(mkdir("club", 0700) == 0 && chmod("club", 0770) == 0);
    add("club/s", 0);
    ck_assert(link("club/s", "hard") == 0 && symlink("club/s", "soft") == 0);
    add("soft", 1);
    ck_assert_int_eq(count_times("hard"), 2);
    ck_assert(stat("hard", &status) == 0 && (status.st_mode & 0777) == 0660);
}
END_TEST

START_TEST(another_user_can_save_and_repair_without_write_access_to_the_folder)
{
    ck_assert(mkdir("games", 0700) == 0 && chmod(".", 0755) == 0);
    write_text("games/s", "eeltank scores 1\n???\n" ADA);
    ck_assert(mkdir("home", 0700) == 0 && chmod("home", 0777) == 0);
    ck_assert(chmod("games/s", 0666) == 0 && chmod("games", 0555) == 0);
    setenv("HOME", "home", 1);
    const pid_t child = fork();
    if (child == 0) {
        Error error;
        if (getuid() == 0 && setuid(54321) != 0)
            _exit(2);
        _exit(!try_to_add("games/s", 0, &error));
    }
    ck_assert_int_eq(status_of(child), 0);
    chmod("games", 0700);
    struct stat status;
    ck_assert(stat("games/s", &status) == 0 && status.st_uid == getuid());
    ck_assert_int_eq(count_times("games/s"), 2);
    assert_holds("home/.local/share/eeltank/shared-scores.damaged-1", "???");
}
END_TEST

SUITE(format_score_file, twenty_processes_saving_at_once_lose_none,
      twenty_processes_that_find_damage_at_once_back_it_up_once,
      death_after_any_byte_of_a_write_loses_no_earlier_score, a_full_disk_leaves_no_part_of_a_row,
      a_kill_at_any_time_loses_none_that_was_saved_and_frees_the_lock,
      a_lock_that_is_never_given_up_stops_saving_but_not_reading,
      damage_is_reported_once_and_backed_up_and_the_rest_survives,
      ones_own_file_recovers_from_being_nothing_but_damage,
      a_ruined_file_of_any_size_is_set_aside_and_its_good_rows_survive,
      a_huge_file_with_no_scores_is_set_aside_only_if_it_is_ones_own,
      a_new_shared_file_is_never_seen_without_its_permissions,
      what_is_newer_or_not_ours_is_never_touched,
      a_new_shared_file_is_as_open_as_its_folder_and_keeps_its_links,
      another_user_can_save_and_repair_without_write_access_to_the_folder)
