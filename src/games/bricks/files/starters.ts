// What `pentacade init bricks` writes: the built-in game, as files to edit.
import type { SourceFile } from '../../../cartridge/cartridge.ts';
import { BRICKS, CLASSIC_KINDS } from '../rules/brick-kinds.ts';
import { CONFIG_KEYS, CONFIG_TABLE, DEFAULT_CONFIG } from '../rules/config.ts';
import { columnsOf, EMPTY_CELL, type Layout, MAX_LAYOUT_COLUMNS, MAX_LAYOUT_ROWS } from '../rules/layout.ts';
import { BOSS_LEVEL, CLASSIC_LEVELS } from '../rules/levels.ts';
import { CONFIG_NAME, LAYOUTS_FOLDER } from './discover.ts';
import { USUAL_LAYOUT_SIZE } from './layout.ts';

export function starters(): SourceFile[] {
  return [
    // Plain JSON, so that any program can read it. What the keys mean is in the guide.
    { name: CONFIG_NAME, text: `${JSON.stringify(DEFAULT_CONFIG, undefined, 2)}\n` },
    ...CLASSIC_LEVELS.map(({ layout }, index) => layoutFile(`level${index + 1}.txt`, layout)),
    layoutFile('boss.txt', BOSS_LEVEL.layout),
    { name: 'brick-breaker-guide.md', text: guide() },
  ];
}

/** Empty rows are added, as room to draw in. */
function layoutFile(name: string, layout: Layout): SourceFile {
  const emptyRow = EMPTY_CELL.repeat(columnsOf(layout));
  const rows = Array.from(
    { length: Math.max(USUAL_LAYOUT_SIZE, layout.length) },
    (_, row) => layout[row] ?? emptyRow,
  );
  return { name: `${LAYOUTS_FOLDER}/${name}`, text: `${rows.join('\n')}\n` };
}

function guide(): string {
  const bricks = CLASSIC_KINDS.map((kind) => `- \`${kind}\` ${BRICKS[kind].name}`);
  const keys = CONFIG_KEYS.map((key) => {
    const { meaning, min, max } = CONFIG_TABLE[key];
    return `- \`${key}\` (${min} to ${max}): ${meaning}`;
  });
  return `# Your own Brick Breaker

Run \`pentacade play bricks\` in this folder, or drop the files on the page.

## ${LAYOUTS_FOLDER}/

Levels are played in the order of their names, and boss.txt is the boss's arena.
A layout has up to ${MAX_LAYOUT_ROWS} rows of up to ${MAX_LAYOUT_COLUMNS} characters:

- \`${EMPTY_CELL}\` No brick
${bricks.join('\n')}

## ${CONFIG_NAME}

Any key may be left out.

${keys.join('\n')}
`;
}
