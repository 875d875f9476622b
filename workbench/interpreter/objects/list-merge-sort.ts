/** Stretches of up to this many items are sorted by insertion. */
const SHORT_STRETCH = 63;

export type Less<T> = (a: T, b: T) => boolean;

/**
 * A stable sort that asks only `<`, as Python's does. `Array.prototype.sort` needs three answers,
 * which would call a program's `__lt__` twice as often. `items` is left as it was.
 */
export function mergeSort<T>(items: readonly T[], less: Less<T>): T[] {
  if (items.length <= SHORT_STRETCH) return insertionSort(items, less);
  const middle = items.length >> 1;
  const left = mergeSort(items.slice(0, middle), less);
  const right = mergeSort(items.slice(middle), less);
  if (!less(right[0], left[middle - 1])) return left.concat(right);
  const merged: T[] = [];
  let [i, j] = [0, 0];
  while (i < left.length && j < right.length) {
    merged.push(less(right[j], left[i]) ? right[j++] : left[i++]);
  }
  return merged.concat(left.slice(i), right.slice(j));
}

/** Keeps the opening run, reversed if it falls, and places each later item by binary search. */
function insertionSort<T>(items: readonly T[], less: Less<T>): T[] {
  if (items.length < 2) return [...items];
  const falls = less(items[1], items[0]);
  let run = 2;
  while (run < items.length && less(items[run], items[run - 1]) === falls) run += 1;
  const sorted = items.slice(0, run);
  if (falls) sorted.reverse();
  for (const item of items.slice(run)) {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (less(item, sorted[middle])) high = middle;
      else low = middle + 1;
    }
    sorted.splice(low, 0, item);
  }
  return sorted;
}
