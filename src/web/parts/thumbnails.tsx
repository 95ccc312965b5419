import type { JSX } from 'preact';
import type { Thumbnails } from '../../cartridge/dialog.ts';
import { PushButton } from './buttons.tsx';
import { Drawing } from './canvas.tsx';
import { IconGlyph } from './icon.tsx';

interface ThumbnailProps {
  readonly block: Thumbnails;
  readonly focus: string | undefined;
}

export function ThumbnailGrid({ block: { gameId, thumbnails }, focus }: ThumbnailProps): JSX.Element {
  return (
    <div class="thumbnails">
      {thumbnails.map(({ picture, tag, note, isDone, button }) => (
        <PushButton key={button.id} button={button} look="thumbnail" isFirst={button.id === focus}>
          <span class="frame">
            {picture ? (
              <Drawing
                class="still"
                gameId={gameId}
                subject={picture}
                draw={(art, surface) => art.drawPicture(surface, picture)}
              />
            ) : (
              <IconGlyph name="lock" />
            )}
          </span>
          {tag && <span class="tag">{tag}</span>} <strong>{button.label}</strong>{' '}
          <span class="note">{note}</span>
          {isDone && (
            <span class="done" role="img" aria-label="Cleared">
              <IconGlyph name="tick" />
            </span>
          )}
        </PushButton>
      ))}
    </div>
  );
}
