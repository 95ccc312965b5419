// Where the field fills the window, its readouts and keys go into the bars.
import type { JSX } from 'preact';
import type { KeyHint, PlayScreen } from '../../cabinet/screen.ts';
import type { Readout } from '../../cartridge/hud.ts';
import { secondsLeft } from '../../engine/time.ts';

type Reading = readonly [label: string, text: string];

function readingsOf(readout: Readout): Reading[] {
  if (readout.kind === 'stage') return [[readout.label, `${readout.at}/${readout.of}`]];
  if (readout.kind === 'countdown') return [[readout.shortLabel, `${secondsLeft(readout.ticksLeft)}s`]];
  return readout.kind === 'value' ? [[readout.label, readout.text]] : [];
}

export function BarReadouts({ screen: { readouts, best } }: { screen: PlayScreen }): JSX.Element {
  const readings = readouts.flatMap(readingsOf);
  if (best !== undefined) readings.push(['Best', best]);
  return (
    <ul class="readings">
      {readings.map(([label, text]) => (
        <li key={label}>
          <span class="caption">{label}</span> <strong>{text}</strong>
        </li>
      ))}
    </ul>
  );
}

/** Each key is lit until it has been used. */
export function BarHints({ hints }: { hints: readonly KeyHint[] }): JSX.Element {
  return (
    <ul class="hints">
      {hints.map(({ label, keys, isNew }) => (
        <li key={label} class={isNew ? 'new' : ''}>
          <kbd>{keys.join(' ')}</kbd> {label}
        </li>
      ))}
    </ul>
  );
}
