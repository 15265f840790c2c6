/** A forest's view of the likelier mentions. It sees where predictors work together, which weights cannot. */
import { fromRows } from '../../../math/matrix.ts';
import type { Forest } from '../../../ml/trees/forest-model.ts';
import { growForest } from '../../../ml/trees/grow-forest.ts';
import { outOfBagShares } from '../../../ml/trees/out-of-bag.ts';
import { voteShares } from '../../../ml/trees/votes.ts';
