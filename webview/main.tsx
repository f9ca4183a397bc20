import './kit/styles/theme.css';
import './kit/styles/controls.css';
import './shell/styles/frame.css';
import './shell/styles/menus.css';
import './shell/styles/pages.css';
import './shell/styles/run.css';
import { render } from 'preact';
import { VIEWS } from './games/registry';
import { App } from './shell/App';
import { connect } from './shell/browser';

const shell = connect(Object.values(VIEWS));
render(<App shell={shell} />, document.getElementById('app') ?? document.body);
