/** Above this speed, all that moves would flicker. */
export const FASTEST_SMOOTH_SPEED = 2;
/** Six pictures a second can hold no more than three flashes. */
const PICTURE_SECONDS = 1 / 6;
/** Ten sixtieths add up to a hair less than a sixth. */
const ROUNDING_SECONDS = 1e-6;

/** Deals out time in strides, so that a run shown at speed is a row of still pictures. */
export class Shutter {
  private heldSeconds = 0;

  /** A crowd would flicker at any speed but its own. */
  constructor(private readonly isCrowded = false) {}

  /** Returns the seconds to go on by now, which are none between two pictures. */
  pass(seconds: number, speed: number): number {
    const due = this.heldSeconds + seconds;
    const isHeld =
      speed > (this.isCrowded ? 1 : FASTEST_SMOOTH_SPEED) && due + ROUNDING_SECONDS < PICTURE_SECONDS;
    this.heldSeconds = isHeld ? due : 0;
    return isHeld ? 0 : due;
  }
}
