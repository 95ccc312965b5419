import type { JSX } from 'preact';
import type { LobbyCard, LobbyScreen } from '../../cabinet/screen.ts';
import emblem from '../emblem.svg';
import { accentStyle } from '../parts/accent.ts';
import { MuteButton, PreviewsButton, PushButton } from '../parts/buttons.tsx';
import { PreviewCanvas } from '../parts/canvas.tsx';
import { IconGlyph } from '../parts/icon.tsx';
import { Daily } from './daily.tsx';

export function Lobby({ screen }: { screen: LobbyScreen }): JSX.Element {
  const focus = screen.focus ?? screen.cards[0]?.listing.id;
  return (
    <main class="lobby">
      <header class="marquee">
        <img src={emblem} alt="" />
        <div>
          <h1>
            <span>Pentacade</span>
          </h1>
          <p>{screen.tagline}</p>
        </div>
      </header>
      <ul class="cards">
        {screen.cards.map((card) => (
          <Card key={card.listing.id} card={card} isFirst={card.listing.id === focus} />
        ))}
      </ul>
      <Daily strip={screen.daily} />
      <footer>
        <p class="key-help">
          <kbd>Arrows</kbd> Choose <kbd>Enter</kbd> Play
        </p>
        {screen.buttons.map((button) => (
          <PushButton key={button.id} button={button} look="chip" />
        ))}
        <PreviewsButton />
        <MuteButton />
      </footer>
    </main>
  );
}

function Card({ card, isFirst }: { card: LobbyCard; isFirst: boolean }): JSX.Element {
  const { listing, preview, best, open, resume } = card;
  return (
    <li class="card" style={accentStyle(listing.accent)}>
      {resume && (
        <PushButton button={resume} look="resume">
          <IconGlyph name="play" /> {resume.label} <span class="unseen">{listing.name},</span>{' '}
          <span class="detail">{resume.detail}</span>
        </PushButton>
      )}
      <div class="window">{preview && <PreviewCanvas stage={preview} />}</div>
      <div class="plate">
        <h2>{listing.name}</h2>
        <p class="blurb">{listing.blurb}</p>
        <p class="best">
          <span class="caption">Best</span> <strong>{best ?? '-'}</strong>
        </p>
        <PushButton button={open} look="enter" isFirst={isFirst} label={`Play ${listing.name}`} />
      </div>
    </li>
  );
}
