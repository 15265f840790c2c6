import { availableParallelism } from 'node:os';
import { Option } from 'commander';
import { wholeNumberFrom } from './options.ts';

export function threadsOption(): Option {
  return new Option('--threads <number>', 'the most workers')
    .argParser(wholeNumberFrom(1, 256))
    .default(availableParallelism());
}
