import type { Profile } from '#given';
import { EXPRESSIONS } from './expressions';
import { chooser, dialectOf, expand, type Feature, type Grammar } from './grammar';
import { CLEAN_SLATE, DEFINITIONS, ENDING } from './prelude';
import { STATEMENTS } from './statements';

const PROGRAM = `\
${DEFINITIONS}
$libraryObjects
${CLEAN_SLATE}
a = $class($id)
b = $class($id)
c = $class($id)
k = Key($id)
box = Box($id)
xs, ys, d, s, v, w = [], [], {}, set(), None, None
t = (a, 1)
f = enclose(b)
g = produce(c)
r = weakref.ref(a)
$schedule
$statement*20
$statement*20
$function
$count
$collector
${ENDING}
`;

const GRAMMAR: Grammar = {
  ...EXPRESSIONS,
  ...STATEMENTS,
  newerDefinitions: [
    '[python2] pass',
    '[python3] def delegating(value):\n    result = yield from guarded(0, value)\n    yield result',
  ],
  libraryObjects: [
    '[counts] pass',
    '[library] members = weakref.WeakSet()\nby_key = weakref.WeakKeyDictionary()\nby_value = weakref.WeakValueDictionary()',
  ],
  schedule: ['[counts] pass', '[counts] $thresholds', '[library] gc.set_threshold(0)'],
};

/** The Python program that belongs to a seed. */
export function generateProgram(seed: number, profile: Profile): string {
  const choose = chooser(seed);
  const features = new Set<Feature>([dialectOf(profile), choose(3) === 0 ? 'library' : 'counts']);
  // The same release brought `gc.is_finalized` and `gc.get_objects(generation)`.
  if (!profile.revivalSavesAllGarbage) features.add('generations');
  return expand(PROGRAM, GRAMMAR, features, choose);
}
