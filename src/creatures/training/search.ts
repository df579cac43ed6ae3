import type { Creature } from '../species.js';
import { evolve } from './evolve.js';
import { Examiner, type Graduate } from './examiner.js';
import { type Anatomy, creatureWith } from './gait.js';
import { Lineage, type LineageOptions } from './lineage.js';
import type { Session } from './session.js';
import { bendCandidates } from './sites.js';

/**
 * Ever longer searches, which together are as long as one of effort 1. Most bodies pass in the first, so it takes up
 * most of the progress bar. A body that needs more is less likely ever to be quick, and is given more time for a goal.
 */
const ATTEMPTS = [
  { effort: 0.12, leniency: 2, done: 0.6 },
  { effort: 0.28, leniency: 3, done: 0.85 },
  { effort: 0.6, leniency: 5, done: 1 },
];
/** Tuning an inherited gait comes before them. */
const TUNING = { effort: 0.05, done: 0.2 };
/** The share of a search of set length that goes to tuning an inherited gait. */
const TUNING_SHARE = 0.3;

export interface Found {
  /** Only if one passed along the way. */
  graduate?: Graduate;
  finalists: Creature[];
}

const canSteer = ({ sites }: Anatomy): boolean => bendCandidates(sites).length > 0;

/** `heir` is a lineage to found on an inherited gait. */
export async function searchForSetLength(
  session: Session,
  anatomy: Anatomy,
  effort: number,
  heir?: LineageOptions,
): Promise<Found> {
  if (!canSteer(anatomy)) return { finalists: [] };
  if (!heir) return evolve(session, anatomy, { effort, span: [0, 1] });
  const veteran = new Lineage(session, heir);
  const tuning = { effort: TUNING_SHARE * effort, veteran, tuneOnly: true };
  const tuned = await evolve(session, anatomy, { ...tuning, span: [0, TUNING_SHARE] });
  const fresh = await evolve(session, anatomy, { effort: effort - tuning.effort, veteran, span: [TUNING_SHARE, 1] });
  return { finalists: [...tuned.finalists.slice(-2), ...fresh.finalists] };
}

/** Tries the cheapest things first: the brains `atHand`, then the inherited gait, then searches from nothing. */
export async function searchUntilGood(
  session: Session,
  anatomy: Anatomy,
  atHand: Creature[],
  heir?: LineageOptions,
): Promise<Found> {
  const examiner = new Examiner(session);
  examiner.leniency = ATTEMPTS[0].leniency;
  for (const creature of heir ? [...atHand, creatureWith(anatomy, heir.start)] : atHand) await examiner.check(creature);
  if (!canSteer(anatomy)) return { graduate: examiner.graduate, finalists: [] };

  let veteran = heir && new Lineage(session, heir);
  let finalists: Creature[] = [];
  const earlierWinners: Creature[] = [];
  let from = 0;
  const attempts = heir ? [{ ...ATTEMPTS[0], ...TUNING, tuneOnly: true }, ...ATTEMPTS] : ATTEMPTS;
  for (const { leniency, done, ...attempt } of attempts) {
    examiner.leniency = leniency;
    // What fell short of the last bar may clear this one, and spare a whole search.
    for (const creature of finalists.toReversed()) await examiner.check(creature);
    if (examiner.graduate || session.stopped) break;
    earlierWinners.push(...finalists.slice(-2, -1));
    ({ finalists, winner: veteran } = await evolve(session, anatomy, {
      ...attempt,
      span: [from, done],
      veteran,
      examiner,
    }));
    from = done;
  }
  return { graduate: examiner.graduate, finalists: [...earlierWinners, ...finalists] };
}
