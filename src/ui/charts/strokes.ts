import type { Series } from '../../analyses/report/chart.ts';

const COLOURS = 6;
/** Series past the last colour begin again with another dash. */
const DASHES = [undefined, '8 3', '2 3', '8 3 2 3'];

/** How a series is drawn, as SVG attributes, for the plot and its legend alike. */
export function strokeOf({ look, colour }: Series, position: number) {
  if (look === 'reference')
    return { stroke: 'var(--line-strong)', strokeDasharray: '4 4', strokeWidth: 1.5 };
  const turn = colour ?? position;
  return {
    stroke: `var(--series-${(turn % COLOURS) + 1})`,
    strokeDasharray: look === 'dashed' ? '6 4' : DASHES[Math.floor(turn / COLOURS) % DASHES.length],
    strokeWidth: 2,
  };
}
