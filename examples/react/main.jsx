// A thief paces behind a sliding door, and a guard watches it. Run it with `npm run example react`.
import { DebugSenses, useAgent, useAgentEvent, useAgentValue, useObstacles, WorldProvider } from '@packhunt/core/react';
import { Canvas, useFrame } from '@react-three/fiber';
import { StrictMode, useEffect, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { MathUtils } from 'three';

const MOODS = {
  calm: { color: '#56a0f2', words: 'All quiet.' },
  alarmed: { color: '#eb5757', words: 'Intruder!' },
  searching: { color: '#f2c94c', words: 'Where did they go?' },
};

function moodOf(guard) {
  if (!guard.target) return 'calm';
  return guard.sees(guard.target) ? 'alarmed' : 'searching';
}

function Figure({ color, ...props }) {
  return (
    <mesh {...props}>
      <capsuleGeometry args={[0.5, 1]} />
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

function Guard({ onMood, onSpotted }) {
  const ref = useRef(null);
  const guard = useAgent(ref, { team: 'guards', sight: { range: 16, fov: 70, verticalFov: 10, noticeTime: 0.5 } });
  // The guard renders again only when this word changes, not in every frame.
  const mood = useAgentValue(guard, moodOf) ?? 'calm';
  useEffect(() => onMood(mood), [mood, onMood]);
  useAgentEvent(guard, 'spotted', onSpotted);
  return <Figure ref={ref} position={[0, 1, -7]} color={MOODS[mood].color} />;
}

function Thief() {
  const ref = useRef(null);
  useAgent(ref, { team: 'thieves' });
  useFrame(({ clock }) => ref.current.position.setX(2.5 * Math.sin(clock.elapsedTime)));
  return <Figure ref={ref} position={[0, 1, 5]} color="#3ddc84" />;
}

function Walls() {
  const ref = useRef(null);
  useObstacles(ref);
  return (
    <group ref={ref}>
      <Block position={[-6, 1.5, 0]} size={[8, 3, 1]} />
      <Block position={[6, 1.5, 0]} size={[8, 3, 1]} />
    </group>
  );
}

function Door({ isOpen }) {
  const ref = useRef(null);
  useObstacles(ref, { dynamic: true });
  useFrame((_, seconds) => {
    const { position } = ref.current;
    position.x = MathUtils.damp(position.x, isOpen ? 4 : 0, 4, seconds);
  });
  return <Block ref={ref} position={[0, 1.4, 0]} size={[4, 2.8, 0.4]} color="#a9825a" />;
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
        <gridHelper args={[40, 20, '#39424e', '#262d37']} />
        <WorldProvider>
          <Walls />
          <Door isOpen={isOpen} />
          <Guard onMood={setMood} onSpotted={() => setSpottings((count) => count + 1)} />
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
