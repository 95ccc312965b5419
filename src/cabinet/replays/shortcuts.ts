import type { Command, Flow } from '../flow.ts';
import { deedsOf } from './deeds.ts';
import { replayMenu } from './menu.ts';
import type { Screening } from './screening.ts';

const REPEATING: Readonly<Record<string, (screening: Screening) => void>> = {
  ArrowLeft: (screening) => screening.skip(-1),
  ArrowRight: (screening) => screening.skip(1),
  Comma: (screening) => screening.stepOnce(-1),
  Period: (screening) => screening.stepOnce(1),
};

const SINGLE: Readonly<Record<string, (screening: Screening, flow: Flow) => void>> = {
  Space: (screening) => screening.togglePlaying(),
  KeyP: (screening) => screening.togglePlaying(),
  ArrowUp: (screening) => screening.changeSpeed(1),
  ArrowDown: (screening) => screening.changeSpeed(-1),
  BracketLeft: (screening) => screening.jumpToLandmark(-1),
  BracketRight: (screening) => screening.jumpToLandmark(1),
  Home: (screening) => screening.seek(0),
  End: (screening) => screening.seek(screening.recording.tape.replay.ticks),
  Escape: (screening, flow) => flow.open(replayMenu(flow, screening)),
  F10: (screening, flow) => flow.open(replayMenu(flow, screening)),
};

/** What a key does while a replay is on show with nothing over it. */
export function watchKey(flow: Flow, screening: Screening, key: string): Command | undefined {
  const control = REPEATING[key] ?? SINGLE[key];
  if (control) return { repeats: key in REPEATING, act: () => control(screening, flow) };
  const deed = deedsOf(flow, screening).find((button) => button.key === key && !button.isDisabled);
  return deed && { repeats: false, act: deed.press };
}
