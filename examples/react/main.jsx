// A thief paces behind a sliding door, and two guards wait for it to open. Run it with `npm run example react`.
import {
  DebugSenses,
  useAgent,
  useAgentEvent,
  useAgentValue,
  useCrowd,
  useFloor,
  useObstacles,
  useSquad,
  useSquadMember,
  WorldProvider,
} from '@packhunt/core/react';
import { Canvas, useFrame } from '@react-three/fiber';
import { StrictMode, useEffect, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { MathUtils } from 'three';

const MOODS = {
  calm: { color: '#56a0f2', words: 'All quiet.' },
  alarmed: { color: '#eb5757', words: 'Intruder!' },
  caught: { color: '#eb5757', words: 'Caught!' },
  searching: { color: '#f2c94c', words: 'Where did they go?' },
};

function moodOf(guard) {
  if (!guard.target) return 'calm';
  if (guard.nearby.includes(guard.target)) return 'caught';
  return guard.sees(guard.target) ? 'alarmed' : 'searching';
}

function Figure({ color, ...props }) {
  return (
    <mesh {...props}>
      <capsuleGeometry args={[0.4, 1.2]} />
      <meshLambertMaterial color={color} />
    </mesh>
  );
}

function Block({ size, color = '#8d99ab', ...props }) {
  return (
    <mesh {...props}>
      <boxGeometry args={size} />
      <meshLambertMaterial color={color} />
    </mesh>
  );
}

const SENSES = { sight: { range: 16, fov: 70, verticalFov: 10, noticeTime: 0.5 }, proximity: { range: 1.5 } };
const ROUND = [
  { x: -8, y: 0, z: -9 },
  { x: 8, y: 0, z: -9 },
];

function Guard({ squad, position, patrol, onMood, onSpotted }) {
  const ref = useRef(null);
  const guard = useAgent(ref, { team: 'guards', ...SENSES, drive: true });
  useSquadMember(squad, guard, { patrol });
  // The guard renders again only when this word changes, not in every frame.
  const mood = useAgentValue(guard, moodOf) ?? 'calm';
  useEffect(() => onMood?.(mood), [mood, onMood]);
  useAgentEvent(guard, 'spotted', () => onSpotted?.());
  return <Figure ref={ref} position={position} color={MOODS[mood].color} />;
}

function Guards(props) {
  const floor = useFloor();
  const crowd = useCrowd(floor);
  const squad = useSquad(floor, { crowd });
  return (
    <>
      <Guard squad={squad} position={[0, 1, -6]} {...props} />
      <Guard squad={squad} position={[-8, 1, -9]} patrol={ROUND} />
    </>
  );
}

function Thief() {
  const ref = useRef(null);
  useAgent(ref, { team: 'thieves' });
  useFrame(({ clock }) => ref.current.position.setX(2.5 * Math.sin(0.5 * clock.elapsedTime)));
  return <Figure ref={ref} position={[0, 1, 5]} color="#3ddc84" />;
}

function Level() {
  const ref = useRef(null);
  useObstacles(ref);
  return (
    <group ref={ref}>
      <Block position={[0, -0.5, -1]} size={[20, 1, 20]} color="#39424e" />
      <Block position={[-6, 1.5, 0]} size={[8, 3, 1]} />
      <Block position={[6, 1.5, 0]} size={[8, 3, 1]} />
    </group>
  );
}

/** The obstacle stays in the doorway, where it shuts out sight, sound and walking. Only the picture slides. */
function Door({ isOpen }) {
  const [doorway, ref] = [useRef(null), useRef(null)];
  useObstacles(doorway, { door: isOpen ? 'open' : 'shut' });
  useFrame((_, seconds) => {
    const { position } = ref.current;
    position.x = MathUtils.damp(position.x, isOpen ? 4 : 0, 4, seconds);
  });
  return (
    <>
      <Block ref={doorway} position={[0, 1.4, 0]} size={[4, 2.8, 0.4]} visible={false} />
      <Block ref={ref} position={[0, 1.4, 0]} size={[4, 2.8, 0.4]} color="#a9825a" />
    </>
  );
}

function Game() {
  const [isOpen, setOpen] = useState(false);
  const [mood, setMood] = useState('calm');
  const [spottings, setSpottings] = useState(0);
  return (
    <>
      <Canvas camera={{ position: [0, 22, 14], fov: 45 }}>
        <ambientLight />
        <directionalLight position={[3, 9, 5]} intensity={2} />
        <WorldProvider>
          <Level />
          <Door isOpen={isOpen} />
          <Guards onMood={setMood} onSpotted={() => setSpottings((count) => count + 1)} />
          <Thief />
          <DebugSenses />
        </WorldProvider>
      </Canvas>
      <p>
        <button type="button" onClick={() => setOpen(!isOpen)}>
          {isOpen ? 'Shut' : 'Open'} the door
        </button>{' '}
        <output>
          {MOODS[mood].words} Spotted {spottings} {spottings === 1 ? 'time' : 'times'}.
        </output>
      </p>
    </>
  );
}

createRoot(document.querySelector('main')).render(
  <StrictMode>
    <Game />
  </StrictMode>,
);
