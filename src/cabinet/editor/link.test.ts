import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { MemoryStorage } from '../arcade.fixture.ts';
import { CORRIDOR, Desk, drawnIn } from './editor.fixture.ts';
import { linkToLevel } from './link.ts';

const addressIn = (link = '') => link.slice(link.indexOf('#/') + 2);
const addressOf = (text: string) => addressIn(linkToLevel('', 'maze', { name: 'hall.txt', text }));
const packed = (text: string) =>
  `maze/level=${Buffer.from(deflateSync(Buffer.from(text))).toString('base64url')}`;

test.each(['bricks', 'maze', 'lolo'])(
  'a %s level goes by link, and is stored only as a copy to edit',
  async (game) => {
    const sender = await Desk.open(`${game}/edit/share`);
    const storage = new MemoryStorage();
    const receiver = await Desk.open(addressIn(sender.arcade.field.value), storage);
    expect(receiver.editor.work.sheets).toEqual(sender.editor.work.sheets);
    expect(storage.files.size).toBe(0);
    await receiver.arcade.press('Edit a Copy');
    expect([receiver.arcade.cabinet.address, drawnIn(storage).length]).toEqual([`${game}/edit`, 1]);
  },
);

test('the receiver can play it, unless it has a fault', async () => {
  const { arcade } = await Desk.open(`${addressOf(CORRIDOR)}.`);
  await arcade.press('Play');
  expect(arcade.cabinet.address).toBe('maze/play');
  expect(JSON.stringify(arcade.play.stage.state)).toContain('#S...E#');

  const faulty = await Desk.open(addressOf(CORRIDOR.replace('E', '.')));
  expect(faulty.arcade.buttons.map(({ label }) => label)).toEqual(['Edit a Copy', 'Close']);
});

test.each([
  ['cut short', addressOf(CORRIDOR).slice(0, -9), 'damaged'],
  ['not base 64', 'maze/level=%%%', 'damaged'],
  ['of another shape', packed('{"name":1}'), 'damaged'],
  ['a bomb', packed(JSON.stringify({ name: 'a', text: '#'.repeat(3_000_000) })), 'damaged'],
  ['too long', `maze/level=${'A'.repeat(9000)}`, 'longer than'],
  ['no level', addressOf('Dear Ada'), 'cannot draw this'],
])('a link that is %s is refused', async (_, address, reason) => {
  const { arcade } = await Desk.open(address);
  expect([arcade.display.screen.kind, arcade.display.dialog?.title]).toEqual([
    'title',
    'That link cannot be opened',
  ]);
  expect(arcade.text).toContain(reason);
});

test('a level that is too large for a link is offered as a file', async () => {
  let word = 1;
  const letter = () => {
    word = (Math.imul(word, 1_664_525) + 1_013_904_223) >>> 0;
    return '#.,='[word >>> 30];
  };
  const rows = Array.from({ length: 180 }, () => `##${Array.from({ length: 180 }, letter).join('')}`);
  const { arcade } = await Desk.on('huge.txt', [`#SE${'#'.repeat(179)}`, ...rows].join('\n'));
  await arcade.press('Share');
  expect(arcade.buttons.map(({ label }) => label)).toEqual(['Save File', 'Close']);
  await arcade.press('Save File');
  expect(arcade.savedFiles.map(({ name }) => name)).toEqual(['huge.txt']);
});
