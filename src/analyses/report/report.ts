/** One printable HTML file, built from sections that any analysis can supply. */
import type { ChartData } from './chart.ts';
import { REPORT_STYLE } from './report-style.ts';
import { cellText, type ResultCell, type ResultTable } from './result-table.ts';
import { tripodSection, type TripodItem } from './tripod.ts';

/** A string is a paragraph. Every text is escaped here, so no section can supply markup. */
export type Block =
  | string
  | { lead: string }
  | { heading: string }
  | { list: string[] }
  | { quotation: string }
  | { code: string }
  | { table: ResultTable }
  | { chart: ChartData };

export interface Section {
  title: string;
  blocks: Block[];
  /** The reporting items that it answers. */
  tripod?: TripodItem[];
}

export interface Report {
  title: string;
  subtitle: string;
  synthetic: boolean;
  sections: Section[];
}

/** Gives a chart's SVG. It goes in as an image, where nothing can run or load. */
type DrawChart = (chart: ChartData) => Promise<string>;

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
const SYNTHETIC =
  'Synthetic, model-labelled cases. This project holds the demo’s invented cases, so its figures are evidence of nothing.';

function escaped(text: string): string {
  return text.replaceAll(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function element(name: string, text: string, attributes = ''): string {
  return `<${name}${attributes && ` ${attributes}`}>${escaped(text)}</${name}>`;
}

function tableHtml({ title, columns, rows }: ResultTable): string {
  const alignments = columns.map(({ scale }, position) =>
    scale || rows.some((row) => typeof row[position] === 'number') ? 'class="number"' : '',
  );
  const header = columns.map(({ header }, at) => element('th', header, alignments[at]));
  const rowHtml = (row: ResultCell[]) =>
    row
      .map((cell, at) => element('td', cellText(cell, columns[at].scale), alignments[at]))
      .join('');
  const key = columns.flatMap(({ header, means }) => (means ? `${header}: ${means}` : []));
  return [
    `<table>${element('caption', title)}<thead><tr>${header.join('')}</tr></thead><tbody>`,
    ...rows.map((row) => `<tr>${rowHtml(row)}</tr>`),
    '</tbody></table>',
    key.length > 0 ? element('p', key.join(' '), 'class="note"') : '',
  ].join('\n');
}

async function figureHtml(chart: ChartData, draw: DrawChart): Promise<string> {
  const source = `data:image/svg+xml,${encodeURIComponent(await draw(chart))}`;
  const caption = element('figcaption', chart.description, 'class="note"');
  return `<figure><img src="${source}" alt="${escaped(chart.title)}">${caption}</figure>`;
}

async function blockHtml(block: Block, draw: DrawChart): Promise<string> {
  if (typeof block === 'string') return element('p', block);
  if ('lead' in block) return element('p', block.lead, 'class="lead"');
  if ('heading' in block) return element('h3', block.heading);
  if ('list' in block) return `<ul>${block.list.map((item) => element('li', item)).join('')}</ul>`;
  if ('quotation' in block) return element('blockquote', block.quotation);
  if ('code' in block) return element('pre', block.code);
  return 'table' in block ? tableHtml(block.table) : figureHtml(block.chart, draw);
}

/** Ends with the TRIPOD+AI items that the sections cover. It has no script and no link. */
export async function reportHtml(report: Report, draw: DrawChart): Promise<string> {
  const { title, subtitle, synthetic, sections } = report;
  const body: string[] = [];
  for (const section of [...sections, tripodSection(sections)]) {
    body.push(element('h2', section.title));
    for (const block of section.blocks) body.push(await blockHtml(block, draw));
  }
  return [
    '<!doctype html>',
    '<html lang="en-GB" translate="no"><head><meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    element('title', `Claimbench report${synthetic ? ' (synthetic, model-labelled)' : ''}`),
    `<style>${REPORT_STYLE}</style></head><body><main>`,
    element('h1', title),
    element('p', subtitle, 'class="note"'),
    synthetic ? element('p', SYNTHETIC, 'class="caution"') : '',
    ...body,
    '</main></body></html>\n',
  ].join('\n');
}
