import type { Series } from '../../analyses/report/chart.ts';
import { strokeOf } from './strokes.ts';

/** A sample of a series for a legend, 24 by 12 pixels. */
export function Swatch({ series, position }: { series: Series; position: number }) {
  const stroke = strokeOf(series, position);
  return (
    <svg width={24} height={12} aria-hidden>
      {series.look === 'marks' ? (
        <circle cx={12} cy={6} r={5} fill={stroke.stroke} />
      ) : (
        <line x2={24} y1={6} y2={6} {...stroke} />
      )}
    </svg>
  );
}
