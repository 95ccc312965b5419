import { describe, expect, test } from 'vitest';
import { expertRun } from '../../../test/support/recordings.ts';
import { cartridge } from '../../games/maze/cartridge.ts';
import { decodeReplay, encodeReplay } from '../../replay/file.ts';
import { addressOfRun, fileInLink } from '../../replay/link.ts';
import { Playback, playBack } from '../../replay/playback.ts';
import { Arcade, MemoryStorage } from '../arcade.fixture.ts';
import { Ghost } from './ghost.ts';
import { loadRecording } from './recording.ts';

async function recorded(id: string, ticks: number, request = {}) {
  const { game, replay, file } = await expertRun(id, ticks, request);
  return { replay, file, stateAt: (at: number) => playBack(game, replay, at).state };
}

async function watching(id: string, ticks: number, request = {}) {
  const [arcade, run] = await Promise.all([Arcade.open(), recorded(id, ticks, request)]);
  await arcade.cabinet.watch(run.file);
  return Object.assign(arcade, run);
}

/** Robin has lost a game of Brick Breaker, and is at its end. */
async function afterAGame(storage = new MemoryStorage()) {
  const arcade = await Arcade.open(storage);
  await arcade.cabinet.visit('bricks');
  arcade.field.set('Robin');
  await arcade.press('New Game');
  arcade.lose();
  await arcade.settle();
  return arcade;
}

describe('watching', () => {
  test.each([
    [['ArrowDown', 'ArrowDown', 'ArrowDown'], '0.25x', 30],
    [[], '1x', 120],
    [Array(5).fill('ArrowUp'), '16x', 1920],
  ])('after %j it plays at %s', async (keys, speed, ticks) => {
    const arcade = await watching('bricks', 3000);
    arcade.tap(...keys);
    arcade.wait(2);
    expect(arcade.play.transport.speed).toBe(speed);
    expect(Math.abs(arcade.play.transport.share * 3000 - ticks)).toBeLessThan(1.5);
  });

  test('it pauses, steps both ways and skips, and needs no frames meanwhile', async () => {
    const arcade = await watching('bricks', 3000);
    arcade.tap('Space', 'ArrowRight', 'ArrowRight', 'Period', 'Period', 'Period', 'Comma', 'ArrowLeft');
    arcade.wait(1);
    expect(arcade.play.stage.state).toEqual(arcade.stateAt(302));
    expect(arcade.play.transport.position).toBe('0:05/0:50');
    expect(arcade.cabinet.isMoving).toBe(false);
  });

  test('its keys can be changed', async () => {
    const arcade = await watching('lolo', 20);
    arcade.tap('Escape');
    for (const name of ['Controls', 'step-on key 1']) await arcade.press(name);
    arcade.tap('KeyG', 'Escape', 'Escape', 'Period', 'KeyG');
    expect(arcade.play.transport.position).toBe('1/20');
  });

  test('a turn-based game steps by moves', async () => {
    const arcade = await watching('lolo', 20);
    arcade.wait(2);
    arcade.tap('Period');
    expect(arcade.play.transport.position).toBe('3/20');
    expect(arcade.play.stage.state).toEqual(arcade.stateAt(3));
  });

  test('at its end it offers the menu, from which it begins again', async () => {
    const arcade = await watching('bricks', 60);
    arcade.wait(4);
    expect(arcade.play.transport).toMatchObject({ isPlaying: false, share: 1 });
    await arcade.press('Watch Again');
    expect(arcade.play.transport).toMatchObject({ isPlaying: true, share: 0 });
  });

  test('a score opens its replay, whose address leads back to it', async () => {
    const storage = new MemoryStorage();
    const arcade = await afterAGame(storage);
    const score = arcade.table[0].cells.at(-1);
    arcade.table[0].button.press();
    await arcade.settle();
    await arcade.cabinet.flush();

    const later = await Arcade.open(storage);
    await later.cabinet.visit(arcade.cabinet.address);
    later.tap('End', 'Escape');
    expect(later.play).toMatchObject({ heading: 'Classic Replay', result: { text: score } });
    expect(later.display.dialog.aside[1].text).toContain('played by Robin');
  });

  test('a run that was named after the game is watched under that name', async () => {
    const arcade = await Arcade.open();
    await arcade.cabinet.play('bricks');
    arcade.lose();
    arcade.field.set('Ada');
    await arcade.press('OK');
    arcade.display.dialog.buttons.find(({ id }) => id === 'Watch').press();
    await arcade.settle();
    arcade.tap('Escape');
    expect(arcade.display.dialog.aside[1].text).toContain('played by Ada');
  });

  test('a score whose replay is gone says so', async () => {
    const storage = new MemoryStorage();
    const arcade = await afterAGame(storage);
    await arcade.cabinet.flush();
    for (const key of await storage.list('replays/bricks')) await storage.remove(key);
    await arcade.press('Watch');
    expect(arcade.display.dialog.blocks[0].text).toBe('This score came without its replay.');
  });
});

describe('taking over', () => {
  test('plays on from that moment, unranked, and Restart comes back to it', async () => {
    const arcade = await watching('bricks', 3000);
    arcade.tap('ArrowRight', 'KeyT');
    expect(arcade.play).toMatchObject({ heading: 'Classic Game', isUnranked: true });
    expect(arcade.display.dialog.id).toBe('pause');
    await arcade.press('Continue');
    arcade.wait(1);
    expect(arcade.play.stage.state).not.toEqual(arcade.stateAt(300));
    arcade.tap('KeyP');
    await arcade.press('Restart');
    arcade.tap('KeyY');
    expect(arcade.play.stage.state).toEqual(arcade.stateAt(300));
  });

  test('is saved at once, so that a reload comes back to it', async () => {
    const arcade = await watching('bricks', 3000);
    arcade.tap('ArrowRight', 'KeyT');
    await arcade.cabinet.visit('');
    await arcade.cabinet.visit('bricks/play');
    expect(arcade.play).toMatchObject({ isUnranked: true, stage: { state: arcade.stateAt(300) } });
  });

  test('is not offered once the run is over', async () => {
    const arcade = await watching('maze', 9000);
    arcade.tap('End', 'KeyT');
    expect(arcade.play.heading).toBe('Classic Replay');
  });
});

describe('sharing', () => {
  test('the link and the file each hold the whole run', async () => {
    const arcade = await watching('maze', 9000);
    await arcade.press('Share');
    expect(arcade.field.value).toMatch(/^https:\/\/arcade.test\/#\/run=/);
    expect(decodeReplay(fileInLink(arcade.field.value))).toEqual(arcade.replay);
    await arcade.press('Save File');
    expect(arcade.savedFiles).toMatchObject([
      { name: expect.stringMatching(/^maze-classic-.*\.replay$/), bytes: arcade.file },
    ]);
  });

  test('a run that is too long for a link is offered as a file', async () => {
    const arcade = await Arcade.open(undefined, {
      pageAddress: `https://arcade.test/${'far/'.repeat(1990)}`,
    });
    await arcade.cabinet.watch((await recorded('maze', 300)).file);
    await arcade.press('Share');
    expect(arcade.buttons.map(({ label }) => label)).toEqual(['Save File', 'Close']);
  });

  test('whoever opens the link or the file can watch or race, and gains no score by it', async () => {
    const { file } = await recorded('maze', 9000);
    const storage = new MemoryStorage();
    const arcade = await Arcade.open(storage);
    const ways = [
      () => arcade.cabinet.visit(addressOfRun(file)),
      () => arcade.cabinet.openFiles(async () => [{ name: 'run.replay', bytes: file }]),
    ];
    for (const open of ways) {
      await arcade.cabinet.visit('');
      await open();
      expect(arcade.buttons.map(({ label }) => label)).toEqual(expect.arrayContaining(['Watch', 'Race']));
      await arcade.press('Watch');
      arcade.wait(60);
      expect(arcade.play.stage.state.outcome).toBe('won');
    }
    await arcade.cabinet.flush();
    expect(await storage.list('scores/maze')).toEqual([]);
  });

  test.each([
    ['cut off', ({ file }) => addressOfRun(file).slice(0, -9), 'cut off or has been altered'],
    ['empty', () => 'run=', 'not a Pentacade replay'],
    ['forged', ({ replay }) => addressOfRun(encodeReplay({ ...replay, score: 99 })), 'claims score 99'],
    [
      'newer',
      ({ replay }) => addressOfRun(encodeReplay({ ...replay, version: 99 })),
      'needs a newer Pentacade',
    ],
    ['foreign', ({ replay }) => addressOfRun(encodeReplay({ ...replay, game: 'chess' })), 'does not have'],
  ])('a link that is %s is refused with the reason', async (_, spoil, reason) => {
    const arcade = await Arcade.open();
    await arcade.cabinet.visit(spoil(await recorded('maze', 300)));
    expect(arcade.display.screen.kind).toBe('lobby');
    expect(arcade.display.dialog.blocks[0].text).toContain(reason);
  });
});

describe('racing', () => {
  test("it is on the ghost's seed, and the deficit is the ghost's score so far", async () => {
    const arcade = await watching('bricks', 3000);
    arcade.tap('KeyR');
    expect(arcade.play).toMatchObject({
      heading: 'Classic Race',
      lead: { label: 'Tied' },
      isUnranked: false,
    });
    expect(arcade.play.stage.state).toEqual(arcade.stateAt(0));
    arcade.wait(2.505);
    const { score } = arcade.stateAt(150);
    expect(score).toBeGreaterThan(0);
    expect(arcade.play.lead).toEqual({ label: 'Behind', text: String(score) });
  });

  test('a race that is continued in another sitting has its ghost, as far behind, and Restart races it again', async () => {
    const storage = new MemoryStorage();
    const first = await Arcade.open(storage);
    await first.cabinet.watch((await recorded('bricks', 3000)).file);
    first.tap('KeyR', 'KeyA');
    first.wait(3);
    await first.cabinet.flush();
    expect(first.play.lead.label).toBe('Behind');

    const second = await Arcade.open(storage);
    await second.cabinet.visit('bricks/play');
    expect(second.play).toMatchObject({ heading: 'Classic Race', lead: first.play.lead });
    await second.press('Restart');
    second.tap('KeyY');
    expect(second.play).toMatchObject({ heading: 'Classic Race', lead: { label: 'Tied' } });
  });

  test('the best is raced from High Scores; the end says who won, and Play Again races again', async () => {
    const arcade = await afterAGame();
    await arcade.press('High Scores');
    await arcade.press('Race the Best');
    arcade.lose();
    expect(arcade.display.dialog.aside.map(({ text }) => text).join()).toMatch(/ghost/);
    await arcade.press('Play Again');
    expect(arcade.play.heading).toBe('Classic Race');
  });

  test('a run is level with its own ghost all the way, prizes and floors included', async () => {
    const { replay, game } = await expertRun('maze', 3000, { mode: 'semester' });
    const ghost = new Ghost(cartridge, await loadRecording(cartridge, replay));
    const playback = new Playback(game, replay);
    const leads = Array.from({ length: replay.ticks }, (_, tick) => {
      ghost.follow(playback.playTo(tick + 1));
      return ghost.lead;
    });
    expect(playback.run.status().score).toBeGreaterThan(0);
    expect(leads.filter((lead) => lead !== 0)).toEqual([]);
  });

  test('a second attempt stays ranked after a longer one on its seed was saved to a file', async () => {
    const arcade = await watching('bricks', 600);
    arcade.tap('KeyR', 'Space');
    arcade.wait(2);
    await arcade.press('File');
    await arcade.press('Save');
    await arcade.press('Restart');
    arcade.tap('KeyY', 'Space');
    arcade.wait(0.5);
    await arcade.cabinet.visit('');
    await arcade.cabinet.visit('bricks/play');
    expect(arcade.display.dialog.id).toBe('pause');
    expect(arcade.play.isUnranked).toBe(false);
  });

  test('an undo takes the ghost back too', async () => {
    const arcade = await watching('lolo', 20);
    arcade.tap('KeyR');
    await arcade.settle();
    arcade.tap('KeyH', 'Space');
    arcade.wait(1);
    expect(arcade.play.result.text).not.toBe('0');
    arcade.tap('KeyU');
    expect(arcade.play).toMatchObject({ result: { text: '0' }, lead: { label: 'Tied' } });
  });
});
