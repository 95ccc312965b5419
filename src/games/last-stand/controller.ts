import type { Controller } from '../../cartridge/cartridge.ts';
import type { Controls } from '../../cartridge/controls.ts';
import type { Hud } from '../../cartridge/hud.ts';
import { SEATS } from './actions.ts';
import { Helm } from './helm.ts';
import { hudOf } from './hud.ts';
import type { LastStandTypes } from './rules/game.ts';
import type { LastStandInput } from './rules/input.ts';
import type { LastStandState } from './rules/state.ts';

export class LastStandController implements Controller<LastStandTypes & { scene: undefined }> {
  readonly scene = undefined;
  private readonly helms: Helm[] = [];

  poll({ heroes }: LastStandState, controls: Controls): readonly LastStandInput[] {
    return heroes.map((hero, player) => {
      const helm = this.helms[player] ?? new Helm(heroes.length === 1 ? SEATS : [player], player === 0);
      this.helms[player] = helm;
      return helm.poll(hero, controls);
    });
  }

  hud(state: LastStandState): Hud {
    return hudOf(state);
  }
}
