import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { StageView } from '../../stage/stage-view.js';
import { useValue } from '../../store/value.js';
import type { Gym } from '../training/gym.js';
import { Race, secondsInto } from './race.js';
import { distanceAt, showRace } from './race-scene.js';

const READINGS_MS = 200;

function Standings({ race }: { race: Race }): JSX.Element | null {
  const heat = useValue(race.heat);
  const [distances, setDistances] = useState<number[]>([]);
  useLayoutEffect(() => {
    if (!heat) return;
    const read = (): void => setDistances(heat.runs.map((run) => Math.max(0, distanceAt(run, secondsInto(heat)))));
    const timer = setInterval(read, READINGS_MS);
    read();
    return () => clearInterval(timer);
  }, [heat]);
  if (!heat) return null;
  const lead = Math.max(...distances);
  return (
    <ol class="chip standings" aria-label="Metres run, by lane">
      {distances.map((metres, lane) => (
        <li key={lane} class={metres === lead ? 'leader' : ''}>
          {metres.toFixed(1)} m
        </li>
      ))}
    </ol>
  );
}

/** Some of the generation that is being trained, side by side. */
export function RaceView({ gym }: { gym: Gym }): JSX.Element {
  const [race] = useState(() => new Race(gym.training));
  useLayoutEffect(() => () => race.dispose(), []);
  const heat = useValue(race.heat);
  return (
    <div class="pen">
      <StageView label="A race among the brains that training is trying" onStage={(stage) => showRace(stage, race)}>
        <div class="pen-bar top">
          <span class="chip">
            {heat ? `Generation ${heat.round}: one body, ${heat.runs.length} brains` : 'Lining up…'}
          </span>
        </div>
        <div class="pen-bar bottom">
          <Standings race={race} />
        </div>
      </StageView>
    </div>
  );
}
