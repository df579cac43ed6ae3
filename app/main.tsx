import './shell/no-eval.js';
import '@fontsource-variable/fredoka/wght.css';
import './ui/tokens.css';
import './ui/controls.css';
import './ui/layout.css';
import { render } from 'preact';
import { App } from './shell/app.js';
import { ignoreSecondClicks } from './shell/double-clicks.js';

ignoreSecondClicks();
render(<App />, document.getElementById('app') as HTMLElement);
