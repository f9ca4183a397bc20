import './bridge/language';
import { startShell } from './shell/start';
import { Views } from './shell/state/views';
import { VIEWS } from './games/registry';

// Here the views are all in this script, so there is nothing to gain by waiting.
const views = new Views(VIEWS, () => import('./shell/LateScreen'));
// Posting a message notes its caller's line. Called at the top level, that would have the whole bundle parsed again.
void views.load().then(() => startShell(views, handover));
