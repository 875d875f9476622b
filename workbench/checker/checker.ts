import { type Address, formatAddress, type HeapObject, type Run } from '#given';
import { describeEvent, type HeapEvent } from '../heap/events';
import type { Heap } from '../heap/heap';
import { observe } from '../heap/observe';
import { auditCounts, auditLists } from './audit';
import { BlockMap } from './blocks';
import { countMustBe, Lifetimes } from './lifetimes';
import { type Breach, HeapCheckError, nameOf, RULES } from './rules';

/** How many objects and references the audits may visit: at first, and for each event. */
const VISITS = { atFirst: 300_000, perEvent: 0.05 };

/**
 * Watches a new heap under CPython's collector, and throws a {@link HeapCheckError} from the first
 * operation that breaks a rule. Most rules are checked at every operation. References and lists
 * need an audit of the whole heap, which a small heap gets after each line and each collection,
 * and a large one less often, so that the cost stays in proportion to the run.
 */
export class HeapChecker {
  private currentLine = (): number => 0;
  private readonly blocks: BlockMap;
  private readonly lifetimes = new Lifetimes();
  private collections = 0;
  private isInRun = false;
  /** The line that ran last, and whether the heap was audited as it began. */
  private line = { number: 0, wasAudited: true };
  /** An audit in the middle of an operation may see a count that is about to be put right. */
  private suspicion: HeapCheckError | undefined;
  private fault: HeapCheckError | undefined;

  /** A larger `allowance` of visits buys audits of a larger heap. */
  constructor(
    private readonly heap: Heap,
    private allowance = VISITS.atFirst,
  ) {
    this.blocks = new BlockMap(heap.profile);
    observe(heap, (event) => this.hear(event));
    this.guardObjects();
    this.guardFrees();
  }

  /** Give this to a program as its `atStart`, and faults are named with their Python lines. */
  readonly follow = (program: { currentLine(): number }): void => {
    this.currentLine = () => program.currentLine();
  };

  /**
   * Audits the heap between operations. `roots` lists every reference from outside the heap, if
   * the caller knows them all, and then a count that is too high is found too.
   */
  audit(operation: string, roots?: readonly HeapObject[]): void {
    if (this.fault !== undefined) throw this.fault;
    this.report(this.findBreach(roots), () => operation);
  }

  private hear(event: HeapEvent): void {
    this.allowance += VISITS.perEvent;
    this.report(this.judge(event), () => describeEvent(event));
  }

  private judge(event: HeapEvent): Breach | undefined {
    const { blocks, lifetimes, heap } = this;
    switch (event.kind) {
      case 'block-taken':
        return event.source === 'pool' ? blocks.take(event.address, event.size) : undefined;
      case 'pool-returned':
        return blocks.release(event.pool.address, heap.profile.poolSize);
      case 'arena-unmapped':
        return blocks.release(event.arena.address, heap.profile.arenaSize);
      case 'object-created':
        return lifetimes.create(event.object);
      case 'tracked':
        return lifetimes.use(event.object);
      case 'collection-started':
      case 'collection-finished': {
        const isStart = event.kind === 'collection-started';
        if (!isStart) this.collections -= 1;
        const breach = this.mayAudit() ? this.findBreach() : undefined;
        if (isStart) this.collections += 1;
        return breach;
      }
      default:
        return undefined;
    }
  }

  /** An event tells what has happened. These calls must also be judged by what they should do. */
  private guardObjects(): void {
    const { counts } = this.heap;
    for (const [name, step] of [
      ['incref', 1],
      ['decref', -1],
    ] as const) {
      const change = counts[name].bind(counts);
      counts[name] = (object): void => {
        const operation = (): string => `${name} of ${nameOf(object)}`;
        this.report(this.lifetimes.use(object), operation);
        const from = object.refcount;
        if (from === 0 && step < 0) this.report(countMustBe(1, object), operation);
        change(object);
        // A death runs any code, which may bring the object back with any count.
        const isImmortal = from < 0;
        const to = isImmortal ? from : from + step;
        if (to !== 0) this.report(countMustBe(to, object), operation);
        if (step > 0) this.auditNewLine();
      };
    }
  }

  /** These are judged beforehand, as a wrong free may fail in any way, or never return. */
  private guardFrees(): void {
    const { memory, allocator, pools, bulk, system } = this.heap;
    const freeObject = memory.free.bind(memory);
    memory.free = (object): void => {
      this.report(this.lifetimes.free(object), () => `${nameOf(object)} is freed`);
      freeObject(object);
    };

    const freeBlock = pools.free.bind(pools);
    pools.free = (address): void => {
      if (!this.isInRun && system.arenaAt(address) !== undefined) this.noteFree(address);
      freeBlock(address);
    };

    // A tuple that grows as it is filled moves house, and leaves its old block while it is alive.
    const reallocate = allocator.reallocate.bind(allocator);
    allocator.reallocate = (address, size): Address => {
      const { occupants } = this.lifetimes;
      const object = occupants.get(address);
      if (object === undefined) return reallocate(address, size);
      occupants.set(address, undefined);
      const moved = reallocate(address, size);
      occupants.set(moved, object);
      return moved;
    };

    // Observing turns runs off, but a free list still gives back neighbouring blocks as one.
    const freeRun = bulk.freeRun.bind(bulk);
    bulk.freeRun = (run: Run): void => {
      if (this.isInRun) return freeRun(run);
      for (let index = 0; index < run.count; index++) this.noteFree(run.start + index * run.stride);
      this.isInRun = true;
      freeRun(run);
      this.isInRun = false;
    };
  }

  private noteFree(address: Address): void {
    const object = this.lifetimes.occupants.get(address);
    const breach: Breach | undefined = object && {
      rule: RULES.useAfterFree,
      expected: 'a block that nothing uses',
      actual: `${nameOf(object)} still lives there`,
    };
    const operation = (): string => `the block at ${formatAddress(address)} is freed`;
    this.report(breach ?? this.blocks.free(address), operation);
  }

  private auditNewLine(): void {
    const number = this.currentLine();
    const last = this.line;
    if (number === last.number) return;
    this.line = { number, wasAudited: this.mayAudit() };
    if (!this.line.wasAudited) return;

    const breach = this.findBreach();
    if (this.suspicion && breach?.object === this.suspicion.breach.object && breach) {
      throw (this.fault ??= this.suspicion);
    }
    const operation = `line ${last.number} of the program${last.wasAudited ? '' : ', or one before it'}`;
    this.suspicion = breach && new HeapCheckError(breach, operation);
  }

  private mayAudit(): boolean {
    return this.allowance >= this.lifetimes.occupants.size;
  }

  private findBreach(roots?: readonly HeapObject[]): Breach | undefined {
    const { heap, lifetimes } = this;
    this.allowance -= lifetimes.occupants.size;
    const spend = (): void => void (this.allowance -= 1);
    return (
      auditLists(heap, lifetimes, this.collections === 0) ?? auditCounts(lifetimes, spend, roots)
    );
  }

  private report(breach: Breach | undefined, operation: () => string): void {
    if (breach === undefined) return;
    const line = this.currentLine();
    const where = line > 0 ? `, at line ${line} of the program` : '';
    const isSuspected = breach.object && breach.object === this.suspicion?.breach.object;
    // Code that tidies up after the first fault may break more rules, which are of no interest.
    this.fault ??= isSuspected ? this.suspicion : new HeapCheckError(breach, operation() + where);
    throw this.fault;
  }
}
