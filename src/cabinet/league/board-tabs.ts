import type { Block } from '../../cartridge/dialog.ts';
import { modeOf } from '../../engine/setup.ts';
import { dailySeed, dayAt, dayName } from '../../replay/daily.ts';
import { type Board, boardKey, mainBoard } from '../boards.ts';
import type { Machine } from '../machine.ts';
import type { League } from './league.ts';
import { type BoardAddress, contestBoard, SharedTable } from './shared-table.ts';

const LOCAL = 'Local';
const CONTEST = 'Contest';

/** A row of tabs over a local board, which lead to the server's boards of the same mode. */
export class BoardTabs {
  private chosen: string;
  private readonly table: SharedTable;

  constructor(
    league: League,
    private readonly machine: Machine,
    /** The one that the run just played belongs to. */
    private readonly contest: string | undefined,
  ) {
    this.chosen = contest ? CONTEST : LOCAL;
    this.table = new SharedTable(league);
  }

  blocks(board: Board, local: readonly Block[]): readonly Block[] {
    const addresses = this.addressesOf(board);
    if (addresses.size === 0) return local;
    const address = addresses.get(this.chosen);
    const tabs: Block = {
      kind: 'choice',
      shape: 'tabs',
      id: 'whose',
      label: 'Whose scores',
      options: [LOCAL, ...addresses.keys()].map((id) => ({ id, label: id })),
      chosen: address ? this.chosen : LOCAL,
      choose: (id) => {
        this.chosen = id;
      },
    };
    return [
      tabs,
      ...(address ? this.table.blocks(address, modeOf(this.machine.game, board.mode).ranking) : local),
    ];
  }

  private addressesOf(board: Board): Map<string, BoardAddress> {
    const addresses = new Map<string, BoardAddress>();
    if (this.contest) addresses.set(CONTEST, contestBoard(this.contest));
    if (board.assisted || board.content !== null) return addresses;

    const { game } = this.machine;
    const path = `boards/${game.id}/${board.mode}`;
    const query: Record<string, string> = { version: String(board.version) };
    for (const [id, value] of Object.entries(board.options)) query[`option.${id}`] = String(value);
    if (board.seed !== undefined) query.seed = String(board.seed);
    const day = dayAt(Date.now());
    addresses.set('Shared', { path, query }).set('Today', { path, query: { ...query, day: dayName(day) } });
    if (boardKey(board) === boardKey(mainBoard(game.modes[0]))) {
      addresses.set('Daily seed', { path, query: { ...query, seed: String(dailySeed(game.id, day)) } });
    }
    return addresses;
  }
}
