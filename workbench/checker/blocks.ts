import { type Address, formatAddress, type Profile } from '#given';
import { type Breach, RULES } from './rules';

/** Every block starts at a multiple of this many bytes. */
const WORD = 8;

const enum Word {
  Free,
  First,
  Later,
}

/** Which bytes of the pools are in use, kept apart from the allocator's own records. */
export class BlockMap {
  /** The words of each pool that has had a block in use, by the pool's address. */
  private readonly pools = new Map<Address, Uint8Array>();
  private readonly poolSize: number;

  constructor({ poolSize }: Profile) {
    this.poolSize = poolSize;
  }

  take(address: Address, size: number): Breach | undefined {
    const [words, first] = this.locate(address);
    const end = first + Math.max(1, Math.ceil(size / WORD));
    const overlap = (actual: string): Breach => ({
      rule: RULES.overlap,
      expected: `${size} free bytes inside one pool`,
      actual,
    });
    if (address % WORD !== 0) return overlap('the block starts in the middle of a word');
    if (end > words.length) return overlap('the block runs past the end of its pool');
    for (let word = first; word < end; word++) {
      if (words[word] === Word.Free) continue;
      const other = address + (words.lastIndexOf(Word.First, word) - first) * WORD;
      return overlap(`the block at ${formatAddress(other)} is still in use`);
    }
    words.fill(Word.Later, first, end)[first] = Word.First;
    return undefined;
  }

  free(address: Address): Breach | undefined {
    const [words, first] = this.locate(address);
    if (words[first] !== Word.First) {
      const actual = words[first] === Word.Free ? 'it is free already' : 'no block starts there';
      return { rule: RULES.doubleFree, expected: 'a block that is in use', actual };
    }
    words[first] = Word.Free;
    for (let word = first + 1; words[word] === Word.Later; word++) words[word] = Word.Free;
    return undefined;
  }

  /** Forgets the pools in some memory that is given up, none of which may have a block in use. */
  release(start: Address, bytes: number): Breach | undefined {
    for (let pool = start; pool < start + bytes; pool += this.poolSize) {
      const word = this.pools.get(pool)?.indexOf(Word.First) ?? -1;
      this.pools.delete(pool);
      if (word < 0) continue;
      const actual = `the block at ${formatAddress(pool + word * WORD)} is still in use`;
      return { rule: RULES.useAfterFree, expected: 'no block of it in use', actual };
    }
    return undefined;
  }

  private locate(address: Address): [words: Uint8Array, index: number] {
    const offset = address % this.poolSize;
    let words = this.pools.get(address - offset);
    if (words === undefined) {
      words = new Uint8Array(this.poolSize / WORD);
      this.pools.set(address - offset, words);
    }
    return [words, offset / WORD];
  }
}
