import type { KeyInput } from './events.ts';

/** The enhancements of the kitty keyboard protocol. */
const FLAG = { disambiguate: 1, phases: 2, layoutKeys: 4, allKeys: 8, text: 16 };
export const WANTED_KEYBOARD_FLAGS = Object.values(FLAG).reduce((all, flag) => all | flag);
const RELEASE_FLAGS = FLAG.phases | FLAG.allKeys;

/** What has been learnt about the player's keyboard from what it sends. */
export class Keyboard {
  private promisesReleases = false;
  private hasSentRelease = false;
  private readonly labels = new Map<string, string>();

  /**
   * A multiplexer may pass on the terminal's promise and then swallow the releases, which would leave
   * keys stuck down. So it takes both the promise and a release that really came.
   */
  get reportsReleases(): boolean {
    return this.promisesReleases && this.hasSentRelease;
  }

  /** The terminal's answer when asked which enhancements are on. */
  noteFlags(flags: number): void {
    this.promisesReleases = (flags & RELEASE_FLAGS) === RELEASE_FLAGS;
  }

  noteKey({ key, phase, label, isBare }: KeyInput): void {
    if (phase === 'release') this.hasSentRelease = true;
    // The protocol has gone, as when a multiplexer is attached from another terminal.
    if (isBare) this.hasSentRelease = false;
    if (label) this.labels.set(key, label);
  }

  labelOf(key: string): string | undefined {
    return this.labels.get(key);
  }
}
