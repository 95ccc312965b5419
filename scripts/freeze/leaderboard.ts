// Fills a real server through its routes and its operator's commands, and notes all that it then answers.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { dayName } from '../../src/replay/daily.ts';
import { type Exchange, exchange, type Query } from '../../test/frozen/release.ts';
import { programSetting } from '../../test/frozen/setting.ts';
import { type RunningServer, startServer } from '../../test/support/server.ts';
import { programPath } from '../../test/support/terminal.ts';
import { DASH, type Recipe, runFile } from './props.ts';
import { noonOf } from './seat.ts';
import { TODAY } from './story.ts';

const CREATED = 201;
const IDENTIFIED = v.object({ id: v.string() });
const BOARD = v.object({ entries: v.array(IDENTIFIED) });

const REMOVED: Recipe = { game: 'bricks', seed: 9 };
const RUNS: readonly (readonly [name: string, recipe: Recipe])[] = [
  ['Zoë', { game: 'bricks', seed: 7 }],
  ['Zoë', { game: 'bricks', seed: 8 }],
  ['Zoë', { game: 'maze', seed: 1, bot: 'expert' }],
  ['Robot', { game: 'bricks', seed: 7, hand: 1, isLabelledBot: true }],
  ['Robot', { game: 'last-stand', seed: 1, isLabelledBot: true }],
  ['Leaver', { game: 'last-stand', seed: 2 }],
];
const BOARDS = [
  'boards/bricks/classic',
  'boards/bricks/classic?bots=0&name=ZOË',
  'boards/bricks/classic?seed=7',
  `boards/bricks/classic?day=${dayName(TODAY)}`,
  'boards/last-stand/classic',
  'boards/maze/classic',
  'boards/maze/random?seed=3',
  'boards/outpost/survival',
  'contests/dash/board',
  'contests/past/board',
];

function keyOf(name: string): string {
  return Buffer.from(name).toString('hex').padEnd(32, '0');
}

async function upload(name: string, recipe: Recipe, key = keyOf(name)): Promise<Query> {
  const replay = Buffer.from(await runFile(recipe)).toString('base64');
  return { path: `runs?name=${name}`, key, replay };
}

export class Leaderboard {
  private constructor(
    readonly server: RunningServer,
    private readonly env: NodeJS.ProcessEnv,
  ) {}

  /** On SQLite, without the address of a PostgreSQL database. */
  static async open(postgres?: string): Promise<Leaderboard> {
    const env = { ...programSetting(noonOf(TODAY)), PENTACADE_DB: postgres };
    const server = await startServer({ env });
    return new Leaderboard(server, { ...process.env, ...env, PENTACADE_HOME: server.home });
  }

  operate(...args: string[]): void {
    execFileSync(process.execPath, [programPath(), ...args], { env: this.env, stdio: 'pipe' });
  }

  async furnish(): Promise<void> {
    const level = join(this.server.home, 'dash.txt');
    writeFileSync(level, DASH);
    const create = ['contest', 'create', '--closes', '7d', '--seed', '7'];
    this.operate(...create, 'maze', '--title', 'Dash', '--level', level);
    this.operate(...create, 'bricks', '--title', 'Past');
    for (const [name, recipe] of RUNS) await this.submit(name, recipe);
    this.operate('contest', 'close', 'past');
    this.operate('board', 'release-name', 'Leaver');
    this.operate('board', 'remove-run', await this.submit('Zoë', REMOVED));
  }

  /** The last few change the database, so it must have been copied before. */
  async interview(): Promise<Exchange[]> {
    const exchanges: Exchange[] = [];
    const ask = async (query: Query): Promise<void> => {
      exchanges.push(await exchange(this.server.address, query));
    };
    for (const path of BOARDS) await ask({ path });
    const ids = exchanges.flatMap(({ answer }) => v.parse(BOARD, answer).entries.map(({ id }) => id));
    for (const id of new Set(ids)) await ask({ path: `runs/${id}` });
    for (const path of ['contests', 'contests/dash', 'contests/past']) await ask({ path });
    for (const name of ['Zoë', 'Robot', 'Leaver']) await ask({ path: 'me', key: keyOf(name) });
    const fresh = { game: 'last-stand', seed: 3 };
    await ask(await upload('Zoë', REMOVED));
    await ask(await upload('Zoë', fresh, keyOf('Stranger')));
    await ask(await upload('Leaver', fresh, keyOf('Stranger')));
    return exchanges;
  }

  /** Returns the run's id. */
  private async submit(name: string, recipe: Recipe): Promise<string> {
    const { status, answer } = await exchange(this.server.address, await upload(name, recipe));
    if (status !== CREATED) throw new Error(`The server answered a run of ${name}'s with ${status}`);
    return v.parse(IDENTIFIED, answer).id;
  }
}
