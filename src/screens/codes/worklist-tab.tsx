import { CircleCheck, Inbox } from 'lucide-react';
import type { CodeList, CodingOverview } from '../../analyses/coding/worklist.ts';
import { go, moveTo, usePlace } from '../../state/place.ts';
import { Button } from '../../ui/button.tsx';
import { Segmented } from '../../ui/inputs.tsx';
import { Empty, Row } from '../../ui/layout.tsx';
import { Hint } from '../../ui/text.tsx';
import { counted, listed, wholeNumber } from '../../wording.ts';
import { CodeWorklist } from './code-worklist.tsx';
import { codeProject } from './work.ts';

const LISTS = [
  { value: 'unsure', label: 'To review', empty: 'No case waits for review' },
  { value: 'sure', label: 'Sure', empty: 'No unfinished case has only sure suggestions' },
  { value: 'finished', label: 'Finished', empty: 'No case’s coding is finished yet' },
] satisfies { value: CodeList; label: string; empty: string }[];

function standing({ cases, sizes, noText, reopened }: CodingOverview): string {
  const others = [
    reopened > 0 && `${wholeNumber(reopened)} reopened by a change of text`,
    noText > 0 && `${wholeNumber(noText)} without text to suggest from`,
  ].filter((part) => part !== false);
  const rest = others.length > 0 ? ` Of the rest, ${listed(others)}.` : '';
  return `${wholeNumber(sizes.finished)} of ${counted(cases, 'case')} coded.${rest}`;
}

export function WorklistTab({ overview }: { overview: CodingOverview }) {
  const { cases, sizes, waiting } = overview;
  const wanted = usePlace(({ at }) => at.list);
  const list = LISTS.find(({ value }) => value === wanted) ?? LISTS[0];
  if (cases === 0) {
    const button = (
      <Button look="primary" onClick={() => go('import', {})}>
        Import cases
      </Button>
    );
    return (
      <Empty icon={Inbox} title="No cases to code yet" actions={button}>
        The dictionary is ready. Import the texts that it should suggest codes for.
      </Empty>
    );
  }
  const empty =
    waiting.fresh > 0 && list.value !== 'finished' ? (
      <Empty
        icon={Inbox}
        title={`${counted(waiting.fresh, 'case waits', 'cases wait')} for suggestions`}
        actions={<Button onClick={codeProject}>Suggest them now</Button>}
      >
        The unsure cases then come here, with a few sure ones at random. A suggestion becomes a code
        only when a person accepts it.
      </Empty>
    ) : (
      <Empty icon={CircleCheck} title={list.empty}>
        The other lists are above.
      </Empty>
    );
  return (
    <>
      <Row gap={4}>
        <Segmented
          label="List"
          options={LISTS.map(({ value, label }) => ({
            value,
            label: `${label} (${wholeNumber(sizes[value])})`,
          }))}
          value={list.value}
          onChange={(chosen) => moveTo({ list: chosen, case: undefined })}
        />
        <div role="status" aria-label="Progress">
          <Hint>{standing(overview)}</Hint>
        </div>
      </Row>
      <CodeWorklist key={list.value} list={list.value} empty={empty} />
    </>
  );
}
