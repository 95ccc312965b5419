import type { Block, Slider, Toggle } from '../../cartridge/dialog.ts';
import { button } from '../button.ts';
import { dataButtons } from '../data/entrances.ts';
import type { Flow, Window } from '../flow.ts';
import { FULL_PERCENT, SENSITIVITY_PERCENT, SLOWEST_PERCENT } from '../settings.ts';
import { accessibilityWindow, messagesWindow } from './accessibility.ts';

const PERCENT_STEP = 10;

type Percentage = 'musicVolume' | 'effectsVolume' | 'speed' | 'sensitivity';

export function settingsWindow(flow: Flow): Window {
  return {
    address: 'settings',
    describe: () => ({
      id: 'settings',
      title: 'Settings',
      size: 'small',
      blocks: settingsBlocks(flow),
      buttons: [
        button('Close', flow.close, { isPrimary: true }),
        button('Accessibility', () => flow.open(accessibilityWindow(flow))),
        button('Messages', () => flow.open(messagesWindow(flow))),
      ],
      close: flow.close,
    }),
  };
}

function settingsBlocks(flow: Flow): Block[] {
  const { settings, host } = flow;

  function slider(id: Percentage, label: string, min = 0, max = FULL_PERCENT): Slider {
    const value = settings.current[id];
    const set = (percent: number): void => settings.set({ [id]: percent });
    return { kind: 'slider', id, label, value, min, max, step: PERCENT_STEP, text: `${value}%`, set };
  }

  function toggle(id: 'muted' | 'bell' | 'latching', label: string): Toggle {
    return { kind: 'toggle', id, label, isOn: settings.current[id], set: (on) => settings.set({ [id]: on }) };
  }

  const sound =
    host.audio === 'speakers'
      ? [slider('musicVolume', 'Music'), slider('effectsVolume', 'Effects'), toggle('muted', 'Mute')]
      : [toggle('bell', 'Terminal bell')];
  const latching = host.reportsKeyReleases() ? [] : [toggle('latching', 'Keep moving after a tap')];
  const sensitivity = host.hasPads
    ? [slider('sensitivity', 'Sensitivity', SENSITIVITY_PERCENT.min, SENSITIVITY_PERCENT.max)]
    : [];
  const tone = settings.current.speed < FULL_PERCENT ? 'warning' : 'muted';
  return [
    ...sound,
    ...motionToggles(flow),
    ...latching,
    ...sensitivity,
    slider('speed', 'Game speed', SLOWEST_PERCENT),
    { kind: 'text', text: 'Runs below 100% speed are unranked.', tone },
    ...leagueButtons(flow),
    ...dataButtons(flow),
  ];
}

function motionToggles({ settings, reducedMotion, arePreviewsPlaying }: Flow): Toggle[] {
  return [
    {
      kind: 'toggle',
      id: 'reducedMotion',
      label: 'Reduced motion',
      isOn: reducedMotion,
      set: (isOn) => settings.set({ reducedMotion: isOn, previews: !isOn }),
    },
    {
      kind: 'toggle',
      id: 'previews',
      label: 'Moving previews',
      isOn: arePreviewsPlaying,
      set: (previews) => settings.set({ previews }),
    },
  ];
}

/** A page that a plain file host served has no leaderboard, and no way to choose one. */
function leagueButtons(flow: Flow): Block[] {
  if (!flow.league && flow.host.server?.isPresumed) return [];
  const open = async (): Promise<void> =>
    flow.open((await import('../league/settings.ts')).leagueWindow(flow));
  return [button('Leaderboard', () => flow.attempt(open), { icon: 'trophy' })];
}
