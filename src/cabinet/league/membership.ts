import * as v from 'valibot';
import { digest } from '../../replay/digest.ts';
import { foldName } from '../../replay/player-name.ts';
import type { Vault } from '../vault.ts';
import { newKey } from './keys.ts';

const RECORD = v.looseObject({
  /** Absent until the player has been asked. */
  isSending: v.optional(v.boolean()),
  showsBots: v.optional(v.boolean(), true),
  /** One a name, so that people who share a computer can each take theirs away. The first of a name counts. */
  keys: v.optional(
    v.array(v.object({ name: v.string(), key: v.string(), isOwner: v.optional(v.boolean()) })),
    [],
  ),
  /** The ids of the contests played here, by a digest of their setup. */
  contests: v.optional(v.record(v.string(), v.string()), {}),
});

type Standing = v.InferOutput<typeof RECORD>;

/** What this computer keeps about one server. No other server ever sees these keys. */
export class Membership {
  current: Standing = v.parse(RECORD, {});
  readonly folder: string;

  constructor(
    private readonly vault: Vault,
    server: string,
  ) {
    this.folder = `leaderboards/${digest(server)}`;
  }

  async load(): Promise<void> {
    this.current = (await this.vault.readJson(`${this.folder}/membership.json`, RECORD)) ?? this.current;
  }

  /** The change is made twice: to this window's copy, and to whatever is stored by now. */
  update(change: (standing: Standing) => Partial<Standing>): void {
    const before = this.current;
    this.current = { ...before, ...change(before) };
    this.vault.updateJson(`${this.folder}/membership.json`, RECORD, (stored = before) => ({
      ...stored,
      ...change(stored),
    }));
  }

  /** Only a key that the server has taken for this name is worth carrying elsewhere. */
  owningKeyOf(player: string): string | undefined {
    return this.current.keys.find(({ name, isOwner }) => isOwner && foldName(name) === foldName(player))?.key;
  }

  confirm(name: string): void {
    const key = this.knownKeyOf(name);
    if (key && key !== this.owningKeyOf(name)) this.adopt(name, key);
  }

  private knownKeyOf(player: string): string | undefined {
    return this.current.keys.find(({ name }) => foldName(name) === foldName(player))?.key;
  }

  /** A new key is stored before it is used, or a crash could leave its name owned by nobody. */
  async keyOf(name: string): Promise<string> {
    await this.load();
    const key = newKey();
    if (!this.knownKeyOf(name)) this.update(({ keys }) => ({ keys: [...keys, { name, key }] }));
    await this.load();
    return this.knownKeyOf(name) ?? key;
  }

  /** An earlier key of the name is kept behind it. */
  adopt(name: string, key: string): void {
    this.update(({ keys }) => ({
      keys: [
        { name, key, isOwner: true },
        ...keys.filter((known) => known.name !== name || known.key !== key),
      ],
    }));
  }
}
