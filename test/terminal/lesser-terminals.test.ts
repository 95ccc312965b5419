import { beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { type Capabilities, FULL_CAPABILITIES } from '../../src/draw/cells/capabilities.ts';
import { DARK } from '../../src/draw/cells/dark-hues.ts';
import { ticksIn } from '../../src/engine/time.ts';
import { Booth } from '../support/terminal-booth.ts';
import { SCENES } from '../support/terminal-scenes.ts';

const TERMINALS: [name: string, Capabilities, forbidden: RegExp][] = [
  ['256 colours', { colours: '256', isUnicode: true }, /[34]8;2;\d+;\d+;\d+m/],
  ['16 colours', { colours: '16', isUnicode: true }, /[[;][34]8;[25];/],
  ['no colour', { colours: 'none', isUnicode: true }, /\[(?!2?7m)[\d;]+m/],
  ['ASCII', { colours: '16', isUnicode: false }, /\P{ASCII}/u],
  ['ASCII without colour', { colours: 'none', isUnicode: false }, /\P{ASCII}|\[(?!2?7m)[\d;]+m/u],
];

const SLOW_LINK = { bytesASecond: 20_000, settlingSeconds: 7, watchedSeconds: 3 };
const LOADING_MS = 60_000;

/** Clear of the bars, and of the panels at the right. */
function fieldOf(lines: string[]) {
  return lines
    .slice(1, -1)
    .map((line) => line.slice(0, -16))
    .join('\n');
}

describe.each(SCENES)('$name', (scene) => {
  let booth: Booth;
  beforeAll(async () => {
    booth = await Booth.watching(scene);
  }, LOADING_MS);
  beforeEach(() => booth.play.transport.seek(scene.share));

  it.each(TERMINALS)('is whole with %s', async (_, capabilities, forbidden) => {
    booth.plugIn(capabilities);
    await booth.run(1);
    booth.skip(55);
    await booth.run(4);
    const screen = await booth.screen();
    expect(booth.output).not.toMatch(forbidden);
    expect(screen.lines()[0]).toContain(booth.play.result.text);
    expect(fieldOf(screen.lines())).toMatch(scene.marks[capabilities.isUnicode ? 0 : 1]);
  });

  // The link and its clock are simulated, so these counts are the same on any machine.
  it('keeps time at 20 kB/s, with frames enough and none long on the way', async () => {
    const { bytesASecond, settlingSeconds, watchedSeconds } = SLOW_LINK;
    booth.plugIn(FULL_CAPABILITIES);
    booth.bytesASecond = bytesASecond;
    const { seconds } = booth.play.stage;
    await booth.run(ticksIn(settlingSeconds));
    booth.framesSent = 0;
    booth.delaysMs = [];
    await booth.run(ticksIn(watchedSeconds));
    expect(booth.play.stage.seconds - seconds).toBeCloseTo(settlingSeconds + watchedSeconds, 3);
    expect(booth.framesSent / watchedSeconds).toBeGreaterThanOrEqual(10);
    expect(Math.max(...booth.delaysMs)).toBeLessThan(300);
  });
});

it.each([
  [false, '256'],
  [true, 'true'],
])('says that a link is slow; with forced colours %s, they become %s', async (isForced, colours) => {
  const booth = await Booth.watching(SCENES[0]);
  booth.plugIn(FULL_CAPABILITIES, isForced);
  booth.bytesASecond = 4000;
  for (let second = 0; second < 10 && !booth.isSparing; second++) await booth.run(ticksIn(1));
  await booth.run(ticksIn(1));
  expect(booth.capabilities.colours).toBe(colours);
  expect((await booth.screen()).text()).toContain('Slow link');
});

describe('where the art itself must change', () => {
  /** The opening of a new run. */
  async function fieldWith(game: string, capabilities: Capabilities) {
    const booth = await Booth.playing(game);
    booth.plugIn(capabilities);
    await booth.run(2);
    return booth.screen();
  }

  it.each(['last-stand', 'outpost'])("a good share of %s's ground has a hue at 256 colours", async (game) => {
    const { papers } = (await fieldWith(game, { colours: '256', isUnicode: true })).snapshot();
    const hued = papers.filter((paper) => Object.values(DARK).includes(paper));
    expect(hued.length / papers.length).toBeGreaterThan(0.25);
  });

  it('the ball is the only @ of the field in ASCII, and no edge is an o', async () => {
    const field = fieldOf((await fieldWith('bricks', { colours: 'none', isUnicode: false })).lines());
    expect(field.match(/@/g)).toHaveLength(1);
    expect(field).not.toContain('oo');
  });

  it("the maze's walls are shaded without colour, so that people stand out", async () => {
    expect((await fieldWith('maze', { colours: 'none', isUnicode: true })).text()).toContain('▒'.repeat(10));
  });
});

it.each([true, false])(
  "with reduced motion %s, Last Stand's ground stands still or drifts",
  async (isCalm) => {
    const booth = await Booth.playing('last-stand', { prefersReducedMotion: isCalm });
    const ground = async () => {
      booth.skip(30);
      await booth.run(2);
      return (await booth.screen())
        .snapshot()
        .papers.slice(-6 * 80, -80)
        .join();
    };
    const before = await ground();
    expect((await ground()) === before).toBe(isCalm);
  },
);
