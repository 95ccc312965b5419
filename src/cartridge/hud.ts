import type { Colour } from '../draw/colour.ts';
import type { Dialog, Icon, Tally } from './dialog.ts';
import type { Figure } from './picture.ts';
import type { TouchButton } from './touch.ts';

/** Something a player keeps an eye on. Each host gives each kind its place. */
export type Readout =
  | { readonly kind: 'lives'; readonly left: number; readonly most: number }
  | {
      readonly kind: 'stage';
      /** "Level" */
      readonly label: string;
      readonly name: string;
      /** From 1. */
      readonly at: number;
      readonly of: number;
    }
  | { readonly kind: 'value'; readonly label: string; readonly text: string }
  | {
      /** Shown only where there is room beside the field. */
      readonly kind: 'meter';
      readonly label: string;
      readonly text: string;
      /** From 0 to 1. */
      readonly share: number;
    }
  | {
      readonly kind: 'countdown';
      readonly label: string;
      /** One word, for a terminal's status bar. */
      readonly shortLabel: string;
      readonly ticksLeft: number;
      readonly ticksTotal: number;
    }
  | {
      /** Shown only where there is room beside the field. The last of them has a fixed place. */
      readonly kind: 'notes';
      readonly label: string;
      readonly notes: readonly { readonly figure: Figure; readonly name: string; readonly text?: string }[];
    };

/** How a running effect is shown beside its time. */
export interface EffectLook {
  readonly name: string;
  /** At most six letters, for a terminal's margin. */
  readonly shortName: string;
  /** One character. */
  readonly symbol: string;
  /** Where the host can, it shows this instead. */
  readonly figure?: Figure;
  readonly colour: Colour;
}

/** Pressing it is the same as pressing the action's key. */
export interface ActionButton {
  readonly action: string;
  readonly label: string;
  readonly detail?: string;
  readonly icon?: Icon;
  /** The one that the game is about: it is larger, and gold. */
  readonly isPrimary?: boolean;
  readonly isDisabled?: boolean;
  /** For a button that stays in: whether it is. */
  readonly isOn?: boolean;
}

/** Panels over a field that fills the browser's window. In a terminal, the game's view shows these facts. */
export interface Dashboard<Slot = Tally & Pick<ActionButton, 'action' | 'isOn'>> {
  /** At the top left. */
  readonly gauge: Tally & { readonly most: number };
  /** At the top, in the middle. */
  readonly headline: { readonly title: string; readonly detail: string };
  /** At the foot: what is only counted, and then what can be used. */
  readonly stock: readonly Tally[];
  readonly slots: readonly Slot[];
}

/** What a controller shows around the field. */
export interface Hud {
  readonly readouts: readonly Readout[];
  /** A line that asks for something now. `{launch}` stands for the key bound to that action. */
  readonly prompt?: string;
  /** Under the field. */
  readonly buttons?: readonly ActionButton[];
  /** What a touch screen has in their place. The first lies nearest the right thumb. */
  readonly touchButtons?: readonly TouchButton[];
  readonly dashboard?: Dashboard;
  /** The game's own window. It takes the keys; the controller is still polled, and may hold the clock. */
  readonly dialog?: Dialog;
  /** What a screen reader should say; it is read out when it changes. */
  readonly narration: string;
}
