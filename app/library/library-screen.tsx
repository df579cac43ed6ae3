import { BookOpen, Copy, Crosshair, Gem, GraduationCap, Radar, Rewind } from 'lucide-preact';
import type { JSX } from 'preact';
// biome-ignore lint/style/noRestrictedImports: it is the library's page, and none of its code
import readme from '../../packages/core/README.md?raw';
import { DOCS } from '../shell/docs.js';
import { hrefOf } from '../shell/route.js';
import { Button } from '../ui/button.js';
import { copyText } from '../ui/files.js';
import { Page, Section } from '../ui/page.js';
import './library.css';

const DEMOS = [
  { address: 'lab', name: 'Senses lab', icon: Radar, note: 'Drag a guard about, and copy each scene’s code.' },
  { address: 'your-level', name: 'Your level', icon: Gem, note: 'Drop in a model or a map, and be hunted in it.' },
  { address: 'arena', name: 'Tank arena', icon: Crosshair, note: 'Another game on the same senses.' },
  { address: 'recording', name: 'Recording', icon: Rewind, note: 'Step back through what each guard knew, and why.' },
];

/** From the library's own README, whose snippets are run as tests. */
const snippetIn = (language: string): string =>
  new RegExp(`^\`\`\`${language}\\r?\\n(.*?)^\`\`\``, 'ms').exec(readme)?.[1] ?? '';

export function LibraryScreen(): JSX.Element {
  return (
    <Page title="Packhunt">
      <div class="library stack">
        <h2>The enemies of any JavaScript game</h2>
        <p>
          The hunts in Framsbots run on <code>@packhunt/core</code>: sight, hearing, light, memory, pathfinding and pack
          tactics. It is MIT-licensed and has no dependency. It works in 3D and 2D, with adapters for three.js, Babylon,
          React and Rapier.
        </p>
        <Section title="See it think">
          {DEMOS.map(({ address, name, icon, note }) => (
            <div key={address} class="library-demo">
              <Button icon={icon} href={hrefOf(address)}>
                {name}
              </Button>
              <span>{note}</span>
            </div>
          ))}
        </Section>
        <Section title="Put it in your game">
          <p>
            In a clone of Packhunt, run <code>npm ci</code> and <code>npm pack -w @packhunt/core</code>. Then, in your
            game:
          </p>
          <pre>{snippetIn('sh')}</pre>
          <pre>{snippetIn('js')}</pre>
          <div class="row">
            <Button kind="primary" icon={Copy} onClick={() => copyText('Code', snippetIn('js'))}>
              Copy the code
            </Button>
          </div>
          {DOCS ? (
            <div class="row">
              <Button icon={GraduationCap} href={`${DOCS}manual/tutorial.html`}>
                Tutorial
              </Button>
              <Button icon={BookOpen} href={`${DOCS}manual/index.html`}>
                Manual
              </Button>
            </div>
          ) : (
            <p class="muted">
              The manual comes with it. Begin at <code>docs/tutorial.md</code> in the package.
            </p>
          )}
        </Section>
      </div>
    </Page>
  );
}
