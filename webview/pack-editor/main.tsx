import '../shell/styles/theme.css';
import '../shell/styles/controls.css';
import './editor.css';
import { render } from 'preact';
import { connect } from './document';
import { PackEditor } from './PackEditor';
import { focusOutline } from './selection';

render(<PackEditor />, document.getElementById('app') ?? document.body);
connect();
addEventListener('focus', () => {
  // A click gives the page the focus before it gives it to what was clicked.
  setTimeout(
    () => document.activeElement === document.body && !document.body.matches(':hover') && focusOutline(),
  );
});
