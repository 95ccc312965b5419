import * as v from 'valibot';
import { foldName, NAME_TAKEN } from '../../replay/player-name.ts';
import { replayKeyOf } from '../scores.ts';
import type { Vault } from '../vault.ts';
import { type LeagueApi, Rejection, Unreachable } from './api.ts';
import type { Membership } from './membership.ts';

const RETRY_SECONDS = { first: 5, longest: 300 };
const MS_PER_SECOND = 1000;

const LETTER = v.object({
  game: v.string(),
  id: v.string(),
  name: v.string(),
  /** The one that it was played for. */
  contest: v.optional(v.string()),
  /** Its name is someone else's, so it waits for another name or a recovery code. */
  isHeld: v.optional(v.boolean(), false),
});

/** A score that is to be sent. Its replay is the one that the score keeps. */
export type Letter = v.InferOutput<typeof LETTER>;

export type Fate =
  | { readonly kind: 'sending' }
  | {
      readonly kind: 'ranked';
      readonly name: string;
      readonly rank: number;
      readonly board: 'shared' | 'contest';
    }
  /** It is on the ordinary boards, but missed its contest. */
  | { readonly kind: 'late' }
  | { readonly kind: 'waiting' | 'held' | 'refused'; readonly reason: string };

/** Runs on their way to a server. Each stays stored until it is answered, and sending one twice is harmless. */
export class Outbox {
  /** By score id, since the arcade was opened. */
  readonly fates = new Map<string, Fate>();
  /** The names under which runs are held. */
  heldNames: readonly string[] = [];
  private sending: Promise<void> = Promise.resolve();
  private retry: ReturnType<typeof setTimeout> | undefined;
  private retrySeconds = RETRY_SECONDS.first;

  constructor(
    private readonly vault: Vault,
    private readonly api: LeagueApi,
    private readonly membership: Membership,
    private readonly onFate: (letter: Letter, fate: Fate) => void,
  ) {}

  post(letter: Letter): Promise<void> {
    this.vault.writeJson(this.keyOf(letter), letter);
    this.fates.set(letter.id, { kind: 'sending' });
    return this.send();
  }

  /** Sends what was held under a name again, under the same one or another. */
  async release(heldName: string, name: string): Promise<void> {
    for (const letter of await this.letters()) {
      if (letter.isHeld && foldName(letter.name) === foldName(heldName))
        await this.post({ ...letter, name, isHeld: false });
    }
  }

  /** One round at a time. */
  send(): Promise<void> {
    this.sending = this.sending.catch(() => undefined).then(() => this.sendAll());
    return this.sending;
  }

  /** What is waiting stays stored. */
  close(): void {
    this.api.close();
    clearTimeout(this.retry);
  }

  private async letters(): Promise<Letter[]> {
    const keys = await this.vault.list(`${this.membership.folder}/outbox`);
    const letters = await Promise.all(keys.map((key) => this.vault.readJson(key, LETTER)));
    return letters.filter((letter) => letter !== undefined);
  }

  private async sendAll(): Promise<void> {
    clearTimeout(this.retry);
    if (!this.membership.current.isSending) return;
    const stored = await this.letters();
    this.heldNames = stored.filter(({ isHeld }) => isHeld).map(({ name }) => name);
    const letters = stored.filter(({ isHeld }) => !isHeld);
    for (const [index, letter] of letters.entries()) {
      try {
        this.note(letter, await this.deliver(letter));
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error;
        for (const waiting of letters.slice(index))
          this.note(waiting, { kind: 'waiting', reason: error.message });
        this.retryLater(error.retryAfterSeconds);
        return;
      }
    }
    this.retrySeconds = RETRY_SECONDS.first;
  }

  private async deliver(letter: Letter): Promise<Fate> {
    const replay = await this.vault.read(replayKeyOf(letter.game, letter.id));
    if (!replay) return { kind: 'refused', reason: 'its replay is gone' };
    try {
      const { name, contest } = letter;
      const { rank, contests } = await this.api.submit(replay, name, await this.membership.keyOf(name));
      this.membership.confirm(name);
      if (contest === undefined) return { kind: 'ranked', name, rank, board: 'shared' };
      const entered = contests.find(({ id }) => id === contest);
      return entered ? { kind: 'ranked', name, rank: entered.rank, board: 'contest' } : { kind: 'late' };
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      if (error.message !== NAME_TAKEN && (await this.isTooLateFor(letter.contest))) {
        return { kind: 'refused', reason: 'the contest closed before your run arrived' };
      }
      return { kind: error.message === NAME_TAKEN ? 'held' : 'refused', reason: error.message };
    }
  }

  private async isTooLateFor(contest: string | undefined): Promise<boolean> {
    const known = contest === undefined ? undefined : await this.api.contest(contest).catch(() => undefined);
    return known?.open === false;
  }

  private note(letter: Letter, fate: Fate): void {
    if (fate.kind === 'held') this.vault.writeJson(this.keyOf(letter), { ...letter, isHeld: true });
    else if (fate.kind !== 'waiting') this.vault.remove(this.keyOf(letter));
    if (fate.kind === 'held') this.heldNames = [...this.heldNames, letter.name];
    this.fates.set(letter.id, fate);
    this.onFate(letter, fate);
  }

  private retryLater(leastSeconds: number): void {
    if (this.api.isClosed) return;
    const seconds = Math.min(RETRY_SECONDS.longest, Math.max(leastSeconds, this.retrySeconds));
    this.retrySeconds = seconds * 2;
    this.retry = setTimeout(() => this.send(), seconds * MS_PER_SECOND);
  }

  private keyOf({ id }: Letter): string {
    return `${this.membership.folder}/outbox/${id}.json`;
  }
}
