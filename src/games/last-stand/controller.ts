import type { Controller } from '../../cartridge/cartridge.ts';
import type { Controls } from '../../cartridge/controls.ts';
import type { Hud } from '../../cartridge/hud.ts';
import { SEATS } from './actions.ts';
import { hudOf } from './hud.ts';
import { Pilot } from './pilot.ts';
import type { LastStandTypes } from './rules/game.ts';
import type { LastStandInput } from './rules/input.ts';
import type { LastStandState } from './rules/state.ts';

export class LastStandController implements Controller<LastStandTypes & { scene: undefined }> {
  readonly scene = undefined;
  private readonly pilots: Pilot[] = [];

  poll({ heroes }: LastStandState, controls: Controls): readonly LastStandInput[] {
    return heroes.map((hero, player) => {
      const pilot = this.pilots[player] ?? new Pilot(heroes.length === 1 ? SEATS : [player], player === 0);
      this.pilots[player] = pilot;
      return pilot.poll(hero, controls);
    });
  }

  hud(state: LastStandState): Hud {
    return hudOf(state);
  }
}
