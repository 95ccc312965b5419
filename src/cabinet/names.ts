export { cleanName, MAX_NAME_LENGTH, typedName } from '../replay/player-name.ts';

/** Stands on a score until its player gives a name. */
export const NAMELESS = 'Player';

/** The id of the field in which a player's name is typed. */
export const NAME_FIELD = 'name';
