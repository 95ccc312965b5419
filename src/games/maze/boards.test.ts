// Here lower is better, wherever the cabinet shows a result.
import { expect, test } from 'vitest';
import { Arcade, MemoryStorage } from '../../cabinet/arcade.fixture.ts';
import { resolveSetup } from '../../engine/setup.ts';
import { maze } from './rules/game.ts';

const content = {
  plans: [
    {
      name: 'Dash',
      look: 'halls',
      isDark: false,
      rows: ['#########', '#S.....E#', '#abc#####', '#########'],
    },
  ],
};

/** Starts the clock, dawdles, and runs to the exit. */
async function race(arcade: Arcade, dawdleSeconds: number) {
  await arcade.cabinet.play('maze', resolveSetup(maze, { seed: 1, content }));
  await arcade.settle();
  arcade.tap('KeyD');
  arcade.wait(dawdleSeconds);
  arcade.cabinet.keyDown('KeyD', false);
  arcade.wait(2);
  arcade.cabinet.keyUp('KeyD');
  arcade.wait(3);
  await arcade.settle();
  return arcade.display.dialog?.aside
    ?.flatMap((block) => (block.kind === 'text' ? [block.text] : []))
    .join('\n');
}

test('the quickest run is the best on the board, after the game, in play, on the title and in the lobby', async () => {
  const arcade = await Arcade.open();
  await arcade.cabinet.visit('maze');
  arcade.field.set('Robin');
  await race(arcade, 5);
  expect(await race(arcade, 2)).toMatch(/New best! It was 6\.\d\d/);
  const verdict = await race(arcade, 9);
  expect(arcade.table.map(({ cells }) => Math.floor(Number(cells.at(-1))))).toEqual([3, 6, 10]);
  const [best, , worst] = arcade.table.map(({ cells }) => cells.at(-1));
  expect(verdict).toContain(`${(worst - best).toFixed(2)} behind the best, ${best}.`);
  expect(arcade.play.best).toBe(best);

  await arcade.press('Main Menu');
  expect(arcade.buttons.find(({ label }) => label === 'Scoreboard')?.detail).toBe(`Best ${best}`);
  await arcade.press('Scoreboard');
  expect(arcade.display.dialog?.aside?.[0]).toMatchObject({ kind: 'headline', value: best });
  await arcade.cabinet.visit('');
  expect(arcade.display.screen).toMatchObject({
    cards: expect.arrayContaining([expect.objectContaining({ best })]),
  });
});

test('a mode that is ranked seed by seed keeps its seed for the next run, and after a restart of the arcade', async () => {
  const storage = new MemoryStorage();
  const seedPlayed = async (arcade: Arcade) => {
    await arcade.cabinet.visit('maze');
    await arcade.press('Enter');
    return arcade.play.readouts.at(-1);
  };
  const arcade = await Arcade.open(storage);
  await arcade.cabinet.visit('maze/modes');
  arcade.display.dialog?.blocks.find((block) => block.kind === 'choice')?.choose('random');
  await arcade.press('Play');
  arcade.field.set('77');
  expect(await seedPlayed(arcade)).toMatchObject({ label: 'Seed', text: '77' });
  await arcade.cabinet.flush();
  expect(await seedPlayed(await Arcade.open(storage))).toMatchObject({ label: 'Seed', text: '77' });
});
