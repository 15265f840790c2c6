import { Check, CheckCheck, Inbox } from 'lucide-react';
import type { Codebook } from '../../project/codebook.ts';
import { announce } from '../../state/notices.ts';
import { go } from '../../state/place.ts';
import { dispatch } from '../../state/project.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import type { TableColumn } from '../../ui/data-table.tsx';
import { Empty } from '../../ui/layout.tsx';
import { Hint } from '../../ui/text.tsx';
import { counted, quoted, wholeNumber } from '../../wording.ts';
import { groupColumn } from './group-name.tsx';
import { PhraseBrowser } from './phrase-browser.tsx';
import { useInbox, type InboxPhrase } from './use-inbox.ts';

const hasProposal = ({ likeliest }: InboxPhrase) => likeliest.length > 0;

async function accept(phrases: InboxPhrase[]): Promise<void> {
  await dispatch('movePhrases', {
    moves: phrases.map((phrase) => ({ phrases: [phrase], to: phrase.likeliest[0] })),
  });
  announce(
    `Grouped ${phrases.length === 1 ? quoted(phrases[0].wording) : counted(phrases.length, 'phrase')}.`,
  );
}

/** The ranking's confidence is not a calibrated probability, so it shows in words. */
function fitOf({ known, confidence }: InboxPhrase): string {
  return known ? 'known' : confidence >= 0.6 ? 'likely' : 'guess';
}

const FIT: TableColumn<InboxPhrase> = {
  id: 'fit',
  header: 'Fit',
  width: 5,
  numeric: true,
  value: (phrase) => (hasProposal(phrase) ? phrase.confidence : null),
  cell: (phrase) => hasProposal(phrase) && fitOf(phrase),
};

const ACCEPT: TableColumn<InboxPhrase> = {
  id: 'accept',
  header: 'Accept',
  width: 5.25,
  cell: (phrase) =>
    hasProposal(phrase) && (
      <IconButton
        small
        look="plain"
        icon={Check}
        label={`Accept the proposal for ${quoted(phrase.wording)}`}
        onClick={() => accept([phrase])}
      />
    ),
};

function Tools({ ticked }: { ticked: InboxPhrase[] }) {
  const proposed = ticked.filter(hasProposal);
  if (ticked.length === 0)
    return <Hint>Similar phrases are together. Tick several to group them at once.</Hint>;
  return (
    <Button
      small
      look="primary"
      icon={CheckCheck}
      disabled={proposed.length === 0}
      onClick={() => accept(proposed)}
    >
      Accept {wholeNumber(proposed.length)} proposed
    </Button>
  );
}

export function InboxTab({ groups }: Codebook) {
  const list = useInbox(groups);
  if (!list) return null;
  if (list.total === 0) {
    return (
      <Empty
        icon={Inbox}
        title="The inbox is empty"
        actions={<Button onClick={() => go('annotate')}>Go to Annotate</Button>}
      >
        A phrase that you tag or import with no group waits here, with a proposed group.
      </Empty>
    );
  }
  return (
    <PhraseBrowser
      label="Ungrouped phrases"
      {...{ list, groups }}
      columns={[
        {
          ...groupColumn<InboxPhrase>(groups, ({ likeliest }) => likeliest[0]),
          header: 'Proposed group',
        },
        FIT,
        ACCEPT,
      ]}
      tools={(ticked) => <Tools ticked={ticked} />}
      likeliestFor={({ likeliest }) => likeliest}
      empty="The inbox is empty."
    />
  );
}
