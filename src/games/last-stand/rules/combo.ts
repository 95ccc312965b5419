export const MAX_MULTIPLIER = 8;
