import { useState, type KeyboardEvent } from 'react';
import { confusionShares, type MatrixView } from '../../analyses/classify/runs/result-tables.ts';
import type { Summary } from '../../ml/metrics/summary.ts';
import { classes } from '../../ui/classes.ts';
import { counted, percent, wholeNumber } from '../../wording.ts';
import styles from './matrix.module.css';

export interface MatrixCell {
  truth: number;
  predicted: number;
}

interface MatrixProps {
  summary: Summary;
  view: MatrixView;
  onOpen: (cell: MatrixCell) => void;
  open?: MatrixCell;
}

/** The strongest shade, as a share of the full colour, on which text stays legible. */
const DEEPEST = 42;

/** What a cell says, and its colour with the percentage of it to use. */
export function cellLook(view: MatrixView, count: number, share: number | null, isRight: boolean) {
  return {
    text: view === 'counts' ? wholeNumber(count) : share === null ? '–' : percent(share),
    colour: isRight ? 'var(--series-1)' : 'var(--series-2)',
    shade: Math.round(Math.sqrt(share ?? 0) * DEEPEST),
  };
}

function moved(
  { truth, predicted }: MatrixCell,
  key: string,
  last: number,
): MatrixCell | undefined {
  const moves: Record<string, MatrixCell> = {
    ArrowUp: { truth: Math.max(truth - 1, 0), predicted },
    ArrowDown: { truth: Math.min(truth + 1, last), predicted },
    ArrowLeft: { truth, predicted: Math.max(predicted - 1, 0) },
    ArrowRight: { truth, predicted: Math.min(predicted + 1, last) },
    Home: { truth, predicted: 0 },
    End: { truth, predicted: last },
  };
  return moves[key];
}

const isSame = (a: MatrixCell, b?: MatrixCell) =>
  a.truth === b?.truth && a.predicted === b.predicted;

/** Labels down the side and the model's answers across. It is one tab stop, and arrows move within it. */
export function Matrix({ summary, view, open, onOpen }: MatrixProps) {
  const { confusion, classes: all } = summary;
  const [focused, setFocused] = useState(open ?? { truth: 0, predicted: 0 });
  const shares = confusionShares(confusion, view === 'counts' ? 'rows' : view);

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const next = moved(focused, event.key, all.length - 1);
    if (!next) return;
    event.preventDefault();
    const buttons = event.currentTarget.closest('tbody')!.querySelectorAll('button');
    buttons[next.truth * all.length + next.predicted].focus();
  }

  function cellOf(cell: MatrixCell) {
    const { truth, predicted } = cell;
    const count = confusion[truth][predicted];
    const share = shares[truth][predicted];
    const { text: shown, colour, shade } = cellLook(view, count, share.value, truth === predicted);
    const meaning = `labelled ${all[truth].name}, answered ${all[predicted].name}`;
    return (
      <td
        key={predicted}
        className={classes(count === 0 && styles.none, truth === predicted && styles.right)}
        style={{ background: `color-mix(in srgb, ${colour} ${shade}%, var(--surface))` }}
        title={view !== 'counts' && share.value === null ? share.reason : undefined}
      >
        <button
          type="button"
          tabIndex={isSame(cell, focused) ? 0 : -1}
          aria-label={`${view === 'counts' ? '' : `${shown}, `}${counted(count, 'case')} ${meaning}`}
          aria-pressed={isSame(cell, open)}
          onFocus={() => setFocused(cell)}
          onKeyDown={onKeyDown}
          onClick={() => onOpen(cell)}
        >
          {shown}
        </button>
      </td>
    );
  }

  return (
    <div className={styles.frame}>
      <table
        aria-label="Confusion matrix"
        className={styles.matrix}
        style={{ minWidth: `${14 + all.length * 4}rem` }}
      >
        <thead>
          <tr>
            <th scope="col" className={styles.corner}>
              Model’s answer →<br />
              Label ↓
            </th>
            {all.map(({ name }, label) => (
              <th key={label} scope="col" title={name}>
                <span>{name}</span>
              </th>
            ))}
            <th scope="col" className={styles.margin}>
              Found
            </th>
          </tr>
        </thead>
        <tbody>
          {all.map(({ name, recall }, truth) => (
            <tr key={truth}>
              <th scope="row" title={name}>
                <span>{name}</span>
              </th>
              {all.map((_, predicted) => cellOf({ truth, predicted }))}
              <td className={styles.margin}>
                {wholeNumber(recall.count)} of {wholeNumber(recall.total)}
              </td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Right when named</th>
            {all.map(({ precision }, label) => (
              <td key={label} className={styles.margin}>
                {wholeNumber(precision.count)} of {wholeNumber(precision.total)}
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}
