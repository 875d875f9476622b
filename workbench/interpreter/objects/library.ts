import type { Container, FreeLists } from '#given';
import { newContainer } from '../core/allocation';
import { containerType, type TypeDefinition, type TypeSpec } from '../core/define';
import { typeError } from '../core/errors';
import type { ModuleSpec } from '../core/modules';
import type { Runtime } from '../core/runtime';
import { NativeSignature } from '../core/signature';
import type { Keywords, PyObject, PyType, TypeSlots } from '../core/types';

// What the builtin iterators and the smaller modules share: fitting themselves to a version.

/** Whether this version has a name or a parameter, written as `gc.freeze` or `zip(strict)`. */
export function offers(rt: Runtime, feature: string): boolean {
  return !rt.profile.library.absent.includes(feature);
}

/** A module's spec without the names that this version lacks. */
export function offered(rt: Runtime, module: string, spec: ModuleSpec): ModuleSpec {
  const keep = <Value>(table: Record<string, Value> = {}): Record<string, Value> =>
    Object.fromEntries(
      Object.entries(table).filter(([key]) => offers(rt, `${module}.${key.split('(')[0]}`)),
    );
  const { functions, variadic, types, values } = spec;
  return {
    functions: keep(functions),
    variadic: keep(variadic),
    types: keep(types),
    values: keep(values),
  };
}

/** These types, each under the name that this version gives it. */
export function typesByName(rt: Runtime, ...types: TypeDefinition[]): Record<string, PyType> {
  return Object.fromEntries(types.map((type) => [rt.once(type).name, rt.once(type)]));
}

/** A type's name, module and size in this version, given its latest name and its first size. */
export function identity(
  rt: Runtime,
  latestName: string,
  firstSize: number,
): { name: string; module?: string; size: number } {
  const { oldNames, changedSizes } = rt.profile.library;
  const [name, module] = (oldNames[latestName] ?? latestName).split('.').reverse();
  return { name, module, size: changedSizes[latestName] ?? firstSize };
}

type LibrarySpec<Body> = Omit<TypeSpec<Body, Container<Body>>, 'name' | 'module' | 'size'>;

/** A container type whose name and size follow the version. */
export function libraryType<Body>(
  latestName: string,
  firstSize: number,
  describe: (rt: Runtime) => LibrarySpec<Body>,
): TypeDefinition {
  return containerType<Body>((rt) => ({ ...identity(rt, latestName, firstSize), ...describe(rt) }));
}

/** The parts of a spec for a class that programs call and subclass. `makeBody` gets the arguments. */
export function constructedBy<Body>(
  rt: Runtime,
  declaration: string,
  makeBody: (...args: PyObject[]) => Body,
): Pick<TypeSlots, 'construct'> & { subclassable: true } {
  const signature = new NativeSignature(declaration);
  return {
    subclassable: true,
    construct: (type, args, keywords) =>
      newContainer(rt, type, makeBody(...signature.bind(rt, args, keywords))),
  };
}

/** An optional argument, or null if it is missing or None. */
export function unlessNone(rt: Runtime, argument: PyObject | undefined): PyObject | null {
  return argument === undefined || argument === rt.none ? null : argument;
}

/** Runs code that fills in a new object, and drops the object if that code throws. */
export function filled<Made extends PyObject>(
  rt: Runtime,
  made: Made,
  fill: (made: Made) => void,
): Made {
  try {
    fill(made);
    return made;
  } catch (thrown) {
    rt.drop(made);
    throw thrown;
  }
}

export function refuseKeywords(rt: Runtime, name: string, keywords: Keywords): void {
  if (keywords?.length) throw typeError(rt, `${name}() takes no keyword arguments`);
}

/** A store of free lists that no collection knows of, and so none empties. */
export function lastingFreeLists(rt: Runtime): FreeLists {
  return new rt.heap.choice['12-tuples'].FreeListStore(() => {});
}
