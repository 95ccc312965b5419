// What a data file may hold. A key of any other shape is refused, so none can lead out of the data folder.
import * as v from 'valibot';
import { Refusal, reasonOf } from '../../engine/refusal.ts';
import { quote } from '../../formats/fault.ts';
import { decodeReplay } from '../../replay/file.ts';
import { fromBase64 } from '../../replay/link.ts';
import { type Replay, runId } from '../../replay/replay.ts';
import { DRAFT } from '../editor/drafts.ts';
import { LIBRARY_ENTRY } from '../levels/library.ts';
import { REACHED } from '../levels/progress.ts';
import { LOG_LINES, logKeyOf } from '../logbook.ts';
import { SAVE } from '../saves.ts';
import { SCORE_ENTRY } from '../scores.ts';
import { SETTINGS, SETTINGS_KEY } from '../settings.ts';
import { parseDocument } from '../vault.ts';
import { checkItemSize, type Item } from './file.ts';

/** Each holds a folder for each game. A score comes after its replay, so that it never shows without it. */
export const GAME_FOLDERS = [
  'replays',
  'scores',
  'furthest',
  'saves',
  'levels',
  'reached',
  'drafts',
] as const;

const GAME_KEY = /^([a-z]+)\/([a-z-]+)\/([0-9a-f]{16})\.([a-z]+)$/;

export type Kind = (typeof GAME_FOLDERS)[number] | 'logs' | 'settings';

/** Where a key belongs. */
interface Shelf {
  readonly kind: Kind;
  readonly gameId: string;
  readonly id: string;
}

export type CheckedItem = Item & Shelf;

function shelfOf(key: string, gameIds: readonly string[]): Shelf {
  if (key === SETTINGS_KEY) return { kind: 'settings', gameId: '', id: '' };
  const logged = gameIds.find((gameId) => logKeyOf(gameId) === key);
  if (logged !== undefined) return { kind: 'logs', gameId: logged, id: '' };
  const [, folder, gameId = '', id = '', extension] = GAME_KEY.exec(key) ?? [];
  const kind = GAME_FOLDERS.find((known) => known === folder);
  if (!kind || extension !== (kind === 'replays' ? 'replay' : 'json'))
    throw new Refusal('it is nothing that Pentacade stores');
  if (!gameIds.includes(gameId)) throw new Refusal('it is of a game that this Pentacade does not have');
  return { kind, gameId, id };
}

export function savedReplay(bytes: Uint8Array): Replay {
  return decodeReplay(fromBase64(parseDocument(SAVE, bytes).replay));
}

function isRun(replay: Replay, { gameId, id }: Shelf): boolean {
  return replay.game === gameId && runId(replay) === id;
}

/** Throws for a damaged document. A replay is played through only when it is watched or continued. */
function isWhatItsKeySays(item: CheckedItem): boolean {
  const { kind, id, bytes } = item;
  if (kind === 'replays') return isRun(decodeReplay(bytes), item);
  if (kind === 'saves') return isRun(savedReplay(bytes), item);
  if (kind === 'scores') return parseDocument(SCORE_ENTRY, bytes).id === id;
  if (kind === 'levels') return parseDocument(LIBRARY_ENTRY, bytes).id === id;
  parseDocument<unknown>(
    { furthest: v.number(), reached: REACHED, drafts: DRAFT, logs: LOG_LINES, settings: SETTINGS }[kind],
    bytes,
  );
  return true;
}

/** A refusal names the key. */
export function checkItem(item: Item, gameIds: readonly string[]): CheckedItem {
  try {
    const checked = { ...item, ...shelfOf(item.key, gameIds) };
    checkItemSize(item);
    if (!isWhatItsKeySays(checked)) throw new Refusal('it is not what its key names');
    return checked;
  } catch (error) {
    throw new Refusal(`${quote(item.key)}: ${error instanceof Refusal ? reasonOf(error) : 'it is damaged'}`);
  }
}
