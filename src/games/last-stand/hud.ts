import type { ActionButton, Hud, Readout } from '../../cartridge/hud.ts';
import { counted } from '../../formats/words.ts';
import { seatAction } from '../../steering/steering.ts';
import { BOSSES } from './rules/boss-kinds.ts';
import { isUnderAttack } from './rules/phase.ts';
import { STAGES, stageAt } from './rules/stages.ts';
import type { Hero, LastStandState } from './rules/state.ts';

/** An extra life adds a heart to these. */
const USUAL_LIVES = 3;

function progressOf({ mode, level }: LastStandState): Readout {
  if (mode === 'classic') return { kind: 'value', label: 'Level', text: String(level) };
  return { kind: 'stage', label: 'Stage', name: stageAt(level).name, at: level, of: STAGES.length };
}

/** For two, the field shows each hero's own. */
function livesOf({ heroes }: LastStandState): Readout[] {
  const [hero] = heroes;
  if (!hero || heroes.length > 1) return [];
  return [{ kind: 'lives', left: hero.lives, most: Math.max(USUAL_LIVES, hero.lives) }];
}

/** For the pointer, which is the first player's. */
function bombButton(state: LastStandState, { player, bombs, lives }: Hero): ActionButton {
  return {
    action: seatAction('bomb', player),
    label: 'Bomb',
    isDisabled: bombs === 0 || lives === 0 || !isUnderAttack(state),
  };
}

/** It leaves out what changes with every hit, which would talk over the game. */
function narrationOf({ mode, level, phase, heroes }: LastStandState): string {
  const lives = heroes.map((hero) => `${counted(hero.lives, 'life', 'lives')} left.`).join(' ');
  if (mode === 'classic') return `Level ${level}. ${lives}`;
  const { name, boss } = stageAt(level);
  if (phase === 'cleared') return `Stage ${level} cleared.`;
  const isBossNear = phase === 'alarm' || phase === 'boss';
  return `${isBossNear ? `Boss: ${BOSSES[boss].name}` : `Stage ${level}, ${name}`}. ${lives}`;
}

export function hudOf(state: LastStandState): Hud {
  const bombers = state.mode === 'classic' ? [] : state.heroes.slice(0, 1);
  return {
    readouts: [progressOf(state), ...livesOf(state)],
    buttons: bombers.map((hero) => bombButton(state, hero)),
    touchButtons: bombers.map((hero) => ({
      ...bombButton(state, hero),
      sign: 'bomb',
      detail: `×${hero.bombs}`,
    })),
    narration: narrationOf(state),
  };
}
