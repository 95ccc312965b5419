import type { JSX } from 'preact';
import type { EffectChip } from '../../cabinet/screen.ts';
import { accentStyle } from '../parts/accent.ts';

export function EffectStrip({ effects }: { effects: readonly EffectChip[] }): JSX.Element {
  return (
    <ul class="effects" aria-label="Power-ups">
      {effects.map(({ id, name, symbol, colour, secondsLeft, share, isEnding }) => (
        <li key={id} class={isEnding ? 'ending' : ''} style={{ ...accentStyle(colour), '--share': share }}>
          <span class="symbol" aria-hidden="true">
            {symbol}
          </span>
          <strong>{name}</strong> <span class="time">{secondsLeft}s</span>
          <span class="meter" />
        </li>
      ))}
    </ul>
  );
}
