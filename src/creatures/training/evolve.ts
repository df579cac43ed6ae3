import type { Creature } from '../species.js';
import type { Examiner } from './examiner.js';
import { COURSE_SECONDS, STRIDE_SECONDS } from './exercises.js';
import { type Anatomy, stillStroke } from './gait.js';
import type { Style } from './gait-space.js';
import { Lineage, type Member, POPULATION } from './lineage.js';
import { probeTurns } from './probe-turns.js';
import type { Session } from './session.js';
import { bendCandidates } from './sites.js';

interface Heat {
  exercise: 'straight' | 'course';
  lineages: number;
  /** Of the work. */
  share: number;
}

/** A search from nothing, as a knock-out. */
const HEATS: Heat[] = [
  { exercise: 'straight', lineages: 6, share: 0.2 },
  { exercise: 'straight', lineages: 3, share: 0.17 },
  { exercise: 'course', lineages: 3, share: 0.18 },
  { exercise: 'course', lineages: 1, share: 0.45 },
];
const TUNING_HEAT: Heat = { exercise: 'course', lineages: 1, share: 1 };

const ROUNDS_PER_CHECK = 2;
const MEMBERS_SHOWN = 6;

/**
 * Simulated seconds for the whole search at effort 1. Larger bodies get fewer, so that all take about as long. It is
 * worked out from the body and not timed, so that a seed gives one result on every machine.
 */
const budgetOf = ({ model, sites }: Anatomy): number => 1_350_000 / (4 + sites.length + model.parts.length);

/** Short quick strokes keep a legged body on its feet. A flat one needs long strokes to lift itself. */
const MANNERS = [
  { tempo: 2.2, reach: 0.7 },
  { tempo: 1.6, reach: 1.4 },
];

function founders(session: Session, anatomy: Anatomy): Lineage[] {
  const bends = bendCandidates(anatomy.sites);
  // A symmetric gait needs a bend muscle that is its own mirror image.
  const midline = bends.filter((site) => anatomy.twins?.[site].site === site);
  const styles: Style[] =
    midline.length > 0 ? ['alternate', 'free', 'bound', 'alternate', 'alternate', 'free'] : ['free'];
  return Array.from({ length: HEATS[0].lineages }, (_, index) => {
    const style = styles[index % styles.length];
    const choices = (style === 'free' ? bends : midline).slice(0, 3);
    const start = {
      ...MANNERS[index % MANNERS.length],
      power: 0.7,
      bend: choices[(index >> 1) % choices.length],
      strokes: anatomy.sites.map(stillStroke),
    };
    return new Lineage(session, { anatomy, style, start, exercise: 'straight' });
  });
}

async function learnToSteer(session: Session, walker: Lineage): Promise<Lineage> {
  const gaits = [walker.typical, walker.best.gait];
  const [typical] = await session.run('straight', [walker.creatureOf(gaits[0])]);
  const start = await probeTurns(session, walker, gaits[typical.score > 0.75 * walker.best.score ? 0 : 1]);
  return new Lineage(session, { ...walker.options, start, exercise: 'course' });
}

const byStanding = (lineages: Lineage[]): Lineage[] => lineages.toSorted((a, b) => b.standing - a.standing);

/** Members at even steps from the best to the worst, so that a race between them shows the spread. */
function crossSection(ranked: Member[]): Creature[] {
  const step = (ranked.length - 1) / (MEMBERS_SHOWN - 1);
  return Array.from({ length: MEMBERS_SHOWN }, (_, index) => ranked[Math.round(index * step)].creature);
}

export interface Attempt {
  effort: number;
  /** The progress to report at its start and at its end. */
  span: [from: number, to: number];
  /** A lineage that already steers. It joins the last heat if it is still ahead. */
  veteran?: Lineage;
  /** Tune the veteran alone, and found no new lineages. */
  tuneOnly?: boolean;
  /** Checks the leader along the way. The attempt ends once one passes. */
  examiner?: Examiner;
}

async function entrantsOf(session: Session, heat: Heat, lineages: Lineage[], veteran?: Lineage): Promise<Lineage[]> {
  const entrants = byStanding(lineages).slice(0, heat.lineages);
  for (const [index, lineage] of entrants.entries()) {
    if (lineage.options.exercise !== heat.exercise) entrants[index] = await learnToSteer(session, lineage);
  }
  const isAhead = heat === HEATS.at(-1) && veteran && veteran.standing > entrants[0].standing;
  return isAhead ? [...entrants, veteran] : entrants;
}

/** Searches for a new brain, and returns a few finalists. The anatomy needs a site for a bend muscle. */
export async function evolve(
  session: Session,
  anatomy: Anatomy,
  { effort, span: [from, to], veteran, tuneOnly, examiner }: Attempt,
): Promise<{ finalists: Creature[]; winner: Lineage }> {
  const isOver = (): boolean => session.stopped || examiner?.graduate !== undefined;
  let lineages = tuneOnly && veteran ? [veteran] : founders(session, anatomy);
  let done = 0;
  let milestones: Creature[] = [];
  for (const heat of tuneOnly ? [TUNING_HEAT] : HEATS) {
    if (isOver()) break;
    lineages = await entrantsOf(session, heat, lineages, veteran);
    const steers = heat.exercise === 'course';
    const roundSeconds = lineages.length * POPULATION * (steers ? COURSE_SECONDS : STRIDE_SECONDS);
    const rounds = Math.ceil((effort * heat.share * budgetOf(anatomy)) / roundSeconds);
    for (let round = 1; round <= rounds && !isOver(); round++) {
      const members = await Promise.all(lineages.map((lineage) => lineage.breed()));
      const ranked = members.flat().sort((a, b) => b.score - a.score);
      const [leader] = byStanding(lineages);
      if (round % Math.ceil(rounds / 6) === 0)
        milestones = [...milestones.slice(-2), leader.creatureOf(leader.typical)];
      // One that steers is better to keep than any that only walks.
      const best = (!steers && veteran) || leader;
      session.options.onProgress?.({
        stage: steers ? 'steering' : 'gait',
        done: from + (to - from) * (done + (heat.share * round) / rounds),
        score: ranked[0].score,
        creature: best.creatureOf(best.best.gait),
        generation: crossSection(ranked),
      });
      if (steers && round % ROUNDS_PER_CHECK === 0) await examiner?.check(leader.creatureOf(leader.typical));
    }
    done += heat.share;
  }
  const [winner] = byStanding(lineages);
  const last = [winner.creatureOf(winner.typical), winner.creatureOf(winner.best.gait)];
  return { finalists: [...(session.stopped ? [] : milestones), ...last], winner };
}
