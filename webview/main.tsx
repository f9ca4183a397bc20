import './kit/styles/theme.css';
import './kit/styles/controls.css';
import './shell/styles/frame.css';
import './shell/styles/menus.css';
import './shell/styles/pages.css';
import './shell/styles/run.css';
import { render } from 'preact';
import { App } from './shell/App';
import { connect } from './shell/connection';

connect(() => render(<App />, document.getElementById('app') ?? document.body));
