/* format/score_file.h: the high-score file, which many processes may write at once.
 *
 * The file is never replaced, and no good row is ever rewritten. A score is appended in one write,
 * under an fcntl lock. Damaged lines are overwritten with blanks in place, after a copy of the file
 * has been saved. So a writer that crashes cannot lose an earlier score, the file keeps its owner,
 * permissions and links, and players who share it need no write access to its folder. Only a file
 * that damage has grown to the size limit is compacted, also in place and after a copy has been
 * saved. */
#ifndef EELTANK_FORMAT_SCORE_FILE_H
#define EELTANK_FORMAT_SCORE_FILE_H
#include "format/scores.h"

/* In both functions `shared` is a path, or NULL for the user's own file. Both fill in `scores`,
 * which must start empty and which the caller releases even on failure. If `scores->damage` is not
 * empty afterwards, it says what was wrong and what was done about it. */

/* Reads the scores. A missing file counts as an empty one. */
bool score_file_read(const char *shared, Scores *scores, Error *error);
/* Appends a score, waiting at most a second or two for another process's lock. `*rank` is set to
 * its rank, from 0, among the scores that could be read, even if saving fails. */
bool score_file_add(const char *shared, const Score *score, Scores *scores, int *rank,
                    Error *error);
#endif
