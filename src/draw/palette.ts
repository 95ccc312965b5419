export const INK = 0x0d1020;
export const PANEL = 0x171b31;
export const LINE = 0x2a3052;
export const STEEL = 0x5a6494;
export const MUTED = 0x9aa3c7;
export const TEXT = 0xeef1ff;
export const WHITE = 0xffffff;

export const AMBER = 0xffc247;
export const CORAL = 0xff6b6b;
export const CYAN = 0x4cd7f6;
export const VIOLET = 0xb494ff;
export const GREEN = 0x5be39b;
export const ORANGE = 0xff9d42;
export const BLUE = 0x3d7bf5;
export const PINK = 0xff8ad1;
