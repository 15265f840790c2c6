import { Download } from 'lucide-react';
import type { ChartData } from '../../analyses/report/chart.ts';
import { IconButton } from '../button.tsx';
import { Panel } from '../layout.tsx';
import { Menu } from '../menu.tsx';
import { Hint } from '../text.tsx';
import { chartSvg, imageExports, type SaveImage } from './chart-image.tsx';
import styles from './chart.module.css';
import { Plot } from './plot.tsx';
import { Swatch } from './swatch.tsx';

interface ChartProps {
  chart: ChartData;
  onExport: SaveImage;
}

/** The one frame for every chart: title, plot, legend, text alternative and export. */
export function Chart({ chart, onExport }: ChartProps) {
  const { title, description } = chart;
  const menu = (
    <Menu
      button={<IconButton small icon={Download} label={`Export the chart: ${title}`} />}
      items={imageExports(title, () => chartSvg(chart), onExport)}
    />
  );
  const alternative =
    'bars' in chart ? `From the top: ${chart.bars.map(({ name }) => name).join('; ')}` : title;
  return (
    <Panel title={title} actions={menu}>
      <div role="img" aria-label={alternative} className={styles.plot} translate="no">
        <Plot chart={chart} />
      </div>
      {'series' in chart && (
        <ul className={styles.legend} aria-label="Legend">
          {chart.series.map((series, position) => (
            <li key={position}>
              <Swatch series={series} position={position} />
              {series.name}
            </li>
          ))}
        </ul>
      )}
      <Hint>{description}</Hint>
    </Panel>
  );
}
