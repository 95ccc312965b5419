// Holds docs/bots.md to the inputs and the observations as they are.
import { describe, expect, test } from 'vitest';
import { manual, tableUnder } from '../../test/support/manual.ts';
import { resolveSetup } from '../engine/setup.ts';
import { CATALOGUE } from '../games/index.ts';
import { BotRun } from '../replay/bot-run.ts';

const BY_A_LOCKED_DOOR = { name: 'Hall', look: 'halls', isDark: false, rows: ['*......S1E'] };

/** Between them, a game's runs meet everything that it has. */
const TOURS = {
  bricks: [
    { mode: 'classic', bot: 'expert' },
    { mode: 'campaign', options: { stage: 9 }, bot: 'expert' },
  ],
  'last-stand': [{ mode: 'onslaught', bot: 'human' }],
  lolo: [{ mode: 'duel', bot: 'random' }],
  outpost: [{ mode: 'expedition', bot: 'expert' }],
  maze: [
    { mode: 'semester', bot: 'human' },
    { content: { plans: [BY_A_LOCKED_DOOR] }, bot: 'random' },
  ],
};
const STEPS_BETWEEN_LOOKS = 10;

const namesIn = (cell: string) => [...cell.matchAll(/`([\w-]+)`/g)].map(([, name]) => name);

/** As `owner.field`. A row with no owner has that of the row above. */
function documentedFields(section: string) {
  let owners = [];
  return tableUnder('Of', section).flatMap(([of, fields]) => {
    if (of.trim() !== '') owners = namesIn(of);
    return owners.flatMap((owner) => namesIn(fields).map((field) => `${owner}.${field}`));
  });
}

function gatherFields(owner: string, data: unknown, found: Set<string>) {
  if (typeof data !== 'object' || data === null) return;
  const isList = Array.isArray(data);
  for (const [field, value] of Object.entries(data)) {
    if (!isList) found.add(`${owner}.${field}`);
    gatherFields(isList ? owner : field, value, found);
  }
}

describe.each(CATALOGUE)('$name', async (listing) => {
  const [game, bots] = await Promise.all([listing.rules(), listing.bots()]);
  const section = manual('bots.md').split(`### ${listing.name}\n`)[1];

  test('the inputs and their ranges are as documented', () => {
    const documented = tableUnder('Input', section).flatMap(([names, range]) => {
      const [min, max] = range.split('to').map(Number);
      return namesIn(names).map((name) => [name, { min, max }]);
    });
    expect(Object.fromEntries(documented)).toEqual(game.inputs);
  });

  test('the fields of the observation are as documented', () => {
    const documented = documentedFields(section);
    const found = new Set<string>();
    for (const { bot, ...request } of TOURS[listing.id]) {
      const run = new BotRun(game, resolveSetup(game, { ...request, seed: 1 }), bots, bot);
      while (!run.isOver && !documented.every((field) => found.has(field))) {
        gatherFields('observation', game.publish(run.playOn(STEPS_BETWEEN_LOOKS).state), found);
      }
    }
    expect([...found].sort()).toEqual(documented.sort());
  });
});
