import { readBuiltIn } from '../../../scripts/bots/built-in';
import { groupBy } from '../../../src/primitives/lists';

export const builtIn = readBuiltIn('One Touch');

export const builtInChapters = groupBy(builtIn.pack.figures, (figure) => figure.chapter);
