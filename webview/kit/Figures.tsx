import type { JSX } from 'preact';
import type { Outcome } from '../../src/contract/game';

/** A few numbers, each over its label. */
export function Figures({ figures }: { readonly figures: NonNullable<Outcome['figures']> }): JSX.Element {
  return (
    <dl class="figures">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
