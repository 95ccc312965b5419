import type { JSX } from 'preact';
import type { DailyStrip } from '../../cabinet/screen.ts';
import { accentStyle } from '../parts/accent.ts';
import { PushButton } from '../parts/buttons.tsx';
import { IconGlyph } from '../parts/icon.tsx';

export function Daily({ strip }: { strip: DailyStrip }): JSX.Element {
  const { games, progress, week, streak, renewal, open } = strip;
  return (
    <section class="daily" aria-label="Daily challenge">
      <IconGlyph name="star" />
      <div class="today">
        <p class="caption">
          Daily challenge <span>{renewal}</span>
        </p>
        <p class="progress">
          {progress}
          {games.map(({ listing, isDone }) => (
            <span key={listing.id} style={accentStyle(listing.accent)} data-done={isDone}>
              <IconGlyph name="star" />
            </span>
          ))}
        </p>
      </div>
      <p class="streak">{streak}</p>
      <ul class="week">
        {week.map(({ name, isDone }) => (
          <li key={name} data-done={isDone}>
            <span class="initial" aria-hidden="true">
              {name.charAt(0)}
            </span>
            <span class="day" role="img" aria-label={`${name}: ${isDone ? 'done' : 'not done'}`}>
              {isDone && <IconGlyph name="tick" />}
            </span>
          </li>
        ))}
      </ul>
      <PushButton button={{ ...open, isPrimary: true }} look="action" />
    </section>
  );
}
