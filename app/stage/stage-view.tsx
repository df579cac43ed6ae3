import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../ui/button.js';
import { Notice } from '../ui/notice.js';
import { toast } from '../ui/toasts.js';
import { Stage } from './stage.js';

export interface StageViewProps {
  /** What it shows, for screen readers. */
  label: string;
  /** Called once. It may return a function to call before the stage is disposed of. */
  onStage(stage: Stage): (() => void) | undefined;
  /** Laid over the picture, once there is one. */
  children?: ComponentChildren;
}

/** A `Stage` that fills the nearest positioned parent. It explains a missing or lost WebGL by itself. */
export function StageView({ label, onStage, children }: StageViewProps): JSX.Element {
  const surface = useRef<HTMLDivElement>(null);
  const stage = useRef<Stage | undefined>(undefined);
  const [trouble, setTrouble] = useState<'missing' | 'lost'>();
  useLayoutEffect(() => {
    let made: Stage;
    try {
      made = new Stage(surface.current as HTMLElement);
    } catch {
      setTrouble('missing');
      return;
    }
    stage.current = made;
    made.lost.watch(() => setTrouble(made.lost.get() ? 'lost' : undefined));
    const cleanUp = onStage(made);
    return () => {
      cleanUp?.();
      made.dispose();
    };
  }, []);

  const restart = (): void => {
    try {
      stage.current?.restart();
    } catch {
      toast('The browser still refuses to draw. Close other 3D tabs and try again, or reload the page.', 'error');
    }
  };

  return (
    <div class="stage">
      <div ref={surface} class="stage-surface" role="application" aria-label={label} />
      {trouble !== 'missing' && children}
      {trouble === 'missing' && (
        <Notice
          title="This needs WebGL"
          text="Your browser gave this page no WebGL 2, so there is nothing to draw with. Turn on graphics acceleration in its settings, or try another browser."
        />
      )}
      {trouble === 'lost' && (
        <Notice
          title="The picture was lost"
          text="The browser took the graphics away from this page. Nothing else is lost."
        >
          <Button kind="primary" onClick={restart}>
            Bring it back
          </Button>
        </Notice>
      )}
    </div>
  );
}
