/** The array itself if it is long enough, or else a longer copy. Allocating costs more than most solving. */
export function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const longer = new Int32Array(Math.max(length, 2 * array.length));
  longer.set(array);
  return longer;
}

export const NO_ROOM: Int32Array = new Int32Array();
