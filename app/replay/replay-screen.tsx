import { ArrowLeft, FolderOpen, PencilRuler } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { packLink, type Replay, readReplay, unpackLink } from '../../src/framsbots/internal.js';
import { blame, InputError, quote } from '../../src/input/internal.js';
import { hrefOf, navigate, type ScreenProps } from '../shell/route.js';
import { Button } from '../ui/button.js';
import { openFile, type TextFile, useFileDrop } from '../ui/files.js';
import { LinkField } from '../ui/link-field.js';
import { Loading, Message } from '../ui/notice.js';
import { Page } from '../ui/page.js';
import { messageOf, toastError } from '../ui/toasts.js';
import { ChallengeButton, ReplayActions } from './replay-actions.js';
import { ReplayPlayer } from './replay-player.js';

/** Browsers refuse an address of a megabyte or two. */
const LONGEST_ADDRESS = 1_000_000;

async function replayIn(link: string): Promise<Replay> {
  const shared = await unpackLink(link);
  if (shared?.replay) return shared.replay;
  throw new InputError('this is not a link to a replay, which has "#replay=" or "#challenge=" in it');
}

const backToGame = (
  <Button icon={ArrowLeft} class="hides-view" onClick={() => history.back()}>
    Back to the game
  </Button>
);

export function ReplayScreen({ route }: ScreenProps): JSX.Element {
  const packed = route.query.get('replay');
  const isFromGame = route.query.get('from') === 'game';
  const [shown, setShown] = useState<{ replay: Replay; serial: number }>();
  const [fault, setFault] = useState<string>();
  const address = useRef<string | undefined>(undefined);
  const serial = useRef(0);

  /** What fails to open leaves the present replay on show, and in the address. */
  const open = async (read: () => Replay | Promise<Replay>): Promise<void> => {
    const mine = ++serial.current;
    try {
      const replay = await read();
      const href = `#${await packLink({ replay })}${isFromGame ? '&from=game' : ''}`;
      if (mine !== serial.current) return;
      address.current = href.length <= LONGEST_ADDRESS ? href : hrefOf('replay');
      setShown({ replay, serial: mine });
    } catch (error) {
      if (mine !== serial.current) return;
      if (address.current) toastError(error);
      else setFault(messageOf(error));
    }
    if (address.current) history.replaceState(null, '', address.current);
  };
  const readFile = ({ name, text }: TextFile): Promise<void> => open(() => blame(quote(name), () => readReplay(text)));
  const choose = (): void => openFile('.json', readFile);
  useFileDrop('Drop a replay', readFile);

  useLayoutEffect(() => {
    setFault(undefined);
    if (packed !== null) open(() => replayIn(`replay=${packed}`));
    else {
      address.current = undefined;
      setShown(undefined);
    }
    return () => void serial.current++;
  }, [route]);

  if (shown) {
    const { replay } = shown;
    const edit = async (): Promise<void> => navigate(`#/editor?${await packLink({ level: replay.setup.level })}`);
    const another = (
      <Button icon={FolderOpen} class="shrinks" onClick={choose}>
        <span>Open…</span>
      </Button>
    );
    const actions = (
      <>
        {another}
        <ReplayActions replay={replay} />
        <Button icon={PencilRuler} label="Edit this level" onClick={edit} />
      </>
    );
    return (
      <Page title="Replay" actions={actions}>
        <ReplayPlayer key={shown.serial} replay={replay} leave={another}>
          {isFromGame && backToGame}
          <ChallengeButton replay={replay} />
        </ReplayPlayer>
      </Page>
    );
  }
  return (
    <Page title="Replays">
      {packed !== null && !fault ? (
        <Loading label="Loading" />
      ) : (
        <div class="cover">
          <div class="card stack">
            <h2>Watch a game again</h2>
            <p>
              Every game ends with an offer of its replay. Open one here, or drop it on the page, and watch it from any
              side.
            </p>
            {fault && <Message tone="error">{fault}</Message>}
            <Button kind="primary" icon={FolderOpen} onClick={choose}>
              Open a file
            </Button>
            <LinkField onLink={(link) => open(() => replayIn(link))} />
          </div>
        </div>
      )}
    </Page>
  );
}
