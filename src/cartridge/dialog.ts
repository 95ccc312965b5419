// Windows as data. The cabinet and the games describe them once; each host draws them in its own way.
import type { Colour } from '../draw/colour.ts';
import type { Figure, Picture } from './picture.ts';
import type { Stage } from './stage.ts';

export type Icon =
  | 'play'
  | 'pause'
  | 'restart'
  | 'back'
  | 'modes'
  | 'trophy'
  | 'help'
  | 'keys'
  | 'settings'
  | 'player'
  | 'sound'
  | 'muted'
  | 'quit'
  | 'bolt'
  | 'undo'
  | 'bulb'
  | 'receive'
  | 'share'
  | 'levels'
  | 'edit';

interface Labelled {
  /** Unique within its screen or dialog; focus follows it. */
  readonly id: string;
  readonly label: string;
}

export interface Button extends Labelled {
  readonly kind: 'button';
  /** Quiet text at its right end. */
  readonly detail?: string;
  /** For a screen reader, where the label is only a sign. */
  readonly description?: string;
  readonly icon?: Icon;
  /** A key that presses it from anywhere in its screen or dialog, as `Action.keys` names them. */
  readonly key?: string;
  /** The gamepad's button that presses it, which is shown in place of a key. */
  readonly padLabel?: string;
  readonly isPrimary?: boolean;
  readonly isDisabled?: boolean;
  /** For a button that stays in: whether it is. */
  readonly isOn?: boolean;
  press(): void;
}

export interface Toggle extends Labelled {
  readonly kind: 'toggle';
  readonly isOn: boolean;
  set(isOn: boolean): void;
}

export interface Slider extends Labelled {
  readonly kind: 'slider';
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly step: number;
  /** The value in words: "80%". */
  readonly text: string;
  set(value: number): void;
}

/** Radio buttons, as a list with a line about each, or as a row of tabs. Moving to one chooses it. */
export interface Choice extends Labelled {
  readonly kind: 'choice';
  readonly shape: 'list' | 'tabs';
  readonly options: readonly (Labelled & { readonly detail?: string })[];
  readonly chosen: string;
  choose(id: string): void;
  /** What Enter does. */
  submit?(): void;
}

export interface Field extends Labelled {
  readonly kind: 'field';
  readonly value: string;
  readonly placeholder: string;
  readonly maxLength: number;
  /** Without it, the text can only be read and copied. */
  set?(value: string): void;
  /** What Enter does. */
  submit(): void;
}

export type Control = Button | Toggle | Slider | Choice | Field;

export interface Text {
  readonly kind: 'text';
  readonly text: string;
  readonly tone?: 'muted' | 'heading' | 'good' | 'warning';
}

/** A result, in large figures. */
export interface Headline {
  readonly kind: 'headline';
  readonly caption: string;
  readonly value: string;
}

/** A picture key. */
export interface Legend {
  readonly kind: 'legend';
  readonly title: string;
  readonly entries: readonly { readonly figure: Figure; readonly name: string; readonly text: string }[];
}

export interface Table {
  readonly kind: 'table';
  readonly columns: readonly {
    readonly title: string;
    /** A `grows` column takes the spare width, and is the one cut short when there is none. */
    readonly align: 'left' | 'right' | 'grows';
    /** Left out where room is short. */
    readonly isOptional?: boolean;
  }[];
  readonly rows: readonly {
    readonly cells: readonly string[];
    readonly isMarked: boolean;
    /** Where the row can be pressed. */
    readonly button?: Button | undefined;
  }[];
}

/** A line of the Controls screen: an action, and a button for each of its keys. */
export interface KeyRow {
  readonly kind: 'keys';
  readonly label: string;
  readonly keys: readonly Button[];
}

export interface KeyCap {
  /** Empty for a gap. */
  readonly label: string;
  /** In keys. */
  readonly width: number;
  /** What it does, if anything. */
  readonly use?: string;
  /** Where the picture of the key can be pressed. */
  readonly button?: Button;
}

export interface Keyboard {
  readonly kind: 'keyboard';
  readonly rows: readonly (readonly KeyCap[])[];
}

export interface Still {
  readonly kind: 'picture';
  readonly gameId: string;
  readonly picture: Picture;
  readonly description: string;
}

export interface Preview {
  readonly kind: 'preview';
  readonly stage: Stage;
}

/** How many of something the player has. */
export interface Tally {
  readonly figure: Figure;
  readonly name: string;
  readonly count: number;
}

export interface Tallies {
  readonly kind: 'tallies';
  readonly label: string;
  readonly tallies: readonly Tally[];
  /** Who keeps the shop, and a few words from them. */
  readonly host?: { readonly figure: Figure; readonly text: string };
}

/** Something on offer, and what it costs. */
export interface Offer {
  readonly figure: Figure;
  readonly name: string;
  readonly text: string;
  readonly colour: Colour;
  /** How many the player has already. */
  readonly owned: number;
  readonly costs: readonly (Tally & { readonly isMet: boolean })[];
  /** A locked offer can still be pressed, so that the player can be told why not. */
  readonly isLocked: boolean;
  /** The whole card is this button, and its label is the card's last line. */
  readonly button: Button;
}

export interface Offers {
  readonly kind: 'offers';
  readonly offers: readonly Offer[];
}

/** A game that is there to be played, as a line of a list. */
export interface Challenge {
  readonly name: string;
  readonly colour: Colour;
  readonly note: string;
  /** Once it has been played. */
  readonly result: string | undefined;
  readonly play: Button;
  readonly extras: readonly Button[];
}

export interface Challenges {
  readonly kind: 'challenges';
  readonly challenges: readonly Challenge[];
}

/** A level, or a file of them, to choose. The whole card is its button, whose label is its name. */
export interface Thumbnail {
  /** Without one, it is still hidden. */
  readonly picture: Picture | undefined;
  /** Its number. */
  readonly tag?: string;
  readonly note: string;
  readonly isDone?: boolean;
  readonly button: Button;
}

export interface Thumbnails {
  readonly kind: 'thumbnails';
  readonly gameId: string;
  readonly thumbnails: readonly Thumbnail[];
}

export type Block =
  | Control
  | Text
  | Headline
  | Legend
  | Table
  | KeyRow
  | Keyboard
  | Still
  | Preview
  | Tallies
  | Offers
  | Challenges
  | Thumbnails;

export interface Dialog {
  readonly id: string;
  readonly title: string;
  /** A `menu` hangs from the File button, with no title or frame of its own. */
  readonly size: 'menu' | 'small' | 'large';
  /** Across the top of a large dialog, above both columns. */
  readonly header?: Choice;
  /** From top to bottom. */
  readonly blocks: readonly Block[];
  /** A narrower column to the left of the blocks, in a large dialog. */
  readonly aside?: readonly Block[];
  /** In a row along the bottom. */
  readonly buttons: readonly Button[];
  /** The control that starts with the focus; by default the first. */
  readonly focus?: string;
  /** What Esc does. */
  close(): void;
}
