import type { JSX } from 'preact';
import type { Draft, Part } from '../../../src/packs/draft';
import { isError, type Problem } from '../../../src/packs/xml/problems';
import { counted } from '../../../src/primitives/text';
import { Icon } from '../../kit/Icon';
import { post, reading } from '../document';

const MOST_LISTED = 3;

function liesIn({ element }: Part, { start }: Problem): boolean {
  return start >= element.start && start < element.end;
}

export function problemsIn(part: Part): Problem[] {
  return reading.value.problems.filter((problem) => liesIn(part, problem));
}

export function hasError(part: Part): boolean {
  return problemsIn(part).some(isError);
}

/** Those that no page shows. */
export function problemsOutside({ games, shapes, figures }: Draft): Problem[] {
  const parts = [...games, ...shapes, ...figures];
  return reading.value.problems.filter((problem) => !parts.some((part) => liesIn(part, problem)));
}

/** Errors first, each with a link to its place in the text. */
export function Problems({ problems }: { readonly problems: readonly Problem[] }): JSX.Element {
  const listed = problems
    .toSorted((one, other) => Number(isError(other)) - Number(isError(one)))
    .slice(0, MOST_LISTED);
  const more = problems.length - listed.length;
  return (
    <div class="problems" aria-live="polite">
      {listed.map(({ severity, message, line, column, start, end }, place) => (
        <p key={place}>
          <span class={severity} role="img" aria-label={severity}>
            <Icon name={severity} />
          </span>
          <span>
            {message}{' '}
            <button class="link" onClick={() => post({ type: 'reveal', start, end })}>
              Line {line}, column {column}
            </button>
          </span>
        </p>
      ))}
      {more > 0 && <p class="muted">The Problems panel lists {counted(more, 'more problem')}.</p>}
    </div>
  );
}
