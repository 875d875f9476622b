import type { Container } from '#given';
import { newContainer } from '../core/allocation';
import { containerType, type TypeDefinition, type TypeSpec } from '../core/define';
import type { Runtime } from '../core/runtime';
import { NativeSignature } from '../core/signature';
import type { PyObject, PyType, TypeSlots } from '../core/types';

// What the builtin iterators and the smaller modules share: fitting themselves to a version.

/** Whether this version has a parameter or a member, as `zip(strict)` or `lru_cache.__weakref__`. */
export function offers(rt: Runtime, feature: string): boolean {
  return !rt.profile.library.absent.includes(feature);
}

/** These types, each under the name that this version gives it. */
export function typesByName(rt: Runtime, ...types: TypeDefinition[]): Record<string, PyType> {
  return Object.fromEntries(types.map((type) => [rt.once(type).name, rt.once(type)]));
}

/** A type's name, module and size in this version, given its latest name and its first size. */
export function nameAndSize(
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
  return containerType<Body>((rt) => ({
    ...nameAndSize(rt, latestName, firstSize),
    ...describe(rt),
  }));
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
