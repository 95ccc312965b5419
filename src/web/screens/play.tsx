import type { JSX } from 'preact';
import type { PlayScreen } from '../../cabinet/screen.ts';
import { useArcade } from '../context.ts';
import { MuteButton, PushButton } from '../parts/buttons.tsx';
import { IconGlyph } from '../parts/icon.tsx';
import { BarHints, BarReadouts } from './bar-readouts.tsx';
import { DashboardPanels } from './dashboard.tsx';
import { EffectStrip } from './effects.tsx';
import { PlayField } from './field.tsx';
import { FullScreenButton } from './full-screen.tsx';
import { Lives, SidePanels } from './readouts.tsx';
import { KeysPressed, TransportBar } from './transport.tsx';

export function Play({ screen }: { screen: PlayScreen }): JSX.Element {
  const { listing, stage, transport, deck, device } = screen;
  const aspect = useArcade().art.of(listing.id)?.aspect?.(stage.state);
  const effects = <EffectStrip effects={screen.effects} gameId={listing.id} />;
  const looks = ['play', transport && 'watching', device === 'touch' && 'by-touch'];

  return (
    <main class={looks.filter(Boolean).join(' ')} data-gesture={deck?.scheme.gesture} onMouseDown={keepFocus}>
      <TopBar screen={screen} hasReadouts={aspect === undefined} />
      <PlayField screen={screen} aspect={aspect}>
        {aspect !== undefined && <SidePanels screen={screen} />}
        {screen.dashboard && <DashboardPanels dashboard={screen.dashboard} gameId={listing.id} />}
        {deck && effects}
      </PlayField>
      {/* By touch, the foot of the screen is the thumbs'. */}
      {!deck && (
        <footer class="bar">
          {screen.buttons.map((button) => (
            <PushButton key={button.id} button={button} look="action" />
          ))}
          {effects}
          {aspect === undefined && !transport && <BarHints hints={screen.hints} />}
          {transport && <KeysPressed transport={transport} />}
        </footer>
      )}
      {transport && <TransportBar transport={transport} pause={screen.pause} />}
      <p class="unseen" aria-live="polite">
        {screen.narration}
      </p>
    </main>
  );
}

function TopBar({ screen, hasReadouts }: { screen: PlayScreen; hasReadouts: boolean }): JSX.Element {
  const { readouts, result, lead } = screen;
  const lives = readouts.find((readout) => readout.kind === 'lives');
  return (
    <header class="bar">
      <PushButton button={screen.back} look="chip" label={screen.back.label} />
      <PushButton button={screen.file} look="chip flat">
        {screen.file.label} <IconGlyph name="down" />
      </PushButton>
      <div class="status">
        <h1>{screen.heading}</h1>
        {screen.isUnranked && <span class="badge">Unranked</span>}
        {lead && (
          <span class={`badge lead ${lead.label.toLowerCase()}`}>
            {lead.label} <strong>{lead.text}</strong>
          </span>
        )}
        {hasReadouts && <BarReadouts screen={screen} />}
      </div>
      <div class="standing">
        <p class="result">
          <span>{result.label}: </span>
          {result.text}
        </p>
        {lives && <Lives readout={lives} />}
      </div>
      <FullScreenButton />
      <MuteButton />
      <PushButton button={screen.pause} look="chip square" label={screen.pause.label}>
        <IconGlyph name={screen.pause.icon ?? 'pause'} />
      </PushButton>
    </header>
  );
}

/** A click must leave the focus on the field, or Space would press that button again. */
function keepFocus(event: MouseEvent): void {
  event.preventDefault();
  document.querySelector<HTMLElement>('[data-field]')?.focus();
}
