/**
 * Gives an object some functions. Written as `object.name = () => …`, a function would be made in
 * V8's old generation. It would then keep all that it can reach, which is usually a whole heap,
 * until V8's next full collection.
 */
export function attach<Target extends object>(
  target: Target,
  functions: Target | Partial<Target>,
): void {
  Object.assign(target, functions);
}
