import type { JSX } from 'preact';
import type { PlayScreen } from '../../cabinet/screen.ts';
import { useArcade } from '../context.ts';
import { MuteButton, PushButton } from '../parts/buttons.tsx';
import { Logo } from '../parts/canvas.tsx';
import { IconGlyph } from '../parts/icon.tsx';
import { EffectStrip } from './effects.tsx';
import { PlayField } from './field.tsx';
import { BestPanel, HintPanel, Lives, ReadoutPanel } from './readouts.tsx';

export function Play({ screen }: { screen: PlayScreen }): JSX.Element {
  const { listing, stage, readouts, result } = screen;
  const aspect = useArcade().art.of(listing.id)?.aspect?.(stage.state);
  const lives = readouts.find((readout) => readout.kind === 'lives');
  const notes = readouts.filter((readout) => readout.kind === 'notes');
  const legend = notes.pop();
  const left = [
    ...readouts.filter(({ kind }) => kind === 'stage' || kind === 'value'),
    ...(legend ? [legend] : []),
  ];
  const right = [...readouts.filter(({ kind }) => kind === 'countdown' || kind === 'meter'), ...notes];
  const panel = (readout: PlayScreen['readouts'][number], index: number): JSX.Element => (
    <ReadoutPanel key={index} readout={readout} gameId={listing.id} />
  );

  return (
    <main class="play" onMouseDown={keepFocus}>
      <header class="bar">
        <PushButton button={screen.back} look="chip" />
        <PushButton button={screen.file} look="chip flat">
          {screen.file.label} <IconGlyph name="down" />
        </PushButton>
        <h1>{screen.heading}</h1>
        {screen.isUnranked && <span class="badge">Unranked</span>}
        <p class="result">
          <span>{result.label}: </span>
          {result.text}
        </p>
        {lives && <Lives readout={lives} />}
        <MuteButton />
        <PushButton button={screen.pause} look="chip square" label={screen.pause.label}>
          <IconGlyph name="pause" />
        </PushButton>
      </header>
      <PlayField screen={screen} aspect={aspect}>
        <div class="side left">
          <Logo listing={listing} />
          {left.map(panel)}
        </div>
        <div class="side right">
          <BestPanel best={screen.best} />
          {right.map(panel)}
          <HintPanel hints={screen.hints} />
        </div>
      </PlayField>
      <footer class="bar">
        {screen.buttons.map((button) => (
          <PushButton key={button.id} button={button} look="action" />
        ))}
        <EffectStrip effects={screen.effects} />
      </footer>
      <p class="unseen" aria-live="polite">
        {screen.narration}
      </p>
    </main>
  );
}

/** A click must leave the focus on the field, or Space would press that button again. */
function keepFocus(event: MouseEvent): void {
  event.preventDefault();
  document.querySelector<HTMLElement>('[data-field]')?.focus();
}
