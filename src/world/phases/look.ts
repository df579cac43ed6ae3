import { isDue } from '../../math/time.js';
import { subtract } from '../../math/vector.js';
import { drain } from '../../senses/awareness.js';
import { POSE } from '../../space/poses.js';
import { NONE } from '../../targeting/chains.js';
import { FACTS, LEARNED, TIME } from '../../targeting/memories.js';
import { dropMeter, gainSight, loseSight } from '../knowledge.js';
import type { Member } from '../member.js';
import { exposureOf, eyeOf, isAhead, isExposed, isInRange, notice, rangeFor } from '../sight-test.js';
import type { State } from '../state.js';
import { ATTITUDES, FLAGS, INTEGERS } from '../traits.js';

/** Runs everyone's sight. */
export function look(state: State): void {
  for (const member of state.members.values()) lookPlainly(state, member);
}

function lookPlainly(state: State, viewer: Member): void {
  const { memories, time } = state;
  const { sight } = viewer.settings;
  const seenBefore = new Map<number, number>();
  for (let record = memories.firstSeen(viewer.slot); record !== NONE; record = memories.next(record)) {
    seenBefore.set(memories.subject(record), record);
  }
  if (sight?.enabled) {
    if (!isDue(time, viewer.lookedAt, sight.interval)) return;
    const seconds = viewer.lookedAt === undefined ? state.seconds : time - viewer.lookedAt;
    viewer.lookedAt = sight.interval ? time : undefined;
    const attitudes = state.traits.integers[INTEGERS * viewer.slot + FLAGS] & ATTITUDES;
    const eye = eyeOf(state, viewer);
    const showing = new Set<Member>();
    for (const target of state.within(eye, rangeFor(sight, true))) {
      if (target === viewer || !(state.regard(viewer.slot, target.slot) & attitudes)) continue;
      const wasSeen = seenBefore.has(target.slot);
      const offset = subtract(state.positionOf(target), eye);
      if (!isInRange(offset, rangeFor(sight, wasSeen)) || !isAhead(state, viewer, offset)) continue;
      const exposure = exposureOf(state, viewer, eye, target);
      if (!isExposed(sight, exposure)) continue;
      showing.add(target);
      if (sight.noticeTime && !notice(state, viewer, eye, target, wasSeen ? Infinity : seconds * exposure)) continue;
      const record = seenBefore.get(target.slot) ?? gainSight(state, viewer.slot, target.slot);
      seenBefore.delete(target.slot);
      for (let i = 0; i < 6; i++) memories.facts[FACTS * record + i] = state.poses.rows[POSE * target.slot + i];
      memories.facts[FACTS * record + TIME] = time;
      memories.facts[FACTS * record + LEARNED] = time;
    }
    for (const [target, meter] of viewer.meters ?? []) {
      if (showing.has(target)) continue;
      drain(meter, sight, seconds);
      if (meter.level === 0) dropMeter(state, viewer, target);
    }
  }
  for (const record of seenBefore.values()) loseSight(state, record);
}
