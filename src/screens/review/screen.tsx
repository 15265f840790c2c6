import { Bookmark, Download, Hourglass } from 'lucide-react';
import type { ModelOverview } from '../../analyses/review/worklist.ts';
import { exportTable } from '../../state/export.ts';
import { go, moveTo } from '../../state/place.ts';
import { ask, dispatch, useQuery } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { optionsOf, Select, type Option } from '../../ui/inputs.tsx';
import { Empty, Screen, Spacer } from '../../ui/layout.tsx';
import { Progress } from '../../ui/progress.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { Callout } from '../../ui/text.tsx';
import { CheckTab } from './check-tab.tsx';
import { KeepDialog } from './keep-dialog.tsx';
import { LockedTab } from './locked-tab.tsx';
import { ModelTab } from './model-tab.tsx';
import { useReviewPlace, type Tab } from './place.ts';
import styles from './review.module.css';
import { useReviewTask } from './work.ts';
import { ClassifyButton, WorklistTab } from './worklist-tab.tsx';

const TABS: Option<Tab>[] = [
  { value: 'worklist', label: 'New cases' },
  { value: 'check', label: 'Blind check' },
  { value: 'locked', label: 'Locked test set' },
  { value: 'model', label: 'About the model' },
];

function exportPredictions(model: string): void {
  exportTable({
    title: 'Export the predictions',
    holds: 'each classified case’s id, label and prediction; a blind case’s prediction is withheld',
    name: 'predictions',
    async table() {
      await dispatch('noteWorklistSeen', { model });
      return ask('worklistTable', { model });
    },
  });
}

function Actions({ model: { id, waiting, sizes }, tab }: { model: ModelOverview; tab: Tab }) {
  const hasClassified = Object.values(sizes).some(Boolean);
  // An empty worklist has the button in its middle.
  const offersClassify = waiting > 0 && (hasClassified || tab !== 'worklist');
  return (
    <>
      {hasClassified && (
        <Button icon={Download} onClick={() => exportPredictions(id)}>
          Export predictions…
        </Button>
      )}
      {offersClassify && <ClassifyButton {...{ id, waiting }} />}
    </>
  );
}

function NeedsModel() {
  const button = (
    <Button look="primary" onClick={() => go('models')}>
      Go to Models
    </Button>
  );
  return (
    <Empty icon={Bookmark} title="No model is kept yet" actions={button}>
      Train a model and press “Keep this model…” on its result. It can then classify new cases for
      you to review.
    </Empty>
  );
}

function ModelView({ model, tab }: { model: ModelOverview; tab: Tab }) {
  if (tab === 'model') return <ModelTab model={model} />;
  if (!model.hasSet) {
    return (
      <Callout tone="caution">
        This model’s label set has been deleted, so there is nothing to review. Its predictions can
        still be exported.
      </Callout>
    );
  }
  return tab === 'check' ? <CheckTab model={model} /> : <WorklistTab model={model} />;
}

export default function ReviewScreen() {
  const { tab = 'worklist', keep, ...place } = useReviewPlace();
  const task = useReviewTask();
  const models = useQuery('keptModelList');
  const chosen = models?.find(({ id }) => id === place.model) ?? models?.at(0);
  // While predictions arrive, the open case would keep changing under the reader.
  const overview = useQuery('modelOverview', { model: task ? '' : (chosen?.id ?? '') });
  if (!models) return null;
  const model = !task && overview?.id === chosen?.id ? overview : undefined;
  const actions = (
    <>
      {chosen && (
        <Select
          hideLabel
          label="Kept model"
          className={styles.model}
          options={optionsOf(models)}
          value={chosen.id}
          onChange={(id) => moveTo({ model: id, case: undefined, set: undefined })}
        />
      )}
      <Spacer />
      {task ? <Progress {...task} /> : model && <Actions model={model} tab={tab} />}
      {keep && <KeepDialog key={keep} run={keep} />}
    </>
  );
  return (
    <Screen fill title="Review" actions={actions}>
      <Tabs
        label="Review"
        tabs={TABS}
        value={tab}
        onChange={(next) => moveTo({ tab: next, case: undefined })}
      >
        {tab === 'locked' ? (
          <LockedTab models={models} chosen={chosen} />
        ) : (
          model && <ModelView key={model.id} model={model} tab={tab} />
        )}
        {tab !== 'locked' &&
          (task ? (
            <Empty icon={Hourglass} title={task.title}>
              You can work on other screens meanwhile.
            </Empty>
          ) : (
            !chosen && <NeedsModel />
          ))}
      </Tabs>
    </Screen>
  );
}
