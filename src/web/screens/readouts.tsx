import type { JSX } from 'preact';
import type { KeyHint, PlayScreen } from '../../cabinet/screen.ts';
import type { Readout } from '../../cartridge/hud.ts';
import { secondsLeft, ticksIn } from '../../engine/time.ts';
import { Backdrop, FigureDrawing, Logo } from '../parts/canvas.tsx';
import { IconGlyph } from '../parts/icon.tsx';

type Of<Kind extends Readout['kind']> = { readout: Extract<Readout, { kind: Kind }> };

/** More lives or stages than these are given as a number. */
const MOST_HEARTS = 6;
const MOST_STAGE_MARKS = 5;
const URGENT_TICKS = ticksIn(5);

function countTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}

export function Lives({ readout: { left, most } }: Of<'lives'>): JSX.Element {
  const isCounted = most > MOST_HEARTS;
  return (
    <p class="lives" role="img" aria-label={`Lives: ${left}`}>
      {countTo(isCounted ? 1 : most).map((life) => (
        <span key={life} class={life <= left ? 'kept' : 'lost'}>
          <IconGlyph name="heart" />
        </span>
      ))}
      {isCounted && left}
    </p>
  );
}

/** On each side of a field that does not fill the window. */
export function SidePanels({
  screen: { readouts, listing, best, hints, transport },
}: {
  screen: PlayScreen;
}): JSX.Element {
  const notes = readouts.filter(({ kind }) => kind === 'notes');
  const left = [...readouts.filter(({ kind }) => kind === 'stage' || kind === 'value'), ...notes.slice(-1)];
  const right = [
    ...notes.slice(0, -1),
    ...readouts.filter(({ kind }) => kind === 'countdown' || kind === 'meter'),
  ];
  const panel = (readout: Readout, index: number): JSX.Element => (
    <ReadoutPanel key={index} readout={readout} gameId={listing.id} />
  );
  return (
    <>
      <Backdrop gameId={listing.id} />
      <div class="side left">
        <Logo listing={listing} />
        {left.map(panel)}
      </div>
      <div class="side right">
        {!transport && <BestPanel best={best} />}
        {right.map(panel)}
        {hints.length > 0 && <HintPanel hints={hints} />}
      </div>
    </>
  );
}

function ReadoutPanel({ readout, gameId }: { readout: Readout; gameId: string }): JSX.Element | null {
  switch (readout.kind) {
    case 'stage':
      return <StagePanel readout={readout} />;
    case 'countdown':
      return <CountdownPanel readout={readout} />;
    case 'notes':
      return <NotesPanel readout={readout} gameId={gameId} />;
    case 'value':
      return (
        <p class="panel">
          <span class="caption">{readout.label}</span> <strong class="reading">{readout.text}</strong>
        </p>
      );
    case 'meter':
      return (
        <p class="panel" style={{ '--share': readout.share }}>
          <span class="caption">{readout.label}</span> <strong class="reading">{readout.text}</strong>
          <span class="meter" />
        </p>
      );
    case 'lives':
      return null;
  }
}

function StagePanel({ readout: { label, name, at, of } }: Of<'stage'>): JSX.Element {
  return (
    <div class="panel">
      <span class="caption">{`${label} ${at} of ${of}`}</span> <strong class="reading">{name}</strong>
      {of <= MOST_STAGE_MARKS && (
        <div class="stages" aria-hidden="true">
          {countTo(of).map((stage) => (
            <span key={stage} class={stage === at ? 'mark current' : 'mark'}>
              {stage < at ? <IconGlyph name="tick" /> : stage}
            </span>
          ))}
        </div>
      )}
    </div>
  );
}

function CountdownPanel({ readout: { label, ticksLeft, ticksTotal } }: Of<'countdown'>): JSX.Element {
  const share = (ticksLeft / ticksTotal).toFixed(2);
  return (
    <div class={ticksLeft <= URGENT_TICKS ? 'panel urgent' : 'panel'}>
      <span class="caption">{label}</span>
      <div class="dial">
        <svg viewBox="-40 -40 80 80" aria-hidden="true">
          <circle r="36" />
          <circle r="36" pathLength={1} stroke-dasharray={`${share} 1`} transform="rotate(-90)" />
        </svg>
        <strong>{secondsLeft(ticksLeft)}s</strong>
      </div>
    </div>
  );
}

function NotesPanel({ readout, gameId }: Of<'notes'> & { gameId: string }): JSX.Element {
  return (
    <div class="panel notes">
      <span class="caption">{readout.label}</span>
      <ul>
        {readout.notes.map(({ figure, name, text }) => (
          <li key={figure}>
            <FigureDrawing gameId={gameId} figure={figure} />
            {text ? <strong>{name}</strong> : name}
            {text && <small>{text}</small>}
          </li>
        ))}
      </ul>
    </div>
  );
}

function BestPanel({ best }: { best: string | undefined }): JSX.Element {
  return (
    <p class="panel best">
      <span class="caption">Best</span> <IconGlyph name="trophy" /> <strong>{best ?? '-'}</strong>
    </p>
  );
}

/** Each key is lit until it has been used. */
function HintPanel({ hints }: { hints: readonly KeyHint[] }): JSX.Element {
  return (
    <div class="panel hints">
      <span class="caption">Controls</span>
      <ul>
        {hints.map(({ label, keys, isNew }) => (
          <li key={label} class={isNew ? 'new' : ''}>
            <span>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </span>
            {label}
          </li>
        ))}
      </ul>
    </div>
  );
}
