import type { JSX } from 'preact';
import type { Offer, Tallies } from '../../cartridge/dialog.ts';
import { useArcade } from '../context.ts';
import { accentStyle } from './accent.ts';
import { PushButton } from './buttons.tsx';
import { FigureDrawing } from './canvas.tsx';

interface TallyProps {
  readonly block: Omit<Tallies, 'kind'>;
  readonly gameId: string | undefined;
}

export function TallyList({ block: { label, tallies, host }, gameId }: TallyProps): JSX.Element {
  return (
    <section class="tallies">
      {host && (
        <div class="host">
          <FigureDrawing gameId={gameId} figure={host.figure} /> {host.text}
        </div>
      )}
      <span class="caption">{label}</span>
      {tallies.map(({ figure, name, count }) => (
        <p key={figure}>
          <FigureDrawing gameId={gameId} figure={figure} />
          <span>{name}</span> <strong>{count}</strong>
        </p>
      ))}
    </section>
  );
}

interface OfferProps {
  readonly offers: readonly Offer[];
  readonly gameId: string | undefined;
  readonly focus: string | undefined;
}

export function OfferCards({ offers, gameId, focus }: OfferProps): JSX.Element {
  const { cabinet } = useArcade();
  return (
    <div class="offers">
      {offers.map(({ figure, name, text, colour, owned, costs, isLocked, button }) => (
        <PushButton
          key={button.id}
          button={button}
          look={isLocked ? 'offer locked' : 'offer'}
          isFirst={button.id === focus}
        >
          {button.key && <kbd>{cabinet.keyLabel(button.key)}</kbd>}
          {owned > 0 && <span class="owned">Have {owned}</span>}
          <span class="case" style={accentStyle(colour)}>
            <FigureDrawing gameId={gameId} figure={figure} />
          </span>
          <strong>{name}</strong> <span class="about">{text}</span>
          {costs.map((cost) => (
            <span key={cost.figure} class={cost.isMet ? 'cost' : 'cost short'}>
              <FigureDrawing gameId={gameId} figure={cost.figure} /> {cost.count} {cost.name}
            </span>
          ))}
          <span class="deed">{button.label}</span>
        </PushButton>
      ))}
    </div>
  );
}
