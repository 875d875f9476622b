import type { Visit } from '#given';
import type { Runtime } from '../../core/runtime';
import type { PyObject } from '../../core/types';

/** The references that a paused iteration owns, where CPython's generator has local variables. */
export class Holdings {
  private readonly objects: PyObject[] = [];

  constructor(private readonly rt: Runtime) {}

  /** Takes over a reference. */
  hold<Object extends PyObject>(owned: Object): Object {
    this.objects.push(owned);
    return owned;
  }

  release(object: PyObject): void {
    this.objects.splice(this.objects.indexOf(object), 1);
    this.rt.drop(object);
  }

  releaseAll(): void {
    this.rt.dropAll(this.objects.splice(0));
  }

  traverse(visit: Visit): void {
    for (const object of this.objects) visit(object);
  }
}
