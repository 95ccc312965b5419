export type ColourDepth = 'true' | '256' | '16' | 'none';

/** What a terminal can show. Art is drawn in full and fitted to it afterwards, so few drawings need ask. */
export interface Capabilities {
  readonly colours: ColourDepth;
  readonly isUnicode: boolean;
}

export const FULL_CAPABILITIES: Capabilities = { colours: 'true', isUnicode: true };
