/** How long a tile takes from the board to the goal that it has met, where it is heard to arrive. */
export const FLIGHT_SECONDS = 0.5;
