// What the game says to the player: on the field, and to a screen reader.
import type { Device } from '../../cartridge/controls.ts';
import { ticksIn } from '../../engine/time.ts';
import { counted } from '../../formats/words.ts';
import { middleOf } from './rules/board.ts';
import { waveOf } from './rules/endless/index.ts';
import { levelOf, titleOf } from './rules/levels.ts';
import type { Brick, BricksState } from './rules/state.ts';
import { bricksInRow } from './rules/wall.ts';

/** A prompt may lie over the field, so that to move on waits for a lull. Its button does not. */
const LULL_TICKS = ticksIn(3);

const KEY_PROMPTS = {
  launch: 'Press {launch} to launch',
  confirm: 'Press {skip} again to skip: the run will not be ranked',
  either: '{launch} to launch, {skip} to move on',
  moveOn: 'Press {skip} to move on, at no cost',
};
const TOUCH_PROMPTS: typeof KEY_PROMPTS = {
  launch: 'Tap to launch',
  confirm: 'Tap Skip again: the run will not be ranked',
  either: 'Tap to launch, or go to the next level',
  moveOn: 'You may go to the next level, at no cost',
};

/** How far down the field the hosts' prompts begin. */
export const PROMPT_DEPTH = 0.7;

/** The share of the field's width that the longest prompt to launch takes, in the middle. */
const PROMPT_BREADTH = 0.5;

function wouldPromptHideBricks({ wall, config }: BricksState): boolean {
  const isInTheMiddle = (brick: Brick): boolean =>
    Math.abs(middleOf(brick) - config.width / 2) < (config.width * PROMPT_BREADTH) / 2;
  for (let row = Math.floor(config.height * PROMPT_DEPTH); row < wall.depth; row++) {
    if (bricksInRow(wall, row).some(isInTheMiddle)) return true;
  }
  return false;
}

/** It never lies over bricks: the hosts show the key too, until it is first used. */
function asksToLaunch(state: BricksState): boolean {
  return state.balls.some((ball) => ball.grip !== null) && !wouldPromptHideBricks(state);
}

export function mayMoveOn({ canMoveOn, phase, ending }: BricksState): boolean {
  return canMoveOn && phase !== 'cleared' && !ending;
}

export function promptOf(state: BricksState, asksToSkip: boolean, device: Device): string | undefined {
  if (state.ending) return undefined;
  const prompts = device === 'touch' ? TOUCH_PROMPTS : KEY_PROMPTS;
  if (!mayMoveOn(state)) {
    if (asksToSkip) return prompts.confirm;
    return asksToLaunch(state) ? prompts.launch : undefined;
  }
  if (asksToLaunch(state)) return prompts.either;
  return state.quietTicks >= LULL_TICKS ? prompts.moveOn : undefined;
}

/** A set's level may have neither a name nor an author. */
function placeOf(state: BricksState): string {
  if (state.feed) return `Wave ${waveOf(state.feed)}`;
  const { name, author } = levelOf(state);
  return [titleOf(state), name, author && `by ${author}`].filter(Boolean).join(', ');
}

/** It leaves out what changes with every hit, which would talk over the game. */
export function narrationOf(state: BricksState): string {
  if (state.phase === 'cleared') return `${titleOf(state)} cleared.`;
  const sentences = [
    `${placeOf(state)}.`,
    `${counted(state.lives, 'life', 'lives')} left.`,
    !state.hasLaunched && levelOf(state).hint,
    mayMoveOn(state) && 'You may move on.',
  ];
  return sentences.filter(Boolean).join(' ');
}
