export const MOST_MEGABYTES = 5;
/** Of a record: bytes of a file, or characters of a string. */
export const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;
/** Games in one file. */
export const MOST_GAMES = 10_000;
/** Turns and words in one file. 5,000 games of 120 turns fit. */
export const MOST_FILE_TURNS = 600_000;
export const MOST_FILE_WORDS = 1_000_000;
/** Words of titles, remarks and headers in one file. They take longer to judge than turns. */
export const MOST_PROSE_WORDS = 100_000;
/** Words in and around one game. A comment counts as one. */
export const MOST_GAME_WORDS = 100_000;
/** Turns in one game, those of its variations included. */
export const MOST_RECORD_TURNS = 10_000;
export const DEEPEST_VARIATION = 100;

/** A review searches every turn, so its limit is lower than a record's. */
export const MOST_REVIEW_TURNS = 1_000;

export const MOST_BACKUP_MEGABYTES = 100;
export const MOST_BACKUP_BYTES = MOST_BACKUP_MEGABYTES * 1024 * 1024;
