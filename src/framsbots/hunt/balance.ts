/** The figures of today's pursuit that a level cannot set. Only this folder may read them: an old replay has others. */
export interface HuntBalance {
  /** How long an enemy's gaze takes to follow its walk, s. */
  gazeLag: number;
  /** A player already seen is kept in sight up to this many times the sight range. */
  sightHold: number;
  /** The ball of cover that a frozen body gives, as a share of the body's radius. */
  bodyCover: number;
  /** Between the player's footsteps, s. */
  footstepInterval: number;
  /** How long a thrown noise flies, s. */
  throwFlight: number;
  /** A hunter turns heedless if the player has run or thrown within this time, s. */
  provocation: number;
  /** How long an enemy stares toward a suspicion before it goes to look, s. */
  stareTime: number;
  /** How long it stands where it went to look, s. */
  lingerTime: number;
  /** A hunter runs until it is this near the last known place, m, ... */
  ghostRadius: number;
  /** ... and stands there this long, s, in the way of those who come after. */
  sniffTime: number;
  /** How far from the last known place it searches, m. */
  searchRadius: number;
  /** Any other place this near counts as reached, m. */
  arrivalRadius: number;
  /** It gives up on a place that it has come no nearer to for this long, s. */
  errandPatience: number;
  /** How far ahead a careful enemy looks for what is in its way, m, ... */
  lookAhead: number;
  /** ... and the gap that it likes to leave, m. */
  berth: number;
  /** It stands to let another pass that is ahead of it and nearer than this, m. */
  giveWayGap: number;
}

export const HUNT_BALANCE: Readonly<HuntBalance> = {
  gazeLag: 0.25,
  sightHold: 1.1,
  bodyCover: 0.9,
  footstepInterval: 0.5,
  throwFlight: 0.8,
  provocation: 10,
  stareTime: 1.5,
  lingerTime: 4,
  ghostRadius: 1,
  sniffTime: 3,
  searchRadius: 6,
  arrivalRadius: 2,
  errandPatience: 6,
  lookAhead: 7,
  berth: 1,
  giveWayGap: 3,
};
