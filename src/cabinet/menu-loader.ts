import type { Flow } from './flow.ts';
import { toTitle } from './moves.ts';
import type { ScoreEntry } from './scores.ts';
import type { Session } from './session.ts';
import { messageWindow } from './windows/message.ts';

export type Menus = typeof import('./menus.ts');

/** Fetches the menus, and lets them be used without a wait from then on. */
export class MenuLoader {
  loaded: Menus | undefined;

  constructor(private readonly flow: Flow) {}

  async load(): Promise<Menus> {
    this.loaded ??= await import('./menus.ts');
    return this.loaded;
  }

  /** Acts at once if they have loaded; or else when they have, unless the player has moved on. */
  use(act: (menus: Menus) => void): void {
    const { flow, loaded } = this;
    const { place, windows } = flow;
    const actLater = async (): Promise<void> => {
      const menus = await this.load();
      if (flow.place === place && flow.windows === windows) act(menus);
    };
    if (loaded) act(loaded);
    else flow.attempt(actLater);
  }

  /** Ends a run. A plain word stands in for the Game Over window until that arrives, which may be never. */
  conclude(session: Session, entry: ScoreEntry): void {
    const { flow } = this;
    const { machine, state, scene } = session;
    const leave = (): void => toTitle(flow, machine);
    if (!this.loaded)
      flow.open(messageWindow(flow, 'Game Over', machine.cartridge.verdict(state, scene), leave));
    this.use((menus) => menus.conclude(flow, session, entry));
  }
}
