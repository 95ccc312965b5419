/** Where the packages of LBreakout2 and LBreakoutHD put their sets, and where their editors save. */
export const INSTALLED_FOLDERS: readonly string[] = [
  '/usr/share/games/lbreakout2/levels',
  '/usr/share/lbreakout2/levels',
  '/usr/local/share/lbreakout2/levels',
  '/usr/share/games/lbreakouthd/levels',
  '/usr/share/lbreakouthd/levels',
  '/usr/local/share/lbreakouthd/levels',
  '~/.lgames/lbreakout2-levels',
  '~/.lbreakouthd/levels',
];
