import type { JSX } from 'preact';
import type { EffectChip } from '../../cabinet/screen.ts';
import { accentStyle } from '../parts/accent.ts';
import { FigureDrawing } from '../parts/canvas.tsx';

export function EffectStrip({
  effects,
  gameId,
}: {
  effects: readonly EffectChip[];
  gameId: string;
}): JSX.Element {
  return (
    <ul class="effects" aria-label="Power-ups">
      {effects.map(({ id, name, symbol, figure, colour, secondsLeft, share, isEnding }) => (
        <li key={id} class={isEnding ? 'ending' : ''} style={{ ...accentStyle(colour), '--share': share }}>
          <span class={figure ? 'symbol pictured' : 'symbol'} aria-hidden="true">
            {figure ? <FigureDrawing gameId={gameId} figure={figure} /> : symbol}
          </span>
          <strong>{name}</strong> <span class="time">{secondsLeft}s</span>
          <span class="meter" />
        </li>
      ))}
    </ul>
  );
}
