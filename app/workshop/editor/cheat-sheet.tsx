import type { JSX } from 'preact';

const GENES = [
  ['X', 'A stick, grown from the end of the last.'],
  ['X(X,X)', 'Arms, which share the full turn evenly. An empty one holds its place: X(X,,) is a right angle.'],
  ['L l', 'Longer, shorter. Letters go before a stick, and repeats add up.'],
  ['R r', 'Roll by 45°. After RR, arms fan out up and down.'],
  ['C c', 'Curve one way, or the other.'],
  ['Q q', 'Twist one way, or the other.'],
  ['F f', 'Grippier, slicker.'],
  ['H h', 'Drawn thicker, thinner.'],
  ['[Sin]', 'A neuron on the last stick: Sin is a clock, N mixes, G feels tilt, T feels the ground.'],
  ['[|,-1:2]', 'A bend muscle that hears the bracket before it, with weight 2. @ is a muscle that rolls.'],
];

export function CheatSheet(): JSX.Element {
  return (
    <details class="cheat-sheet">
      <summary>Cheat sheet</summary>
      <dl>
        {GENES.map(([gene, meaning]) => [
          <dt key={gene}>
            <code>{gene}</code>
          </dt>,
          <dd key={meaning}>{meaning}</dd>,
        ])}
      </dl>
      <p class="muted">
        This is Framsticks’ f1; f0 and f9 work too. A body is enough, since training adds the muscles and the brain.
      </p>
    </details>
  );
}
