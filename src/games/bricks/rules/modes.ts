import { CAMPAIGN } from './campaign/index.ts';
import { DEFAULT_CONFIG } from './config.ts';
import { type Content, classicLevelsOf } from './content.ts';
import type { Level } from './levels.ts';
import { SET_SPEED, SET_TOP_ROW } from './set.ts';
import type { ModeId } from './state.ts';

/** How a run proceeds. What differs from level to level is in the levels. */
interface ModeRow {
  levelsOf(content: Content): readonly Level[];
  /** Whether the last level is the UFO's. */
  readonly endsWithUfo?: boolean;
  /** Whether a feed lays a new row at each descent, so that the one level is never cleared. */
  readonly isFed?: boolean;
  /** Whether lightning helps a level that has stalled. */
  readonly hasLightning?: boolean;
  /** Whether balls that have long been away, to no effect, are brought back to the paddle. */
  readonly recallsBalls?: boolean;
  /** Whether unbreakable bricks crumble at the paddle's row, and do not overrun it. */
  readonly wallsCrumble?: boolean;
  /** Whether an overrun costs only a life, and the bricks go back up. */
  readonly survivesOverrun?: boolean;
  /** Whether a cleared level gives back a lost life, and a beaten boss all of them. */
  readonly restoresLives?: boolean;
  /** The share of a level from which a skip costs nothing. */
  readonly moveOnShare?: number;
}

/** A config's `drop_interval` stretches the designed descents as it does Classic's. */
export function descentStretch({ config }: Pick<Content, 'config'>): number {
  return config.drop_interval / DEFAULT_CONFIG.drop_interval;
}

function campaignLevelsOf(content: Content): Level[] {
  const stretch = descentStretch(content);
  return CAMPAIGN.map((level: Level) =>
    level.descentSeconds ? { ...level, descentSeconds: level.descentSeconds * stretch } : level,
  );
}

function setLevelsOf({ set }: Content): Level[] {
  return set?.levels.map((level) => ({ ...level, top: SET_TOP_ROW, speed: SET_SPEED })) ?? [];
}

const ENDLESS: Level = { name: 'Endless', hint: 'The rows keep coming. Hold them back.', layout: [] };

export const MODES: Readonly<Record<ModeId, ModeRow>> = {
  classic: { levelsOf: classicLevelsOf, endsWithUfo: true },
  campaign: {
    levelsOf: campaignLevelsOf,
    hasLightning: true,
    recallsBalls: true,
    wallsCrumble: true,
    survivesOverrun: true,
    restoresLives: true,
  },
  set: { levelsOf: setLevelsOf, recallsBalls: true, moveOnShare: 0.8 },
  endless: {
    levelsOf: () => [ENDLESS],
    isFed: true,
    hasLightning: true,
    recallsBalls: true,
    wallsCrumble: true,
  },
};
