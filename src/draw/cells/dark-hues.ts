// 256 colours have greys, and six hues of one strength, and nothing else that is dark. Fitted by distance,
// a dim scenery is all grey; so what should keep its colour is drawn in these.

export const DARK = {
  red: 0x5f0000,
  olive: 0x5f5f00,
  green: 0x005f00,
  teal: 0x005f5f,
  navy: 0x00005f,
  purple: 0x5f005f,
  slate: 0x5f5f87,
};
