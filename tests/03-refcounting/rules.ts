// The lesson's invariants, and the rules of its tasks, as failure messages quote them.
export const COUNT = 'Invariant 1: A count equals the number of references to the object';
export const ZERO = 'Invariant 2: An object dies when its count reaches zero, and never before';
export const STEPS = 'Invariant 3: A death takes its four steps once each, and in order';
export const HOLDER = 'Invariant 4: A holder never points at a dead object';
export const DEPTH = 'Invariant 5: At most trashcanDepth containers are being destroyed at once';
export const EMPTIED = 'Invariant 6: The trashcan is empty when the outermost decref returns';
export const IMMORTAL = "Invariant 7: An immortal object's count never changes";

export const BLOCK = 'A new object has one block, of type.size + extraBytes';
export const RECORD = 'A new object has the type and body that it was given';
export const REVIVED = 'An object that revives is neither emptied nor freed';
export const WAITING = 'Only a container waits, and only when the depth is at its limit';
export const LATEST_FIRST = 'The outermost destruction empties the trashcan, the latest first';
