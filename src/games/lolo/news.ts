import { counted } from '../../formats/words.ts';
import type { LoloEvent } from './rules/events.ts';
import { type LoloState, movesLeft } from './rules/state.ts';
import { tileName, whyNotJoined } from './words.ts';

function sentenceOf(state: LoloState, event: LoloEvent, names: readonly string[]): string {
  switch (event.type) {
    case 'join':
      return `${names[event.player]} joined ${event.group.length} into ${tileName(state, event.made)} for ${counted(event.points, 'point')}.`;
    case 'lightning':
      return `${names[event.player]} struck ${tileName(state, event.tile)} with lightning.`;
    case 'explosion':
      return 'It explodes!';
    case 'objective-cleared':
      return 'Goal cleared!';
    case 'lightning-gained':
      return 'Lightning gained.';
    case 'stuck':
      return 'No joins are left.';
    case 'invalid':
      return event.reason === 'small-group' ? whyNotJoined(state, event.group.length) : '';
    default:
      return '';
  }
}

/** What a screen reader is told of how the game stands. */
export function standingOf(state: LoloState, names: readonly string[]): string {
  const { players, objectives, turn } = state;
  const scores = players.map(
    ({ score }, index) => `${players.length > 1 ? names[index] : 'Score'} ${score}.`,
  );
  const goals = objectives.filter(({ isCleared }) => !isCleared).map(({ tile }) => tileName(state, tile));
  const left = movesLeft(state);
  return [
    ...scores,
    ...(goals.length > 0 ? [`Goals: ${goals.join(', ')}.`] : []),
    ...(left === null ? [] : [`${counted(left, 'move')} left.`]),
    ...(players.length > 1 ? [`${names[turn]} to move.`] : []),
  ].join(' ');
}

/** What a screen reader is told of a move. */
export function newsOf(state: LoloState, events: readonly LoloEvent[], names: readonly string[]): string {
  const sentences = events.map((event) => sentenceOf(state, event, names));
  return [...sentences.filter((sentence) => sentence !== ''), standingOf(state, names)].join(' ');
}
