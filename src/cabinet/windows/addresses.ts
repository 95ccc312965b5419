export const DAILY_ADDRESS = 'daily';
export const GAME_OVER_ADDRESS = 'over';
