/**
 * Numbers that cards keep for the Horde itself. `daylight` is 0 until it is `DAY` or `NIGHT`, `monarch` is 0 until
 * somebody is, and `blessing` is 1 once it has the city's.
 */
export const TRACKS = ['energy', 'experience', 'speed', 'blessing', 'monarch', 'daylight'] as const;
export type Track = (typeof TRACKS)[number];

export const [DAY, NIGHT] = [1, 2];
export const [PLAYERS_REIGN, HORDE_REIGNS] = [1, 2];
export const MAX_SPEED = 4;

/** What is counted of the Horde's turn so far, among its own cards and permanents. */
export type Doing =
  | 'drawn'
  | 'discarded'
  | 'entered'
  | 'created'
  | 'sacrificed'
  | 'left'
  | 'unburied'
  | 'died'
  | 'buried'
  | 'attacked'
  | 'exile-played';
