import { cautions } from '../../analyses/classify/runs/result-wording.ts';
import type { RunResult } from '../../analyses/classify/runs/run-views.ts';
import { act } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { Stack } from '../../ui/layout.tsx';
import { Callout } from '../../ui/text.tsx';
import { quoted } from '../../wording.ts';
import { setLeftOut, type Omissible } from './draft.ts';
import { trainAgain, useIsTraining } from './training.ts';

const MOST_GIVE_AWAYS = 3;

function TimingQuestion({ result: { selection, outcome } }: { result: RunResult }) {
  const answer = (label: string, textCameFirst: boolean) => (
    <Button small onClick={() => act('changeLabelSet', { id: selection.set, textCameFirst })}>
      {label}
    </Button>
  );
  const answers = (
    <>
      {answer('Yes, before', true)}
      {answer('No', false)}
    </>
  );
  return (
    <Callout tone="accent" action={answers}>
      Were the cases written down before their {quoted(outcome)} was known? If not, a model can only
      recognise the answer, not predict it.
    </Callout>
  );
}

/** What must be read before the figures are believed. */
export function Warnings({ result }: { result: RunResult }) {
  const { outOfDate, textCameFirst, giveAways, selection } = result;
  const isTraining = useIsTraining();
  function leaveOut(giveAway: RunResult['giveAways'][number]) {
    setLeftOut(selection.set, giveAway.kind as Omissible, giveAway.id, true);
    return trainAgain(result, giveAway);
  }
  const again = (
    <Button small disabled={isTraining} onClick={() => trainAgain(result)}>
      Train again
    </Button>
  );
  const warnings = [
    outOfDate && (
      <Callout key="changed" tone="caution" action={again}>
        Out of date: the cases have changed since this run.
      </Callout>
    ),
    textCameFirst === null && <TimingQuestion key="timing" result={result} />,
    ...giveAways.slice(0, MOST_GIVE_AWAYS).map((giveAway) => (
      <Callout
        key={giveAway.note}
        tone="caution"
        action={
          <Button small disabled={isTraining} onClick={() => leaveOut(giveAway)}>
            Train without it
          </Button>
        }
      >
        This may give the answer away: {giveAway.note}
      </Callout>
    )),
    ...cautions(result).map((caution) => (
      <Callout key={caution} tone="caution">
        {caution}
      </Callout>
    )),
  ];
  return warnings.some(Boolean) && <Stack gap={1}>{warnings}</Stack>;
}
