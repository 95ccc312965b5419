// What `pentacade init lolo` writes: a small puzzle to edit, and what its keys mean.
import type { SourceFile } from '../../../cartridge/cartridge.ts';
import { MAX_SIDE, MAX_TILE_VALUE, MAX_TYPES } from '../rules/grid.ts';
import { MODE_IDS } from '../rules/modes.ts';

export const GAME_NAME = 'lolo.json';

/** Plain JSON, so that any program can read it, and laid out so that the grid looks like the board. */
const PUZZLE = `{
  "mode": "objective",
  "min_group": 3,
  "types": 3,
  "starting_grid": [
    [[3, 1], [3, 1], [2, 1], [1, 1], [1, 1]],
    [[3, 1], [2, 1], [2, 1], [2, 1], [1, 1]],
    [[1, 1], [1, 1], [3, 1], [1, 1], [1, 1]],
    [[2, 1], [1, 4], [3, 1], [1, 1], [2, 1]],
    [[2, 1], [2, 5], [3, 1], [2, 1], [2, 1]]
  ],
  "objectives": [[1, 12], [2, 10]],
  "limit": 12
}
`;

const GUIDE = `# Your own Lolo

Edit ${GAME_NAME}. Then run \`pentacade play lolo\` in this folder, or drop the file on the page.
\`pentacade check ${GAME_NAME}\` says what is wrong with it.

A tile is \`[type, value]\`, and a max tile is \`["max", ${MAX_TILE_VALUE}]\`.

- \`mode\`: ${MODE_IDS.join(', ')}
- \`min_group\` (from 2): the fewest tiles that can be joined
- \`types\` (1 to ${MAX_TYPES}): how many types of tile fall in
- \`starting_grid\`: rows of tiles, top first. Leave it out to have a board dealt.
- \`size\` (1 to ${MAX_SIDE} each): \`[rows, columns]\` of a dealt board
- \`starting_score\`: the score to begin with
- \`objectives\`: the tiles to make in Objective mode, each of that value or more
- \`limit\`: the joins allowed in Objective, Sprint and Duel
`;

export function starters(): SourceFile[] {
  return [
    { name: GAME_NAME, text: PUZZLE },
    { name: 'lolo-guide.md', text: GUIDE },
  ];
}
