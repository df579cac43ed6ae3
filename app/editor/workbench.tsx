import { Download, FolderOpen, Link, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Level, readLevel, writeLevel } from '../../src/framsbots/internal.js';
import { blame, quote } from '../../src/input/internal.js';
import { hrefOf, navigate } from '../shell/route.js';
import { useValue } from '../store/value.js';
import { Button } from '../ui/button.js';
import { Choices } from '../ui/fields.js';
import { saveFile, type TextFile, useFileDrop } from '../ui/files.js';
import { Message } from '../ui/notice.js';
import { Page } from '../ui/page.js';
import { copySharedLink } from '../ui/share.js';
import { toast } from '../ui/toasts.js';
import { UndoButtons } from '../ui/undo-buttons.js';
import { listenToUndoKeys } from '../ui/undo-keys.js';
import type { BotCheck } from './bot/bot-check.js';
import { BotSection } from './bot/bot-section.js';
import type { Desk } from './desk.js';
import { Easel } from './easel.js';
import { examine, playOf, sampleLineUp } from './examine.js';
import { LevelFields, WorldFields } from './fields/basic-fields.js';
import { CreatureFields } from './fields/creature-fields.js';
import { HuntFields } from './fields/hunt-fields.js';
import { LandFields } from './fields/land-fields.js';
import { levelAt } from './level-at.js';
import { inScreenWords } from './notes/screen-words.js';
import { Warnings } from './notes/warnings.js';
import { OpenDialog } from './open-dialog.js';

const TABS = [
  { value: 'map', label: 'Map' },
  { value: 'preview', label: '3D' },
  { value: 'settings', label: 'Settings' },
];

/** The editor proper. */
export function Workbench({ desk, check }: { desk: Desk; check: BotCheck }): JSX.Element {
  const draft = useValue(desk.history).present;
  const [isOpening, setOpening] = useState(false);
  // On a small screen, the map, the preview and the fields take turns.
  const [tab, setTab] = useState('map');
  const { level, fault } = useMemo(() => examine(draft), [draft]);
  const lineUp = useMemo(() => (level ? sampleLineUp(level) : []), [level && playOf(level)]);
  useLayoutEffect(() => listenToUndoKeys(desk), [desk]);

  const open = (opened: Level): void => {
    desk.open(opened, { own: true });
    setOpening(false);
    toast(`Opened ${quote(opened.name)}`, 'success');
  };
  const readFile = ({ name, text }: TextFile): void => open(blame(quote(name), () => readLevel(text)));
  useFileDrop('Drop a level', readFile);

  const save = (): void => level && saveFile(level.name, '.level.json', writeLevel(level));
  const share = async (): Promise<void> => level && copySharedLink({ level });
  const actions = (
    <>
      <div class="row undo-buttons">
        <UndoButtons editor={desk} />
      </div>
      <Button icon={FolderOpen} class="shrinks" onClick={() => setOpening(true)}>
        <span>Open…</span>
      </Button>
      <Button icon={Download} class="shrinks" disabled={!level} onClick={save}>
        <span>Save</span>
      </Button>
      <Button icon={Link} class="shrinks" disabled={!level} onClick={share}>
        <span>Copy link</span>
      </Button>
      <Button
        kind="primary"
        icon={Play}
        class="shrinks"
        disabled={!level}
        onClick={() => navigate(hrefOf('editor/test'))}
      >
        <span>Test</span>
      </Button>
    </>
  );
  const fields = { level: draft, edit: desk.edit.bind(desk) };
  return (
    <Page title="Level editor" class={`level-editor shows-${tab}`} actions={actions}>
      <Easel desk={desk} lineUp={lineUp} />
      <div class="level-notes stack">
        {fault && <Message tone="error">It cannot be played yet. {inScreenWords(fault)}</Message>}
        {level && <Warnings level={level} />}
      </div>
      <section class="level-fields stack" aria-label="Settings" onFocusOut={() => desk.endGesture()}>
        <LevelFields {...fields} />
        <BotSection check={check} level={level} />
        <WorldFields {...fields} />
        <LandFields {...fields} regrid={desk.regrid.bind(desk)} />
        <CreatureFields {...fields} />
        {draft.mode === 'hunt' && <HuntFields {...fields} switchPart={desk.switchPart.bind(desk)} />}
      </section>
      <div class="editor-tabs">
        <Choices label="Show" value={tab} options={TABS} onChange={setTab} />
      </div>
      {isOpening && (
        <OpenDialog
          desk={desk}
          onFile={readFile}
          onLink={(link) => levelAt(link).then(open)}
          onClose={() => setOpening(false)}
        />
      )}
    </Page>
  );
}
