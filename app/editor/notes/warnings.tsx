import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import {
  type Creature,
  DEFAULT_PACE,
  GOAL_COUNT,
  goalsReached,
  isPlayable,
  type TrialResult,
} from '../../../src/creatures/internal.js';
import type { Level } from '../../../src/framsbots/internal.js';
import { quote } from '../../../src/input/internal.js';
import { behaviourOf } from '../../store/kept-creatures.js';
import { Message } from '../../ui/notice.js';
import { startRemote } from '../../workshop/workers/remote.js';
import { playOf } from '../examine.js';
import { slipsIn } from './slips.js';

const MOST_SHOWN = 3;

/** By `behaviourOf`. A trial takes seconds, so each is run once in a visit. */
const trials = new Map<string, TrialResult>();

/** Puts on trial those that have not had one, in a worker, and renders again as each ends. */
function useTrials(creatures: Creature[]): void {
  const [, setTried] = useState(0);
  const creature = creatures.find((each) => !trials.has(behaviourOf(each)));
  useEffect(() => {
    if (!creature) return;
    const remote = startRemote('trainer');
    const note = (result: TrialResult): void => setTried(trials.set(behaviourOf(creature), result).size);
    remote
      .ask<TrialResult>({ job: { kind: 'trial', creature, seed: 1, pace: DEFAULT_PACE } })
      // A warning is only advice, and whatever broke the trial is told when the level is played.
      .then(note, () => remote.end());
    return () => remote.end();
  }, [creature && behaviourOf(creature)]);
}

function failedTrial(creature: Creature): string[] {
  const result = trials.get(behaviourOf(creature));
  if (!result || isPlayable(result)) return [];
  const fault = result.flung ? 'throws itself into the air' : `reaches ${goalsReached(result)} of ${GOAL_COUNT} goals`;
  return [`${quote(creature.name)} ${fault} on trial. Open it in the workshop and press Train.`];
}

/** What can be played, but is likely a slip. */
export function Warnings({ level }: { level: Level }): JSX.Element {
  const carried = [level.playerCreature, level.enemyCreature].flat().filter((choice) => typeof choice === 'object');
  useTrials(carried);
  const slips = useMemo(() => slipsIn(level), [playOf(level)]);
  const warnings = [...new Set([...carried.flatMap(failedTrial), ...slips])];
  return (
    <>
      {warnings.slice(0, MOST_SHOWN).map((warning) => (
        <Message key={warning}>{warning}</Message>
      ))}
      {warnings.length > MOST_SHOWN && <Message>And {warnings.length - MOST_SHOWN} more.</Message>}
    </>
  );
}
