/** The confusion matrix as a figure to export. Sizes are in pixels. */
import { Text } from 'recharts';
import {
  confusionShares,
  confusionTable,
  type MatrixView,
} from '../../analyses/classify/runs/result-tables.ts';
import type { Summary } from '../../ml/metrics/summary.ts';
import { FIGURE_FONT } from '../../ui/charts/chart-image.tsx';
import { cellLook } from './matrix.tsx';

const LEFT = 210;
const TOP = 116;
const CELL = { width: 112, height: 48 };
const MARGIN = 16;
/** Room for the longest title. */
const LEAST_WIDTH = 640;
const NAME = {
  fontSize: 13,
  fill: 'var(--text)',
  maxLines: 3,
  style: { fontFamily: FIGURE_FONT, fontSize: 13 },
};
const AXIS = { fontSize: 13, fill: 'var(--text-soft)' };

export function MatrixFigure({ summary, view }: { summary: Summary; view: MatrixView }) {
  const { classes, confusion } = summary;
  const { title } = confusionTable(summary, view);
  const shares = confusionShares(confusion, view === 'counts' ? 'rows' : view);
  const across = (position: number) => LEFT + position * CELL.width;
  const down = (position: number) => TOP + position * CELL.height;
  const width = Math.max(across(classes.length) + MARGIN, LEAST_WIDTH);
  const height = down(classes.length) + MARGIN;
  return (
    <svg width={width} height={height} viewBox={`0 0 ${width} ${height}`} fontFamily={FIGURE_FONT}>
      <title>{title}</title>
      <rect width={width} height={height} fill="var(--surface)" />
      <text x={MARGIN} y={24} fontSize={16} fontWeight={600} fill="var(--text)">
        {title}
      </text>
      <text {...AXIS} x={across(classes.length / 2)} y={52} textAnchor="middle">
        Model’s answer
      </text>
      <text {...AXIS} x={LEFT - 10} y={TOP - 8} textAnchor="end">
        Label
      </text>
      {classes.map(({ name }, at) => (
        <g key={at}>
          <Text
            {...NAME}
            x={across(at + 0.5)}
            y={TOP - 8}
            width={CELL.width - 8}
            textAnchor="middle"
          >
            {name}
          </Text>
          <Text
            {...NAME}
            x={LEFT - 10}
            y={down(at + 0.5)}
            width={LEFT - 10 - MARGIN}
            textAnchor="end"
            verticalAnchor="middle"
          >
            {name}
          </Text>
        </g>
      ))}
      {confusion.flatMap((row, truth) =>
        row.map((count, predicted) => {
          const isRight = truth === predicted;
          const { text, colour, shade } = cellLook(
            view,
            count,
            shares[truth][predicted].value,
            isRight,
          );
          return (
            <g
              key={`${truth} ${predicted}`}
              transform={`translate(${across(predicted)} ${down(truth)})`}
            >
              <rect
                width={CELL.width - 2}
                height={CELL.height - 2}
                rx={4}
                fill={colour}
                fillOpacity={shade / 100}
              />
              <text
                x={CELL.width / 2}
                y={CELL.height / 2 + 4}
                textAnchor="middle"
                fontSize={15}
                fontWeight={isRight ? 700 : 400}
                fill="var(--text)"
              >
                {text}
              </text>
            </g>
          );
        }),
      )}
    </svg>
  );
}
