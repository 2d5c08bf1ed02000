/** How many items lie at the start of a sorted list for which `holds` is true. */
export function countWhile<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The last of those items. */
export function lastWhile<Item>(items: readonly Item[], holds: (item: Item) => boolean): Item | undefined {
  return items[countWhile(items, holds) - 1];
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
