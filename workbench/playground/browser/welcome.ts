import { DEFAULT_VERSION } from '#given';
import type { Setting } from '../link';

/** What the playground opens with. */
export const WELCOME: Setting = {
  version: DEFAULT_VERSION,
  source: `import gc
import weakref

class Node(object):
    pass

def pair():
    left, right = Node(), Node()
    left.other = right
    right.other = left
    return left

kept = pair()
lost = pair()
watcher = weakref.ref(lost)

del lost  # A cycle: no count reaches zero.
print("alive: %s" % (watcher() is not None))
gc.collect()
print("alive: %s" % (watcher() is not None))
`,
};
