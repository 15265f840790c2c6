/** A chart as a file of its own: always light, at one size, with its title and legend drawn in. */
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { ChartData } from '../../analyses/report/chart.ts';
import type { MenuItem } from '../menu.tsx';
import styles from './chart.module.css';
import { heightOf, Plot } from './plot.tsx';
import { Swatch } from './swatch.tsx';

export const FIGURE_FONT = 'Arial, Helvetica, sans-serif';
const WIDTH = 720;
const TITLE_HEIGHT = 36;
const LEGEND_LINE = 20;
/** Enough pixels for print. */
const PNG_SCALE = 3;
const MOST_WAITS = 500;
/** A series of one point has a dot and no line. */
const MARKS = '.recharts-line path, circle, .recharts-bar-rectangle';

function Sheet({ chart }: { chart: ChartData }) {
  const legend = 'series' in chart ? chart.series : [];
  const top = TITLE_HEIGHT + heightOf(chart) + 8;
  const height = top + legend.length * LEGEND_LINE + 8;
  return (
    <>
      <svg
        width={WIDTH}
        height={height}
        viewBox={`0 0 ${WIDTH} ${height}`}
        fontFamily={FIGURE_FONT}
      >
        <title>{chart.title}</title>
        <desc>{chart.description}</desc>
        <rect width={WIDTH} height={height} fill="var(--surface)" />
        <text x={16} y={24} fontSize={16} fontWeight={600} fill="var(--text)">
          {chart.title}
        </text>
        {legend.map((series, position) => (
          <g key={position} transform={`translate(72 ${top + position * LEGEND_LINE})`}>
            <Swatch series={series} position={position} />
            <text x={32} y={11} fontSize={13} fill="var(--text)">
              {series.name}
            </text>
          </g>
        ))}
      </svg>
      <Plot chart={chart} />
    </>
  );
}

/** Recharts draws in several passes and announces none, so wait until the picture has stopped changing. */
async function drawnPlot(stage: HTMLElement, chart: ChartData): Promise<Element> {
  const isBlank =
    'series' in chart && chart.series.every(({ points }) => points.every(({ y }) => y === null));
  for (let waits = 0, before = ''; waits < MOST_WAITS; waits++) {
    await new Promise((resolve) => setTimeout(resolve, 20));
    const plot = stage.querySelector('.recharts-surface');
    const hasMarks = plot?.querySelector(isBlank ? 'text' : MARKS);
    const now = hasMarks ? plot!.outerHTML : '';
    if (now && now === before) return plot!;
    before = now;
  }
  throw new Error('the chart was not drawn.');
}

/** Replaces the page's colour tokens, which a file of its own does not have. */
function resolveColours(sheet: Element, stage: HTMLElement): void {
  for (const element of sheet.querySelectorAll('*')) {
    element.removeAttribute('style');
    element.removeAttribute('class');
    for (const attribute of element.attributes) {
      if (!['fill', 'stroke'].includes(attribute.name)) continue;
      if (!attribute.value.startsWith('var(')) continue;
      stage.style.color = attribute.value;
      attribute.value = getComputedStyle(stage).color;
    }
  }
}

/** Draws out of sight, and gives the first element, an SVG, as a file's text once `finish` has added to it. */
export async function figureSvg(
  figure: ReactNode,
  finish?: (sheet: Element, stage: HTMLElement) => Promise<void>,
): Promise<string> {
  const stage = document.body.appendChild(document.createElement('div'));
  stage.className = styles.stage;
  stage.inert = true;
  stage.style.width = `${WIDTH}px`;
  const root = createRoot(stage);
  try {
    flushSync(() => root.render(figure));
    const sheet = stage.firstElementChild!.cloneNode(true) as Element;
    await finish?.(sheet, stage);
    resolveColours(sheet, stage);
    return new XMLSerializer().serializeToString(sheet);
  } finally {
    root.unmount();
    stage.remove();
  }
}

export function chartSvg(chart: ChartData): Promise<string> {
  return figureSvg(<Sheet chart={chart} />, async (sheet, stage) => {
    const plot = (await drawnPlot(stage, chart)).cloneNode(true) as Element;
    plot.setAttribute('y', String(TITLE_HEIGHT));
    sheet.append(plot);
  });
}

async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** Saves the file that `make` gives. */
export type SaveImage = (name: string, make: () => Promise<BlobPart>) => unknown;

export function imageExports(
  name: string,
  svg: () => Promise<string>,
  save: SaveImage,
): MenuItem[] {
  return [
    { label: 'Export as SVG', onSelect: () => save(`${name}.svg`, svg) },
    { label: 'Export as PNG', onSelect: () => save(`${name}.png`, () => svg().then(pngOf)) },
  ];
}
