import type { ComponentType, JSX } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { Button } from '../ui/button.js';
import { Loading, Notice } from '../ui/notice.js';
import { messageOf, Toasts } from '../ui/toasts.js';
import { hrefOf, type ScreenProps, useRoute } from './route.js';
import { SCREENS, type Screen } from './screens.js';

const toTitle = <Button href={hrefOf('')}>Title screen</Button>;
const waysOut = (
  <>
    <Button kind="primary" onClick={() => location.reload()}>
      Reload
    </Button>
    {toTitle}
  </>
);

function LazyScreen({ screen, route }: ScreenProps & { screen: Screen }): JSX.Element {
  const [loaded, setLoaded] = useState<{ Content?: ComponentType<ScreenProps>; error?: unknown }>({});
  const [thrown] = useErrorBoundary((error) => reportError(error));
  useEffect(() => {
    document.title = screen === SCREENS[''] ? screen.title : `${screen.title} · Framsbots`;
    screen.load().then(
      (Content) => setLoaded({ Content }),
      (error) => setLoaded({ error }),
    );
  }, [screen]);

  const error = thrown ?? loaded.error;
  if (!error && loaded.Content) return <loaded.Content route={route} />;
  if (!error) return <Loading label="Loading">{waysOut}</Loading>;
  return (
    <Notice title="This screen broke" text={`${messageOf(error)} What you saved is safe.`}>
      {waysOut}
    </Notice>
  );
}

export function App(): JSX.Element {
  const route = useRoute();
  return (
    <>
      <Toasts />
      {Object.hasOwn(SCREENS, route.screen) ? (
        <LazyScreen key={route.screen} screen={SCREENS[route.screen]} route={route} />
      ) : (
        <Notice title="Nothing lives here" text="The link may be cut short, or made for a later release.">
          {toTitle}
        </Notice>
      )}
    </>
  );
}
