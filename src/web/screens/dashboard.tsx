import type { JSX } from 'preact';
import type { PlayScreen } from '../../cabinet/screen.ts';
import type { Tally } from '../../cartridge/dialog.ts';
import { useArcade } from '../context.ts';
import { PushButton } from '../parts/buttons.tsx';
import { FigureDrawing } from '../parts/canvas.tsx';
import { TallyList } from '../parts/offers.tsx';

/** At this share and below, the gauge warns. */
const LOW_SHARE = 0.3;

interface DashboardProps {
  readonly dashboard: NonNullable<PlayScreen['dashboard']>;
  readonly gameId: string;
}

export function DashboardPanels({ dashboard, gameId }: DashboardProps): JSX.Element {
  const { cabinet } = useArcade();
  const { gauge, headline, stock, slots } = dashboard;
  return (
    <div class="dashboard">
      <Gauge gauge={gauge} gameId={gameId} />
      <p class="billing">
        <strong>{headline.title}</strong> <span>{headline.detail}</span>
      </p>
      {/* A click on the tray is not meant for the field under it. */}
      <div class="tray" onPointerDown={keepFromField}>
        <TallyList block={{ label: 'Stock', tallies: stock }} gameId={gameId} />
        {slots.map(({ figure, name, count, button }) => (
          <PushButton
            key={button.id}
            button={button}
            look={count > 0 ? 'slot' : 'slot empty'}
            label={`${name}: ${count}`}
          >
            {button.key && <kbd>{cabinet.keyLabel(button.key)}</kbd>}
            <FigureDrawing gameId={gameId} figure={figure} />
            <strong>×{count}</strong>
          </PushButton>
        ))}
      </div>
    </div>
  );
}

function keepFromField(event: PointerEvent): void {
  if (event.pointerType === 'mouse') event.stopPropagation();
}

function Gauge({ gauge, gameId }: { gauge: Tally & { readonly most: number }; gameId: string }): JSX.Element {
  const share = gauge.count / gauge.most;
  return (
    <p class={share <= LOW_SHARE ? 'gauge low' : 'gauge'} style={{ '--share': share }}>
      <FigureDrawing gameId={gameId} figure={gauge.figure} />
      <span>{gauge.name}</span> <strong>{`${gauge.count} / ${gauge.most}`}</strong>
      <span class="cells" />
    </p>
  );
}
