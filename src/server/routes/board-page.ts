import { refuse } from '../../engine/expect.ts';
import type { Range } from '../../engine/game.ts';
import { refusingWith } from '../denial.ts';
import { readCursor } from '../store/cursor.ts';
import type { Board, Entry, Page, Place, Store } from '../store/store.ts';
import { expectName } from './player.ts';
import type { Query } from './query.ts';

const PAGE_ENTRIES: Range = { min: 1, max: 100 };
const USUAL_PAGE_ENTRIES = 50;
const NO_OR_YES: Range = { min: 0, max: 1 };

interface View {
  readonly limit: number;
  readonly after: Place | undefined;
  readonly hidesBots: boolean;
  readonly name: string | undefined;
}

function readView(query: Query): View {
  const cursor = query.text('cursor');
  const name = query.text('name');
  return {
    limit: query.integer('limit', PAGE_ENTRIES) ?? USUAL_PAGE_ENTRIES,
    after: cursor ? (readCursor(cursor) ?? refuse('cursor', 'the "next" of a page', cursor)) : undefined,
    hidesBots: query.integer('bots', NO_OR_YES) === 0,
    name: name && expectName(name),
  };
}

/** The part of a board that a request asks for, be it a mode's board or a contest's. */
export async function boardPage(
  store: Store,
  whole: Board,
  query: Query,
): Promise<Page & { own?: Entry | null }> {
  const { limit, after, hidesBots, name } = await refusingWith(400, () => readView(query));
  const board = { ...whole, hidesBots };
  const page = await store.page(board, limit, after);
  return name === undefined ? page : { ...page, own: (await store.entryOf(board, name)) ?? null };
}
