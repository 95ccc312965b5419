import type { JSX } from 'preact';
import type { TitleScreen } from '../../cabinet/screen.ts';
import { useArcade } from '../context.ts';
import { MuteButton, PreviewsButton, PushButton } from '../parts/buttons.tsx';
import { Backdrop, Logo, PreviewCanvas } from '../parts/canvas.tsx';
import { TextField } from '../parts/inputs.tsx';

/** The shape of the preview of a game that fills any window. */
const WIDE = 16 / 9;

export function Title({ screen }: { screen: TitleScreen }): JSX.Element {
  const { listing, menu, preview } = screen;
  const { id } = listing;
  const art = useArcade().art.of(id);
  const aspect = preview && art?.aspect?.(preview.state);
  return (
    <main class="title">
      <Backdrop gameId={id} />
      <nav>
        <PushButton button={screen.back} look="chip" />
        <MuteButton />
      </nav>
      <div class="front">
        <h1>
          <Logo listing={listing} />
        </h1>
        <p class="tagline">{screen.tagline}</p>
        <TextField control={screen.name} />
        <div class="menu">
          {menu.map((button, index) => (
            <PushButton key={button.id} button={button} look="item" isFirst={index === 0} />
          ))}
        </div>
      </div>
      <div class="showcase">
        <div class="window" style={{ '--aspect': aspect ?? WIDE }}>
          {preview && <PreviewCanvas stage={preview} />}
        </div>
        <p class="autoplay">
          <PreviewsButton /> Auto-play <strong>{screen.previewResult}</strong>
        </p>
      </div>
      <p class="maker" aria-hidden="true">
        Pentacade
      </p>
    </main>
  );
}
