import { TICKS_PER_SECOND } from '../../engine/time.ts';
import { contentId } from '../boards.ts';
import { button } from '../button.ts';
import type { Flow } from '../flow.ts';
import type { PlayScreen, Transport } from '../screen.ts';
import { commonPartsOf, withKeys } from '../screens/play.ts';
import { replayBindings } from './actions.ts';
import { deedsOf } from './deeds.ts';
import { replayMenu } from './menu.ts';
import type { Screening } from './screening.ts';

const SECONDS_PER_MINUTE = 60;
const ARROWS: Readonly<Record<string, string>> = { Up: '▲', Left: '◄', Down: '▼', Right: '►' };

/** A replay is shown as a run is, with a transport in place of the keys. */
export function watchScreen(flow: Flow, screening: Screening): PlayScreen {
  const { machine, recording, run, isPlaying } = screening;
  const { mode, replay } = recording.tape;
  const hud = screening.hud();
  const slots = hud.dashboard?.slots.map((slot) => {
    return { ...slot, button: button(slot.name, () => undefined, { isDisabled: true }) };
  });
  return {
    ...commonPartsOf(flow, machine, mode, run.state),
    heading: `${machine.runName(mode.id, contentId(replay.content))} Replay`,
    stage: screening,
    best: undefined,
    isUnranked: replay.assisted,
    readouts: hud.readouts,
    dashboard: hud.dashboard && slots && { ...hud.dashboard, slots },
    hints: [],
    prompt: undefined,
    narration: screening.lastLandmark?.label ?? '',
    buttons: [],
    transport: transportOf(flow, screening),
    file: button('Menu', () => flow.open(replayMenu(flow, screening))),
    pause: button(isPlaying ? 'Pause' : 'Play', () => screening.togglePlaying(), {
      id: 'Pause',
      icon: isPlaying ? 'pause' : 'play',
    }),
  };
}

function minutesOf(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / SECONDS_PER_MINUTE)}:${String(seconds % SECONDS_PER_MINUTE).padStart(2, '0')}`;
}

function transportOf(flow: Flow, screening: Screening): Transport {
  const { machine, recording, run, lastLandmark } = screening;
  const { ticks } = recording.tape.replay;
  const bindings = replayBindings(flow);
  const momentOf = machine.game.clock === 'ticks' ? minutesOf : String;
  return {
    isPlaying: screening.isPlaying,
    share: run.ticks / Math.max(1, ticks),
    position: `${momentOf(run.ticks)}/${momentOf(ticks)}`,
    seek: (share) => screening.seek(share * ticks),
    landmarks: recording.landmarks.map(({ label, ticks: at }) => ({ label, share: at / ticks })),
    lastLandmark: lastLandmark && `${lastLandmark.label}, at ${momentOf(lastLandmark.ticks)}`,
    keys: screening.keys.map((key) => withKeys(flow, machine, key)).map((label) => ARROWS[label] ?? label),
    speed: `${screening.speed}x`,
    stepBack: button('Step back', () => screening.stepOnce(-1), { key: bindings.firstKeyOf('step-back') }),
    stepOn: button('Step on', () => screening.stepOnce(1), { key: bindings.firstKeyOf('step-on') }),
    slower: button('Slower', () => screening.changeSpeed(-1), { key: bindings.firstKeyOf('slower') }),
    faster: button('Faster', () => screening.changeSpeed(1), { key: bindings.firstKeyOf('faster') }),
    deeds: deedsOf(flow, screening),
  };
}
