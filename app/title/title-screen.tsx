import type { JSX } from 'preact';
import { StageView } from '../stage/stage-view.js';
import { Page } from '../ui/page.js';

export function TitleScreen(): JSX.Element {
  return (
    <Page title="Framsbots">
      <StageView label="The meadow" onStage={() => undefined} />
    </Page>
  );
}
