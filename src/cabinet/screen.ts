// What is on show, as data. A host draws this and calls back; it decides nothing about the flow.
import type { Listing } from '../cartridge/cartridge.ts';
import type { Device } from '../cartridge/controls.ts';
import type { Button, Dialog, Field, Tally } from '../cartridge/dialog.ts';
import type { Dashboard, EffectLook, Readout } from '../cartridge/hud.ts';
import type { Stage } from '../cartridge/stage.ts';
import type { TouchScheme, TouchSign } from '../cartridge/touch.ts';
import type { Point } from '../engine/geometry.ts';
import type { Sticks } from './control-panel.ts';
import type { EditScreen } from './editor/screen.ts';

export interface LobbyCard {
  readonly listing: Listing;
  /** Absent until the game has loaded. */
  readonly preview: Stage | undefined;
  readonly best: string | undefined;
  /** Leads to the game's title screen. */
  readonly open: Button;
  /** Where a run is saved; its detail says how far that run has come. */
  readonly resume: Button | undefined;
}

export interface DailyStanding {
  readonly games: readonly { readonly listing: Listing; readonly isDone: boolean }[];
  /** "2 of 5 done today" */
  readonly progress: string;
  /** The last seven days, ending with today. */
  readonly week: readonly { readonly name: string; readonly isDone: boolean }[];
  /** "4-day streak" */
  readonly streak: string;
  /** "New in 6 h 12 min" */
  readonly renewal: string;
}

/** The lobby's way into the daily challenge. */
export interface DailyStrip extends DailyStanding {
  readonly open: Button;
}

export interface LobbyScreen {
  readonly kind: 'lobby';
  readonly tagline: string;
  readonly cards: readonly LobbyCard[];
  readonly daily: DailyStrip;
  /** The card that starts with the focus: the game last visited. */
  readonly focus: string | undefined;
  readonly buttons: readonly Button[];
}

export interface TitleScreen {
  readonly kind: 'title';
  readonly listing: Listing;
  readonly tagline: string;
  readonly name: Field;
  /** The first is primary, and starts with the focus. */
  readonly menu: readonly Button[];
  readonly preview: Stage | undefined;
  /** The self-playing game's result so far: "Score: 740". */
  readonly previewResult: string;
  readonly back: Button;
}

export interface EffectChip extends EffectLook {
  readonly id: string;
  readonly secondsLeft: number;
  /** Of its full time, from 0 to 1. */
  readonly share: number;
  /** It blinks. */
  readonly isEnding: boolean;
}

export interface KeyHint {
  readonly label: string;
  /** As they are printed on the player's keyboard or gamepad. */
  readonly keys: readonly string[];
  /** Not yet used in this run. */
  readonly isNew: boolean;
}

/** How a run stands against its ghost. */
export interface Lead {
  readonly label: 'Ahead' | 'Behind' | 'Tied';
  readonly text: string;
}

/** The controls of a replay. */
export interface Transport {
  readonly isPlaying: boolean;
  /** How far it has played, from 0 to 1, as is every share here. */
  readonly share: number;
  /** "1:23/4:56", or in moves "12/80". */
  readonly position: string;
  readonly landmarks: readonly { readonly share: number; readonly label: string }[];
  readonly lastLandmark: string | undefined;
  /** What the player was pressing. */
  readonly keys: readonly string[];
  readonly speed: string;
  readonly stepBack: Button;
  readonly stepOn: Button;
  readonly slower: Button;
  readonly faster: Button;
  /** Race, take over and share. */
  readonly deeds: readonly Button[];
  seek(share: number): void;
}

export interface ThumbButton extends Button {
  readonly sign: TouchSign | undefined;
  /** Presses it, and returns the way to let go. */
  hold(): () => void;
}

/** The controls of a run that is played by touch. */
export interface TouchDeck {
  readonly scheme: TouchScheme;
  readonly buttons: readonly ThumbButton[];
  /** Each axis from -1 to 1. */
  tilt(side: keyof Sticks, tilt: Point): void;
  /** A finger has come and gone without moving. */
  tap(): void;
}

/** A run that is being played or watched. */
export interface PlayScreen {
  readonly kind: 'play';
  readonly listing: Listing;
  readonly device: Device;
  /** "Classic Game" */
  readonly heading: string;
  readonly stage: Stage;
  /** "Score" and "248", or "Time" and "24.7". */
  readonly result: { readonly label: string; readonly text: string };
  readonly best: string | undefined;
  readonly isUnranked: boolean;
  /** The heading says so too, where there is room for one. */
  readonly isDaily?: boolean;
  readonly lead?: Lead | undefined;
  /** In a replay. */
  readonly transport?: Transport;
  /** In place of the hints and the buttons. */
  readonly deck?: TouchDeck | undefined;
  readonly readouts: readonly Readout[];
  readonly effects: readonly EffectChip[];
  readonly hints: readonly KeyHint[];
  readonly prompt: string | undefined;
  readonly narration: string;
  /** The game's own, under the field. */
  readonly buttons: readonly Button[];
  readonly dashboard: Dashboard<Tally & { readonly button: Button }> | undefined;
  readonly back: Button;
  readonly file: Button;
  readonly pause: Button;
}

export type Screen = LobbyScreen | TitleScreen | PlayScreen | EditScreen;

/** A passing message. */
export interface Notice {
  readonly id: number;
  readonly text: string;
  readonly tone: 'plain' | 'warning';
}

export interface Display {
  /** For the tab or the terminal's window: "Brick Breaker :: Classic Game". */
  readonly title: string;
  readonly screen: Screen;
  /** The topmost dialog. While there is one, it takes all input. */
  readonly dialog: Dialog | undefined;
  /** The game whose figures and accent the dialog uses. */
  readonly listing: Listing | undefined;
  readonly notices: readonly Notice[];
}
