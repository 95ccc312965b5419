import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../games/index.ts';
import { Arcade, MemoryStorage, textFile } from '../arcade.fixture.ts';
import { exportData } from '../data/export.ts';
import { mergeData, readData } from '../data/import.ts';
import type { RawFile } from '../host.ts';
import { SettingsStore } from '../settings.ts';
import { Vault } from '../vault.ts';

const EMPTY_ROW = '.'.repeat(14);

function level(name: string, author: string, row: string) {
  const grid = (first: string) => [first, ...Array(17).fill(EMPTY_ROW)];
  return ['Level:', author, name, 'Bricks:', ...grid(row), 'Bonus:', ...grid(EMPTY_ROW)].join('\n');
}

function setOf(count: number) {
  const levels = Array.from({ length: count }, (_, index) =>
    level(`Room ${index + 1}`, 'Ada', 'dddd..........'),
  );
  return textFile('/home/ada/Rooms', levels.join('\n'));
}

const MAZE = textFile('hall.txt', '#####\n#S.E#\n#####\n');

async function drop(arcade: Arcade, ...files: RawFile[]) {
  await arcade.cabinet.openFiles(async () => files);
  await arcade.settle();
}

function thumbnails(arcade: Arcade) {
  return arcade.display.dialog?.blocks.find((block) => block.kind === 'thumbnails')?.thumbnails ?? [];
}

const names = (arcade: Arcade) => thumbnails(arcade).map(({ button }) => button.label);

async function reopen(storage: MemoryStorage, address: string) {
  const arcade = await Arcade.open(storage);
  await arcade.cabinet.visit(address);
  await arcade.settle();
  return arcade;
}

async function skip(arcade: Arcade, levels: number) {
  // The first skip must be confirmed.
  for (let press = 0; press <= levels; press++) {
    arcade.tap('KeyS');
    arcade.wait(0.1);
  }
  await arcade.cabinet.flush();
}

async function loseTheRun(arcade: Arcade) {
  for (let second = 0; second < 60 && !arcade.display.dialog; second++) {
    arcade.tap('Space');
    arcade.wait(1);
    await arcade.settle();
  }
  if (arcade.display.dialog?.id !== 'over') await arcade.press('Not now');
  expect(arcade.display.dialog?.id).toBe('over');
}

describe('a set of levels', () => {
  it('shows each level with its name, author and picture, and passes over one with nothing to break', async () => {
    const arcade = await Arcade.open();
    const text = [level('Title', 'Bo', 'EEEE..........'), level('', 'Cy', 'dd............')].join('\n');
    await drop(arcade, textFile('Pair', text));
    const [title, playable] = thumbnails(arcade);
    expect(arcade.display.dialog?.title).toBe('Pair');
    expect(title?.button).toMatchObject({ label: 'Title', isDisabled: true });
    expect(playable).toMatchObject({ note: 'Cy', button: { label: 'Untitled', isDisabled: false } });
    expect(playable?.picture?.figures.filter(([figure]) => figure === 'brick-d')).toHaveLength(2);

    await arcade.press('level 2');
    expect(arcade.play).toMatchObject({ heading: 'Pair Game', isUnranked: false });
  });

  it('is practice when it is started further on, past the length of the campaign too', async () => {
    const arcade = await Arcade.open();
    await drop(arcade, setOf(40));
    await arcade.press('next page');
    expect(names(arcade)).toEqual(['Room 37', 'Room 38', 'Room 39', 'Room 40']);
    await arcade.press('level 39');
    expect(arcade.play.isUnranked).toBe(true);
    expect(JSON.stringify(arcade.play.readouts)).toContain('Room 39');
  });

  it('offers the level that a run was lost on, as practice', async () => {
    const arcade = await Arcade.open();
    await drop(arcade, textFile('config.json', '{"max_lives": 1}'), setOf(3));
    await arcade.press('Play');
    await skip(arcade, 1);
    await loseTheRun(arcade);
    await arcade.press('Retry Level');
    expect(arcade.play.isUnranked).toBe(true);
    expect(JSON.stringify(arcade.play.readouts)).toContain('Room 2');
    await loseTheRun(arcade);
    expect(arcade.display.dialog?.buttons.map(({ label }) => label)).not.toContain('Retry Level');
  });

  it('remembers how far the player got', async () => {
    const storage = new MemoryStorage();
    const first = await Arcade.open(storage);
    await drop(first, setOf(4));
    await first.press('Play');
    await skip(first, 2);

    const lobby = await reopen(storage, '');
    expect(lobby.lobby.cards[0]?.resume?.detail).toBe('Level 3, Rooms');

    const later = await reopen(storage, 'bricks/levels');
    await later.press('Rooms');
    expect(later.text).toContain('You have reached Room 3.');
    expect(thumbnails(later).map(({ isDone }) => isDone)).toEqual([true, true, false, false]);
    expect(later.display.dialog?.focus).toBe('level 3');
  });
});

describe('the campaign', () => {
  async function openCampaign(storage: MemoryStorage) {
    const arcade = await reopen(storage, 'bricks/modes');
    arcade.display.dialog?.blocks.find((block) => block.kind === 'choice')?.choose('campaign');
    await arcade.press('Play');
    return arcade;
  }
  const open = (arcade: Arcade) =>
    thumbnails(arcade).filter(({ picture, button }) => picture || !button.isDisabled);

  it('opens its levels as they are reached, and starts a new game at the first after practice', async () => {
    const storage = new MemoryStorage();
    const first = await openCampaign(storage);
    expect([thumbnails(first).length, open(first).length]).toEqual([27, 1]);
    await first.press('Play');
    await skip(first, 2);

    const later = await openCampaign(storage);
    expect(open(later)).toHaveLength(3);
    await later.press('level 2');
    await later.press('New Game');
    expect(later.play.isUnranked).toBe(true);
    await later.cabinet.visit('bricks');
    await later.press('New Game');
    expect(later.play.isUnranked).toBe(false);
  });
});

describe('the library', () => {
  it("keeps each game's levels once, without their folders, and plays them later", async () => {
    const storage = new MemoryStorage();
    const first = await Arcade.open(storage);
    for (const file of [MAZE, setOf(2), MAZE, textFile('config.json', '{"max_lives": 2}')])
      await drop(first, file);
    await first.cabinet.flush();
    expect(
      [...storage.files.values()].some((bytes) => new TextDecoder().decode(bytes).includes('/home')),
    ).toBe(false);

    expect(names(await reopen(storage, 'bricks/levels'))).toEqual(['Rooms']);
    const later = await reopen(storage, 'maze/levels');
    expect(names(later)).toEqual(['hall']);
    await later.press('hall');
    await later.press('Play');
    expect(later.play.heading).toBe('hall Game');
  });

  it.each([
    ['Rooms', [setOf(2)]],
    ['wide +1', [textFile('long.json', '{"brick_length": 7}'), textFile('wide.txt', '1'.repeat(14))]],
  ])('plays %s later with the config that it was opened under', async (name, files) => {
    const storage = new MemoryStorage();
    const first = await Arcade.open(storage);
    await drop(first, textFile('config.json', '{"max_lives": 2, "width": 110}'));
    await drop(first, ...files);
    await first.cabinet.flush();

    const later = await reopen(storage, 'bricks/levels');
    await later.press(name);
    await later.press('Play');
    expect(later.play.heading).toBe(`${name} Game`);
    expect(later.play.readouts).toContainEqual(expect.objectContaining({ kind: 'lives', left: 2 }));
  });

  it('asks before it removes an entry', async () => {
    const storage = new MemoryStorage();
    const arcade = await Arcade.open(storage);
    await drop(arcade, MAZE);
    await arcade.cabinet.visit('maze/levels');
    for (const name of ['hall', 'Remove', 'Cancel', 'Back']) await arcade.press(name);
    expect(names(arcade)).toEqual(['hall']);
    for (const name of ['hall', 'Remove', 'Remove']) await arcade.press(name);
    expect(arcade.text).toContain('Nothing here yet');
    await arcade.cabinet.flush();
    expect(await storage.list('levels/maze')).toEqual([]);
  });

  it('offers the sets that are installed on the computer', async () => {
    const path = '/usr/share/games/lbreakout2/levels/Rooms';
    const files = {
      kind: 'path',
      suggest: () => [],
      list: (folder: string) => (`${folder}/Rooms` === path ? [path] : []),
      read: async () => [setOf(2)],
    } as const;
    const arcade = await Arcade.open(new MemoryStorage(), { files });
    await arcade.cabinet.visit('bricks/levels');
    await arcade.press('Rooms');
    expect(names(arcade)).toEqual(['Room 1', 'Room 2']);
    await arcade.press('Back');
    expect(arcade.display.dialog?.title).toBe('Your Levels');
  });

  it('travels in the data file, where the further progress wins', async () => {
    const gameIds = CATALOGUE.map(({ id }) => id);
    async function played(levels: number) {
      const storage = new MemoryStorage();
      const arcade = await Arcade.open(storage);
      await drop(arcade, setOf(5));
      await arcade.press('Play');
      await skip(arcade, levels);
      return storage;
    }
    async function carry(from: MemoryStorage, to: MemoryStorage) {
      const { bytes } = await exportData(new Vault(from, () => undefined), gameIds);
      const vault = new Vault(to, () => undefined);
      await mergeData(readData({ name: 'data', bytes }, gameIds), vault, new SettingsStore(vault));
      const arcade = await reopen(to, 'bricks/levels');
      await arcade.press('Rooms');
      return arcade.text;
    }
    const [near, far] = [await played(1), await played(3)];
    expect(await carry(near, new MemoryStorage())).toContain('Room 2');
    expect(await carry(near, far)).toContain('Room 4');
    expect(await carry(far, near)).toContain('Room 4');
  });
});
