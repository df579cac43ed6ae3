import { PencilRuler } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { LevelTrial } from '../play/play-view.js';
import { ReplayActions } from '../replay/replay-actions.js';
import { ReplayPlayer } from '../replay/replay-player.js';
import { hrefOf, navigate, type ScreenProps } from '../shell/route.js';
import { Button } from '../ui/button.js';
import { Page } from '../ui/page.js';
import { toastError } from '../ui/toasts.js';
import { BotCheck } from './bot/bot-check.js';
import { Desk } from './desk.js';
import { levelDrafts } from './drafts.js';
import { examine } from './examine.js';
import { levelAt } from './level-at.js';
import { Workbench } from './workbench.js';
import './editor.css';

// They outlast the screen, so that the undo history and the bot's games are still there after a visit elsewhere.
const desk = new Desk(levelDrafts);
const check = new BotCheck();

const HOME = hrefOf('editor');

const back = (
  <Button icon={PencilRuler} href={HOME}>
    Back to the editor
  </Button>
);

/** `#/editor`, with `/test` to play the draft, `/watch/N` for one of the bot's games, and `?level=` to open a link. */
export function EditorScreen({ route }: ScreenProps): JSX.Element {
  const [view, index] = route.path;
  const packed = route.query.get('level');
  const level = view === 'test' ? examine(desk.level).level : undefined;
  const replay = view === 'watch' ? check.findings.get()?.standings[Number(index)]?.replay : undefined;

  useLayoutEffect(() => () => check.stop(), []);
  useLayoutEffect(() => {
    if (packed !== null) levelAt(`level=${packed}`).then((shared) => desk.open(shared, { own: true }), toastError);
    // A reload must not open a link again, over the work done since.
    if (packed !== null || (view !== undefined && !level && !replay)) navigate(HOME, { replace: true });
  }, [route]);

  if (level) {
    return (
      <LevelTrial level={level} leave={back}>
        <Button class="leave-test shrinks hides-view" icon={PencilRuler} href={HOME}>
          <span>Edit</span>
        </Button>
      </LevelTrial>
    );
  }
  if (!replay) return <Workbench desk={desk} check={check} />;
  const actions = (
    <>
      <ReplayActions replay={replay} />
      <Button kind="primary" icon={PencilRuler} href={HOME}>
        Edit
      </Button>
    </>
  );
  return (
    <Page title="Bot" actions={actions}>
      <ReplayPlayer replay={replay} leave={back} />
    </Page>
  );
}
