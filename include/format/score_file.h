/* format/score_file.h: the file of scores, which many may be writing at once.
 *
 * It is never replaced, and no good row is ever written twice. A score is one write at its end,
 * under a lock, and damage is blanked out where it lies once a copy has been kept. So nothing that
 * befalls a writer can cost an earlier score, the file keeps its owner, permissions and links, and
 * those who share it need no right to its folder. Only a file that damage has swollen to the size
 * limit is compacted, also in place and after a copy has been kept. */
#ifndef EELTANK_FORMAT_SCORE_FILE_H
#define EELTANK_FORMAT_SCORE_FILE_H
#include "format/scores.h"

/* For each, `shared` is a path, or NULL for the user's own file. They fill in `scores`, which must
 * be empty, and is to be released whether or not they succeed. If its `damage` is not empty then
 * that says what was wrong, and what has been done about it. */

/* There need be no file. */
bool score_file_read(const char *shared, Scores *scores, Error *error);
/* Even if it cannot be saved, the score is ranked among whatever could be read, at `*place`. It
 * waits a second or two at most for another's lock. */
bool score_file_add(const char *shared, const Score *score, Scores *scores, int *place,
                    Error *error);
#endif
