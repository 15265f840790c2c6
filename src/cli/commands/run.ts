import type { Command } from 'commander';
import { threadsOption } from '../threads-option.ts';

export default function declare(program: Command): void {
  program
    .command('run')
    .description('rerun a plan exported from the page, with the same figures')
    .argument('<plan>', 'the exported plan')
    .argument('<file>', 'the table exported with it')
    .addOption(threadsOption())
    .action(async (plan: string, file: string, { threads }: { threads: number }) =>
      (await import('../run-plan.ts')).runPlan(plan, file, threads),
    );
}
