// The shared leaderboard, as the cabinet uses it. This folder loads only where there may be a server.
import type { Button, Text } from '../../cartridge/dialog.ts';
import { reasonOf } from '../../engine/refusal.ts';
import { modeOf } from '../../engine/setup.ts';
import { digest } from '../../replay/digest.ts';
import { button } from '../button.ts';
import type { Flow, Window } from '../flow.ts';
import type { Machine } from '../machine.ts';
import { NAMELESS } from '../names.ts';
import { isRanked, type ScoreEntry } from '../scores.ts';
import { GAME_OVER_ADDRESS } from '../windows/addresses.ts';
import { type Contest, LeagueApi } from './api.ts';
import { BoardTabs } from './board-tabs.ts';
import { consentWindow, nameTakenWindow } from './consent.ts';
import { contestWindow } from './contest.ts';
import { Membership } from './membership.ts';
import { type Fate, type Letter, Outbox } from './outbox.ts';

const SECONDS_BETWEEN_LOOKS = 10;

export class League {
  readonly api: LeagueApi;
  readonly membership: Membership;
  readonly outbox: Outbox;
  isPresent = false;
  contests: readonly Contest[] = [];
  /** Why the server was last found wanting, if it was. */
  fault: string | undefined;
  /** Rises when the boards may have changed. */
  revision = 0;
  private secondsSinceLook = 0;

  constructor(
    readonly flow: Flow,
    server: string,
  ) {
    this.api = new LeagueApi(server);
    this.membership = new Membership(flow.vault, server);
    this.outbox = new Outbox(flow.vault, this.api, this.membership, (letter, fate) =>
      this.hear(letter, fate),
    );
  }

  /**
   * A server that the player named counts even while it is away. The one that served the page may be a plain
   * file host, and counts only once it has answered as a leaderboard, now or on an earlier visit.
   */
  async join(isPresumed: boolean): Promise<void> {
    await this.membership.load();
    this.isPresent = !isPresumed || this.membership.current.isSending !== undefined;
    await this.refresh();
    this.isPresent ||= this.fault === undefined;
  }

  /** Asks for the contests, which says nothing of the player, and sends whatever is waiting. */
  async refresh(): Promise<void> {
    await this.fetchContests();
    this.flow.attempt(() => this.outbox.send());
  }

  /** Told of the time that passes outside a run, so that a lobby or a board that is left on show keeps up. */
  age(seconds: number): void {
    this.secondsSinceLook += seconds;
    if (this.secondsSinceLook < SECONDS_BETWEEN_LOOKS) return;
    this.secondsSinceLook = 0;
    this.revision += 1;
    if (!this.flow.machine) this.flow.attempt(() => this.fetchContests());
  }

  private async fetchContests(): Promise<void> {
    try {
      this.contests = (await this.api.contests()).filter(({ game }) =>
        this.flow.catalogue.some(({ id }) => id === game),
      );
      this.fault = undefined;
    } catch (error) {
      this.fault = reasonOf(error);
    }
  }

  /** Sends a score, if it can rank there and its player has a name and has agreed. */
  offer(machine: Machine, entry: ScoreEntry): void {
    if (
      !this.membership.current.isSending ||
      !this.canRank(machine, entry) ||
      this.outbox.fates.has(entry.id)
    )
      return;
    this.flow.attempt(() =>
      this.outbox.post({
        game: machine.game.id,
        id: entry.id,
        name: entry.name,
        contest: this.contestOf(machine.game.id, entry),
        isHeld: false,
      }),
    );
  }

  /** After a game, once its player has a name: asks what has to be asked. */
  conclude(machine: Machine, entry: ScoreEntry): void {
    const { flow } = this;
    const fate = this.outbox.fates.get(entry.id);
    if (fate?.kind === 'held') flow.open(nameTakenWindow(this, entry.name));
    else if (this.membership.current.isSending !== undefined) this.offer(machine, entry);
    else if (this.canRank(machine, entry)) flow.open(consentWindow(this, () => this.offer(machine, entry)));
  }

  newsOf({ id }: ScoreEntry): Text[] {
    const fate = this.outbox.fates.get(id);
    if (!fate) return [];
    const tone = {
      sending: 'muted',
      ranked: 'good',
      late: 'warning',
      waiting: 'muted',
      held: 'warning',
      refused: 'warning',
    } as const;
    return [{ kind: 'text', text: wordsFor(fate), tone: tone[fate.kind] }];
  }

  tabs(machine: Machine, played?: ScoreEntry): BoardTabs {
    return new BoardTabs(this, machine, played && this.contestOf(machine.game.id, played));
  }

  contestWindow(id: string): Window {
    return contestWindow(this, id);
  }

  contestButtons(): Button[] {
    const [first] = this.contests;
    if (!first) return [];
    const open = (): void => this.flow.open(contestWindow(this, first.id));
    return [button('Contest', open, { icon: 'trophy', key: 'KeyC', isPrimary: first.open })];
  }

  /** From now on, a run of this setup is known to be the contest's, even offline. */
  enterContest(id: string, game: string, run: Pick<ScoreEntry, 'board' | 'seed'>): void {
    this.membership.update(({ contests }) => ({ contests: { ...contests, [setupKey(game, run)]: id } }));
  }

  private contestOf(game: string, entry: ScoreEntry): string | undefined {
    return this.membership.current.contests[setupKey(game, entry)];
  }

  private canRank({ game }: Machine, entry: ScoreEntry): boolean {
    const { board, name } = entry;
    const isOnKnownLevels = board.content === null || this.contestOf(game.id, entry) !== undefined;
    return (
      isOnKnownLevels &&
      !board.assisted &&
      name !== NAMELESS &&
      isRanked(entry, modeOf(game, board.mode).ranking)
    );
  }

  private hear(letter: Letter, fate: Fate): void {
    const { flow } = this;
    if (fate.kind === 'ranked' || fate.kind === 'late') {
      this.revision += 1;
      flow.machines.get(letter.game)?.scores.rename(letter.id, letter.name);
    }
    const isOnShow = flow.session?.entry?.id === letter.id;
    if (isOnShow && fate.kind === 'held' && flow.windows.at(-1)?.address === GAME_OVER_ADDRESS) {
      flow.open(nameTakenWindow(this, letter.name));
    } else if (!isOnShow && fate.kind !== 'waiting') {
      flow.notify(
        `An earlier run by ${letter.name}. ${wordsFor(fate)}`,
        fate.kind === 'ranked' ? 'plain' : 'warning',
      );
    }
    flow.host.changed();
  }
}

function setupKey(game: string, { board, seed }: Pick<ScoreEntry, 'board' | 'seed'>): string {
  return digest([game, board.mode, board.version, board.options, board.content, seed]);
}

function wordsFor(fate: Fate): string {
  switch (fate.kind) {
    case 'sending':
      return 'Sending to the shared board...';
    case 'ranked':
      return `${fate.board === 'contest' ? 'Contest' : 'Shared board'}: place ${fate.rank}, as ${fate.name}.`;
    case 'late':
      return 'The contest closed before your run arrived.';
    case 'held':
      return 'It waits for another name, or a recovery code.';
    case 'waiting':
      return `To be sent later: ${fate.reason}.`;
    default:
      return `Not on the shared board: ${fate.reason}.`;
  }
}
