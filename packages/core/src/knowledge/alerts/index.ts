import { eachOf, listOf, optional, part, record, refuse, whole } from '../../fields/checks.js';
import type { PairEvent } from '../../state/events.js';
import type { Feature, SavedFields } from '../../state/feature.js';
import type { Member } from '../../state/member.js';
import { savedId, savedMemory, savedTime } from '../../world/snapshot/checks.js';
import type { Memory } from '../memory/memories.js';
import { Alarm, Alerts } from './alerts.js';
import { explainAlert } from './explain.js';
import { checkCommunicator } from './settings.js';
import { FLIGHT_CHECKS, type Flight, isAlive, type Signal } from './signal.js';

export type { CommunicatorSettings } from './settings.js';

export interface AlertEvents<Data = unknown> {
  /** `agent` sent a signal. */
  signalSent: PairEvent<Data> & { signal: Signal<Data> };
  /** A signal reached `agent`. It is not `accepted` if its news is too old. */
  signalReceived: PairEvent<Data> & { signal: Signal<Data>; accepted: boolean };
}

type SavedAlarm = Omit<Alarm, 'triedAt'> & { triedAt: number | undefined };

const checkAlarm = record<SavedAlarm>({
  sent: whole,
  told: listOf(whole),
  triedAt: optional(savedTime),
  clearedAt: savedTime,
});

const savedAgent: SavedFields<{ alarm: SavedAlarm | undefined }, Member> = {
  checks: { alarm: optional(checkAlarm) },
  save(state, { slot }) {
    const alarm = state.systems.alerts.alarms[slot];
    return { alarm: alarm && { ...alarm, triedAt: Number.isNaN(alarm.triedAt) ? undefined : alarm.triedAt } };
  },
  load(state, { alarm }, { slot }) {
    state.systems.alerts.alarms[slot] =
      alarm && Object.assign(new Alarm(0), alarm, { triedAt: alarm.triedAt ?? Number.NaN });
  },
};

interface SavedSignal extends Flight {
  id: number;
  from: number | undefined;
  to: number;
  target: number;
  memory: Memory;
}

const checkSignal = record<SavedSignal>({
  id: savedId,
  from: optional(whole),
  to: whole,
  target: whole,
  memory: savedMemory,
  ...FLIGHT_CHECKS,
});

const savedWorld: SavedFields<{ nextSignalId: number; signals: SavedSignal[] }> = {
  checks: { nextSignalId: savedId, signals: listOf(checkSignal) },
  save: ({ systems: { alerts } }) => ({
    nextSignalId: alerts.nextSignalId,
    signals: alerts.signals.filter(isAlive).map((signal) => ({
      ...signal,
      from: signal.from?.removed ? undefined : signal.from?.id,
      to: signal.to.id,
      target: signal.target.id,
    })),
  }),
  load(state, saved) {
    const { alerts } = state.systems;
    alerts.nextSignalId = saved.nextSignalId;
    alerts.signals = eachOf(saved.signals, 'snapshot.signals', (signal) => ({
      ...signal,
      from: signal.from === undefined ? undefined : state.savedMember(signal.from, 'from'),
      to: state.savedMember(signal.to, 'to'),
      target:
        signal.target === signal.to
          ? refuse('target', 'another agent', signal.to)
          : state.savedMember(signal.target, 'target'),
    }));
  },
};

export const ALERTS: Feature<Alerts> = {
  create: (state) => new Alerts(state),
  settings: { communicator: part(checkCommunicator) },
  events: ['signalSent', 'signalReceived'],
  savedAgent,
  savedWorld,
  explain: (state, member, other) => ({ alert: explainAlert(state, member, other) }),
};
