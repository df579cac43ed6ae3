import type { DOMAttributes } from 'preact';
import { useRef } from 'preact/hooks';

/** How far a finger moves before it counts as sliding or scrolling, px. */
const SLOP = 8;

interface Gesture {
  x: number;
  y: number;
  kind: 'unknown' | 'slide' | 'scroll';
  /** What the browser has set the input to meanwhile. */
  wanted?: number;
}

/**
 * The handlers of a range input that a finger can scroll from. Browsers move the thumb to wherever a finger lands, so
 * that change is held back until the finger slides sideways or lifts.
 */
export function useTouchSlide(value: number, onChange: (value: number) => void): DOMAttributes<HTMLInputElement> {
  const gesture = useRef<Gesture | undefined>(undefined);
  const begin = (x: number, y: number): void => {
    gesture.current = { x, y, kind: 'unknown' };
  };
  const end = (): void => {
    gesture.current = undefined;
  };
  return {
    onPointerDown: ({ pointerType, clientX, clientY }) => (pointerType === 'touch' ? begin(clientX, clientY) : end()),
    onPointerMove({ clientX, clientY }) {
      const touch = gesture.current;
      if (touch?.kind !== 'unknown') return;
      const [across, down] = [Math.abs(clientX - touch.x), Math.abs(clientY - touch.y)];
      if (Math.max(across, down) > SLOP) touch.kind = across > down ? 'slide' : 'scroll';
    },
    // The browser cancels the pointer when it starts to scroll. Touch events go on until the finger lifts.
    onPointerCancel() {
      if (gesture.current) gesture.current.kind = 'scroll';
    },
    onTouchEnd() {
      const touch = gesture.current;
      end();
      if (touch?.kind !== 'scroll' && touch?.wanted !== undefined) onChange(touch.wanted);
    },
    onTouchCancel: end,
    onInput({ currentTarget: input }) {
      const touch = gesture.current;
      if (touch) touch.wanted = input.valueAsNumber;
      if (touch && touch.kind !== 'slide') input.valueAsNumber = value;
      else onChange(input.valueAsNumber);
    },
  };
}
