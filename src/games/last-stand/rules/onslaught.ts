// The course of a stage: its title, its waves, the alarm, the boss, and a rest.
import { applyPowerUp } from '../../../engine/power-ups.ts';
import { ticksIn } from '../../../engine/time.ts';
import { summonBoss } from './boss.ts';
import { drainCombo } from './combo.ts';
import type { Emit } from './events.ts';
import { EFFECTS, isStanding, startingPlace } from './hero.ts';
import { beginPhase, isUnderAttack } from './phase.ts';
import { addPoints } from './score.ts';
import { STAGES, stageAt } from './stages.ts';
import type { Hero, LastStandState, Phase } from './state.ts';
import { playScript } from './waves.ts';

const INTRO_TICKS = ticksIn(2.5);
const ALARM_TICKS = ticksIn(3);
const CLEARED_TICKS = ticksIn(3.5);
const RETURNING_LIVES = 2;
/** For each that is in hand when a stage is cleared. */
const LIFE_BONUS = 2000;
const BOMB_BONUS = 1000;

function bringBack(state: LastStandState, hero: Hero, emit: Emit): void {
  const { x, y } = startingPlace(hero.player, state.heroes.length);
  hero.x = x;
  hero.y = y;
  hero.lives = RETURNING_LIVES;
  applyPowerUp(EFFECTS, hero, 'safety');
  emit({ type: 'hero-return', x, y, player: hero.player });
}

function introduce(state: LastStandState, emit: Emit): void {
  if (state.phaseTicks === 1) {
    emit({ type: 'stage-start', stage: state.level });
    for (const hero of state.heroes) if (!isStanding(hero)) bringBack(state, hero, emit);
  }
  if (state.phaseTicks >= INTRO_TICKS) beginPhase(state, 'waves');
}

function sendWaves(state: LastStandState, emit: Emit): void {
  const isMoreToCome = playScript(state, emit);
  if (isMoreToCome || state.robots.length > 0) return;
  beginPhase(state, 'alarm');
  emit({ type: 'boss-alarm', kind: stageAt(state.level).boss });
}

function soundAlarm(state: LastStandState): void {
  if (state.phaseTicks < ALARM_TICKS) return;
  beginPhase(state, 'boss');
  summonBoss(state, stageAt(state.level).boss);
}

function awaitVictory(state: LastStandState, emit: Emit): void {
  if (state.boss) return;
  const bonus = state.heroes
    .filter(isStanding)
    .reduce((sum, { lives, bombs }) => sum + lives * LIFE_BONUS + bombs * BOMB_BONUS, 0);
  beginPhase(state, 'cleared');
  emit({ type: 'stage-clear', stage: state.level, points: addPoints(state, bonus) });
}

function moveOn(state: LastStandState, emit: Emit): void {
  if (state.phaseTicks < CLEARED_TICKS) return;
  if (state.level === STAGES.length) {
    state.outcome = 'won';
    emit({ type: 'won' });
  } else {
    state.level += 1;
    beginPhase(state, 'intro');
  }
}

const PHASES: Readonly<Record<Phase, (state: LastStandState, emit: Emit) => void>> = {
  intro: introduce,
  waves: sendWaves,
  alarm: soundAlarm,
  boss: awaitVictory,
  cleared: moveOn,
};

export function directOnslaught(state: LastStandState, emit: Emit): void {
  if (isUnderAttack(state)) drainCombo(state.combo, emit);
  PHASES[state.phase](state, emit);
}
