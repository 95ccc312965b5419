/** What follows a game's id in the address of a score's replay. The score's id comes after it. */
export const SCORE_ADDRESS = 'watch=';
