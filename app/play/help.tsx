import type { JSX } from 'preact';
import { changeSettings, type Settings, settings } from '../store/settings.js';
import { useValue } from '../store/value.js';
import { Select } from '../ui/fields.js';
import './help.css';

const CONTROLS = [
  ['Walk', 'Click, or hold', 'Tap', 'Arrows, WASD'],
  ['Turn the view', 'Shift+drag', 'Drag', 'Q, E'],
  ['Zoom', 'Wheel', 'Pinch', 'Z, X'],
  ['Throw a noise', 'Right click', 'Throw, then tap', 'Space'],
  ['Pause, mute', 'Buttons', 'Buttons', 'P, M'],
];

export function ControlsTable(): JSX.Element {
  return (
    <table class="controls-table">
      <thead>
        <tr>
          <td />
          <th>Mouse</th>
          <th>Touch</th>
          <th>Keys</th>
        </tr>
      </thead>
      <tbody>
        {CONTROLS.map(([action, ...ways]) => (
          <tr key={action}>
            <th scope="row">{action}</th>
            {ways.map((way, column) => (
              <td key={column}>{way}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function GraphicsField(): JSX.Element {
  return (
    <Select<Settings['graphics']>
      label="Graphics"
      value={useValue(settings).graphics}
      options={[
        { value: 'auto', label: 'As fine as runs smoothly' },
        { value: 'high', label: 'Always finest' },
        { value: 'low', label: 'Light, with no shadows' },
      ]}
      onChange={(graphics) => changeSettings({ graphics })}
    />
  );
}
