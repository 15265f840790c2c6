import { useState } from 'react';
import { go, moveTo } from '../../state/place.ts';
import { useQuery, type Answer } from '../../state/project.ts';
import { FormDialog } from '../../ui/dialog.tsx';
import { TextInput } from '../../ui/inputs.tsx';
import { Callout } from '../../ui/text.tsx';
import { counted } from '../../wording.ts';
import { keepModel } from './work.ts';

const TITLE = 'Keep this model';

const close = () => moveTo({ keep: undefined });

function KeepForm({ run, offer }: { run: string; offer: NonNullable<Answer<'keepOffer'>> }) {
  const [name, setName] = useState(offer.name);
  return (
    <FormDialog title={TITLE} submit="Keep" onClose={close} onSubmit={() => keepModel(run, name)}>
      <p>
        It learns from all {counted(offer.used, 'case')} of the run, and keeps its own copy of the
        classes, groups and phrases, so it goes on working when you change the codebook.
      </p>
      {offer.outOfDate && (
        <Callout tone="caution">
          Labels or cases have changed since this run. The model learns from them as they were then,
          so that the run’s figures hold for it. To include the changes, train again first.
        </Callout>
      )}
      {offer.locked > 0 && (
        <Callout tone="caution">
          The run includes {counted(offer.locked, 'case')} now in the locked test set, so this model
          cannot be scored on that set.
        </Callout>
      )}
      <TextInput label="Name" value={name} onChange={setName} />
    </FormDialog>
  );
}

export function KeepDialog({ run }: { run: string }) {
  const offer = useQuery('keepOffer', { run });
  if (offer === undefined) return null;
  if (offer?.canRefit) return <KeepForm run={run} offer={offer} />;
  async function backToModels() {
    close();
    go('models', offer ? { set: offer.set, run } : {});
  }
  return (
    <FormDialog
      staysOpen
      title={TITLE}
      submit="Go to Models"
      onClose={close}
      onSubmit={backToModels}
    >
      <p>
        {offer
          ? 'Texts, tags or fields have changed since this run, so its figures would not hold for a model made now.'
          : 'This run is no longer in the project.'}{' '}
        Train again, and keep the new result.
      </p>
    </FormDialog>
  );
}
