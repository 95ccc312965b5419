import type { Cabinet } from '../cabinet/cabinet.ts';
import { isRecord } from '../engine/expect.ts';
import { reasonOf } from '../engine/refusal.ts';

/** Addresses live in the fragment, so the page needs nothing of its server. */
const PREFIX = '#/';

function shownAddress(): string {
  return location.hash.startsWith(PREFIX) ? location.hash.slice(PREFIX.length) : '';
}

/** The addresses of the history entries that led to this one. */
function trail(): unknown[] {
  const state: unknown = history.state;
  return isRecord(state) && Array.isArray(state.trail) ? state.trail : [];
}

function depthOf(address: string): number {
  return address === '' ? 0 : address.split('/').length;
}

/** Keeps the address bar and the cabinet in step, so that Back leads up a level and never into a closed dialog. */
export class Router {
  /** While the cabinet follows the address bar, or the history follows the cabinet. */
  private travelling: 'cabinet' | 'history' | undefined;

  constructor(private readonly cabinet: Cabinet) {
    window.addEventListener('popstate', () => {
      if (this.travelling !== 'history') return this.follow();
      this.travelling = undefined;
      return this.record();
    });
  }

  /** Takes the cabinet to the address in the bar. Visits take turns, or a slow one would undo a later one. */
  async follow(): Promise<void> {
    if (this.travelling === 'cabinet') return;
    this.travelling = 'cabinet';
    let address: string;
    do {
      address = shownAddress();
      await this.cabinet.visit(address).catch((error) => this.cabinet.notify(reasonOf(error), 'warning'));
    } while (address !== shownAddress());
    this.travelling = undefined;
    this.record();
  }

  /** Takes the address bar to where the cabinet is. */
  record(): void {
    const { address } = this.cabinet;
    const shown = shownAddress();
    if (this.travelling || address === shown) return;
    const before = trail();
    const stepsBack = before.length - before.lastIndexOf(address);
    if (before.includes(address)) {
      this.travelling = 'history';
      history.go(-stepsBack);
      return;
    }
    // Each level gets an entry, or Back from a dialog over the pause would land in a running game.
    const parts = address.split('/');
    const shared = parts.slice(0, depthOf(shown)).join('/');
    if (shared !== shown) history.replaceState({ trail: before }, '', PREFIX + shared);
    for (let depth = depthOf(shared) + 1; depth <= depthOf(address); depth++) {
      history.pushState(
        { trail: [...trail(), shownAddress()] },
        '',
        PREFIX + parts.slice(0, depth).join('/'),
      );
    }
  }
}
