import { describe, expect, it } from 'vitest';
import { KEYS } from '../support/terminal.ts';
import { Booth } from '../support/terminal-booth.ts';
import { SCENES } from '../support/terminal-scenes.ts';

const KITTY = { answer: '\x1b[?31u', press: '\x1b[C', release: '\x1b[1;1:3C' };
const OPENING_FRAMES = 200;

/** How far to the right the player is. */
const ACROSS = {
  bricks: ({ state }) => state.paddle.x,
  'last-stand': ({ state }) => state.heroes[0].x,
  outpost: ({ state }) => state.entities.find(({ player }) => player).position.x,
  maze: ({ state }) => state.student.x,
  lolo: ({ scene }) => scene.cursor?.col,
};

async function begin(game: string) {
  const booth = await Booth.playing(game);
  await booth.run(1);
  booth.skip(OPENING_FRAMES);
  /** How far the player goes in so many frames after these keys. */
  const travel = (keys: string, frames: number) => {
    const before = ACROSS[game](booth.play.stage);
    booth.send(keys);
    booth.skip(frames);
    return ACROSS[game](booth.play.stage) - before;
  };
  return { booth, travel };
}

describe.each(['bricks', 'last-stand', 'outpost', 'maze'])('in %s', (game) => {
  it('a tap keeps the player moving, where no release is reported', async () => {
    const { travel } = await begin(game);
    expect(travel(KEYS.right, 6)).toBeGreaterThan(0);
    expect(travel('', 6)).toBeGreaterThan(0);
  });

  it('the player stops with the key, under the kitty protocol', async () => {
    const { travel } = await begin(game);
    expect(travel(KITTY.answer + KITTY.release + KITTY.press, 6)).toBeGreaterThan(0);
    travel(KITTY.release, 30);
    expect(travel('', 6)).toBeCloseTo(0);
  });
});

it.each([
  ['plain keys', KEYS.right],
  ['the kitty protocol', KITTY.answer + KITTY.press + KITTY.release],
])("Lolo's cursor goes one tile a press, with %s", async (_, keys) => {
  const { travel } = await begin('lolo');
  travel(keys, 1);
  expect(travel(keys, 30)).toBe(1);
});

it.each(SCENES)(
  '$game is drawn again for each size, and waits while there is too little',
  async ({ game, marks }) => {
    const { booth } = await begin(game);
    const resize = async (width: number, height: number) => {
      booth.size = { width, height };
      booth.plugIn(booth.capabilities);
      await booth.run(2);
      return booth.screen();
    };
    booth.send(KEYS.right);
    for (const [width, height] of [
      [133, 41],
      [81, 60],
      [80, 24],
    ]) {
      const screen = await resize(width, height);
      expect(screen.text()).toMatch(marks[0]);
      expect(screen.lines()[0].trimEnd().length).toBeGreaterThan(width - 4);
    }
    const { seconds } = booth.play.stage;
    expect((await resize(79, 24)).text()).toContain('needs 80x24');
    expect(booth.play.stage.seconds).toBe(seconds);
  },
);
