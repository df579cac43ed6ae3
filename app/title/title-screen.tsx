import {
  Archive,
  CalendarDays,
  CircleHelp,
  CodeXml,
  Crosshair,
  Dna,
  Infinity as Endless,
  Film,
  Gem,
  LayoutGrid,
  PencilRuler,
  Play,
  Radar,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { nextLevel } from '../play/course.js';
import { ControlsTable, GraphicsField } from '../play/help.js';
import { openLevelOrReplay } from '../play/open-shared.js';
import { DOCS } from '../shell/docs.js';
import { hrefOf } from '../shell/route.js';
import { MuteButton } from '../sound/mute-button.js';
import { progress } from '../store/progress.js';
import { useValue } from '../store/value.js';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { useFileDrop } from '../ui/files.js';
import { Demo } from './demo.js';
import './title.css';

const PLACES = [
  { address: 'workshop', name: 'Creature workshop', icon: Dna },
  { address: 'editor', name: 'Level editor', icon: PencilRuler },
  { address: 'replay', name: 'Replays', icon: Film },
  { address: 'lab', name: 'Senses lab', icon: Radar },
  { address: 'your-level', name: 'Your level', icon: Gem },
  { address: 'arena', name: 'Tank arena', icon: Crosshair },
  { address: 'data', name: 'Your data', icon: Archive },
];

function HowToPlay({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title="How to play" onClose={onClose}>
      <p>
        You are the golden one with the sprout, and you have no weapon. Enemies that touch each other lose energy fast,
        so lead them together. Their touch drains you too, and apples feed you.
      </p>
      <p>Your creature is an animal, not a cursor: it gets there on its own legs, and needs room to turn.</p>
      {DOCS && (
        <p>
          <a href={`${DOCS}docs/playing.html`}>The players’ guide</a> has all the rules.
        </p>
      )}
      <ControlsTable />
      <GraphicsField />
      <p class="muted">After the Framsbots that Bartosz Szopka wrote for Framsticks in 2007.</p>
      <p class="muted">
        Licences:{' '}
        <a href="licenses-mujoco.txt" target="_blank" rel="noopener">
          MuJoCo
        </a>
        , the physics engine, and{' '}
        <a href="licenses.md" target="_blank" rel="noopener">
          the other libraries
        </a>
        .
      </p>
    </Dialog>
  );
}

export function TitleScreen(): JSX.Element {
  const [isHelping, setHelping] = useState(false);
  const hasPlayed = Object.keys(useValue(progress).levels).length > 0;
  useFileDrop('Drop a level or a replay', openLevelOrReplay);
  return (
    <main class="title">
      <div class="title-demo">
        <Demo />
      </div>
      <div class="title-menu">
        <h1 aria-label="Framsbots">
          Frams
          <span>
            b<i />
            ts
          </span>
        </h1>
        <p>Outwit a pack that walks by its own muscles.</p>
        <nav aria-label="Play" class="title-play">
          <Button kind="primary" icon={Play} href={hrefOf(`play/${nextLevel().id}`)}>
            {hasPlayed ? 'Continue' : 'Play'}
          </Button>
          <Button icon={LayoutGrid} href={hrefOf('levels')}>
            Levels
          </Button>
          <Button icon={Endless} href={hrefOf('endless')}>
            Endless
          </Button>
          <Button icon={CalendarDays} href={hrefOf('daily')}>
            Daily
          </Button>
        </nav>
        <nav aria-label="Make and explore" class="title-places card">
          {PLACES.map(({ address, name, icon }) => (
            <Button key={address} kind="quiet" icon={icon} href={hrefOf(address)}>
              {name}
            </Button>
          ))}
          <Button kind="quiet" icon={CircleHelp} onClick={() => setHelping(true)}>
            How to play
          </Button>
          <Button kind="quiet" class="title-library" icon={CodeXml} href={hrefOf('library')}>
            <span>
              Built on <strong>Packhunt</strong>, an enemy-AI library for your game
            </span>
          </Button>
        </nav>
      </div>
      <div class="title-corner">
        <MuteButton />
      </div>
      {isHelping && <HowToPlay onClose={() => setHelping(false)} />}
    </main>
  );
}
