import { expect, test } from 'vitest';
import { createGym, verifyReplay } from '../../src/index.ts';
import { newDesk } from './desk.ts';

const SHORT = ['--max-ticks', '300'];

function deskWith(files: Record<string, string>) {
  const desk = newDesk();
  for (const [name, text] of Object.entries(files)) desk.write(name, text);
  return desk;
}

test.each([
  ['a bot.mjs', 'await null; export default () => ({ launch: 1 });'],
  ['bot.cjs', 'module.exports = () => ({ launch: 1 });'],
  ['compiled.cjs', 'exports.__esModule = true; exports.default = () => ({ launch: 1 });'],
  ['vandal.mjs', 'export default (view) => { view.paddle.x = 1; view.balls.pop(); return { launch: 1 }; };'],
])('%s plays the run that the library does', (name, text) => {
  const gym = createGym('bricks');
  gym.reset();
  gym.step({ launch: 1 }, 300);
  const runs = deskWith({ [name]: text }).json('sim', 'bricks', '--bot', name, ...SHORT);
  expect(runs).toEqual([verifyReplay(gym.replay())]);
});

test("each seat is asked, with the gym's observation, and what it prints stays out of the results", () => {
  const desk = deskWith({
    'bot.mjs': `export default (observation, situation) => {
      console.log(JSON.stringify({ observation, ...situation }));
      return {};
    };`,
  });
  const flags = ['--mode', 'coop', '--max-ticks', '1', '--json'];
  const { stdout, stderr } = desk.run('sim', 'last-stand', '--bot', 'bot.mjs', ...flags);
  const { observation } = createGym('last-stand').reset({ mode: 'coop' });
  const situation = { game: 'last-stand', mode: 'coop', seed: 1, options: { stage: 1 }, tick: 0, events: [] };
  expect(JSON.parse(stdout)).toMatchObject({ ticks: 1 });
  expect(stderr.match(/.+/g).map((line) => JSON.parse(line))).toEqual(
    [0, 1].map((player) => ({ observation, ...situation, player })),
  );
});

test('neither what a bot keeps nor its dice depend on the other runs, or on the jobs', () => {
  const desk = deskWith({
    'memory.cjs': 'exports.calls = 0;',
    'bot.mjs': `import memory from './memory.cjs';
      export default () => ({ fire: 1, y: memory.calls++ < 50 ? -8 : 0, x: Math.floor(Math.random() * 9) });`,
  });
  const sim = (...flags) =>
    desk.json('sim', 'last-stand', '--bot', 'bot.mjs', ...SHORT, '--record', 'a', ...flags);
  const replays = () => ['a-1', 'a-2', 'a-3'].map(desk.read);
  const alone = sim('--runs', '3', '--jobs', '1');
  const recorded = replays();
  expect(sim('--runs', '3', '--jobs', '3')).toEqual(alone);
  expect(replays()).toEqual(recorded);
});

test.each([
  [
    'export default (_, { tick }) => {\n  if (tick === 42) null.x;\n  return {};\n};',
    /tick 42: TypeError: Cannot read .* \(bot\.mjs:2\)/,
  ],
  ["import help from './helper.cjs';\nexport default help;", /tick 0: Error: no idea \(helper\.cjs:2\)/],
  ["export default () => { throw 'oops'; };", /tick 0: it threw 'oops'/],
  ['export default (_, { tick }) => ({ move: tick });', /tick 9: input.move: .* from -8 to 8, found 9/],
  ['export default () => ({ jump: 1 });', /tick 0: input: expected only move, .*"jump"/],
  ['export default () => {};', /tick 0: input: expected an object, found nothing/],
  ['export default async () => ({});', /tick 0: input: expected an object, found a promise/],
  ['export default (_, { tick }) => tick < 7 ? {} : process.exit(3);', /tick 7: it ended early/],
  ['export function play() {}', /expected a function as the default export/],
  ['\n\nexport default () => ({;', /SyntaxError: .* \(bot\.mjs:3\)/],
  ["import 'no-such-thing';", /Cannot find package 'no-such-thing'/],
  ['await new Promise(() => {});', /it ended early/],
])('a faulty bot is reported in one line: %#', (text, message) => {
  const desk = deskWith({
    'bot.mjs': text,
    'helper.cjs': "module.exports = () => {\n  throw new Error('no idea');\n};",
  });
  const { status, stdout, stderr } = desk.run('sim', 'bricks', '--bot', 'bot.mjs', '--json');
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^pentacade: bot\.mjs: seed 1, .*\n$/);
  expect(stderr).toMatch(message);
});

test('a bot that insists on a refused move is stopped, and told why', () => {
  const desk = deskWith({ 'bot.mjs': 'export default () => ({ action: 3 });' });
  expect(desk.run('sim', 'lolo', '--bot', 'bot.mjs')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/tick 0: the game refused 1000 moves in a row.*not-stuck/),
  });
});

test('the runs before a fault are printed, and none after it', () => {
  const desk = deskWith({ 'bot.mjs': 'export default (_, { seed }) => (seed === 2 ? null : {});' });
  const runs = desk.json('sim', 'bricks', '--bot', 'bot.mjs', '--runs', '9', '--jobs', '3', ...SHORT);
  expect(runs.map(({ seed }) => seed)).toEqual([1]);
});
