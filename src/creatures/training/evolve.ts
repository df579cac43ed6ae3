import type { Model } from '../../genetics/model.js';
import type { Creature } from '../species.js';
import { COURSE_SECONDS, STRIDE_SECONDS } from './exercises.js';
import type { Anatomy } from './gait.js';
import type { Style } from './gait-space.js';
import { Lineage, POPULATION } from './lineage.js';
import { findTwins, type Twin } from './mirror.js';
import { probeTurns } from './probe-turns.js';
import type { Session } from './session.js';
import { bendCandidates } from './sites.js';

/** The search, as a knock-out: how many lineages run in each heat, and the heat's share of the work. */
const HEATS = [
  { exercise: 'straight', lineages: 6, share: 0.2 },
  { exercise: 'straight', lineages: 3, share: 0.17 },
  { exercise: 'course', lineages: 3, share: 0.18 },
  { exercise: 'course', lineages: 1, share: 0.45 },
] as const;

/**
 * Simulated seconds for the whole search at effort 1. Larger bodies get fewer, so that all take about as long. It is
 * worked out from the body and not timed, so that a seed gives one result on every machine.
 */
const budgetOf = ({ parts }: Model, { sites }: Anatomy): number => 1_350_000 / (4 + sites.length + parts.length);

/** Short quick strokes keep a legged body on its feet. A flat one needs long strokes to lift itself. */
const MANNERS = [
  { tempo: 2.2, reach: 0.7 },
  { tempo: 1.6, reach: 1.4 },
];

function founders(session: Session, anatomy: Anatomy, twins: Twin[] | undefined): Lineage[] {
  const bends = bendCandidates(anatomy.sites);
  // A symmetric gait needs a bend muscle that is its own mirror image.
  const midline = bends.filter((site) => twins?.[site].site === site);
  const styles: Style[] =
    midline.length > 0 ? ['alternate', 'free', 'bound', 'alternate', 'alternate', 'free'] : ['free'];
  return Array.from({ length: HEATS[0].lineages }, (_, index) => {
    const style = styles[index % styles.length];
    const choices = (style === 'free' ? bends : midline).slice(0, 3);
    const start = {
      ...MANNERS[index % MANNERS.length],
      power: 0.7,
      bend: choices[(index >> 1) % choices.length],
      strokes: anatomy.sites.map(() => ({ rest: 0, sine: 0, cosine: 0, follow: 0 })),
    };
    return new Lineage(session, { anatomy, twins, style, start, exercise: 'straight' });
  });
}

async function learnToSteer(session: Session, walker: Lineage): Promise<Lineage> {
  const gaits = [walker.typical, walker.best.gait];
  const [typical] = await session.run('straight', [walker.creatureOf(gaits[0])]);
  const start = await probeTurns(session, walker, gaits[typical.score > 0.75 * walker.best.score ? 0 : 1]);
  return new Lineage(session, { ...walker.options, start, exercise: 'course' });
}

const byStanding = (lineages: Lineage[]): Lineage[] => lineages.toSorted((a, b) => b.standing - a.standing);

/** Searches for a new brain, and returns a few finalists. The anatomy needs a site for a bend muscle. */
export async function evolve(session: Session, model: Model, anatomy: Anatomy): Promise<Creature[]> {
  const { effort = 1, onProgress } = session.options;
  let lineages = founders(session, anatomy, findTwins(model, anatomy.sites));
  let done = 0;
  let milestones: Creature[] = [];
  for (const { exercise, lineages: count, share } of HEATS) {
    if (session.stopped) break;
    lineages = byStanding(lineages).slice(0, count);
    if (lineages[0].options.exercise !== exercise) {
      const steered: Lineage[] = [];
      for (const lineage of lineages) steered.push(await learnToSteer(session, lineage));
      lineages = steered;
    }
    const roundSeconds = count * POPULATION * (exercise === 'course' ? COURSE_SECONDS : STRIDE_SECONDS);
    const rounds = Math.ceil((effort * share * budgetOf(model, anatomy)) / roundSeconds);
    for (let round = 1; round <= rounds && !session.stopped; round++) {
      const scores = await Promise.all(lineages.map((lineage) => lineage.breed()));
      const [leader] = byStanding(lineages);
      if (round % Math.ceil(rounds / 6) === 0)
        milestones = [...milestones.slice(-2), leader.creatureOf(leader.typical)];
      onProgress?.({
        stage: exercise === 'course' ? 'steering' : 'gait',
        done: done + (share * round) / rounds,
        score: Math.max(...scores),
        creature: leader.creatureOf(leader.best.gait),
      });
    }
    done += share;
  }
  const [winner] = byStanding(lineages);
  return [
    ...(session.stopped ? [] : milestones),
    winner.creatureOf(winner.typical),
    winner.creatureOf(winner.best.gait),
  ];
}
