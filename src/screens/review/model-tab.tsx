import { Trash2 } from 'lucide-react';
import { planTitle } from '../../analyses/classify/plans.ts';
import { accuracyText, dayText } from '../../analyses/review/wording.ts';
import type { ModelOverview } from '../../analyses/review/worklist.ts';
import { announce, showProblem } from '../../state/notices.ts';
import { dispatch } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { Row } from '../../ui/layout.tsx';
import { Callout, Lead } from '../../ui/text.tsx';
import { counted } from '../../wording.ts';

export function ModelTab({ model }: { model: ModelOverview }) {
  const remove = () =>
    dispatch('deleteKeptModel', { model: model.id }).then(
      () => announce('Deleted the model and its predictions; labels stay. Undo takes that back.'),
      showProblem,
    );
  return (
    <>
      <Lead>On held-out cases it was right in {accuracyText(model.heldOut.all)}.</Lead>
      <p>
        {planTitle(model.plan)}, learned from {counted(model.learnedFrom, 'case')} and kept on{' '}
        {dayText(model.time)}.
      </p>
      {model.cautions.map((caution) => (
        <Callout key={caution} tone="caution">
          {caution}
        </Callout>
      ))}
      <Row>
        <Button look="danger" icon={Trash2} onClick={remove}>
          Delete this model
        </Button>
      </Row>
    </>
  );
}
