import type { JSX } from 'preact';
import { itemAt } from '../../../src/primitives/lists';
import type { Series } from '../../../src/records/history';

const MOST_POINTS = 60;

/** A mode's latest results, with the best and the trend. Better is always higher. */
export function Chart({ series }: { readonly series: Series }): JSX.Element {
  const { measure, best } = series;
  const [values, trend] = [series.values.slice(-MOST_POINTS), series.trend.slice(-MOST_POINTS)];
  const worst = measure.sign * Math.min(...[...values, ...trend].map((value) => measure.sign * value));
  const x = (index: number): string => `${3 + (94 * index) / (values.length - 1)}%`;
  const y = (value: number): string => `${6 + (88 * (best - value)) / (worst === best ? 1 : best - worst)}%`;
  const [from, to] = [itemAt(trend, 0), itemAt(trend, trend.length - 1)].map(measure.format);
  const words = `The last ${values.length} results. The trend goes from ${from ?? ''} to ${to ?? ''}, and the best is ${measure.format(best)}.`;

  return (
    <figure class="chart">
      <figcaption class="muted">
        <span class="chart-best">Best {measure.format(best)}</span>
        <span class="chart-trend">Trend</span>
      </figcaption>
      <svg role="img" aria-label={words}>
        <line class="chart-best" x1="0" x2="100%" y1={y(best)} y2={y(best)} />
        {trend.slice(1).map((value, index) => (
          <line
            key={index}
            class="chart-trend"
            x1={x(index)}
            y1={y(itemAt(trend, index))}
            x2={x(index + 1)}
            y2={y(value)}
          />
        ))}
        {values.map((value, index) => (
          <circle
            key={index}
            class={value === best ? 'chart-best' : undefined}
            cx={x(index)}
            cy={y(value)}
            r={value === best ? 4 : 2.5}
          >
            <title>{measure.format(value)}</title>
          </circle>
        ))}
      </svg>
      <span class="muted" aria-hidden="true">
        {measure.format(worst)}
      </span>
    </figure>
  );
}
