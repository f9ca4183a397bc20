// The one entry, for Node and for a web worker.
import './host/language';

export { wake as activate } from './host/activation/wake';
