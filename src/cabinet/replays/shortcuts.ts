import type { Command, Flow, Shortcuts } from '../flow.ts';
import { replayBindings } from './actions.ts';
import { deedsOf } from './deeds.ts';
import { replayMenu } from './menu.ts';
import type { Screening } from './screening.ts';

type Deed = (screening: Screening, flow: Flow) => void;

function pressing(buttonId: string): Deed {
  return (screening, flow) =>
    deedsOf(flow, screening)
      .find(({ id, isDisabled }) => id === buttonId && !isDisabled)
      ?.press();
}

/** By action. */
const DEEDS: Readonly<Record<string, Deed>> = {
  play: (screening) => screening.togglePlaying(),
  back: (screening) => screening.skip(-1),
  on: (screening) => screening.skip(1),
  slower: (screening) => screening.changeSpeed(-1),
  faster: (screening) => screening.changeSpeed(1),
  'step-back': (screening) => screening.stepOnce(-1),
  'step-on': (screening) => screening.stepOnce(1),
  'last-event': (screening) => screening.jumpToLandmark(-1),
  'next-event': (screening) => screening.jumpToLandmark(1),
  start: (screening) => screening.seek(0),
  end: (screening) => screening.seek(screening.recording.tape.replay.ticks),
  race: pressing('Race'),
  'take-over': pressing('Take Over'),
  share: pressing('Share'),
  menu: (screening, flow) => flow.open(replayMenu(flow, screening)),
};

export function replayShortcuts(flow: Flow, screening: Screening): Shortcuts {
  return { bindings: replayBindings(flow), perform: ({ id }) => DEEDS[id]?.(screening, flow) };
}

/** What a key does while a replay is on show with nothing over it. */
export function watchKey(flow: Flow, screening: Screening, key: string): Command | undefined {
  const { bindings, perform } = replayShortcuts(flow, screening);
  const action = key === 'Escape' ? bindings.actionNamed('menu') : bindings.actionOfKey(key);
  return action && { repeats: action.repeats === true, act: () => perform(action, []) };
}
