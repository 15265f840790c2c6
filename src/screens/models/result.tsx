import type { ComponentType } from 'react';
import type { RunResult } from '../../analyses/classify/runs/run-views.ts';
import { moveTo } from '../../state/place.ts';
import { useQuery } from '../../state/project.ts';
import { Stack } from '../../ui/layout.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { CutOffTab } from './cut-off-tab.tsx';
import { ClassesTab, CurvesTab, MethodsTab } from './figure-tabs.tsx';
import { Headline } from './headline.tsx';
import { DisputedTab, MatrixTab } from './matrix-tab.tsx';
import styles from './models.module.css';
import { useModelsPlace } from './place.ts';
import { ImportanceTab, LearningTab, SweepTab } from './refit-tabs.tsx';
import { ResultActions } from './result-actions.tsx';
import { Warnings } from './warnings.tsx';

interface ResultTab {
  value: string;
  label: string;
  Content: ComponentType<{ result: RunResult }>;
  suits?: (result: RunResult) => boolean;
}

const TABS: ResultTab[] = [
  { value: 'matrix', label: 'Confusion matrix', Content: MatrixTab },
  { value: 'classes', label: 'By class', Content: ClassesTab },
  { value: 'curves', label: 'Curves', Content: CurvesTab },
  {
    value: 'cut-off',
    label: 'Cut-off',
    Content: CutOffTab,
    suits: ({ classes }) => classes.length === 2,
  },
  { value: 'importance', label: 'What matters', Content: ImportanceTab },
  { value: 'disputed', label: 'Disputed labels', Content: DisputedTab },
  { value: 'learning', label: 'Learning curve', Content: LearningTab },
  {
    value: 'sweep',
    label: 'Neighbours',
    Content: SweepTab,
    suits: ({ plan }) => plan.learner.name === 'knn',
  },
  { value: 'methods', label: 'Methods', Content: MethodsTab },
];

/** For a run just trained or chosen. It takes the keyboard's focus if the button that led here lost it. */
function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
}

export function Result({ id }: { id: string }) {
  const result = useQuery('runResult', { id });
  const { tab, run, cell } = useModelsPlace();

  if (!result) return null;
  const tabs = TABS.filter(({ suits }) => suits?.(result) ?? true);
  const { value, Content } = tabs.find((other) => other.value === tab) ?? tabs[0];
  return (
    <Stack
      gap={2}
      role="region"
      aria-label="Result"
      tabIndex={-1}
      className={styles.result}
      ref={run === id && tab === undefined && cell === undefined ? reveal : undefined}
    >
      <Headline result={result} />
      <Warnings result={result} />
      <Tabs
        label="Parts of the result"
        tabs={tabs}
        value={value}
        actions={<ResultActions result={result} />}
        onChange={(chosen) => moveTo({ run: id, tab: chosen, case: undefined })}
      >
        <Content result={result} />
      </Tabs>
    </Stack>
  );
}
