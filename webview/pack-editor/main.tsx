import '../kit/styles/theme.css';
import '../kit/styles/controls.css';
import './editor.css';
import { render } from 'preact';
import { connect } from './document';
import { PackEditor } from './PackEditor';
import { followChange } from './selection';

render(<PackEditor />, document.getElementById('app') ?? document.body);
connect(followChange);
