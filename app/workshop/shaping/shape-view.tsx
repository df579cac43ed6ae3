import { FlipHorizontal2, Magnet, Minus, Move, Plus, Snowflake, Sprout, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Design } from '../../../src/creatures/internal.js';
import type { Stage } from '../../stage/stage.js';
import { StageView } from '../../stage/stage-view.js';
import { useValue } from '../../store/value.js';
import { Button } from '../../ui/button.js';
import { UndoButtons } from '../../ui/undo-buttons.js';
import { draft } from '../draft.js';
import { JointHandles } from './joint-handles.js';
import { footingEdit, footingOf, KEY_HELP, STEPS } from './keys.js';
import { ShapeScene } from './shape-scene.js';
import type { Shaper } from './shaper.js';

const HINTS = {
  pull: 'Drag from a joint to pull out a limb. A long pull makes a leg with a knee.',
  move: 'Drag a joint to move it. Drag the background to look from another side.',
};
/** For each press of Q or E, degrees. */
const TURN = 15;

function JointActions({ shaper, design, part }: { shaper: Shaper; design: Design; part: number }): JSX.Element {
  const footing = footingOf(design.parts[part].friction);
  const lengthen = (metres: number) => () => shaper.apply({ kind: 'lengthen', part, metres });
  return (
    <fieldset class="shape-tools" aria-label="The chosen joint">
      <Button icon={Plus} label="Longer" repeats onClick={lengthen(STEPS.lengthen)} />
      <Button icon={Minus} label="Shorter" repeats onClick={lengthen(-STEPS.lengthen)} />
      <Button
        icon={Magnet}
        class="shrinks"
        pressed={footing === 'grip'}
        onClick={() => shaper.apply(footingEdit(design, part, 'grip'))}
      >
        <span>Grip</span>
      </Button>
      <Button
        icon={Snowflake}
        class="shrinks"
        pressed={footing === 'slide'}
        onClick={() => shaper.apply(footingEdit(design, part, 'slide'))}
      >
        <span>Slide</span>
      </Button>
      <Button icon={Trash2} label="Delete" onClick={() => shaper.apply({ kind: 'remove', part })} />
    </fieldset>
  );
}

/** The body, held still to be shaped. `isStale` says that the draft has a fault, so this is the last that had none. */
export function ShapeView({ shaper, isStale }: { shaper: Shaper; isStale: boolean }): JSX.Element {
  const [stage, setStage] = useState<Stage>();
  const design = useValue(shaper.design);
  const tool = useValue(shaper.tool);
  const mirrored = useValue(shaper.mirrored);
  const chosen = useValue(shaper.chosen);
  const editable = isStale ? undefined : design;

  const onStage = (made: Stage): (() => void) => {
    const scene = new ShapeScene(made, shaper);
    setStage(made);
    return () => scene.dispose();
  };
  const onKeyDown = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
    if (!stage || ctrlKey || metaKey || altKey) return;
    const turn = { q: -TURN, e: TURN }[key.toLowerCase()];
    if (turn) stage.look({ yaw: (stage.orbit.getAzimuthalAngle() * 180) / Math.PI + turn });
    if (key.toLowerCase() === 'm') shaper.mirrored.set(!mirrored);
  };
  const staleHint = design ? 'The last body that was valid. Mend the text, or undo, to go on.' : 'No body yet';

  return (
    <section class={`pen shaping with-${tool}`} aria-label="Shaping" onKeyDown={onKeyDown}>
      <StageView label="The body. Drag to turn it." onStage={onStage}>
        {stage && editable && <JointHandles stage={stage} shaper={shaper} design={editable} />}
        <div class="pen-bar top">
          <span />
          <Button
            icon={FlipHorizontal2}
            class="shrinks"
            pressed={mirrored}
            onClick={() => shaper.mirrored.set(!mirrored)}
          >
            <span>Mirror</span>
          </Button>
          <UndoButtons editor={draft} />
        </div>
        <p class="shape-hint">
          <span class="for-pointer">{isStale ? staleHint : HINTS[tool]}</span>
          <span class="for-keys">{KEY_HELP}</span>
        </p>
        <div class="pen-bar bottom">
          <fieldset class="shape-tools" aria-label="Tool">
            <Button icon={Sprout} class="shrinks" pressed={tool === 'pull'} onClick={() => shaper.tool.set('pull')}>
              <span>Pull</span>
            </Button>
            <Button icon={Move} class="shrinks" pressed={tool === 'move'} onClick={() => shaper.tool.set('move')}>
              <span>Move</span>
            </Button>
          </fieldset>
          {editable && chosen !== undefined && chosen < editable.parts.length && (
            <JointActions shaper={shaper} design={editable} part={chosen} />
          )}
        </div>
      </StageView>
    </section>
  );
}
