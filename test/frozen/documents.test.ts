// Every document that a release stored must come back whole from the part of the cabinet that owns it.
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { MemoryStorage } from '../../src/cabinet/arcade.fixture.ts';
import { boardOf, contentId } from '../../src/cabinet/boards.ts';
import { GAME_FOLDERS } from '../../src/cabinet/data/kinds.ts';
import { draftOf, listDrafts, workIn } from '../../src/cabinet/editor/drafts.ts';
import { Membership } from '../../src/cabinet/league/membership.ts';
import { Library } from '../../src/cabinet/levels/library.ts';
import { Progress } from '../../src/cabinet/levels/progress.ts';
import { LOG_LINES, logKeyOf } from '../../src/cabinet/logbook.ts';
import { SaveShelf } from '../../src/cabinet/saves.ts';
import { ScoreBook } from '../../src/cabinet/scores.ts';
import { SettingsStore } from '../../src/cabinet/settings.ts';
import { Vault } from '../../src/cabinet/vault.ts';
import type { CellArt } from '../../src/cartridge/art.ts';
import type { Picture } from '../../src/cartridge/picture.ts';
import { CellBuffer } from '../../src/draw/cells/surface.ts';
import { resolveSetup } from '../../src/engine/setup.ts';
import { CATALOGUE } from '../../src/games/index.ts';
import { decodeReplay } from '../../src/replay/file.ts';
import { fromBase64 } from '../../src/replay/link.ts';
import { playBack, verify } from '../../src/replay/playback.ts';
import { runId } from '../../src/replay/replay.ts';
import { newDesk } from '../cli/desk.ts';
import { FROZEN } from './frozen.ts';
import { type Documents, documentsIn } from './release.ts';
import { ARCADE } from './setting.ts';

/** The real hosts send these, in hosts.test.ts. */
const OUTBOX = /\/outbox\//;

async function refreshed<Store extends { refresh(): Promise<void> }>(store: Store) {
  await store.refresh();
  return store;
}

async function loaded<Store extends { load(): Promise<void> }>(store: Store) {
  await store.load();
  return store;
}

/** A picture names its figures, so one that is renamed would vanish from old scores. */
function undrawnFigures(art: CellArt, picture: Picture) {
  const drawn = (figures: Picture['figures']) => {
    const buffer = new CellBuffer(80, 24);
    art.drawPicture(buffer.surface(), { ...picture, figures });
    return JSON.stringify(buffer);
  };
  const blank = drawn([]);
  const names = new Set(picture.figures.map(([name]) => name));
  return [...names].filter((name) => drawn([[name, picture.width / 2, picture.height / 2]]) === blank);
}

/** By the first part of a key. `data` is the document as it was stored. */
const CHECKS = {
  async 'settings.json'({ vault, data }) {
    expect((await loaded(new SettingsStore(vault))).current).toMatchObject(data);
  },
  async leaderboards({ vault, data }) {
    expect((await loaded(new Membership(vault, ARCADE))).current).toMatchObject(data);
  },
  async logs({ vault, data }) {
    expect(await vault.readJson(logKeyOf('last-stand'), LOG_LINES)).toEqual(data);
  },
  async replays({ vault, game, id, bytes }) {
    expect(await new ScoreBook(vault, game.id).replayOf({ id })).toEqual(bytes);
    expect(runId(decodeReplay(bytes))).toBe(id);
  },
  async scores({ vault, listing, game, data }) {
    const book = await refreshed(new ScoreBook(vault, game.id));
    expect(book.all().find(({ id }) => id === data.id)).toMatchObject(data);
    expect(undrawnFigures(await listing.cells(), data.picture)).toEqual([]);
    if (data.unverified) return;
    const run = verify(game, decodeReplay(await book.replayOf(data)));
    const { score, result, outcome, assisted } = run.status();
    expect(data).toMatchObject({ score, result, outcome });
    const ranked = book.ranked(boardOf(run.mode, run.setup, assisted), run.mode.ranking);
    expect(ranked.map(({ id }) => id)).toContain(data.id);
  },
  async saves({ vault, game, id, data: { replaces, ...kept } }) {
    const shelf = await refreshed(new SaveShelf(vault, game));
    const save = shelf.all().find(({ slot }) => slot.includes(id));
    expect(save).toMatchObject(kept);
    if (kept.ghost) verify(game, decodeReplay(fromBase64(save.ghost.replay)));
    expect(runId((await shelf.resume(save)).toReplay())).toBe(id);
  },
  async furthest({ vault, game, data }) {
    const shelf = await refreshed(new SaveShelf(vault, game));
    const replay = (await shelf.resume(shelf.all()[0])).toReplay();
    const goBackTo = async (ticks: number) =>
      (await shelf.restore(playBack(game, replay, ticks).toReplay())).status().assisted;
    expect([await goBackTo(data), await goBackTo(data - 1)]).toEqual([false, true]);
  },
  async levels({ vault, listing, game, data }) {
    const entry = (await refreshed(new Library(vault, listing.id))).all().find(({ id }) => id === data.id);
    expect(entry).toMatchObject(data);
    // Its boards and its progress are known by this.
    const reading = entry.whole ?? (await listing.files()).read(entry.files);
    expect(contentId(resolveSetup(game, { ...reading, seed: 1 }).content)).toBe(data.id);
  },
  async reached({ vault, listing, game, data }) {
    const [progress, readers] = await Promise.all([refreshed(new Progress(vault, game.id)), listing.files()]);
    const reached = (await refreshed(new Library(vault, game.id)))
      .all()
      .map(({ whole, files }) => resolveSetup(game, { ...(whole ?? readers.read(files)), seed: 1 }))
      .map((setup) => progress.reachedIn(setup));
    expect(reached).toContain(data);
  },
  async drafts({ vault, listing, id, data }) {
    const { draft } = (await listDrafts(vault, listing.id)).find(({ key }) => key.includes(id));
    expect(draft).toMatchObject(data);
    const blueprint = (await listing.blueprints()).find((known) => known.id === draft.blueprint);
    expect(draftOf(blueprint, workIn(draft, blueprint)).sheets).toMatchObject(data.sheets);
  },
};

/** Opens `stored`, and looks in it for each of `wanted`. */
async function expectWhole(stored: Documents, wanted = stored) {
  const storage = new MemoryStorage();
  for (const [key, bytes] of stored) await storage.write(key, bytes);
  const problems: string[] = [];
  const vault = new Vault(storage, (problem) => problems.push(problem));
  expect(wanted.size).toBeGreaterThan(0);
  for (const [key, bytes] of [...wanted].filter(([key]) => !OUTBOX.test(key))) {
    const [kind, gameId, name] = key.split('/');
    const listing = CATALOGUE.find(({ id }) => id === gameId);
    const data = key.endsWith('.json') ? JSON.parse(new TextDecoder().decode(bytes)).data : undefined;
    expect(Object.keys(CHECKS), key).toContain(kind);
    await CHECKS[kind]({
      vault,
      listing,
      game: await listing?.rules(),
      id: name?.split('.')[0],
      data,
      bytes,
    });
  }
  expect(problems).toEqual([]);
}

test('this version is frozen, with every kind of document; `npm run freeze` does it', () => {
  const { path } = FROZEN.find(({ version }) => version === manifest.version);
  const kinds = new Set([...documentsIn(path('browser')).keys()].map((key) => key.split('/')[0]));
  expect(kinds).toEqual(new Set([...GAME_FOLDERS, ...Object.keys(CHECKS)]));
});

describe.each(FROZEN)('nothing is lost of what $version kept', ({ path }) => {
  test.each(['terminal', 'browser'])('in the %s', (host) => expectWhole(documentsIn(path(host))));

  test('in a data export, which the program imports', async () => {
    const desk = newDesk();
    expect(desk.run('data', '--import', path('export.pentacade'))).toMatchObject({ status: 0, stderr: '' });
    // It is the browser's, and an export leaves out the keys to leaderboards.
    const exported = [...documentsIn(path('browser'))].filter(([key]) => !key.startsWith('leaderboards/'));
    await expectWhole(documentsIn(desk.home), new Map(exported));
  });
});
