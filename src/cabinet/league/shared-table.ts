import type { Block, Table } from '../../cartridge/dialog.ts';
import type { Ranking } from '../../engine/game.ts';
import { reasonOf } from '../../engine/refusal.ts';
import { button } from '../button.ts';
import { formatDate, formatResult, resultLabel } from '../format.ts';
import { cleanName } from '../names.ts';
import { messageWindow } from '../windows/message.ts';
import type { SharedBoard, SharedEntry } from './api.ts';
import type { League } from './league.ts';

const ENTRIES_SHOWN = 50;
/** Only on a board that has a bot's run. */
const BOT_COLUMN: Table['columns'][number] = { title: 'Bot', align: 'right' };

/** Where a board is on the server. */
export interface BoardAddress {
  readonly path: string;
  readonly query: Readonly<Record<string, string>>;
}

/** One shared board at a time, fetched when it is first described and again when it has changed. */
export class SharedTable {
  private board: string | undefined;
  private asked: string | undefined;
  private answer: SharedBoard | string | undefined;

  constructor(private readonly league: League) {}

  blocks(address: BoardAddress, ranking: Ranking): Block[] {
    const { membership } = this.league;
    this.follow(address);
    const set = (showsBots: boolean): void => membership.update(() => ({ showsBots }));
    const bots: Block = {
      kind: 'toggle',
      id: 'bots',
      label: "Show bots' runs",
      isOn: membership.current.showsBots,
      set,
    };
    return [bots, this.contents(ranking)];
  }

  private follow({ path, query }: BoardAddress): void {
    const { api, membership, flow, revision } = this.league;
    const { showsBots, isSending } = membership.current;
    const name = isSending ? cleanName(flow.settings.current.player) : '';
    const whole = {
      ...query,
      limit: String(ENTRIES_SHOWN),
      ...(showsBots ? {} : { bots: '0' }),
      ...(name ? { name } : {}),
    };
    const board = JSON.stringify([path, whole]);
    const asking = `${board} ${revision}`;
    if (asking === this.asked) return;
    this.asked = asking;
    // The same board stays on show while it is fetched again.
    if (board !== this.board) this.answer = undefined;
    this.board = board;
    flow.attempt(async () => {
      const answer = await api.board(path, whole).catch(reasonOf);
      if (asking === this.asked) this.answer = answer;
    });
  }

  private contents(ranking: Ranking): Block {
    const { answer } = this;
    if (answer === undefined) return { kind: 'text', text: 'Asking the server...', tone: 'muted' };
    if (typeof answer === 'string')
      return { kind: 'text', text: `No shared board now: ${answer}.`, tone: 'warning' };
    const { entries, own } = answer;
    if (entries.length === 0) return { kind: 'text', text: 'Nobody is on this board yet.', tone: 'muted' };
    const listed = own && !entries.some(({ id }) => id === own.id) ? [...entries, own] : entries;
    const hasBots = listed.some(({ bot }) => bot);
    return {
      kind: 'table',
      columns: [
        { title: '#', align: 'right' },
        { title: 'Name', align: 'grows' },
        ...(hasBots ? [BOT_COLUMN] : []),
        { title: 'Date', align: 'left', isOptional: true },
        { title: resultLabel(ranking), align: 'right' },
      ],
      rows: listed.map((entry) => this.rowOf(entry, entry.id === own?.id, ranking, hasBots)),
    };
  }

  private rowOf(
    entry: SharedEntry,
    isMarked: boolean,
    ranking: Ranking,
    hasBots: boolean,
  ): Table['rows'][number] {
    const { id, rank, name, bot, date, result } = entry;
    const { api, flow } = this.league;
    async function open(): Promise<void> {
      try {
        const [file, moves] = await Promise.all([api.replay(id), import('../replays/moves.ts')]);
        await moves.receiveFile(flow, file, name);
      } catch (error) {
        flow.open(messageWindow(flow, 'That run cannot be played', reasonOf(error)));
      }
    }
    const botCell = hasBots ? [bot ? 'bot' : ''] : [];
    return {
      cells: [String(rank), name, ...botCell, formatDate(date), formatResult(result, ranking)],
      isMarked,
      button: button('Watch', () => flow.attempt(open), { id: `shared ${id}` }),
    };
  }
}

export function contestBoard(id: string): BoardAddress {
  return { path: `contests/${id}/board`, query: {} };
}
