import { useState } from 'react';
import { messageOf } from '../../state/notices.ts';
import { dispatch } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { TextInput } from '../../ui/inputs.tsx';
import { Row, Stack } from '../../ui/layout.tsx';
import { Callout } from '../../ui/text.tsx';

interface BudgetFormProps {
  budget: number;
  submit: string;
  isPrimary?: boolean;
  onSaved?: () => void;
}

/** `1,000` and `1 000` are a thousand; anything else but digits is no count. */
function countIn(text: string): number {
  return /^\s*(\d+|\d{1,3}([,\s]\d{3})+)\s*$/.test(text) ? Number(text.replaceAll(/\D/g, '')) : NaN;
}

export function BudgetForm({ budget, submit, isPrimary, onSaved }: BudgetFormProps) {
  const [typed, setTyped] = useState<string>();
  const [problem, setProblem] = useState<string>();
  async function save(): Promise<void> {
    await dispatch('saveUnusualSetup', { budget: typed === undefined ? budget : countIn(typed) });
    setTyped(undefined);
    setProblem(undefined);
    onSaved?.();
  }
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        save().catch((error: unknown) => setProblem(messageOf(error)));
      }}
    >
      <Stack gap={2}>
        <Row bottom>
          <TextInput
            label="How many claims can you read?"
            inputMode="numeric"
            value={typed ?? String(budget)}
            onChange={setTyped}
          />
          <Button type="submit" look={isPrimary ? 'primary' : 'plain'}>
            {submit}
          </Button>
        </Row>
        {problem && <Callout tone="danger">{problem}</Callout>}
      </Stack>
    </form>
  );
}
