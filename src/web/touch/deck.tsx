// A game's touch controls, drawn from what its cartridge declares.
import type { JSX } from 'preact';
import { useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import type { ThumbButton, TouchDeck } from '../../cabinet/screen.ts';
import { useArcade } from '../context.ts';
import { PushButton } from '../parts/buttons.tsx';
import { Fingers } from './fingers.ts';
import type { Report } from './grips.ts';
import { Sign } from './signs.tsx';
import type { Stick } from './stick.ts';
import { Thumbs } from './thumbs.ts';
import './styles/index.css';

export interface DeckProps {
  readonly deck: TouchDeck;
  readonly report: Report;
}

/** A phone that turns, or leaves full screen, moves everything from under the thumbs. */
function usePauseOnUpheaval(): void {
  const { cabinet } = useArcade();
  useLayoutEffect(() => {
    const pause = (): void => cabinet.pause();
    const upright = matchMedia('(orientation: portrait)');
    upright.addEventListener('change', pause);
    document.addEventListener('fullscreenchange', pause);
    return () => {
      upright.removeEventListener('change', pause);
      document.removeEventListener('fullscreenchange', pause);
    };
  }, [cabinet]);
}

export function Deck({ deck, report }: DeckProps): JSX.Element {
  const { isPaused } = useArcade().cabinet;
  const ref = useRef<HTMLDivElement>(null);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [thumbs] = useState(() => new Thumbs(deck, report, redraw));
  thumbs.deck = deck;
  usePauseOnUpheaval();
  useLayoutEffect(() => {
    const screen = ref.current?.closest('main');
    if (!screen || isPaused) return undefined;
    const fingers = new Fingers(screen, (target, landing) => thumbs.gripsAt(target, landing));
    return () => fingers.close();
  }, [thumbs, isPaused]);

  const { gesture, cue, prefersSideways } = deck.scheme;
  const round = deck.buttons.filter(({ sign }) => sign);
  const plain = deck.buttons.filter(({ sign }) => !sign);
  return (
    <div ref={ref} class="deck" data-used={thumbs.hasSteered} data-moving={thumbs.sticks.has('left')}>
      <div class="rest">
        <Sign name={gesture} />
        <p>{cue}</p>
        {prefersSideways && (
          <p class="turn">
            <Sign name="turn" /> Larger sideways
          </p>
        )}
      </div>
      <div class="plain">
        {plain.map((button) => (
          <PushButton key={button.id} button={button} look="action" />
        ))}
      </div>
      {round.map((button, place) => (
        <RoundButton key={button.id} button={button} place={place} isHeld={thumbs.held.has(button.id)} />
      ))}
      {[...thumbs.sticks].map(([side, stick]) => (
        <FloatingStick key={side} stick={stick} />
      ))}
    </div>
  );
}

interface RoundProps {
  readonly button: ThumbButton;
  /** From 0, which is under the thumb. */
  readonly place: number;
  readonly isHeld: boolean;
}

function RoundButton({ button, place, isHeld }: RoundProps): JSX.Element {
  return (
    <PushButton button={button} look={`round place-${place}${isHeld ? ' held' : ''}`}>
      {button.sign && <Sign name={button.sign} />}
      <span class="label">{button.label}</span>
      {button.detail && <strong>{button.detail}</strong>}
    </PushButton>
  );
}

function FloatingStick({ stick: { base, knob } }: { stick: Stick }): JSX.Element {
  return (
    <div class="stick" style={{ left: `${base.x}px`, top: `${base.y}px` }}>
      <span style={{ translate: `${knob.x}px ${knob.y}px` }} />
    </div>
  );
}
