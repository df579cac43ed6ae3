import { Random } from '@packhunt/core/math';
import { Dices, type LucideIcon, RefreshCw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Creature, type Design, variationsOf } from '../../../src/creatures/internal.js';
import { grow, type Model } from '../../../src/genetics/internal.js';
import { Choices } from '../../ui/fields.js';
import { Portrait } from '../library/portrait.js';
import { STARTING_SHAPES, surprise } from '../starters.js';
import { adopt } from './shaper.js';

const VARIATIONS_SHOWN = 5;
const SOURCES = ['Start from', 'Variations'].map((label) => ({ label, value: label }));
const SHAPES = STARTING_SHAPES.map(({ creature }) => ({ creature, model: grow(creature.genotype) }));

interface CardProps {
  name: string;
  model?: Model;
  icon?: LucideIcon;
  onClick(): void;
}

function Card({ name, model, icon: Icon, onClick }: CardProps): JSX.Element {
  return (
    <button type="button" data-repeats class={`shape-card ${Icon ? 'action' : ''}`} onClick={onClick}>
      {model && <Portrait model={model} />}
      {Icon && <Icon class="portrait" aria-hidden />}
      {name}
    </button>
  );
}

function Variations({ design }: { design: Design }): JSX.Element {
  const [seed, setSeed] = useState(1);
  const variations = useMemo(() => variationsOf(design, VARIATIONS_SHOWN, new Random(seed)), [design, seed]);
  return (
    <>
      <Card name="Others" icon={RefreshCw} onClick={() => setSeed(seed + 1)} />
      {variations.map((each) => (
        <Card key={each.name} name={each.name} model={each.design} onClick={() => adopt(each.design)} />
      ))}
    </>
  );
}

/** Bodies to pick from. `design` is the draft's, unless that has a fault. */
export function ShapeStrip({ design, onOpen }: { design?: Design; onOpen(creature: Creature): void }): JSX.Element {
  const [source, setSource] = useState(SOURCES[0].value);
  return (
    <section class="shape-strip" aria-label="Bodies to pick from">
      <Choices label="Show" value={source} options={SOURCES} onChange={setSource} />
      <div class="shape-cards">
        {source === SOURCES[0].value ? (
          <>
            <Card
              name="Surprise me"
              icon={Dices}
              onClick={() => onOpen(surprise(Math.floor(Math.random() * 2 ** 32)))}
            />
            {SHAPES.map(({ creature, model }) => (
              <Card key={creature.name} name={creature.name} model={model} onClick={() => onOpen(creature)} />
            ))}
          </>
        ) : (
          design && <Variations design={design} />
        )}
      </div>
    </section>
  );
}
