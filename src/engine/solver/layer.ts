import { NO_ROOM, withRoom } from './scratch';

/** Up to this many keys, looking at each is quicker than hashing. */
const FEW = 32;

/** A set of keys, each `words` integers long, numbered in the order of their arrival. */
export class Layer {
  size = 0;
  keys = NO_ROOM;
  private words = 1;
  private table = NO_ROOM;
  private tableBits = 0;

  /** Empties the layer and makes room for `most` keys. */
  clear(words: number, most: number): void {
    this.size = 0;
    this.words = words;
    if (this.keys.length < most * words) this.keys = withRoom(this.keys, most * words);
    this.tableBits = most <= FEW && words === 1 ? 0 : 33 - Math.clz32(most);
    if (this.tableBits > 0)
      this.table = withRoom(this.table, 1 << this.tableBits).fill(-1, 0, 1 << this.tableBits);
  }

  /** The number of the key that was just written after the last one. It is kept if it is new. */
  intern(): number {
    if (this.tableBits > 0) return this.internByHash();
    const { keys, size } = this;
    let found = 0;
    while (keys[found] !== keys[size]) found++;
    if (found === size) this.size++;
    return found;
  }

  private internByHash(): number {
    const { keys, table, words, size, tableBits } = this;
    const draft = size * words;
    let hash = 0;
    for (let word = 0; word < words; word++) hash = Math.imul(hash ^ keys[draft + word], 0x9e3779b1);
    for (let place = hash >>> (32 - tableBits); ; place = (place + 1) & ((1 << tableBits) - 1)) {
      const found = table[place];
      if (found < 0) return (table[place] = this.size++);
      let word = 0;
      while (word < words && keys[found * words + word] === keys[draft + word]) word++;
      if (word === words) return found;
    }
  }
}
