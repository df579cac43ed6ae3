import { formatPercent } from '../../ui/format.js';
import { piece } from '../pieces.js';
import type { Scene } from '../scene.js';
import { perform, type Script } from '../script.js';
import { awarenessReading, explainSight, sightReadings } from './words.js';

const script: Script = {
  guard: ({ range, fov, isLimited, verticalFov, noticeTime }) => ({
    sight: { range, fov, verticalFov: isLimited ? verticalFov : undefined, noticeTime: noticeTime || undefined },
  }),
  readings: ({ agents, agents: { guard, thief } }) => [
    ...sightReadings(agents),
    ['Angle', 'guard.explain(thief).angle.toFixed(1)', guard.explain(thief).angle.toFixed(1)],
    awarenessReading(agents),
  ],
  why: ({ agents: { guard, thief } }) => explainSight(guard, thief),
  notes: ({ agents: { guard, thief }, setup: { values } }) => ({
    guard: values.noticeTime > 0 ? `${formatPercent(guard.awareness(thief))} aware` : '',
  }),
};

export const FIELD_OF_VIEW: Scene = {
  id: 'field-of-view',
  title: 'Field of view',
  about: 'Sight is a cone. With a notice time, a meter must fill first, and it fills faster near and dead ahead.',
  size: 30,
  pieces: [piece('guard', -8, 0), piece('thief', 3, 4), piece('pillar', 0, -3)],
  knobs: {
    range: { label: 'Range', value: 16, range: [2, 30, 0.5], unit: 'm' },
    fov: { label: 'Opening', value: 80, range: [10, 360, 5], unit: '°' },
    isLimited: { label: 'Limit the height of the view', value: 1 },
    verticalFov: { label: 'Vertical opening', value: 30, range: [10, 180, 5], unit: '°', needs: 'isLimited' },
    noticeTime: { label: 'Notice time', value: 0, range: [0, 4, 0.25], unit: 's' },
  },
  seconds: ({ noticeTime }) => (noticeTime > 0 ? 6 : 0),
  shows: { cone: true },
  start: (setup) => perform(script, setup),
};
