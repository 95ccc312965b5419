// What is alive in a page, from a snapshot of its heap.
import type { CDPSession } from '@playwright/test';
import * as v from 'valibot';

const SNAPSHOT = v.object({
  snapshot: v.object({
    meta: v.object({
      node_fields: v.array(v.string()),
      node_types: v.looseTuple([v.array(v.string())]),
    }),
  }),
  nodes: v.array(v.number()),
  strings: v.array(v.string()),
});

export interface HeapObject {
  /** Such as `object`, `string`, `code`, or `native` for the browser's own. */
  readonly kind: string;
  readonly name: string;
  readonly bytes: number;
}

/** It collects the garbage first. */
export async function heapOf(tab: CDPSession): Promise<HeapObject[]> {
  const chunks: string[] = [];
  const gather = ({ chunk }: { chunk: string }): void => void chunks.push(chunk);
  tab.on('HeapProfiler.addHeapSnapshotChunk', gather);
  await tab.send('HeapProfiler.collectGarbage');
  await tab.send('HeapProfiler.takeHeapSnapshot');
  tab.off('HeapProfiler.addHeapSnapshotChunk', gather);

  const { snapshot, nodes, strings } = v.parse(SNAPSHOT, JSON.parse(chunks.join('')));
  const fields = snapshot.meta.node_fields;
  const [kinds] = snapshot.meta.node_types;
  return Array.from({ length: nodes.length / fields.length }, (_, node) => {
    const field = (name: string): number => nodes[node * fields.length + fields.indexOf(name)] ?? 0;
    return {
      kind: kinds[field('type')] ?? '',
      name: strings[field('name')] ?? '',
      bytes: field('self_size'),
    };
  });
}
