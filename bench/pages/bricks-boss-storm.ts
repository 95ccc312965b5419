// Runs in the browser: the campaign's last boss in its last phase, against the most balls.
import { applyPowerUp } from '../../src/engine/power-ups.ts';
import { resolveSetup } from '../../src/engine/setup.ts';
import { cartridge } from '../../src/games/bricks/cartridge.ts';
import { BOSSES } from '../../src/games/bricks/rules/bosses/table.ts';
import { CAMPAIGN } from '../../src/games/bricks/rules/campaign/index.ts';
import { bricks } from '../../src/games/bricks/rules/game.ts';
import { POWER_UPS } from '../../src/games/bricks/rules/power-ups.ts';
import type { BricksState } from '../../src/games/bricks/rules/state.ts';
import { LAUNCH, SAFE_CONFIG } from './bricks-rally.ts';
import { countOf, rig } from './storm.ts';

const LAST_PHASE = 2;
/** Within the last phase, and more than one tick can take. */
const BOSS_HEALTH = 3;
const LIVES = 3;

/** Neither side falls, the boss's guard comes back, and its attacks are forgotten before they strike. */
function stoke(state: BricksState): void {
  const { boss } = state;
  if (!boss) throw new Error('The boss has gone');
  boss.phase = LAST_PHASE;
  boss.health = BOSS_HEALTH;
  boss.attacks = boss.attacks.filter(({ ticks }) => ticks > 1);
  if (!boss.parts.some(({ role }) => role === 'guard')) BOSSES[boss.id].muster({ state, boss, emit() {} });
  state.lives = LIVES;
  applyPowerUp(POWER_UPS, state, 'M');
}

rig(cartridge, {
  setup: resolveSetup(bricks, {
    mode: 'campaign',
    seed: 1,
    options: { stage: CAMPAIGN.length },
    content: { config: SAFE_CONFIG },
  }),
  stoke(state) {
    stoke(state);
    return LAUNCH;
  },
  tally: ({ balls, boss }, events) => ({
    balls: balls.length,
    parts: boss?.parts.length ?? 0,
    wounds: countOf(events, 'boss-hit'),
  }),
});
