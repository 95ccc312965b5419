import type { Notice } from './screen.ts';

const SHOWN_AT_ONCE = 3;
const REMEMBERED = 10;
const SHORTEST_SECONDS = 2.5;
const CHARACTERS_READ_PER_SECOND = 20;

/** Passing messages. Each stays for as long as it takes to read, and the rest wait their turn. */
export class Notices {
  /** The newest first, for a player who needs longer. */
  recent: readonly Notice[] = [];
  private waiting: (Notice & { secondsLeft: number })[] = [];
  private nextId = 1;

  get shown(): readonly Notice[] {
    return this.waiting.slice(0, SHOWN_AT_ONCE);
  }

  post(text: string, tone: Notice['tone']): void {
    const secondsLeft = SHORTEST_SECONDS + text.length / CHARACTERS_READ_PER_SECOND;
    const others = this.waiting.filter((notice) => notice.text !== text);
    const posted = { id: this.nextId++, text, tone, secondsLeft };
    this.waiting = [...others, posted];
    this.recent = [posted, ...this.recent.filter((notice) => notice.text !== text)].slice(0, REMEMBERED);
  }

  /** For when the player has moved on, and they are only in the way. */
  dismiss(): void {
    this.waiting = this.waiting.slice(SHOWN_AT_ONCE);
  }

  age(seconds: number): void {
    for (const notice of this.waiting.slice(0, SHOWN_AT_ONCE)) notice.secondsLeft -= seconds;
    this.waiting = this.waiting.filter((notice) => notice.secondsLeft > 0);
  }
}
