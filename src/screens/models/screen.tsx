import { FlaskConical, ListOrdered, Tags } from 'lucide-react';
import type { TrainingOffer } from '../../analyses/classify/runs/training-offer.ts';
import type { Codebook } from '../../project/codebook.ts';
import { go } from '../../state/place.ts';
import { useProject, useQuery } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { Segmented } from '../../ui/inputs.tsx';
import { Empty, Screen } from '../../ui/layout.tsx';
import { quoted } from '../../wording.ts';
import { Leaderboard } from './leaderboard.tsx';
import { show, useModelsPlace, type View } from './place.ts';
import { Protocol } from './protocol.tsx';
import { Result } from './result.tsx';
import { CasesInUse, TrainForm } from './train-form.tsx';
import { runStudy, useIsTraining } from './training.ts';

const VIEWS: { value: View; label: string }[] = [
  { value: 'result', label: 'Result' },
  { value: 'leaderboard', label: 'Leaderboard' },
  { value: 'protocol', label: 'Published protocol' },
];

function NeedsLabels({ hasSets }: { hasSets: boolean }) {
  const { cases } = useProject();
  const [need, action, supply] =
    cases === 0
      ? ['Import some cases first.', 'Import cases', () => go('import', {})]
      : hasSets
        ? ['Label a few dozen cases first.', 'Label cases', () => go('annotate')]
        : [
            'Add a label set, such as the decision, and label some cases. If the answers are in a column of your file, undo the import and choose that column as what to predict.',
            'Add a label set',
            () => go('codebook', { tab: 'labels' }),
          ];
  const button = (
    <Button look="primary" onClick={supply}>
      {action}
    </Button>
  );
  return (
    <Empty icon={Tags} title="Nothing to learn from yet" actions={button}>
      A model learns from labelled cases. {need}
    </Empty>
  );
}

function Views({ offer, outcome }: { offer: TrainingOffer; outcome: string }) {
  const { view, run } = useModelsPlace();
  const entries = useQuery('runEntries', { set: offer.set });
  const isBusy = useIsTraining();
  if (!entries) return null;
  if (offer.labelled === 0 && entries.length === 0) return <NeedsLabels hasSets />;
  if (view === 'protocol') return <Protocol offer={offer} />;
  if (view === 'leaderboard') return <Leaderboard entries={entries} offer={offer} />;
  const shown = entries.find(({ id }) => id === run) ?? entries.at(0);
  if (shown) return <Result key={shown.id} id={shown.id} />;
  return (
    <Empty icon={FlaskConical} title={`Can a model learn ${quoted(outcome)}?`}>
      {isBusy ? 'You can work on other screens meanwhile.' : 'Press Train.'} The model is tested on
      cases that it has not seen, and you can then read the ones that it gets wrong.
    </Empty>
  );
}

function Workbench({ codebook, set }: { codebook: Codebook; set: Codebook['labelSets'][number] }) {
  const { view = 'result', run } = useModelsPlace();
  const offer = useQuery('trainingOffer', { set: set.id });
  const isBusy = useIsTraining();
  if (!offer) return null;
  const actions = (
    <>
      <CasesInUse offer={offer} />
      <Segmented
        label="View"
        options={VIEWS}
        value={view}
        onChange={(chosen) => show({ set: set.id, run, view: chosen })}
      />
      <Button icon={ListOrdered} disabled={isBusy} onClick={() => runStudy(offer)}>
        Compare methods
      </Button>
    </>
  );
  return (
    <Screen title="Models" actions={actions}>
      <TrainForm codebook={codebook} offer={offer} />
      <Views key={offer.set} offer={offer} outcome={set.name} />
    </Screen>
  );
}

export default function ModelsScreen() {
  const place = useModelsPlace();
  const codebook = useQuery('codebook');
  if (!codebook) return null;
  const { labelSets } = codebook;
  const labelled = labelSets.find(({ classes }) => classes.some(({ labels }) => labels > 0));
  const set = labelSets.find(({ id }) => id === place.set) ?? labelled;
  if (set) return <Workbench codebook={codebook} set={set} />;
  return (
    <Screen title="Models">
      <NeedsLabels hasSets={labelSets.length > 0} />
    </Screen>
  );
}
