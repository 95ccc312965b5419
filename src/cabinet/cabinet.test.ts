import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { Arcade, MemoryStorage, textFile } from './arcade.fixture.ts';

async function playing(storage = new MemoryStorage()) {
  const arcade = await Arcade.open(storage);
  await arcade.cabinet.play('bricks');
  arcade.tap('Space');
  arcade.wait(1);
  return arcade;
}

describe('the way through', () => {
  test('two presses lead from the lobby into a game, and Esc leads back out', async () => {
    const arcade = await Arcade.open();
    await arcade.cabinet.visit('');
    await arcade.press('Play');
    await arcade.press('New Game');
    expect(arcade.display.title).toBe('Brick Breaker :: Classic Game');
    arcade.tap('Escape');
    await arcade.press('Return to Main Menu');
    arcade.tap('Escape');
    expect(arcade.display.title).toBe('Pentacade :: Lobby');
  });

  test.each([
    '',
    'settings',
    'bricks',
    'bricks/modes',
    'bricks/scores',
    'bricks/play',
    'bricks/play/pause/help',
  ])('the address %j leads to its screen', async (address) => {
    const { cabinet } = await Arcade.open();
    await cabinet.visit(address);
    expect(cabinet.address).toBe(address);
  });

  test.each([
    ['nonsense', ''],
    ['bricks/over', 'bricks'],
    ['bricks/pause', 'bricks'],
    ['bricks/play/pause/pause', 'bricks/play/pause'],
  ])('the address %j leads no further than %j', async (address, reached) => {
    const { cabinet } = await Arcade.open();
    await cabinet.visit(address);
    expect(cabinet.address).toBe(reached);
  });

  test('a name is asked for once, when a result first needs it, and one key plays again', async () => {
    const arcade = await playing();
    arcade.lose();
    arcade.field.set('Robin');
    arcade.field.submit();
    expect(arcade.table).toMatchObject([{ cells: { 1: 'Robin' }, isMarked: true }]);
    arcade.tap('KeyR');
    arcade.lose();
    expect(arcade.display.dialog?.title).toBe('Game Over');
    expect(arcade.table.map(({ cells }) => cells[1])).toEqual(['Robin', 'Robin']);
  });

  test('the end of a run waits for the keys to stop, so that they type no name', async () => {
    const arcade = await Arcade.open(undefined, { reportsKeyReleases: () => false });
    await arcade.cabinet.play('bricks');
    while (arcade.play.stage.state.outcome === 'unfinished') {
      arcade.tap('KeyS');
      arcade.wait(0.1);
    }
    for (let press = 0; press < 15; press++) {
      arcade.tap('KeyD');
      arcade.wait(0.2);
    }
    expect(arcade.display.dialog).toBeUndefined();
    arcade.wait(0.6);
    expect(arcade.display.dialog?.id).toBe('player');
  });

  test('a result outlasts the window even where no name was given, and leaves nothing to continue', async () => {
    const storage = new MemoryStorage();
    const first = await playing(storage);
    first.lose();
    await first.settle();
    const second = await Arcade.open(storage);
    await second.cabinet.visit('bricks/scores');
    await second.settle();
    expect(second.table).toMatchObject([{ cells: { 1: 'Player' } }]);
    expect(await storage.list('saves')).toEqual([]);
  });

  test('a run that ends before the menus have loaded says so, and gets its full window once they have', async () => {
    const arcade = await Arcade.open(new MemoryStorage(), { firstScreen: new Promise(() => undefined) });
    await arcade.cabinet.play('bricks');
    arcade.lose();
    expect(arcade.display.dialog).toMatchObject({ id: 'message', title: 'Game Over' });
    await arcade.press('Not now');
    expect(arcade.display.dialog.id).toBe('over');
  });

  test('a new game asks before it gives up a run', async () => {
    const arcade = await playing();
    const { stage } = arcade.play;
    arcade.tap('KeyN');
    await arcade.press('Cancel');
    expect(arcade.play.stage).toBe(stage);
    arcade.tap('KeyP');
    await arcade.press('Restart');
    expect(arcade.display.dialog).toMatchObject({ id: 'question', focus: 'Cancel' });
    arcade.tap('Escape', 'Escape', 'Ctrl+KeyN', 'KeyY');
    expect(arcade.play.stage.state).toMatchObject({ ticks: 0 });
  });
});

describe('saves', () => {
  test('a run that is cut off loses two seconds at most, and resumes paused and ranked', async () => {
    const storage = new MemoryStorage();
    const first = await playing(storage);
    first.wait(1.5);
    await first.settle();
    const second = await Arcade.open(storage);
    await second.cabinet.visit('');
    await second.press('Continue');
    expect(second.display.dialog?.title).toBe('Paused');
    expect(second.play).toMatchObject({ isUnranked: false, stage: { state: { ticks: 120 } } });
  });

  test('a run started with a setup of its own leaves the saved one alone', async () => {
    const storage = new MemoryStorage();
    await (await playing(storage)).cabinet.flush();
    const second = await Arcade.open(storage);
    await second.cabinet.play('bricks', { mode: 'classic', version: 1, seed: 1, options: {} });
    second.wait(1);
    await second.cabinet.flush();
    // It is not saved before the player has done something.
    expect(await storage.list('saves')).toHaveLength(1);
    second.tap('Space');
    second.wait(5);
    await second.cabinet.flush();
    expect(await storage.list('saves')).toHaveLength(2);
  });

  test('two windows that go on from one save each keep their progress', async () => {
    const storage = new MemoryStorage();
    await (await playing(storage)).cabinet.flush();
    const windows = [await Arcade.open(storage), await Arcade.open(storage)];
    for (const { cabinet } of windows) await cabinet.play('bricks');
    for (const [index, window] of windows.entries()) {
      window.tap('Escape');
      window.wait(3 - index * 2);
      await window.cabinet.flush();
    }
    expect(await storage.list('saves')).toHaveLength(2);
  });

  test('the last save stays where the next cannot be written, and goes where only its removal failed', async () => {
    const storage = new MemoryStorage();
    const arcade = await playing(storage);
    await arcade.cabinet.flush();
    const before = await storage.list('saves');
    const remove = vi.spyOn(storage, 'remove').mockRejectedValueOnce(new Error('closed'));
    arcade.wait(0.5);
    await arcade.cabinet.flush();
    await (await Arcade.open(storage)).cabinet.play('bricks');
    await arcade.settle();
    expect(remove.mock.calls).toEqual([before, before]);

    const last = await storage.list('saves');
    vi.spyOn(storage, 'write').mockRejectedValue(new Error('full'));
    arcade.wait(0.5);
    await arcade.cabinet.flush();
    expect([last.length, await storage.list('saves')]).toEqual([1, last]);
  });

  test('a save that does not play is set aside, and a new run starts', async () => {
    const storage = new MemoryStorage();
    await (await playing(storage)).cabinet.flush();
    const [slot = ''] = await storage.list('saves');
    const text = new TextDecoder().decode(storage.files.get(slot));
    storage.files.set(slot, textFile('', text.replace(/.{8}"}}/, '"}}')).bytes);
    const second = await playing(storage);
    await second.settle();
    expect(second.notices).toContain('set aside');
    expect(await storage.list('damaged')).toHaveLength(1);
  });

  test.each([
    [0, false],
    [1, true],
  ])('loading a file after %i s more of play: unranked is %s', async (seconds, isUnranked) => {
    const arcade = await playing();
    await arcade.press('File');
    await arcade.press('Save');
    const saved = structuredClone(arcade.play.stage.state);
    await arcade.press('Continue');
    arcade.wait(seconds);
    arcade.cabinet.pause();
    await sleep(3);
    await arcade.cabinet.openFiles(async () => arcade.savedFiles);
    expect(arcade.play).toMatchObject({ isUnranked, stage: { state: saved } });

    // The loaded run is now the one to continue.
    await arcade.cabinet.visit('');
    await arcade.press('Continue');
    expect(arcade.play).toMatchObject({ isUnranked, stage: { state: saved } });
  });
});

describe('files', () => {
  test('a config and a layout opened one after the other both hold', async () => {
    const arcade = await Arcade.open();
    await arcade.cabinet.openFiles(async () => [textFile('config.json', '{"max_lives": 2}')]);
    await arcade.cabinet.openFiles(async () => [textFile('mine.txt', '..123..\n..321..')]);
    expect(arcade.play.readouts).toEqual(
      expect.arrayContaining([
        { kind: 'lives', left: 2, most: 2 },
        expect.objectContaining({ kind: 'stage', at: 1, of: 2 }),
      ]),
    );
  });

  test.each([
    ['bad.txt', '..1..\n..9..', /bad.txt.*line 2.*column 3/s],
    ['cut.replay', 'PENTACADE\0', /cut.replay.*damaged/],
    ['poem.txt', 'Roses are red', /poem.txt: this is not a level or config.*a brick layout.*a maze/s],
  ])('%s is refused with the reason, and the run on show stays', async (name, text, reason) => {
    const arcade = await playing();
    const { stage } = arcade.play;
    await arcade.cabinet.openFiles(async () => [textFile(name, text)]);
    expect(arcade.display.dialog?.blocks).toEqual([{ kind: 'text', text: expect.stringMatching(reason) }]);
    expect(arcade.play.stage).toBe(stage);
  });
});

describe('keys', () => {
  test('a key taken from another action is exchanged, and the change lasts', async () => {
    const storage = new MemoryStorage();
    const first = await Arcade.open(storage);
    await first.cabinet.visit('bricks/controls');
    await first.press('launch key 1');
    first.tap('KeyA');
    await first.cabinet.flush();
    const second = await Arcade.open(storage);
    await second.cabinet.play('bricks');
    expect(second.play.hints.slice(0, 2)).toMatchObject([{ keys: ['Space', 'D'] }, { keys: ['A'] }]);
    expect(second.play.prompt).toBe('Press A to launch');
  });

  test('keys are labelled by the layout, and shown until first used', async () => {
    const arcade = await Arcade.open(undefined, { keyLabel: (code) => (code === 'KeyA' ? 'Q' : undefined) });
    await arcade.cabinet.play('bricks');
    expect(arcade.play.hints[0]).toEqual({ label: 'Move', keys: ['Q', 'D'], isNew: true });
    arcade.tap('KeyA');
    expect(arcade.play.hints[0]?.isNew).toBe(false);
  });
});
