import '../shell/styles/theme.css';
import '../shell/styles/controls.css';
import './editor.css';
import { render } from 'preact';
import { connect } from './document';
import { PackEditor } from './PackEditor';
import { followChange } from './selection';

render(<PackEditor />, document.getElementById('app') ?? document.body);
connect(followChange);
